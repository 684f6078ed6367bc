"""Reads cards as people type them, in English or Chinese."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from blackace.rules.cards import JOKERS, is_card, rank_of
from blackace.rules.refusals import IllegalPlay, Refusal, Unreadable

MAX_TEXT = 500

_SUIT_OF_SYMBOL = dict(zip("♣♦♥♠♧♢♡♤", "cdhscdhs", strict=True))
_VARIANTS = str.maketrans("紅塊帶過還糧雙對規則幫❤", "红块带过还粮双对规则帮♥", "\ufe0e\ufe0f")
"""Traditional characters, the emoji heart, and the marks that make a symbol an emoji."""
_WORDS = {
    **dict.fromkeys(("大小王", "小大王", "一对王", "对王", "双王", "王炸", "both jokers"), " b r "),
    **dict.fromkeys(("黑a", "黑 a", "黑尖", "black ace"), " ♠a "),
    "小王": " b ",
    "大王": " r ",
    "small joker": " b ",
    "big joker": " r ",
    "梅花": " ♣",
    "草花": " ♣",
    "方块": " ♦",
    "方片": " ♦",
    "红桃": " ♥",
    "红心": " ♥",
    "黑桃": " ♠",
}
_WORD = re.compile(f"({'|'.join(_WORDS)}) *")
_SEPARATORS = re.compile(r"[\s,+、带]+")

_RANK = "(?P<rank>10|[02-9tjqka])"
_PAIR = re.compile(f"一?对 *{_RANK}")
_SYMBOL = f"[{''.join(_SUIT_OF_SYMBOL)}]"
_JOKER = "(?P<joker>[br])"
_SUIT_AFTER = re.compile(f"{_RANK}(?P<suit>[cdhs]|{_SYMBOL})?|{_JOKER}")
_SUIT_BEFORE = re.compile(f"(?P<suit>{_SYMBOL})?{_RANK}|{_JOKER}")

_FOREIGN_SPELLINGS = {
    "joker_initials": re.compile(r"(?<![a-z])(?:[br]j)+(?![a-z])"),
    "pinyin_jokers": re.compile(r"(?<![a-z0-9])(?:x|d|xd|dx)(?![a-z0-9])|\dx(?![a-z])"),
    "suit_first": re.compile(r"(?<![a-z0-9])(?:[cdhs](?:10|[02-9tjqka]))+(?![a-z0-9])"),
}
"""How other programs write cards. Each is ambiguous here, so it is explained and never guessed."""


def normalise(text: str) -> str:
    """Lower case, with full-width and traditional characters made plain."""
    if len(text) > MAX_TEXT:
        raise Unreadable("text_too_long", limit=MAX_TEXT)
    return unicodedata.normalize("NFKC", text).translate(_VARIANTS).lower().strip()


def read_cards(text: str) -> tuple[str, ...]:
    """The cards that `text` names, in order, each in full (`Th`) or by rank alone (`T`)."""
    spelled = _WORD.sub(lambda word: _WORDS[word[1]], normalise(text))
    parts = _SEPARATORS.split(_PAIR.sub(r" \1 \1 ", spelled))
    try:
        return tuple(name for part in parts for name in _read_part(part, text))
    except Unreadable as refusal:
        raise with_spelling_help(refusal, text) from None


def with_spelling_help(refusal: Refusal, text: str) -> Refusal:
    """Makes `refusal` say how `text` was read, if another program would read it otherwise."""
    plain = unicodedata.normalize("NFKC", text[:MAX_TEXT]).lower()
    for name, pattern in _FOREIGN_SPELLINGS.items():
        if pattern.search(plain):
            refusal.details.setdefault("spelling", name)
    return refusal


def check_in_deck(names: Iterable[str]) -> None:
    """Refuse cards that one deck cannot supply."""
    counts = Counter(names)
    for name, count in counts.items():
        if count > 1 and is_card(name):
            raise IllegalPlay("card_twice", card=name)
    for rank, count in Counter(map(rank_of, counts.elements())).items():
        if count > 4 and rank not in JOKERS:
            raise IllegalPlay("not_in_deck", rank=rank)


def _read_part(part: str, typed: str) -> tuple[str, ...]:
    readings = {_read_in_style(part, style) for style in (_SUIT_AFTER, _SUIT_BEFORE)}
    complete = [names for names in readings if names is not None]
    if len(complete) == 1:
        return complete[0]
    as_typed = re.search(re.escape(part), typed, re.IGNORECASE)
    code = "ambiguous_cards" if complete else "unreadable_cards"
    raise Unreadable(code, text=as_typed[0] if as_typed else part)


def _read_in_style(part: str, style: re.Pattern[str]) -> tuple[str, ...] | None:
    found = list(style.finditer(part))
    if sum(len(match[0]) for match in found) < len(part):
        return None
    return tuple(map(_name, found))


def _name(match: re.Match[str]) -> str:
    rank = (match["rank"] or match["joker"]).upper()
    rank = "T" if rank in ("10", "0") else rank
    suit = match["suit"] or ""
    return rank + _SUIT_OF_SYMBOL.get(suit, suit)

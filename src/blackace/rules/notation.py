"""Cards as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from blackace.rules.cards import JOKERS, is_card, rank_of
from blackace.rules.refusals import IllegalPlay, Unreadable

MAX_TEXT = 500

_SUIT_OF_SYMBOL = dict(zip("♣♦♥♠♧♢♡♤", "cdhscdhs", strict=True))
_WORDS = {
    "小王": " b ",
    "大王": " r ",
    "small joker": " b ",
    "big joker": " r ",
    "梅花": " ♣",
    "方块": " ♦",
    "方片": " ♦",
    "红桃": " ♥",
    "红心": " ♥",
    "黑桃": " ♠",
}
_WORD = re.compile(f"({'|'.join(_WORDS)}) *")
_SEPARATORS = re.compile(r"[\s,+、]+")
_EMOJI_STYLES = re.compile("[\ufe0e\ufe0f]")

_RANK = "(?P<rank>10|[2-9tjqka])"
_SYMBOL = f"[{''.join(_SUIT_OF_SYMBOL)}]"
_JOKER = "(?P<joker>[br])"
_SUIT_AFTER = re.compile(f"{_RANK}(?P<suit>[cdhs]|{_SYMBOL})?|{_JOKER}")
_SUIT_BEFORE = re.compile(f"(?P<suit>{_SYMBOL})?{_RANK}|{_JOKER}")


def normalise(text: str) -> str:
    """Lower case, with full-width characters made plain."""
    if len(text) > MAX_TEXT:
        raise Unreadable("text_too_long", limit=MAX_TEXT)
    return _EMOJI_STYLES.sub("", unicodedata.normalize("NFKC", text)).lower().strip()


def read_cards(text: str) -> tuple[str, ...]:
    """The cards that `text` names, in order, each in full (`Th`) or by rank alone (`T`)."""
    spelled = _WORD.sub(lambda word: _WORDS[word[1]], normalise(text))
    return tuple(name for part in _SEPARATORS.split(spelled) for name in _read_part(part, text))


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
    rank = (match["rank"] or match["joker"]).upper().replace("10", "T")
    suit = match["suit"] or ""
    return rank + _SUIT_OF_SYMBOL.get(suit, suit)

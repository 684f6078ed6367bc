"""The library's `classify` and `legal_plays`, which take cards as people type them."""

from collections.abc import Iterable

from blackace.rules.cards import ranks_of
from blackace.rules.diagnosis import require_play
from blackace.rules.house import STANDARD, Rules
from blackace.rules.legal import plays_in
from blackace.rules.notation import check_in_deck, read_cards, with_spelling_help
from blackace.rules.plays import Play
from blackace.rules.refusals import IllegalPlay


def classify(cards: str | Iterable[str], rules: Rules = STANDARD) -> Play:
    """The play that `cards` make. Raises `IllegalPlay`, which says why, if they make none."""
    text = _text_of(cards)
    try:
        return require_play(_ranks(text), rules)
    except IllegalPlay as refusal:
        raise with_spelling_help(refusal, text) from None


def legal_plays(
    hand: str | Iterable[str], to_beat: Play | None = None, rules: Rules = STANDARD
) -> list[Play]:
    """Each different set of ranks in `hand` that may lead, or that beats `to_beat`."""
    return plays_in(_ranks(_text_of(hand)), rules, to_beat)


def _text_of(cards: str | Iterable[str]) -> str:
    return cards if isinstance(cards, str) else " ".join(cards)


def _ranks(text: str) -> str:
    names = read_cards(text)
    check_in_deck(names)
    return ranks_of(names)

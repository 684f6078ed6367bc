"""From the rules' views and actions to the kernel's rows and moves, and back."""

from typing import NamedTuple

from blackace.kernel import position as at
from blackace.kernel.packed import ACE, pack
from blackace.kernel.shapes import PASS, SHOWS_ACE, shape_of, shape_of_return
from blackace.kernel.support import NotInKernel, require_implemented
from blackace.rules.actions import Verb
from blackace.rules.cards import BLACK_ACE, SEATS, ranks_of
from blackace.rules.events import Event, EventType, of_type
from blackace.rules.house import Rules
from blackace.rules.plays import play_of
from blackace.rules.tribute import leading_payer
from blackace.rules.view import Phase, View


class Move(NamedTuple):
    """An action by its ranks, and by whether the black ace is among them."""

    verb: Verb
    ranks: str
    shape: int

    @property
    def shows_ace(self) -> bool:
        return bool(self.shape & SHOWS_ACE)


PASSING = Move(Verb.PASS, "", PASS)


def position_of(view: View) -> list[int]:
    """The other hands are left empty, and the holder is NOBODY unless it is known."""
    require_implemented(view.rules)
    game = before_any_event()
    for event in view.events:
        note_event(game, event, view.rules)
    for seat in SEATS:
        game[at.COUNT + seat] = view.counts[seat]
    game[at.HAND + view.seat] = pack(view.hand)
    game[at.TURN] = at.NOBODY if view.turn is None else view.turn
    if BLACK_ACE in view.hand:
        game[at.HOLDER] = view.seat
    if not view.standing:
        game[at.STANDING] = 0
    if paid := of_type(view.events, EventType.TRIBUTE):
        game[at.LEADER] = leading_payer(paid)
    return game


def moves_of(view: View) -> list[Move]:
    """The legal moves, in the order of the kernel's table."""
    if view.phase == Phase.RETURN:
        ranks = (action.cards[0] for action in view.legal_actions())
        return [Move(Verb.RETURN, rank, shape_of_return(rank)) for rank in ranks]
    moves = [PASSING] if view.turn == view.seat and view.standing else []
    has_black_ace = BLACK_ACE in view.hand
    plain_aces = (pack(view.hand) >> 4 * ACE & 15) - has_black_ace
    for play in view.legal_plays():
        aces, shape = play.ranks.count("A"), shape_of(play)
        if aces <= plain_aces:
            moves.append(Move(Verb.PLAY, play.ranks, shape))
        if aces and has_black_ace:
            moves.append(Move(Verb.PLAY, play.ranks, shape | SHOWS_ACE))
    return moves


def move_of(event: Event, rules: Rules) -> Move:
    """The move that a seat chose."""
    if event.type == EventType.PASS:
        return PASSING
    ranks = ranks_of(event.cards)
    if event.type == EventType.RETURN:
        return Move(Verb.RETURN, ranks, shape_of_return(ranks))
    play = play_of(ranks, rules)
    assert play is not None
    return Move(Verb.PLAY, ranks, shape_of(play) | (SHOWS_ACE if BLACK_ACE in event.cards else 0))


def before_any_event() -> list[int]:
    game = [0] * at.SIZE
    at.clear(game)
    game[at.LATER_ROUND] = 1
    return game


def note_event(game: list[int], event: Event, rules: Rules) -> None:
    seat, cards = event.seat, pack(event.cards)
    match event.type:
        case EventType.PASS:
            at.note_pass(game, seat)
        case EventType.PLAY:
            at.note_play(game, seat, cards, move_of(event, rules).shape)
        case EventType.RETURN:
            at.note_return(game, seat, cards)
        case EventType.TRIBUTE | EventType.NO_TRIBUTE:
            at.note_tribute(game, seat, event.to or 0, cards)
        case EventType.RESIST:
            game[at.SHOWN + seat] += cards
        case EventType.FACE_UP:
            game[at.SHOWN + seat] += cards
            game[at.LATER_ROUND] = 0
        case EventType.BLACK_ACE:
            game[at.HOLDER], game[at.SIDES_OPEN] = seat, 1
        case _:
            raise NotInKernel(f"The kernel does not implement the event {event.type}")

"""The coach's answers, as they are sent to players and stored. This loads no NumPy or pydantic."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from blackace.rules.cards import BLACK_ACE


class Choice(TypedDict):
    verb: str
    cards: Sequence[str]


class Reason(TypedDict):
    """Its sentence is the message `reason.CODE`."""

    code: str
    details: Mapping[str, object]
    """What the sentence needs. `seat` stands for that player's name, and `better`, `worse` and
    `reply` are moves, written as a decision's `played` is."""


class Option(Choice):
    points: float
    reason: Reason
    """What speaks for the first option, or against a later one."""


class Advice(Choice):
    """With a `fallback`, the move is `strong`'s, and the rest is absent."""

    fallback: Literal["busy", "compiling", "no_coach"] | None
    options: NotRequired[Sequence[Option]]
    """The best first."""
    holder: NotRequired[Sequence[float]]
    reason: NotRequired[Reason]
    exact: NotRequired[bool]


class Decision(TypedDict):
    action: int
    """Its place among the round's actions, from 1."""
    played: str
    best: str
    played_move: Choice
    best_move: Choice
    played_points: float | None
    best_points: float | None
    cost: float
    noise: float
    mistake: bool
    forced: bool
    reason: Reason | None
    given_away: float
    habit: str | None
    """The habit that a mistake belongs to. Other moves have none."""
    own: bool
    """False if a bot made the move for the player. Such a move is never called a mistake."""
    holder: NotRequired[Sequence[float]]
    """The belief that the move was judged by, as in advice. It is sharper than `suspicion`."""


class Review(TypedDict):
    seat: int
    points: int
    deal_points: float
    decisions: Sequence[Decision]
    costliest: Sequence[int]
    suspicion: Sequence[Sequence[Sequence[float]]]
    """After each action, for each seat: its chance for each seat to hold the black ace."""
    network: str


class Retry(TypedDict):
    """The verdict on one move, such as another try at a decision."""

    decision: Decision
    is_sound: bool
    """Whether a review would call it no mistake."""
    reason: Reason
    """Why this move is good, or else why the best is better."""


class Progress(TypedDict):
    done: int
    total: int
    compiling: bool


def move_text(verb: str, ranks: str, *, shows_ace: bool) -> str:
    """As an action is typed: by ranks, with the black ace named."""
    plain = ranks.replace("A", "", 1) if shows_ace else ranks
    return " ".join(filter(None, (verb, plain, BLACK_ACE if shows_ace else "")))


def against(reason: Reason) -> Reason:
    """The same reason, said of the worse move alone."""
    is_comparison = "worse" in reason["details"]
    return reason | {"code": f"{reason['code']}.against"} if is_comparison else reason


def without_moves(reason: Reason) -> Reason:
    """For storing beside its two moves."""
    details = reason["details"].items()
    return reason | {"details": {key: it for key, it in details if key not in ("better", "worse")}}


def with_moves(reason: Reason, better: str, worse: str) -> Reason:
    return reason | {"details": {**reason["details"], "better": better, "worse": worse}}

"""What clients may send."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter
from pydantic_core import ErrorDetails

from blackace.bots.registry import BOT_NAMES
from blackace.messages.catalogue import printable
from blackace.rules.house import HOUSE_RULES
from blackace.rules.refusals import Refusal
from blackace.server.domain.deadlines import LONGEST_TIMER
from blackace.server.domain.seating import MOST_ROUNDS, Settings

MAX_BYTES = 4096


def _plain(name: str) -> str:
    if printable(name) != name:
        raise ValueError("a name may not hold control codes")
    return name


def _built_in(bot: str) -> str:
    if bot not in BOT_NAMES:
        raise ValueError(f"the bots are {', '.join(BOT_NAMES)}")
    return bot


def _house_rules(rules: dict[str, bool]) -> dict[str, bool]:
    # Unlike any other unknown field, an unknown rule would change the game.
    if not rules.keys() <= set(HOUSE_RULES):
        raise ValueError(f"the house rules are {', '.join(HOUSE_RULES)}")
    return rules


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=40),
    AfterValidator(_plain),
]
BotName = Annotated[str, AfterValidator(_built_in), Field(json_schema_extra={"enum": [*BOT_NAMES]})]
SeatNumber = Annotated[int, Field(ge=0, le=2)]


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


class TableSettings(_Strict):
    rules: Annotated[dict[str, bool], AfterValidator(_house_rules)] = Field(
        default={}, description=f"House rules: {', '.join(HOUSE_RULES)}"
    )
    rounds: int | None = Field(None, ge=1, le=MOST_ROUNDS, description="Null plays the most")
    timer: int | None = Field(None, ge=5, le=LONGEST_TIMER, description="Seconds for a turn")
    counter: bool = Field(False, description="Allow the card counter. On against two bots")
    advice: bool = Field(False, description="Allow a bot's advice. On against two bots")

    def applied_to(self, settings: Settings) -> Settings:
        """What the client did not name stays as it is."""
        named = self.model_dump(include=set(TableSettings.model_fields), exclude_unset=True)
        return replace(settings, **{**named, "rules": replace(settings.rules, **self.rules)})


# A body's model that is built late makes pydantic warn in the host's terminal.
_BODY = ConfigDict(defer_build=False)


class NewTable(TableSettings):
    model_config = _BODY
    name: Name
    bots: list[BotName] = Field(default=[], max_length=2, description="They take the last seats")


class NewSeat(_Strict):
    model_config = _BODY
    name: Name


class Envelope(_Strict):
    id: str | int | None = None


class Hello(Envelope):
    type: Literal["hello"]
    token: str
    changes: bool = Field(False, description="Within a round, send only what a step changes")


class Act(Envelope):
    type: Literal["act"]
    version: int
    action: str


class Ready(Envelope):
    type: Literal["ready"]
    round: int | None = None


class Check(Envelope):
    type: Literal["check"]
    cards: list[str]


class Advice(Envelope):
    type: Literal["advice"]


class LookBack(Envelope):
    match: int | None = Field(None, ge=1)
    round: int | None = Field(None, ge=1)


class Replay(LookBack):
    type: Literal["replay"]


class Review(LookBack):
    type: Literal["review"]


class TryAgain(LookBack):
    type: Literal["try_again"]
    action: int = Field(ge=1)


class Autoplay(Envelope):
    type: Literal["autoplay"]
    on: bool


class HandOver(Envelope):
    type: Literal["hand_over"]
    seat: SeatNumber


class Chat(Envelope):
    type: Literal["chat"]
    phrase: Literal["hello", "hurry", "nice", "oops", "partner", "thanks", "wait", "bye"]


class Ping(Envelope):
    type: Literal["ping"]


class ChangeSettings(Envelope):
    type: Literal["settings"]
    settings: TableSettings


class AddBot(Envelope):
    type: Literal["add_bot"]
    bot: BotName = "casual"


class NewLink(Envelope):
    type: Literal["new_link"]
    seat: SeatNumber


Message = (
    Hello
    | Act
    | Ready
    | Check
    | Advice
    | Replay
    | Review
    | TryAgain
    | Autoplay
    | HandOver
    | Chat
    | Ping
    | ChangeSettings
    | AddBot
    | NewLink
)
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def malformed(errors: Sequence[ErrorDetails]) -> Refusal:
    first = errors[0]
    place = ".".join(str(part) for part in first["loc"] if part != "body")
    reason = first["msg"].removeprefix("Value error, ")
    return Refusal("malformed", reason=printable(f"{place}: {reason}" if place else reason)[:300])

"""The errors that the rules raise. Each has a stable code."""

from blackace.messages.catalogue import say


class Refusal(ValueError):
    """A stable `code` and the `details` that its sentence needs. `str()` gives it in English."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def sentence(self, language: str = "en") -> str:
        said = say(language, f"refusal.{self.code}", **self.details)
        spelling = self.details.get("spelling")
        return say(language, f"terminal.spelling.{spelling}", refusal=said) if spelling else said

    def __str__(self) -> str:
        return self.sentence()


class Unreadable(Refusal):
    """The text does not name cards or an action."""


class IllegalPlay(Refusal):
    """The cards are no play, or the action is not allowed now."""


class IllegalDeal(Refusal):
    """The hands are not a deal, or this is not the moment for one."""

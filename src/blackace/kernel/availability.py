"""Whether Numba is there. It has no build for some computers, and the game runs without it."""

from importlib.util import find_spec

from blackace.messages.catalogue import say


class NumbaMissing(ImportError):
    """Raised on importing anything that is compiled. Its text is one sentence for the user."""

    def sentence(self, language: str) -> str:
        return say(language, "terminal.needs_numba")

    def __str__(self) -> str:
        return self.sentence("en")


def numba_is_installed() -> bool:
    """This does not load Numba, so an installation that is broken counts too."""
    return find_spec("numba") is not None

"""Why a record cannot be read or saved."""

import errno

from blackace.messages.catalogue import LANGUAGES, MESSAGES, printable, say
from blackace.rules.refusals import Refusal


class RecordError(ValueError):
    """A record cannot be read or saved. The message names the place and the cause."""

    _sentences: dict[str, str] | None = None

    def sentence(self, language: str = "en") -> str:
        return self._sentences[language] if self._sentences else str(self)


def fault(code: str, cause: Exception | None = None, **details: object) -> RecordError:
    """The error with the message `record.CODE`, which may quote a `cause`."""
    sentences = {
        language: say(language, f"record.{code}", cause=_cause_in(language, cause), **details)
        for language in LANGUAGES
    }
    error = RecordError(sentences["en"])
    error._sentences = sentences
    return error


def _cause_in(language: str, cause: Exception | None) -> str:
    if isinstance(cause, RecordError | Refusal):
        return cause.sentence(language)
    if isinstance(cause, OSError):
        key = f"record.{errno.errorcode.get(cause.errno or 0)}"
        return say(language, key) if key in MESSAGES else str(cause.strerror)
    return printable(str(cause))

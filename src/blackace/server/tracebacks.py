"""Tracebacks that are safe to log."""

import traceback


def trace_of(error: BaseException) -> str:
    """Where it happened and its type, without its message, which may quote cards or a token."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    cause = f"{trace_of(error.__cause__)}\n" if error.__cause__ else ""
    return f"{cause}Traceback (most recent call last):\n{frames}{type(error).__qualname__}"

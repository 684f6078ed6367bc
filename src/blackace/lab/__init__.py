"""Measuring and training bots.

Private: programs import from `blackace` itself.
"""

from blackace.bots.base import Bot

__all__: list[str] = []


def join(url: str, bot: Bot, name: str = "Bot") -> list[int]:
    """Seats `bot` at the table of an invitation, plays until the match ends, and gives its scores.

    It comes back by itself after a lost connection. A refusal is a `ConnectionError`.
    """
    from blackace.lab.joining import play_at_table

    return play_at_table(url, bot, name, lambda news: None)

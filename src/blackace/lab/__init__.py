"""Measuring and training bots.

Private: programs import from `blackace` itself.
"""

__all__: list[str] = []

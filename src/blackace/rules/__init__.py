"""The game: immutable values, the standard library only, and no I/O, clock or global randomness.

Private: programs import from `blackace` itself.
"""

__all__: list[str] = []

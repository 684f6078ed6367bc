"""A match to and from TOML.

Private: programs import from `blackace` itself.
"""

__all__: list[str] = []

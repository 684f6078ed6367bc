"""The browser table's server. Private."""

__all__: list[str] = []

"""Players that take a seat's view and answer with an action.

Private: programs import from `blackace` itself.
"""

__all__: list[str] = []

"""The command line, one module per command.

Private: programs import from `blackace` itself.
"""

__all__: list[str] = []

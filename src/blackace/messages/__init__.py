"""Every sentence that a player reads, in English and Simplified Chinese.

Private: programs import from `blackace` itself.
"""

__all__: list[str] = []

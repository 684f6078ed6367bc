"""The game on packed rank counts. It knows nothing of networks. Private.

Functions marked `@portable` are plain Python, and need no Numba until `compiling` is imported.
"""

__all__: list[str] = []

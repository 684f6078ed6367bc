"""The trained networks that come with the package, by generation. This loads no NumPy."""

from pathlib import Path

NEWEST = 2
"""The generation that `strong`, `expert` and the coach use."""


def shipped_file(generation: int) -> Path:
    return Path(__file__).with_name(f"strong-{generation}.npz")

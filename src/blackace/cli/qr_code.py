"""A QR code that a phone can scan from any terminal."""

import os

from rich.console import Console
from rich.text import Text

# Exact colours, since a theme may change what "black" and "white" mean.
_COLOURS = ("#ffffff", "#000000")


def print_qr_code(console: Console, url: str, *, wide_blocks: bool = os.name == "nt") -> None:
    """A Chinese Windows console draws block characters twice as wide, so there it uses spaces."""
    import segno

    code = segno.make_qr(url)
    if console.no_color or not console.color_system:
        code.terminal(compact=True, border=2)
        return
    # Spaces take a whole line for each row, and the code must fit in the window's 30 lines.
    rows = [[_COLOURS[dark] for dark in row] for row in code.matrix_iter(border=2 - wide_blocks)]
    if wide_blocks:
        lines = [[("  ", f"on {colour}") for colour in row] for row in rows]
    else:
        rows.append(rows[0])
        lines = [
            [("▄", f"{lower} on {upper}") for upper, lower in zip(*pair, strict=True)]
            for pair in zip(rows[::2], rows[1::2], strict=True)
        ]
    for line in lines:
        console.print(Text.assemble(*line))

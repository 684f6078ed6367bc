import io

import pytest
import segno
from rich.console import Console
from rich.text import Text

from blackace.cli.qr_code import print_qr_code

URL = "http://192.168.100.100:8000/"


def printed(**options):
    console = Console(file=io.StringIO(), color_system="truecolor", no_color=False, width=120)
    print_qr_code(console, URL, **options)
    lines = map(Text.from_ansi, console.file.getvalue().splitlines())
    return [
        [(c, line.get_style_at_offset(console, n)) for n, c in enumerate(line.plain)]
        for line in lines
    ]


def is_dark(colour):
    return {"#000000": 1, "#ffffff": 0}[colour.triplet.hex]


def modules(border):
    return [list(row) for row in segno.make_qr(URL).matrix_iter(border=border)]


def test_each_module_has_its_own_colour_whatever_the_background():
    rows = [
        [is_dark(getattr(style, half)) for _, style in line]
        for line in printed(wide_blocks=False)
        for half in ("bgcolor", "color")
    ]
    assert rows[:-1] == modules(border=2)


@pytest.mark.parametrize("half", [0, 1])
def test_a_chinese_windows_console_gets_only_spaces_and_fits_its_window(half):
    lines = printed(wide_blocks=True)
    assert {character for line in lines for character, _ in line} == {" "} and len(lines) < 30
    assert [[is_dark(style.bgcolor) for _, style in line[half::2]] for line in lines] == modules(1)

"""A QR code in the terminal."""

import io

import segno
from rich.console import Console
from rich.text import Text

# Outside the first sixteen colours, which a terminal's theme may change.
_BLACK, _WHITE = "color(16)", "color(231)"
_BORDER = 2


def print_qr(link: str) -> None:
    """Black on white, whatever the terminal's own colours."""
    code = segno.make_qr(link)
    console = Console(no_color=False, soft_wrap=True)  # without its colours, the code may be a negative
    if console.encoding.startswith("utf"):
        blocks = io.StringIO()
        code.terminal(blocks, compact=True, border=_BORDER)  # its blocks are the light squares
        console.print(Text(blocks.getvalue().rstrip("\n"), style=f"{_WHITE} on {_BLACK}"))
    else:
        for row in code.matrix_iter(border=_BORDER):
            console.print(Text.assemble(*(("  ", f"on {_BLACK if dark else _WHITE}") for dark in row)))

"""Drawing on a PDF. Text is shrunk to fit its box, and the rest is kept for a continuation sheet."""

import unicodedata
from pathlib import Path
from typing import Literal, NamedTuple, cast

import pymupdf_fonts
from fpdf import FPDF

from drifting.errors import BadInput
from drifting.sheets import PaperSize

Face = Literal["text", "bold", "pen", "stencil"]
Colour = tuple[int, int, int]

INK: Colour = (24, 28, 32)
TEAL: Colour = (14, 96, 102)
RUST: Colour = (166, 74, 16)
GREY: Colour = (96, 102, 106)
RULE: Colour = (186, 194, 196)
WASH: Colour = (233, 242, 242)
AMBER: Colour = (253, 236, 200)

MARGIN = 12  # mm, as are all lengths here; type sizes are in points
SMALLEST = 6
LEADING = 0.44  # mm of line for each point of type

_FONTS: dict[Face, str] = {"text": "figo", "bold": "figbo", "pen": "figit", "stencil": "spacembo"}
_OWN_FONT = "own"
_CONTINUED = "(In full on the continuation sheet.)"


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def rows(self, *heights: float, gap: float = 0) -> list["Box"]:
        """A box of each height, and one more for what is left."""
        boxes, y = [], self.y
        for height in heights:
            boxes.append(self._replace(y=y, h=height))
            y += height + gap
        return [*boxes, self._replace(y=y, h=self.bottom - y)]

    def columns(self, *shares: float, gap: float = 0) -> list["Box"]:
        unit = (self.w - gap * (len(shares) - 1)) / sum(shares)
        return [
            self._replace(x=self.x + unit * sum(shares[:index]) + gap * index, w=unit * share)
            for index, share in enumerate(shares)
        ]


class Paper:
    def __init__(self, size: PaperSize, folder: Path, own_font: Path | None) -> None:
        """`folder` is scratch space: fpdf2 reads fonts only from files."""
        self.pdf = FPDF(format=size)
        self.missing: dict[str, None] = {}
        self.overleaf: list[tuple[str, str]] = []
        self.pdf.set_margins(MARGIN, MARGIN)
        self.pdf.set_auto_page_break(False)
        self.pdf.c_margin = 0
        self.pdf.alias_nb_pages("")  # or "{nb}" in a name would become the number of pages
        self.pdf.set_lang("en-GB")
        for face, name in _FONTS.items():
            (folder / f"{name}.ttf").write_bytes(pymupdf_fonts.myfont(name))
            self.pdf.add_font(face, fname=folder / f"{name}.ttf")
        self._letters = self._letters_of("text") & self._letters_of("bold")
        if own_font:
            self._add_own_font(own_font)

    def _letters_of(self, font: str) -> set[int]:
        return set(getattr(self.pdf.fonts[font], "cmap", ()))

    def _add_own_font(self, path: Path) -> None:
        try:
            self.pdf.add_font(_OWN_FONT, fname=path)
        except Exception:  # fontTools has a different error for each way that a file can be damaged
            raise BadInput(f"{path}: it can't be read as a font; give a .ttf, .otf or .ttc file.") from None
        self.pdf.set_fallback_fonts([_OWN_FONT], exact_match=False)
        self._letters |= self._letters_of(_OWN_FONT)

    def _prepare(self, text: str, face: Face, size: float, colour: Colour) -> str:
        """Sets the font, and gives `text` with a question mark for each letter that no font has."""
        text = "\n".join(" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
        for letter in dict.fromkeys(text):
            if ord(letter) not in self._letters and letter != "\n":
                invisible = unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
                text = text.replace(letter, "" if invisible else "?")
                if not invisible:
                    self.missing[letter] = None
        self.pdf.set_font(face, size=size)
        self.pdf.set_text_color(*colour)
        # Shaping is slow, so it is kept for scripts that join, stack or run from right to left.
        self.pdf.set_text_shaping(any(_needs_shaping(letter) for letter in set(text)))
        return text

    def line(
        self,
        box: Box,
        text: str,
        size: float = 8.5,
        face: Face = "text",
        colour: Colour = INK,
        align: Literal["L", "C", "R"] = "L",
    ) -> None:
        """One line of our own words, centred in the box's height, and shrunk if it is too wide."""
        text = self._prepare(text, face, size, colour)
        if (width := self.pdf.get_string_width(text)) > box.w:
            self.pdf.set_font_size(size * box.w / width)
        self.pdf.set_xy(box.x, box.y)
        self.pdf.cell(box.w, box.h, text, align=align)

    def wrapped(self, text: str, width: float, size: float, face: Face = "text") -> list[str]:
        text = self._prepare(text, face, size, INK)
        return cast("list[str]", self.pdf.multi_cell(width, 1, text, align="L", dry_run=True, output="LINES"))

    def block(
        self, box: Box, text: str, title: str, size: float = 9, face: Face = "text", centred: bool = False
    ) -> float:
        """Wraps and shrinks text to fit, and gives its height. Too much goes overleaf, under `title`."""
        lines = self.wrapped(text, box.w, size, face)
        while (height := len(lines) * size * LEADING) > box.h and size > SMALLEST:
            size = max(SMALLEST, min(size - 0.25, size * max(0.7, (box.h / height) ** 0.5)))
            lines = self.wrapped(text, box.w, size, face)
        step = size * LEADING
        if height > box.h:
            self.overleaf.append((title, text))
            lines = [*lines[: max(0, int(box.h / step) - 1)], _CONTINUED]
        top = box.y + (box.h - len(lines) * step) / 2 if centred else box.y
        for index, line in enumerate(lines):
            self.line(box._replace(y=top + index * step, h=step), line, size, face)
        return len(lines) * step

    def frame(
        self,
        box: Box,
        colour: Colour = INK,
        fill: Colour | None = None,
        weight: float = 0.3,
        corner: float = 0.7,
    ) -> None:
        self.pdf.set_draw_color(*colour)
        self.pdf.set_line_width(weight)
        if fill:
            self.pdf.set_fill_color(*fill)
        self.pdf.rect(*box, style="DF" if fill else "D", round_corners=corner > 0, corner_radius=corner)

    def underline(self, box: Box, colour: Colour = RULE, weight: float = 0.15) -> None:
        self.pdf.set_draw_color(*colour)
        self.pdf.set_line_width(weight)
        self.pdf.line(box.x, box.bottom, box.right, box.bottom)


def _needs_shaping(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL") or unicodedata.category(letter).startswith("M")

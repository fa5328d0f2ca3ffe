"""The journal as a book: a cover, a list of contents, and the evenings one after another."""

from collections.abc import Sequence
from datetime import date
from random import Random

from drifting.phrases import counted
from drifting.sheets import PaperSize
from drifting.sheets.page_parts import CREDIT, hazard_tape, mug_ring, stamp
from drifting.sheets.paper import AMBER, GREY, INK, RULE, RUST, TEAL, Box, Colour, Face, Paper
from drifting.sheets.printout import Printout, finished, new_paper
from drifting.table.view.journal.shapes import EveningView

_SIDE, _TOP, _FOOT = 28, 30, 24  # margins, in mm
_LEADING = 0.53  # mm of line for each point of type
_ROOM_TO_BEGIN = 62  # an evening that would have less starts a new page
_ROW = 7.5  # of the contents
_NIGHT: Colour = (14, 26, 32)
_GLOW: Colour = (255, 181, 71)
_MINT: Colour = (85, 220, 200)


def journal_printout(name: str, evenings: Sequence[EveningView], size: PaperSize = "a4") -> Printout:
    with new_paper(size) as paper:
        paper.pdf.set_title(f"{name}: the journal")
        _cover(paper, name, evenings)
        book = _Book(paper, name)
        if len(evenings) > 1:
            book.contents(evenings)
        for evening in evenings:
            book.evening(evening)
        return finished(paper)


def _day(evening: EveningView) -> str:
    day = date.fromisoformat(evening["date"])
    return f"{day.day} {day:%B %Y}"


def _cover(paper: Paper, name: str, evenings: Sequence[EveningView]) -> None:
    pdf = paper.pdf
    pdf.add_page()
    page = Box(0, 0, pdf.w, pdf.h).inset(18, 20)
    tape, _, window, _, title, below, dates, _, foot = page.rows(4, 6, 104, 14, 48, 9, 8, page.h - 199)
    hazard_tape(paper, tape)
    _starfield(paper, window, name)
    paper.line(window.inset(9, 7).rows(7)[0], "THE JOURNAL", 17, "stencil", _GLOW)
    paper.line(window.inset(9, 15).rows(5)[0], "DRIFTING THROUGH SPACE", 9, "stencil", _MINT)
    mug_ring(paper, page.x + 8, dates.bottom + 14)
    size = next((each for each in (40, 32, 24) if len(paper.wrapped(name, title.w, each, "bold")) < 3), 18)
    lines, step = paper.wrapped(name, title.w, size, "bold"), size * 0.42
    for place, line in enumerate(lines):
        top = title.bottom - 8 - (len(lines) - place) * step
        paper.line(title._replace(y=top, h=step), line, size, "bold", align="C")
    paper.line(below, "A true account, as far as the insurers are concerned.", 13, "pen", TEAL, "C")
    days = " to ".join(dict.fromkeys(map(_day, (*evenings[:1], *evenings[-1:]))))
    paper.line(dates, days or "Nothing has happened yet.", 11, colour=GREY, align="C")
    seal = Box(page.right - 58, dates.bottom + 20, 52, 19)
    stamp(paper, seal, counted(len(evenings), "evening").upper(), "CHECKED FOR EXAGGERATION")
    paper.line(foot, CREDIT, 8, colour=GREY, align="C")


def _starfield(paper: Paper, box: Box, seed: str) -> None:
    """A window on space, with a planet rising in it."""
    pdf, draw = paper.pdf, Random(seed)
    paper.frame(box, _NIGHT, _NIGHT, corner=0)
    with pdf.rect_clip(*box):
        for _ in range(170):
            pdf.set_fill_color(*draw.choice((AMBER, RULE, RULE, _MINT)))
            x, y = box.x + draw.random() * box.w, box.y + draw.random() * box.h
            if x > box.x + 66 or y > box.y + 23:  # clear of the lettering
                pdf.circle(x, y, 0.1 + draw.random() ** 4 * 0.5, style="F")
        for colour, shift, radius in ((_GLOW, 0, 72), (RUST, 1.6, 72), (TEAL, 4, 71), ((12, 62, 68), 14, 70)):
            pdf.set_fill_color(*colour)
            pdf.circle(box.right - 42 + shift, box.bottom + 26 + shift, radius, style="F")
        x, y = box.x + 40, box.y + 62
        with pdf.rotation(16, x, y):
            pdf.set_fill_color(*_GLOW)
            pdf.polygon([(x - 13, y - 1.6), (x - 23, y), (x - 13, y + 1.6)], style="F")
            pdf.set_fill_color(*RULE)
            hull = [
                (-12, -3),
                (-12, -7),
                (-7, -3),
                (-2, -3),
                (0, -5),
                (8, -5),
                (15, 0),
                (12, 3),
                (-7, 3),
                (-12, 6),
            ]
            pdf.polygon([(x + across, y + down) for across, down in hull], style="F")
            pdf.set_fill_color(*_NIGHT)
            for across in (0, 3.5, 7):
                pdf.circle(x + across, y - 1.2, 0.9, style="F")


class _Book:
    """Text flows from page to page."""

    def __init__(self, paper: Paper, name: str) -> None:
        self._paper, self._name = paper, name
        self._room = Box(_SIDE, 0, paper.pdf.w - 2 * _SIDE, 0)

    def contents(self, evenings: Sequence[EveningView]) -> None:
        self._write("Contents", 22, "bold", after=3)
        for evening in evenings:
            row = self._take(_ROW)
            number, title, day = row.columns(1, 10, 4, gap=2)
            self._paper.line(number, str(evening["number"]), 11, "stencil", RUST)
            self._paper.line(title, evening["title"], 11)
            self._paper.line(day, _day(evening), 9.5, colour=GREY, align="R")
            self._paper.underline(row)
        self._skip(14)

    def evening(self, evening: EveningView) -> None:
        paper = self._paper
        head = self._take(6, needs=_ROOM_TO_BEGIN)
        paper.pdf.set_y(head.y)
        paper.pdf.start_section(f"{evening['number']}. {evening['title']}")
        still = " · UNDER WAY" if evening["under_way"] else ""
        paper.line(head, f"EVENING {evening['number']}{still}", 10, "stencil", RUST)
        paper.line(head, _day(evening), 10, colour=GREY, align="R")
        paper.underline(head, RUST, 0.4)
        self._skip(2)
        self._write(evening["title"], 20, "bold", after=2)
        if evening["previously"]:
            self._write(f"Previously: {evening['previously']}", 10, "pen", GREY, bar=RULE)
        for paragraph in filter(str.strip, evening["text"].split("\n\n")):
            self._write(paragraph, 11)
        for line in evening["lines"]:
            self._write(f"{line['author']} adds: {line['text']}", 10.5, "pen", TEAL, bar=TEAL)
        self._skip(10)

    def _write(
        self,
        text: str,
        size: float,
        face: Face = "text",
        colour: Colour = INK,
        bar: Colour | None = None,
        after: float = 3,
    ) -> None:
        """A paragraph. With `bar`, it is indented behind a line of that colour."""
        indent, step = 5 if bar else 0, size * _LEADING
        for line in self._paper.wrapped(text, self._room.w - indent, size, face):
            row = self._take(step)
            if bar:
                self._paper.frame(row._replace(w=0.6), bar, bar, weight=0.1, corner=0)
            self._paper.line(row._replace(x=row.x + indent, w=row.w - indent), line, size, face, colour)
        self._skip(after)

    def _skip(self, height: float) -> None:
        self._room = self._room.rows(height)[1]

    def _take(self, height: float, needs: float = 0) -> Box:
        if self._room.h < max(height, needs):
            self._new_page()
        row, self._room = self._room.rows(height)
        return row

    def _new_page(self) -> None:
        paper = self._paper
        paper.pdf.add_page()
        self._room = self._room._replace(y=_TOP, h=paper.pdf.h - _TOP - _FOOT)
        head, tape, _ = self._room._replace(y=13).rows(6, 1.6)
        name, number = head.columns(9, 1)
        paper.line(name, self._name, 9, "bold", TEAL)
        paper.line(number, str(paper.pdf.page_no()), 9, "stencil", TEAL, "R")
        hazard_tape(paper, tape)
        paper.line(self._room._replace(y=paper.pdf.h - 16, h=5), CREDIT, 6.5, colour=GREY, align="C")

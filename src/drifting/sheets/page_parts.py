"""The parts that pages share: a letterhead, ruled sections, a stamp, and a continuation sheet."""

from drifting.sheets.paper import AMBER, GREY, LEADING, MARGIN, RUST, TEAL, Box, Paper

CREDIT = "An unofficial aid for Drifting Through Space, by Michal E. Cross, published by Modiphius."
HEADING = 5.5
GAP = 3
_WRITING_LINE = 6.5


def new_form(paper: Paper, title: str, number: str, small_print: str) -> Box:
    """Starts a page, and gives the room between its letterhead and its foot."""
    paper.pdf.add_page()
    page = Box(MARGIN, MARGIN - 2, paper.pdf.epw, paper.pdf.h - 2 * MARGIN + 4)
    head, tape, _, body, foot = page.rows(9, 2, GAP, page.h - 16 - GAP)
    paper.line(head, title.upper(), 18, "stencil")
    above, below = head.rows(4.2)
    paper.line(above, f"DRIFTING THROUGH SPACE · FORM {number}", 7, "stencil", TEAL, "R")
    paper.line(below, small_print, 7, "pen", GREY, "R")
    hazard_tape(paper, tape)
    paper.line(foot.rows(1.5)[1], CREDIT, 6, colour=GREY, align="C")
    return body


def hazard_tape(paper: Paper, box: Box) -> None:
    paper.frame(box, AMBER, AMBER, corner=0)
    paper.pdf.set_fill_color(*RUST)
    with paper.pdf.rect_clip(*box):
        for step in range(int(box.w / 5) + 2):
            x = box.x + step * 5
            corners = [(x, box.y), (x + 2.2, box.y), (x + 0.2, box.bottom), (x - 2, box.bottom)]
            paper.pdf.polygon(corners, style="F")


def section(paper: Paper, box: Box, title: str, note: str = "") -> Box:
    """Heads the box, and gives the room below the heading."""
    head, _, rest = box.rows(HEADING - 1, 1)
    paper.line(head, title.upper(), 8.5, "stencil", TEAL)
    taken = paper.pdf.get_string_width(title.upper()) + 2
    paper.line(head._replace(x=head.x + taken, w=head.w - taken), note, 7, "pen", GREY, "R")
    paper.underline(head, TEAL, 0.4)
    return rest


def written(paper: Paper, box: Box, text: str, title: str) -> None:
    """The text, and lines to write on in the room that it leaves."""
    y = box.y + (paper.block(box, text, title) if text.strip() else 0)
    while (y := y + _WRITING_LINE) <= box.bottom:
        paper.underline(box._replace(y=y, h=0))


def stamp(paper: Paper, box: Box, above: str, below: str) -> None:
    with paper.pdf.rotation(5, box.x + box.w / 2, box.y + box.h / 2):
        paper.frame(box, RUST, weight=0.6)
        paper.frame(box.inset(0.9, 0.9), RUST, weight=0.2, corner=0.6)
        top, bottom = box.inset(2.5, 1.5).rows(box.h * 0.45)
        paper.line(top, above, 11, "stencil", RUST, "C")
        paper.line(bottom, below, 6, "stencil", RUST, "C")


def mug_ring(paper: Paper, x: float, y: float) -> None:
    """A decorative tea stain. Draw it first, so that it lies under the text."""
    paper.pdf.set_draw_color(246, 233, 212)
    for shift, start, end, weight in ((0, 20, 310, 1.1), (0.7, 150, 350, 0.5), (2.4, 200, 290, 0.7)):
        paper.pdf.set_line_width(weight)
        paper.pdf.arc(x + shift, y + shift / 2, 30, start, end)


def continuation(paper: Paper) -> None:
    """Prints whatever did not fit on the pages so far."""
    size = 9
    room = Box(0, 0, paper.pdf.epw, 0)
    for title, text in paper.overleaf:
        heading = [(line, True) for line in paper.wrapped(title, room.w, size, "bold")]
        lines = [(line, False) for line in [*paper.wrapped(text, room.w, size), ""]]
        for line, bold in heading + lines:
            if line and room.h < size * LEADING * (3 if bold else 1):
                room = new_form(paper, "Continuation sheet", "45-Z", "You were asked to be brief.")
            row, room = room.rows(size * LEADING)
            paper.line(row, line, size, "bold" if bold else "text")
    paper.overleaf.clear()

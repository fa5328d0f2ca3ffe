"""The rules on one page, in our own words."""

from importlib.resources import files

from drifting.rules.attributes import TASKS
from drifting.rules.rolls import LEVEL_NAMES, Level
from drifting.sheets.page_parts import GAP, new_form, section
from drifting.sheets.paper import AMBER, GREY, INK, LEADING, TEAL, WASH, Box, Paper
from drifting.sheets.stat_text import pair_name

_LEVELS: dict[Level, tuple[str, str]] = {
    "super": ("Made it, with 12 or more", "Take a biscuit."),
    "success": ("Made it, with 11 or less", "Look as if you meant it."),
    "fail": ("Missed, with 10 or more", "Blame the equipment."),
    "booboo": ("Missed, with 9 or less", "Lose a biscuit. Everybody shouts."),
}
_SIZE = 8.8
_TASK_COLUMNS = 3


def rules_summary(paper: Paper) -> None:
    body = new_form(paper, "Safety leaflet", "1-R", "Read before the emergency, if convenient.")
    levels, rules, tasks, key = body.rows(15, body.h - 58, 30, gap=GAP)
    _levels(paper, levels)
    chapters = files(__package__).joinpath("rules_summary.txt").read_text(encoding="utf-8").split("\n\n")
    left, right = rules.columns(1, 1, gap=6)
    _chapters(paper, left, chapters[:2])
    _chapters(paper, right, chapters[2:])
    _tasks(paper, section(paper, tasks, "What to roll", "Suggestions only."))
    note = (
        "† Our ruling, where the book is silent or unclear. Round down. "
        "House rules and the Space Man outrank this leaflet."
    )
    paper.line(key, note, 7.5, "pen", GREY, "C")


def _levels(paper: Paper, box: Box) -> None:
    for cell, (level, (when, remark)) in zip(box.columns(1, 1, 1, 1, gap=2), _LEVELS.items(), strict=True):
        paper.frame(cell, INK, {"super": WASH, "booboo": AMBER}.get(level))
        name, middle, last = cell.inset(1, 1).rows(5, 4)
        paper.line(name, LEVEL_NAMES[level], 11, "stencil", align="C")
        paper.line(middle, when, 8, align="C")
        paper.line(last, remark, 7, "pen", GREY, "C")


def _chapters(paper: Paper, box: Box, chapters: list[str]) -> None:
    for chapter in chapters:
        title, *entries = chapter.strip().splitlines()
        box = section(paper, box, title.removeprefix("# "))
        for entry in entries:
            term, words = entry.split(": ", 1)
            margin, text = box.columns(1, 3.6, gap=1.5)
            paper.line(margin._replace(h=_SIZE * LEADING), term, _SIZE, "bold")
            box = box.rows(paper.block(text, words, term, _SIZE), gap=1.4)[1]
        box = box.rows(1)[1]


def _tasks(paper: Paper, box: Box) -> None:
    down = -(-len(TASKS) // _TASK_COLUMNS)
    columns = box.columns(*[1] * _TASK_COLUMNS, gap=6)
    cells = [row for column in columns for row in column.rows(*[box.h / down] * (down - 1))]
    for cell, (task, pair) in zip(cells, TASKS.items(), strict=False):
        paper.line(cell, task.capitalize(), 8)
        paper.line(cell, pair_name(pair), 8, "bold", TEAL, "R")
        paper.underline(cell)

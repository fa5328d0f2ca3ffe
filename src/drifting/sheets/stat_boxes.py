"""The Attribute boxes and the Health track, which sheets and cards share."""

from drifting.phrases import signed
from drifting.rules.attributes import ATTRIBUTES, HIGHEST_VALUE, MEANINGS
from drifting.rules.character import Character
from drifting.rules.harm import fate, wound_penalty
from drifting.sheets.paper import AMBER, GREY, INK, RUST, TEAL, WASH, Box, Paper
from drifting.sheets.stat_text import attribute_name

_MOST_HEALTH_BOXES = 20


def attribute_boxes(paper: Paper, box: Box, character: Character | None) -> None:
    small = box.h < 14
    cells = box.columns(*[1] * len(ATTRIBUTES), gap=0.8 if small else 2)
    for cell, attribute in zip(cells, ATTRIBUTES, strict=True):
        paper.frame(cell, weight=0.25 if small else 0.45)
        label, value, meaning = cell.inset(0.3, 0.5).rows(cell.h * 0.24, cell.h * 0.46)
        name = attribute.title() if small else attribute_name(attribute)
        paper.line(label, name, 6 if small else 8, "bold", TEAL, "C")
        paper.line(meaning, MEANINGS[attribute], 5 if small else 7.5, colour=GREY, align="C")
        if character:
            paper.line(value, str(character.attributes[attribute]), cell.h * 1.15, "stencil", align="C")


def health_track(paper: Paper, box: Box, character: Character | None) -> None:
    """A box for each point, marked with its wound penalty, and the thresholds in words below."""
    track, words = box.rows(box.h - 4)
    skin = character.attributes.skin if character else HIGHEST_VALUE
    paper.line(words, _thresholds(skin if character else None), 7.5 if box.h > 12 else 6.5, colour=GREY)
    if skin > _MOST_HEALTH_BOXES:
        paper.frame(track)
        paper.line(track.inset(2), f"{skin} at first, and now:", 8)
        return
    cells = track.columns(*[1] * (max(skin, HIGHEST_VALUE) + 1), gap=0.8)
    for cell, health in zip(cells, range(skin, -1, -1), strict=False):
        penalty = wound_penalty(skin, health) if character else 0
        mark = "dying" if health == 0 else signed(penalty) if penalty else ""
        fill = AMBER if health == 0 or penalty == -2 else WASH if penalty else None
        paper.frame(cell, RUST if health == 0 else INK, fill)
        number, below = cell.inset(0.6, 0.4).rows(cell.h * 0.42)
        paper.line(number, str(health), min(8, cell.h), "bold")
        paper.line(below, mark, min(7.5, cell.h), "bold", RUST, "R")


def _thresholds(skin: int | None) -> str:
    if skin is None:
        return "Starts at Skin · rolls −1 at ___ (half) · −2 at ___ (a quarter) · dead at ___ (minus Skin)"
    starts: dict[int, int] = {}
    for health in range(skin, 0, -1):
        starts.setdefault(wound_penalty(skin, health), health)
    wounds = [f"rolls {signed(penalty)} at {health}" for penalty, health in starts.items() if penalty]
    dead = next(health for health in range(0, -skin - 1, -1) if fate(skin, health) == "dead")
    return " · ".join([f"Starts at {skin}", *wounds, "dying at 0", f"dead at {signed(dead)}"])

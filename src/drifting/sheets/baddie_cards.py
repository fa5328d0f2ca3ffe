"""Six cards to a page, to cut out and keep behind the Space Man's screen."""

from collections.abc import Sequence

from drifting.rules.character import Character
from drifting.rules.combat import combat_totals, strikes
from drifting.sheets.page_parts import new_form
from drifting.sheets.paper import GREY, RULE, TEAL, WASH, Box, Paper
from drifting.sheets.stat_boxes import attribute_boxes, health_track
from drifting.sheets.stat_text import attack_line

_ACROSS, _DOWN = 2, 3
_TOTALS = {
    "melee_defence": "Melee def.",
    "ranged_defence": "Ranged def.",
    "trip": "Trip",
    "shove": "Shove",
    "manoeuvre": "Manoeuvre",
    "resist_manoeuvre": "Resist it",
    "withdraw": "Withdraw",
    "stop_withdraw": "Stop it",
}


def baddie_cards(paper: Paper, characters: Sequence[Character]) -> None:
    """Places left over on the last page get blank cards."""
    waiting = list(characters)
    while True:
        body = new_form(paper, "Known hazards", "13-C", "Cut along the lines. Mind your fingers.")
        for row in body.rows(*[body.h / _DOWN] * (_DOWN - 1)):
            for card in row.columns(*[1] * _ACROSS):
                with paper.pdf.local_context(dash_pattern={"dash": 1.5, "gap": 1}):
                    paper.frame(card, GREY, weight=0.15, corner=0)
                _card(paper, card.inset(3.5, 3), waiting.pop(0) if waiting else None)
        if not waiting:
            return


def _card(paper: Paper, box: Box, character: Character | None) -> None:
    head, attributes, totals, health, notes = box.rows(8, 10, 8.5, 11, gap=1.3)
    name, armour = head.columns(4, 1, gap=2)
    paper.underline(head, TEAL, 0.4)
    paper.line(armour, f"Armour {character.armour if character else '__'}", 8, "bold", TEAL, "R")
    if character:
        paper.block(name, character.name, "Name", 14, "bold", centred=True)
    attribute_boxes(paper, attributes, character)
    values = combat_totals(character.attributes) if character else {}
    for cell, (key, label) in zip(totals.columns(*[1] * len(_TOTALS), gap=0.8), _TOTALS.items(), strict=True):
        paper.frame(cell, RULE, WASH if character else None)
        above, below = cell.inset(0.4, 0.4).rows(3)
        paper.line(above, label, 5, align="C")
        paper.line(below, str(values.get(key, "")), 10, "stencil", align="C")
    health_track(paper, health, character)
    if character:
        paper.block(notes, _notes(character), character.name)
        return
    labels = ("Attacks", "", "Specialties", "Flaws")
    for row, label in zip(notes.rows(*[notes.h / len(labels)] * (len(labels) - 1)), labels, strict=True):
        paper.line(row, label, 7, colour=GREY)
        paper.underline(row)


def _notes(character: Character) -> str:
    *attacks, fist, kick = (attack_line(strike, character.attributes) for strike in strikes(character))
    lists = {"Specialties": character.specialties, "Flaws": character.flaws, "Gear": character.gear}
    listed = [f"{label}: {'; '.join(entries)}" for label, entries in lists.items() if entries]
    return "\n".join([*attacks, f"{fist}; {kick}", *listed])

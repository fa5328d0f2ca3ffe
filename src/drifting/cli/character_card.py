"""A character, drawn for the terminal."""

from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from drifting.rules.attributes import ATTRIBUTES, HIGHEST_VALUE, MEANINGS
from drifting.rules.character import Character
from drifting.rules.combat import combat_totals, strikes
from drifting.rules.experience import gains_in_words
from drifting.sheets.stat_text import attack_line

_WIDTH = 80


def character_card(character: Character) -> Panel:
    kind = "Crew Member" if character.kind == "crew" else "Baddie"
    body = Group(Text(character.name, "bold yellow"), "", _attributes(character), "", _details(character))
    return Panel(body, title=kind, title_align="left", border_style="cyan", width=_WIDTH, padding=(1, 2))


def _attributes(character: Character) -> Table:
    cells = []
    for name in ATTRIBUTES:
        value = character.attributes[name]
        bar = ("•" * min(value, HIGHEST_VALUE)).ljust(HIGHEST_VALUE, "·")
        label = Text.assemble(name.title().ljust(8), (MEANINGS[name], "dim"))
        cells.append((label, Text(f"{value:>2}", "bold"), Text(bar, "yellow")))
    grid = Table.grid(padding=(0, 1))
    for left, right in zip(cells[:4], cells[4:], strict=True):
        grid.add_row(*left, "", *right)
    return grid


def _details(character: Character) -> Table:
    attributes, totals = character.attributes, combat_totals(character.attributes)
    rows = {
        "Health": f"{attributes.skin}, with armour {character.armour}",
        "Specialties": "; ".join(character.specialties),
        "Flaws": "; ".join(character.flaws),
        "Experience": gains_in_words(character.experience),
        "Attacks": "\n".join(attack_line(strike, attributes) for strike in strikes(character)),
        "Defence": f"{totals['melee_defence']} in melee, {totals['ranged_defence']} against a shot",
        "Gear": "; ".join(character.gear),
        "Looks": character.looks.strip(),
        "Background": character.background.strip(),
    }
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="cyan", no_wrap=True)
    grid.add_column(overflow="fold")
    for label, text in rows.items():
        if text:
            grid.add_row(label, Text(text))
    return grid

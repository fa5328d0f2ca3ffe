"""The one-page character sheet, filled in or blank."""

from drifting.phrases import signed
from drifting.rules import combat, harm
from drifting.rules.attributes import Pair
from drifting.rules.character import Character
from drifting.rules.creation import CREW_FLAWS, CREW_POINTS, CREW_SPECIALTIES
from drifting.rules.experience import gains_in_words
from drifting.rules.rolls import FLAW_PENALTY, SPECIALTY_BONUS
from drifting.sheets.page_parts import GAP, HEADING, mug_ring, new_form, section, stamp, written
from drifting.sheets.paper import GREY, LEADING, RULE, RUST, SMALLEST, WASH, Box, Paper
from drifting.sheets.stat_boxes import attribute_boxes, health_track
from drifting.sheets.stat_text import attack_line, pair_name, weapon_notes

_MELEE_DEFENCE = "Melee defence"
# Each action, what you roll to do it, and what you roll when it is done to you.
_ACTIONS: tuple[tuple[str, Pair, Pair | str | None], ...] = (
    ("Melee, fist", combat.ATTACK_PAIRS["melee"], _MELEE_DEFENCE),
    ("Kick", combat.ATTACK_PAIRS["kick"], _MELEE_DEFENCE),
    ("Ranged", combat.ATTACK_PAIRS["ranged"], combat.DODGE_PAIR),
    ("Primitive ranged", combat.ATTACK_PAIRS["primitive"], combat.DODGE_PAIR),
    ("Grab, Disarm", combat.ATTACK_PAIRS["melee"], _MELEE_DEFENCE),
    ("Trip", combat.TRIP_PAIR, _MELEE_DEFENCE),
    ("Shove", combat.SHOVE_PAIR, combat.SHOVE_PAIR),
    ("Manoeuvre", combat.MANOEUVRE_PAIR, combat.RESIST_MANOEUVRE_PAIR),
    ("Withdraw", combat.WITHDRAW_PAIR, combat.STOP_WITHDRAW_PAIR),
    ("First Aid", harm.FIRST_AID_PAIR, None),
    ("Fall", harm.FALL_PAIR, None),
)
_SPLIT = (1.85, 1)
_ROW = 5.2
_FEWEST_WEAPON_ROWS = 3
_WEAPON_LETTERS = 60  # a longer name doesn't fit a row of the table


def character_sheet(paper: Paper, character: Character | None) -> None:
    baddie = character is not None and character.kind == "baddie"
    title = "Incident report" if baddie else "Crew manifest"
    body = new_form(
        paper, title, "45-B" if baddie else "45-A", "Keep this copy. It may be used to identify you."
    )
    mug_ring(paper, body.right - 40, body.bottom - 36)
    actions_height = HEADING + _ROW * (len(_ACTIONS) + 1.5)
    name, attributes, health, actions, rest = body.rows(14, 24, 20, actions_height, gap=GAP)
    _name(paper, name, character)
    note = "Add two, and roll at or under that on a d20."
    if not character:
        note = f"Spread {CREW_POINTS} points, 1 to 10 each, with no value more than twice. {note}"
    elif character.experience:
        note = f"{note} Experience, counted in: {gains_in_words(character.experience)}."
    attribute_boxes(paper, section(paper, attributes, "Attributes", note).rows(0.5)[1], character)
    _health(paper, health, character)
    totals, quirks = actions.columns(*_SPLIT, gap=5)
    _totals(paper, totals, character)
    _quirks(paper, quirks, character)
    _belongings(paper, rest, character)


def _name(paper: Paper, box: Box, character: Character | None) -> None:
    name, seal = box.columns(3.4, 1, gap=5)
    label, line = name.rows(3)
    paper.line(label, "NAME", 7, "stencil", GREY)
    paper.underline(line)
    if character:
        paper.block(line, character.name, "Name", 22, "bold", centred=True)
    if character and character.kind == "baddie":
        stamp(paper, seal.inset(1, 1), "BADDIE", "DO NOT LET ABOARD")
    else:
        stamp(paper, seal.inset(1, 1), "FIT FOR DUTY", "NOBODY ELSE APPLIED")


def _health(paper: Paper, box: Box, character: Character | None) -> None:
    track, others = box.columns(*_SPLIT, gap=5)
    health_track(paper, section(paper, track, "Health", "Use a pencil.").rows(0.5)[1], character)
    armour, biscuits = others.columns(1, 1.5, gap=4)
    value, note = section(paper, armour, "Armour").rows(0.5, 10)[1:]
    paper.frame(value)
    paper.line(value, str(character.armour) if character else "", 16, "stencil", align="C")
    paper.line(note, "off each hit", 7.5, colour=GREY)
    tin, note = section(paper, biscuits, "Biscuits").rows(0.5, 10)[1:]
    paper.pdf.set_draw_color(*RUST)
    paper.pdf.set_line_width(0.2)
    for row in tin.rows(4.6, gap=0.8):
        for cell in row.columns(*[1] * 6):
            paper.pdf.ellipse(*cell._replace(w=row.h))
    paper.line(note, "one per Super Success", 7.5, colour=GREY)


def _totals(paper: Paper, box: Box, character: Character | None) -> None:
    shares = (3, 3, 1.1, 0.4, 3, 1.1)
    head, *rows, foot = section(paper, box, "Totals", "Before modifiers.").rows(4, *[_ROW] * len(_ACTIONS))
    for cell, label in zip(head.columns(*shares), ("", "You do it", "", "", "You defend", ""), strict=True):
        paper.line(cell, label.upper(), 6.5, "stencil", GREY)
    for row, (action, attack, defence) in zip(rows, _ACTIONS, strict=True):
        name, doing, total, _, defending, defence_total = row.columns(*shares)
        paper.underline(row)
        paper.line(name, action, face="bold")
        _total(paper, doing, total, attack, character)
        if defence:
            _total(paper, defending, defence_total, defence, character)
    paper.line(
        foot, "Melee defence is the lowest plus the highest of Arms, Legs and Fingers.", 7, "pen", GREY
    )


def _total(paper: Paper, words: Box, number: Box, roll: Pair | str, character: Character | None) -> None:
    paper.line(words, roll if isinstance(roll, str) else pair_name(roll), 8)
    paper.frame(number.inset(0, 0.45), RULE, WASH if character else None, corner=0.8)
    if character:
        pair = combat.melee_defence_pair(character.attributes) if isinstance(roll, str) else roll
        paper.line(number, str(combat.pair_total(character.attributes, pair)), 10, "stencil", align="C")


def _quirks(paper: Paper, box: Box, character: Character | None) -> None:
    above, below = box.rows(box.h * 0.54, gap=GAP)
    specialties = section(paper, above, "Specialties", f"{signed(SPECIALTY_BONUS)}, one to a roll")
    _entries(paper, specialties, character.specialties if character else (), CREW_SPECIALTIES, "Specialties")
    flaws = section(paper, below, "Flaws", f"{signed(FLAW_PENALTY)} each")
    _entries(paper, flaws, character.flaws if character else (), CREW_FLAWS, "Flaws")


def _entries(paper: Paper, box: Box, entries: tuple[str, ...], usual: int, title: str) -> None:
    if len(entries) > usual + 1:
        paper.block(box, "; ".join(entries), title)
        return
    count = max(usual, len(entries))
    for index, row in enumerate(box.rows(*[box.h / count] * (count - 1))):
        paper.underline(row)
        if index < len(entries):
            paper.block(row, entries[index], title, 11, centred=True)


def _belongings(paper: Paper, box: Box, character: Character | None) -> None:
    """Looks and background get their room first. Weapons and gear share what is left."""
    story = (
        "\n".join(filter(None, [character.looks.strip(), character.background.strip()])) if character else ""
    )
    story_needs = HEADING + max(4, len(paper.wrapped(story, box.w, SMALLEST))) * SMALLEST * LEADING + 0.1
    row_height = _ROW + 0.8
    gear = "; ".join(character.gear) if character else ""
    gear_rows = len(paper.wrapped(gear, box.w / 3, 7)) * 7 * LEADING // row_height + 1
    wanted = max(5, gear_rows, len(character.weapons) + 1 if character else 0)
    spare = (box.h - story_needs - GAP - HEADING - 4) // row_height
    rows = int(max(_FEWEST_WEAPON_ROWS, min(wanted, spare)))
    carried, told = box.rows(HEADING + 4 + rows * row_height, gap=GAP)
    weapons, kit = carried.columns(*_SPLIT, gap=5)
    _weapons(paper, weapons, character, rows)
    written(paper, section(paper, kit, "Gear", "Sign for everything."), gear, "Gear")
    title = "Looks and background"
    written(paper, section(paper, told, title, "For the inquiry."), story, title)


def _weapons(paper: Paper, box: Box, character: Character | None, count: int) -> None:
    damage = ", ".join(f"{size} {amount}" for size, amount in harm.WEAPON_DAMAGE.items())
    room = section(paper, box, "Weapons", f"Damage: unarmed {harm.UNARMED_DAMAGE}, {damage}.")
    armed = [strike for strike in combat.strikes(character) if strike.weapon] if character else []
    if character and (len(armed) > count or any(len(strike.name) > _WEAPON_LETTERS for strike in armed)):
        paper.block(room, "; ".join(attack_line(strike, character.attributes) for strike in armed), "Weapons")
        return
    shares = (5, 4.4, 1.1, 1.3)
    head, *rows = room.rows(4, *[(room.h - 4) / count] * (count - 1))
    for cell, label in zip(head.columns(*shares, gap=1), ("", "Kind", "Total", "Damage"), strict=True):
        paper.line(cell, label.upper(), 6.5, "stencil", GREY, "L" if label == "Kind" else "C")
    for index, row in enumerate(rows):
        paper.underline(row)
        if character and index < len(armed):
            strike = armed[index]
            name, kind, total, harm_done = row.columns(*shares, gap=1)
            paper.block(name, strike.name, "Weapon", face="bold", centred=True)
            paper.line(kind, weapon_notes(character.weapons[index], character.attributes), 7.5)
            attack = combat.attack_total(character.attributes, strike.style)
            paper.line(total, str(attack), 10, "stencil", align="C")
            paper.line(harm_done, str(strike.damage), 10, "stencil", align="C")

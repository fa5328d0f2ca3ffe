"""`drift odds`, `drift duel` and `drift simulate`."""

import sys
from collections.abc import Mapping
from dataclasses import asdict, replace
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Literal

import typer

from drifting.cli.output import LEVEL_COLOURS, NEGATIVE_NUMBERS, AsJson, Seed, print_json, warn
from drifting.errors import BadInput
from drifting.odds import exact
from drifting.odds.fight import MOST_FIGHTS, Tactic
from drifting.rules import house as house_rules
from drifting.rules.character import Size
from drifting.rules.harm import UNARMED_DAMAGE, WEAPON_DAMAGE
from drifting.rules.house import DEFAULT_HOUSE, HouseRules
from drifting.rules.rolls import LEVEL_NAMES, Level, Need, team_bonus

app = typer.Typer()

MOST_IN_A_TEAM = 100

BothFail = Annotated[
    house_rules.BothFail | None,
    typer.Option(case_sensitive=False, help="House rule: who wins when neither side succeeds."),
]
Tie = Annotated[
    house_rules.Tie | None,
    typer.Option(case_sensitive=False, help="House rule: what happens on a perfect tie."),
]
Undefended = Annotated[
    house_rules.Undefended | None,
    typer.Option(case_sensitive=False, help="House rule: what it takes to hit someone who doesn't defend."),
]
Wounds = Annotated[
    house_rules.Wounds | None,
    typer.Option(case_sensitive=False, help="House rule: whether the -1 comes at half Health left, or lost."),
]

_COLOURS = {
    **{str(level): colour for level, colour in LEVEL_COLOURS.items()},
    "win": "green",
    "hit": "green",
    "lose": "red",
}
_LABELS = {**{str(key): name for key, name in LEVEL_NAMES.items()}, "nobody": "Nobody wins"}


def _house(base: HouseRules = DEFAULT_HOUSE, **switches: str | None) -> HouseRules:
    given = {name: value for name, value in switches.items() if value}
    return base.model_copy(update=given)


def _as_text(chances: Mapping[str, Fraction]) -> dict[str, str]:
    guard = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)  # a duel between giants has a fraction of thousands of digits
    try:
        return {name: str(chance) for name, chance in chances.items()}
    finally:
        sys.set_int_max_str_digits(guard)


def _only_one(**flags: object) -> None:
    given = [f"--{name}" for name, value in flags.items() if value is not None and value is not False]
    if len(given) > 1:
        raise BadInput(f"{given[0]} and {given[1]} are different kinds of roll. Give one of them.")


def _by_level(odds: Mapping[Level, Fraction]) -> dict[str, Fraction]:
    return {str(level): chance for level, chance in odds.items()}


@app.command(context_settings=NEGATIVE_NUMBERS)
def odds(
    total: Annotated[int, typer.Argument(help="Two Attributes added together, with any modifiers.")],
    versus: Annotated[int | None, typer.Option(metavar="TOTAL", help="Roll against this total.")] = None,
    unaware: Annotated[bool, typer.Option("--unaware", help="Attack someone who doesn't defend.")] = False,
    team: Annotated[
        list[int] | None,
        typer.Option(metavar="TOTAL", help="A team-mate's total, before the team's bonus. Repeat for each."),
    ] = None,
    need: Annotated[
        Need | None, typer.Option(case_sensitive=False, help="Who in the team must succeed; any by default.")
    ] = None,
    weapon: Annotated[
        Literal["unarmed", Size] | None,
        typer.Option(case_sensitive=False, help="Show the attack's spread of damage."),
    ] = None,
    armour: Annotated[int, typer.Option("--armour", "--armor", min=0, help="The target's armour.")] = 0,
    biscuit: Annotated[
        bool, typer.Option("--biscuit", help="House rule: spend a biscuit on a new die if the first fails.")
    ] = False,
    both_fail: BothFail = None,
    tie: Tie = None,
    undefended: Undefended = None,
    as_json: AsJson = False,
) -> None:
    """Show the exact chances of a roll."""
    unaware = unaware or (undefended is not None and versus is None)
    _only_one(versus=versus, unaware=unaware, team=team or None, biscuit=biscuit)
    if need and not team:
        raise BadInput("--need is for teamwork. Add --team TOTAL for each team-mate.")
    if armour and not weapon:
        raise BadInput("--armour changes only the damage. Add --weapon, such as --weapon small.")
    if weapon and versus is None and not unaware:
        raise BadInput("--weapon needs a target. Add --versus TOTAL, or --unaware.")
    if team and len(team) >= MOST_IN_A_TEAM:
        raise BadInput(f"--team is given {len(team)} times, and a team holds at most {MOST_IN_A_TEAM}.")
    house = _house(both_fail=both_fail, tie=tie, undefended=undefended)

    title = f"A total of {total}"
    if versus is not None:
        title, chances = f"{title} against {versus}", exact.versus_odds(total, versus, house)._asdict()
    elif unaware:
        hit = exact.undefended_odds(total, house)
        title, chances = f"{title} against no defence", {"hit": hit, "miss": 1 - hit}
    elif team:
        bonus = team_bonus(len(team) + 1)
        title = f"A team of {len(team) + 1}, each at +{bonus}, where {need or 'any'} must succeed"
        chances = _by_level(exact.team_odds([each + bonus for each in (total, *team)], need or "any"))
    elif biscuit:
        title, chances = f"{title}, with a biscuit to spend", _by_level(exact.biscuit_odds(total))
    else:
        chances = _by_level(exact.level_odds(total))

    damage = {}
    if weapon:
        base = UNARMED_DAMAGE if weapon == "unarmed" else WEAPON_DAMAGE[weapon]
        damage = {
            str(lost): each for lost, each in exact.damage_odds(total, versus, base, armour, house).items()
        }
    if as_json:
        print_json(_as_text(chances) | ({"damage": _as_text(damage)} if damage else {}))
        return

    from drifting.cli.charts import print_chances

    labelled = (
        (_LABELS.get(key, key.title()), each, _COLOURS.get(key, "yellow")) for key, each in chances.items()
    )
    print_chances(title, labelled)
    if damage:
        mean = sum(int(lost) * each for lost, each in damage.items())
        rows = ((lost, each, "yellow" if lost == "0" else "red") for lost, each in damage.items())
        print_chances(f"\nHealth lost ({float(mean):.2f} on average)", rows)


@app.command()
def duel(
    a: Annotated[Path, typer.Argument(help="A character file.")],
    b: Annotated[Path, typer.Argument(help="Their opponent's.")],
    both_fail: BothFail = None,
    tie: Tie = None,
    wounds: Wounds = None,
    as_json: AsJson = False,
) -> None:
    """Show the exact chance that A drops B in melee."""
    from drifting.files import read_character
    from drifting.odds.duel import duel_odds, strikes_first
    from drifting.rules.combat import best_melee_strike

    one, other = read_character(a), read_character(b)
    chances = duel_odds(one, other, _house(both_fail=both_fail, tie=tie, wounds=wounds))
    if as_json:
        if chances.endless:
            warn("Nobody can be hurt, as no blow gets through either one's armour. The duel never ends.")
        print_json(_as_text({"win": chances.win, "lose": chances.lose}) | {"endless": chances.endless})
        return

    from drifting.cli.charts import Row, print_chances

    name, other_name = (
        (one.name, other.name) if one.name != other.name else (f"{one.name} A", f"{one.name} B")
    )
    rows: list[Row] = [(f"{name} wins", chances.win, "green"), (f"{other_name} wins", chances.lose, "red")]
    if chances.endless:
        rows.append(("Nobody can be hurt, so it never ends", Fraction(1), "yellow"))
    sides = f"{name} ({best_melee_strike(one).name}) against {other_name} ({best_melee_strike(other).name})"
    print_chances(f"{sides}. {name if strikes_first(one, other) else other_name} goes first.", rows)


@app.command()
def simulate(
    file: Annotated[
        Path, typer.Argument(help="A scene. Its cast and house rules are used, and not its steps.")
    ],
    fights: Annotated[int, typer.Option(help="How many times to play the fight.")] = 100_000,
    seed: Seed = None,
    tactic: Annotated[Tactic, typer.Option(case_sensitive=False, help="How everyone fights.")] = "sensible",
    both_fail: BothFail = None,
    tie: Tie = None,
    undefended: Undefended = None,
    pile_on: Annotated[
        house_rules.PileOn | None,
        typer.Option(case_sensitive=False, help="House rule: which attacks add to the pile-on."),
    ] = None,
    wounds: Wounds = None,
    as_json: AsJson = False,
) -> None:
    """Play a fight many times, and show how it tends to go."""
    from drifting.cli.charts import print_verdict, progress_bar
    from drifting.lab.fights import fight_of
    from drifting.lab.verdict import verdict_on
    from drifting.odds import simulate as simulator
    from drifting.table.scenes.replay import read_scene

    fight = fight_of(read_scene(file), str(file))
    house = _house(
        fight.house, both_fail=both_fail, tie=tie, undefended=undefended, pile_on=pile_on, wounds=wounds
    )
    if not 1 <= fights <= MOST_FIGHTS:
        raise BadInput(f"--fights is {fights:,}. Ask for 1 to {MOST_FIGHTS:,}.")
    with progress_bar(fights) as progress:
        outlook = simulator.simulate(
            replace(fight, house=house), fights, tactic=tactic, seed=seed, progress=progress
        )
    verdict = verdict_on(outlook)
    if outlook.unfinished == 1:
        warn(f"{file}: this fight never ends, because those left can't hurt each other, or barely can.")
    if as_json:
        print_json(asdict(outlook) | {"verdict": f"{verdict.grade}: {verdict.words}."})
    else:
        print_verdict(verdict)

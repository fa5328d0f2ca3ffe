"""`drift crew` and `drift baddie`."""

import random
from pathlib import Path
from typing import Annotated

import typer

from drifting.characters import random_baddie, random_crew
from drifting.cli.character_card import character_card
from drifting.cli.output import AsJson, Seed, console, print_json
from drifting.errors import BadInput
from drifting.files import read_character
from drifting.rules.character import Character
from drifting.rules.combat import combat_totals
from drifting.rules.creation import Tier, crew_problems, unrecorded_experience
from drifting.rules.house import Duplicates, HouseRules
from drifting.stories.language.tags import guessed_tags

app = typer.Typer()
crew = typer.Typer(no_args_is_help=True, help="Make a Crew Member, or check one.")
app.add_typer(crew, name="crew")

Repeats = Annotated[
    Duplicates, typer.Option(case_sensitive=False, help="The house rule for repeated Attribute values.")
]


@crew.command("random")
def make_crew(seed: Seed = None, duplicates: Repeats = "twice", as_json: AsJson = False) -> None:
    """Make a legal Crew Member, ready to play."""
    _show(random_crew(random.Random(seed), HouseRules(duplicates=duplicates)), as_json)


@crew.command()
def check(
    file: Annotated[Path, typer.Argument(help="A character, in JSON or YAML.")],
    duplicates: Repeats = "twice",
    as_json: AsJson = False,
) -> None:
    """Check a character's file, and work out their Health and totals."""
    character = read_character(file)
    house = HouseRules(duplicates=duplicates)
    if character.kind == "crew" and (problems := crew_problems(character, house)):
        if gains := unrecorded_experience(character, house):
            listed = ", ".join((*character.experience, *gains))
            problems.append(
                f"If the extra came from Experience, list what rose, as in experience: [{listed}]."
            )
        raise BadInput("\n".join(f"{file}: {problem}" for problem in problems))
    _show(
        character,
        as_json,
        health=character.attributes.skin,
        totals=combat_totals(character.attributes),
        tags={text: guessed_tags(text) for text in (*character.specialties, *character.flaws)},
    )
    if not as_json:
        print("This Crew Member is legal." if character.kind == "crew" else "Any baddie is allowed.")


@app.command()
def baddie(
    tier: Annotated[Tier, typer.Argument(case_sensitive=False, help="How much trouble they are.")],
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Make a baddie, named and armed."""
    _show(random_baddie(tier, random.Random(seed)), as_json)


def _show(character: Character, as_json: bool, **worked_out: object) -> None:
    if not as_json:
        console().print(character_card(character))
        return
    sheet = character.model_dump(mode="json", exclude_none=True)
    sheet["weapons"] = [weapon.model_dump(exclude_defaults=True) for weapon in character.weapons]
    print_json(sheet | worked_out)

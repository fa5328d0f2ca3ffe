"""In a voyage's own scenes: Experience, scars, and taking a dead Crew Member's place."""

from collections.abc import Collection
from random import Random
from typing import Any

from drifting.characters import random_crew
from drifting.rules.attributes import ATTRIBUTES, HIGHEST_VALUE
from drifting.rules.experience import experience_due
from drifting.rules.input_model import spelling_among
from drifting.stories.language.formulas import formula
from drifting.stories.language.prose import phrase
from drifting.stories.language.run import CREW, Run, living_crew
from drifting.stories.language.scope import Scope, effect, voyage_name
from drifting.stories.language.speech import face_of
from drifting.stories.language.stakes import Change
from drifting.stories.language.story import Step
from drifting.table.campaign.cast import Add, Edit, Experience
from drifting.table.core.state import State
from drifting.table.story.records import MOST_CREW

SMALLEST_CREW = 3
_MOST_TRAITS = 12  # of a kind, on one sheet
_LONGEST_TRAIT = 60


def vacancies_at(state: State, absent: Collection[str]) -> list[str | None]:
    """The owner of each: every player who is here and has nobody, and then the first, up to three in all."""
    crew = living_crew(state)
    here = (each for each in state.seats.values() if each.role == "player" and not each.away)
    players = sorted(here, key=lambda seat: not seat.owner)
    players = [seat for seat in players if seat.id not in absent] or players
    owners: list[str | None] = [seat.id for seat in players if all(seat.id != each.owner for each in crew)]
    owners += [players[0].id if players else None] * (SMALLEST_CREW - len(crew) - len(owners))
    return owners[: max(0, MOST_CREW - len(crew))]


@voyage_name("vacancies")
def vacancies(run: Run) -> int:
    return len(vacancies_at(run.state, run.memory.absent))


@voyage_name("seasoned")
def seasoned(run: Run) -> list[str]:
    return [CREW + each.id for each in run.standing if experience_due(each.successes)]


@effect("sign_on")
def sign_on(scope: Scope, source: Any) -> Step:
    """They become a Crew Member, and `who`."""
    scope.is_a_voyage()
    whom = formula(scope, source)

    def do(run: Run) -> None:
        person, owners = whom(run), vacancies_at(run.state, run.memory.absent)
        if not (person and owners):
            return
        sheet = random_crew(Random(run.draw(2**32)), run.state.settings.house)
        likeness = {
            **face_of(run, person, in_full=True),
            "id": None,
            "looks": "",
            "background": run.get(person, "role") or "",
        }
        run.send_now(Add(do="add", character=sheet.model_copy(update=likeness), owner=owners[0]))
        memory = run.memory
        memory.who = run.values[f"{person}.joined"] = CREW + run.crew[-1].id
        memory.cast, memory.recast = [each for each in memory.cast or () if each != person], True
        memory.company = memory.company and [*memory.company, memory.who]

    return Step(do)


def _acting(run: Run) -> str | None:
    return next((each.id for each in run.crew if CREW + each.id == run.memory.who), None)


def _has_room(traits: tuple[str, ...], new: str) -> bool:
    return len(traits) < _MOST_TRAITS and spelling_among(new, traits) is None


@effect("improve")
def improve(scope: Scope, attribute: Any) -> Step:
    """C5, for `who`."""
    if scope.is_a_voyage():
        scope.knows(attribute, ATTRIBUTES, "Attribute")

    def do(run: Run) -> None:
        if (who := _acting(run)) and run.state.sheet(who).attributes[attribute] < HIGHEST_VALUE:
            run.send_now(Experience(do="experience", who=who, attribute=attribute))

    return Step(do)


@effect("learn")
def learn(scope: Scope, source: Any) -> Step:
    """C5, for `who`."""
    scope.is_a_voyage()
    words = phrase(scope, str(source))

    def do(run: Run) -> None:
        specialty = words(run)[:_LONGEST_TRAIT]
        if (who := _acting(run)) and _has_room(run.state.sheet(who).specialties, specialty):
            run.send_now(Experience(do="experience", who=who, specialty=specialty))
            run.memory.recast = True

    return Step(do)


@effect("scar")
def scar(scope: Scope, source: Any) -> Step:
    """One more Flaw on `who`'s sheet."""
    scope.is_a_voyage()
    words = phrase(scope, str(source))

    def do(run: Run) -> None:
        flaw = words(run)[:_LONGEST_TRAIT]
        if (who := _acting(run)) and _has_room((sheet := run.state.sheet(who)).flaws, flaw):
            scarred = sheet.model_copy(update={"flaws": (*sheet.flaws, flaw)})
            run.send_now(Edit(do="edit", who=who, character=scarred), quietly=True)
            run.announce(Change(f"{run.short_name(who)} has a new Flaw: {flaw}"))
            run.values[f"{CREW}{who}.scars"] = run.get(CREW + who, "scars") + 1
            kept = f"{CREW}{who}.scarred_by"
            run.values[kept] = [*run.values.get(kept, ()), flaw]
            run.memory.recast = True

    return Step(do, lambda run, stakes: stakes.append(Change("a lasting Flaw", -2, physical=True)))

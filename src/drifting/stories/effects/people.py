"""The crew, and named people with their memories."""

from typing import Any

from drifting.phrases import signed
from drifting.stories.effects.flow import as_list
from drifting.stories.language.formulas import formula
from drifting.stories.language.prose import sentence
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.scope import Scope, built_in, effect
from drifting.stories.language.stakes import Change
from drifting.stories.language.steps import NOTHING
from drifting.stories.language.story import Foresight, Formula, Step
from drifting.table.combat.overruling import Biscuit, Hurt, Set
from drifting.table.core.records import Actor

HEALTH_WORTH = 1.5
BISCUIT_WORTH = 1.5
EDGE_WORTH = 0.6
MOST_EDGE = 4
MEMORIES_KEPT = 4
FIGHT_ENDS = Change("the fight ends", 8)


@built_in("who")
def who(run: Run) -> Any:
    return run.memory.who


@built_in("other")
def other(run: Run) -> str:
    return next(iter(_companions(run)), "" if run.story.in_scenes else "@somebody")


@built_in("third", scenes_only=True)
def third(run: Run) -> str:
    return next(iter(_companions(run)[1:]), "")


def _companions(run: Run) -> list[str]:
    """In turn, after whoever acted last."""
    keys = [CREW + each.id for each in run.present if each.status == "ok"]
    at = keys.index(who(run)) if who(run) in keys else -1
    return [*keys[at + 1 :], *keys[: max(at, 0)]]


@built_in("crew")
def crew(run: Run) -> list[str]:
    return [CREW + each.id for each in run.present]


@built_in("everyone", scenes_only=True)
def everyone(run: Run) -> list[str]:
    return [CREW + each.id for each in run.standing]


@built_in("fallen")
def fallen(run: Run) -> list[str]:
    return [CREW + each for each in run.memory.fallen]


@built_in("people")
def people(run: Run) -> list[str]:
    """The running story's, alive or not."""
    return run.stage.people[run.story.id]


def _crew_among(run: Run, value: Any) -> list[Actor]:
    keys = as_list(value)
    run.toil(len(keys))
    return [each for each in run.crew if CREW + each.id in keys]


@effect("hurt", "whom", "deadly")
def hurt(scope: Scope, source: Any, whom: Any, deadly: Any) -> Step:
    amount, victims = formula(scope, source), formula(scope, whom or "who")
    may_kill = bool(deadly) or not scope.story.in_scenes

    def do(run: Run) -> None:
        for actor in _crew_among(run, victims(run)):
            most = 99 if may_kill and not run.memory.party else actor.health - 1
            if (damage := min(most, run.whole(amount(run)))) > 0:
                run.send_now(Hurt(do="hurt", who=actor.id, damage=damage, label="mishap"))

    def foresee(run: Run, stakes: list[Change]) -> None:
        (damage, knowable), (hit, whom_known) = run.known(amount), run.known(victims)
        several = len(as_list(hit)) if whom_known else 1
        damage = run.whole(damage) if knowable else 1
        if damage > 0:
            text = f"Health {signed(-damage) if knowable else 'down'}{' each' if several > 1 else ''}"
            text += ", which can kill" if deadly else ""
            stakes.append(Change(text, -damage * several * HEALTH_WORTH, physical=True))

    return Step(do, foresee)


@effect("heal", "whom")
def heal(scope: Scope, source: Any, whom: Any) -> Step:
    amount, patients = formula(scope, source), formula(scope, whom or "crew")

    def gains(run: Run) -> list[tuple[Actor, int]]:
        most = run.whole(amount(run))
        found = _crew_among(run, patients(run))
        room = [(each, run.state.sheet(each.id).attributes.skin - each.health) for each in found]
        return [(each, min(most, lost)) for each, lost in room if lost > 0 and most > 0]

    def do(run: Run) -> None:
        for actor, gain in gains(run):
            run.announce(Change(f"{run.short_name(actor.id)}'s Health", amount=gain))
            run.send_now(Set(do="set", who=actor.id, health=actor.health + gain), quietly=True)

    def foresee(run: Run, stakes: list[Change]) -> None:
        healed, knowable = run.known(gains)
        if knowable and (total := sum(gain for _, gain in healed)):
            stakes.append(Change("Health", total * HEALTH_WORTH, total))

    return Step(do, foresee)


@effect("biscuit")
def biscuit(scope: Scope, source: Any) -> Step:
    amount = formula(scope, source)

    def do(run: Run) -> None:
        for actor in _crew_among(run, who(run)):
            if change := max(-actor.biscuits, min(9, run.whole(amount(run)))):
                run.send_now(Biscuit(do="biscuit", who=actor.id, count=change))

    return Step(do, _staked("biscuit", amount, BISCUIT_WORTH))


def _staked(name: str, amount: Formula, worth: float) -> Foresight:
    def foresee(run: Run, stakes: list[Change]) -> None:
        value, knowable = run.known(amount)
        if knowable and (change := run.whole(value)):
            stakes.append(Change(name, change * worth, change))

    return foresee


def give_edge(run: Run, amount: int) -> None:
    run.memory.edge = max(-MOST_EDGE, min(MOST_EDGE, run.memory.edge + amount))
    run.announce(Change("Next roll", amount=amount))


@effect("edge")
def edge(scope: Scope, source: Any) -> Step:
    amount = formula(scope, source)
    return Step(lambda run: give_edge(run, run.whole(amount(run))), _staked("next roll", amount, EDGE_WORTH))


@effect("remember", "by")
def remember(scope: Scope, source: Any, by: Any) -> Step:
    if by is None:
        scope.problem("nobody remembers this; add 'by' and a person.")
        return NOTHING
    text, witnesses = sentence(scope, str(source)), formula(scope, by)

    def do(run: Run) -> None:
        memory, present = text(run), as_list(witnesses(run))
        run.toil(len(present))
        for person in present:
            if run.in_private or not run.get(person, "alive"):
                continue
            key = f"{person}.remembers"
            earlier = [each for each in run.values.get(key, ()) if each != memory]
            run.keep(key, [*earlier, memory][-MEMORIES_KEPT:])

    return Step(do)


@effect("stop")
def stop(scope: Scope, outcome: Any) -> Step:
    """Ends the fight that is going on."""
    if not scope.knows(outcome, ("won", "fled", "routed", "talked", "tricked"), "way to stop a fight"):
        return NOTHING

    def do(run: Run) -> None:
        if run.memory.fight:
            run.memory.fight.outcome = outcome

    return Step(do, lambda run, stakes: stakes.append(FIGHT_ENDS))

"""First Aid, for the hurt and for the dying."""

from drifting.stories.effects.people import HEALTH_WORTH
from drifting.stories.language.memory import Aid
from drifting.stories.language.run import CREW, Run
from drifting.stories.runtime.biscuits import roll_with_second_thoughts
from drifting.stories.runtime.offering import Offer, ask, new_option, stock
from drifting.stories.runtime.previews import preview
from drifting.stories.runtime.rollers import knacks, lone_way
from drifting.table.combat.actions.first_aid import ConfirmDeath, FirstAid, carries_kit, yet_to_try_aid
from drifting.table.core.records import Actor
from drifting.table.story.shapes import Option, Stake, Way

LIFE_WORTH = 20
_TAGS = ("medicine",)


def _first_aid(run: Run, medic: str, patient: str) -> FirstAid:
    """The crew go about together, so one kit does for all."""
    kit = any(carries_kit(run.state, each.id) for each in run.crew) or bool(run.values.get("shared.medkit"))
    return FirstAid(do="first_aid", who=medic, target=patient, kit=kit, **knacks(run, medic, _TAGS))


def first_aid_offer(run: Run, patient: Actor, medics: list[Actor], time: int) -> Offer:
    name = run.short_name(patient.id)
    rolls = {each.id: preview(run.state, _first_aid(run, each.id, patient.id)) for each in medics}
    ways = [lone_way(run, who, roll.chance, time, roll.note) for who, roll in rolls.items()]
    ways.sort(key=lambda way: -(way["chance"] or 0))
    if patient.status == "dying":
        gain: Stake = {"text": f"{name} lives", "weight": LIFE_WORTH}
        risks: list[Stake] = [{"text": "a Boo-Boo kills", "weight": -2}]
    else:
        gain, risks = {"text": "Health +1", "weight": HEALTH_WORTH * (2 if patient.health <= 2 else 1)}, []
    pair = rolls[medics[0].id].attributes
    return new_option(f"First Aid for {name}", ways, pair, success=[gain], failure=risks), Aid(patient.id)


def give_first_aid(run: Run, option: Option, way: Way, plan: Aid) -> None:
    roll_with_second_thoughts(run, option, way, _first_aid(run, way["who"][0], plan.patient))


def patching_up(run: Run) -> list[Offer]:
    """For whoever is worst off."""
    hurt = [each for each in run.present if each.injuries]
    if not hurt:
        return []
    time = max(not run.story.in_scenes, run.ticks(run.story.file.pace))
    return [first_aid_offer(run, min(hurt, key=lambda each: each.health), run.present, time)]


def tend_the_dying(run: Run) -> bool:
    """H2: each companion has one try. Tells whether anybody was dying."""
    patient = next((each for each in run.crew if each.status == "dying"), None)
    if patient is None:
        return False
    if medics := yet_to_try_aid(run.state, patient):
        run.memory.who = CREW + patient.id
        ask(run, "rescue", stock(run, "dying"), [first_aid_offer(run, patient, medics, 1)])
    else:
        run.send(ConfirmDeath(do="confirm_death", target=patient.id))
    return True


def mourn(run: Run) -> None:
    for actor in run.state.cast.values():
        newly_dead = actor.status == "dead" and actor.id not in run.memory.fallen
        if newly_dead and run.state.sheet(actor.id).kind == "crew":
            run.memory.fallen.append(actor.id)
            run.memory.who = CREW + actor.id
            run.say(stock(run, "death"))
            run.write_log(stock(run, "death_logged"))
    standing = [CREW + each.id for each in run.standing]
    if standing and run.memory.who not in standing:
        run.memory.who = standing[0]

"""First Aid, for the hurt and for the dying."""

from typing import Any

from drifting.rules.harm import FIRST_AID_PAIR
from drifting.stories.effects.people import HEALTH_WORTH
from drifting.stories.language.run import CREW, Run
from drifting.stories.runtime.biscuits import roll_with_second_thoughts
from drifting.stories.runtime.offering import Offer, ask, stock, stock_option
from drifting.stories.runtime.rollers import chance, knacks, lone_way, test_name, worked_out
from drifting.table.combat.actions.first_aid import first_aid_throw, has_kit, yet_to_try_aid
from drifting.table.core.records import Actor
from drifting.table.story.shapes import Option, Stake, Way

LIFE_WORTH = 20
_TAGS = ("medicine",)


def _kit_at_hand(run: Run) -> bool:
    carried = any(has_kit(run.state.sheet(each.id)) for each in run.crew)
    return carried or bool(run.values.get("shared.medkit"))


def first_aid_offer(run: Run, patient: Actor, medics: list[Actor], time: int) -> Offer:
    kit, name, ways = _kit_at_hand(run), run.short_name(patient.id), []
    totals: dict[str, int] = {}
    for medic in medics:
        totals[medic.id], note = worked_out(run, first_aid_throw(medic, kit), _TAGS)
        ways.append(lone_way(run, medic.id, chance(totals[medic.id]), time, note))
    ways.sort(key=lambda way: -(way["chance"] or 0))
    if patient.status == "dying":
        gain: Stake = {"text": f"{name} lives", "weight": LIFE_WORTH}
        risks: list[Stake] = [{"text": "a Boo-Boo kills", "weight": -2}]
    else:
        gain, risks = {"text": "Health +1", "weight": HEALTH_WORTH * (2 if patient.health <= 2 else 1)}, []
    option = stock_option(f"First Aid for {name}", ways, test_name(FIRST_AID_PAIR), (), [gain], risks)
    return option, {"kind": "first_aid", "target": patient.id, "totals": totals}


def give_first_aid(run: Run, option: Option, way: Way, plan: dict[str, Any]) -> None:
    [medic] = way["who"]
    command = {"do": "first_aid", "who": medic, "target": plan["target"], "kit": _kit_at_hand(run)}
    roll_with_second_thoughts(run, option, way, plan["totals"][medic], 1, command | knacks(run, medic, _TAGS))


def patching_up(run: Run) -> list[Offer]:
    """For whoever is worst off."""
    hurt = [each for each in run.standing if each.injuries]
    if not hurt:
        return []
    time = max(1, run.ticks(run.story.file.pace))
    return [first_aid_offer(run, min(hurt, key=lambda each: each.health), run.standing, time)]


def tend_the_dying(run: Run) -> bool:
    """H2: each companion has one try. Tells whether anybody was dying."""
    patient = next((each for each in run.crew if each.status == "dying"), None)
    if patient is None:
        return False
    if medics := yet_to_try_aid(run.state, patient):
        run.values["who"] = CREW + patient.id
        ask(run, "rescue", stock(run, "dying"), [first_aid_offer(run, patient, medics, 1)])
    else:
        run.send("confirm_death", target=patient.id)
    return True


def mourn(run: Run) -> None:
    for actor in run.state.cast.values():
        newly_dead = actor.status == "dead" and actor.id not in run.memory["fallen"]
        if newly_dead and run.state.sheet(actor.id).kind == "crew":
            run.memory["fallen"] = [*run.memory["fallen"], actor.id]
            run.values["who"] = CREW + actor.id
            run.say(stock(run, "death"))
            run.write_log(stock(run, "death_logged"))
    standing = [CREW + each.id for each in run.standing]
    if standing and run.values["who"] not in standing:
        run.values["who"] = standing[0]

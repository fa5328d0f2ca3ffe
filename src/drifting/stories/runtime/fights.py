"""Fights, by the book: foes show their intent, and can be fled, tricked or talked down."""

from typing import Any

from drifting.rules import combat
from drifting.stories.effects.people import HEALTH_WORTH
from drifting.stories.language.english import capitalised
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.steps import foreseen
from drifting.stories.language.story import Fight, Situation
from drifting.stories.runtime import first_aid, tactics
from drifting.stories.runtime.offering import ask, offers_from, stock
from drifting.table.core.records import Actor, Outcome
from drifting.table.story.shapes import Foe

MOST_FOES = 6
MOST_ROUNDS = 8  # after which the crew get away, since nobody is getting anywhere

_INTENTS = {"attack": "means to attack", "trip": "means to trip", "manoeuvre": "means to wrong-foot"}


def baddie_sheet(run: Run, kind: str) -> dict[str, Any]:
    written = run.story.file.baddies[kind]
    return {
        "name": capitalised(run.story.texts[f"baddies.{kind}.name"](run)).strip()[:100] or "Something",
        "kind": "baddie",
        "attributes": written.attributes.model_dump(),
        "weapons": [written.weapon.model_dump()] if written.weapon else [],
        "armour": written.armour,
    }


def start(run: Run, situation: Situation, fight: Fight) -> None:
    kinds = [kind for kind, count in fight.foes.items() for _ in range(min(MOST_FOES, run.whole(count(run))))]
    foes, names, zone = {}, set(), run.get(run.values["here"], "name")
    for number, kind in enumerate(kinds[:MOST_FOES], 1):
        sheet, who = baddie_sheet(run, kind), f"foe-{run.memory['step']}-{number}"
        name = f"{sheet['name']} {number}" if sheet["name"] in names else sheet["name"]
        names.add(name)
        foes[who] = kind
        run.send(
            "add", quietly=True, character={**sheet, "id": who, "name": name}, secret_numbers=False, zone=zone
        )
    run.send("start", who=[*(each.id for each in run.crew), *foes])
    run.memory["fight"] = {
        "scene": run.memory["scene"],
        "foes": foes,
        "intents": {},
        **dict.fromkeys(("talks", "tricks", "routed"), 0),
        **dict.fromkeys(("outcome", "last")),
    }


def _note(run: Run, **fields: Any) -> None:
    run.memory["fight"] = {**run.memory["fight"], **fields}


def _scene(run: Run) -> tuple[Situation, Fight]:
    story, name, run.values["it"] = run.memory["fight"]["scene"]
    run.story = run.stories[story]
    situation = run.story.situations[name]
    assert situation.fight
    return situation, situation.fight


def _foes_up(run: Run) -> list[Actor]:
    cast = run.state.cast
    return [cast[who] for who in run.memory["fight"]["foes"] if who in cast and cast[who].status == "ok"]


def carry_on(run: Run) -> None:
    """One beat: settles what was just done, or else plays the turn."""
    situation, fight = _scene(run)
    last, order = run.memory["fight"]["last"], run.state.situation
    if last:
        _follow_up(run, fight, last)
    if run.table_changed:
        return
    foes, notes = _foes_up(run), run.memory["fight"]
    if not run.standing:
        _finish(run, fight, "lost")
    elif notes["outcome"] or not foes:
        _finish(run, fight, notes["outcome"] or ("routed" if notes["routed"] else "won"))
    elif order is None or order.turn is None or order.round > MOST_ROUNDS:
        _finish(run, fight, "fled")
    elif last:
        _note(run, last=None)
        run.send("end_turn")
    elif order.turn in notes["foes"]:
        _foes_turn(run, run.state.cast[order.turn])
    else:
        _offer_turn(run, situation, fight, run.state.cast[order.turn], foes)


def _follow_up(run: Run, fight: Fight, last: dict[str, Any]) -> None:
    outcome, notes = run.state.the(Outcome), run.memory["fight"]
    if "lost" in fight.outcomes:  # H4: these foes take prisoners
        for actor in run.state.cast.values():
            if actor.down and actor.downed_by in notes["foes"]:
                run.send("knock_out", target=actor.id)
    if outcome is None or last["kind"] not in tactics.TAGS:
        return
    worked = (
        outcome.level in ("super", "success") if outcome.kind == "task" else outcome.winner == last["who"]
    )
    if last["kind"] == "flee" and worked:
        _note(run, outcome="fled")
    elif last["kind"] == "trick":
        first = worked and not notes["tricks"] and "tricked" in fight.outcomes
        _note(run, tricks=notes["tricks"] + 1, outcome="tricked" if first else None)
    elif last["kind"] == "talk" and worked:
        _note(
            run,
            talks=notes["talks"] + 1,
            outcome="talked" if notes["talks"] + 1 >= tactics.TALKS_NEEDED else None,
        )
        if not run.memory["fight"]["outcome"]:
            run.say(stock(run, "wavering"))


def _finish(run: Run, fight: Fight, outcome: str) -> None:
    run.send("end")
    run.write_log(stock(run, f"fight_{outcome}"))
    for who in run.memory["fight"]["foes"]:
        if who in run.state.cast:
            run.send("remove", quietly=True, who=who)
    for actor in run.crew:
        if actor.status == "knocked_out":
            run.send("set", quietly=True, who=actor.id, state="ok")
    run.memory["fight"] = None
    if outcome != "lost" or outcome in fight.outcomes:
        # Told at the next beat, when the knocked out are back on their feet.
        story, name, it = run.memory["scene"]
        run.memory["pending"] = {
            "kind": "aftermath",
            "story": story,
            "situation": name,
            "outcome": outcome,
            "it": it,
        }
    run.memory["scene"] = None


def aftermath(run: Run, pending: dict[str, Any]) -> None:
    run.story, run.values["it"] = run.stories[pending["story"]], pending["it"]
    fight = run.story.situations[pending["situation"]].fight
    assert fight
    fight.outcomes.get(pending["outcome"], fight.outcomes["won"]).do(run)


def _intent(run: Run, foe: Actor) -> list[str]:
    """What they will do and to whom. It is kept to, unless that target is down by then."""
    notes, written = run.memory["fight"], run.story.file.baddies[run.memory["fight"]["foes"][foe.id]]
    if foe.health <= written.nerve:
        return ["run", ""]
    intent: list[str] | None = notes["intents"].get(foe.id)
    if intent is None or all(each.id != intent[1] for each in run.standing):
        by_health = sorted(run.standing, key=lambda each: each.health)
        target = {"weakest": by_health[0], "strongest": by_health[-1]}.get(written.tactic) or run.pick(
            by_health
        )
        fresh = not target.on_floor and not target.manoeuvred
        action = run.pick(written.tricks) if written.tricks and fresh and run.draw(3) == 0 else "attack"
        intent = [action, target.id]
        _note(run, intents={**notes["intents"], foe.id: intent})
    return intent


def _foes_turn(run: Run, foe: Actor) -> None:
    action, target = _intent(run, foe)
    if action == "run":
        run.say(f"{run.state.sheet(foe.id).name} bolts.")
        run.send("remove", quietly=True, who=foe.id)
        _note(run, routed=1)
        return
    if foe.on_floor:
        run.send("stand", who=foe.id)
    run.roll(action, 2, who=foe.id, target=target)
    intents = {who: each for who, each in run.memory["fight"]["intents"].items() if who != foe.id}
    _note(run, last={"kind": "foe", "who": foe.id}, intents=intents)


def _offer_turn(run: Run, situation: Situation, fight: Fight, actor: Actor, foes: list[Actor]) -> None:
    run.values["who"] = CREW + actor.id
    shown, danger = [], 0.0
    for foe in foes:
        action, target = _intent(run, foe)
        sheet = run.state.sheet(foe.id)
        intent = "means to run" if action == "run" else f"{_INTENTS[action]} {run.short_name(target)}"
        if action == "attack":
            strike = combat.strikes(sheet)[0]
            intent += f" ({strike.name}, {strike.damage} damage)"
            danger += (
                strike.damage * HEALTH_WORTH * (2 if run.state.cast[target].health <= strike.damage else 0.5)
            )
        public = foe.public_id
        shown.append(
            Foe(id=public, name=sheet.name, health=foe.health, skin=sheet.attributes.skin, intent=intent)
        )
    run.looking = True
    ends = {name: foreseen(run, step) for name, step in fight.outcomes.items()}
    run.looking = False
    weakest = sorted(foes, key=lambda each: each.health)[:2]
    offers = [tactics.attack(run, actor, foe, ends["won"], len(foes)) for foe in weakest]
    offers += tactics.stratagems(run, actor, foes[0], ends, danger)
    offers += [
        first_aid.first_aid_offer(run, each, [actor], 1) for each in run.crew if each.status == "dying"
    ]
    for option, plan in offers_from(run, run.story, situation.options):
        own = [
            way
            for way in option["ways"]
            if way["kind"] in ("alone", "plain") and way["who"] in ([], [actor.id])
        ]
        offers.append(({**option, "ways": own}, plan))
    ask(run, "fight", f"{run.short_name(actor.id)}'s turn.", offers, shown, actor.owner)


def begin_turn(run: Run, kind: str) -> None:
    """Whatever a Crew Member chose, it is their turn's action."""
    _scene(run)
    order = run.state.situation
    assert order and order.turn
    run.values["who"] = CREW + order.turn
    _note(run, last={"kind": kind, "who": order.turn})

"""Fights, by the book: foes show their intent, and can be fled, tricked or talked down."""

from typing import Any

from drifting.rules import combat
from drifting.rules.rolls import succeeded
from drifting.stories.effects.flow import insist_together
from drifting.stories.effects.people import HEALTH_WORTH
from drifting.stories.language.english import capitalised
from drifting.stories.language.memory import Aftermath, FightNotes, Intent, Plan, Scene, Tactic, Turn
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.steps import foreseen
from drifting.stories.language.story import Fight, Situation
from drifting.stories.runtime import first_aid, tactics
from drifting.stories.runtime.offering import ask, offers_from, stock
from drifting.table.campaign.cast import Remove
from drifting.table.catalogue import parse_command
from drifting.table.combat.actions.knock_out import KnockOut
from drifting.table.combat.actions.turn import EndTurn
from drifting.table.combat.overruling import Set
from drifting.table.combat.situation import End, Start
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


def start(run: Run, scene: Scene, fight: Fight) -> None:
    insist_together(run, f"scenes.{scene.situation}.fight")
    crew = run.present if run.story.in_scenes else run.crew
    kinds = [kind for kind, count in fight.foes.items() for _ in range(min(MOST_FOES, run.whole(count(run))))]
    foes, names, zone = {}, set(), run.get(run.memory.here, "name")
    for number, kind in enumerate(kinds[:MOST_FOES], 1):
        sheet, who = baddie_sheet(run, kind), f"foe-{run.memory.step}-{number}"
        name = f"{sheet['name']} {number}" if sheet["name"] in names else sheet["name"]
        names.add(name)
        foes[who] = kind
        add = {
            "do": "add",
            "character": {**sheet, "id": who, "name": name},
            "secret_numbers": False,
            "zone": zone,
        }
        run.send(parse_command(add), quietly=True)
    run.send(Start(do="start", who=(*(each.id for each in crew), *foes)))
    run.memory.fight = FightNotes(scene, foes)


def _take_up(run: Run, scene: Scene) -> tuple[Situation, Fight]:
    situation = run.take_up(scene)
    assert situation.fight
    return situation, situation.fight


def _fighting(run: Run) -> list[Actor]:
    return [each for each in run.standing if run.state.situation_of(each.id)]


def carry_on(run: Run, notes: FightNotes) -> None:
    """One beat: settles what was just done, or else plays the turn."""
    situation, fight = _take_up(run, notes.scene)
    order, cast = run.state.situation, run.state.cast
    if notes.last:
        _follow_up(run, fight, notes, notes.last)
    if run.table_changed:
        return
    foes = [cast[who] for who in notes.foes if who in cast and cast[who].status == "ok"]
    if order and not _fighting(run):
        # With no steps for losing, those who were elsewhere come and drag them clear.
        _finish(run, fight, notes, "fled" if run.standing and "lost" not in fight.outcomes else "lost")
    elif notes.outcome or not foes:
        _finish(run, fight, notes, notes.outcome or ("routed" if notes.routed else "won"))
    elif order is None or order.turn is None or order.round > MOST_ROUNDS:
        _finish(run, fight, notes, "fled")
    elif notes.last:
        notes.last = None
        run.send(EndTurn(do="end_turn"))
    elif order.turn in notes.foes:
        _foes_turn(run, notes, cast[order.turn])
    else:
        _offer_turn(run, situation, notes, cast[order.turn], foes)


def _follow_up(run: Run, fight: Fight, notes: FightNotes, last: Turn) -> None:
    if "lost" in fight.outcomes:  # H4: these foes take prisoners
        for actor in run.state.cast.values():
            if actor.down and actor.downed_by in notes.foes:
                run.send(KnockOut(do="knock_out", target=actor.id))
    outcome = run.state.the(Outcome)
    if outcome is None:
        return
    worked = succeeded(outcome.level) if outcome.kind == "task" else outcome.winner == last.who
    if last.tactic == "flee" and worked:
        notes.outcome = "fled"
    elif last.tactic == "trick":
        notes.outcome = "tricked" if worked and not notes.tricks and "tricked" in fight.outcomes else None
        notes.tricks += 1
    elif last.tactic == "talk" and worked:
        notes.talks += 1
        notes.outcome = "talked" if notes.talks >= tactics.TALKS_NEEDED else None
        if not notes.outcome:
            run.say(stock(run, "wavering"))


def _finish(run: Run, fight: Fight, notes: FightNotes, outcome: str) -> None:
    run.send(End(do="end"))
    run.write_log(stock(run, f"fight_{outcome}"))
    for who in notes.foes:
        if who in run.state.cast:
            run.send(Remove(do="remove", who=who), quietly=True)
    for actor in run.crew:
        if actor.status == "knocked_out":
            run.send(Set(do="set", who=actor.id, state="ok"), quietly=True)
    run.memory.fight = run.memory.scene = None
    if outcome != "lost" or outcome in fight.outcomes:
        # Told at the next beat, when the knocked out are back on their feet.
        run.memory.pending = Aftermath(notes.scene, outcome)


def tell_aftermath(run: Run, aftermath: Aftermath) -> None:
    _, fight = _take_up(run, aftermath.scene)
    if run.story.in_scenes:
        run.memory.agenda.insert(
            0, Scene(aftermath.scene.story, aftermath.scene.situation, run.memory.it, "then")
        )
        run.memory.queued = 0
    fight.outcomes.get(aftermath.outcome, fight.outcomes["won"]).do(run)


def _intent(run: Run, notes: FightNotes, foe: Actor) -> Intent:
    """What they will do and to whom. It is kept to, unless that target is down by then."""
    written = run.story.file.baddies[notes.foes[foe.id]]
    if foe.health <= written.nerve:
        return Intent("run", "")
    intent = notes.intents.get(foe.id)
    if intent is None or all(each.id != intent.target for each in _fighting(run)):
        by_health = sorted(_fighting(run), key=lambda each: each.health)
        preferred = {"weakest": by_health[0], "strongest": by_health[-1]}.get(written.tactic)
        target = preferred or run.pick(by_health)
        tricky = written.tricks and not target.on_floor and not target.manoeuvred and run.draw(3) == 0
        intent = notes.intents[foe.id] = Intent(run.pick(written.tricks) if tricky else "attack", target.id)
    return intent


def _foes_turn(run: Run, notes: FightNotes, foe: Actor) -> None:
    intent = _intent(run, notes, foe)
    if intent.move == "run":
        run.say(f"{run.state.sheet(foe.id).name} bolts.")
        run.send(Remove(do="remove", who=foe.id), quietly=True)
        notes.routed = True
        return
    tactics.get_up(run, foe)
    run.send(parse_command({"do": intent.move, "who": foe.id, "target": intent.target, "dice": run.dice(2)}))
    notes.last = Turn(foe.id)
    del notes.intents[foe.id]


def _sized_up(run: Run, notes: FightNotes, foe: Actor) -> tuple[Foe, float]:
    """A foe's card, and the weight of the harm that they mean to do."""
    intent, sheet, danger = _intent(run, notes, foe), run.state.sheet(foe.id), 0.0
    words = (
        "means to run" if intent.move == "run" else f"{_INTENTS[intent.move]} {run.short_name(intent.target)}"
    )
    if intent.move == "attack":
        strike = combat.strikes(sheet)[0]
        words += f" ({strike.name}, {strike.damage} damage)"
        danger = (
            strike.damage
            * HEALTH_WORTH
            * (2 if run.state.cast[intent.target].health <= strike.damage else 0.5)
        )
    card = Foe(id=foe.public_id, name=sheet.name, health=foe.health, skin=sheet.attributes.skin, intent=words)
    return card, danger


def _offer_turn(run: Run, situation: Situation, notes: FightNotes, actor: Actor, foes: list[Actor]) -> None:
    assert situation.fight
    run.memory.who = CREW + actor.id
    cards, dangers = zip(*(_sized_up(run, notes, foe) for foe in foes), strict=True)
    run.looking = True
    ends = {name: foreseen(run, step) for name, step in situation.fight.outcomes.items()}
    run.looking = False
    weakest = sorted(foes, key=lambda each: each.health)[:2]
    offers = [tactics.attack(run, actor, foe, ends, len(foes)) for foe in weakest]
    offers.append(tactics.trick(run, actor, foes[0], ends, notes))
    if "talked" in ends:
        offers.append(tactics.talk(run, actor, foes[0], ends, notes))
    offers.append(tactics.flee(run, actor, ends, sum(dangers)))
    offers += [
        first_aid.first_aid_offer(run, each, [actor], tactics.turn_time(run))
        for each in run.crew
        if each.status == "dying"
    ]
    for option, plan in offers_from(run, run.story, situation.options):
        own = [
            way
            for way in option["ways"]
            if way["kind"] in ("alone", "plain") and way["who"] in ([], [actor.id])
        ]
        if own:
            offers.append(({**option, "ways": own}, plan))
    ask(run, "fight", f"{run.short_name(actor.id)}'s turn.", offers, cards, actor.owner)


def begin_turn(run: Run, plan: Plan) -> None:
    """Whatever a Crew Member chose, it is their turn's action."""
    notes, order = run.memory.fight, run.state.situation
    assert notes and order and order.turn
    run.take_up(notes.scene)
    run.memory.who = CREW + order.turn
    notes.last = Turn(order.turn, plan.name if isinstance(plan, Tactic) else None)

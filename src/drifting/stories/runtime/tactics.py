"""What a Crew Member can do on a turn in a fight. Each offer holds the ordinary command that does it."""

from typing import Any

from drifting.rules import combat
from drifting.rules.attributes import TASKS, Pair
from drifting.rules.harm import after_armour
from drifting.stories.language.run import Run
from drifting.stories.runtime.biscuits import roll_with_second_thoughts
from drifting.stories.runtime.offering import Offer, stock_option
from drifting.stories.runtime.rollers import chance, knacks, lone_way, test_name, worked_out
from drifting.table.combat.actions import withdraw
from drifting.table.combat.actions.attack import Attack
from drifting.table.combat.actions.manoeuvre import Manoeuvre
from drifting.table.combat.aim import Aim
from drifting.table.combat.chances import to_beat_all
from drifting.table.core.records import Actor, Throw
from drifting.table.story.shapes import Option, Stake, Way

TALKS_NEEDED = 2
FIGHT_OVER = 8  # the worth of an end to it
TALK_PAIR: Pair = TASKS["be nice"]
STUBBORN_PAIR: Pair = ("brain", "heart")
RUN_PAIR: Pair = TASKS["sneak"]
TAGS = {"talk": ("charm", "bargaining"), "trick": ("lying",), "flee": ("running",)}


def _offer(
    run: Run,
    kind: str,
    label: str,
    throws: list[Throw],
    tags: tuple[str, ...],
    gains: list[Stake],
    **command: Any,
) -> Offer:
    own, *answers = throws
    total, note = worked_out(run, own, tags)
    against = tuple(worked_out(run, each)[0] for each in answers)
    odds = to_beat_all(total, against, run.state.settings.house) if answers else chance(total)
    option = stock_option(
        label, [lone_way(run, own.who, odds, 1, note)], test_name(own.attributes), (), gains
    )
    command |= {"who": own.who, **knacks(run, own.who, tags)}
    return option, {"kind": kind, "total": total, "throws": len(throws), "command": command}


def attack(run: Run, actor: Actor, foe: Actor, won: list[Stake], foes: int) -> Offer:
    """With whatever does the most damage on average."""
    state, sheet, offers = run.state, run.state.sheet(foe.id), []
    aim = Aim(state, actor, foe)
    for strike in combat.strikes(state.sheet(actor.id)):
        throws = [Attack.attacking_throw(aim, strike), Attack.defending_throw(aim, strike)]
        damage = after_armour(strike.damage, sheet.armour)
        worth = min(1, damage / foe.health) / foes * max(1, FIGHT_OVER + sum(each["weight"] for each in won))
        gain: Stake = {"text": f"{damage} damage", "weight": worth}
        label, tags = f"Attack: {sheet.name} ({strike.name})", ("fighting" if strike.melee else "shooting",)
        offer = _offer(
            run, "attack", label, throws, tags, [gain], do="attack", target=foe.id, weapon=strike.name
        )
        odds = offer[0]["ways"][0]["chance"] or 0
        offers.append(((odds * damage, odds), offer))
    return max(offers, key=lambda each: each[0])[1]


def stratagems(
    run: Run, actor: Actor, foe: Actor, ends: dict[str, list[Stake]], danger: float
) -> list[Offer]:
    state, notes = run.state, run.memory["fight"]
    over: Stake = {"text": "the fight ends", "weight": FIGHT_OVER}

    def offer(kind: str, label: str, throws: list[Throw], gains: list[Stake], **command: Any) -> Offer:
        return _offer(run, kind, label, throws, TAGS[kind], gains, **command)

    aim, fist = Aim(state, actor, foe), combat.FIST
    throws = [Manoeuvre.attacking_throw(aim, fist), Manoeuvre.defending_throw(aim, fist)]
    gains: list[Stake] = [{"text": "their next rolls −2", "weight": 1}]
    label = "Feint"
    if "tricked" in ends and not notes["tricks"]:
        label, gains = "Try a trick (one chance)", [over, *ends["tricked"]]
    offers = [offer("trick", label, throws, gains, do="manoeuvre", target=foe.id)]
    if "talked" in ends:
        gains = [over, *ends["talked"]]
        if notes["talks"] + 1 < TALKS_NEEDED:
            gains = [
                {"text": "halfway to peace", "weight": sum(each["weight"] for each in gains) / TALKS_NEEDED}
            ]
        throws = [Throw(who=actor.id, attributes=TALK_PAIR), Throw(who=foe.id, attributes=STUBBORN_PAIR)]
        pairs = {"attributes": list(TALK_PAIR), "defence": {"attributes": list(STUBBORN_PAIR)}}
        label = "Talk them down" if len(notes["foes"]) > 1 else "Talk your way out"
        offers.append(offer("talk", label, throws, gains, do="versus", target=foe.id, **pairs))
    gains = [{"text": "everyone gets away", "weight": danger}, *ends["fled"]]
    throws = list(withdraw.withdrawing_throws(state, actor))
    if len(throws) > 1:
        return [*offers, offer("flee", "Run for it", throws, gains, do="withdraw")]
    throws = [Throw(who=actor.id, attributes=RUN_PAIR)]
    return [*offers, offer("flee", "Run for it", throws, gains, do="task", attributes=list(RUN_PAIR))]


def act(run: Run, option: Option, way: Way, plan: dict[str, Any]) -> None:
    [who] = way["who"]
    if run.state.cast[who].on_floor:
        run.send("stand", who=who)
    roll_with_second_thoughts(run, option, way, plan["total"], plan["throws"], plan["command"])

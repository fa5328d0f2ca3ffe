"""What each kind of roll brings about, once its last die is in."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from drifting.rules import combat, harm, movement, rolls
from drifting.rules.rolls import Level
from drifting.table import contact, exchanges, health, rolling, space, turns
from drifting.table.draft import Draft
from drifting.table.events import Rolled
from drifting.table.records import Outcome, Roll, RollKind, Throw


class Result(NamedTuple):
    level: Level
    winner: str | None = None


class Clash(NamedTuple):
    """How an exchange came out. `answer` is None where the target didn't defend."""

    who: str
    target: str
    level: Level
    answer: Level | None
    won: bool


def roll_for(draft: Draft, roll: Roll, ask: bool = False) -> None:
    if ready := rolling.collect_dice(draft, roll, ask):
        land(draft, ready)


def roll_at_once(draft: Draft, roll: Roll) -> None:
    """For a roll inside another command, whose next step hangs on it."""
    land(draft, replace(roll, throws=tuple(rolling.thrown(draft, roll, each) for each in roll.throws)))


def land(draft: Draft, roll: Roll) -> None:
    who = roll.throws[0].who
    _announce(draft, roll, who)
    dice = rolling.read_dice(draft, roll)
    result = _LANDINGS.get(roll.kind, _exchange)(draft, roll, dice)
    draft.put(Outcome(event=draft.event_id, kind=roll.kind, level=result.level, winner=result.winner))
    for rolled in dice:
        if rolled.who.crew and rolls.succeeded(rolled.level) and (rolled is dice[0] or roll.kind == "team"):
            _count_success(draft, roll, rolled.throw)


def fall_roll(draft: Draft, who: str, metres: float) -> Roll:
    throw = Throw(who=who, attributes=harm.FALL_PAIR)
    return Roll(id=draft.new_id(), kind="fall", throws=(throw,), metres=metres)


def _announce(draft: Draft, roll: Roll, who: str) -> None:
    audience = rolling.audience_of(roll)
    if roll.blind and roll.asked:
        for throw in roll.throws:
            if draft.state.cast[throw.who].owner in draft.state.seats:
                draft.tell("rolls_blind", throw.who)
    if roll.kind == "team":
        draft.tell(f"team_{roll.need}", who, text=roll.label, audience=audience)
    elif roll.kind != "task" or roll.label:
        target = roll.targets[0] if roll.targets else None
        amount = roll.metres if roll.kind == "fall" else None
        draft.tell(f"tries_{roll.kind}", who, target, text=roll.label, amount=amount, audience=audience)


def _count_success(draft: Draft, roll: Roll, throw: Throw) -> None:
    """C5: experience comes of successes at one thing."""
    thing = rolling.thing_tried(roll, throw)
    successes = draft.state.cast[throw.who].successes
    draft.alter(throw.who, successes={**successes, thing: successes.get(thing, 0) + 1})


def _task(draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
    return Result(dice[0].level)


def _team(draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
    level = rolls.team_level([each.level for each in dice], roll.need)
    draft.tell(f"team_{level}", dice[0].throw.who, audience=rolling.audience_of(roll))
    for member in dice:
        rolling.hand_out_biscuits(draft, roll, member.throw.who, level)
        if level in ("super", "booboo") and not roll.blind:
            draft.tell(f"shares_{level}", member.throw.who)
    return Result(level)


def _versus(draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
    (bout,) = rolling.contest(draft, roll, dice)
    audience = rolling.audience_of(roll)
    if bout.verdict == "nobody":
        draft.tell("nobody_wins", bout.own.throw.who, audience=audience)
        return Result(bout.own.level)
    winner, loser = (bout.own, bout.other) if bout.verdict == "win" else (bout.other, bout.own)
    what = "wins_narrowly" if rolls.succeeded(loser.level) else "wins"
    draft.tell(what, winner.throw.who, loser.throw.who, audience=audience)
    return Result(bout.own.level, winner.throw.who)


def _withdraw(draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
    who = roll.throws[0].who
    bouts = rolling.contest(
        draft, roll, dice, lambda so_far: any(b.verdict in ("lose", "nobody") for b in so_far)
    )
    away = all(bout.verdict == "win" for bout in bouts)
    metres = movement.withdraw_metres(draft.state.sheet(who).attributes.legs) if away else 0
    if turns.own_turn(draft.state, who):
        draft.alter_situation(metres_left=metres, withdrawn=away)
    if away:
        contact.leave_melee(draft, who)
    draft.tell("withdraws" if away else "stays", who, amount=metres)
    return Result(dice[0].level, who if away else None)


def _first_aid(draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
    who, level, patient = roll.throws[0].who, dice[0].level, draft.state.cast[roll.targets[0]]
    dying = patient.status == "dying"
    if dying and level == "booboo":
        health.die(draft, patient.id)
    elif rolls.succeeded(level) and patient.status != "dead":
        mended = harm.health_after_first_aid(
            draft.state.sheet(patient.id).attributes.skin, patient.health, level
        )
        draft.alter(patient.id, injuries=max(0, patient.injuries - 1))
        health.raise_health(draft, patient.id, mended)
        draft.tell("healed", patient.id, amount=mended)
        if dying:
            health.bring_round(draft, patient.id)
    else:
        draft.tell("no_better", patient.id)
        if dying and not draft.state.situation_of(patient.id):
            draft.alter(patient.id, aid_tried_by=(*patient.aid_tried_by, who))
    return Result(level)


def _fall(draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
    who, level = roll.throws[0].who, dice[0].level
    draft.alter(who, on_floor=True)
    parts = (("fall", harm.fall_damage(roll.metres or 0, level)),)
    health.hurt(draft, who, parts, place=roll.place, armour=health.armour_against_the_floor(draft.state, who))
    return Result(level)


def _custom(draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
    assert roll.custom is not None
    action, who = roll.custom, roll.throws[0].who
    bouts = {bout.other.throw.who: bout for bout in rolling.contest(draft, roll, dice)}
    level = next(
        (bout.own for bout in bouts.values() if bout.verdict == "win"), rolling.latest(draft, dice[0])
    ).level
    house = draft.state.settings.house
    lands_alone = combat.hits_undefended(level, house) if action.defence else rolls.succeeded(level)
    beaten = [
        each for each in roll.targets if (bouts[each].verdict == "win" if each in bouts else lands_alone)
    ]
    # A fail can win and a success can lose, and the words tell what happened.
    worked = bool(beaten) if roll.targets else rolls.succeeded(level)
    told = level if worked == rolls.succeeded(level) else "success" if worked else "fail"
    if words := getattr(action.words, told):
        draft.tell("custom_words", who, text=words)
    for target in roll.targets:
        bout, won = bouts.get(target), target in beaten
        draft.tell("affected" if won else "unaffected", target)
        if won and action.damage:
            clash = Clash(
                who, target, bout.own.level if bout else level, bout.other.level if bout else None, won
            )
            _wound(draft, roll, clash)
    if action.backfire and not worked and not rolls.succeeded(level):
        health.hurt(draft, who, ((action.name, action.backfire),), place=roll.place)
    return Result(level, who if beaten else None)


def _exchange(draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
    who, target = roll.throws[0].who, roll.targets[0]
    if bouts := rolling.contest(draft, roll, dice):
        own, other, verdict = bouts[0]
        clash = Clash(who, target, own.level, other.level, verdict == "win")
        winner = {"win": who, "lose": target}.get(verdict)
    else:
        level = dice[0].level
        clash = Clash(who, target, level, None, combat.hits_undefended(level, draft.state.settings.house))
        winner = who if clash.won else None
        draft.tell("undefended", target)
    ledges = _ledges(draft, roll, clash) if roll.kind in ("trip", "shove") else {}
    if clash.won:
        _EFFECTS[roll.kind](draft, roll, clash)
    else:
        draft.tell("misses" if roll.kind == "attack" else "foiled", who, target)
        if roll.kind == "attack":
            _stray(draft, roll, clash)
    for faller, metres in ledges.items():
        _go_over(draft, faller, metres)
    return Result(clash.level, winner)


def _go_over(draft: Draft, who: str, metres: float) -> None:
    contact.leave_melee(draft, who)
    space.go_over_ledge(draft, who)
    roll_at_once(draft, fall_roll(draft, who, metres))


def _ledges(draft: Draft, roll: Roll, clash: Clash) -> dict[str, float]:
    """A10: whoever Boo-Boos beside a ledge goes over it."""
    return {
        who: metres
        for who, level in ((clash.who, clash.level), (clash.target, clash.answer))
        if level == "booboo"
        and (metres := roll.metres or space.ledge_beside(draft.state, draft.state.cast[who]))
    }


def _wound(draft: Draft, roll: Roll, clash: Clash) -> None:
    parts = ((roll.label, roll.damage), *harm.damage_bonuses(clash.level, clash.answer).items())
    health.hurt(draft, clash.target, parts, by=clash.who, place=roll.place)


def _stray(draft: Draft, roll: Roll, clash: Clash) -> None:
    """A6: an outsider's miss may hit the other grappler."""
    target = draft.state.cast[clash.target]
    other = exchanges.grappling_with(target)
    if other is None or clash.who in (target.holding, target.held_by):
        return
    if clash.level != "booboo":
        die, _ = draft.die()
        draft.tell("stray_die", clash.who, amount=die)
        if not combat.stray_hits_grappler(die):
            return
    draft.tell("stray", other)
    health.hurt(draft, other, ((roll.label, roll.damage),), by=clash.who, place=roll.place)


def _trip(draft: Draft, roll: Roll, clash: Clash) -> None:
    draft.alter(clash.target, on_floor=True)
    draft.tell("floored", clash.target)
    parts, armour = (("trip", harm.TRIP_DAMAGE),), health.armour_against_the_floor(draft.state, clash.target)
    health.hurt(draft, clash.target, parts, by=clash.who, place=roll.place, armour=armour)


def _manoeuvre(draft: Draft, roll: Roll, clash: Clash) -> None:
    left = max(draft.state.cast[clash.target].manoeuvred, combat.manoeuvre_rolls(clash.level, clash.answer))
    draft.alter(clash.target, manoeuvred=left)
    draft.tell("outmanoeuvred", clash.target, amount=left)


def _shove(draft: Draft, roll: Roll, clash: Clash) -> None:
    metres = movement.shove_metres(draft.state.sheet(clash.who).attributes.arms)
    contact.leave_melee(draft, clash.target)
    draft.tell("shoves", clash.who, clash.target, amount=metres)
    if clash.target in _ledges(draft, roll, clash):
        return  # they go over where they stand
    if drop := space.push_back(draft, clash.target, clash.who, metres):
        _go_over(draft, clash.target, drop)


def _disarm(draft: Draft, roll: Roll, clash: Clash) -> None:
    weapon = exchanges.weapon_in_hand(draft.state, draft.state.cast[clash.target])
    if weapon is None:
        return
    contact.take_weapon_from(draft, clash.target, weapon)
    if roll.take:
        contact.give_weapon(draft, clash.who, weapon)
        draft.tell("snatches", clash.who, clash.target, text=weapon.name)
    else:
        metres = movement.disarm_metres(draft.state.sheet(clash.who).attributes.arms)
        space.drop_weapon(draft, clash.target, weapon, metres)
        draft.tell("disarms", clash.who, clash.target, text=weapon.name, amount=metres)


def _grab(draft: Draft, roll: Roll, clash: Clash) -> None:
    was_pinned = roll.kind == "reverse" and draft.state.cast[clash.who].pinned
    contact.take_hold(draft, clash.who, clash.target)
    draft.tell("holds", clash.who, clash.target)
    if was_pinned:
        _pin(draft, roll, clash)


def _pin(draft: Draft, roll: Roll, clash: Clash) -> None:
    draft.alter(clash.target, on_floor=True, pinned=draft.state.cast[clash.target].held_by == clash.who)
    draft.tell("pinned", clash.target)


def _break_free(draft: Draft, roll: Roll, clash: Clash) -> None:
    contact.let_go(draft, clash.target)
    draft.tell("breaks_free", clash.who)


_LANDINGS: dict[RollKind, Callable[[Draft, Roll, list[Rolled]], Result]] = {
    "task": _task,
    "team": _team,
    "versus": _versus,
    "withdraw": _withdraw,
    "first_aid": _first_aid,
    "fall": _fall,
    "custom": _custom,
}
_EFFECTS: dict[RollKind, Callable[[Draft, Roll, Clash], None]] = {
    "attack": _wound,
    "trip": _trip,
    "manoeuvre": _manoeuvre,
    "shove": _shove,
    "disarm": _disarm,
    "grab": _grab,
    "reverse": _grab,
    "pin": _pin,
    "break_free": _break_free,
}

"""A roll from its opening to its last die. It may wait in between for the people who owe one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from drifting.adjustable import adjustable
from drifting.rules import rolls
from drifting.rules.input_model import name_key
from drifting.rules.rolls import Level, Verdict
from drifting.table.combat.totals import parts_of
from drifting.table.core.draft import Draft
from drifting.table.core.events import Fact, Rolled
from drifting.table.core.records import SPACE_MAN_ONLY, Audience, Roll, Throw
from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.core.secrecy import controls, mention, player_of
from drifting.table.core.wording import Wording, Wordings

MOST_OPEN_ROLLS = adjustable("open_rolls", 20)  # for each character who starts them
MOST_REROLLS = 400  # then nobody wins. Fair dice get this far once in 800 million times at worst


class Bout(NamedTuple):
    """The first thrower against one opponent, after any rerolls."""

    own: Rolled
    other: Rolled
    verdict: Verdict


def is_defence(roll: Roll, place: int) -> bool:
    return place > 0 and roll.kind not in ("team", "versus")


def collect_dice(draft: Draft, roll: Roll, ask: bool) -> Roll | None:
    """Throws every die that needn't wait. Gives the roll if it is complete, and stores it if not."""
    throws = tuple(
        throw if _waits(draft, roll, place, ask) else thrown(draft, roll, throw)
        for place, throw in enumerate(with_claim(draft, roll, each) for each in roll.throws)
    )
    asked = not draft.seat.is_space_man or any(throw.die is None for throw in throws)
    roll = replace(roll, throws=throws, asked=asked)
    if complete(roll):
        return roll
    starter = throws[0].who
    if sum(each.throws[0].who == starter for each in draft.state.of(Roll).values()) >= MOST_OPEN_ROLLS:
        raise Refused("Too many rolls are waiting already. Answer or cancel some first.")
    draft.put(replace(roll, since=draft.now))
    for throw in throws:
        if throw.die is None:
            draft.tell("asked", throw.who)
        elif throw.claimed:
            draft.tell("claims", throw.who, text=throw.specialty or "")
    return None


def thing_tried(roll: Roll, throw: Throw) -> str:
    """The task, weapon or action by which Experience is counted and a Specialty's yes is remembered."""
    if throw.who != roll.throws[0].who and is_defence(roll, 1):
        return f"defence on {' + '.join(sorted(throw.attributes))}"
    named = roll.kind in ("task", "team", "versus", "attack", "custom")
    thing = roll.label if named else roll.kind.replace("_", " ")
    return name_key(thing) or " + ".join(sorted(throw.attributes))


def claim_of(roll: Roll, throw: Throw) -> tuple[str, str]:
    return name_key(throw.specialty or ""), thing_tried(roll, throw)


def with_claim(draft: Draft, roll: Roll, throw: Throw) -> Throw:
    """R2: under the house rule `ask`, a player's Specialty waits for a human Space Man's approval."""
    state = draft.state
    if not throw.specialty or draft.seat.is_space_man or state.settings.house.specialties == "trust":
        return throw
    automatic = state.program_in_the_chair
    return replace(
        throw, claimed=not automatic and claim_of(roll, throw) not in state.cast[throw.who].allowed
    )


def complete(roll: Roll) -> bool:
    return not any(throw.waiting for throw in roll.throws)


def thrown(draft: Draft, roll: Roll, throw: Throw) -> Throw:
    if roll.blind and not draft.seat.is_space_man and draft.brought:
        raise Forbidden("A blind roll is thrown where you can't see it, so it takes no real die.")
    die, typed = draft.die(throw.who)
    return replace(throw, die=die, typed=typed)


def _waits(draft: Draft, roll: Roll, place: int, ask: bool) -> bool:
    if draft.previewing:
        return True
    who = roll.throws[place].who
    player = player_of(draft.state, draft.state.cast[who])
    if player is None or draft.brought_die_for(who):
        return False
    if is_defence(roll, place):
        return player.throws_own_defence and not draft.state.pace.slow
    return ask or not (draft.seat.is_space_man or controls(draft.seat, draft.state.cast[who]))


def audience_of(roll: Roll) -> Audience:
    return SPACE_MAN_ONLY if roll.blind else None


def read_dice(draft: Draft, roll: Roll) -> list[Rolled]:
    """Works out every total and level, and logs them."""
    return [_read(draft, roll, throw) for throw in roll.throws]


def _read(draft: Draft, roll: Roll, throw: Throw) -> Rolled:
    index = draft.throws_settled
    draft.throws_settled += 1
    if amendment := draft.amendments.get(index):
        throw = replace(
            throw,
            attributes=amendment.attributes,
            specialty=amendment.specialty,
            flaws=amendment.flaws,
            modifier=amendment.modifier,
        )
    throw = _with_bought_die(draft, throw, index)
    assert throw.die is not None
    parts = parts_of(draft.state, throw)
    rolled = Rolled(
        who=mention(draft.state, throw.who),
        throw=throw,
        die=throw.die,
        parts=parts,
        level=rolls.level(throw.die, sum(value for _, value in parts)),
        index=index,
        audience=audience_of(roll),
        in_team=roll.kind == "team",
    )
    draft.facts.append(rolled)
    if left := draft.state.cast[throw.who].manoeuvred:
        draft.alter(throw.who, manoeuvred=left - 1)
    if not rolled.in_team:  # R5: a member's biscuit follows the team's level
        hand_out_biscuits(draft, roll, throw.who, rolled.level)
    return rolled


def _with_bought_die(draft: Draft, throw: Throw, index: int) -> Throw:
    """R3: swaps in the new die, if a biscuit was spent on this one."""
    amendment = draft.amendments.get(index)
    if not (
        amendment and amendment.bought_die and amendment.bought_for == len(dice_of_throw(draft.facts, index))
    ):
        return throw
    draft.alter(throw.who, biscuits=max(0, draft.state.cast[throw.who].biscuits - 1))
    return replace(throw, die=amendment.bought_die, typed=amendment.bought_typed)


def hand_out_biscuits(draft: Draft, roll: Roll, who: str, level: Level) -> None:
    if not roll.blind:  # a biscuit would give the result away
        draft.alter(who, biscuits=rolls.biscuits_after(draft.state.cast[who].biscuits, level))


def contest(
    draft: Draft,
    roll: Roll,
    dice: Sequence[Rolled],
    decided: Callable[[list[Bout]], bool] = lambda bouts: False,
) -> list[Bout]:
    """R6: the first thrower against each of the rest. House rules may reroll, until `decided` is true."""
    house = draft.state.settings.house

    def bout(own: Rolled, other: Rolled) -> Bout:
        return Bout(own, other, rolls.versus(own.die, own.total, other.die, other.total, house))

    bouts = [bout(dice[0], other) for other in dice[1:]]
    for _ in range(MOST_REROLLS):
        if all(each.verdict != "reroll" for each in bouts) or decided(bouts):
            break
        draft.tell("roll_again", roll.throws[0].who, audience=audience_of(roll))
        own = _again(draft, roll, dice[0])
        bouts = [
            bout(own, _again(draft, roll, each.other)) if each.verdict == "reroll" else each for each in bouts
        ]
    bouts = [each._replace(verdict="nobody") if each.verdict == "reroll" else each for each in bouts]
    for one, other, verdict in bouts:
        if verdict in ("win", "lose") and one.level == other.level and one.die != other.die:
            winner, loser = (one, other) if verdict == "win" else (other, one)
            draft.tell("higher_die", winner.throw.who, loser.throw.who, audience=audience_of(roll))
    return bouts


def dice_of_throw(facts: Iterable[Fact | Rolled], index: int) -> list[Rolled]:
    """Every die of one throw: the first, and any that a house rule rerolled."""
    return [fact for fact in facts if isinstance(fact, Rolled) and fact.index == index]


def _again(draft: Draft, roll: Roll, rolled: Rolled) -> Rolled:
    """The same roll with a new die, so the total stands."""
    die, typed = draft.die(rolled.throw.who)
    throw = _with_bought_die(draft, replace(rolled.throw, die=die, typed=typed), rolled.index)
    assert throw.die is not None
    level = rolls.level(throw.die, rolled.total)
    again = replace(rolled, throw=throw, die=throw.die, level=level)
    draft.facts.append(again)
    hand_out_biscuits(draft, roll, again.throw.who, level)
    return again


WORDINGS: Wordings = {
    "asked": Wording("{who} is asked to roll.", tone="quiet"),
    "has_thrown": Wording("{who} has thrown.", tone="quiet"),
    "claims": Wording("{who} claims a Specialty: {text}. The roll waits for the Space Man.", "R2", "quiet"),
    "claim_allowed": Wording("{who}'s Specialty counts here: {text}.", "R2", "quiet"),
    "claim_denied": Wording("{who}'s Specialty doesn't count here: {text}.", "R2"),
    "cancelled": Wording("{who}'s roll is called off.", tone="quiet"),
    "rolls_blind": Wording("{who} rolls blind. Only the Space Man knows how it went."),
    "roll_again": Wording("Nobody has won yet, so {who} and the other side roll again.", "R6"),
    "higher_die": Wording("The results are level, and {who} has the higher die.", "R6", "quiet", mutual=True),
    "undefended": Wording("{who} doesn't defend.", "A2"),
    "foiled": Wording("{target} is having none of it.", "R6", felt="{target} is having none of it."),
    "earlier_roll": Wording("An earlier roll, as it now stands:"),
    "amended": Wording("The Space Man amends {who}'s roll. The dice stand.", "R1"),
}

"""Health going down and up, and the states that follow (H1, H2, H4)."""

from typing import Any

from drifting.rules import harm
from drifting.table.combat import melee
from drifting.table.core.draft import Draft
from drifting.table.core.records import Part
from drifting.table.core.wording import Wording, Wordings

_NOT_DYING: dict[str, Any] = {"dies_at": None, "downed_by": None, "aid_tried_by": (), "dying_seconds": 0}


def hurt(
    draft: Draft,
    who: str,
    parts: tuple[Part, ...],
    *,
    by: str | None = None,
    place: str | None = None,
    armour: int | None = None,
) -> None:
    """`parts` add up to the damage before `armour`, which is by default all that they wear."""
    parts = tuple(part for part in parts if part[1])
    armour = draft.state.sheet(who).armour if armour is None else armour
    damage = harm.after_armour(sum(value for _, value in parts), armour)
    if armour:
        parts = (*parts, ("armour", -armour))
    draft.tell("hurt" if damage else "unhurt", who, by, amount=damage, parts=parts)
    if damage:
        lose_health(draft, who, draft.state.cast[who].health - damage, by=by, place=place)


def hit_the_floor(
    draft: Draft, who: str, part: Part, *, by: str | None = None, place: str | None = None
) -> None:
    """H1: a trip or a fall, which armour may not help with."""
    armour = harm.armour_against(draft.state.sheet(who).armour, False, draft.state.settings.house)
    hurt(draft, who, (part,), by=by, place=place, armour=armour)


def lose_health(
    draft: Draft, who: str, health: int, *, by: str | None = None, place: str | None = None
) -> None:
    before = draft.state.cast[who]
    draft.alter(who, health=health, injuries=before.injuries + 1)
    fate = harm.fate(draft.state.sheet(who).attributes.skin, health)
    if fate == "dead":
        die(draft, who)
    elif fate == "dying" and not before.down:
        start_dying(draft, who, place)
    if fate != "ok" and not before.down:
        draft.alter(who, downed_by=by)


def start_dying(draft: Draft, who: str, place: str | None = None) -> None:
    melee.leave_melee(draft, who)
    draft.alter(who, status="dying", on_floor=True, aid_tried_by=(), dying_seconds=0)
    set_deadline(draft, who, place)
    draft.tell("dying", who)


def set_deadline(draft: Draft, who: str, place: str | None = None) -> None:
    """H2: they die when the order next reaches `place`, which by default is the current turn's."""
    if situation := draft.state.situation_of(who):
        draft.alter(who, dies_at=place if place in situation.order else situation.turn or who)


def die(draft: Draft, who: str) -> None:
    if draft.state.cast[who].status == "dead":
        return
    melee.leave_melee(draft, who)
    draft.alter(who, status="dead", on_floor=True, dies_at=None, aid_tried_by=())
    draft.tell("dead", who)


def raise_health(draft: Draft, who: str, health: int) -> None:
    """Never past Skin. Full Health clears every injury."""
    skin = draft.state.sheet(who).attributes.skin
    draft.alter(who, health=min(skin, health))
    if health >= skin:
        draft.alter(who, injuries=0)


def bring_round(draft: Draft, who: str) -> None:
    """H2: in a Dramatic Situation, someone saved from dying loses a turn."""
    draft.alter(who, status="waking" if draft.state.situation_of(who) else "ok", **_NOT_DYING)
    draft.tell("waking" if draft.state.situation_of(who) else "awake", who)


def wake(draft: Draft, who: str) -> None:
    draft.alter(who, status="ok", **_NOT_DYING)
    draft.tell("awake", who)


def knock_out(draft: Draft, who: str, minutes: int) -> None:
    melee.leave_melee(draft, who)
    wakes_at = draft.state.story_seconds + 60 * minutes
    draft.alter(
        who, status="knocked_out", on_floor=True, out_minutes=minutes, wakes_at=wakes_at, **_NOT_DYING
    )
    draft.tell("knocked_out", who, amount=minutes)


def close_knock_outs(draft: Draft) -> None:
    """H4: the chance to knock someone out instead ends with the turn."""
    for actor in list(draft.state.cast.values()):
        if actor.downed_by:
            draft.alter(actor.id, downed_by=None)


def go_without_aid(draft: Draft, who: str, seconds: float) -> None:
    """H2: outside a Dramatic Situation, the dying last a minute."""
    waited = draft.state.cast[who].dying_seconds + seconds
    draft.alter(who, dying_seconds=waited)
    if waited >= harm.DYING_SECONDS:
        die(draft, who)


def go_without_air(draft: Draft, who: str, seconds: float) -> None:
    """H7: once their turns are used up, Health drops to 0."""
    actor = draft.state.cast[who]
    if actor.airless_seconds is None or actor.status == "dead":
        return
    airless = actor.airless_seconds + seconds
    draft.alter(who, airless_seconds=airless)
    turns_before, turns = (int(each // harm.VACUUM_TURN_SECONDS) for each in (actor.airless_seconds, airless))
    lasts = harm.vacuum_turns(draft.state.sheet(who).attributes.skin)
    drops_on = max(lasts, turns_before) + 1
    if turns < drops_on:
        return
    if not actor.down:
        draft.tell("suffocates", who)
        lose_health(draft, who, 0, place=who)
    # In a Dramatic Situation they die at their deadline instead.
    dies_on = drops_on + (not actor.down or turns_before <= lasts)
    if turns >= dies_on and not draft.state.situation_of(who):
        die(draft, who)


def set_vacuum(draft: Draft, who: str, exposed: bool) -> None:
    """H7: only air restarts the count."""
    if exposed != (draft.state.cast[who].airless_seconds is not None):
        draft.alter(who, airless_seconds=0 if exposed else None)
        draft.tell("exposed" if exposed else "breathes", who)


WORDINGS: Wordings = {
    "hurt": Wording(
        "{who} takes {amount} damage ({terms}).", "H1", "bad", vague="{who} takes {amount} damage."
    ),
    "unhurt": Wording("{who} takes no damage ({terms}).", "H1", vague="{who} takes no damage."),
    "dying": Wording("{who} is down, and dying.", "H2", "bad", "down"),
    "dead": Wording("{who} is dead.", "H2", "bad", "death"),
    "waking": Wording("{who} will live, and is waking.", "H2", "good"),
    "awake": Wording("{who} comes round.", "H2", "good"),
    "knocked_out": Wording(
        "{who} is only knocked out, for {amount} minutes.", "H4", vague="{who} is only knocked out."
    ),
    "exposed": Wording("{who} is in vacuum.", "H7", "bad"),
    "breathes": Wording("{who} has air again.", "H7", "good"),
    "suffocates": Wording("{who} runs out of breath.", "H7", "bad"),
}

"""Who may know what. Views, the log, offers and refusals all ask here."""

from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from drifting.characters.faces import guess_face
from drifting.rules.character import FaceKind, Side
from drifting.rules.input_model import name_key
from drifting.table.core import sight
from drifting.table.core.events import Mention
from drifting.table.core.records import Actor, Audience, Note, Roll, Seat
from drifting.table.core.refusal import Unknown
from drifting.table.core.state import State


def within(audience: Audience, seat: Seat) -> bool:
    return audience is None or seat.is_space_man or seat.id in audience


def controls(seat: Seat, character: Actor | Mention) -> bool:
    return seat.is_space_man or character.owner == seat.id or (bool(seat.minds) and minds(seat, character))


def minds(seat: Seat, character: Actor | Mention) -> bool:
    """A friend who stands in learns nothing of their past."""
    return isinstance(character, Actor) and sight.is_left_to(seat, character)


def player_of(state: State, actor: Actor) -> Seat | None:
    """Whoever is waited for on their behalf: their owner, or the friend to whom they were left."""
    owner = state.seats.get(actor.owner or "")
    if owner is None or not owner.away:
        return owner
    return next((each for each in state.seats.values() if minds(each, actor) and not each.away), None)


def is_on_autopilot(state: State, actor: Actor) -> bool:
    owner = state.seats.get(actor.owner or "")
    return owner is not None and owner.away and owner.autopilot


def falls_to_the_space_man(state: State, actor: Actor) -> bool:
    """They have no player, or one who is away and left them to him."""
    return player_of(state, actor) is None and not is_on_autopilot(state, actor)


def sees(state: State, seat: Seat, actor: Actor) -> bool:
    return controls(seat, actor) or within(sight.witnesses(state, actor), seat)


def visible_cast(state: State, seat: Seat) -> dict[str, Actor]:
    """In the order of joining."""
    return {actor.id: actor for actor in state.actors() if sees(state, seat, actor)}


def knows_numbers(seat: Seat, character: Actor | Mention) -> bool:
    return not character.secret_numbers or controls(seat, character)


def may_cancel(state: State, seat: Seat, roll: Roll) -> bool:
    """A player may only back out of what another player proposed to them, or they to another."""
    if seat.is_space_man:
        return True
    return roll.proposed and any(controls(seat, state.cast[throw.who]) for throw in roll.throws)


def may_remove(seat: Seat, note: Note) -> bool:
    """Whoever runs the table can take a shared note down."""
    return note.seat == seat.id or (note.shared and (seat.is_space_man or seat.owner))


def id_for(seat: Seat, character: Actor | Mention) -> str:
    return character.id if seat.is_space_man else character.public_id


def public_name(state: State, actor: Actor) -> str:
    """Safe in any sentence for someone who can see them."""
    return actor.alias or state.sheet(actor.id).name


def name_for(state: State, seat: Seat, actor: Actor) -> str:
    return state.sheet(actor.id).name if controls(seat, actor) else public_name(state, actor)


def is_masked(seat: Seat, actor: Actor) -> bool:
    return actor.alias is not None and not controls(seat, actor)


def side_for(state: State, seat: Seat, actor: Actor) -> Side:
    """Someone in disguise passes for a bystander, until they take part in a fight."""
    side = state.side(actor)
    disguised = is_masked(seat, actor) and not state.situation_of(actor.id)
    return "bystander" if disguised and state.sheet(actor.id).kind != "crew" else side


class Likeness(NamedTuple):
    portrait: int
    face: FaceKind | None
    picture: str | None


def likeness_by_name(name: str) -> Likeness:
    return Likeness(crc32(name.encode()) // 2, guess_face(name) or "person", None)


def likeness(state: State, seat: Seat, actor: Actor) -> Likeness:
    """A disguise has a face of its own, since the true one may be known, or may say what they are."""
    if actor.alias and is_masked(seat, actor):
        return likeness_by_name(actor.alias)
    sheet = state.sheet(actor.id)
    return Likeness(sheet.portrait or 0, sheet.face, sheet.picture)


def saw(seat: Seat, who: Mention) -> bool:
    return within(who.seen_by, seat) or controls(seat, who)


def name_in(who: Mention, seat: Seat) -> str:
    """As this seat knew them at the time."""
    return who.alias if who.alias and not controls(seat, who) else who.name


def mention(state: State, who: str) -> Mention:
    actor, sheet = state.cast[who], state.sheet(who)
    return Mention(
        id=who,
        public_id=actor.public_id,
        name=sheet.name,
        crew=sheet.kind == "crew",
        owner=actor.owner,
        alias=actor.alias,
        secret_numbers=actor.secret_numbers,
        seen_by=sight.witnesses(state, actor),
    )


def find(state: State, seat: Seat, called: str) -> Actor:
    """The character that a command names. A hidden one and an unknown one get the same answer."""
    if seat.is_space_man and called in state.cast:
        return state.cast[called]
    visible = [actor for actor in state.cast.values() if sees(state, seat, actor)]
    for actor in visible:
        if actor.public_id == called:
            return actor
    # A guess at a true id must not confirm a secret name.
    unmasked = [actor for actor in visible if not is_masked(seat, actor)]
    folded = name_key(called)
    for matches in (
        [actor for actor in unmasked if name_key(actor.id) == folded],
        [actor for actor in visible if name_key(name_for(state, seat, actor)) == folded],
    ):
        if len(matches) == 1:
            return matches[0]
    if seat.is_space_man:
        raise Unknown(
            f"There is nobody here with the id {called!r}. Use one of: {', '.join(list(state.cast)[:20])}."
        )
    raise Unknown("There is nobody here by that id. Use an id from the cast.")


def zones_among(state: State, visible: Mapping[str, Actor]) -> list[str]:
    """The named zones, and wherever one of these stands. The nameless zone is where everyone starts."""
    occupied = [actor.zone for actor in visible.values()]
    return list(dict.fromkeys((*state.settings.zones, *occupied)))

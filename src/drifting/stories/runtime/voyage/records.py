"""A voyage keeps its ship, things and people in the table's own records, as a person in the chair would.

They are written as each run ends, and read as the next begins, so whatever was changed in between stands.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from drifting.characters import random_baddie
from drifting.rules.character import Character, Side
from drifting.rules.input_model import name_key
from drifting.stories.language.english import capitalised
from drifting.stories.language.run import Run
from drifting.stories.language.season import Carried, Season
from drifting.stories.language.speech import face_of
from drifting.stories.language.story import Story
from drifting.stories.runtime.voyage.carrying import THEY, known, people_in, voyage_of
from drifting.table.campaign.cast import Add
from drifting.table.campaign.people import roster
from drifting.table.campaign.people.acquaintances import Introduce
from drifting.table.campaign.people.entrances import BringOn, SendOff
from drifting.table.campaign.people.records import Offstage, Person
from drifting.table.campaign.ship.records import Ship
from drifting.table.campaign.ship.sheet import ChangeRoom, SetSystem, find_system, the_ship
from drifting.table.campaign.ship.things import AddThing, RemoveThing
from drifting.table.combat.overruling import Set
from drifting.table.core.state import State
from drifting.table.core.things import Thing

_LOYAL = 2  # the trust that makes an ally, and less its negative, an enemy
_TRUST: dict[Side, int] = {"crew": 1, "ally": _LOYAL, "bystander": 0, "enemy": -_LOYAL}
_MOST_GUESTS = 6


class _Standing(NamedTuple):
    """Someone in the roster or the cast, as they are now."""

    sheet: Character
    side: Side
    alive: bool
    role: str = ""
    want: str = ""
    seen: bool = True  # they have been on stage


def _side(carried: Carried, person: str) -> Side:
    trust = known(carried, person, "trust")
    if known(carried, person, "aboard"):
        return "crew"
    return "ally" if trust >= _LOYAL else "enemy" if trust <= -_LOYAL else "bystander"


def things_of(season: Season, voyage: Story) -> dict[str, int]:
    """What the voyage has in the hold, by name."""
    counts = {
        each.name: season.carried.values.get(f"{voyage.id}.{k}", 0) for k, each in voyage.file.items.items()
    }
    counts |= {each.text: 1 for each in season.legacies.values() if each.kind == "object"}
    return {capitalised(name): count for name, count in counts.items()}


def piles(state: State, name: str) -> list[Thing]:
    return [
        each for each in state.of(Thing).values() if name_key(each.name) == name_key(name) and not each.aside
    ]


# Writing


def write(run: Run, season: Season, things_before: dict[str, int]) -> None:
    voyage, ship = voyage_of(run), the_ship(run.state)
    for room in voyage.file.rooms.values():
        if not season.taken_over and name_key(room.name) not in map(name_key, ship.rooms):
            run.send(ChangeRoom(do="add_room", room=room.name), quietly=True)
    for name, written in voyage.file.systems.items():
        broken, system = run.get(voyage.entity(name), "broken"), find_system(ship, written.name)
        if bool(broken) != bool(system and system.state != "working"):
            state = "damaged" if broken else "working"
            run.send(SetSystem(do="set_system", system=written.name, state=state), quietly=True)
    for name, count in (dict.fromkeys(things_before, 0) | things_of(season, voyage)).items():
        _stock(run, name, count)
    listed = {name_key(each.name): each for each in run.state.of(Person).values()}
    for key in people_in(season.carried):
        person = listed.get(name_key(run.get(key, "name")))
        if run.get(key, "joined") and person:
            run.send(roster.RemovePerson(do="remove_person", person=person.id), quietly=True)
        elif run.get(key, "met") and not run.get(key, "joined"):
            _write_person(run, key, _side(season.carried, key), person)


def _stock(run: Run, name: str, count: int) -> None:
    held = piles(run.state, name)
    excess = sum(each.quantity for each in held) - count
    if excess < 0:
        run.send(AddThing(do="add_thing", name=name, quantity=-excess), quietly=True)
    for pile in held:
        if (taken := min(excess, pile.quantity)) > 0:
            run.send(RemoveThing(do="remove_thing", thing=pile.id, quantity=taken), quietly=True)
            excess -= taken


def _write_person(run: Run, key: str, side: Side, person: Person | None) -> None:
    likeness, alive = face_of(run, key, in_full=True), run.get(key, "alive")
    if person is None:
        sheet = random_baddie("amateur", Random(key)).model_copy(
            update={**likeness, "id": key, "weapons": ()}
        )
        if alive:
            details = roster.PersonDetails(
                name=likeness["name"],
                side=side,
                face=likeness["face"],
                role=run.get(key, "role") or "",
                want=run.get(key, "wants") or "",
                character=sheet,
            )
            run.send(roster.AddPerson(do="add_person", details=details), quietly=True)
            run.send(Introduce(do="introduce", name=details.name))
        else:
            run.send(Add(do="add", character=sheet, side=side, join=False), quietly=True)
            _lay_to_rest(run, key)
        return
    standing = _in_the_roster(run.state, person)
    if standing.side != side:
        changed = roster.Description(name=person.name, side=side)
        run.send(roster.EditPerson(do="edit_person", person=person.id, details=changed), quietly=True)
    if standing.alive and not alive:
        run.send_now(BringOn(do="bring_on", person=person.id), quietly=True)
        actor = roster.on_stage(run.state, person.id)
        assert actor
        _lay_to_rest(run, actor.id)


def _lay_to_rest(run: Run, who: str) -> None:
    run.send(Set(do="set", who=who, state="dead"), quietly=True)
    run.send(SendOff(do="send_off", who=who), quietly=True)


# Reading


def _in_the_roster(state: State, person: Person) -> _Standing:
    kept = state.of(Offstage).get(person.id)
    sheet, alive = roster.dressed_as(person, person.character), not (kept and kept.actor.status == "dead")
    return _Standing(sheet, (kept or person).side, alive, person.role, person.want, kept is not None)


def _everyone(state: State) -> dict[str, _Standing]:
    """By the key of their name. An ally who is with the crew as the program takes over has come aboard."""
    found = {name_key(each.name): _in_the_roster(state, each) for each in state.of(Person).values()}
    for actor in state.actors():
        sheet, side = state.sheet(actor.id), state.side(actor)
        if sheet.kind != "crew":
            now = _Standing(sheet, "crew" if side == "ally" else side, actor.status != "dead")
            was = found.get(name_key(sheet.name), now)
            found[name_key(sheet.name)] = now._replace(role=was.role, want=was.want)
    return found


def read(state: State, season: Season, voyage: Story) -> None:
    carried, ship = season.carried, state.the(Ship)
    for name, written in voyage.file.systems.items():
        system = find_system(ship, written.name) if ship else None
        carried.values[f"{voyage.entity(name)}.broken"] = int(bool(system and system.state != "working"))
    if not carried.draws:  # the voyage's own story is not set up yet
        return
    held = Counter(
        {name: sum(each.quantity for each in piles(state, name)) for name in things_of(season, voyage)}
    )
    for name, item in voyage.file.items.items():
        carried.values[f"{voyage.id}.{name}"] = held[capitalised(item.name)]
    season.legacies = {
        name: each
        for name, each in season.legacies.items()
        if each.kind != "object" or held[capitalised(each.text)]
    }
    others = _everyone(state)
    for key in people_in(carried):
        if not known(carried, key, "joined"):
            _read_person(carried, key, others.pop(name_key(known(carried, key, "name")), None))
    newcomers = [each for each in others.values() if each.side == "crew" and each.alive]
    for each in newcomers[:_MOST_GUESTS]:
        key = voyage.entity(f"guest_{len(people_in(carried))}")
        facts = each.sheet.model_dump(include={"name", "portrait", "face"}) | THEY
        facts |= {"role": each.role or "a passenger", "wants": each.want, "guest": 1, "met": 1, "aboard": 1}
        carried.fixed |= {f"{key}.{name}": value for name, value in facts.items() if value}


def _read_person(carried: Carried, key: str, standing: _Standing | None) -> None:
    """Someone who has been struck from the roster has gone ashore."""
    if standing is None:
        carried.values[f"{key}.aboard"] = 0
        return
    changed = {"alive": int(standing.alive), "met": int(standing.seen or known(carried, key, "met"))}
    if standing.side != _side(carried, key):
        changed |= {"aboard": int(standing.side == "crew"), "trust": _TRUST[standing.side]}
    carried.values |= {f"{key}.{name}": value for name, value in changed.items()}

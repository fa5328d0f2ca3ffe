"""Launching a voyage, and beginning each of its legs."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import to_builtins

from drifting.errors import BadInput
from drifting.stories import library
from drifting.stories.language.run import CREW, crew_names, living_crew
from drifting.stories.language.season import Season, season_at
from drifting.stories.language.stage import Leg
from drifting.stories.language.story import SHARED, SHARED_SCENES, Story
from drifting.stories.runtime.mustering import cleared_away, fit_for_duty, recruits
from drifting.stories.runtime.stored_copies import Playbill
from drifting.stories.runtime.voyage import records
from drifting.stories.runtime.voyage.carrying import leave, past_of, tie_up
from drifting.stories.runtime.voyage.showing import next_leg
from drifting.table.campaign.cast import Remove
from drifting.table.campaign.people.entrances import SendOff
from drifting.table.campaign.people.records import Person
from drifting.table.campaign.people.roster import RemovePerson
from drifting.table.campaign.ship.purse import Pay, the_purse
from drifting.table.campaign.ship.records import Ship
from drifting.table.campaign.ship.sheet import NameShip, SetSystem, the_ship
from drifting.table.campaign.ship.things import RemoveThing
from drifting.table.combat.overruling import Set
from drifting.table.core.command import Command
from drifting.table.core.state import State
from drifting.table.story.records import absent_seats, panel
from drifting.table.story.voyage_shapes import Veteran

MOST_ADDED = 10
MOST_VETERANS = 12


class Departure(NamedTuple):
    """What the Space Man must do and note down for a leg to begin."""

    commands: list[Command]
    panels: dict[str, Any]


def stored_story(state: State, name: str) -> Story:
    """A voyage keeps its own story and those from files. It takes the others from the shelf as they come."""
    copy = panel(state, "itinerary").get(name)
    return library.compiled(copy, library.shipped(SHARED).copy) if copy else library.shipped(name)


def with_episodes(season: Season, copies: dict[str, str], episodes: Sequence[Story]) -> dict[str, str]:
    """Adds them to the season, and gives all the copies that the voyage keeps."""
    for each in episodes:
        if not each.in_scenes or each.file.gates:
            raise BadInput(f"{each.id}: an episode is a story in scenes, with 'format: drift-story/2'.")
        if each.id == season.voyage or each.id in library.playable_ids():
            raise BadInput(f"{each.id}: id: another story has this; choose another.")
        season.added[each.id] = each.blurb
    if len(season.added) > MOST_ADDED:
        raise BadInput(f"A voyage has room for {MOST_ADDED} episodes from files; leave some out.")
    return copies | {each.id: each.copy for each in episodes}


def launch(
    state: State, voyage: Story, seed: int, ship: str, episodes: Sequence[Story], veterans: Sequence[Veteran]
) -> Departure:
    """On the table's own ship if it has one, unless that was an earlier voyage's."""
    if not voyage.file.gates:
        raise BadInput(f"{voyage.id}: this is a story and not a voyage, which has 'gates'.")
    earlier, view = season_at(state), panel(state, "voyage")
    commands = _paid_off(state, earlier) if earlier else []
    survivors = view["end"]["survivors"] if view and view["end"] else []
    known = {(each["name"], each["ship"]): each for each in (*veterans, *survivors)}
    season = Season(voyage.id, seed, [next(iter(voyage.file.gates))])
    season.veterans = list(known.values())[-MOST_VETERANS:]
    season.taken_over = earlier is None and state.the(Ship) is not None
    if not season.taken_over:
        commands.append(NameShip(do="name_ship", name=ship))
    itinerary = with_episodes(season, {voyage.id: voyage.copy}, episodes)
    return Departure(commands, {"season": to_builtins(season), "itinerary": itinerary, "voyage": None})


def _paid_off(state: State, season: Season) -> list[Command]:
    """The last voyage's crew retire to the roster, and its ship goes with all that it gathered."""
    voyage, finished = stored_story(state, season.voyage), (panel(state, "voyage") or {}).get("end")
    names = {value for key, value in season.carried.fixed.items() if key.endswith(".name")}
    commands: list[Command] = [
        RemovePerson(do="remove_person", person=each.id)
        for each in state.of(Person).values()
        if each.name in names
    ]
    commands += [
        RemoveThing(do="remove_thing", thing=pile.id)
        for name in records.things_of(season, voyage)
        for pile in records.piles(state, name)
    ]
    commands += [SetSystem(do="set_system", system=each.id) for each in the_ship(state).systems]
    if left := the_purse(state).credits:
        commands.append(Pay(do="pay", amount=-left, reason="The last voyage is paid off"))
    for actor in living_crew(state) if finished else ():
        commands += [Set(do="set", who=actor.id, side="bystander"), SendOff(do="send_off", who=actor.id)]
    return commands


def depart(state: State) -> Departure:
    season = season_at(state)
    assert season
    voyage = stored_story(state, season.voyage)
    if season.open:
        _after_a_mistake(season, voyage)
    records.read(state, season, voyage)
    for episode, legacy in season.bequests:  # after the records, which know nothing of them yet
        leave(season, voyage, stored_story(state, episode), legacy)
    season.bequests = []
    tie_up(season, voyage)
    _mourn(state, season)
    kind, bound = next_leg(season, voyage), season.bound
    stories = (voyage, library.shipped(SHARED_SCENES), library.shipped(SHARED))
    copies = {each.id: each.copy for each in stories}
    leg = Leg(voyage.id, kind, voyage.file.gates[season.path[-1]].name)
    bill = Playbill(season.seed, copies, past=past_of(season, voyage), leg=leg)
    if bound and kind == "episode":
        story = stored_story(state, bound.episode)
        leg.title, bill.episode = story.title, {story.id: story.copy}
    elif bound:
        finale = voyage.file.episodes[bound.episode]
        leg.title, leg.first_scene, leg.conclusion = finale.title or "", finale.scene, season.conclusion
    commands = _mustered(state)
    # In port, a vacancy is kept for somebody already met.
    if not season.legs or (kind != "port" and living_crew(state)):
        commands += recruits(state, f"{season.seed} {season.legs}", stories, absent_seats(state))
    season.legs, season.open = season.legs + 1, True
    return Departure(commands, {"playbill": to_builtins(bill), "season": to_builtins(season)})


def _after_a_mistake(season: Season, voyage: Story) -> None:
    """An episode that broke is not offered again. The voyage's own scenes are played with other draws."""
    if season.bound and next_leg(season, voyage) == "episode":
        season.broken, season.bound = [*season.broken, season.bound.episode], None
    season.carried.draws += bool(season.carried.draws)


def _mourn(state: State, season: Season) -> None:
    """The dead leave the cast, so the voyage keeps what prose needs of them."""
    for actor in state.actors():
        sheet, key = state.sheet(actor.id), CREW + actor.id
        if actor.status == "dead" and sheet.kind == "crew":
            # Their id may be given to somebody new.
            late, values = f"@{season.voyage}.late_{len(season.mourned)}", season.carried.values
            kept = {k.replace(key, late, 1): values.pop(k) for k in list(values) if k.startswith(f"{key}.")}
            facts = sheet.model_dump(include={"name", "portrait", "face"})
            facts |= {"called": crew_names(state)[actor.id], "died": len(season.sailed)}
            values |= kept | {f"{late}.{name}": value for name, value in facts.items()}
            values |= {name: late for name, value in values.items() if value == key}
            season.mourned = [*season.mourned, late]


def _mustered(state: State) -> list[Command]:
    """Wounds stay, for the doctor. Whoever a person in the chair left on stage goes back to the roster."""
    commands, crew = cleared_away(state), living_crew(state)
    for actor in state.actors():
        if actor in crew:
            commands += fit_for_duty(actor, max(1, actor.health))
        elif state.sheet(actor.id).kind == "crew":
            commands.append(Remove(do="remove", who=actor.id))
        else:
            if state.side(actor) == "ally":
                commands.append(Set(do="set", who=actor.id, side="crew"))
            commands.append(SendOff(do="send_off", who=actor.id))
    return commands

"""Between episodes, the program hands a voyage to a person, and takes it back."""

from typing import Any, NamedTuple

from msgspec import to_builtins
from typing_extensions import TypedDict

from drifting.stories.language.limits import as_faults
from drifting.stories.language.run import Run
from drifting.stories.language.season import Route, Season, season_at
from drifting.stories.language.story import Story
from drifting.stories.runtime import mustering, space_man, stored_copies
from drifting.stories.runtime.staging import staged
from drifting.stories.runtime.voyage import carrying, closing, legs, routes
from drifting.table.core.command import Command
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.state import State, apply_all
from drifting.table.playing import AUTOMATIC, no_die, play
from drifting.table.story.commands import Done, Tell, Told
from drifting.table.story.records import Vote, panel, story_under_way, voyage_under_way
from drifting.table.story.shapes import Ending


class Outcome(TypedDict):
    id: str
    title: str
    won: bool
    leaves: list[str]
    """What the crew are left with."""


class NextEpisode(NamedTuple):
    route: Route
    run: Run  # staged, and not yet opened


def _season(state: State) -> Season:
    season = season_at(state)
    if season is None or not voyage_under_way(state):
        raise Refused("No voyage is under way at this table.")
    return season


def _noted(state: State, panels: dict[str, Any], commands: list[Command] | None = None) -> Tell:
    told: list[Told] = [Done(each, quietly=True) for each in commands or ()]
    return Tell.model_construct(do="tell", told=told, panels=panels, open_votes=list(state.of(Vote)))


def _after(state: State, command: Command) -> State:
    return apply_all(state, play(state, AUTOMATIC, command, no_die, 0).events)


def _staged_next(state: State, season: Season) -> Run:
    """On a copy of the table."""
    state = _after(state, _noted(state, {"season": to_builtins(season), "sailing_on": True}))
    departure = space_man.next_command(state)
    assert departure
    state = _after(state, departure.command)
    if fault := space_man.fault(state):
        raise Refused(fault)
    with as_faults():
        return staged(state, stored_copies.stories_at(state), stored_copies.playbill_at(state), 0)


def next_episode(state: State) -> NextEpisode:
    """The one that the crew have picked or, before a port, the first that it would offer."""
    season = _season(state)
    if story_under_way(state):
        raise Refused("The chair changes hands between episodes. Play on to the end of this part.")
    if season.bound is None or season.open:
        season.bound = None
        port = _staged_next(state, season)
        season.bound, season.open = routes.picked(port, carrying.leg_of(port).facts["routes"][0]), False
    return NextEpisode(season.bound, _staged_next(state, season))


def set_aside(state: State, route: Route) -> Tell:
    season = _season(state)
    season.chaired = route
    view = {**panel(state, "voyage"), "next": None}
    panels = {"season": to_builtins(season), "voyage": view, "billing": None, "sailing_on": None}
    return _noted(state, panels, mustering.cleared_away(state))


def _chaired(state: State, season: Season) -> tuple[Story, str, list[str]]:
    """The story that holds the person's episode, the episode's title, and the ids of its endings."""
    assert season.chaired
    voyage = legs.stored_story(state, season.voyage)
    if (written := voyage.file.episodes.get(season.chaired.episode)) and written.title:
        return voyage, written.title, written.endings
    story = legs.stored_story(state, season.chaired.episode)
    return story, story.title, list(story.endings)


def outcome(voyage: Story, story: Story, ending: str) -> Outcome:
    written, legacies = story.file.endings[ending], story.file.legacies | voyage.file.legacies
    leaves = [legacies[each].text for each in written.leaves if each in legacies]
    return Outcome(id=ending, title=written.title, won=written.won, leaves=leaves)


def outcomes(state: State) -> tuple[str, list[Outcome]]:
    """The title of the episode that the person in the chair has, and how it may have ended."""
    season = season_at(state)
    if season is None or season.chaired is None or not voyage_under_way(state):
        return "", []
    story, title, endings = _chaired(state, season)
    return title, [outcome(legs.stored_story(state, season.voyage), story, each) for each in endings]


def take_back(state: State, ending: str | None) -> Tell:
    """With no ending, the person's episode is still to come. The next leg begins at once."""
    season, view = _season(state), panel(state, "voyage")
    mustering.check_room(state)
    if ending is not None:
        if ending not in [each["id"] for each in outcomes(state)[1]]:
            raise Unknown("ending: the episode has no such ending. Use one of the chair's `outcomes`.")
        voyage, (story, title, _) = legs.stored_story(state, season.voyage), _chaired(state, season)
        season.bound, season.open, written = season.chaired, False, story.file.endings[ending]
        if story is voyage:
            season.conclusion = ending
        else:
            season.bequests = [(story.id, each) for each in written.leaves]
            came_to = Ending(
                id=ending, title=written.title, won=written.won, seed=0, survivors=[], captains_log=""
            )
            view = closing.with_chapter(view, season, voyage, title, came_to, [], [])
    season.chaired, season.returned = None, True
    return _noted(state, {"season": to_builtins(season), "voyage": view, "sailing_on": True})


def with_episode(state: State, episode: Story) -> Tell:
    """The next port offers it."""
    season = _season(state)
    itinerary = legs.with_episodes(season, panel(state, "itinerary"), [episode])
    return _noted(state, {"season": to_builtins(season), "itinerary": itinerary})

"""The room graph: where the crew are, how far things are, and the way there."""

from heapq import heappop, heappush
from typing import Any

from drifting.stories.language.formulas import formula
from drifting.stories.language.run import Run
from drifting.stories.language.scope import Scope, built_in, effect, function
from drifting.stories.language.stage import OWN_SHIP
from drifting.stories.language.story import Step, StoryFault

NO_WAY = 99


@built_in("here")
def here(run: Run) -> str:
    return run.memory.here


@built_in("ship")
def ship(run: Run) -> str:
    return run.stage.ship


@built_in("rooms")
def rooms(run: Run) -> list[str]:
    return run.stage.rooms[OWN_SHIP]


@built_in("away_rooms")
def away_rooms(run: Run) -> list[str]:
    return run.stage.rooms.get(run.story.id, [])


@built_in("aboard")
def aboard(run: Run) -> bool:
    return here(run) in rooms(run)


@function("neighbours")
def neighbours(run: Run, room: str) -> list[str]:
    """On the same deck: nothing that walks follows the crew across a crossing."""
    return run.stage.doors.get(room, [])


@function("route")
def route(run: Run, start: str, end: str, barred_by: str = "") -> list[str]:
    """The rooms after `start`, up to `end`, avoiding the mark `barred_by`. Empty if there is no way."""
    return _routes(run, start, barred_by).get(end, [])


def marked(run: Run, mark: str) -> tuple[str, ...]:
    """The rooms that bear it."""
    run.toil(len(run.stage.doors) // 4)
    return tuple([room for room in run.stage.doors if run.values.get(f"{room}.{mark}")])


def _routes(run: Run, start: str, barred_by: str = "") -> dict[str, list[str]]:
    """To every room that can be reached, the nearest first."""
    barred = marked(run, barred_by) if barred_by else ()
    routes = run.routes.get((start, barred))
    if routes is None:
        routes, frontier = {start: []}, [start]
        for room in frontier:
            for beyond in neighbours(run, room):
                if beyond not in routes and beyond not in barred:
                    routes[beyond] = [*routes[room], beyond]
                    frontier.append(beyond)
        run.routes[start, barred] = routes
    return routes


@function("towards")
def towards(run: Run, start: str, end: str, barred_by: str = "") -> str:
    return next(iter(route(run, start, end, barred_by)), start)


@function("distance")
def distance(run: Run, start: str, end: str, barred_by: str = "") -> int:
    return 0 if start == end else len(route(run, start, end, barred_by)) or NO_WAY


@function("nearest")
def nearest(run: Run, start: str, things: list[str]) -> list[str]:
    """Rooms or people, the nearest first."""
    rank = {room: index for index, room in enumerate(_routes(run, start))}
    return sorted(
        things, key=lambda each: rank[each] if each in rank else rank.get(run.get(each, "at"), NO_WAY)
    )


def walks(run: Run) -> dict[str, int]:
    """The time to each room, in the running story's units, by the quickest way."""
    costs = dict.fromkeys(run.stage.doors, run.story.file.walk)
    for mark, by in run.stage.slows.items():
        for room in marked(run, mark):
            costs[room] += by
    doors, crossings = run.stage.doors, run.stage.crossings
    times: dict[str, int] = {}
    frontier = [(0, here(run))]
    while frontier:
        time, room = heappop(frontier)
        if room in times:
            continue
        times[room] = time
        for beyond, crossing in crossings.get(room, ()):
            heappush(frontier, (time + crossing, beyond))
        for beyond in doors[room]:
            if beyond not in times:
                heappush(frontier, (time + costs[beyond], beyond))
    return times


def checked_room(run: Run, room: Any, place: str) -> str:
    if not isinstance(room, str) or room not in run.stage.doors:
        raise StoryFault(
            f"{place}: this came to {room!r:.60}, which is not a room; guard it with a condition."
        )
    return room


def enter(run: Run, room: str) -> None:
    run.memory.here = room
    if run.in_private or run.values.get(f"{room}.visited"):
        return
    run.values[f"{room}.visited"] = 1
    if text := run.story.texts.get(room):
        run.say(text(run))


@effect("go")
def go(scope: Scope, source: Any) -> Step:
    room, place = formula(scope, source), scope.place
    return Step(lambda run: enter(run, checked_room(run, room(run), place)))


@built_in("away")
def away(run: Run) -> str:
    """The name of the running story's second deck."""
    return str(run.stage.fixed.get(f"@{run.story.id}.name", ""))

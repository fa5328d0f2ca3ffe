"""The jobs on offer at a port."""

from drifting.stories.language.run import Run
from drifting.stories.language.season import Route, Season
from drifting.stories.language.story import StoryFault
from drifting.stories.language.voyages import OWN_EPISODE
from drifting.stories.runtime.voyage.carrying import leg_of, route_entity, voyage_of

FEWEST_ROUTES = 2


def dealt(run: Run, season: Season) -> list[Route]:
    """One for each way on from here. A way to the last gate is a finale."""
    run.story = voyage = voyage_of(run)
    gates, found = voyage.file.gates, list[Route]()
    onward, waiting = gates[season.path[-1]].to, _unplayed(run, season)
    for to in onward * (FEWEST_ROUTES if len(onward) < FEWEST_ROUTES else 1):
        among = waiting if gates[to].to else _open(run, season, finales=True)
        taken = [each.episode for each in found]
        if episode := next((each for each in among if each not in taken), None):
            found.append(_route(run, season, episode, to))
    if not found:
        raise StoryFault(f"{voyage.id}: episodes: none is open at {season.path[-1]}; loosen a 'when'.")
    leg_of(run).facts["routes"] = [route_entity(run, f"@route.{n}", each) for n, each in enumerate(found)]
    return found


def _open(run: Run, season: Season, finales: bool) -> list[str]:
    voyage = voyage_of(run)
    names = [
        name
        for name, each in voyage.file.episodes.items()
        if name not in (OWN_EPISODE, *season.broken)
        and bool(each.scene) == finales
        and voyage.formulas[f"episodes.{name}.when"](run)
    ]
    run.memory.recalls.clear()  # nobody has read anything yet
    return names


def _unplayed(run: Run, season: Season) -> list[str]:
    """Those from files come first. Once every one has been played, they come round again."""
    added = [each for each in season.added if each not in season.broken]
    every = [*added, *run.shuffled(_open(run, season, finales=False))]
    played = [each.episode for each in season.sailed]
    return [each for each in every if each not in played] or every


def _route(run: Run, season: Season, episode: str, to: str) -> Route:
    voyage = voyage_of(run)
    place = f"episodes.{OWN_EPISODE if episode in season.added else episode}"
    run.memory.it = voyage.entity(to)
    cargo, risk = (voyage.texts[f"{place}.{each}"](run) for each in ("cargo", "risk"))
    fee = run.whole(voyage.formulas[f"{place}.fee"](run))
    run.memory.it = ""
    return Route(episode, to, cargo, season.added.get(episode) or risk, fee)


def picked(run: Run, route: str) -> Route:
    def of(name: str) -> str:
        return str(run.get(route, name))

    return Route(of("id"), run.get(of("to"), "id"), of("cargo"), of("risk"), int(of("fee")))

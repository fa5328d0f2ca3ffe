"""What passes from a voyage into each of its runs, and back."""

from msgspec import to_builtins

from drifting.stories.language.memory import Value
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.season import Carried, Legacy, Route, Season
from drifting.stories.language.stage import Leg, Past
from drifting.stories.language.story import Story
from drifting.stories.language.voyages import episodes_to_go

_OF_THE_CREW = (
    "want",
    "wants",
    "friend",
    "grudge",
    "scars",
    "scarred_by",
    "died",
    "called",
    "fate",
    "remembers",
)
_OF_A_REGULAR = ("alive", "trust", "met", "remembers")
THEY = {"they": "they", "them": "them", "their": "their", "alive": 1}  # for someone with no known pronoun


def leg_of(run: Run) -> Leg:
    assert run.stage.leg
    return run.stage.leg


def voyage_of(run: Run) -> Story:
    return run.stories[leg_of(run).voyage]


def known(carried: Carried, entity: str, name: str) -> Value:
    """As `Run.get`, between runs."""
    return carried.values.get(f"{entity}.{name}", carried.fixed.get(f"{entity}.{name}", 0))


def people_in(carried: Carried) -> list[str]:
    return [key.removesuffix(".they") for key in carried.fixed if key.endswith(".they")]


def past_of(season: Season, voyage: Story) -> Past:
    """All that an episode may know of the voyage."""
    carried, past = season.carried, Past(list(season.legacies), fresh=season.fresh)
    for person in people_in(carried):
        if regular := known(carried, person, "regular"):
            if known(carried, person, "met"):
                past.familiar[regular] = known(carried, person, "trust")
            taken = any(known(carried, person, mark) for mark in ("aboard", "joined", "retired"))
            if taken or not known(carried, person, "alive"):
                past.gone.append(regular)
    past.played = {each.episode: each.ending for each in season.sailed}
    for name, system in voyage.file.systems.items():
        if known(carried, voyage.entity(name), "broken"):
            past.knacks.append((f"damaged {system.name}", -1, system.hinders))
    for legacy in season.legacies.values():
        past.knacks += [(legacy.text, 1, legacy.helps)] if legacy.helps else []
        past.knacks += [(legacy.text, -1, legacy.hinders)] if legacy.hinders else []
    return past


def entity(run: Run, key: str, facts: dict[str, Value]) -> str:
    """Gives formulas something to ask about."""
    run.stage.fixed |= {f"{key}.{name}": value for name, value in facts.items()}
    return key


def route_entity(run: Run, key: str, route: Route) -> str:
    to = voyage_of(run).entity(route.to)
    return entity(run, key, to_builtins(route) | {"id": route.episode, "name": route.cargo, "to": to})


def carry_in(run: Run, season: Season) -> None:
    memory, carried, voyage = run.memory, season.carried, voyage_of(run)
    memory.values.update(carried.values)
    memory.seen, memory.wordings, memory.events = {**carried.seen}, {**carried.wordings}, {**carried.events}
    memory.taken, memory.draws = [*carried.taken], carried.draws
    run.stage.fixed |= carried.fixed
    if carried.draws:
        run.stage.people[voyage.id] = people_in(carried)
    for name, gate in voyage.file.gates.items():
        entity(run, voyage.entity(name), {"id": name, "name": gate.name, "note": gate.note, **gate.marks})
    for name, system in voyage.file.systems.items():
        entity(run, voyage.entity(name), {"id": name, "name": system.name, "at": voyage.rooms[system.room]})
    leg_of(run).facts = _facts(run, season)


def _facts(run: Run, season: Season) -> dict[str, Value]:
    voyage, carried = voyage_of(run), season.carried
    current = [season.bound] if season.bound else season.sailed[len(season.sailed) - season.unsettled :]
    jobs = [route_entity(run, f"@job.{number}", each) for number, each in enumerate(current)]
    return {
        "episode": len(season.sailed),
        "to_go": episodes_to_go(voyage.file.gates)[season.path[-1]],
        "gate": voyage.entity(season.path[-1]),
        "routes": [],
        "jobs": jobs,
        "job": jobs[-1] if jobs else "",
        "legacies": [
            entity(
                run,
                f"@legacy.{name}",
                {"id": name, "name": each.text, "kind": each.kind, "added": each.added},
            )
            for name, each in season.legacies.items()
        ],
        "mourned": season.mourned,
        "guests": [
            each
            for each in people_in(carried)
            if all(known(carried, each, fact) for fact in ("guest", "aboard", "alive"))
        ],
        "veterans": [
            entity(run, f"@veteran.{number}", {**each, **THEY}) for number, each in enumerate(season.veterans)
        ],
        "taken_over": season.taken_over,
        "returned": season.returned,
    }


def _parts(run: Run) -> list[tuple[str, str]]:
    """Each of the voyage's people who has a part in the episode's own story, and that part."""
    voyage, people = voyage_of(run), run.stage.people
    parts = {run.get(each, "regular"): each for each in people[run.main.id] if run.main is not voyage}
    regulars = ((each, run.get(each, "regular")) for each in people[voyage.id])
    return [(each, parts[regular]) for each, regular in regulars if regular and regular in parts]


def share_regulars(run: Run) -> None:
    for person, part in _parts(run):
        run.stage.fixed[f"{person}.engaged"] = 1
        run.values[f"{part}.remembers"] = run.get(person, "remembers") or []


def carry_out(run: Run, season: Season) -> None:
    voyage, memory = voyage_of(run), run.memory
    for person, part in _parts(run):
        if run.get(part, "met"):
            run.values |= {f"{person}.{name}": run.get(part, name) for name in _OF_A_REGULAR}
    people, lasting = tuple(f"{each}." for each in run.stage.people[voyage.id]), run.lasting

    def lasts(key: str) -> bool:
        mark = key.rpartition(".")[2]
        if key.startswith((f"{voyage.id}.", f"@{voyage.id}.")):
            return mark != "at"
        return key[0] == "@" and (
            mark in voyage.file.marks or (key.startswith(CREW) and mark in _OF_THE_CREW)
        )

    season.carried = Carried(
        values={key: value for key, value in run.values.items() if lasts(key)},
        fixed={
            k: v for k, v in run.stage.fixed.items() if k.startswith(people) and not k.endswith(".engaged")
        },
        seen={key: count for key, count in memory.seen.items() if key.partition(":")[0] in lasting},
        wordings={key: count for key, count in memory.wordings.items() if ":" in key},
        events={key: count for key, count in memory.events.items() if key.partition("!")[0] in lasting},
        taken=[each for each in memory.taken if each.partition("/")[0] == voyage.id],
        draws=memory.draws,
    )
    for name in memory.cleared:
        season.legacies.pop(name, None)
    for name in memory.legacies:
        leave(season, voyage, run.main, name)
    tie_up(season, voyage)


def leave(season: Season, voyage: Story, episode: Story, name: str) -> None:
    """The voyage's own account of a legacy comes before the episode's."""
    written = voyage.file.legacies.get(name) or episode.file.legacies.get(name)
    if written is None:
        return
    added = name not in voyage.file.legacies and episode.id not in voyage.file.episodes
    season.legacies[name] = Legacy(
        written.kind, written.text, written.room, written.helps, written.hinders, added
    )
    if episode is not voyage:
        season.fresh = [*season.fresh, name]
    if written.lodger:
        lodger = voyage.entity(written.lodger)
        season.carried.values |= {f"{lodger}.aboard": 1, f"{lodger}.met": 1}


def tie_up(season: Season, voyage: Story) -> None:
    """A legacy that is about a person lasts only as long as they do."""
    for name, written in voyage.file.legacies.items():
        if name in season.legacies and (whose := written.lodger or written.person):
            alive, joined, aboard = (
                known(season.carried, voyage.entity(whose), each) for each in ("alive", "joined", "aboard")
            )
            if not alive or joined or (written.lodger and not aboard):
                del season.legacies[name]

"""The voyage as players see it."""

from drifting.stories.language.english import capitalised
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.season import Route, Season
from drifting.stories.language.speech import face_of
from drifting.stories.language.story import Story
from drifting.stories.language.voyages import episodes_to_go
from drifting.stories.runtime.panels import items_of, people_of
from drifting.stories.runtime.voyage.carrying import leg_of, voyage_of
from drifting.table.story.shapes import Face, LegKind, Mark
from drifting.table.story.voyage_shapes import Chapter, Gate, Hand, Job, Relic, VoyageView

_LOOSE_ENDS = 3  # in "Previously"


def next_leg(season: Season, voyage: Story) -> LegKind:
    if season.bound is None:
        return "port"
    written = voyage.file.episodes.get(season.bound.episode)
    return "finale" if written and written.scene else "episode"


def job(route: Route) -> Job:
    return Job(to=route.to, cargo=route.cargo, risk=route.risk, fee=route.fee)


def as_it_begins(run: Run, season: Season, offers: list[Route]) -> VoyageView:
    return {**brought_up_to_date(run, season, run.panels.voyage), "offers": list(map(job, offers))}


def brought_up_to_date(run: Run, season: Season, earlier: VoyageView | None) -> VoyageView:
    voyage, running = voyage_of(run), run.story
    chapters = earlier["chapters"] if earlier else []
    run.story, run.looking = voyage, True
    stores, people = items_of(run, voyage), people_of(run, voyage, {})
    run.story, run.looking = running, False
    return VoyageView(
        ship=run.stage.ship,
        leg=season.legs,
        next=None if season.open else next_leg(season, voyage),
        to_go=episodes_to_go(voyage.file.gates)[season.path[-1]],
        gates=[Gate(id=k, name=g.name, note=g.note, at=g.at, to=g.to) for k, g in voyage.file.gates.items()],
        path=season.path,
        offers=[],
        bound=job(season.bound) if season.bound else None,
        previously=previously(season, chapters),
        deck=earlier["deck"] if earlier and leg_of(run).kind == "episode" else run.panels.decks[0],
        marks=_history(run, season),
        relics=[
            Relic(text=capitalised(each.text), kind=each.kind, fresh=name in season.fresh)
            for name, each in season.legacies.items()
        ],
        stores=stores,
        people=[{**each, "room": None} for each in people],
        crew=[_hand(run, each) for each in (*(CREW + each.id for each in run.crew), *_dead(run, season))],
        chapters=chapters,
        port_log=earlier["port_log"] if earlier else [],
        end=None,
    )


def _dead(run: Run, season: Season) -> list[str]:
    return list(dict.fromkeys([*season.mourned, *(CREW + each for each in run.memory.fallen)]))


def _history(run: Run, season: Season) -> dict[str, list[Mark]]:
    voyage, marks = voyage_of(run), dict[str, list[Mark]]()
    for name, system in voyage.file.systems.items():
        if run.get(voyage.entity(name), "broken"):
            damage = Mark(text=f"{system.name}: damaged", tone="bad")
            marks.setdefault(voyage.rooms[system.room], []).append(damage)
    for legacy in season.legacies.values():
        if legacy.room in voyage.rooms:
            mark = Mark(text=capitalised(legacy.text), tone="bad" if legacy.kind == "problem" else "good")
            marks.setdefault(voyage.rooms[legacy.room], []).append(mark)
    return marks


def _hand(run: Run, key: str) -> Hand:
    friend, grudge = (run.get(key, each) for each in ("friend", "grudge"))
    likeness: Face = face_of(run, key)
    return Hand(
        name=run.get(key, "name"),
        likeness=likeness,
        alive=bool(run.get(key, "alive")),
        wants=run.get(key, "wants") or "",
        friend=run.called(friend) if friend else "",
        grudge=run.called(grudge) if grudge else "",
        scars=run.values.get(f"{key}.scarred_by", []),
        remembers=run.get(key, "remembers") or [],
    )


def previously(season: Season, chapters: list[Chapter]) -> list[str]:
    """How the last episode ended, its best and worst moments, and what is still hanging over the crew."""
    if not chapters:
        return []
    last = chapters[-1]
    moments = {each["mood"]: each for each in last["log"] if "mood" in each}.values()
    lines = [f"{last['title']} ended at {last['gate']}: {last['outcome']}."]
    if logged := [each["text"] for each in last["log"] if each in moments]:
        lines.append(f"From the captain's log: “{' … '.join(logged)}”")
    if loose := [each.text for each in season.legacies.values() if each.kind == "problem"][-_LOOSE_ENDS:]:
        lines.append(f"Still with you: {'; '.join(loose)}.")
    return lines

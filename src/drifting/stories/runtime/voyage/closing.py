"""As a port, an episode or the finale ends: what it adds to the voyage."""

from msgspec import convert, to_builtins
from msgspec.structs import replace

from drifting.stories.language.run import CREW, Run
from drifting.stories.language.season import Season
from drifting.stories.language.story import Story
from drifting.stories.runtime.voyage import records, routes, showing
from drifting.stories.runtime.voyage.carrying import carry_out, leg_of, voyage_of
from drifting.table.story.commands import Said, Spoken
from drifting.table.story.shapes import Ending, JournalEntry
from drifting.table.story.voyage_shapes import Chapter, Veteran, VoyageEnd, VoyageView

_LONGEST_FATE = 300


def close(run: Run, ending: Ending) -> None:
    season, voyage, view = convert(run.panels.season, Season), voyage_of(run), run.panels.voyage
    assert view
    things = records.things_of(season, voyage)
    if leg_of(run).kind == "port":
        season.unsettled, season.fresh, season.returned = 0, [], False
    carry_out(run, season)
    records.write(run, season, things)
    season.open = False
    if run.memory.sailing:
        season.bound = routes.picked(run, run.memory.sailing)
        view = {**view, "port_log": [*view["port_log"], *run.panels.journal]}
    else:
        view = with_chapter(
            view, season, voyage, leg_of(run).title, ending, run.panels.journal, _closing(run)
        )
    view = showing.brought_up_to_date(run, season, view)
    if run.main is voyage and not run.memory.sailing:
        view["next"], view["end"] = None, _end(run, ending)
        run.panels.ending = {**ending, "seed": season.seed}
    run.panels.season, run.panels.voyage = to_builtins(season), view


def with_chapter(
    view: VoyageView,
    season: Season,
    voyage: Story,
    title: str,
    ending: Ending,
    log: list[JournalEntry],
    closing: list[str],
) -> VoyageView:
    """The ship arrives where it was bound. A voyage that ends in port was bound for nowhere."""
    if route := season.bound:
        season.sailed = [*season.sailed, replace(route, ending=ending["id"], won=ending["won"])]
        season.path, season.unsettled, season.bound = [*season.path, route.to], season.unsettled + 1, None
    chapter = Chapter(
        story=route.episode if route else voyage.id,
        title=title,
        gate=voyage.file.gates[season.path[-1]].name,
        ending=ending["id"],
        outcome=ending["title"],
        won=ending["won"],
        log=[*(JournalEntry(when="In port", text=each["text"]) for each in view["port_log"]), *log],
        closing=closing,
    )
    return {**view, "chapters": [*view["chapters"], chapter], "port_log": []}


def _closing(run: Run) -> list[str]:
    """All that has been told since the ending's title."""
    lines: list[str] = []
    for each in run.told:
        if isinstance(each, Said) and each.what == "story_heading":
            lines = []
        elif isinstance(each, Spoken) or (isinstance(each, Said) and each.what == "story_prose"):
            lines.append(each.text)
    return lines


def _end(run: Run, ending: Ending) -> VoyageEnd:
    survivors = [
        Veteran(
            name=(sheet := run.state.sheet(each.id)).name,
            ship=run.stage.ship,
            portrait=sheet.portrait or 0,
            face=sheet.face,
            fate=str(run.get(CREW + each.id, "fate") or "is still flying")[:_LONGEST_FATE],
        )
        for each in run.crew
    ]
    return VoyageEnd(
        id=ending["id"], title=ending["title"], won=ending["won"], seed=run.stage.seed, survivors=survivors
    )

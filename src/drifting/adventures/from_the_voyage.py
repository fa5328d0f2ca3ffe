"""A voyage as an adventure, for the person who takes the chair: its thread, loose ends and next episode."""

import re
from collections.abc import Iterable

from drifting.adventures import shipped
from drifting.rules.input_model import name_key
from drifting.stories import kit
from drifting.stories.handover import NextEpisode, Outcome, outcome
from drifting.stories.language.english import capitalised
from drifting.stories.language.limits import as_faults
from drifting.stories.language.run import Run, seed_key
from drifting.stories.language.season import Route, Season, season_at
from drifting.stories.runtime import pacing
from drifting.stories.runtime.fights import baddie_sheet
from drifting.stories.runtime.voyage.carrying import leg_of, voyage_of
from drifting.table.campaign.adventures.loading import Contents, LoadAdventure
from drifting.table.campaign.adventures.manifest import FORMAT, Manifest
from drifting.table.campaign.adventures.records import Adventure
from drifting.table.campaign.binder.exporting import BinderFiles
from drifting.table.campaign.binder.filing import PageFile
from drifting.table.campaign.binder.naming import title_key
from drifting.table.campaign.binder.records import Page
from drifting.table.campaign.people.records import Person
from drifting.table.core.state import State
from drifting.table.story import shapes
from drifting.table.story.commands import Said, Spoken
from drifting.table.story.voyage_shapes import Hand, VoyageView

_MARKUP = re.compile(r"[\\`*_\[\]<>#|%=~^$]")

_GUIDE_TITLE = "Read me first"
_GUIDE = """\
You are the Space Man for one episode. {job}

## Before you begin

1. Read [[The thread]]. It is the season's secret, so keep it to yourself.
2. Pick one or two of the [[Loose ends]] to bring back when things go quiet.
3. Read {episode}.

## At the table

Open [[Previously]], tap **Stage**, and read it aloud. Then run the episode.

When somebody tries something that might go wrong, ask for a roll on the **Table** tab.
For a fight, tap **Dramatic Situation** there. A Crew Member of your own comes along, and you roll for them.

## Afterwards

Tap **Hand back**, at the top of the screen, and say how the episode ended, or that you didn't play it.
The program pays for the job at the next port, so you needn't. It carries on from whatever you changed:

- who is dead, among the crew and in **People**, and everyone's wounds and sheets;
- the purse, the systems and the hold, which are under **Ship**. The debt is kept in the hold;
- who came aboard: anyone on the crew's side, and any ally who is still with them. An enemy stays one."""
_THREAD_NOTE = """\
> [!secret] For you alone
> Drop a hint if you like, but leave the end for the finale. The program won't know what you gave away."""
_RELICS = {"problem": "Trouble", "person": "Friends, foes and lodgers", "object": "Things"}


def loading(upcoming: NextEpisode) -> list[LoadAdventure]:
    """An episode that the shelf has as an adventure brings that too, and the voyage's own comes last."""
    on_the_shelf, loads = upcoming.route.episode in shipped.IDS, []
    if on_the_shelf:
        contents, received = shipped.from_the_shelf(upcoming.route.episode)
        loads.append(LoadAdventure(name=contents.manifest.title, contents=contents, files=received.files))
    with as_faults():
        manifest, pages = _written(upcoming, on_the_shelf)
    files = [
        PageFile(f"{n:02} {title}.md", "\n\n".join(filter(None, text)))
        for n, (title, text) in enumerate(pages, 1)
    ]
    contents = Contents(manifest, files[1].path)
    return [*loads, LoadAdventure(name=manifest.title, contents=contents, files=BinderFiles(files, [], {}))]


def guide(state: State) -> str | None:
    """The id of "Read me first", for the episode that the person in the chair has."""
    season = season_at(state)
    if season is None or season.chaired is None:
        return None
    adventure = state.of(Adventure).get(title_key(_adventure_id(season, season.chaired)))
    pages = (each for each in state.of(Page).values() if adventure and each.folder == adventure.folder)
    return next((each.id for each in pages if each.title == _GUIDE_TITLE), None)


def _adventure_id(season: Season, route: Route) -> str:
    return f"voyage {seed_key(season.seed)} {len(season.sailed) + 1} {route.episode}"


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _section(heading: str, entries: Iterable[str]) -> str:
    """The entries are Markdown already."""
    bullets = "\n".join(f"- {each}" for each in entries)
    return bullets and f"## {heading}\n\n{bullets}"


def _listed(heading: str, lines: Iterable[str]) -> str:
    return _section(heading, map(_plain, lines))


def _quoted(lines: Iterable[str]) -> str:
    return "\n>\n".join(f"> {_plain(each)}" for each in lines)


def _written(upcoming: NextEpisode, on_the_shelf: bool) -> tuple[Manifest, list[tuple[str, list[str]]]]:
    route, run = upcoming
    view, leg, voyage = run.panels.voyage, leg_of(run), voyage_of(run)
    season = season_at(run.state)
    assert view and season
    number, gate = len(view["chapters"]) + 1, voyage.file.gates[route.to].name
    job = f"{capitalised(view['ship'])} is taking {route.cargo} to {gate}."
    episode = f"[[Tonight]], which is your episode: **{_plain(leg.title)}**"
    if on_the_shelf:
        title = _plain(shipped.manifests()[route.episode].title)
        episode = f"[[{title}/{_GUIDE_TITLE}|{title}]], which is your episode. Set it on this ship"
    thread_note = "" if leg.kind == "finale" else _THREAD_NOTE
    run.story = voyage
    pages = [
        (_GUIDE_TITLE, [_GUIDE.format(job=_plain(job), episode=episode)]),
        ("Previously", [_quoted([*view["previously"], job]), "Backdrop: bridge", _so_far(view)]),
        ("The thread", [thread_note, *map(_plain, kit.told(run, "briefing"))]),
        ("Loose ends", _loose_ends(view)),
    ]
    written: dict[str, object] = {"format": FORMAT, "id": _adventure_id(season, route)}
    written["title"] = f"Episode {number} of the voyage"
    if not on_the_shelf:
        written |= _cast(run) if run.main is not voyage else {}
        pages.append(("Tonight", _tonight(run, leg.title, route.episode)))
    return Manifest.model_validate(written), pages


def _so_far(view: VoyageView) -> str:
    return _listed(
        "So far", (f"{each['title']}, to {each['gate']}: {each['outcome']}." for each in view["chapters"])
    )


def _loose_ends(view: VoyageView) -> list[str]:
    relics = (
        _listed(heading, (each["text"] for each in view["relics"] if each["kind"] == kind))
        for kind, heading in _RELICS.items()
    )
    dead = [each["name"] for each in view["crew"] if not each["alive"]]
    dead += [f"{each['name']}, {each['role']}" for each in view["people"] if not each["alive"]]
    return [
        *relics,
        _section("The crew", (_hand(each) for each in view["crew"] if each["alive"])),
        _section("People who remember", (_person(each) for each in view["people"] if each["alive"])),
        _listed("The dead", dead),
        _listed("Owed and owned", (f"{each['name']}: {each['count']:,}" for each in view["stores"])),
    ]


def _hand(hand: Hand) -> str:
    facts = [
        hand["wants"] and f"Wants {hand['wants']}.",
        hand["friend"] and f"Close to {hand['friend']}.",
        hand["grudge"] and f"Has a grudge against {hand['grudge']}.",
        *(f"Scar: {each}." for each in hand["scars"]),
        *(f"“{each}”" for each in hand["remembers"]),
    ]
    return _with_notes(f"**{_plain(hand['name'])}**", filter(None, facts))


def _person(person: shapes.Person) -> str:
    """A link opens them as the roster has them, ready to be brought on."""
    name = _plain(person["name"])
    link = name if "\\" in name else f"[[{name}]]"
    about = ", ".join(filter(None, (person["role"], person["feeling"])))
    return _with_notes(f"{link}: {_plain(about)}", person["remembers"])


def _with_notes(entry: str, notes: Iterable[str]) -> str:
    return entry + "".join(f"\n  - {_plain(each)}" for each in notes)


def _cast(run: Run) -> dict[str, object]:
    """Whoever is in the roster already is left as they are."""
    run.story, known = run.main, {name_key(each.name) for each in run.state.of(Person).values()}
    people = {
        name_key(name): {
            "name": name,
            "role": run.get(key, "role") or "",
            "want": run.get(key, "wants") or "",
            "face": run.get(key, "face") or None,
        }
        for key in run.stage.people[run.main.id]
        if name_key(name := capitalised(run.get(key, "name"))) not in known
    }
    foes = {name_key(each["name"]): each for each in (baddie_sheet(run, k) for k in run.main.file.baddies)}
    encounters = [
        {"name": each["name"], "difficulty": "fair", "foes": [{"character": each, "several": True}]}
        for each in foes.values()
    ]
    return {"people": list(people.values()), "encounters": encounters}


def _tonight(run: Run, title: str, episode: str) -> list[str]:
    """A finale's secrets are the thread's."""
    run.story = story = run.main
    finale = story.file.episodes.get(episode)
    secrets = [] if finale else [*kit.told(run, "briefing"), *kit.secrets(run, story)]
    twists = [story.texts[f"twists #{n + 1}"](run) for n, _ in enumerate(story.file.twists)]
    endings = [outcome(voyage_of(run), story, each) for each in (finale.endings if finale else story.endings)]
    run.told = []
    pacing.open_story(run)
    opening = [
        each.text
        for each in run.told
        if isinstance(each, Spoken) or (isinstance(each, Said) and each.what == "story_prose")
    ]
    options = run.panels.prompt["options"] if run.panels.prompt else []
    return [
        f"**{_plain(title)}**",
        _quoted(opening),
        _listed("They might", (each["label"] for each in options)),
        _listed("What is going on", secrets),
        _listed("If it goes quiet", twists),
        _listed("How it may end", map(_ending, endings)),
    ]


def _ending(ending: Outcome) -> str:
    left = f": {'; '.join(ending['leaves'])}" if ending["leaves"] else ""
    return f"{ending['title']} ({'won' if ending['won'] else 'lost'}){left}"

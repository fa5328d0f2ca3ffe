"""Setting the stage from a seed: the ship, the people, the hidden truths and the starting values."""

from collections.abc import Mapping
from typing import Any

from drifting.characters.faces import guess_face
from drifting.maps.deck import DeckPlan, Room, generate
from drifting.stories.language.compiler import EVERY_SHIP
from drifting.stories.language.english import capitalised, without_hint
from drifting.stories.language.format import PersonFile, RegularFile, RoomFile, TruthFile
from drifting.stories.language.limits import keepable
from drifting.stories.language.memory import Memory
from drifting.stories.language.run import CREW, Run, seed_key
from drifting.stories.language.season import season_at
from drifting.stories.language.stage import OWN_SHIP, ClockFace, Stage
from drifting.stories.language.story import SHARED, SHARED_SCENES, Story, Text
from drifting.stories.language.tags import TAGS
from drifting.stories.runtime.panels import tag_newcomers
from drifting.stories.runtime.stored_copies import Playbill
from drifting.stories.runtime.voyage import carrying, routes, showing
from drifting.table.campaign.ship.sheet import the_ship
from drifting.table.core.state import State
from drifting.table.story.records import absent_seats
from drifting.table.story.shapes import Billing, Case, Deck, Space, Suspect

TICKS_A_PLOT = 100  # at the least, in a mix, since no choice costs less than one
MIX_SLACK = 1.3  # for the walking to and fro between plots

_MOST_DRAWS = 8
_PRONOUNS = {"she": ("she", "her", "her"), "he": ("he", "him", "his"), "it": ("it", "it", "its")}


def staged(state: State, stories: Mapping[str, Story], bill: Playbill, step: int) -> Run:
    seed, season = bill.seed, season_at(state) if bill.leg else None
    riders = (SHARED, SHARED_SCENES, bill.leg and bill.leg.kind == "episode" and bill.leg.voyage)
    billed = [each for each in stories if each not in riders]
    plots = [stories[each] for each in billed if each not in bill.subplots]
    clock = max((each.file.clock for each in plots), key=lambda each: each.size)
    size, slack = (
        (max(clock.size, TICKS_A_PLOT * len(plots)), MIX_SLACK) if len(plots) > 1 else (clock.size, 1)
    )
    stage = Stage(
        seed=seed,
        key=seed_key(seed),
        stories=[each.id for each in plots],
        clock=ClockFace(clock.name, size, clock.unit),
        price=sum(each.file.clock.worth for each in plots) * slack / size,
        share=size / len(plots) / slack,
        slows={name: m.slows for each in stories.values() for name, m in each.file.marks.items() if m.slows},
        subplots=bill.subplots,
        billed=billed,
        past=bill.past,
        leg=bill.leg,
    )
    run = Run(state, stories, stage, Memory(step=step, absent=absent_seats(state)))
    run.panels.cases, run.panels.journal, run.panels.evidence = [], [], []
    stage.ship = the_ship(state).name if season else stories[SHARED].words["ship_name"](run)
    if season:
        carrying.carry_in(run, season)
    run.memory.who = run.pick([CREW + each.id for each in run.crew] or [run.memory.who])
    _build_decks(run, plots)
    tag_newcomers(run)  # a starting value may ask who is an expert
    goals = []
    for story in sorted(stories.values(), key=lambda each: each.id not in stage.stories):
        run.story = story
        if story.id not in stage.people:  # a voyage's own story is set up once
            _set_up(run, story)
        goals += [story.texts["goal"](run)] if story.id in stage.stories else []
    title = " + ".join(stories[each].title for each in (*stage.stories, *stage.subplots))
    run.panels.billing = Billing(stories=billed, title=title, ship=stage.ship, goals=goals, tags=TAGS)
    if run.main.in_scenes:
        run.panels.billing["main"] = run.main.id
    if season and bill.leg:
        run.panels.billing["title"], run.panels.billing["leg"] = bill.leg.title, bill.leg.kind
        carrying.share_regulars(run)
        offers = routes.dealt(run, season) if bill.leg.kind == "port" else []
        run.panels.voyage = showing.as_it_begins(run, season, offers)
    return run


def _build_decks(run: Run, plots: list[Story]) -> None:
    aboard = {f"@{key}": RoomFile(name=name) for key, name in EVERY_SHIP.items()}
    for story in plots:
        aboard |= {story.rooms[key]: room for key, room in story.file.rooms.items()}
    own, drawn_as = list(aboard), None
    if run.stage.leg:
        aboard, drawn_as = _refitted(aboard, run.stories[run.stage.leg.voyage])
    run.panels.decks = [_deck(run, OWN_SHIP, run.stage.ship, "ship", aboard, drawn_as)]
    run.stage.rooms[OWN_SHIP] = own
    for story in plots:
        if away := story.file.away:
            run.story = story
            rooms = {story.rooms[key]: room for key, room in away.rooms.items()}
            run.panels.decks.append(_deck(run, story.id, story.texts["away.name"](run), away.style, rooms))
            run.stage.fixed[f"@{story.id}.name"] = run.panels.decks[-1]["name"]
            for start, end in (("@airlock", next(iter(rooms))), (next(iter(rooms)), "@airlock")):
                run.stage.crossings.setdefault(start, []).append((end, away.crossing))


def _refitted(wanted: dict[str, RoomFile], voyage: Story) -> tuple[dict[str, RoomFile], list[str] | None]:
    """A voyage's ship keeps its shape: an episode's own rooms take the places of spare ones, if they fit.

    Gives the rooms, and the names that the plan is drawn from.
    """
    usual = {f"@{key}": RoomFile(name=name) for key, name in EVERY_SHIP.items()}
    usual |= {voyage.rooms[key]: room for key, room in voyage.file.rooms.items()}
    if len(wanted) > len(usual):
        return wanted, None
    new = [each for each in wanted if each not in usual]
    keys = [each if each in wanted or not new else new.pop(0) for each in usual]
    return {key: (usual | wanted)[key] for key in keys}, [each.name for each in usual.values()]


def deck_seed(run: Run, owner: str) -> str:
    return f"{run.stage.key}{owner}"


def _deck(
    run: Run, owner: str, name: str, style: Any, rooms: dict[str, RoomFile], drawn_as: list[str] | None = None
) -> Deck:
    by_name: dict[str, str] = {}
    for key, room in rooms.items():
        title = room.name if room.name not in by_name else f"{room.name} {len(by_name)}"
        by_name[title] = key
        called = room.called or f"the {title.lower()}"
        run.stage.fixed |= {f"{key}.name": title, f"{key}.called": called, f"{key}.met": 1}
        run.stage.fixed[f"{key}.id"] = key[1:].rpartition(".")[2]
    titles = dict(zip(drawn_as or by_name, by_name, strict=True))
    plan: DeckPlan = generate(deck_seed(run, owner), names=list(titles), style=style)
    keys = {room.id: by_name[titles[room.name]] for room in plan.rooms}
    run.stage.rooms[owner] = list(rooms)
    run.stage.doors |= {keys[room]: [keys[each] for each in near] for room, near in plan.neighbours.items()}

    def space(room: Room) -> Space:
        return Space(
            id=keys.get(room.id, room.id),
            name=titles.get(room.name, room.name),
            kind=room.kind,
            polygon=list(room.polygon),
            centre=room.centre,
            label=room.label,
        )

    return Deck(
        name=capitalised(name),
        style=plan.style,
        width=plan.width,
        height=plan.height,
        hull=list(plan.hull),
        trim=[{"kind": each.kind, "polygon": list(each.polygon)} for each in plan.trim],
        rooms=list(map(space, plan.rooms)),
        corridors=list(map(space, plan.corridors)),
        doors=[(each.a, each.b) for each in plan.doors],
    )


def _set_up(run: Run, story: Story) -> None:
    file, values = story.file, run.values
    run.stage.people[story.id] = [story.entity(name) for name in file.people]
    for name, person in file.people.items():
        _introduce(run, name, person)
    for name, truth in file.truths.items():
        _hide(run, name, truth)

    def start(key: str, place: str) -> None:
        run.keep(key, keepable(story.formulas[place](run), place))

    for section in ("vars", "secrets"):
        for name in getattr(file, section):
            start(f"{story.id}.{name}", f"{section}.{name}")
    for section, gauges in (("meters", story.meters), ("items", story.items)):
        for name, gauge in gauges.items():
            if gauge.value is None:
                start(gauge.key, f"{section}.{name}.start")
                unpacked = section == "items" and story.id in run.stage.subplots  # its opening is not played
                values[gauge.key] = 0 if unpacked else run.whole(values[gauge.key])
    for name, person in file.people.items():
        key, place = story.entity(name), f"people.{name}"
        run.stage.fixed[f"{key}.wants"] = story.texts[f"{place}.wants"](run)
        start(f"{key}.at", f"{place}.at")
        for mark in person.marks:
            start(f"{key}.{mark}", f"{place}.marks.{mark}")


def _unshared(run: Run, naming: Text) -> str:
    """Draws again while its last word is part of somebody else's name. A fixed name stays as it is."""
    others = [run.state.sheet(each.id).name for each in run.crew]
    others += [run.stage.fixed.get(f"{key}.name", "") for cast in run.stage.people.values() for key in cast]
    taken = {word for each in others for word in each.split()}
    for _ in range(_MOST_DRAWS):
        if (name := naming(run)).rpartition(" ")[2] not in taken:
            break
    return name


def _regular(run: Run, person: PersonFile) -> RegularFile | None:
    """None where a stand-in must take the part, as when another plot of a mix has them."""
    casts = (people for story, people in run.stage.people.items() if not run.stories[story].file.gates)
    taken = {*(run.stage.fixed.get(f"{key}.regular") for cast in casts for key in cast), *run.stage.past.gone}
    if person.regular is None or (person.regular in taken and not run.story.file.gates):
        return None
    return run.stories[SHARED_SCENES].file.regulars.get(person.regular)


def _for_short(name: str, written: PersonFile | RegularFile) -> str:
    """Of several, the one that is part of the name that was drawn."""
    short = written.called or [name]
    return short[0] if len(short) == 1 else next((each for each in short if each in name), name)


def _introduce(run: Run, name: str, person: PersonFile) -> None:
    key, texts = run.story.entity(name), run.story.texts
    regular = _regular(run, person)
    pronoun: str = (regular or person).pronoun or run.pick(list(_PRONOUNS)[:2])
    usual = run.stories[SHARED].words["man" if pronoun == "he" else "woman"]
    called = (
        regular.name if regular else _unshared(run, texts[f"people.{name}.name"] if person.name else usual)
    )
    facts = {
        **dict(zip(("they", "them", "their"), _PRONOUNS[pronoun], strict=True)),
        "id": name,
        "name": called,
        "role": texts[f"people.{name}.role"](run),
        **person.model_dump(include={"worth", "foe", "met", "trust"}),
        "alive": 1,
    }
    if run.story.in_scenes:
        by_pronoun = {"she": "woman", "he": "man"}.get(pronoun)
        facts |= {"met": 0, "unlisted": not person.listed, "called": _for_short(called, regular or person)}
        facts["face"] = (regular or person).face or by_pronoun or guess_face(called, facts["role"])
    if regular and person.regular:
        facts |= {
            "regular": person.regular,
            "trust": run.stage.past.familiar.get(person.regular, person.trust),
        }
    run.stage.fixed |= {f"{key}.{fact}": value for fact, value in facts.items() if value}
    if person.unseen:
        run.values[f"{key}.unseen"] = 1


def _hide(run: Run, name: str, truth: TruthFile) -> None:
    key, texts = run.story.entity(name), run.story.texts
    drawn = run.shuffled(list(truth.suspects))[: truth.shown]
    # Shuffled traits move together, so suspects that the file tells apart by them stay apart.
    lenders = dict(zip(drawn, run.shuffled(drawn), strict=True))
    listed: list[Suspect] = []
    suspects: dict[str, dict[str, str]] = {}
    for each in sorted(drawn):
        place, written = f"truths.{name}.suspects.{each}", truth.suspects[each]
        traits = written.traits | {
            trait: truth.suspects[lenders[each]].traits[trait] for trait in truth.shuffled
        }
        called, note = texts[f"{place}.name"](run), texts[f"{place}.note"](run)
        listed.append(Suspect(id=each, name=called, note=note, traits=traits))
        facts = {fact: texts[f"{place}.facts.{fact}"](run) for fact in written.facts}
        suspects[each] = {"id": each, "name": called, "note": note, **traits, **facts}
    run.stage.suspects[key] = suspects
    run.stage.answers[key] = suspects[drawn[0]]
    run.stage.decoys[key] = drawn[1]
    question = texts[f"truths.{name}.question"](run)
    run.panels.cases.append(
        Case(
            id=key,
            question=question,
            short_question=without_hint(question),
            suspects=listed,
            clues=[],
            answer=None,
            unopened=run.story.in_scenes,
        )
    )

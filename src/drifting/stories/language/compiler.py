"""A story file becomes a Story, with a list of its mistakes, each with its place."""

import ast
import keyword
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import ValidationError

from drifting.errors import BadInput
from drifting.files import explained
from drifting.rules.attributes import ATTRIBUTES
from drifting.stories.language import checks, voyages
from drifting.stories.language.continuity import line
from drifting.stories.language.format import (
    EVIDENCE,
    UNFINISHED,
    IdeaFile,
    ItemFile,
    MeterFile,
    OptionFile,
    SituationFile,
    StoryFile,
)
from drifting.stories.language.formulas import condition, formula, parsed
from drifting.stories.language.operators import constant, variable
from drifting.stories.language.prose import phrase, sentence
from drifting.stories.language.run import Run
from drifting.stories.language.scope import EFFECTS, SETTABLE, Scope
from drifting.stories.language.stakes import Change
from drifting.stories.language.steps import steps
from drifting.stories.language.story import (
    SHARED_SCENES,
    Approach,
    Fight,
    Finish,
    Formula,
    Gauge,
    Happening,
    Setting,
    Situation,
    Step,
    Story,
    Text,
    Wager,
)
from drifting.stories.language.tags import TAGS
from drifting.table.campaign.binder.cues import BACKDROPS

T = TypeVar("T")

EVERY_SHIP = {"bridge": "Bridge", "galley": "Galley", "airlock": "Airlock", "engine": "Engine Room"}
WIN_WORTH = 30

_WORDS_IN_AN_ID = 4
_PROPERTIES = (
    *("id", "name", "called", "note", "they", "them", "their", "visited"),
    *("health", "biscuits", "specialty", "flaw"),
)
_OF_THE_CREW = ("want", "tie", "bond", "away")  # in a story in scenes
_PASSAGES = ("opening", "status", "flourish", "mishap", "timeout", "wipeout", "epilogue", "briefing", "lull")


def compile_story(data: object, shared: Story | None, trusted: bool = False) -> Story:
    """A `trusted` one is not checked, and its prose is compiled as play reaches it: a quarter of the time."""
    try:
        story = Story(StoryFile.model_validate(data), shared)
    except ValidationError as error:
        raise BadInput("\n".join(explained(error.errors()))) from None
    scope = Scope(story, trusted and story.in_scenes)
    if not scope.trusted:
        checks.check_format(scope, story.file)
    _declare(scope)
    try:
        _settings(scope)
        _cast(scope)
        _scene_settings(scope)
        _episodes(scope)
        _plot(scope)
    except RecursionError:
        raise BadInput(f"{scope.place:.200}: this is nested too deeply; split it up.") from None
    if not scope.trusted:
        voyages.check(scope)
        checks.check(scope)
        story.leads = list(dict.fromkeys((each.start, each.end) for each in scope.leads))
    return story


def _declare(scope: Scope) -> None:
    story, file = scope.story, scope.file
    reserved = set(scope.names)
    scope.names |= story.shared.words if story.shared else {}

    def declare(section: str, name: str, meaning: Formula) -> None:
        speaks = story.in_scenes and section == "people"
        if name in reserved or keyword.iskeyword(name) or (speaks and name in EFFECTS):
            with scope.at(section, name):
                scope.problem("this name is already taken; choose another.")
        reserved.add(name)
        scope.names[name] = meaning

    story.rooms = {name: f"@{name}" for name in (*EVERY_SHIP, *file.rooms)}
    for name, key in story.rooms.items():
        declare("rooms", name, constant(key))
    for name in file.away.rooms if file.away else ():
        story.rooms[name] = story.entity(name)
        declare("away.rooms", name, constant(story.entity(name)))
    for section in ("people", "truths", "gates", "systems"):
        for name in getattr(file, section):
            declare(section, name, constant(story.entity(name)))
    for name in file.words:
        declare("words", name, _word(story, name))
    for section in ("vars", "secrets", "meters", "items"):
        for name in getattr(file, section):
            if section == "meters" and file.meters[name].value is not None:
                declare(section, name, _worked_out(story, f"meters.{name}.value"))
            else:
                scope.variables[name] = f"{file.id}.{name}"
                declare(section, name, _variable(scope.variables[name], section == "secrets"))
    for name in file.formulas:
        declare("formulas", name, _worked_out(story, f"formulas.{name}"))
    scope.settable = {*SETTABLE, *file.marks, *(_OF_THE_CREW if story.in_scenes else ())}
    for name, situation in file.all_situations.items():
        for pool in situation.pool:
            scope.pools.setdefault(pool, []).append(name)
    scope.properties = {*_PROPERTIES, *ATTRIBUTES, *scope.settable}
    if file.gates:
        scope.settable |= voyages.SETTABLE
        scope.properties |= voyages.SETTABLE | voyages.PROPERTIES
    for truth in file.truths.values():
        scope.properties |= {name for each in truth.suspects.values() for name in (*each.traits, *each.facts)}


def _variable(key: str, secret: bool) -> Formula:
    def peek(run: Run) -> Any:
        run.peeked = True
        return run.values.get(key, 0)

    return peek if secret else variable(key)


def _word(story: Story, name: str) -> Formula:
    return lambda run: story.words[name](run)


def _worked_out(story: Story, place: str) -> Formula:
    return lambda run: story.formulas[place](run)


def _piece(scope: Scope, make: Callable[[Scope, Any], Callable[[Run], T]], source: Any) -> Callable[[Run], T]:
    if not (scope.trusted and isinstance(source, str | list)):
        return make(scope, source)
    made = scope.later(lambda scope: make(scope, source))
    return lambda run: made()(run)


def _text(scope: Scope, source: str | list[str] | None, *place: str | int, whole: bool = False) -> Text:
    """Compiles wording, and files it under its place."""
    with scope.at(*place):
        text = scope.story.texts[scope.place] = _piece(scope, sentence if whole else phrase, source or "")
    return text


def _formula(scope: Scope, source: Any, *place: str) -> Formula:
    with scope.at(*place):
        found = scope.story.formulas[scope.place] = _piece(scope, formula, source)
    return found


def _maybe(scope: Scope, source: Any, *place: str) -> Formula | None:
    if source is None:
        return None
    with scope.at(*place):
        return _piece(scope, condition, source)


def _steps(scope: Scope, source: Any, *place: str) -> Step:
    with scope.at(*place):
        if not (scope.trusted and source):
            return steps(scope, source)
        made = scope.later(lambda scope: steps(scope, source))

    def foresee(run: Run, stakes: list[Change]) -> None:
        if sight := made().foresee:
            sight(run, stakes)

    return Step(lambda run: made().do(run), foresee)


def _settings(scope: Scope) -> None:
    story, file = scope.story, scope.file
    _text(scope, file.goal, "goal", whole=True)
    _text(scope, file.question, "question", whole=True)
    for name, wording in file.words.items():
        story.words[name] = _text(scope, wording, "words", name)
    for name, wording in file.phrases.items():
        _text(scope, wording, "phrases", name, whole=True)
    if file.away:
        _text(scope, file.away.name, "away", "name")
    for name, room in {**file.rooms, **(file.away.rooms if file.away else {})}.items():
        if room.text:
            story.texts[story.rooms[name]] = _text(scope, room.text, "rooms", name, "text", whole=True)
    for section in ("vars", "secrets"):
        for name, start in getattr(file, section).items():
            _formula(scope, start, section, name)
    for name, meter in file.meters.items():
        with scope.at("meters", name):
            story.meters[name] = replace(
                _gauge(scope, name, meter),
                most=meter.most,
                value=None if meter.value is None else _formula(scope, meter.value, "value"),
                when=_maybe(scope, meter.when, "when"),
            )
    for name, item in file.items.items():
        with scope.at("items", name):
            story.items[name] = _gauge(scope, name, item)
    for name, mark in file.marks.items():
        _formula(scope, mark.worth, "marks", name, "worth")
    for index, twist in enumerate(file.twists):
        _text(scope, twist, "twists", index, whole=True)


def _gauge(scope: Scope, name: str, written: MeterFile | ItemFile) -> Gauge:
    _formula(scope, written.start, "start")
    return Gauge(
        f"{scope.file.id}.{name}",
        _text(scope, written.name, "name"),
        _text(scope, written.note, "note", whole=True),
        _formula(scope, written.worth, "worth"),
    )


def _scene_settings(scope: Scope) -> None:
    story, file = scope.story, scope.file
    _text(scope, file.trouble, "trouble")
    for name, source in file.formulas.items():
        _formula(scope, source, "formulas", name)
    for name, wording in file.wants.items():
        _text(scope, wording, "wants", name)
    for name, tie in file.ties.items():
        with scope.at("ties", name):
            scope.knows(tie.to, file.people, "person")
            _text(scope, tie.text, "text")
    for name, page in file.evidence.items():
        with scope.at("evidence", name):
            _text(scope, page.title, "title", whole=True)
            _text(scope, page.text, "text", whole=True)
            for row, cells in enumerate(page.rows):
                for column, cell in enumerate(cells):
                    _text(scope, cell, "rows", row, column, whole=True)
    story.ideas += _approaches(scope, "", "ideas", file.ideas)
    if file.subplot:
        with scope.at("subplot"):
            scope.knows(UNFINISHED, file.subplot.outcomes, "outcome")
            for part in file.subplot.parts:
                if scope.knows(part, file.scenes, "scene"):
                    scope.leads_to(f"scenes.{part}")
            for name, outcome in file.subplot.outcomes.items():
                story.steps[f"outcomes.{name}"] = _steps(scope, outcome, "outcomes", name)


def _episodes(scope: Scope) -> None:
    for name, episode in scope.file.episodes.items():
        with scope.at("episodes", name):
            _text(scope, episode.cargo, "cargo")
            _text(scope, episode.risk, "risk")
            _formula(scope, episode.fee, "fee")
            _formula(scope, True if episode.when is None else episode.when, "when")


def _cast(scope: Scope) -> None:
    file = scope.file
    for name, person in file.people.items():
        with scope.at("people", name):
            for part in ("name", "role", "wants"):
                _text(scope, getattr(person, part), part)
            _formula(scope, "nowhere" if person.at is None else person.at, "at")
            for mark, start in person.marks.items():
                scope.knows(mark, file.marks, "mark")
                _formula(scope, start, "marks", mark)
    for name, baddie in file.baddies.items():
        _text(scope, baddie.name, "baddies", name, "name")
    for name, truth in file.truths.items():
        with scope.at("truths", name):
            _text(scope, truth.question, "question", whole=True)
            for key, suspect in truth.suspects.items():
                with scope.at("suspects", key):
                    _text(scope, suspect.name, "name")
                    _text(scope, suspect.note, "note", whole=True)
                    for fact, wording in suspect.facts.items():
                        _text(scope, wording, "facts", fact)
            for table in EVIDENCE:
                for trait, wordings in getattr(truth, table).items():
                    for value, wording in wordings.items():
                        _text(scope, wording, table, trait, value, whole=True)


def _plot(scope: Scope) -> None:
    story, file = scope.story, scope.file
    for name, routine in file.routines.items():
        story.steps[f"routines.{name}"] = _steps(scope, routine, "routines", name)
    for name in _PASSAGES:
        story.steps[name] = _steps(scope, getattr(file, name), name)
    for name, action in file.actions.items():
        with scope.at("actions", name), scope.only_if(action.when):
            story.actions.append(_approach(scope, scope.place, action))
    for name, event in file.events.items():
        with scope.at("events", name), scope.only_if(event.when):
            when, do = _maybe(scope, event.when, "when"), _steps(scope, event.do, "do")
            story.events.append(Happening(f"{file.id}!{name}", when, event.every, event.repeat, do))
    for name, written in file.all_situations.items():
        with scope.at(scope.section, name):
            situation = story.situations[name] = _situation(scope, name, written)
        for pool in situation.pools:
            story.pools.setdefault(pool, []).append(situation)
    for name, ending in file.endings.items():
        with scope.at("endings", name):
            for legacy in ending.leaves:
                scope.knows(legacy, file.legacies, "legacy")
            worth = (WIN_WORTH if ending.won else -WIN_WORTH) if ending.worth is None else ending.worth
            story.endings[name] = Finish(
                name,
                ending.title,
                ending.won,
                _maybe(scope, ending.when, "when"),
                ending.final,
                _formula(scope, ending.fatal, "fatal"),
                _formula(scope, worth, "worth"),
                _steps(scope, ending.text, "text"),
            )


def _situation(scope: Scope, name: str, written: SituationFile) -> Situation:
    options, fight = _approaches(scope, name, "options", written.options), None
    if written.fight:
        with scope.at("fight"):
            foes = {
                foe: _formula(scope, count, "foes", foe)
                for foe, count in written.fight.foes.items()
                if scope.knows(foe, scope.file.baddies, "baddie")
            }
            outcomes = {key: each for key, each in written.fight if key != "foes" and each is not None}
            fight = Fight(foes, {key: _steps(scope, each, key) for key, each in outcomes.items()})
    return Situation(
        name,
        _text(scope, written.title, "title", whole=True) if written.title else None,
        tuple(written.pool or (["meetings"] if written.meets else [])),
        written.meets,
        _maybe(scope, written.when, "when"),
        written.weight,
        written.repeat,
        _steps(scope, written.text, "text"),
        _text(scope, written.question, "question", whole=True) if written.question else None,
        options,
        fight,
        _setting(scope, name, written),
    )


def _setting(scope: Scope, name: str, written: SituationFile) -> Setting:
    if written.backdrop:
        scope.knows(written.backdrop, BACKDROPS, "backdrop")
    with scope.at("cast"):
        cast = tuple(formula(scope, each) for each in written.cast)
    with scope.at("things"):
        things = tuple((phrase(scope, thing), list[str](kinds)) for thing, kinds in written.things.items())
    return Setting(
        _maybe(scope, written.at, "at"),
        written.backdrop,
        cast,
        _maybe(scope, written.company, "with"),
        _maybe(scope, written.star, "for"),
        things,
        _approaches(scope, name, "ideas", written.ideas),
        written.hub,
        _steps(scope, written.then, "then"),
    )


def _approaches(
    scope: Scope, situation: str, key: str, options: Sequence[OptionFile]
) -> tuple[Approach, ...]:
    found = []
    for index, option in enumerate(options):
        with scope.at(key, index), scope.only_if(option.when):
            found.append(_approach(scope, _option_id(scope, situation, option), option))
    return tuple(found)


def _option_id(scope: Scope, situation: str, option: OptionFile) -> str:
    """From the start of its label."""
    words = "_".join(re.findall(r"\w+", option.label[0].lower())[:_WORDS_IN_AN_ID])
    found = f"{situation}:{words}"
    while found in scope.story.approaches:
        found += "+"
    return found


def _approach(scope: Scope, name: str, written: OptionFile) -> Approach:
    for tag in (*written.tags, *written.needs):
        scope.knows(tag, TAGS, "tag")
    in_scenes = scope.story.in_scenes
    with scope.at("label"):
        label = _piece(scope, line, written.label)
    with scope.at("like"):
        like = tuple(_piece(scope, phrase, each) for each in written.like)
    approach = scope.story.approaches[name] = Approach(
        name,
        scope.place,
        label,
        _maybe(scope, written.when, "when"),
        _maybe(scope, written.each, "each"),
        _maybe(scope, written.at, "at"),
        written.once,
        _formula(scope, scope.file.pace if written.time is None else written.time, "time"),
        written.roll,
        _formula(scope, scope.file.modifier if written.modifier is None else written.modifier, "modifier"),
        tuple(dict.fromkeys((*written.needs, *written.tags))),
        "team" not in written.ways if in_scenes else written.alone,
        _wager(scope, written.bet) if written.bet else None,
        _steps(scope, written.do, "do"),
        _steps(scope, written.success, "success"),
        _steps(scope, written.fail, "fail"),
        _steps(scope, written.super, "super") if written.super else None,
        _steps(scope, written.booboo, "booboo") if written.booboo else None,
        _steps(scope, written.wrong, "wrong"),
        like,
        _maybe(scope, written.by, "by"),
        tuple(written.needs),
        "careful" in written.ways or not in_scenes,
        _text(scope, written.risk, "risk") if written.risk else None,
        written.stay or (scope.story.id == SHARED_SCENES and not name.partition(":")[0]),  # the stock stays
        _maybe(scope, written.sense, "sense"),
        written.aim if isinstance(written, IdeaFile) else None,
    )
    checks.check_option(scope, written)
    return approach


def _wager(scope: Scope, source: str) -> Wager | None:
    with scope.at("bet"):
        nodes = [node for statement in parsed(scope, source) for node in ast.walk(statement)]
        truths = {node.id for node in nodes if isinstance(node, ast.Name) and node.id in scope.file.truths}
        if len(truths) != 1:
            scope.problem("a bet is about exactly one truth; write one such as beast.weakness == 'cold'.")
            return None
        return Wager(scope.story.entity(truths.pop()), formula(scope, source))

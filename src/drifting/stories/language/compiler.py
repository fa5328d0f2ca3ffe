"""A story file becomes a Story, with a list of its mistakes, each with its place."""

import ast
import keyword
import re
from typing import Any

from pydantic import ValidationError

from drifting.errors import BadInput
from drifting.files import explained
from drifting.rules.attributes import ATTRIBUTES
from drifting.stories.language import checks
from drifting.stories.language.format import EVIDENCE, OptionFile, SituationFile, StoryFile
from drifting.stories.language.formulas import formula, optional, parsed
from drifting.stories.language.operators import constant, variable
from drifting.stories.language.prose import phrase, sentence
from drifting.stories.language.run import Run
from drifting.stories.language.scope import SETTABLE, Scope
from drifting.stories.language.steps import steps
from drifting.stories.language.story import (
    Approach,
    Fight,
    Finish,
    Formula,
    Gauge,
    Happening,
    Situation,
    Step,
    Story,
    Text,
    Wager,
)
from drifting.stories.language.tags import TAGS

EVERY_SHIP = {"bridge": "Bridge", "galley": "Galley", "airlock": "Airlock", "engine": "Engine Room"}
WIN_WORTH = 30

_WORDS_IN_AN_ID = 4
_PROPERTIES = (
    *("id", "name", "called", "note", "they", "them", "their", "visited"),
    *("health", "biscuits", "specialty", "flaw"),
)
_PASSAGES = ("opening", "status", "flourish", "mishap", "timeout", "wipeout", "epilogue", "briefing")


def compile_story(data: object, shared: Story | None) -> Story:
    try:
        story = Story(StoryFile.model_validate(data), shared)
    except ValidationError as error:
        raise BadInput("\n".join(explained(error.errors()))) from None
    scope = Scope(story)
    _declare(scope)
    try:
        _settings(scope)
        _cast(scope)
        _plot(scope)
    except RecursionError:
        raise BadInput(f"{scope.place:.200}: this is nested too deeply; split it up.") from None
    checks.check(scope)
    return story


def _declare(scope: Scope) -> None:
    story, file = scope.story, scope.file
    reserved = set(scope.names)
    scope.names |= story.shared.words if story.shared else {}

    def declare(section: str, name: str, meaning: Formula) -> None:
        if name in reserved or keyword.iskeyword(name):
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
    for section, names in (("people", file.people), ("truths", file.truths)):
        for name in names:
            declare(section, name, constant(story.entity(name)))
    for name in file.words:
        declare("words", name, _word(story, name))
    for section in ("vars", "secrets", "meters", "items"):
        for name in getattr(file, section):
            if section == "meters" and file.meters[name].value is not None:
                declare(section, name, _worked_out(story, name))
            else:
                scope.variables[name] = f"{file.id}.{name}"
                declare(section, name, _variable(scope.variables[name], section == "secrets"))
    scope.settable = {*SETTABLE, *file.marks}
    for name, situation in file.situations.items():
        for pool in situation.pool:
            scope.pools.setdefault(pool, []).append(name)
    scope.properties = {*_PROPERTIES, *SETTABLE, *ATTRIBUTES, *file.marks}
    for truth in file.truths.values():
        scope.properties |= {name for each in truth.suspects.values() for name in (*each.traits, *each.facts)}


def _variable(key: str, secret: bool) -> Formula:
    def peek(run: Run) -> Any:
        run.peeked = True
        return run.values.get(key, 0)

    return peek if secret else variable(key)


def _word(story: Story, name: str) -> Formula:
    return lambda run: story.words[name](run)


def _worked_out(story: Story, name: str) -> Formula:
    place = f"meters.{name}.value"
    return lambda run: story.formulas[place](run)


def _text(scope: Scope, source: str | list[str] | None, *place: str | int, whole: bool = False) -> Text:
    """Compiles wording, and files it under its place."""
    with scope.at(*place):
        text = scope.story.texts[scope.place] = (sentence if whole else phrase)(scope, source or "")
    return text


def _formula(scope: Scope, source: Any, *place: str) -> Formula:
    with scope.at(*place):
        found = scope.story.formulas[scope.place] = formula(scope, source)
    return found


def _maybe(scope: Scope, source: Any, *place: str) -> Formula | None:
    with scope.at(*place):
        return optional(scope, source)


def _steps(scope: Scope, source: Any, *place: str) -> Step:
    with scope.at(*place):
        return steps(scope, source)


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
            _formula(scope, meter.start, "start")
            story.meters[name] = Gauge(
                f"{file.id}.{name}",
                _text(scope, meter.name, "name"),
                _text(scope, meter.note, "note", whole=True),
                _formula(scope, meter.worth, "worth"),
                meter.most,
                None if meter.value is None else _formula(scope, meter.value, "value"),
                _maybe(scope, meter.when, "when"),
            )
    for name, item in file.items.items():
        with scope.at("items", name):
            _formula(scope, item.start, "start")
            story.items[name] = Gauge(
                f"{file.id}.{name}",
                _text(scope, item.name, "name"),
                _text(scope, item.note, "note", whole=True),
                _formula(scope, item.worth, "worth"),
            )
    for name, mark in file.marks.items():
        _formula(scope, mark.worth, "marks", name, "worth")
    for index, twist in enumerate(file.twists):
        _text(scope, twist, "twists", index, whole=True)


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
    for name, written in file.situations.items():
        with scope.at("situations", name):
            situation = story.situations[name] = _situation(scope, name, written)
        for pool in situation.pools:
            story.pools.setdefault(pool, []).append(situation)
    for name, ending in file.endings.items():
        with scope.at("endings", name):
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
    options, fight = [], None
    for index, option in enumerate(written.options):
        with scope.at("options", index), scope.only_if(option.when):
            options.append(_approach(scope, _option_id(scope, name, option), option))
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
        tuple(options),
        fight,
    )


def _option_id(scope: Scope, situation: str, option: OptionFile) -> str:
    """From the start of its label."""
    words = "_".join(re.findall(r"\w+", option.label[0].lower())[:_WORDS_IN_AN_ID])
    found = f"{situation}:{words}"
    while found in scope.story.approaches:
        found += "+"
    return found


def _approach(scope: Scope, name: str, written: OptionFile) -> Approach:
    for tag in written.tags:
        scope.knows(tag, TAGS, "tag")
    approach = scope.story.approaches[name] = Approach(
        name,
        scope.place,
        _text(scope, written.label, "label", whole=True),
        _maybe(scope, written.when, "when"),
        _maybe(scope, written.each, "each"),
        _maybe(scope, written.at, "at"),
        written.once,
        _formula(scope, scope.file.pace if written.time is None else written.time, "time"),
        written.roll,
        _formula(scope, scope.file.modifier if written.modifier is None else written.modifier, "modifier"),
        tuple(dict.fromkeys(written.tags)),
        written.alone,
        _wager(scope, written.bet) if written.bet else None,
        _steps(scope, written.do, "do"),
        _steps(scope, written.success, "success"),
        _steps(scope, written.fail, "fail"),
        _steps(scope, written.super, "super") if written.super else None,
        _steps(scope, written.booboo, "booboo") if written.booboo else None,
        _steps(scope, written.wrong, "wrong"),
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

"""Mistakes that no single line shows: dead ends, parts that nothing leads to, and insoluble cases."""

import ast
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from drifting.stories.language.format import EVIDENCE, FIRST_ONLY, SCENES_ONLY, OptionFile, TruthFile
from drifting.stories.language.formulas import COMPARISONS, LONGEST_FORMULA
from drifting.stories.language.scope import Lead, Scope
from drifting.stories.language.story import SHARED, SHARED_SCENES

_DRAWN_UNASKED = ("pool.any", "pool.meetings")
_CALLED_FOR = (
    "situations.",
    "scenes.",
    "routines.",
    "endings.",
    "pool.",
)  # every other part comes round by itself
_FEW = 1000


def check(scope: Scope) -> None:
    for name, truth in scope.file.truths.items():
        with scope.at("truths", name):
            _check_truth(scope, truth)
    for name in ("wipeout",) if scope.story.in_scenes else ("timeout", "wipeout"):
        if not scope.story.steps[name].ends and scope.file.id not in (SHARED, SHARED_SCENES):
            with scope.at(name):
                scope.problem("this must always reach an ending; finish it with a plain 'end'.")
    _check_reach(scope)


def check_format(scope: Scope, written: object) -> None:
    """Reports each key that belongs to the other format."""
    other = FIRST_ONLY if scope.story.in_scenes else SCENES_ONLY
    if isinstance(written, BaseModel):
        for name, field in type(written).model_fields.items():
            if name in written.model_fields_set:
                with scope.at(str(field.validation_alias or name)):
                    if other in field.metadata:
                        scope.problem(f"this key is only for 'format: {other}'; remove it.")
                    else:
                        check_format(scope, getattr(written, name))
    elif isinstance(written, dict | list):
        for key, each in written.items() if isinstance(written, dict) else enumerate(written):
            if isinstance(each, BaseModel):
                with scope.at(key):
                    check_format(scope, each)


def check_option(scope: Scope, option: OptionFile) -> None:
    if option.roll is None:
        if option.fail or option.super or option.booboo:
            scope.problem("nothing is rolled, so it can't fail; add a roll, or move these steps to 'do'.")
    elif option.roll[0] == option.roll[1]:
        scope.problem("its roll names one Attribute twice; name two.")
    elif not option.success or not option.fail:
        scope.problem("a roll needs both 'success' and 'fail'; add the one that is missing.")
    if bool(option.bet) != bool(option.wrong):
        scope.problem("'bet' and 'wrong' go together; add the one that is missing.")


def _check_truth(scope: Scope, truth: TruthFile) -> None:
    traits = {trait for each in truth.suspects.values() for trait in each.traits}
    for trait in (*truth.clues, *truth.denials, *truth.rumours, *truth.shuffled):
        scope.knows(trait, traits, "trait")
    told_apart: dict[tuple[str | None, ...], str] = {}
    for name, suspect in truth.suspects.items():
        with scope.at("suspects", name):
            for trait in sorted(traits - set(suspect.traits)):
                scope.problem(f"it lacks the trait {trait!r}, which others have; add it.")
            for table in EVIDENCE:
                for trait, wordings in getattr(truth, table).items():
                    if trait in suspect.traits and suspect.traits[trait] not in wordings:
                        scope.problem(
                            f"{table}.{trait} has no words for {suspect.traits[trait]!r}; add some."
                        )
            twin = told_apart.setdefault(tuple(map(suspect.traits.get, truth.clues)), name)
            if twin != name:
                scope.problem(f"no clue tells it from {twin!r}; change one of its traits.")


def _check_reach(scope: Scope) -> None:
    file, ranges = scope.file, _ranges(scope)
    leads = [
        *scope.leads,
        *(Lead("start", pool, ()) for pool in _DRAWN_UNASKED),
        *(Lead("start", f"endings.{name}", (each.when,)) for name, each in file.endings.items() if each.when),
        *(
            Lead(f"pool.{pool}", f"{scope.section}.{name}", (file.all_situations[name].when,))
            for name, situation in scope.story.situations.items()
            for pool in situation.pools
        ),
    ]
    onward: defaultdict[str, set[str]] = defaultdict(set)
    distinct = {id(each): each for lead in leads for each in lead.conditions}
    never = {key for key, each in distinct.items() if _never(each, ranges)}
    for start, end, conditions in leads:
        if never.isdisjoint(map(id, conditions)):
            onward[start if start.startswith(_CALLED_FOR) else "start"].add(end)
    reached, frontier = set(), ["start"]
    while frontier:
        fresh = onward.pop(frontier.pop(), set())
        reached |= fresh
        frontier += fresh
    for section, names, advice in (
        ("endings", file.endings, "give it a 'when' that can come true, or lead to it with 'end'"),
        (
            scope.section,
            file.all_situations,
            "lead to it with 'next', or put it in a pool that is drawn from",
        ),
    ):
        for name in names:
            if f"{section}.{name}" not in reached:
                with scope.at(section, name):
                    scope.problem(f"this can never be reached; {advice}.")


def _ranges(scope: Scope) -> dict[str, Sequence[int]]:
    """The values that a name can ever have, where those are few."""
    file = scope.file
    starts = {**file.vars, **file.secrets, **{name: each.start for name, each in file.items.items()}}
    ranges: dict[str, Sequence[int]] = {"false": [0]}
    for name, meter in file.meters.items():
        if meter.value is None:
            starts[name] = meter.start
            if meter.most and meter.most <= _FEW:
                ranges[name] = range(meter.most + 1)
    fixed = {
        name: [each] for name, each in starts.items() if isinstance(each, int) and name not in scope.changed
    }
    return ranges | fixed


def _never(condition: Any, ranges: dict[str, Sequence[int]]) -> bool:
    if not isinstance(condition, str):
        return condition is not None and not condition
    try:
        return _false(ast.parse(condition.strip()[:LONGEST_FORMULA], mode="eval").body, ranges)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False


def _false(node: ast.expr, ranges: dict[str, Sequence[int]]) -> bool:
    """Whether it is false whatever happens in play. In doubt, it isn't."""
    match node:
        case ast.Constant(value=value):
            return not value
        case ast.Name(id=name) if name in ranges:
            return not any(ranges[name])
        case ast.UnaryOp(op=ast.Not(), operand=ast.Name(id=name)) if name in ranges:
            return all(ranges[name])
        case ast.BoolOp(op=joint, values=parts):
            return (any if isinstance(joint, ast.And) else all)(_false(part, ranges) for part in parts)
        case ast.Compare(left=ast.Name(id=name), ops=[op], comparators=[ast.Constant(value=int(number))]):
            if name in ranges and type(op) in COMPARISONS and not isinstance(op, ast.In | ast.NotIn):
                values = ranges[name]
                telling = (values[0], values[-1], number if number in values else values[0])
                return not any(COMPARISONS[type(op)](each, number) for each in telling)
    return False

"""Mistakes that no single line shows: dead ends, parts that nothing leads to, and insoluble cases."""

import ast
from typing import Any

from drifting.stories.format import EVIDENCE, OptionFile, TruthFile
from drifting.stories.formulas import COMPARISONS
from drifting.stories.scope import Scope
from drifting.stories.story import SHARED

_DRAWN_UNASKED = ("pool.any", "pool.meetings")


def check(scope: Scope) -> None:
    for name, truth in scope.file.truths.items():
        with scope.at("truths", name):
            _check_truth(scope, truth)
    for name in ("timeout", "wipeout"):
        if not scope.story.steps[name].ends and scope.file.id != SHARED:
            with scope.at(name):
                scope.problem("this must always reach an ending; finish it with a plain 'end'.")
    _check_reach(scope)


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
    file, leads = scope.file, scope.leads
    for name, situation in scope.story.situations.items():
        if not _never(scope, file.situations[name].when):
            for pool in situation.pools:
                leads[f"pool.{pool}"].add(f"situations.{name}")
    conditional: dict[str, Any] = {"actions": file.actions, "events": file.events}
    never = {
        f"{section}.{name}"
        for section, parts in conditional.items()
        for name, part in parts.items()
        if _never(scope, part.when)
    }
    called_for = ("situations.", "routines.", "endings.", "pool.")
    reached = [
        *_DRAWN_UNASKED,
        *(part for part in leads if not part.startswith(called_for) and part not in never),
    ]
    reached += [
        f"endings.{name}"
        for name, ending in file.endings.items()
        if ending.when is not None and not _never(scope, ending.when)
    ]
    for part in reached:
        reached += [each for each in leads.get(part, ()) if each not in reached]
    for section, names, advice in (
        ("endings", file.endings, "give it a 'when' that can come true, or lead to it with 'end'"),
        ("situations", file.situations, "lead to it with 'next', or put it in a pool that is drawn from"),
    ):
        for name in names:
            if f"{section}.{name}" not in reached:
                with scope.at(section, name):
                    scope.problem(f"this can never be reached; {advice}.")


def _never(scope: Scope, condition: Any) -> bool:
    """Whether a condition rests only on numbers that nothing changes, and is false of them."""
    if not isinstance(condition, str):
        return condition is not None and not condition
    file = scope.file
    gauges = {name: each.start for name, each in file.meters.items()}
    gauges |= {name: each.start for name, each in file.items.items()}
    fixed = {
        name: start
        for name, start in {**file.vars, **file.secrets, **gauges}.items()
        if isinstance(start, int) and name in scope.variables and name not in scope.changed
    }
    try:
        return _value(ast.parse(condition.strip(), mode="eval").body, {**fixed, "false": 0}) == 0
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False


def _value(node: ast.expr, fixed: dict[str, int]) -> int | None:
    """None where it depends on play."""
    match node:
        case ast.Constant(value=int(value)):
            return value
        case ast.Name(id=name):
            return fixed.get(name)
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            inner = _value(operand, fixed)
            return None if inner is None else not inner
        case ast.BoolOp(op=joint, values=parts):
            false = [_value(part, fixed) == 0 for part in parts]
            return 0 if (any(false) if isinstance(joint, ast.And) else all(false)) else None
        case ast.Compare(left=left, ops=[op], comparators=[right]) if type(op) in COMPARISONS:
            a, b = _value(left, fixed), _value(right, fixed)
            return (
                None
                if a is None or b is None or isinstance(op, ast.In | ast.NotIn)
                else COMPARISONS[type(op)](a, b)
            )
    return None

"""Formulas. Python's parser reads them, and a few forms become closures: nothing is executed."""

import ast
import inspect
import operator
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, get_args

from drifting.rules.character import FaceKind
from drifting.stories.language import operators
from drifting.stories.language.format import ThingKind
from drifting.stories.language.operators import Combine, constant
from drifting.stories.language.run import Run
from drifting.stories.language.scope import FUNCTIONS, Scope
from drifting.stories.language.story import Formula, StoryFault
from drifting.stories.language.tags import TAGS

LONGEST_FORMULA = 600
LARGEST_NUMBER = 10**9


def _times(a: Any, b: Any) -> Any:
    product = (a + 0) * (b + 0)  # adding 0 refuses text and lists
    return max(-LARGEST_NUMBER, min(LARGEST_NUMBER, product))


ARITHMETIC: dict[type, Combine] = {
    ast.Add: lambda a, b: a - -b,  # a plain + would join texts and lists
    ast.Sub: operator.sub,
    ast.Mult: _times,
    ast.Div: lambda a, b: a // b if b else 0,
    ast.FloorDiv: lambda a, b: a // b if b else 0,
    ast.Mod: lambda a, b: (a + 0) % b if b else 0,
}
COMPARISONS: dict[type, Combine] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda a, b: a in b,
    ast.NotIn: lambda a, b: a not in b,
}


def parsed(scope: Scope, source: object) -> list[ast.stmt]:
    if not isinstance(source, str) or not 0 < len(source.strip()) <= LONGEST_FORMULA:
        scope.problem(f"write a formula here, of up to {LONGEST_FORMULA} characters, such as parts >= 2.")
        return []
    try:
        return ast.parse(" ".join(source.split())).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        scope.problem(f"{source[:60]!r} is not a formula; check its brackets, and put quotes around words.")
        return []


def formula(scope: Scope, source: object) -> Formula:
    if isinstance(source, int | float):
        return constant(source if isinstance(source, int) else float(source))
    if isinstance(source, list):
        return operators.listing([formula(scope, each) for each in source])
    match parsed(scope, source):
        case [ast.Expr(value=node)]:
            return compiled(scope, node)
        case [_, *_]:
            scope.problem(f"{str(source)[:60]!r} is not a formula; to compare two things, write ==.")
    return constant(0)


def condition(scope: Scope, source: object) -> Formula:
    """One that fails has drawn on nothing from an earlier episode."""
    holds = formula(scope, source)

    def tried(run: Run) -> Any:
        recalled = len(run.memory.recalls)
        if not (found := holds(run)):
            del run.memory.recalls[recalled:]
        return found

    return tried if scope.story.in_scenes else holds


def compiled(scope: Scope, node: ast.expr) -> Formula:
    inner, place, terms = _node(scope, node, ()), scope.place, _terms(node)

    def guarded(run: Run) -> Any:
        run.toil(terms, place)
        try:
            return inner(run)
        except (TypeError, KeyError, AttributeError, OverflowError):
            raise StoryFault(
                f"{place}: {ast.unparse(node)!r} mixes things that don't go together, such as words and sums."
            ) from None

    return guarded


def _terms(*nodes: ast.expr) -> int:
    return sum(isinstance(each, ast.expr) for node in nodes for each in ast.walk(node))


def _node(scope: Scope, node: ast.expr, bound: tuple[str, ...]) -> Formula:
    def sub(child: ast.expr) -> Formula:
        return _node(scope, child, bound)

    match node:
        case ast.Constant(value=str() as word):
            return constant(word)
        case ast.Constant(value=int() | float() as number) if number <= LARGEST_NUMBER:
            return constant(number)
        case ast.Name(id=name) if name in bound:
            return lambda run: run.bound[name]
        case ast.Name(id=name):
            return scope.names[name] if scope.knows(name, scope.names, "name") else constant(0)
        case ast.Attribute(value=owner, attr=name):
            scope.knows(name, scope.properties, "mark or property")
            whose = sub(owner)
            return lambda run: run.get(whose(run), name)
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return operators.listing([sub(item) for item in items])
        case ast.UnaryOp(op=ast.Not() | ast.USub() as sign, operand=operand):
            only = sub(operand)
            return (lambda run: not only(run)) if isinstance(sign, ast.Not) else (lambda run: -only(run))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in ARITHMETIC:
            return operators.binary(ARITHMETIC[type(op)], sub(left), sub(right))
        case ast.Compare(left=left, ops=ops, comparators=rest) if all(type(op) in COMPARISONS for op in ops):
            sides = [sub(each) for each in (left, *rest)]
            pairs = zip(ops, sides, sides[1:], strict=False)
            return operators.joined(
                True, [operators.binary(COMPARISONS[type(op)], a, b) for op, a, b in pairs]
            )
        case ast.BoolOp(op=joint, values=values):
            return operators.joined(isinstance(joint, ast.And), [sub(each) for each in values])
        case ast.IfExp(test=test, body=body, orelse=orelse):
            holds, yes, no = sub(test), sub(body), sub(orelse)
            return lambda run: yes(run) if holds(run) else no(run)
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            return _call(scope, name, arguments, [sub(each) for each in arguments])
        case ast.GeneratorExp(elt=item, generators=[loop]) | ast.ListComp(elt=item, generators=[loop]) if (
            isinstance(loop.target, ast.Name)
        ):
            inside = (*bound, loop.target.id)
            tests = [_node(scope, each, inside) for each in loop.ifs]
            sieve = operators.joined(True, tests) if tests else None
            itself = isinstance(item, ast.Name) and item.id == loop.target.id
            gathered = None if itself else _node(scope, item, inside)
            return operators.loop(loop.target.id, sub(loop.iter), sieve, gathered, _terms(item, *loop.ifs))
    scope.problem(f"{ast.unparse(node)[:60]!r} is not allowed in a formula; see docs/story-language.md.")
    return constant(0)


_signature = cache(inspect.signature)
# The functions that are given names in quotes, with the names that each knows.
_WORDS_TAKEN: dict[str, Callable[[Scope], tuple[Iterable[str], str]]] = {
    "seen": lambda scope: (scope.file.all_situations, scope.section[:-1]),
    "found": lambda scope: (scope.file.evidence, "evidence"),
    "tied": lambda scope: (scope.file.ties, "tie"),
    "expert": lambda scope: (TAGS, "tag"),
    "flawed": lambda scope: (TAGS, "tag"),
    "kind": lambda scope: ((*get_args(ThingKind), *get_args(FaceKind), "crew", "foe"), "kind"),
}


def _call(scope: Scope, name: str, nodes: list[ast.expr], arguments: list[Formula]) -> Formula:
    if not scope.knows(name, FUNCTIONS, "function"):
        return constant(0)
    called = FUNCTIONS[name]
    try:
        _signature(called).bind(None, *arguments)
    except TypeError:
        wanted = ", ".join(list(_signature(called).parameters)[1:])
        scope.problem(f"{name} is given the wrong number of things; write {name}({wanted}).")
    if name in _WORDS_TAKEN:
        known, noun = _WORDS_TAKEN[name](scope)
        for each in nodes:
            if isinstance(each, ast.Constant):
                scope.knows(each.value, known, noun)
    return operators.call(called, arguments)

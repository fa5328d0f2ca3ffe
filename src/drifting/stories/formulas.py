"""Formulas. Python's parser reads them, and a few forms become closures: nothing is executed."""

import ast
import inspect
import operator
from collections.abc import Callable
from typing import Any

from drifting.stories.run import Run
from drifting.stories.scope import FUNCTIONS, Scope
from drifting.stories.story import Formula, StoryFault

LONGEST_FORMULA = 600
LARGEST_NUMBER = 10**9


def _times(a: Any, b: Any) -> Any:
    return max(-LARGEST_NUMBER, min(LARGEST_NUMBER, (a + 0) * (b + 0)))  # adding 0 refuses text and lists


ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: lambda a, b: a - -b,  # so that text and lists are refused
    ast.Sub: operator.sub,
    ast.Mult: _times,
    ast.Div: lambda a, b: a // b if b else 0,
    ast.FloorDiv: lambda a, b: a // b if b else 0,
    ast.Mod: lambda a, b: (a + 0) % b if b else 0,
}
COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda a, b: a in b,
    ast.NotIn: lambda a, b: a not in b,
}


def constant(value: Any) -> Formula:
    return lambda run: value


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
        return _list([formula(scope, each) for each in source])
    match parsed(scope, source):
        case [ast.Expr(value=node)]:
            return compiled(scope, node)
        case [_, *_]:
            scope.problem(f"{str(source)[:60]!r} is not a formula; to compare two things, write ==.")
    return constant(0)


def optional(scope: Scope, source: object) -> Formula | None:
    return None if source is None else formula(scope, source)


def compiled(scope: Scope, node: ast.expr) -> Formula:
    inner, place = _node(scope, node, ()), scope.place
    if isinstance(node, ast.Constant | ast.Name):
        return inner

    def guarded(run: Run) -> Any:
        try:
            return inner(run)
        except (TypeError, KeyError, AttributeError, OverflowError):
            raise StoryFault(
                f"{place}: {ast.unparse(node)!r} mixes things that don't go together, such as words and sums."
            ) from None

    return guarded


def _node(scope: Scope, node: ast.expr, bound: tuple[str, ...]) -> Formula:
    def sub(child: ast.expr) -> Formula:
        return _node(scope, child, bound)

    match node:
        case ast.Constant(value=str(word)):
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
            return _list([sub(item) for item in items])
        case ast.UnaryOp(op=ast.Not() | ast.USub() as sign, operand=operand):
            only = sub(operand)
            return (lambda run: not only(run)) if isinstance(sign, ast.Not) else (lambda run: -only(run))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in ARITHMETIC:
            return _binary(ARITHMETIC[type(op)], sub(left), sub(right))
        case ast.Compare(left=left, ops=ops, comparators=rest) if all(type(op) in COMPARISONS for op in ops):
            sides = [sub(each) for each in (left, *rest)]
            pairs = zip(ops, sides, sides[1:], strict=False)
            return _joined(True, [_binary(COMPARISONS[type(op)], a, b) for op, a, b in pairs])
        case ast.BoolOp(op=joint, values=values):
            return _joined(isinstance(joint, ast.And), [sub(each) for each in values])
        case ast.IfExp(test=test, body=body, orelse=orelse):
            holds, yes, no = sub(test), sub(body), sub(orelse)
            return lambda run: yes(run) if holds(run) else no(run)
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            return _call(scope, name, arguments, [sub(each) for each in arguments])
        case ast.GeneratorExp(elt=item, generators=[loop]) | ast.ListComp(elt=item, generators=[loop]) if (
            isinstance(loop.target, ast.Name)
        ):
            inside = (*bound, loop.target.id)
            tests = [_node(scope, each, inside) for each in loop.ifs] or [constant(True)]
            return _loop(loop.target.id, sub(loop.iter), _joined(True, tests), _node(scope, item, inside))
    scope.problem(f"{ast.unparse(node)[:60]!r} is not allowed in a formula; see docs/writing-stories.md.")
    return constant(0)


def _flat(items: list[Any]) -> list[Any]:
    """Lists within lists could double at every step."""
    if list in map(type, items):
        raise TypeError
    return items


def _list(parts: list[Formula]) -> Formula:
    return lambda run: _flat([part(run) for part in parts])


def _binary(combine: Callable[[Any, Any], Any], left: Formula, right: Formula) -> Formula:
    return lambda run: combine(left(run), right(run))


def _joined(every: bool, parts: list[Formula]) -> Formula:
    if len(parts) == 1:
        return parts[0]
    first, rest = parts[0], _joined(every, parts[1:])
    return (lambda run: first(run) and rest(run)) if every else (lambda run: first(run) or rest(run))


def _call(scope: Scope, name: str, nodes: list[ast.expr], arguments: list[Formula]) -> Formula:
    if not scope.knows(name, FUNCTIONS, "function"):
        return constant(0)
    called = FUNCTIONS[name]
    try:
        inspect.signature(called).bind(None, *arguments)
    except TypeError:
        wanted = ", ".join(list(inspect.signature(called).parameters)[1:])
        scope.problem(f"{name} is given the wrong number of things; write {name}({wanted}).")
    if name == "seen" and nodes and isinstance(nodes[0], ast.Constant):
        scope.knows(nodes[0].value, scope.file.situations, "situation")
    return lambda run: called(run, *[each(run) for each in arguments])


def _loop(name: str, over: Formula, test: Formula, item: Formula) -> Formula:
    def gathered(run: Run) -> list[Any]:
        outer, found, source = run.bound.get(name), [], over(run)
        run.toil(len(source))
        for each in source:
            run.bound[name] = each
            if test(run):
                found.append(item(run))
        run.bound[name] = outer
        return _flat(found)

    return gathered

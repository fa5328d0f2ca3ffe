"""`set`: variables, meters, items, and the marks on rooms and people."""

import ast
from typing import Any

from drifting.phrases import signed
from drifting.stories.language.english import capitalised
from drifting.stories.language.formulas import ARITHMETIC, LARGEST_NUMBER, compiled, parsed
from drifting.stories.language.limits import CHARACTERS_A_TOIL, keepable
from drifting.stories.language.operators import Combine
from drifting.stories.language.run import NUMBERS, Run
from drifting.stories.language.scope import Scope, effect
from drifting.stories.language.stakes import Change
from drifting.stories.language.steps import NOTHING, in_order
from drifting.stories.language.story import Formula, Gauge, Step, StoryFault

MOST_TRUST = 3
TRUST_WORTH = 1.0


@effect("set")
def assignments(scope: Scope, source: Any) -> Step:
    parts = [_assignment(scope, each) for each in parsed(scope, source)]
    return parts[0] if len(parts) == 1 else in_order(parts)


def _assignment(scope: Scope, statement: ast.stmt) -> Step:
    combine: Combine
    match statement:
        case ast.Assign(targets=[target], value=node):
            combine = _replacing(scope.place)
        case ast.AugAssign(target=target, op=op, value=node) if type(op) in ARITHMETIC:
            combine = _guarded(ARITHMETIC[type(op)], scope.place)
        case _:
            scope.problem("write changes such as parts += 1; here.fire = 0, with semicolons between them.")
            return NOTHING
    value = compiled(scope, node)
    match target:
        case ast.Name(id="it" | "who" as name):
            return Step(lambda run: setattr(run.memory, name, combine(getattr(run.memory, name), value(run))))
        case ast.Name(id=name) if scope.knows(name, scope.variables, "variable, meter or item to set"):
            scope.changed.add(name)
            key = scope.variables[name]
            if gauge := scope.story.meters.get(name) or scope.story.items.get(name):
                return _gauge(gauge, combine, value, carried=name in scope.story.items)
            return Step(lambda run: run.keep(key, combine(run.values[key], value(run))))
        case ast.Attribute(value=owner, attr=name) if scope.knows(name, scope.settable, "mark"):
            return _mark(scope, compiled(scope, owner), name, combine, value)
        case ast.Name() | ast.Attribute():
            pass
        case _:
            scope.problem("only a name or a mark can be set; write one before the equals sign.")
    return NOTHING


def _replacing(place: str) -> Combine:
    return lambda old, new: keepable(new, place)


def _guarded(combine: Combine, place: str) -> Combine:
    def combined(old: Any, new: Any) -> Any:
        if not isinstance(old, NUMBERS) or not isinstance(new, NUMBERS):
            raise StoryFault(f"{place}: only numbers can be added to or taken from; use = for anything else.")
        return keepable(combine(old, new), place)

    return combined


def _gauge(gauge: Gauge, combine: Combine, value: Formula, carried: bool) -> Step:
    key, most = gauge.key, gauge.most or LARGEST_NUMBER

    def change(run: Run, given: Any) -> int:
        old: int = run.values[key]
        new = run.whole(combine(old, given))
        return (0 if new < 0 else most if new > most else new) - old

    def do(run: Run) -> None:
        if amount := change(run, value(run)):
            run.values[key] += amount
            if run.story.in_scenes and not carried:
                run.values[f"{key}.shown"] = 1
            if gauge.when is None or gauge.when(run):
                run.announce(Change(capitalised(gauge.name(run)), amount=amount))

    def foresee(run: Run, stakes: list[Change]) -> None:
        given, knowable = run.known(value)
        amount = change(run, given if knowable else 1)
        if amount and (gauge.when is None or gauge.when(run)):
            figure = signed(amount) if knowable else "up" if amount > 0 else "down"
            stakes.append(Change(f"{gauge.name(run)} {figure}", amount * gauge.worth(run), physical=carried))

    return Step(do, foresee)


def _mark(scope: Scope, owner: Formula, name: str, combine: Combine, value: Formula) -> Step:
    label = scope.file.marks[name].label if name in scope.file.marks else None
    formulas, rated = scope.story.formulas, not scope.story.in_scenes

    def after(run: Run, entity: Any, given: Any) -> Any:
        new = combine(run.get(entity, name), given)
        if name == "trust":
            return max(-MOST_TRUST, min(MOST_TRUST, run.whole(new)))
        return max(0, run.whole(new)) if label or name == "alive" else new

    def described(run: Run, entity: str, new: Any) -> Change | None:
        old = run.get(entity, name)
        if new == old or not run.get(entity, "met") or (name == "trust" and not run.get(entity, "alive")):
            return None
        whose = run.called(entity)
        run.toil(len(whose) // CHARACTERS_A_TOIL)
        if name == "trust":
            return Change(f"{whose}'s trust", (new - old) * TRUST_WORTH, new - old, trust_of=entity)
        if name == "alive":
            worth = run.get(entity, "worth") * (-1 if run.get(entity, "foe") else 1)
            return (
                Change(f"{whose} lives", worth) if new else Change(f"{whose} is lost", -worth, loss_of=entity)
            )
        if label is None or not (worth := formulas[f"marks.{name}.worth"](run)):
            return None
        if max(old, new) > 1:
            return Change(f"{whose}: {label}", (new - old) * worth, new - old)
        return Change(f"{whose}: {label}" if new else f"{whose}: no longer {label}", (new - old) * worth)

    def do(run: Run) -> None:
        if entity := owner(run):
            new = after(run, entity, value(run))
            if rated and (stake := described(run, entity, new)):
                run.announce(stake._replace(words=capitalised(stake.words)))
            run.keep(f"{entity}.{name}", new)

    def foresee(run: Run, stakes: list[Change]) -> None:
        (entity, whose_known), (given, knowable) = run.known(owner), run.known(value)
        if (
            entity
            and whose_known
            and knowable
            and (stake := described(run, entity, after(run, entity, given)))
        ):
            stakes.append(stake)

    return Step(do, foresee if rated and (label or name in ("trust", "alive")) else None)

"""In a voyage's own scenes: the chart, the purse and the ship."""

from typing import Any

from drifting.phrases import signed
from drifting.stories.effects.flow import insist_together
from drifting.stories.language.formulas import formula
from drifting.stories.language.prose import sentence
from drifting.stories.language.run import Run
from drifting.stories.language.scope import VOYAGE_NAMES, Scope, effect, voyage_name
from drifting.stories.language.stakes import Change
from drifting.stories.language.story import Formula, Step, StoryFault
from drifting.table.campaign.ship.purse import LARGEST_PAYMENT, Pay, the_purse

CREDIT_WORTH = 0.002
_LONGEST_REASON = 200

# `voyage/carrying.py` works these out as a run begins.
_FACTS = (
    *("episode", "to_go", "gate", "routes", "job", "jobs", "legacies"),
    *("mourned", "guests", "veterans", "taken_over", "returned"),
)


def _fact(name: str) -> Formula:
    return lambda run: run.stage.leg.facts[name] if run.stage.leg else 0


VOYAGE_NAMES.update({name: _fact(name) for name in _FACTS})


@voyage_name("credits")
def in_the_purse(run: Run) -> int:
    return the_purse(run.state).credits


@voyage_name("systems")
def systems(run: Run) -> list[str]:
    return [run.story.entity(each) for each in run.story.file.systems]


@effect("pay", "for")
def pay(scope: Scope, source: Any, reason: Any) -> Step:
    return _payment(scope, source, reason, -1)


@effect("earn", "for")
def earn(scope: Scope, source: Any, reason: Any) -> Step:
    return _payment(scope, source, reason, 1)


def _payment(scope: Scope, source: Any, reason: Any, sign: int) -> Step:
    """The purse is never overdrawn: it pays what it can."""
    if scope.is_a_voyage() and reason is None:
        scope.problem("the ledger needs a reason; add 'for' and a few words.")
    asked, why = formula(scope, source), sentence(scope, str(reason))

    def change(run: Run, amount: Any) -> int:
        return sign * max(0, min(run.whole(amount), in_the_purse(run) if sign < 0 else LARGEST_PAYMENT))

    def do(run: Run) -> None:
        if amount := change(run, asked(run)):
            run.send_now(Pay(do="pay", amount=amount, reason=why(run)[:_LONGEST_REASON]))

    def foresee(run: Run, stakes: list[Change]) -> None:
        given, knowable = run.known(asked)
        if knowable and (amount := change(run, given)):
            stakes.append(Change(f"{signed(amount)} Credits", amount * CREDIT_WORTH, physical=True))

    return Step(do, foresee)


@effect("sail")
def sail(scope: Scope, source: Any) -> Step:
    scope.is_a_voyage()
    route, place = formula(scope, source), scope.place

    def do(run: Run) -> None:
        insist_together(run, place)
        picked = route(run)
        if run.stage.leg is None or picked not in run.stage.leg.facts["routes"]:
            raise StoryFault(f"{place}: this is not one of `routes`, which only a port has.")
        run.memory.sailing = picked

    return Step(do)

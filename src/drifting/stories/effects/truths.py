"""Hidden truths: suspects with traits, and clues that narrow them down."""

from collections.abc import Callable, Collection
from typing import Any

from drifting.stories.language.formulas import formula
from drifting.stories.language.prose import phrase
from drifting.stories.language.run import Run
from drifting.stories.language.scope import Scope, effect, function
from drifting.stories.language.stakes import Change
from drifting.stories.language.steps import NOTHING
from drifting.stories.language.story import Step, Wager
from drifting.table.story.shapes import Case, Clue, Suspect

HEARSAY_SHARE = 0.4  # of a clue's worth
DENIAL_SHARE = 0.5

_NOTHING_NEW = Change("no useful clue", 0)


def fits(suspect: Suspect, clue: Clue) -> bool:
    """A clue about the trait "name" is about the suspect itself."""
    return (suspect["traits"].get(clue["trait"], suspect["name"]) == clue["value"]) == clue["holds"]


def case_of(run: Run, truth: str) -> Case:
    cases = run.panels.cases
    for case in cases:
        if case["id"] == truth:
            run.toil(len(cases) + len(case["suspects"]) * (1 + len(case["clues"])) // 4)
            return case
    raise KeyError(truth)


def still_possible(run: Run, truth: str) -> list[Suspect]:
    case = case_of(run, truth)
    left = case["suspects"]
    for clue in case["clues"]:
        if not clue["source"]:
            left = [each for each in left if fits(each, clue)]
    return left


def _record(run: Run, truth: str, clue: Clue) -> None:
    if run.in_private:
        return
    cases = run.panels.cases
    run.panels.cases = [{**c, "clues": [*c["clues"], clue]} if c["id"] == truth else c for c in cases]
    open_case(run, truth)


def open_case(run: Run, truth: str) -> None:
    if case_of(run, truth).get("unopened"):
        run.panels.cases = [{**c, "unopened": False} if c["id"] == truth else c for c in run.panels.cases]


@function("suspects")
def suspects(run: Run, truth: str) -> int:
    return len(still_possible(run, truth))


@function("options")
def options(run: Run, truth: str, trait: str) -> list[str]:
    """The values of a trait on the case's page, whatever the evidence."""
    return sorted({each["traits"].get(trait, each["name"]) for each in case_of(run, truth)["suspects"]})


@function("known")
def known(run: Run, truth: str, trait: str) -> bool:
    return any(c["trait"] == trait and c["holds"] and not c["source"] for c in case_of(run, truth)["clues"])


def backed(run: Run, bet: Wager) -> list[str]:
    """The suspects who, if they were the truth, would make a bet come off."""
    real, found = run.truths, []
    for suspect, properties in run.stage.suspects[bet.truth].items():
        run.toil(len(real))
        run.truths = {**real, bet.truth: properties}
        if bet.holds(run):
            found.append(suspect)
    run.truths = real
    return found


def lose_bet(run: Run, bet: Wager) -> None:
    wrong = backed(run, bet)
    for each in still_possible(run, bet.truth):
        if each["id"] in wrong:
            text = f"Tried and ruled out: {each['name']}."
            _record(run, bet.truth, Clue(text=text, trait="name", value=each["name"], holds=False, source=""))


def _subject(scope: Scope, source: Any, table: str) -> tuple[str, Collection[str]] | None:
    """`beast` or `beast.trail`, as the truth's name and the traits that may be told."""
    name, _, trait = str(source).partition(".")
    if not scope.knows(name, scope.file.truths, "truth"):
        return None
    traits = getattr(scope.file.truths[name], table)
    if not traits:
        scope.problem(f"the truth {name!r} has no {table}; write some.")
    elif not trait or scope.knows(trait, traits, f"trait with {table}"):
        return name, [trait] if trait else traits
    return None


def _telling(run: Run, truth: str, traits: Collection[str]) -> list[str]:
    """The traits on which the suspects that are left still differ."""
    left = still_possible(run, truth)
    run.toil(len(left) * len(traits))
    return (
        [trait for trait in traits if len({each["traits"][trait] for each in left}) > 1] if left[1:] else []
    )


def _evidence(
    scope: Scope,
    subject: tuple[str, Collection[str]],
    find: Callable[[Run, str], tuple[str, str] | None],
    stake: Change,
    table: str = "clues",
    source: Callable[[Run], str] = lambda run: "",
) -> Step:
    name, traits = subject
    story, truth = scope.story, scope.story.entity(name)

    def do(run: Run) -> None:
        run.toil(len(run.stage.suspects[truth]) * len(traits))
        found = find(run, truth)
        if found is None:
            run.announce(Change("Nothing new"))
            return
        trait, value = found
        text = story.texts[f"truths.{name}.{table}.{trait}.{value}"](run)
        speaker = source(run)
        run.say(f"From {speaker}: {text}" if speaker else text, "story_clue")
        _record(
            run, truth, Clue(text=text, trait=trait, value=value, holds=table != "denials", source=speaker)
        )

    def foresee(run: Run, stakes: list[Change]) -> None:
        if _telling(run, truth, traits):
            stakes.append(stake)
        elif _NOTHING_NEW not in stakes:
            stakes.append(_NOTHING_NEW)

    return Step(do, foresee)


@effect("clue")
def clue(scope: Scope, source: Any) -> Step:
    if not (subject := _subject(scope, source, "clues")):
        return NOTHING
    name, traits = subject

    def find(run: Run, truth: str) -> tuple[str, str] | None:
        untold = _telling(run, truth, traits) or [each for each in traits if not known(run, truth, each)]
        if not untold:
            return None
        trait = run.pick(untold)
        return trait, run.get(truth, trait)

    return _evidence(scope, subject, find, Change("a clue", scope.file.truths[name].worth))


@effect("rule_out")
def rule_out(scope: Scope, source: Any) -> Step:
    if not (subject := _subject(scope, source, "denials")):
        return NOTHING
    name, traits = subject

    def find(run: Run, truth: str) -> tuple[str, str] | None:
        held = [(trait, each["traits"][trait]) for each in still_possible(run, truth) for trait in traits]
        false = [(trait, value) for trait, value in held if value != run.get(truth, trait)]
        return run.pick(false) if false else None

    worth = scope.file.truths[name].worth * DENIAL_SHARE
    return _evidence(scope, subject, find, Change("a small clue", worth), "denials")


@effect("hearsay", "from", "lie")
def hearsay(scope: Scope, source: Any, speaker: Any, lie: Any) -> Step:
    """A lie is always false, and points at one decoy where it can, as a good liar's does."""
    if speaker is None:
        scope.problem("this has no source; add 'from' and who says it.")
    if not (subject := _subject(scope, source, "rumours")):
        return NOTHING
    name, traits = subject
    lying = formula(scope, lie or False)

    def find(run: Run, truth: str) -> tuple[str, str]:
        told = {each["trait"] for each in case_of(run, truth)["clues"]}
        trait = run.pick([each for each in traits if each not in told] or list(traits))
        true, everyone = run.get(truth, trait), run.stage.suspects[truth]
        values = [each[trait] for each in (everyone[run.stage.decoys[truth]], *everyone.values())]
        return trait, next((each for each in values if each != true), true) if lying(run) else true

    worth = scope.file.truths[name].worth * HEARSAY_SHARE
    return _evidence(scope, subject, find, Change("hearsay", worth), "rumours", phrase(scope, str(speaker)))

"""Branches, loops and routines; the next situation; the clock; the end."""

from typing import Any
from zlib import crc32

from drifting.phrases import signed
from drifting.stories.language.continuity import line
from drifting.stories.language.format import OptionFile
from drifting.stories.language.formulas import condition, formula
from drifting.stories.language.limits import DEEPEST_ROUTINE
from drifting.stories.language.prose import phrase
from drifting.stories.language.run import Run
from drifting.stories.language.scope import Scope, built_in, effect, function
from drifting.stories.language.stakes import Change
from drifting.stories.language.steps import NOTHING, perhaps, steps
from drifting.stories.language.story import SHARED, Situation, Step, Story, StoryFault

FIGHT_WORTH = -5


@built_in("it")
def it(run: Run) -> Any:
    return run.memory.it


@built_in("time")
def time(run: Run) -> int:
    return run.time


@built_in("left")
def left(run: Run) -> int:
    return run.story.file.clock.size - run.time


@built_in("mixed")
def mixed(run: Run) -> bool:
    return run.mixed or (run.story.in_scenes and bool(run.stage.subplots))


@function("seen")
def seen(run: Run, situation: str) -> int:
    return run.memory.seen.get(f"{run.story.id}:{situation}", 0)


@function("playing")
def playing(run: Run, story: str) -> bool:
    return story in run.stage.subplots or any(each.id == story for each in run.plots)


@built_in("ending")
def ending(run: Run) -> str:
    return run.memory.ended.get(run.story.id, "")


@effect("say")
def say(scope: Scope, source: Any) -> Step:
    return one_of(scope, source) if isinstance(source, list) else steps(scope, source)


@effect("if", "then", "else")
def branch(scope: Scope, source: Any, then: Any, otherwise: Any) -> Step:
    if then is None:
        scope.problem("this has no 'then'; add the steps to take when it holds.")
    holds = condition(scope, source)
    with scope.at("then"), scope.only_if(source):
        yes = steps(scope, then)
    with scope.at("else"):
        no = steps(scope, otherwise)

    def foresee(run: Run, stakes: list[Change]) -> None:
        value, knowable = run.known(holds)
        if not knowable:
            perhaps(run, [yes, no], stakes)
        elif sight := (yes if value else no).foresee:
            sight(run, stakes)

    seen_ahead = foresee if yes.foresee or no.foresee else None
    return Step(lambda run: (yes if holds(run) else no).do(run), seen_ahead, yes.ends and no.ends)


@effect("cases")
def cases(scope: Scope, source: Any) -> Step:
    """The steps under the first formula that holds."""
    if not isinstance(source, dict) or not 0 < len(source) <= 40:
        scope.problem("write up to 40 formulas, each with a colon and its steps; the last may be 'else'.")
        return NOTHING
    chain = None
    for test, then in reversed(source.items()):
        chain = then if test == "else" else {"if": test, "then": then, "else": chain}
    return steps(scope, chain)


@effect("one_of")
def one_of(scope: Scope, source: Any) -> Step:
    if not isinstance(source, list) or not source:
        scope.problem("write a list of alternatives here.")
        return NOTHING
    group, branches = crc32(scope.place.encode()), []
    for index, each in enumerate(source):
        with scope.at(index):
            branches.append(steps(scope, each))
    return Step(
        lambda run: branches[run.turn_of(group, len(branches))].do(run),
        (lambda run, stakes: perhaps(run, branches, stakes)) if any(b.foresee for b in branches) else None,
        all(each.ends for each in branches),
    )


@effect("each", "then")
def for_each(scope: Scope, source: Any, then: Any) -> Step:
    things, body = formula(scope, source), steps(scope, then)

    def loop(run: Run, among: Any, stakes: list[Change] | None) -> None:
        outer = run.memory.it
        for each in as_list(among):
            run.toil(1)
            run.memory.it = each
            if stakes is None:
                body.do(run)
            elif body.foresee:
                body.foresee(run, stakes)
        run.memory.it = outer

    def foresee(run: Run, stakes: list[Change]) -> None:
        among, knowable = run.known(things)
        if knowable:
            loop(run, among, stakes)

    return Step(lambda run: loop(run, things(run), None), foresee if body.foresee else None)


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


@effect("run")
def routine(scope: Scope, name: Any) -> Step:
    if not scope.knows(name, scope.file.routines, "routine"):
        return NOTHING
    place, story = f"routines.{name}", scope.story
    scope.leads_to(place)

    def call(run: Run, stakes: list[Change] | None = None) -> None:
        run.toil(1)
        if run.depth >= DEEPEST_ROUTINE:
            raise StoryFault(f"{place}: it runs itself without end; give it a way out.")
        run.depth += 1
        body = story.steps[place]
        if stakes is None:
            body.do(run)
        elif body.foresee:
            body.foresee(run, stakes)
        run.depth -= 1

    return Step(call, call, story.steps.get(place, NOTHING).ends)


@effect("secretly")
def secretly(scope: Scope, source: Any) -> Step:
    """Neither foreseen nor announced, though its prose is told."""
    body = steps(scope, source)

    def do(run: Run) -> None:
        earlier, run.told = run.told, []
        body.do(run)
        run.toil(len(run.told))
        earlier += [each for each in run.told if not isinstance(each, Change)]
        run.told = earlier

    return Step(do, None, body.ends)


def _promise(scope: Scope, source: Any, worth: Any, sign: int) -> Step:
    text, weight = phrase(scope, str(source)), formula(scope, 2 if worth is None else worth)
    place = scope.place

    def foresee(run: Run, stakes: list[Change]) -> None:
        run.peeked = False
        value = weight(run)
        if run.peeked:
            raise StoryFault(f"{place}: its worth gives a secret away; use only what players can see.")
        if value > 0:
            stakes.append(Change(text(run), sign * value))

    return Step(NOTHING.do, foresee)


@effect("hope", "worth")
def hope(scope: Scope, source: Any, worth: Any) -> Step:
    return _promise(scope, source, worth, 1)


@effect("fear", "worth")
def fear(scope: Scope, source: Any, worth: Any) -> Step:
    return _promise(scope, source, worth, -1)


def _usual_time(scope: Scope, situations: list[str], look_ahead: bool = True) -> int:
    """The median of their options."""
    file = scope.file
    times = [time for name in situations for time in _option_times(scope, name, look_ahead)]
    if not times:
        return (
            file.pace if not situations or any(file.all_situations[name].fight for name in situations) else 0
        )
    return sorted(times)[len(times) // 2]


def _option_times(scope: Scope, situation: str, look_ahead: bool) -> list[int]:
    """A walk counts as two rooms, and a formula as the pace."""
    file, key = scope.file, (situation, look_ahead)
    if key not in scope.option_times:
        scope.option_times[key] = [
            (option.time if isinstance(option.time, int) else file.pace)
            + (2 * file.walk if option.at else 0)
            + (
                _usual_time(scope, opened, False)
                if look_ahead and (opened := _opened_by(scope, option))
                else 0
            )
            for option in file.all_situations[situation].options
        ]
    return scope.option_times[key]


def _opened_by(scope: Scope, option: OptionFile) -> list[str]:
    """The situation that it is sure to lead to, as when it only picks something from a menu."""
    names = (str(step["next"]) for step in option.do if isinstance(step, dict) and "next" in step)
    return [name for name in names if name in scope.file.all_situations][:1]


@effect("next")
def next_situation(scope: Scope, name: Any) -> Step:
    if not scope.knows(name, scope.file.all_situations, scope.section[:-1]):
        return NOTHING
    scope.leads_to(f"{scope.section}.{name}")
    story, fight = scope.file.id, scope.file.all_situations[name].fight
    further = _usual_time(scope, [name])

    def foresee(run: Run, stakes: list[Change]) -> None:
        run.further = max(run.further, further)
        if fight:
            stakes.append(Change("a fight", FIGHT_WORTH, physical=True))

    return Step(lambda run: run.queue(story, name), foresee)


def eligible(run: Run, story: Story, pool: str) -> list[Situation]:
    return [each for each, _ in _eligible_with_recalls(run, story, pool)]


def _eligible_with_recalls(run: Run, story: Story, pool: str) -> list[tuple[Situation, list[str]]]:
    """What a scene's `when` recalls is kept aside, since it counts only if that scene is drawn."""
    running, run.story, recalls = run.story, story, run.memory.recalls
    run.toil(len(run.memory.agenda) + 2 * len(story.pools.get(pool, ())))
    waiting = {each.situation for each in run.memory.agenda if each.story == story.id and each.cue == "open"}
    found, recalled = list[tuple[Situation, list[str]]](), len(recalls)
    for each in story.pools.get(pool, ()):
        if (
            (each.repeat or not seen(run, each.id))
            and each.id not in waiting
            and (each.meets is None or playing(run, each.meets))
            and (_can_be_staged(run, each) if story.in_scenes else each.when is None or each.when(run))
        ):
            found.append((each, recalls[recalled:]))
        del recalls[recalled:]
    run.story = running
    return found


@function("free")
def is_free(run: Run, person: str) -> bool:
    """In a voyage, a person may have joined the crew, or have a part in this episode's own story."""
    return bool(run.get(person, "alive")) and not run.get(person, "joined") and not run.get(person, "engaged")


def _can_be_staged(run: Run, scene: Situation) -> bool:
    """Its `when` and its cast may ask about its star."""
    memory, setting, outer = run.memory, scene.setting, run.memory.star
    if setting.star:
        memory.star = setting.star(run)
    can = (
        (not setting.star or memory.star)
        and (scene.when is None or scene.when(run))
        and all(is_free(run, person) for each in setting.cast for person in as_list(each(run)))
    )
    memory.star = outer
    return bool(can)


@function("remaining")
def remaining(run: Run, pool: str) -> int:
    return len(eligible(run, run.story, pool))


def draw_from(run: Run, pools: list[tuple[Story, str, int]]) -> bool:
    """Queues a situation from one of these pools, each with its weight. The unseen come before repeats."""
    found = [
        (story.id, each, each.weight * weight, recalls)
        for story, pool, weight in pools
        for each, recalls in _eligible_with_recalls(run, story, pool)
    ]
    found = [each for each in found if f"{each[0]}:{each[1].id}" not in run.memory.seen] or found
    if not found:
        return False
    mark = run.draw(sum(weight for _, _, weight, _ in found))
    for story, situation, weight, recalls in found:
        mark -= weight
        if mark < 0:
            run.memory.recalls += recalls
            run.queue(story, situation.id)
            break
    return True


@effect("draw", "else")
def draw(scope: Scope, pool: Any, otherwise: Any) -> Step:
    if not scope.knows(pool, scope.pools, "pool"):
        return NOTHING
    scope.leads_to(f"pool.{pool}")
    story, instead = scope.story, steps(scope, otherwise)
    if pool not in scope.pool_times:
        scope.pool_times[pool] = _usual_time(scope, scope.pools[pool])
    further = scope.pool_times[pool]

    def do(run: Run) -> None:
        if not draw_from(run, [(run.stories[SHARED], "any", 1) if pool == SHARED else (story, pool, 1)]):
            instead.do(run)

    def foresee(run: Run, stakes: list[Change]) -> None:
        run.further = max(run.further, further)

    return Step(do, foresee)


@effect("delay")
def delay(scope: Scope, source: Any) -> Step:
    amount = formula(scope, source)

    def do(run: Run) -> None:
        if ticks := run.ticks(run.whole(amount(run))):
            run.spend(ticks)
            run.announce(Change(_clock_change(run, ticks)))

    def foresee(run: Run, stakes: list[Change]) -> None:
        value, knowable = run.known(amount)
        if ticks := run.ticks(run.whole(value) if knowable else run.story.file.pace):
            text = _clock_change(run, ticks) if knowable else "time"
            stakes.append(Change(text, -ticks * run.stage.price, physical=True))

    return Step(do, foresee)


def _clock_change(run: Run, ticks: int) -> str:
    return f"{signed(-ticks)} {run.stage.clock.unit}"


@effect("log", "as")
def log(scope: Scope, source: Any, mood: Any) -> Step:
    if mood is not None:
        scope.knows(mood, ("best", "worst"), "kind of moment")
    text = line(scope, [str(each) for each in as_list(source)] or "")
    return Step(lambda run: run.write_log(text(run), mood))


def insist_together(run: Run, place: str) -> None:
    if run.memory.party:
        raise StoryFault(f"{place}: this can't happen while the crew are apart; leave it until they meet.")


@effect("end")
def end(scope: Scope, name: Any) -> Step:
    if not scope.knows(name, scope.file.endings, "ending"):
        return NOTHING._replace(ends=True)
    scope.leads_to(f"endings.{name}")
    story, place = scope.story, scope.place

    def do(run: Run) -> None:
        insist_together(run, place)
        if story.id in run.stage.subplots:
            raise StoryFault(f"{place}: a subplot can't end the story; use 'settle'.")
        run.memory.ending.setdefault(story.id, name)

    def foresee(run: Run, stakes: list[Change]) -> None:
        finish = story.endings[name]
        stakes.append(Change("a good end" if finish.won else "a bad end", finish.worth(run)))

    return Step(do, foresee, ends=True)

"""What follows from a choice: the walk, the time, the roll, a biscuit for another, and the result."""

from typing import NamedTuple

from msgspec.structs import asdict

from drifting.rules.attributes import Pair
from drifting.rules.rolls import Level, succeeded
from drifting.stories.effects.people import give_edge
from drifting.stories.effects.rooms import enter
from drifting.stories.effects.truths import lose_bet
from drifting.stories.language.english import listed
from drifting.stories.language.memory import (
    Aftermath,
    Aid,
    Attempt,
    PendingRoll,
    Roller,
    Scene,
    SecondThoughts,
    Tactic,
)
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.story import SHARED, Approach
from drifting.stories.runtime import biscuits, fights, first_aid, ideas, parties, tactics
from drifting.stories.runtime.modifiers import of_the_ship, reasons_for
from drifting.stories.runtime.offering import aside_time, stock, taken_key
from drifting.stories.runtime.rollers import CAREFUL_BONUS, knacks
from drifting.table.combat.actions.task import Task
from drifting.table.combat.actions.team import Member, Team
from drifting.table.combat.overruling import Biscuit
from drifting.table.core.records import Outcome
from drifting.table.story import voting
from drifting.table.story.commands import IMPROVISED_EDGE, option_called
from drifting.table.story.records import Vote
from drifting.table.story.shapes import Option, Prompt, Way
from drifting.table.story.wording import LineKind

_ASIDE: LineKind = "story_prose"  # starts no new page, so that the situation it leaves open stays in view
_LUCK = {"super": 1, "booboo": -1}  # on the next roll, in a scene that has no steps for them


def settle(run: Run, prompt: Prompt) -> None:
    vote, votes = voting.winner(run.state, prompt), voting.votes_on(run.state, prompt)
    _note_absences(run, prompt, votes)
    late = _too_late(run, prompt)
    # The others' asides stay open. Whoever asked to go on without them must ask again.
    waiting = voting.votes_on(run.state, run.panels.prompt) if run.panels.prompt else []
    run.panels.prompt, run.answered = None, [each.id for each in (*votes, *waiting)]
    if prompt["kind"] == "waiting":
        run.say(late, "story_lapsed")
        parties.hurry(run)
        return
    if "apart" in prompt:
        parties.unpark(run, prompt)
    run.say(late, "story_lapsed")
    if late and not votes and run.memory.party:
        run.memory.party.hurried = True
    run.memory.choices += 1
    if vote.option == voting.IMPROVISE:
        _improvise(run, prompt, vote)
    else:
        _choose(run, prompt, option_called(prompt, vote.option, "option"), vote.way)


def _too_late(run: Run, prompt: Prompt) -> str:
    names = [run.state.seats[seat].name for seat in voting.too_late(run.state, prompt)]
    return listed(names) if names else ""


def _note_absences(run: Run, prompt: Prompt, votes: list[Vote]) -> None:
    voters = {each.id for each in votes}
    if run.state.pace.slow:  # one busy day must not cost a player the rest of the story
        run.memory.absent = []
    elif votes and (run.memory.absent or not voters >= set(prompt["deciders"])):
        waited = voting.settles_at(run.state, prompt) != votes[0].at
        silent = [*run.memory.absent, *(voting.yet_to_vote(run.state, prompt) if waited else ())]
        run.memory.absent = [seat for seat in dict.fromkeys(silent) if seat not in voters]


def _choose(run: Run, prompt: Prompt, option: Option, way: str) -> None:
    run.say(option["label"], "story_chosen")
    _take(
        run, prompt, option, next((each for each in option["ways"] if each["id"] == way), option["ways"][0])
    )


class OwnMeans(NamedTuple):
    """An option that is tried with Attributes of the player's choosing."""

    attributes: Pair
    penalty: int


def _take(run: Run, prompt: Prompt, option: Option, way: Way, own: OwnMeans | None = None) -> None:
    plan = run.memory.offered[option["id"]]
    if isinstance(plan, SecondThoughts):
        _answer_reroll(run, plan)
        return
    run.spend(way["time"])
    if prompt["kind"] == "fight":
        fights.begin_turn(run, plan)
    elif way["who"]:
        run.memory.who = CREW + way["who"][0]
    elif run.standing and "scene" not in prompt:
        run.memory.who = CREW + run.pick(run.standing).id
    if "scene" in prompt:
        if isinstance(plan, Attempt) and prompt["kind"] != "fight":
            _leave_scene(run, plan)
    elif prompt["kind"] == "hub":
        _next_turn(run, plan.story if isinstance(plan, Attempt) else run.plots[0].id)
    elif prompt["kind"] == "situation":
        run.memory.scene = None
    match plan:
        case Attempt():
            _attempt(run, plan, option, way, own)
        case Aid():
            first_aid.give_first_aid(run, option, way, plan)
        case Tactic():
            tactics.act(run, option, way, plan)


def _leave_scene(run: Run, plan: Attempt) -> None:
    """What follows the option goes on the agenda, behind whatever the option queues."""
    memory, approach, scene = run.memory, _approach(run, plan), run.memory.scene
    assert scene
    if approach.stay:
        used = [*scene.names, taken_key(run.story, approach, plan.it)]
        memory.agenda.insert(0, Scene(scene.story, scene.situation, scene.it, "again", used))
    else:
        memory.agenda.insert(
            0, Scene(scene.story, scene.situation, scene.it if approach.aim else plan.it, "then")
        )
    memory.scene, memory.queued = None, 0


def _next_turn(run: Run, story: str) -> None:
    run.memory.acted, run.memory.eventful = story, 0
    run.memory.turns += 1


def _approach(run: Run, plan: Attempt) -> Approach:
    run.story, run.memory.it = run.stories[plan.story], plan.it
    return run.story.approaches[plan.approach]


def _attempt(run: Run, plan: Attempt, option: Option, way: Way, own: OwnMeans | None) -> None:
    approach, edge = _approach(run, plan), run.memory.edge
    if approach.once:
        run.memory.taken.append(taken_key(run.story, approach, plan.it))
    if option["room"]:
        enter(run, option["room"])
    approach.do.do(run)
    if approach.roll is None:
        _succeed(run, approach)
        return
    standing = {each.id for each in run.standing}
    able = [who for who in way["who"] if who in standing]  # the option's first steps may have felled some
    if not able:
        approach.fail.do(run)
        return
    pair, ship = own.attributes if own else approach.roll, of_the_ship(run.stage.past, approach.tags)
    reasons = [*reasons_for(plan.modifier - edge - sum([amount for _, amount in ship]), edge), *ship]
    if way["kind"] == "careful":
        reasons.append(("care", CAREFUL_BONUS))
    if own:
        reasons.append(("improvising", own.penalty))
    run.memory.edge, run.memory.busy = 0, able[0]
    rollers = [Roller(who, pair, **knacks(run, who, approach.tags)) for who in able]
    may_retry = not own and any(run.state.cast[who].biscuits for who in able)
    _throw(
        run, PendingRoll(plan, rollers, reasons, bool(own), {**option, "ways": [way]} if may_retry else None)
    )


def _throw(run: Run, pending: PendingRoll) -> None:
    reasons, dice = tuple(pending.reasons), run.dice(len(pending.rollers))
    if len(pending.rollers) > 1:
        members = tuple(Member(**asdict(each)) for each in pending.rollers)
        run.send(Team(do="team", members=members, reasons=reasons, dice=dice))
    else:
        run.send(Task(do="task", reasons=reasons, dice=dice, **asdict(pending.rollers[0])))
    run.memory.pending = pending


def resume(run: Run, pending: PendingRoll | Aftermath) -> None:
    """The table has carried out what the last beat called for."""
    if isinstance(pending, Aftermath):
        run.memory.pending = None
        fights.tell_aftermath(run, pending)
        return
    outcome = run.state.the(Outcome)
    assert outcome
    rollers = [each.who for each in pending.rollers]
    payer = next((each for each in run.standing if each.id in rollers and each.biscuits), None)
    if payer and pending.retry and not succeeded(outcome.level):
        biscuits.offer_reroll(run, payer, pending.retry, level=outcome.level)
    else:
        _conclude(run, pending, outcome.level)


def _answer_reroll(run: Run, plan: SecondThoughts) -> None:
    if plan.payer:
        run.send_now(Biscuit(do="biscuit", who=plan.payer, count=-1))
    if plan.held:
        biscuits.release(run, plan.held, afresh=bool(plan.payer))
        return
    pending = run.memory.pending
    assert isinstance(pending, PendingRoll) and plan.level
    if plan.payer:
        pending.retry = None
        _throw(run, pending)
    else:
        _conclude(run, pending, plan.level)


def _conclude(run: Run, pending: PendingRoll, level: Level) -> None:
    run.memory.pending = None
    run.memory.who = CREW + pending.rollers[0].who
    if pending.improvised:
        run.memory.improvised += succeeded(level)
        run.say(stock(run, "improvised" if succeeded(level) else "botched"))
    if pending.attempt is None:
        if edge := IMPROVISED_EDGE[level]:
            give_edge(run, edge)
        return
    approach = _approach(run, pending.attempt)
    if not succeeded(level):
        approach.fail.do(run)
    elif not _succeed(run, approach):
        return
    if level in ("super", "booboo"):
        own, usual = (approach.super, "flourish") if level == "super" else (approach.booboo, "mishap")
        if own:
            own.do(run)
        elif not run.memory.ending and not run.memory.fight:
            if run.story.in_scenes and not getattr(run.story.file, usual):
                give_edge(run, _LUCK[level])
                return
            if not getattr(run.story.file, usual):
                run.story = run.stories[SHARED]
            run.story.steps[usual].do(run)


def _succeed(run: Run, approach: Approach) -> bool:
    if approach.bet and not approach.bet.holds(run):
        lose_bet(run, approach.bet)
        approach.wrong.do(run)
        return False
    approach.success.do(run)
    return True


def _improvise(run: Run, prompt: Prompt, vote: Vote) -> None:
    who = vote.way
    assert vote.attributes
    if "scene" in prompt and not vote.aim:
        _try_what_was_typed(run, prompt, vote)
        return
    words = f"{run.short_name(who)} tries something else{f': {vote.text}' if vote.text else '.'}"
    run.say(words, "story_chosen" if vote.aim or prompt["kind"] == "hub" else _ASIDE)
    if vote.aim:
        option = option_called(prompt, vote.aim, "aim")
        _take(
            run,
            prompt,
            option,
            {**option["ways"][0], "who": [who]},
            OwnMeans(vote.attributes, prompt["improvise"] or 0),
        )
        return
    run.story = run.plots[0]
    run.spend(aside_time(run))
    if prompt["kind"] == "hub":
        _next_turn(run, run.story.id)
    _throw(run, PendingRoll(None, [Roller(who, vote.attributes)], [], improvised=True, retry=None))


def _try_what_was_typed(run: Run, prompt: Prompt, vote: Vote) -> None:
    """For a program that doesn't ask for `~/ideas` first."""
    for option in ideas.meanings(run, prompt, vote.text)[:1]:
        if offer := ideas.idea_called(run, prompt, option["id"]):
            run.memory.offered[option["id"]] = offer[1]
        _choose(run, prompt, option, vote.way)
        return
    run.say(
        f"{run.short_name(vote.way)} tries something else{f': {vote.text}' if vote.text else '.'}", _ASIDE
    )
    run.say(ideas.no_idea(run, vote.text))

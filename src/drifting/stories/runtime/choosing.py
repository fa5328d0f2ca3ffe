"""What follows from a choice: the walk, the time, the roll, a biscuit for another, and the result."""

from typing import Any

from drifting.rules.rolls import Level, succeeded
from drifting.stories.effects.people import give_edge
from drifting.stories.effects.rooms import enter
from drifting.stories.effects.truths import lose_bet
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.story import SHARED, Approach
from drifting.stories.runtime import biscuits, fights, first_aid, tactics
from drifting.stories.runtime.modifiers import reasons_for
from drifting.stories.runtime.offering import aside_time, stock, taken_key
from drifting.stories.runtime.rollers import CAREFUL_BONUS, knacks
from drifting.table.core.records import Outcome
from drifting.table.story import voting
from drifting.table.story.commands import option_called
from drifting.table.story.records import Vote
from drifting.table.story.shapes import Option, Prompt, Way

_ASIDE = "story_prose"  # starts no new page, so that the situation it leaves open stays in view
_YES_UP_TO = {"likely": 15, "even": 10, "unlikely": 5}  # on a d20
_IMPROVISED_EDGE: dict[Level, int] = {"super": 4, "success": 2, "fail": 0, "booboo": -2}


def settle(run: Run, prompt: Prompt) -> None:
    vote, voters = voting.winner(run.state), run.state.of(Vote)
    run.panels["prompt"] = None
    if run.memory["absent"] or not voters.keys() >= set(prompt["deciders"]):
        waited = voting.settles_at(run.state) != min(each.at for each in voters.values())
        silent = [*run.memory["absent"], *(prompt["deciders"] if waited else ())]
        run.memory["absent"] = [seat for seat in dict.fromkeys(silent) if seat not in voters]
    if vote.option == voting.ORACLE:
        _consult_oracle(run, vote)
    elif vote.option == voting.IMPROVISE:
        _improvise(run, prompt, vote)
    else:
        option = option_called(prompt, vote.option, "option")
        run.say(option["label"], "story_chosen")
        _take(run, prompt, option, next(way for way in option["ways"] if way["id"] == vote.way))


def _take(run: Run, prompt: Prompt, option: Option, way: Way, own_means: Vote | None = None) -> None:
    plan = run.memory["offered"][option["id"]]
    kind = plan["kind"]
    if prompt["kind"] == "reroll":
        _answer_reroll(run, plan)
        return
    run.spend(way["time"])
    if prompt["kind"] == "fight":
        fights.begin_turn(run, kind)
    elif way["who"] or run.standing:
        run.values["who"] = CREW + (way["who"][0] if way["who"] else run.pick(run.standing).id)
    if prompt["kind"] == "hub":
        _next_turn(run, plan.get("story") or run.plots[0].id)
    elif prompt["kind"] == "situation":
        run.memory["scene"] = None
    if kind == "approach":
        _attempt(run, plan, option, way, (own_means, prompt["improvise"] or 0) if own_means else None)
    elif kind == "first_aid":
        first_aid.give_first_aid(run, option, way, plan)
    elif prompt["kind"] == "fight":
        tactics.act(run, option, way, plan)


def _next_turn(run: Run, story: str) -> None:
    run.memory |= {"acted": story, "turns": run.memory["turns"] + 1, "eventful": 0}


def _approach(run: Run, plan: dict[str, Any]) -> Approach:
    run.story, run.values["it"] = run.stories[plan["story"]], plan["it"]
    return run.story.approaches[plan["approach"]]


def _attempt(run: Run, plan: dict[str, Any], option: Option, way: Way, own: tuple[Vote, int] | None) -> None:
    approach, edge = _approach(run, plan), run.memory["edge"]
    if approach.once:
        run.values[taken_key(run.story, approach, plan["it"])] = 1
    if option["room"]:
        enter(run, option["room"])
    approach.do.do(run)
    if approach.roll is None:
        _succeed(run, approach)
        return
    able = {each.id for each in run.standing}
    rollers = [who for who in way["who"] if who in able]  # the option's first steps may have felled some
    if not rollers:
        approach.fail.do(run)
        return
    pair, reasons = approach.roll, reasons_for(plan["modifier"] - edge, edge)
    if way["kind"] == "careful":
        reasons.append(("care", CAREFUL_BONUS))
    if own and own[0].attributes:
        pair = own[0].attributes
        reasons.append(("improvising", own[1]))
    run.memory["edge"], modifier = 0, sum([value for _, value in reasons])
    members = [{"who": who, "attributes": list(pair), **knacks(run, who, approach.tags)} for who in rollers]
    pending = {"members": members, "modifier": modifier, "reasons": list(map(list, reasons))}
    pending |= {"option": {**option, "ways": [way]}, "rerolled": bool(own), "improvised": bool(own)}
    _throw(run, plan | pending)


def _throw(run: Run, pending: dict[str, Any]) -> None:
    members, modifier = pending["members"], pending["modifier"]
    if len(members) > 1:
        run.roll("team", len(members), members=members, modifier=modifier)
    else:
        run.roll("task", 1, modifier=modifier, **members[0])
    run.told[-1]["reasons"] = pending.get("reasons", [])
    run.memory["pending"] = pending


def resume(run: Run) -> None:
    """The table has thrown the dice that the last beat called for."""
    pending, outcome = run.memory["pending"], run.state.the(Outcome)
    if pending["kind"] == "aftermath":
        run.memory["pending"] = None
        fights.aftermath(run, pending)
        return
    assert outcome
    rollers = [each["who"] for each in pending["members"]]
    payer = next((each for each in run.standing if each.id in rollers and each.biscuits), None)
    if succeeded(outcome.level) or pending["rerolled"] or payer is None:
        _conclude(run, pending, outcome.level)
        return
    option: Option = pending["option"]
    biscuits.offer_reroll(run, payer, option, option["ways"][0], "", level=outcome.level)


def _answer_reroll(run: Run, plan: dict[str, Any]) -> None:
    afresh = plan["kind"] == "reroll"
    if afresh:
        run.change("biscuit", who=plan["payer"], count=-1)
    if "held" in plan:
        biscuits.release(run, plan["held"], afresh)
    elif afresh:
        _throw(run, {**run.memory["pending"], "rerolled": True})
    else:
        _conclude(run, run.memory["pending"], plan["level"])


def _conclude(run: Run, pending: dict[str, Any], level: Level) -> None:
    run.memory["pending"] = None
    run.values["who"] = CREW + pending["members"][0]["who"]
    if pending["improvised"]:
        run.memory["improvised"] += succeeded(level)
        run.say(stock(run, "improvised" if succeeded(level) else "botched"))
    if pending["kind"] == "free":
        if edge := _IMPROVISED_EDGE[level]:
            give_edge(run, edge)
        return
    approach = _approach(run, pending)
    if not succeeded(level):
        approach.fail.do(run)
    elif not _succeed(run, approach):
        return
    if level in ("super", "booboo"):
        own, usual = (approach.super, "flourish") if level == "super" else (approach.booboo, "mishap")
        if own:
            own.do(run)
        elif not run.memory["ending"] and not run.memory["fight"]:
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
    words = f"{run.short_name(who)} tries something else{f': {vote.text}' if vote.text else '.'}"
    run.say(words, "story_chosen" if vote.aim or prompt["kind"] == "hub" else _ASIDE)
    if vote.aim:
        option = option_called(prompt, vote.aim, "aim")
        _take(run, prompt, option, {**option["ways"][0], "who": [who]}, vote)
        return
    run.story = run.plots[0]
    run.spend(aside_time(run))
    if prompt["kind"] == "hub":
        _next_turn(run, run.story.id)
    member = {"who": who, "attributes": list(vote.attributes or ())}
    _throw(run, {"kind": "free", "members": [member], "modifier": 0, "rerolled": True, "improvised": True})


def _consult_oracle(run: Run, vote: Vote) -> None:
    run.say(f"The oracle is asked{f': {vote.text}' if vote.text else '.'}", _ASIDE)
    run.spend(1)
    answer = "yes" if run.draw(20) < _YES_UP_TO[vote.way] else "no"
    run.say(stock(run, answer + run.pick(("", "", "_and", "_but"))))

"""Settling a shared choice, without waiting long for anybody.

While the crew are apart, each party has a prompt of its own, an aside, and the table's prompt only waits.
"""

from collections import Counter
from collections.abc import Callable
from operator import attrgetter

from drifting.table.core.state import State
from drifting.table.story.records import REQUEST, Asked, Vote, panel
from drifting.table.story.shapes import Prompt

PATIENCE_SECONDS = 20
IMPROVISE = "improvise"
ORACLE = "oracle"
RETAG = "retag"
IDEA = "idea-"  # starts the id of an option that was typed

_CAST_AT: Callable[[Vote], float] = attrgetter("at")


def asides(state: State) -> list[Prompt]:
    return panel(state, "asides") or []


def prompt_for(state: State, seat: str) -> Prompt | None:
    prompt: Prompt | None = panel(state, "prompt")
    return prompt and next((each for each in asides(state) if seat in each["seats"]), prompt)


def same_prompt(one: str, other: str) -> bool:
    """A prompt's id gains a suffix when the oracle answers, and stays open to those who missed that."""
    return one.partition(".")[0] == other.partition(".")[0]


def is_about(vote: Vote, prompt: Prompt) -> bool:
    return same_prompt(vote.aside, prompt["id"]) if "apart" in prompt else not vote.aside


def votes_on(state: State, prompt: Prompt) -> list[Vote]:
    """Oldest first."""
    votes = (each for each in state.of(Vote).values() if is_about(each, prompt) and not _is_request(each))
    return sorted(votes, key=lambda vote: (vote.at, vote.id))


def _is_request(vote: Vote) -> bool:
    return vote.option == ORACLE or vote.id.endswith(REQUEST)


def open_prompts(state: State) -> list[Prompt]:
    prompt = panel(state, "prompt")
    return [*asides(state), prompt] if prompt else []


def first_id(prompt: Prompt) -> str:
    return prompt["id"].partition(".")[0]


def asked_at(state: State, prompt: Prompt) -> float:
    asked = state.of(Asked).get(first_id(prompt))
    return asked.at if asked else 0


def deadline(state: State, prompt: Prompt) -> float | None:
    """At a slow pace, unless it has passed with no vote."""
    asked = state.of(Asked).get(first_id(prompt))
    return None if asked and asked.lapsed else state.pace.ends(asked_at(state, prompt))


def request(state: State) -> tuple[Prompt, Vote] | None:
    """Something that the Space Man must answer before votes are counted, such as a new idea."""
    for vote in state.of(Vote).values():
        if _is_request(vote) or vote.option.startswith(IDEA):
            prompt = next(each for each in open_prompts(state) if is_about(vote, each))
            if all(each["id"] != vote.option for each in prompt["options"]):
                return prompt, vote
    return None


def _deciders(state: State, prompt: Prompt) -> list[str]:
    return [seat for seat in prompt["deciders"] if seat in state.seats and not state.seats[seat].away]


def yet_to_vote(state: State, prompt: Prompt) -> list[str]:
    voters = {each.id for each in votes_on(state, prompt)}
    return [seat for seat in _deciders(state, prompt) if seat not in voters]


def _leading(state: State, prompt: Prompt) -> list[Vote]:
    """The votes for the most popular option, or the first chosen. Others stand in for silent deciders."""
    votes, deciders = votes_on(state, prompt), _deciders(state, prompt)
    votes = [each for each in votes if each.id in deciders] or votes
    [(option, _)] = Counter(vote.option for vote in votes).most_common(1)
    return [vote for vote in votes if vote.option == option]


def winner(state: State, prompt: Prompt) -> Vote:
    """An aside whose players are away takes its last option."""
    votes = votes_on(state, prompt)
    if len(votes) < 2:
        return votes[0] if votes else Vote(id="", at=0, option=prompt["options"][-1]["id"])
    votes = _leading(state, prompt)
    [(way, _)] = Counter(vote.way for vote in votes).most_common(1)
    return next(vote for vote in votes if vote.way == way)


def settles_at(state: State, prompt: Prompt) -> float | None:
    """At once when all the deciders have voted or most agree; otherwise a little after the first vote.

    At a slow pace that is the deadline, and a party that lets it pass no longer holds up the others.
    """
    votes, deciders = votes_on(state, prompt), _deciders(state, prompt)
    if not votes:
        if "apart" not in prompt:
            return None
        return deadline(state, prompt) if deciders else 0
    first = min(map(_CAST_AT, votes))
    if {each.id for each in votes} >= set(deciders):
        return first
    if 2 * sum(vote.id in deciders for vote in _leading(state, prompt)) > len(deciders):
        return first
    asked = state.of(Asked).get(first_id(prompt))
    if asked and asked.lapsed and state.pace.slow:
        return first
    return max(first + PATIENCE_SECONDS, deadline(state, prompt) or 0)


def too_late(state: State, prompt: Prompt) -> list[str]:
    """Of a prompt that is being settled: the seats that let its deadline pass."""
    ends = deadline(state, prompt)
    return yet_to_vote(state, prompt) if ends and (settles_at(state, prompt) or 0) >= ends else []


def next_to_settle(state: State) -> tuple[float, Prompt] | None:
    due = [(at, each) for each in open_prompts(state) if (at := settles_at(state, each)) is not None]
    return min(due, key=lambda each: each[0], default=None)

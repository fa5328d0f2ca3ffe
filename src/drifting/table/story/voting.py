"""Settling a shared choice, without waiting long for anybody."""

from collections import Counter
from collections.abc import Callable
from operator import attrgetter

from drifting.table.core.state import State
from drifting.table.story.records import Vote, panel

PATIENCE_SECONDS = 20
IMPROVISE = "improvise"
ORACLE = "oracle"

_CAST_AT: Callable[[Vote], float] = attrgetter("at")


def _deciders(state: State) -> list[str]:
    return [seat for seat in panel(state, "prompt")["deciders"] if seat in state.seats]


def counted(state: State) -> list[Vote]:
    """Oldest first. Anyone may ask the oracle, and others stand in for deciders who are silent."""
    votes = sorted(state.of(Vote).values(), key=lambda vote: (vote.at, vote.id))
    deciders = _deciders(state)
    return [v for v in votes if v.option == ORACLE] or [v for v in votes if v.id in deciders] or votes


def leading(state: State) -> list[Vote]:
    """The votes for the most popular option. A tie goes to the option that was chosen first."""
    votes = counted(state)
    [(option, _)] = Counter(vote.option for vote in votes).most_common(1)
    return [vote for vote in votes if vote.option == option]


def winner(state: State) -> Vote:
    if len(cast := state.of(Vote)) == 1:
        return next(iter(cast.values()))
    votes = leading(state)
    [(way, _)] = Counter(vote.way for vote in votes).most_common(1)
    return next(vote for vote in votes if vote.way == way)


def settles_at(state: State) -> float | None:
    """At once when all the deciders have voted or most agree; otherwise a little after the first vote."""
    votes = state.of(Vote)
    if not votes:
        return None
    first = min(map(_CAST_AT, votes.values()))
    deciders = _deciders(state)
    if votes.keys() >= set(deciders):
        return first
    ahead = leading(state)
    if ahead[0].option == ORACLE or 2 * sum(vote.id in deciders for vote in ahead) > len(deciders):
        return first
    return first + PATIENCE_SECONDS

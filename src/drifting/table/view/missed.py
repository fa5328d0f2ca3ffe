"""A stretch of a seat's own log in a few lines, for somebody who has been away."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from drifting.phrases import counted
from drifting.table.view.shapes import Line, LogEntry

_MOST_LINES = 5
_LONGEST_LINE = 140
# The weightiest first. Where there is no room for all of a weight, the latest are kept.
_NEWS = (
    {"order_dropped", "turn_lapsed", "die_lapsed", "dead", "dying", "knocked_out", "slow_pace", "live_pace"},
    {"start", "end", "staged", "story_begins", "story_chosen", "story_lapsed", "clock_rang", "unmasked"},
    {"story_heading", "story_clue", "hurt", "shown", "appears", "arrives", "gained", "read_aloud"},
    {"tries_attack", "tries_task", "spoke", "seat_away", "on_autopilot", "sits"},
)
_WEIGHT = {what: -place for place, some in enumerate(_NEWS) for what in some}


class Missed(TypedDict):
    lines: list[str]
    """The chief news in order, and then a count of the rest. Empty if nothing worth telling happened."""


def missed(entries: Sequence[LogEntry]) -> Missed:
    """`entries` are oldest first."""
    undone = {each["undoes"] or each["redoes"]: bool(each["undoes"]) for each in entries}
    lines = [line for each in entries if not undone.get(each["id"]) for line in each["lines"]]
    news = sorted(
        (_WEIGHT[line["what"]], place) for place, line in enumerate(lines) if line["what"] in _WEIGHT
    )
    told = [_shortened(lines[place]) for place in sorted(place for _, place in news[-_MOST_LINES:])]
    return Missed(lines=[*told, *_tally(lines)])


def _shortened(line: Line) -> str:
    text = " ".join(line["text"].split())
    text = f"Chosen: {text}" if line["what"] == "story_chosen" else text
    return text if len(text) <= _LONGEST_LINE else f"{text[: _LONGEST_LINE - 1].rstrip()}…"


def _tally(lines: Sequence[Line]) -> list[str]:
    counts = {
        "roll": sum(line["roll"] is not None for line in lines),
        "message": sum(line["tone"] == "chat" for line in lines),
        "whisper": sum(line["tone"] == "whisper" for line in lines),
    }
    tally = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
    return [f"In the log: {tally}."] if tally else []

"""The story of an evening, from the log as one seat may read it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from html import escape

from drifting.phrases import counted
from drifting.rules.experience import experience_due
from drifting.table.core import secrecy
from drifting.table.core.events import Event, still_standing
from drifting.table.core.records import Seat
from drifting.table.core.state import State
from drifting.table.view.journal.chronicle import BREAK_BETWEEN_EVENINGS
from drifting.table.view.log import lines_of
from drifting.table.view.shapes import Line

_BIG = {
    "start",
    "end",
    "dying",
    "dead",
    "knocked_out",
    "waking",
    "unmasked",
    "clock_rang",
    "improves",
    "learns",
}
_MOST_OVERHEARD = 4
_ATTEMPTS = ("tries_", "team_any", "team_all")
_LEVELS = {"super": "a Super Success", "booboo": "a Boo-Boo"}
_MARKDOWN_MARKS = re.compile(r"([\\`*_\[\]<>#|&~]|^[-+]|(?<=\d)[.)](?= ))")
_STYLE = """
body { background: #14120e; color: #eadfc4; font: 18px/1.5 Georgia, serif }
body { max-width: 40em; margin: 2em auto; padding: 0 1em }
h1, h2 { color: #ffb547; font-family: ui-monospace, monospace; text-transform: uppercase }
h2 { color: #5fd3c4; font-size: 1em; border-bottom: 1px dashed; margin-top: 2em }
@media print { body { background: none; color: black } h1, h2 { color: black } }
"""


@dataclass(frozen=True)
class Recap:
    title: str
    date: str
    sections: dict[str, list[str]]

    def markdown(self) -> str:
        blocks = [f"# {_plain(self.title)}", self.date]
        for heading, items in self.sections.items():
            blocks += [f"## {heading}", "\n".join(f"- {_plain(item)}" for item in items)]
        return "\n\n".join(blocks) + "\n"

    def html(self) -> str:
        sections = "".join(
            f"<h2>{heading}</h2>\n<ul>\n{''.join(f'<li>{escape(item)}</li>' for item in items)}</ul>\n"
            for heading, items in self.sections.items()
        )
        return (
            '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<title>{escape(self.title)}</title><style>{_STYLE}</style>\n"
            f"<h1>{escape(self.title)}</h1>\n<p>{self.date}</p>\n{sections}</html>\n"
        )


def _plain(text: str) -> str:
    """Users' text stays text in Markdown."""
    return _MARKDOWN_MARKS.sub(r"\\\1", " ".join(text.split()))


def recap(state: State, events: Sequence[Event], seat: Seat) -> Recap:
    """`events` are the table's, oldest first. They need reach back no further than the evening does."""
    standing = still_standing(events)
    evening = _latest_evening(
        [(event.at, lines) for event in standing if (lines := lines_of(event.facts, seat))]
    )
    # From the log and not the cast, which has lost whoever was removed. The latest name stands.
    names = {
        secrecy.id_for(seat, who): secrecy.name_in(who, seat)
        for event in standing
        for fact in event.facts
        if (who := fact.who) and who.crew and secrecy.within(fact.audience, seat) and secrecy.saw(seat, who)
    }
    lines = [line for _, entry in evening for line in entry]
    sections = {
        "The big moments": [moment for _, entry in evening for moment in _moments(entry, names)]
        or ["Nothing yet that the insurers need to hear about."],
        "Biscuits earned": _tally(lines, "biscuit", names, "biscuit") or ["The tin stayed shut."],
        "Boo-Boos": _tally(lines, "booboo", names, "Boo-Boo") or ["None that anyone admits to."],
    }
    if overheard := _overheard(lines):
        sections["Overheard"] = overheard
    if seat.is_space_man:  # the tallies count blind rolls too
        sections["Due some experience"] = [
            f"{state.sheet(actor.id).name}: {actor.successes[thing]} successes at {thing}"
            for actor in state.actors()
            if actor.status != "dead"
            for thing in experience_due(actor.successes)
        ] or ["Nobody has five successes at one thing yet."]
    day = datetime.fromtimestamp(evening[0][0] if evening else 0)
    return Recap(state.settings.name, f"{day.day} {day:%B %Y}", sections)


def _latest_evening(entries: list[tuple[float, list[Line]]]) -> list[tuple[float, list[Line]]]:
    """Counted back from the last roll, so that a word of chat next morning doesn't start a new evening."""
    rolled = [place for place, (_, lines) in enumerate(entries) if any(line["roll"] for line in lines)]
    first = rolled[-1] if rolled else len(entries) - 1
    while first > 0 and entries[first][0] - entries[first - 1][0] < BREAK_BETWEEN_EVENINGS:
        first -= 1
    return entries[first:]


def _moments(lines: list[Line], crew: dict[str, str]) -> list[str]:
    attempt = next((line["text"] for line in lines if line["what"].startswith(_ATTEMPTS)), "")
    told = []
    for line in lines:
        if line["roll"] and line["roll"]["level"] in _LEVELS and line["who"] in crew:
            told.append(f"{crew[line['who']]} rolls {_LEVELS[line['roll']['level']]}.")
        elif line["what"] in _BIG:
            told.append(line["text"])
    return [" ".join([attempt, *told]).strip()] if told else []


def _overheard(lines: list[Line]) -> list[str]:
    """In a story, the last word of each of those who had most to say."""
    speeches = [(line["voice"]["name"], line["text"]) for line in lines if "voice" in line]
    last = dict(speeches)
    return [last[name] for name, _ in Counter(name for name, _ in speeches).most_common(_MOST_OVERHEARD)]


def _tally(lines: list[Line], moment: str, crew: dict[str, str], noun: str) -> list[str]:
    counts = Counter(line["who"] for line in lines if line["moment"] == moment and line["who"] in crew)
    return [f"{crew[who or '']}: {counted(count, noun)}" for who, count in counts.most_common()]

"""Three ideas for the Space Man, after each Super Success and Boo-Boo."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from drifting.phrases import capitalised
from drifting.table.campaign.prompts import fitting
from drifting.table.campaign.prompts.decks import deal, times_used_up, words
from drifting.table.campaign.prompts.records import BigLevel, BigRoll
from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.events import Fact, Mention, Rolled
from drifting.table.core.records import ONLOOKER
from drifting.table.core.refusal import Unknown
from drifting.table.core.secrecy import name_in, saw
from drifting.table.core.state import State

ROLLS_KEPT = 6
_BIG: dict[str, BigLevel] = {"super": "super", "booboo": "booboo"}
_BLANK = re.compile(r"(^|[.?!] )?\{(\w+)\}")


@dataclass
class _Told:
    """One roll, as its facts tell it."""

    action: str = "task"  # the only one that can go unannounced
    label: str = ""
    target: Mention | None = None
    throws: dict[int, Rolled] = field(default_factory=dict)  # each with its latest die
    team_level: str = ""


def offer_ideas(draft: Draft) -> None:
    if not any(isinstance(fact, Rolled) and fact.level in _BIG for fact in draft.facts):
        return
    if not any(seat.is_space_man and not seat.automatic for seat in draft.state.seats.values()):
        return
    for told in _rolls_in(draft.facts):
        # Screens open the newest, so whoever began the roll comes last.
        for rolled in reversed(_big_throws(told)):
            if rolled.who.id in draft.state.cast:
                draft.put(_with_ideas(draft, _big_roll(draft, told, rolled)))
    for old in sorted(draft.state.of(BigRoll).values(), key=lambda each: each.number)[:-ROLLS_KEPT]:
        draft.drop(old)


class MoreIdeas(SpaceManCommand):
    """Three others, in place of the three that a roll has."""

    undoable = False
    do: Literal["more_ideas"]
    roll: Id

    def carry_out(self, draft: Draft) -> None:
        roll = draft.state.of(BigRoll).get(self.roll)
        if roll is None:
            raise Unknown(f"roll: only the latest {ROLLS_KEPT} Super Successes and Boo-Boos have ideas.")
        draft.put(_with_ideas(draft, roll))


def _rolls_in(facts: Sequence[Fact | Rolled]) -> Iterator[_Told]:
    told = _Told()
    for fact in facts:
        if isinstance(fact, Rolled):
            told.throws[fact.index] = fact
            continue
        prefix, _, rest = fact.what.partition("_")
        if prefix == "tries" or fact.what in ("team_any", "team_all"):
            yield told
            told = _Told(rest if prefix == "tries" else "team", fact.text, fact.target)
        elif prefix == "team":
            told.team_level = rest
    yield told


def _big_throws(told: _Told) -> list[Rolled]:
    """R5: a team has one level, which is credited to the first member who rolled it."""
    big = [each for each in told.throws.values() if each.level in _BIG]
    return [each for each in big if each.level == told.team_level][:1] if told.action == "team" else big


def _big_roll(draft: Draft, told: _Told, rolled: Rolled) -> BigRoll:
    first, *others = told.throws.values()
    attempt = fitting.Attempt(told.action, told.label, first.throw.attributes)
    opposing = rolled is not first and told.action != "team"
    task = fitting.answer_to(attempt) if opposing else fitting.task_of(attempt)
    family = fitting.family_of(task, attempt._replace(pair=rolled.throw.attributes))
    if told.action == "team":
        family = "team"
    elif others and sum(each.level == "super" for each in (first, *others)) > 1:
        task = None  # R6: they cancel, and a task's ideas take the win for granted
    other = first.who if opposing else told.target
    number = 1 + max((each.number for each in draft.state.of(BigRoll).values()), default=0)
    return BigRoll(
        id=f"{draft.event_id}-{rolled.index}",
        number=number,
        entry=draft.event_id,
        level=_BIG[rolled.level],
        roller=rolled.who.name,
        who=_aloud(draft.state, rolled.who),
        other=_aloud(draft.state, other) if other else "",
        task=task,
        family=family,
        place=fitting.place_of(draft.state, rolled.who.id),
    )


def _aloud(state: State, who: Mention) -> str:
    """The whole table hears an idea, so it names only someone whom every player with a character saw."""
    owners = {each.owner for each in state.cast.values()}
    players = [each for each in state.seats.values() if each.role == "player" and each.id in owners]
    hidden = who.id in state.cast and state.cast[who.id].hidden
    seen = not hidden and all(saw(each, who) for each in players)
    return name_in(who, ONLOOKER) if seen else "someone unseen"


def _with_ideas(draft: Draft, roll: BigRoll) -> BigRoll:
    """One each for the task, the place and the family. A list that is missing or used up gives way."""
    tasks, places = words("tasks"), words("places")
    task, place, family = (
        [(f"{name}/{roll.level}", lists[name][roll.level])] if name else []
        for lists, name in ((tasks, roll.task), (places, roll.place), (tasks, roll.family))
    )
    ideas: list[str] = []
    for choices in (task + family + place, place + task + family, family + task + place):
        idea = None
        while idea is None or idea in ideas or idea in roll.ideas:
            name, lines = min(choices, key=lambda each: times_used_up(draft, *each))
            idea = _filled(draft, roll, deal(draft, name, lines))
        ideas.append(idea)
    return replace(roll, ideas=tuple(ideas))


def _filled(draft: Draft, roll: BigRoll, line: str) -> str:
    props = words("places")[roll.place or "anywhere"]
    chance = Random(f"{draft.state.settings.salt}/{roll.number}/{line}")
    blanks = {name: chance.choice(props[name]) for name in ("thing", "fixture", "mess")}
    blanks |= {"who": roll.who, "other": roll.other or "the opposition"}

    def fill(blank: re.Match[str]) -> str:
        opening, name = blank.groups()
        return blanks[name] if opening is None else opening + capitalised(blanks[name])

    return _BLANK.sub(fill, line)

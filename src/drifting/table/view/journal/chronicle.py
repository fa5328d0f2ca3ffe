"""Cuts a table's log into evenings, and keeps the few facts of each that are worth telling.

Only what everyone knows begins or ends an evening, so all seats have the same ones.
"""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from drifting.table.campaign.posts import entry_corrected_by
from drifting.table.core.events import Event, Fact, Occasion, Rolled
from drifting.table.core.records import ONLOOKER
from drifting.table.core.secrecy import saw
from drifting.table.view.journal.skimming import Skimmed

BREAK_BETWEEN_EVENINGS = 6 * 3600

EXPERIENCE = {"improves", "learns"}
SCENES = {"staged", "unstaged", "story_heading"}
ARRIVALS = {"met", "arrives", "appears", "comes_into_view"}
SPEECH = {"spoke", "story_speech", "says_as"}
BIG_LEVELS = {"super", "booboo"}
_RUNS = {"story_begins", "voyage_leg"}
_TALK = {"says", "emotes", "emotes_as"}
# With rolls, these are play. The rest can happen in midweek, and then belongs to the next evening.
_PLAY = {*SCENES, "read_aloud", "spoke", "start", "rolls_blind", "story_chosen"}
_TOLD = {
    *EXPERIENCE,
    *SCENES,
    *ARRIVALS,
    *SPEECH,
    *("read_aloud", "shown", "story_clue", "captains_log", "unmasked", "clock_rang"),
    *("gained", "gained_cargo", "loots", "paid"),
    *("start", "round", "end", "dying", "knocked_out", "dead", "team_super", "team_booboo"),
}


class Moment(NamedTuple):
    event: str
    at: float
    facts: tuple[Fact | Rolled, ...]


@dataclass(frozen=True, eq=False)
class Evening:
    """What stands of one evening, secrets and all."""

    openers: tuple[str, ...]  # its first public event, and that of each part that an undone ending cut off
    began: float
    last: float  # when its latest play was, or its ending
    moments: tuple[Moment, ...]
    rolls: int
    played: bool
    ended: bool
    utc_offset: float | None
    tellings: dict[Any, Any] = field(default_factory=dict)  # kept for as long as the evening is unchanged

    def is_over(self, now: float) -> bool:
        return self.ended or (self.played and now - self.last >= BREAK_BETWEEN_EVENINGS)


@dataclass
class _Stretch:
    """The log between two cuts. A cut is a long break, or an ending, even one that is undone later."""

    seq: int  # the number of events before it
    after_break: bool = False
    opener: str = ""
    opened: float = 0
    began: float | None = None  # its first play
    last: float = 0
    moments: dict[str, Moment] = field(default_factory=dict)
    endings: dict[str, tuple[float, float | None]] = field(default_factory=dict)  # when, and the UTC offset
    public: dict[str, int] = field(default_factory=dict)  # by event, the rolls that everyone saw
    talk: int = 0  # how many of those events are only chat, which is never undone
    changes: int = 0


class Chronicle:
    """It takes events in order, and never needs one twice."""

    def __init__(self) -> None:
        self.seq = 0
        self.undone: frozenset[str] = frozenset()
        self._stretches = [_Stretch(0)]
        self._replaying: Occasion | None = None
        self._last_play: float | None = None
        self._made: dict[tuple[tuple[int, int], ...], Evening | None] = {}

    def take(self, events: Iterable[Skimmed]) -> None:
        undone = set(self.undone)
        for event, first in events:
            if event.about:
                (undone.add if event.kind == "undo" else undone.discard)(event.about)
                self._note_reversal(event.about)
            elif event.facts and (post := entry_corrected_by(event.facts[0])):
                self._correct(post, event)
            elif event.joins:
                # An amendment's commands go back where they were. One that wasn't kept follows the last.
                self._replaying = first or self._replaying or Occasion(self.seq, event.at)
                self._file(self._stretch_at(self._replaying.seq), event, self._replaying.at)
            else:
                self._replaying = None
                self._take_new(event)
            self.seq += 1
        self.undone = frozenset(undone)

    def evenings(self) -> list[Evening]:
        """Oldest first, without the empty ones."""
        groups: list[list[_Stretch]] = []
        for stretch in self._stretches:
            if not groups or stretch.after_break or not self.undone.issuperset(groups[-1][-1].endings):
                groups.append([])
            groups[-1].append(stretch)
        keyed = {tuple((each.seq, each.changes) for each in group): group for group in groups}
        self._made = {
            key: self._made[key] if key in self._made else self._evening(group)
            for key, group in keyed.items()
        }
        return list(filter(None, self._made.values()))

    def _take_new(self, event: Event) -> None:
        stretch, kinds = self._stretches[-1], _kinds(event.facts)
        if "evening_ended" in kinds:
            self._file(stretch, event, event.at)
            self._stretches.append(_Stretch(self.seq + 1))
            return
        if self._last_play is not None and event.at - self._last_play >= BREAK_BETWEEN_EVENINGS:
            if stretch.began is not None:
                stretch = _Stretch(self.seq)
                self._stretches.append(stretch)
            stretch.after_break, self._last_play = True, None
        if kinds & EXPERIENCE:  # between evenings, it is a reward for the last
            stretch = next((each for each in reversed(self._stretches) if each.began is not None), stretch)
        self._file(stretch, event, event.at)
        if _is_play(event):
            self._last_play = stretch.last = event.at
            stretch.began = stretch.began or event.at

    def _file(self, stretch: _Stretch, event: Event, at: float) -> None:
        changes = len(stretch.moments), len(stretch.public), len(stretch.endings)
        for fact in event.facts:
            if isinstance(fact, Fact) and fact.what == "evening_ended":
                stretch.endings[event.id] = at, fact.amount
        if facts := _worth_telling(event.facts):
            stretch.moments[event.id] = Moment(event.id, at, facts)
        if _is_public(event):
            stretch.public[event.id] = sum(
                isinstance(each, Rolled) and _is_known(each) for each in event.facts
            )
            stretch.talk += bool(_kinds(event.facts) & _TALK)
            stretch.opener, stretch.opened = stretch.opener or event.id, stretch.opened or at
        stretch.changes += changes != (len(stretch.moments), len(stretch.public), len(stretch.endings))

    def _note_reversal(self, event: str) -> None:
        for stretch in reversed(self._stretches):
            if event in stretch.public or event in stretch.endings or event in stretch.moments:
                stretch.changes += 1
                return

    def _correct(self, post: str, correction: Event) -> None:
        for stretch in reversed(self._stretches):
            if moment := stretch.moments.get(post):
                said, latest = moment.facts[0], correction.facts[0]
                assert isinstance(said, Fact) and isinstance(latest, Fact)
                stretch.moments[post] = moment._replace(facts=(replace(said, text=latest.text),))
                stretch.changes += 1
                return

    def _stretch_at(self, seq: int) -> _Stretch:
        return self._stretches[bisect_right(self._stretches, seq, key=lambda each: each.seq) - 1]

    def _evening(self, group: list[_Stretch]) -> Evening | None:
        public = [rolls for each in group for event, rolls in each.public.items() if event not in self.undone]
        played = [each for each in group if each.began is not None]
        opened = [each for each in group if each.opener]
        endings = [ending for event, ending in group[-1].endings.items() if event not in self.undone]
        # Chat alone is an evening only if he says so, or else every goodbye would begin one.
        if len(public) == (0 if endings else sum(each.talk for each in group)):
            return None
        began = played[0].began if played else endings[0][0] if endings else opened[0].opened
        assert began is not None
        return Evening(
            openers=tuple(each.opener for each in opened),
            began=began,
            last=endings[0][0] if endings else max(began, *(each.last for each in group)),
            moments=tuple(
                one for each in group for one in each.moments.values() if one.event not in self.undone
            ),
            rolls=sum(public),
            played=bool(played),
            ended=bool(endings),
            utc_offset=endings[0][1] if endings else None,
        )


def _kinds(facts: Iterable[Fact | Rolled]) -> set[str]:
    return {fact.what for fact in facts if isinstance(fact, Fact)}


def _is_known(fact: Fact | Rolled) -> bool:
    return fact.audience is None and (fact.who is None or saw(ONLOOKER, fact.who))


def _is_play(event: Event) -> bool:
    return any((isinstance(fact, Rolled) or fact.what in _PLAY) and _is_known(fact) for fact in event.facts)


def _is_public(event: Event) -> bool:
    """Whether everyone knows of something in it that makes an evening."""
    return any(
        (isinstance(fact, Rolled) or fact.what in _TOLD or fact.what in _PLAY or fact.what in _TALK)
        and _is_known(fact)
        for fact in event.facts
    )


def _worth_telling(facts: tuple[Fact | Rolled, ...]) -> tuple[Fact | Rolled, ...]:
    """A big roll comes with what was being tried. Every attack is kept, to tell who fought."""
    big = any(
        fact.level in BIG_LEVELS if isinstance(fact, Rolled) else fact.what in ("team_super", "team_booboo")
        for fact in facts
    )

    def kept(fact: Fact | Rolled) -> bool:
        if isinstance(fact, Rolled):
            return fact.level in BIG_LEVELS and fact.who.crew and not fact.in_team
        return fact.what in _TOLD or fact.what in ("tries_attack", *_RUNS) or (big and is_attempt(fact))

    return tuple(filter(kept, facts))


def is_attempt(fact: Fact) -> bool:
    return fact.what.startswith(("tries_", "team_any", "team_all"))

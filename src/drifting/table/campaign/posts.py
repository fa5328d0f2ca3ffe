"""Posts: chat that can be long, in character, and corrected."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from drifting.adjustable import adjustable
from drifting.table.campaign.chat import addressed
from drifting.table.core.command import Command, Id
from drifting.table.core.draft import Draft
from drifting.table.core.events import Event, Fact
from drifting.table.core.records import Audience, Record
from drifting.table.core.refusal import Refused
from drifting.table.core.secrecy import mention
from drifting.table.core.wording import Wording, Wordings

LONGEST_POST = adjustable("post_length", 20_000)
CORRECTABLE = 10  # of a seat's latest posts

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_POST)]


@dataclass(frozen=True, kw_only=True)
class Posted(Record):
    """A seat's latest posts, under its id: each one's log entry, and who can read it."""

    part = "posted"
    undoable = False
    latest: tuple[tuple[str, Audience], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Correction(Record):
    """What a post now says, under its log entry's id."""

    part = "corrections"
    undoable = False
    text: str


class Post(Command):
    undoable = False
    do: Literal["post"]
    text: Words
    to: Id | None = Field(default=None, description="A seat's id makes it a whisper, as for `say`.")
    who: Id | None = Field(default=None, description="One of this seat's characters, to post in character.")
    emote: bool = Field(default=False, description="The text is something done, and follows the name.")

    def carry_out(self, draft: Draft) -> None:
        fact = addressed(draft, self.text, self.to)
        if self.who:
            fact = replace(fact, who=mention(draft.state, draft.mine(self.who).id))
        if self.emote:
            fact = replace(fact, what="emotes_as" if self.who else "emotes")
        elif self.who:
            fact = replace(fact, what="says_as")
        draft.facts.append(fact)
        earlier = draft.state.of(Posted).get(draft.seat.id, Posted(id=draft.seat.id))
        latest = (*earlier.latest, (draft.event_id, _readers(fact)))
        draft.put(replace(earlier, latest=latest[-CORRECTABLE:]))


def _readers(fact: Fact) -> Audience:
    """Only those who see a character hear them."""
    if fact.who is None or fact.who.seen_by is None:
        return fact.audience
    seeing = (*fact.who.seen_by, fact.who.owner)
    return tuple(seat for seat in fact.audience or seeing if seat and seat in seeing)


class Correct(Command):
    """Whoever could read the post reads the new text in its place."""

    undoable = False
    do: Literal["correct"]
    entry: Id
    text: Words

    def carry_out(self, draft: Draft) -> None:
        posted = draft.state.of(Posted).get(draft.seat.id)
        readers = dict(posted.latest if posted else ())
        if self.entry not in readers:
            raise Refused(f"You can correct only your own last {CORRECTABLE} posts.")
        draft.put(Correction(id=self.entry, text=self.text))
        draft.facts.append(
            Fact(
                what="corrects",
                speaker=draft.seat.name,
                text=self.text,
                values=(("entry", self.entry),),
                audience=readers[self.entry],
            )
        )


def entry_corrected_by(fact: object) -> str | None:
    return str(dict(fact.values)["entry"]) if isinstance(fact, Fact) and fact.what == "corrects" else None


def as_corrected(event: Event, corrections: Mapping[str, Correction]) -> Event:
    """A post, or a correction of it, with the latest text."""
    fact = event.facts[0] if corrections and event.facts else None
    correction = corrections.get(entry_corrected_by(fact) or event.id)
    if correction is None or not isinstance(fact, Fact):
        return event
    latest = replace(fact, text=correction.text, values=(*fact.values, ("corrected", True)))
    return replace(event, facts=(latest, *event.facts[1:]))


WORDINGS: Wordings = {
    "says_as": Wording("{text}", tone="chat"),
    "emotes": Wording("{speaker} {text}", tone="chat"),
    "emotes_as": Wording("{who} {text}", tone="chat"),
    "corrects": Wording("{speaker} corrects a post.", tone="quiet"),
}

COMMANDS = (Post, Correct)
RECORDS = (Posted, Correction)

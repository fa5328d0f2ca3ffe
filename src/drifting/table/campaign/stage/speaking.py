"""Reading aloud, and speaking as somebody."""

from dataclasses import replace
from operator import attrgetter
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from drifting.rules.character import Name
from drifting.rules.input_model import NotBoolean, name_key
from drifting.table.campaign.binder.folders import page_called
from drifting.table.campaign.binder.scene import Quote, scene_of
from drifting.table.campaign.binder.shapes import ParagraphBlock, TextSpan
from drifting.table.campaign.chat import LONGEST_LINE
from drifting.table.campaign.people.acquaintances import hear
from drifting.table.campaign.people.records import Person
from drifting.table.campaign.people.roster import find_person
from drifting.table.campaign.stage.records import Passage, Speaker, Stage
from drifting.table.campaign.stage.showing import give_to_everyone
from drifting.table.core import secrecy
from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.events import Fact
from drifting.table.core.records import Actor
from drifting.table.core.refusal import Malformed, Unknown
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings

PASSAGES_KEPT = 12  # the log has the rest


def passages_of(state: State) -> list[Passage]:
    """The newest last."""
    return sorted(state.of(Passage).values(), key=attrgetter("number"))


def read_quote(draft: Draft, quote: Quote) -> None:
    who = find_person(draft.state, quote.person) if quote.person else quote.speaker
    _put_on_stage(draft, quote, _speaker(draft, who) if who else None)
    for picture in quote.pictures:
        give_to_everyone(draft, picture)


def _speaker(draft: Draft, who: Actor | Person | str) -> Speaker:
    """A name stands for whoever in the cast has it, so that a mask stays on, or else for a mere voice."""
    state = draft.state
    if isinstance(who, str):
        named = (each for each in state.actors() if name_key(state.sheet(each.id).name) == name_key(who))
        if (actor := next(named, None)) is None:
            return Speaker(name=who, **secrecy.likeness_by_name(who)._asdict())
        return _speaker(draft, actor)
    heard = hear(draft, who)
    return Speaker(name=heard.name, portrait=heard.portrait, face=heard.face, picture=heard.picture)


def _put_on_stage(draft: Draft, words: Quote, speaker: Speaker | None) -> None:
    earlier = passages_of(draft.state)
    for each in earlier[: 1 - PASSAGES_KEPT]:
        draft.drop(each)
    number = earlier[-1].number + 1 if earlier else 0
    draft.put(
        Passage(id=draft.new_id(), number=number, blocks=words.blocks, text=words.text, speaker=speaker)
    )
    if speaker:
        draft.facts.append(Fact(what="spoke", text=words.text, speaker=speaker.name))
    else:
        draft.tell("read_aloud", text=words.text)


class Read(SpaceManCommand):
    """Adds a page's quote to whatever is on the stage."""

    kept = False  # so that amending an earlier roll reads nothing that was written since
    do: Literal["read"]
    page: Id
    quote: Annotated[int, NotBoolean] = Field(default=0, ge=0, description="Its index, from 0.")

    def carry_out(self, draft: Draft) -> None:
        quotes = scene_of(draft.state, page_called(draft.state, self.page)).quotes
        if self.quote >= len(quotes):
            raise Unknown("quote: that page has no such quote. The first is 0.")
        read_quote(draft, quotes[self.quote])
        stage = draft.state.the(Stage)
        if stage and stage.page == self.page and self.quote not in stage.read:
            draft.put(replace(stage, read=(*stage.read, self.quote)))


class Speak(SpaceManCommand):
    """Everyone hears it. With no speaker, it is narration."""

    kept = False  # so that amending an earlier roll gives no name that was written since
    do: Literal["speak"]
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_LINE)]
    who: Id | None = Field(default=None, description="Someone in the cast.")
    person: Id | None = Field(default=None, description="Someone in the roster, who may be offstage.")
    name: Name | None = Field(default=None, description="Anyone else.")

    def carry_out(self, draft: Draft) -> None:
        if sum(each is not None for each in (self.who, self.person, self.name)) > 1:
            raise Malformed("Give only one of `who`, `person` and `name`.")
        who: Actor | Person | str | None = self.name
        if self.who:
            who = draft.find(self.who)
        elif self.person:
            who = find_person(draft.state, self.person)
        paragraph = ParagraphBlock(kind="paragraph", spans=[TextSpan(kind="text", text=self.text, styles=[])])
        words = Quote([paragraph], self.text, pictures=[], speaker=None, person=None)
        _put_on_stage(draft, words, _speaker(draft, who) if who else None)


WORDINGS: Wordings = {
    "read_aloud": Wording("{text}", tone="story", bare="The Space Man shows a picture."),
    "spoke": Wording("{speaker}: {text}", tone="story"),
}

COMMANDS = (Read, Speak)

"""The automatic Space Man's one command, and the players' answers."""

from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, GetPydanticSchema, StringConstraints

from drifting.rules.character import Name
from drifting.rules.input_model import PairInput, Printable
from drifting.rules.rolls import Level
from drifting.table.core.command import Command, Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Forbidden, Malformed, Refused, Unknown
from drifting.table.core.state import State
from drifting.table.story.records import MOST_CREW, MOST_TAGS, Panel, Vote, panel, rewritten, story_under_way
from drifting.table.story.shapes import Option, Prompt
from drifting.table.story.voting import IMPROVISE, ORACLE
from drifting.table.story.wording import LineKind

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300), Printable]
ORACLE_TIME = 1  # off the clock
# What "Try something else", with no aim, adds to the next roll.
IMPROVISED_EDGE: dict[Level, int] = {"super": 4, "success": 2, "fail": 0, "booboo": -2}
Likelihood = Literal["likely", "even", "unlikely"]

_WHILE_A_STORY_RUNS = {
    *("choose", "improvise", "oracle", "retag"),
    *("say", "note", "remove_note", "prefer", "add", "edit", "remove"),
    *("add_pictures", "set_portrait"),
    *("journal_line", "remove_journal_line"),
}


class Said(NamedTuple):
    what: LineKind
    text: str


class Done(NamedTuple):
    command: Command
    quietly: bool = False  # it is left out of the log


# Only the automatic Space Man's own code makes these. What anybody sends is refused before it is read.
_Told = Annotated[Said | Done, GetPydanticSchema(lambda _, schema_of: schema_of(dict[str, Any]))]


class Tell(SpaceManCommand):
    """One beat of a story, stored whole or not at all: its words, its ordinary commands, and its panels."""

    undoable = False
    kept = False
    do: Literal["tell"]
    told: list[_Told] = Field(description="Each is a `what` and its `text`, or a `command`.")
    panels: dict[str, Any]
    zone: str | None = Field(default=None, description="Where the living crew now are.")

    def carry_out(self, draft: Draft) -> None:
        if not draft.seat.automatic:
            raise Forbidden("Only the automatic Space Man tells a story.")
        for each in self.told:
            if isinstance(each, Said):
                draft.tell(each.what, text=each.text)
                continue
            logged = len(draft.facts)
            draft.brought.extend(each.command.dice)
            each.command.carry_out(draft)
            draft.brought.clear()
            if each.quietly:
                del draft.facts[logged:]
        if self.zone is not None:
            for actor in list(draft.state.cast.values()):
                if actor.status != "dead":
                    draft.alter(actor.id, zone=self.zone)
        for vote in list(draft.state.of(Vote).values()):
            draft.drop(vote)
        for name, data in self.panels.items():
            if record := rewritten(draft.before, name, data):
                draft.put(record)


class Answering(Command):
    undoable = False
    prompt: Id

    def open_prompt(self, draft: Draft) -> Prompt:
        prompt: Prompt | None = panel(draft.state, "prompt")
        if prompt is None or prompt["id"] != self.prompt:
            raise Refused("That has been settled, and the story has moved on.")
        return prompt

    def freely(self, draft: Draft) -> Prompt:
        prompt = self.open_prompt(draft)
        if prompt["improvise"] is None:
            raise Refused("There is no time for that just now. Take one of the options.")
        return prompt

    def vote(self, draft: Draft, option: str, **fields: Any) -> None:
        earlier = draft.state.of(Vote).get(draft.seat.id)
        draft.put(Vote(id=draft.seat.id, at=earlier.at if earlier else draft.now, option=option, **fields))


def option_called(prompt: Prompt, wanted: str, field: str) -> Option:
    for option in prompt["options"]:
        if option["id"] == wanted:
            return option
    raise Unknown(f"{field}: that is not on offer. Use the id of one of the prompt's options.")


class Choose(Answering):
    do: Literal["choose"]
    option: Id
    way: Id | None = Field(default=None, description="By default, the first.")

    def carry_out(self, draft: Draft) -> None:
        ways = [way["id"] for way in option_called(self.open_prompt(draft), self.option, "option")["ways"]]
        if self.way is not None and self.way not in ways:
            raise Unknown("way: that is not on offer. Use the id of one of the option's ways.")
        self.vote(draft, self.option, way=self.way or ways[0])


class Improvise(Answering):
    """ "Try something else": an option's aim by other means or, with no aim, a help to the next roll."""

    do: Literal["improvise"]
    text: Words = ""
    who: Id
    attributes: PairInput
    aim: Id | None = None

    def carry_out(self, draft: Draft) -> None:
        prompt, actor = self.freely(draft), draft.find(self.who)
        if actor.status != "ok" or actor.approval != "approved" or draft.state.sheet(actor.id).kind != "crew":
            raise Refused(f"{draft.name(actor)} is in no state to try anything.")
        if self.attributes[0] == self.attributes[1]:
            raise Malformed("attributes: name two different Attributes.")
        if self.aim is not None and not option_called(prompt, self.aim, "aim")["test"]:
            raise Refused("aim: that option needs no roll, so simply choose it.")
        self.vote(draft, IMPROVISE, way=actor.id, text=self.text, attributes=self.attributes, aim=self.aim)


class Oracle(Answering):
    do: Literal["oracle"]
    text: Words = ""
    odds: Likelihood = "even"

    def carry_out(self, draft: Draft) -> None:
        self.freely(draft)
        self.vote(draft, ORACLE, way=self.odds, text=self.text)


class Retag(Command):
    """Corrects the guess at when a Specialty or a Flaw counts."""

    undoable = False
    do: Literal["retag"]
    who: Id
    text: Name
    tags: tuple[Name, ...] = Field(min_length=1, max_length=MOST_TAGS)

    def carry_out(self, draft: Draft) -> None:
        prompt, actor = panel(draft.state, "prompt"), draft.mine(self.who)
        if prompt is None or prompt["kind"] != "opening":
            raise Refused("Tags can be corrected only before a story starts.")
        known, traits = panel(draft.state, "billing")["tags"], panel(draft.state, "traits")
        if not set(self.tags) <= set(known):
            raise Unknown(f"tags: use one or two of {', '.join(known)}.")
        meant = [each for each in traits if (each["who"], each["text"]) == (actor.id, self.text)]
        if not meant:
            raise Unknown(f"text: {draft.name(actor)} has no Specialty or Flaw with those words.")
        corrected = [{**each, "tags": list(self.tags)} if each in meant else each for each in traits]
        draft.put(Panel(id="traits", data=corrected))


def admit_to_story(state: State, seat: Seat, command: Command) -> None:
    """With nobody to overrule them, players roll only when the story asks, and bring no spare crew."""
    under_way = story_under_way(state)
    if not under_way and not any(each.automatic for each in state.seats.values()):
        return
    if command.do not in _WHILE_A_STORY_RUNS:
        raise Refused("The story calls for the rolls. Take one of its options, or try something else.")
    if command.do == "add":
        living = [a for a in state.cast.values() if a.status != "dead" and state.sheet(a.id).kind == "crew"]
        if len(living) >= MOST_CREW:
            raise Refused(f"A story has room for a crew of {MOST_CREW}. You can still vote.")
        if under_way and any(actor.owner == seat.id for actor in living):
            raise Refused("You already have a Crew Member in this story.")


COMMANDS = (Tell, Choose, Improvise, Oracle, Retag)

"""The automatic Space Man's one command, and the players' answers."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from drifting.rules.character import Name
from drifting.rules.input_model import PairInput, Printable
from drifting.table.core.command import Command, Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.events import Fact, Rolled
from drifting.table.core.records import Part, Seat
from drifting.table.core.refusal import Forbidden, Malformed, Refused, Unknown
from drifting.table.core.state import State
from drifting.table.story.records import MOST_CREW, MOST_TAGS, Panel, Vote, panel, story_under_way
from drifting.table.story.shapes import Option, Prompt
from drifting.table.story.voting import IMPROVISE, ORACLE

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300), Printable]
Likelihood = Literal["likely", "even", "unlikely"]

_WHILE_A_STORY_RUNS = {
    *("choose", "improvise", "oracle", "retag"),
    *("say", "note", "remove_note", "prefer", "add", "edit", "remove"),
}


@lru_cache(maxsize=2048)
def _fact(what: str, text: str) -> Fact:
    """Facts never change, and labels and changes come round again."""
    return Fact(what=what, text=text)


def _explained(fact: Fact | Rolled, reasons: list[Part]) -> Fact | Rolled:
    """The same sum, with a roll's one modifier given as its named shares."""
    if not isinstance(fact, Rolled) or sum([value for _, value in reasons]) != fact.throw.modifier:
        return fact
    throw = fact.throw
    place = len(throw.attributes) + bool(throw.specialty) + len(throw.flaws)
    named = [(name, value) for name, value in reasons]
    parts = (*fact.parts[:place], *named, *fact.parts[place + bool(throw.modifier) :])
    return fact if parts == fact.parts else replace(fact, parts=parts)


class Tell(SpaceManCommand):
    """One beat of a story, stored whole or not at all: its words, its ordinary commands, and its panels."""

    undoable = False
    kept = False
    do: Literal["tell"]
    told: list[dict[str, Any]] = Field(
        description="Each is a `what` and its `text`, or a `command` and any `reasons` for its modifier."
    )
    panels: dict[str, Any]
    zone: str | None = Field(default=None, description="Where the living crew now are.")

    def carry_out(self, draft: Draft) -> None:
        if not draft.seat.automatic:
            raise Forbidden("Only the automatic Space Man tells a story.")
        for each in self.told:
            if "command" in each:
                # The catalogue imports this module.
                from drifting.table.catalogue import parse_command

                command, logged = parse_command(each["command"]), len(draft.facts)
                draft.brought.extend(command.dice)
                command.carry_out(draft)
                draft.brought.clear()
                if each.get("quietly"):
                    del draft.facts[logged:]
                elif reasons := each.get("reasons"):
                    draft.facts[logged:] = [_explained(fact, reasons) for fact in draft.facts[logged:]]
            else:
                draft.facts.append(_fact(each["what"], each["text"]))
        for name, data in self.panels.items():
            draft.put(Panel(id=name, data=data))
        if "prompt" in self.panels:
            for vote in list(draft.state.of(Vote).values()):
                draft.drop(vote)
        if self.zone is not None:
            for actor in list(draft.state.cast.values()):
                if actor.status != "dead" and actor.zone != self.zone:
                    draft.alter(actor.id, zone=self.zone)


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

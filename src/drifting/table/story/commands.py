"""The automatic Space Man's one command, and the players' answers."""

from dataclasses import replace
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, GetPydanticSchema, StringConstraints

from drifting.rules.character import Name
from drifting.rules.input_model import PairInput, Printable
from drifting.rules.rolls import Level
from drifting.table.core.command import Command, Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.events import Fact, Value
from drifting.table.core.records import Audience, Seat
from drifting.table.core.refusal import Forbidden, Malformed, Refused, Unknown
from drifting.table.core.secrecy import mention
from drifting.table.core.state import State
from drifting.table.story.records import (
    MOST_CREW,
    MOST_TAGS,
    REQUEST,
    Asked,
    Panel,
    Vote,
    panel,
    rewritten,
    story_under_way,
    voyage_under_way,
)
from drifting.table.story.shapes import Evidence, Option, Prompt, Voice
from drifting.table.story.voting import (
    IDEA,
    IMPROVISE,
    ORACLE,
    RETAG,
    asides,
    first_id,
    prompt_for,
    same_prompt,
)
from drifting.table.story.wording import LineKind

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300), Printable]
ORACLE_TIME = 1  # off the clock
# What "Try something else", with no aim, adds to the next roll.
IMPROVISED_EDGE: dict[Level, int] = {"super": 4, "success": 2, "fail": 0, "booboo": -2}
Likelihood = Literal["likely", "even", "unlikely"]

_TOO_LATE_TO_RETAG = (
    "Tags can be corrected only before a story's first choice. Missing ones can be added at any scene."
)
_WHILE_A_STORY_RUNS = {
    *("choose", "improvise", "oracle", "retag", "sail_on"),
    *("say", "note", "remove_note", "prefer", "add", "edit", "remove"),
    *("post", "correct", "nudge", "step_away", "come_back", "set_pace"),
    *("add_pictures", "set_portrait"),
    *("journal_line", "remove_journal_line"),
}


class Said(NamedTuple):
    what: LineKind
    text: str


class Spoken(NamedTuple):
    voice: Voice
    who: str | None = None  # if it is one of the crew

    @property
    def text(self) -> str:
        return f"{self.voice['name']}: “{self.voice['words']}”"


class Found(NamedTuple):
    page: Evidence
    text: str  # the whole page, for those who read plain text


class Logged(NamedTuple):
    """A line of the captain's log, which everyone may read."""

    text: str


class HeardBy(NamedTuple):
    """What follows in the beat is for these seats alone."""

    seats: Audience


class Done(NamedTuple):
    command: Command
    quietly: bool = False  # it is left out of the log


Told = Said | Spoken | Found | Logged | HeardBy | Done

# Only the automatic Space Man's own code makes these. What anybody sends is refused before it is read.
_Told = Annotated[Told, GetPydanticSchema(lambda _, schema_of: schema_of(dict[str, Any]))]


class Tell(SpaceManCommand):
    """One beat of a story, stored whole or not at all: its words, its ordinary commands, and its panels."""

    undoable = False
    kept = False
    do: Literal["tell"]
    told: list[_Told] = Field(description="Each is a `what` and its `text`, or a `command`.")
    panels: dict[str, Any]
    zone: str | None = Field(default=None, description="Where the living crew now are.")
    open_votes: list[str] = Field(default=[], description="The ids of the votes that still stand.")

    def carry_out(self, draft: Draft) -> None:
        if not draft.seat.automatic:
            raise Forbidden("Only the automatic Space Man tells a story.")
        audience: Audience = None
        for each in self.told:
            match each:
                case HeardBy():
                    audience = each.seats
                case Said():
                    draft.tell(each.what, text=each.text, audience=audience)
                case Spoken():
                    draft.facts.append(_speech(draft.state, each, audience))
                case Found():
                    draft.facts.append(_finding(each, audience))
                case Logged():
                    draft.tell("captains_log", text=each.text)
                case Done():
                    _carry_out(draft, each, audience)
        if self.zone is not None:
            for actor in list(draft.state.cast.values()):
                if actor.status != "dead":
                    draft.alter(actor.id, zone=self.zone)
        for vote in list(draft.state.of(Vote).values()):
            if vote.id not in self.open_votes:
                draft.drop(vote)
        for name, data in self.panels.items():
            if record := rewritten(draft.before, name, data):
                draft.put(record)
        _note_when_asked(draft)


def _note_when_asked(draft: Draft) -> None:
    prompts = (*asides(draft.state), panel(draft.state, "prompt"))
    still_open, noted = [first_id(each) for each in prompts if each], dict(draft.state.of(Asked))
    for key in still_open:
        if noted.pop(key, None) is None:
            draft.put(Asked(id=key, at=draft.now))
    for settled in noted.values():
        draft.drop(settled)


def _speech(state: State, spoken: Spoken, audience: Audience) -> Fact:
    voice = spoken.voice
    values = (
        *(("portrait", voice["portrait"]), ("face", voice["face"])),
        *(("picture", voice["picture"]), ("manner", voice["manner"])),
    )
    return Fact(
        what="story_speech",
        who=mention(state, spoken.who) if spoken.who else None,
        speaker=voice["name"],
        text=voice["words"],
        values=values,
        audience=audience,
    )


def _finding(found: Found, audience: Audience) -> Fact:
    page = found.page
    values: tuple[tuple[str, Value], ...] = (
        ("title", page["title"]),
        ("text", page["text"]),
        *(("row", tuple(row)) for row in page["rows"]),
    )
    return Fact(what="story_clue", text=found.text, values=values, audience=audience)


def _carry_out(draft: Draft, done: Done, audience: Audience) -> None:
    logged = len(draft.facts)
    draft.brought.extend(done.command.dice)
    done.command.carry_out(draft)
    draft.brought.clear()
    if done.quietly:
        del draft.facts[logged:]
    elif audience is not None:
        draft.facts[logged:] = [
            replace(each, audience=audience) if each.audience is None else each
            for each in draft.facts[logged:]
        ]


class Answering(Command):
    undoable = False
    prompt: Id

    def open_prompt(self, draft: Draft) -> Prompt:
        prompt = prompt_for(draft.state, draft.seat.id)
        if prompt is None or not same_prompt(prompt["id"], self.prompt):
            raise Refused("That has been settled, and the story has moved on.")
        return prompt

    def freely(self, draft: Draft) -> Prompt:
        prompt = self.open_prompt(draft)
        if prompt["improvise"] is None:
            raise Refused("There is no time for that just now. Take one of the options.")
        return prompt

    def vote(self, draft: Draft, option: str, **fields: Any) -> None:
        _put_vote(draft, self.open_prompt(draft), option, **fields)


def _put_vote(draft: Draft, prompt: Prompt, option: str, **fields: Any) -> None:
    key = draft.seat.id + (REQUEST if option in (ORACLE, RETAG) else "")
    earlier, aside = (
        draft.state.of(Vote).get(key),
        first_id(prompt) if "apart" in prompt else "",
    )
    draft.put(Vote(id=key, at=earlier.at if earlier else draft.now, option=option, aside=aside, **fields))


def option_called(prompt: Prompt, wanted: str, field: str) -> Option:
    for option in prompt["options"]:
        if option["id"] == wanted:
            return option
    raise Unknown(f"{field}: that is not on offer. Use the id of one of the prompt's options.")


class Choose(Answering):
    do: Literal["choose"]
    option: Id
    way: Id | None = Field(default=None, description="By default, the first.")
    text: Words = Field(default="", description="For one of `~/ideas`, what was typed. Friends read it.")

    def carry_out(self, draft: Draft) -> None:
        prompt = self.open_prompt(draft)
        if self.option.startswith(IDEA) and all(each["id"] != self.option for each in prompt["options"]):
            self.freely(draft)  # only the Space Man knows a scene's ideas, so he adds it to the prompt
            self.vote(draft, self.option, way=self.way or "", text=self.text)
            return
        ways = [way["id"] for way in option_called(prompt, self.option, "option")["ways"]]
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
        if "scene" in prompt and actor.id not in prompt["scene"]["crew"]:
            raise Refused(f"{draft.name(actor)} is somewhere else.")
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
        if prompt is None or prompt["kind"] not in ("opening", "hub", "situation"):
            raise Refused(_TOO_LATE_TO_RETAG)
        known, traits = panel(draft.state, "billing")["tags"], panel(draft.state, "traits")
        if not set(self.tags) <= set(known):
            raise Unknown(f"tags: use one or two of {', '.join(known)}.")
        meant = [each for each in traits if (each["who"], each["text"]) == (actor.id, self.text)]
        if not meant:
            raise Unknown(f"text: {draft.name(actor)} has no Specialty or Flaw with those words.")
        if prompt["kind"] != "opening":
            if prompt.get("number") != 0 and any(each["tags"] for each in meant):
                raise Refused(_TOO_LATE_TO_RETAG)
            _put_vote(draft, prompt, RETAG)  # the chances on offer must be worked out again
        corrected = [{**each, "tags": list(self.tags)} if each in meant else each for each in traits]
        draft.put(Panel(id="traits", data=corrected))


class SailOn(Command):
    """Between a voyage's ports and episodes, any player begins the next."""

    undoable = False
    do: Literal["sail_on"]
    leg: int = Field(description="As the voyage's view gave it.")

    def carry_out(self, draft: Draft) -> None:
        state = draft.state
        if not voyage_under_way(state) or not (story_under_way(state) or panel(state, "billing")):
            raise Refused("The program is not running a voyage at this table.")
        if story_under_way(state) or self.leg != panel(state, "voyage")["leg"]:
            raise Refused("The voyage has moved on already.")
        draft.put(Panel(id="sailing_on", data=True))


def admit_to_story(state: State, seat: Seat, command: Command) -> None:
    """With nobody to overrule them, players roll only when the story asks, and bring no spare crew."""
    under_way = story_under_way(state)
    if not under_way and not state.program_in_the_chair:
        return
    if command.do not in _WHILE_A_STORY_RUNS:
        raise Refused("The story calls for the rolls. Take one of its options, or try something else.")
    if command.do == "add":
        living = [a for a in state.cast.values() if a.status != "dead" and state.sheet(a.id).kind == "crew"]
        if len(living) >= MOST_CREW:
            raise Refused(f"A story has room for a crew of {MOST_CREW}. You can still vote.")
        if under_way and any(actor.owner == seat.id for actor in living):
            raise Refused("You already have a Crew Member in this story.")


COMMANDS = (Tell, Choose, Improvise, Oracle, Retag, SailOn)

"""A character's counters, such as ammunition."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from drifting.rules.character import Name
from drifting.rules.input_model import NotBoolean, name_key
from drifting.table.core.command import Command, Id
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor, Counter
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.wording import Wording, Wordings

MOST_COUNTERS = 20
LARGEST = 999_999
Count = Annotated[int, Field(ge=0, le=LARGEST), NotBoolean]


class _CounterCommand(Command):
    who: Id
    name: Name

    def named(self, actor: Actor) -> Counter | None:
        return next((each for each in actor.counters if name_key(each.name) == name_key(self.name)), None)

    def existing(self, draft: Draft, actor: Actor) -> Counter:
        if counter := self.named(actor):
            return counter
        raise Unknown(f"name: {draft.name(actor)} has no counter called '{self.name}'.")


def _store(draft: Draft, actor: Actor, counter: Counter) -> None:
    top = LARGEST if counter.most is None else counter.most
    counter = replace(counter, value=max(0, min(counter.value, top)))
    if counter not in actor.counters:
        counters = {each.name: each for each in (*actor.counters, counter)}
        draft.alter(actor.id, counters=tuple(counters.values()))
        draft.tell("counted", actor.id, text=counter.name, amount=counter.value)


class SetCounter(_CounterCommand):
    """A name that they have no counter for adds one."""

    do: Literal["set_counter"]
    value: Count
    most: Annotated[Count, Field(ge=1)] | None = Field(
        default=None, description="Left out, it stays as it is."
    )

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        was = self.named(actor)
        if was is None and len(actor.counters) >= MOST_COUNTERS:
            raise Refused(f"A character has at most {MOST_COUNTERS} counters.")
        most = was.most if was and "most" not in self.model_fields_set else self.most
        _store(draft, actor, Counter(name=was.name if was else self.name, value=self.value, most=most))


class StepCounter(_CounterCommand):
    """It stops at 0, and at its most."""

    do: Literal["step_counter"]
    step: Annotated[int, Field(ge=-LARGEST, le=LARGEST), NotBoolean]

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        counter = self.existing(draft, actor)
        _store(draft, actor, replace(counter, value=counter.value + self.step))


class RemoveCounter(_CounterCommand):
    do: Literal["remove_counter"]

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        counter = self.existing(draft, actor)
        draft.alter(actor.id, counters=tuple(each for each in actor.counters if each != counter))
        draft.tell("counter_removed", actor.id, text=counter.name)


WORDINGS: Wordings = {
    "counted": Wording("{who}'s {text}: {amount}.", tone="quiet", vague=""),
    "counter_removed": Wording("{who} stops counting {text}.", tone="quiet", vague=""),
}

COMMANDS = (SetCounter, StepCounter, RemoveCounter)

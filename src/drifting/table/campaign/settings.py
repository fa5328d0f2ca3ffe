"""How the table and each seat are set up."""

import json
from dataclasses import replace
from importlib.resources import files
from typing import Literal

from pydantic import Field

from drifting.adjustable import adjustable
from drifting.rules.character import Name
from drifting.rules.custom_actions import CustomAction
from drifting.rules.house import HouseRules
from drifting.rules.input_model import name_key
from drifting.table.campaign import seating
from drifting.table.core.command import Command, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.events import Value
from drifting.table.core.records import OfferedAction
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.wording import Wording, Wordings

MOST_ACTIONS = adjustable("actions", 100)
# The client's sheet of house rules is made from the same words.
_HOUSE_WORDS = json.loads((files("drifting.table.campaign") / "house_rule_words.json").read_bytes())


class Prefer(Command):
    undoable = False
    do: Literal["prefer"]
    name: Name | None = None
    throws_own_defence: bool | None = None

    def carry_out(self, draft: Draft) -> None:
        given = self.model_dump(include={"name", "throws_own_defence"}, exclude_none=True)
        seat = replace(draft.state.seats.get(draft.seat.id, draft.seat), **given)
        seating.check_name(draft.state, seat)
        draft.put(seat)


class Configure(SpaceManCommand):
    """Changes what is given, down to a single house rule."""

    do: Literal["configure"]
    name: Name | None = None
    house_rules: HouseRules | None = None
    real_dice: bool | None = Field(
        default=None, description="Whether players may type the face of a real die."
    )
    round_seconds: int | None = Field(default=None, ge=1, le=3600)
    zones: tuple[Name, ...] | None = Field(default=None, max_length=100)

    def carry_out(self, draft: Draft) -> None:
        settings = replace(
            draft.state.settings,
            **self.model_dump(include={"name", "real_dice", "round_seconds"}, exclude_none=True),
        )
        if self.house_rules:
            switched = self.house_rules.model_dump(exclude_unset=True)
            settings = replace(settings, house=settings.house.model_copy(update=switched))
        if self.zones is not None:
            settings = replace(settings, zones=tuple(dict.fromkeys(self.zones)))
        if self.round_seconds and not 2 <= self.round_seconds <= 20:
            draft.object_to("The book has a round last 2 to 20 seconds.")
        draft.put(settings)
        values = {
            "name": self.name,
            **(self.house_rules.model_dump(exclude_unset=True) if self.house_rules else {}),
            "real_dice": self.real_dice,
            "round_seconds": self.round_seconds,
            "zones": None if self.zones is None else settings.zones,
        }
        draft.tell("configured", values={key: value for key, value in values.items() if value is not None})


class OfferAction(SpaceManCommand):
    do: Literal["offer_action"]
    action: CustomAction

    def carry_out(self, draft: Draft) -> None:
        earlier = draft.state.offered_action(self.action.name)
        draft.put(OfferedAction(id=earlier.id if earlier else name_key(self.action.name), action=self.action))
        if len(draft.state.of(OfferedAction)) > MOST_ACTIONS:
            raise Refused(f"A table offers {MOST_ACTIONS} custom actions. Remove some first.")
        draft.tell("action_offered", text=self.action.name)


class RemoveAction(SpaceManCommand):
    do: Literal["remove_action"]
    name: Name

    def carry_out(self, draft: Draft) -> None:
        offered = draft.state.offered_action(self.name)
        if offered is None:
            raise Unknown(f"name: this table has no action called '{self.name}'.")
        draft.drop(offered)
        draft.tell("action_removed", text=offered.action.name)


def _what_was_configured(values: dict[str, Value]) -> str:
    def one(name: str, value: Value) -> str:
        match name, value:
            case "name", _:
                return f"the table's name to {value}"
            case "real_dice", _:
                return f"players' real dice to {'on' if value else 'off'}"
            case "round_seconds", _:
                return f"a round to {value} s"
            case "zones", tuple(zones):
                return f"the zones to {', '.join(zones) or 'none'}"
        words = _HOUSE_WORDS[name]
        return f"the house rule “{words['question']}” to “{words['answers'][value]}”"

    return "; ".join(one(name, value) for name, value in values.items())


WORDINGS: Wordings = {
    "configured": Wording(
        "The Space Man sets {text}.",
        tone="quiet",
        bare="The Space Man changes the table's settings.",
        listing=_what_was_configured,
    ),
    "action_offered": Wording("A new action is on offer: {text}.", "A12", "quiet"),
    "action_removed": Wording("No longer on offer: {text}.", "A12", "quiet"),
}

COMMANDS = (Prefer, Configure, OfferAction, RemoveAction)

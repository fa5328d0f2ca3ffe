"""A12: actions that the Space Man invents."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from drifting.rules.character import Name
from drifting.rules.input_model import AnyCase, InputModel, PairInput

Words = Annotated[str, StringConstraints(max_length=500)]


class LevelWords(InputModel):
    super: Words = ""
    success: Words = ""
    fail: Words = ""
    booboo: Words = ""


class CustomAction(InputModel):
    name: Name
    attributes: PairInput
    defence: PairInput | None = Field(default=None, description="What each target rolls, if it is opposed.")
    targets: Annotated[Literal["none", "one", "several"], AnyCase] = "none"
    damage: int = Field(default=0, ge=0, le=99, description="To each target that is beaten.")
    backfire: int = Field(default=0, ge=0, le=99, description="Damage to whoever tries it and fails.")
    words: LevelWords = Field(default_factory=LevelWords)


STOCK_ACTIONS = (
    CustomAction(
        name="Grenade",
        attributes=("arms", "eyes"),
        defence=("legs", "eyes"),
        targets="several",
        damage=3,
        words=LevelWords(
            super="It lands exactly where the safety leaflet says it mustn't.",
            success="It bounces twice and goes off.",
            fail="It goes off, broadly speaking, over there.",
            booboo="The pin sails beautifully across the room.",
        ),
    ),
    CustomAction(
        name="Break a fall",
        attributes=("arms", "legs"),
        backfire=1,
        words=LevelWords(
            super="A roll, a flourish, and not a drop of tea spilled.",
            success="A passing pipe takes the weight.",
            fail="The handrail was further away than it looked.",
            booboo="The handrail comes along for the trip.",
        ),
    ),
    CustomAction(
        name="Patch a leaking suit",
        attributes=("fingers", "heart"),
        backfire=1,
        words=LevelWords(
            super="Better than new. The tape is now structural.",
            success="The hissing stops.",
            fail="The hissing changes key.",
            booboo="There are now two holes, and a glove taped to a knee.",
        ),
    ),
)

"""`adventure.yaml`: all of an adventure that is neither a page nor a picture."""

from collections import Counter
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from drifting.maps import deck
from drifting.maps.plan import Style
from drifting.rules.character import Name
from drifting.rules.input_model import AnyCase, BooleanAsWord, Composed, InputModel, Printable
from drifting.table.campaign.binder.naming import title_key
from drifting.table.campaign.people import encounters, roster
from drifting.table.core.command import Id
from drifting.table.maps.drawing import MOST_MAPS

FORMAT = "drift-adventure/1"
MANIFEST = "adventure.yaml"

FilePath = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000), Composed]
Blurb = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500), Printable, BooleanAsWord]


class _Typed(InputModel):
    @classmethod
    def _tidied(cls, given: dict[Any, Any]) -> dict[Any, Any]:
        """A key left blank in YAML takes its default."""
        return {key: value for key, value in given.items() if value is not None}


class PersonEntry(roster.PersonDetails):
    picture: FilePath | None = None


class FoeEntry(encounters.FoeDetails):
    person: Name | None = None


class EncounterEntry(encounters.EncounterDetails):
    foes: tuple[FoeEntry, ...] = Field(min_length=1, max_length=encounters.MOST_FOES)


class MapEntry(_Typed):
    name: Name
    style: Annotated[Style, AnyCase] = "ship"
    seed: Id | None = None
    rooms: tuple[Name, ...] = Field(default=(), max_length=deck.MOST_ROOMS)
    file: FilePath | None = None  # a picture, or a Universal VTT file
    plan: FilePath | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.file or self.plan) and (self.rooms or self.seed):
            raise ValueError("a map from a file takes no `rooms` or `seed`; remove those, or the file")
        return self


class Manifest(_Typed):
    format: Annotated[Literal["drift-adventure/1"], AnyCase]
    id: Name | None = None
    title: Name
    blurb: Blurb = ""
    first_scene: Name | None = None
    ship: Name | None = None
    ship_map: Name | None = None
    people: tuple[PersonEntry, ...] = Field(default=(), max_length=roster.MOST_PEOPLE)
    maps: tuple[MapEntry, ...] = Field(default=(), max_length=MOST_MAPS)
    encounters: tuple[EncounterEntry, ...] = Field(default=(), max_length=encounters.MOST_ENCOUNTERS)

    @property
    def key(self) -> str:
        """What tells it from other adventures."""
        return title_key(self.id or self.title)

    @model_validator(mode="after")
    def _names_are_clear(self) -> Self:
        for key in ("people", "maps", "encounters"):
            names = {title_key(each.name): each.name for each in getattr(self, key)}
            for name, count in Counter(title_key(each.name) for each in getattr(self, key)).most_common(1):
                if count > 1:
                    raise ValueError(f"{key}: two are called “{names[name]}”; rename one")
        if self.ship_map and title_key(self.ship_map) not in {title_key(each.name) for each in self.maps}:
            raise ValueError(
                f"ship_map: “{self.ship_map}” is not among `maps`; add it, or check the spelling"
            )
        people = {title_key(each.name) for each in self.people}
        for encounter in self.encounters:
            for foe in encounter.foes:
                if foe.person and title_key(foe.person) not in people:
                    raise ValueError(
                        f"encounters: “{encounter.name}” has the foe “{foe.person}”, "
                        "who is not among `people`; add them, or check the spelling"
                    )
        return self

"""A map as the Space Man made it, with nothing of what happened on it: no token, open door or fog."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from drifting.maps import deck
from drifting.maps.plan import Polygon, Room, RoomKind, Style, Trim, TrimKind
from drifting.maps.walls import MOST_METRES, MOST_WALLS, Wall, WallKind, has_length, wall
from drifting.rules.character import Name, Prose
from drifting.rules.input_model import InputModel
from drifting.table.campaign.binder.links import Names
from drifting.table.core.command import Id, ZoneName
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map, Picture
from drifting.table.core.state import State
from drifting.table.core.things import Annotation, annotation_id, annotation_on
from drifting.table.maps import drawing, lookups
from drifting.table.maps.commands import MOST_PINS, Metres, Side, Spot, add_pin
from drifting.table.maps.records import Doors, Floor, Pin, SlowGround, TerrainKind, WallBatch

_MOST_SHAPES = 20 * deck.MOST_ROOMS

Outline = Annotated[tuple[Spot, ...], Field(min_length=3, max_length=200)]
Length = Annotated[float, Field(ge=0, le=MOST_METRES)]
Drop = Annotated[float, Field(ge=0, le=10_000)]


class FloorPlan(InputModel):
    hull: Annotated[tuple[Spot, ...], Field(max_length=_MOST_SHAPES)]
    trim: tuple[tuple[TrimKind, Outline], ...] = Field(max_length=_MOST_SHAPES)
    rooms: tuple[tuple[Id, ZoneName, RoomKind, Outline, Spot, tuple[Length, Length]], ...] = Field(
        max_length=_MOST_SHAPES
    )
    fittings: tuple[Outline, ...] = Field(default=(), max_length=_MOST_SHAPES)


class PinPlan(InputModel):
    at: Spot
    page: Name | None = None  # a title
    text: Prose = ""


class MapPlan(InputModel):
    width: Side
    height: Side
    style: Style | None = None
    fog: bool = True
    in_space: bool = False
    secret_name: bool = False
    floor: FloorPlan | None = None
    walls: tuple[tuple[WallKind, Metres, Metres, Metres, Metres, Drop], ...] = Field(
        default=(), max_length=MOST_WALLS
    )
    locked: tuple[Id, ...] = Field(default=(), max_length=MOST_WALLS)
    slow_ground: tuple[tuple[TerrainKind, Outline], ...] = Field(
        default=(), max_length=drawing.MOST_SLOW_GROUND
    )
    pins: tuple[PinPlan, ...] = Field(default=(), max_length=MOST_PINS)

    def laid_walls(self) -> list[Wall]:
        laid = (wall(kind, (x1, y1), (x2, y2), drop) for kind, x1, y1, x2, y2, drop in self.walls)
        return list(dict.fromkeys(filter(has_length, laid)))

    def outlines(self) -> list[Polygon]:
        found = [outline for _, outline in self.slow_ground]
        if floor := self.floor:
            found += [floor.hull, *floor.fittings, *(each[1] for each in floor.trim)]
            found += [Room._make(each).polygon for each in floor.rooms]
        return found


_OF_THE_MAP = ("width", "height", "style", "fog", "in_space", "secret_name")


def plan_of(state: State, chart: Map, titles: Mapping[str, str]) -> MapPlan:
    """`titles` has the pages that travel with it, by id. A pin to any other stays behind."""
    pins = (each for each in state.of(Pin).values() if each.map == chart.id)
    floor = state.of(Floor).get(chart.id)
    return MapPlan(
        **{name: getattr(chart, name) for name in _OF_THE_MAP},
        floor=floor and FloorPlan(**{name: getattr(floor, name) for name in FloorPlan.model_fields}),
        walls=tuple(
            sorted(one for each in state.of(WallBatch).values() if each.map == chart.id for one in each.walls)
        ),
        locked=lookups.doors_on(state, chart.id).locked,
        slow_ground=tuple(
            (each.kind, each.outline) for each in state.of(SlowGround).values() if each.map == chart.id
        ),
        pins=tuple(
            PinPlan(at=each.at, page=titles.get(each.page or ""), text=annotation_on(state, each.id))
            for each in pins
            if each.page is None or each.page in titles
        ),
    )


def lay_out(
    draft: Draft, map_id: str, name: str, plan: MapPlan, picture: Picture | None, folder: str
) -> None:
    if floor := plan.floor:
        trim, rooms = tuple(map(Trim._make, floor.trim)), tuple(map(Room._make, floor.rooms))
        draft.put(Floor(id=map_id, hull=floor.hull, trim=trim, rooms=rooms, fittings=floor.fittings))
    for kind, outline in plan.slow_ground:
        drawing.add_slow_ground(draft, map_id, kind, outline)
    walls = plan.laid_walls()
    if locked := {each.id for each in walls if each.opens}.intersection(plan.locked):
        draft.put(Doors(id=map_id, locked=tuple(sorted(locked))))
    given = {name: getattr(plan, name) for name in _OF_THE_MAP}
    drawing.add_map(draft, Map(id=map_id, name=name, made=draft.state.seq, picture=picture, **given), walls)
    chart, names = draft.state.of(Map)[map_id], Names(draft.state)
    for pin in plan.pins:
        if pin.page is None:
            draft.put(Annotation(id=annotation_id(add_pin(draft, chart, pin.at).id), text=pin.text))
        elif page := names.find(pin.page, folder, ["page"]):
            add_pin(draft, chart, pin.at, page["id"])

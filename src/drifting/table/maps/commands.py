"""The Space Man's commands for making and changing maps."""

from dataclasses import replace
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from drifting.maps import deck
from drifting.maps.plan import Point, Style
from drifting.maps.walls import MOST_METRES, Wall, WallKind, has_length, plan_walls, wall, with_ids
from drifting.rules.character import Name, Prose
from drifting.rules.input_model import name_key
from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map, Picture
from drifting.table.core.records import SPACE_MAN_ONLY
from drifting.table.core.refusal import Malformed, Refused, Unknown
from drifting.table.core.things import Annotation, annotation_id
from drifting.table.maps import drawing, lookups
from drifting.table.maps.records import RECORDS, Floor, Pin, SlowGround, TerrainKind

Metres = Annotated[float, Field(ge=-MOST_METRES, le=2 * MOST_METRES)]
Spot = tuple[Metres, Metres]
Side = Annotated[float, Field(ge=1, le=MOST_METRES)]

MOST_PINS = 200
_DEFAULT_NAMES = {"ship": "The ship", "station": "The station", "site": "The camp"}


class MapCommand(SpaceManCommand):
    kept = False

    map: Id

    def carry_out(self, draft: Draft) -> None:
        chart = lookups.find_map(draft.state, draft.seat, self.map)
        draft.tell(self.do, text=chart.name, audience=SPACE_MAN_ONLY)
        self.change(draft, chart)

    def change(self, draft: Draft, chart: Map) -> None:
        raise NotImplementedError


def _new_map(draft: Draft, name: str, width: float, height: float) -> Map:
    draft.tell("map_added", text=name, audience=SPACE_MAN_ONLY)
    return Map(id=draft.new_id(), name=name, width=width, height=height, made=draft.state.seq)


class GenerateMap(SpaceManCommand):
    """A ship, a station or a site on the ground. The same seed and size give the same plan."""

    kept = False

    do: Literal["map_generate"]
    name: Name | None = None
    style: Style = "ship"
    rooms: int = Field(default=10, ge=deck.FEWEST_ROOMS, le=deck.MOST_ROOMS)
    room_names: tuple[Name, ...] = Field(default=(), max_length=deck.MOST_ROOMS)
    seed: Id | None = None

    def carry_out(self, draft: Draft) -> None:
        from drifting.maps.fittings import fittings

        seed = draft.new_id() if self.seed is None else self.seed
        plan = deck.generate(seed, self.rooms, names=self.room_names, style=self.style)
        chart = _new_map(draft, self.name or _DEFAULT_NAMES[self.style], plan.width, plan.height)
        rooms, crates = (*plan.rooms, *plan.corridors), tuple(fittings(plan))
        draft.put(Floor(id=chart.id, hull=plan.hull, trim=plan.trim, rooms=rooms, fittings=crates))
        chart = replace(chart, style=self.style, in_space=self.style != "site")
        drawing.add_map(draft, chart, plan_walls(plan, crates))


class BlankMap(SpaceManCommand):
    do: Literal["map_blank"]
    name: Name = "A blank map"
    width: Side = 30
    height: Side = 30

    def carry_out(self, draft: Draft) -> None:
        drawing.add_map(draft, _new_map(draft, self.name, self.width, self.height))


class ImportMap(SpaceManCommand):
    """Sent by the server alone, once it has read a file and stored the picture."""

    kept = False

    do: Literal["map_import"] = "map_import"
    map: Id
    name: Name
    width: Side
    height: Side
    walls: tuple[Wall, ...] = ()
    opened: tuple[str, ...] = ()
    picture: Picture | None = None

    def carry_out(self, draft: Draft) -> None:
        chart = _new_map(draft, self.name, self.width, self.height)
        chart = replace(chart, id=self.map, picture=self.picture, secret_name=True)
        drawing.add_map(draft, chart, self.walls, self.opened)


class EditMap(MapCommand):
    """With `in_space`, whatever is open to the map's edge has no air.
    Players aren't told an imported map's name until it is given one here.
    """

    do: Literal["map_edit"]
    name: Name | None = None
    fog: bool | None = None
    in_space: bool | None = None

    def change(self, draft: Draft, chart: Map) -> None:
        chart = replace(chart, secret_name=chart.secret_name and self.name is None)
        draft.put(replace(chart, **self.model_dump(include={"name", "fog", "in_space"}, exclude_none=True)))


class RenameRoom(MapCommand):
    """Of a generated map. The room keeps its id."""

    do: Literal["map_room"]
    room: Id = Field(description="Its id, or its name.")
    name: Name

    def change(self, draft: Draft, chart: Map) -> None:
        room, floor = lookups.find_room(draft.state, chart, self.room), draft.state.of(Floor)[chart.id]
        if any(each is not room and name_key(each.name) == name_key(self.name) for each in floor.rooms):
            raise Refused(f"{chart.name} has a room called '{self.name}' already.")
        rooms = (each._replace(name=self.name) if each is room else each for each in floor.rooms)
        draft.put(replace(floor, rooms=tuple(rooms)))
        drawing.revise(draft, chart)


class ScaleMap(MapCommand):
    """Says how far apart two points really are."""

    do: Literal["map_scale"]
    points: tuple[Spot, Spot]
    metres: float = Field(gt=0, le=2 * MOST_METRES)

    def change(self, draft: Draft, chart: Map) -> None:
        if chart.style:
            raise Refused("A generated map is to scale already.")
        drawing.rescale(draft, chart, *self.points, self.metres)


class RemoveMap(MapCommand):
    do: Literal["map_remove"]

    def change(self, draft: Draft, chart: Map) -> None:
        for kind in RECORDS:
            for record in list(draft.state.of(kind).values()):
                if getattr(record, "map", record.id) == chart.id:
                    draft.drop(record)


class PinNote(MapCommand):
    """Its text is changed afterwards with `annotate`."""

    do: Literal["pin_note"]
    at: Spot
    text: Prose
    shown: bool = Field(default=False, description="To the players who have explored the spot.")

    def change(self, draft: Draft, chart: Map) -> None:
        pin = add_pin(draft, chart, self.at, shown=self.shown)
        draft.put(Annotation(id=annotation_id(pin.id), text=self.text))


def add_pin(draft: Draft, chart: Map, at: Point, page: str | None = None, shown: bool = False) -> Pin:
    if sum(each.map == chart.id for each in draft.state.of(Pin).values()) >= MOST_PINS:
        raise Refused(f"A map has at most {MOST_PINS} pins. Remove one first.")
    pin = Pin(id=draft.new_id(), map=chart.id, at=_on(chart, at), page=page, shown=shown)
    draft.put(pin)
    return pin


class ChangePin(MapCommand):
    do: Literal["show_pin", "hide_pin", "remove_pin"]
    pin: Id

    def change(self, draft: Draft, chart: Map) -> None:
        pin = draft.state.of(Pin).get(self.pin)
        if pin is None or pin.map != chart.id:
            raise Unknown("There is no pin on this map by that id.")
        if self.do == "remove_pin":
            draft.drop(pin)
        elif pin.page:
            raise Refused("A page's pin is the Space Man's alone. Pin a note for the players.")
        else:
            draft.put(replace(pin, shown=self.do == "show_pin"))


class DrawOnMap(MapCommand):
    """A line through the points, which replaces any wall that it lies along; or slow ground within them."""

    do: Literal["map_draw"]
    kind: WallKind | TerrainKind = "wall"
    points: tuple[Spot, ...] = Field(min_length=2, max_length=200)
    drop: float = Field(default=4, gt=0, le=10_000, description="A ledge's drop, to the right of the line.")

    def change(self, draft: Draft, chart: Map) -> None:
        points = tuple(_on(chart, each) for each in self.points)
        if self.kind == "climb" or self.kind == "swim":
            if len(set(points)) < 3:
                raise Malformed("Slow ground needs three or more different points.")
            drawing.draw_slow_ground(draft, chart.id, self.kind, points)
        else:
            drop = self.drop if self.kind == "ledge" else 0
            if not (
                walls := list(filter(has_length, (wall(self.kind, a, b, drop) for a, b in pairwise(points))))
            ):
                raise Malformed("A line needs two different points.")
            drawing.draw(draft, chart, walls)
        drawing.revise(draft, chart)


class EraseFromMap(MapCommand):
    do: Literal["map_erase"]
    ids: tuple[Id, ...] = Field(min_length=1, max_length=5000, description="Of walls, doors or slow ground.")

    def change(self, draft: Draft, chart: Map) -> None:
        wanted = set(self.ids)
        walls = with_ids(lookups.geometry_of(draft.state, chart.id).layout.walls, wanted)
        slow = [
            each for each in draft.state.of(SlowGround).values() if each.id in wanted and each.map == chart.id
        ]
        if not walls and not slow:
            raise Unknown("There is nothing on this map by those ids.")
        drawing.remove_walls(draft, chart.id, walls)
        for each in slow:
            draft.drop(each)
        drawing.revise(draft, chart)


class PaintFog(MapCommand):
    """`reveal` shows everyone the ground, and `watch` also whoever is on it. `hide` keeps an area from
    everyone, even in plain sight. `forget` makes it unexplored, and ends the other three there.
    """

    do: Literal["map_fog"]
    mode: Literal["reveal", "watch", "hide", "forget"]
    points: Annotated[tuple[Spot, ...], Field(min_length=3, max_length=200)] | None = Field(
        default=None, description="The area's outline. Without it, the whole map."
    )

    def change(self, draft: Draft, chart: Map) -> None:
        from drifting.table.maps import fog

        fog.paint(draft, chart, self.mode, self.points)


def _on(chart: Map, point: Point) -> Point:
    return round(min(max(point[0], 0), chart.width), 3), round(min(max(point[1], 0), chart.height), 3)


COMMANDS = (
    GenerateMap,
    BlankMap,
    EditMap,
    RenameRoom,
    ScaleMap,
    RemoveMap,
    PinNote,
    ChangePin,
    DrawOnMap,
    EraseFromMap,
    PaintFog,
)

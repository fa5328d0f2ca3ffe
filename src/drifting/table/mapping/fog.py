"""What each character sees and has explored. It is worked out as things move, and kept in the state."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress
from math import dist
from typing import Literal

import numpy as np
import shapely

from drifting.maps import areas
from drifting.maps.areas import Area
from drifting.maps.plan import Point, Polygon
from drifting.maps.segments import Flags
from drifting.maps.walls import Wall, along
from drifting.table.draft import Draft
from drifting.table.mapping import atlas
from drifting.table.mapping.records import EVERYONE, Cover, DoorsSeen, Explored, Map, Token, WeaponSpot
from drifting.table.mapping.site import one_at_a_time
from drifting.table.state import State

FogMode = Literal["reveal", "watch", "hide", "forget"]


@one_at_a_time
def in_view(state: State, chart: Map, eye: Point, points: Sequence[Point]) -> Flags:
    """Which points a tracked character would see from `eye`, with the Space Man's cover counted."""
    if not chart.fog or not points:
        return np.ones(len(points), bool)
    spots, cover = np.array(points), atlas.cover_on(state, chart.id)
    seen = atlas.site_of(state, chart.id).layout.sight(eye, atlas.opened(state, chart.id)).sees(spots)
    if cover.watched:
        seen |= shapely.contains_xy(areas.loaded(cover.watched), *spots.T)
    if cover.hidden:
        seen &= ~shapely.contains_xy(areas.loaded(cover.hidden), *spots.T)
    return seen


def sees_door(state: State, chart: Map, eye: Point, door: Wall) -> bool:
    start, end = door.ends
    marks = [along(start, end, share * dist(start, end)) for share in (0.05, 0.25, 0.5, 0.75, 0.95)]
    return bool(in_view(state, chart, eye, [along(each, eye, 0.02) for each in marks]).any())


def note_who_sees_what(draft: Draft, chart: Map) -> None:
    state = draft.state
    tokens = [each for each in state.of(Token).values() if each.map == chart.id]
    things: list[Token | WeaponSpot] = [
        *tokens,
        *(w for w in state.of(WeaponSpot).values() if w.map == chart.id),
    ]
    points = [each.at for each in things]
    eyes = sorted(atlas.present(state, chart.id))
    seen = [in_view(state, chart, state.of(Token)[who].at, points).tolist() for who in eyes]
    for column, thing in enumerate(things):
        seen_by = tuple(who for who, row in zip(eyes, seen, strict=True) if row[column] or who == thing.id)
        if seen_by != thing.seen_by:
            draft.put(replace(thing, seen_by=seen_by))


@one_at_a_time
def look_round(draft: Draft, chart: Map, who: str, eye: Point) -> None:
    """A character explores what they can see from a point, and notices which doors have swung."""
    state = draft.state
    layout = atlas.site_of(state, chart.id).layout
    view = areas.with_its_walls(layout.sight(eye, atlas.opened(state, chart.id)).outline)
    if hidden := atlas.cover_on(state, chart.id).hidden:
        view = view.difference(areas.loaded(hidden))
    explore(draft, chart.id, who, view)
    _notice_doors(draft, chart, who, eye, view)


def _notice_doors(draft: Draft, chart: Map, who: str, eye: Point, view: Area) -> None:
    state, key = draft.state, f"{chart.id}/{who}"
    doors = atlas.site_of(state, chart.id).layout.doors
    known = state.of(DoorsSeen).get(key) or DoorsSeen(id=key, map=chart.id, who=who, swings={})
    swings = atlas.doors_on(state, chart.id).swings
    stale = [
        doors[door] for door, count in swings.items() if count != known.swings.get(door) and door in doors
    ]
    if stale and not atlas.cover_on(state, chart.id).watched:
        # One test of them all rules out most of a large map's doors.
        shapely.prepare(view)
        stale = list(
            compress(stale, shapely.intersects(view, shapely.linestrings([each.ends for each in stale])))
        )
    if news := {door.id: swings[door.id] for door in stale if sees_door(state, chart, eye, door)}:
        draft.put(replace(known, swings={**known.swings, **news}))


def explore(draft: Draft, map_id: str, who: str, area: Area) -> None:
    for patch, part in areas.patches(area):
        key = f"{map_id}/{who}/{patch}"
        before = draft.state.of(Explored).get(key)
        after = areas.grown(before.area if before else "", part)
        if after and (not before or after != before.area):
            draft.put(Explored(id=key, map=map_id, who=who, patch=patch, area=after))


@one_at_a_time
def paint(draft: Draft, chart: Map, mode: FogMode, outline: Polygon | None) -> None:
    """The Space Man's hand on the fog. Each mode first wipes the others from the area."""
    area = _whole(chart) if outline is None else areas.area_of(outline).intersection(_whole(chart))
    cover = atlas.cover_on(draft.state, chart.id)
    draft.put(
        Cover(
            id=chart.id,
            hidden=(areas.grown if mode == "hide" else areas.shrunk)(cover.hidden, area),
            watched=(areas.grown if mode == "watch" else areas.shrunk)(cover.watched, area),
        )
    )
    if mode in ("reveal", "watch"):
        explore(draft, chart.id, EVERYONE, area)
    elif mode == "forget":
        for each in [each for each in draft.state.of(Explored).values() if each.map == chart.id]:
            if not (left := areas.shrunk(each.area, area)):
                draft.drop(each)
            elif left != each.area:
                draft.put(replace(each, area=left))


@one_at_a_time
def rescale(draft: Draft, chart: Map, factor: float) -> None:
    def scaled(area: Area) -> Area:
        return shapely.transform(area, lambda points: points * factor)

    before = [each for each in draft.state.of(Explored).values() if each.map == chart.id]
    for each in before:
        draft.drop(each)
    for who in sorted({each.who for each in before}):
        explore(draft, chart.id, who, scaled(areas.joined(frozenset(e.area for e in before if e.who == who))))
    if cover := draft.state.of(Cover).get(chart.id):
        hidden, watched = (
            areas.grown("", scaled(areas.loaded(each))) for each in (cover.hidden, cover.watched)
        )
        draft.put(replace(cover, hidden=hidden, watched=watched))


def explored_by(state: State, map_id: str, eyes: Iterable[str]) -> dict[str, frozenset[str]]:
    """By patch, the areas that these characters have explored or been shown."""
    knowers = {EVERYONE, *eyes}
    found: dict[str, set[str]] = {}
    for each in state.of(Explored).values():
        if each.map == map_id and each.who in knowers:
            found.setdefault(each.patch, set()).add(each.area)
    return {patch: frozenset(texts) for patch, texts in sorted(found.items())}


def _whole(chart: Map) -> Area:
    return shapely.box(0, 0, chart.width, chart.height)

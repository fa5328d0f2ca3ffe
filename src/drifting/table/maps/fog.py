"""What each character sees and has explored. It is worked out as things move, and kept in the state."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress, pairwise
from math import radians
from typing import Literal

import numpy as np
import shapely

from drifting.maps import areas
from drifting.maps.areas import Area
from drifting.maps.caching import cached
from drifting.maps.layout import Opened, segments_of
from drifting.maps.plan import Point, Polygon
from drifting.maps.segments import Flags, Floats, as_lines, near
from drifting.maps.tangles import refuse_tangle
from drifting.maps.walls import MARKS, Wall, along
from drifting.table.core import sight
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map, Token, WeaponSpot
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State
from drifting.table.maps import lookups
from drifting.table.maps.geometry import Geometry
from drifting.table.maps.records import EVERYONE, Cover, DoorsSeen, Explored

FogMode = Literal["reveal", "watch", "hide", "forget"]

EXPLORING_METRES = 80  # people are seen at any distance, but the ground is made out only this far
# Far ground glimpsed through a chink would be thin rays on the map: no use to a player, and slow to keep.
CHINK_DEGREES, CHINK_METRES = 4, 20
MOST_FOG_CORNERS = 10_000


def in_view(state: State, chart: Map, eye: Point, points: Sequence[Point]) -> Flags:
    """Which points a tracked character would see from `eye`, with the Space Man's cover counted."""
    if not chart.fog or not points:
        return np.ones(len(points), bool)
    geometry, cover = lookups.geometry_of(state, chart.id), lookups.cover_on(state, chart.id)
    return _seen(geometry, eye, lookups.opened(state, chart.id), cover, tuple(points))


@cached(32)
def _seen(geometry: Geometry, eye: Point, opened: Opened, cover: Cover, points: tuple[Point, ...]) -> Flags:
    spots = np.array(points)
    seen = geometry.layout.sight(eye, opened).sees(spots)
    if cover.watched:
        seen |= shapely.contains_xy(areas.prepared(areas.loaded(cover.watched)), *spots.T)
    if cover.hidden:
        seen &= ~shapely.contains_xy(areas.prepared(areas.loaded(cover.hidden)), *spots.T)
    return seen


def doors_in_view(state: State, chart: Map, eye: Point, doors: Sequence[Wall]) -> list[Wall]:
    marks = [along(mark, eye, 0.02) for door in doors for mark in door.marks]
    return list(compress(doors, in_view(state, chart, eye, marks).reshape(-1, len(MARKS)).sum(axis=1)))


def note_who_sees_what(draft: Draft, chart: Map) -> None:
    state = draft.state
    tokens = [each for each in state.of(Token).values() if each.map == chart.id]
    things: list[Token | WeaponSpot] = [
        *tokens,
        *(w for w in state.of(WeaponSpot).values() if w.map == chart.id),
    ]
    points = [each.at for each in things]
    eyes = lookups.lookouts(state, chart)
    seen = [in_view(state, chart, state.of(Token)[who].at, points).tolist() for who in eyes]
    for column, thing in enumerate(things):
        seers = {who for who, row in zip(eyes, seen, strict=True) if row[column]}
        if isinstance(thing, Token) and sight.has_eyes(state, state.cast[thing.id]):
            seers.add(thing.id)  # a player always knows where their own character lies
        seen_by = tuple(sorted(seers))
        if seen_by != thing.seen_by:
            draft.put(replace(thing, seen_by=seen_by))


def look_round(draft: Draft, chart: Map, who: str, eye: Point) -> None:
    """A character explores what they can see from a point, and notices which doors have swung."""
    state = draft.state
    view = _outline(state, chart.id, eye)
    if not _looked_already(draft, chart, who, eye, view):
        area, hidden = areas.with_its_walls(view), lookups.cover_on(state, chart.id).hidden
        if np.hypot(*(view - eye).T).max(initial=0) > EXPLORING_METRES:
            area = area.intersection(shapely.Point(eye).buffer(EXPLORING_METRES, quad_segs=8))
        explore(draft, chart.id, who, area.difference(areas.loaded(hidden)) if hidden else area)
    _notice_doors(draft, chart, who, eye)


def _outline(state: State, map_id: str, eye: Point) -> Floats:
    return _made_out(lookups.geometry_of(state, map_id), eye, lookups.opened(state, map_id))


@cached(32)
def _made_out(geometry: Geometry, eye: Point, opened: Opened) -> Floats:
    return geometry.layout.sight(eye, opened).without_chinks(radians(CHINK_DEGREES), CHINK_METRES).outline


def _looked_already(draft: Draft, chart: Map, who: str, eye: Point, view: Floats) -> bool:
    """Whether they saw just the same before this command, as they do after most edits."""
    before, was = draft.before, draft.before.of(Token).get(who)
    if (
        not was
        or (was.map, was.at) != (chart.id, eye)
        or not lookups.sees_on(before, before.cast[who], before.of(Map)[chart.id])
    ):
        return False
    if before.of(Cover).get(chart.id) is not draft.state.of(Cover).get(chart.id):
        return False
    earlier = _outline(before, chart.id, eye)
    return earlier.shape == view.shape and np.allclose(earlier, view)


def _notice_doors(draft: Draft, chart: Map, who: str, eye: Point) -> None:
    state, key = draft.state, f"{chart.id}/{who}"
    layout, swings = lookups.geometry_of(state, chart.id).layout, lookups.doors_on(state, chart.id).swings
    known = state.of(DoorsSeen).get(key) or DoorsSeen(id=key, map=chart.id, who=who, swings={})
    if swings == known.swings:
        return
    watching = lookups.cover_on(state, chart.id).watched
    sight = layout.sight(eye, lookups.opened(state, chart.id))
    nearby = layout.doors if watching else layout.doors_about(sight, EXPLORING_METRES)
    stale = [layout.doors[door] for door in nearby if swings.get(door) != known.swings.get(door)]
    seen = doors_in_view(state, chart, eye, stale)
    if news := {door.id: swings[door.id] for door in seen}:
        draft.put(replace(known, swings={**known.swings, **news}))


def explore(draft: Draft, map_id: str, who: str, area: Area) -> None:
    for patch, part in areas.patches(area):
        key = f"{map_id}/{who}/{patch}"
        before = draft.state.of(Explored).get(key)
        after = areas.grown(before.area if before else "", part)
        if after and (not before or after != before.area):
            draft.put(
                Explored(
                    id=key,
                    map=map_id,
                    who=who,
                    patch=patch,
                    area=after,
                    revision=before.revision if before else "",
                )
            )


def paint(draft: Draft, chart: Map, mode: FogMode, outline: Polygon | None) -> None:
    """The Space Man reveals or hides an area. Each mode first clears the other modes from it."""
    if outline:
        refuse_tangle(list(pairwise((*outline, outline[0]))), "The area's sides", "draw a simpler shape")
    area = _whole(chart) if outline is None else areas.area_of(outline).intersection(_whole(chart))
    cover = lookups.cover_on(draft.state, chart.id)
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
    if _corners(draft.state, chart.id) > max(MOST_FOG_CORNERS, _corners(draft.before, chart.id)):
        raise Refused(f"A map's painted fog has at most {MOST_FOG_CORNERS:,} corners. Paint over some first.")


def _corners(state: State, map_id: str) -> int:
    """The corners of all painted fog, without the four that each square patch has anyway."""
    cover = lookups.cover_on(state, map_id)
    shown = [each.area for each in state.of(Explored).values() if (each.map, each.who) == (map_id, EVERYONE)]
    # Well-known text has a comma for each corner.
    return sum(max(0, text.count(",") - 4) for text in (cover.hidden, cover.watched, *shown))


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


def note_edits(draft: Draft, chart: Map) -> None:
    """Marks the explored ground that an edit touched. Players hear nothing of edits anywhere else."""
    old, new = lookups.geometry_of(draft.before, chart.id), lookups.geometry_of(draft.state, chart.id)
    changed = np.asfortranarray(segments_of(old.layout.differences(new.layout)))
    slow = set(old.slow_ground).symmetric_difference(new.slow_ground)
    ponds = shapely.union_all([areas.area_of(each.outline) for each in slow]).buffer(-2 * areas.WALL_DEPTH)
    renamed = set(lookups.rooms_on(draft.state, chart.id)) - set(lookups.rooms_on(draft.before, chart.id))
    labels = shapely.MultiPoint([each.centre for each in renamed])
    for each in [each for each in draft.state.of(Explored).values() if each.map == chart.id]:
        area = areas.loaded(each.area)
        left, top, right, bottom = areas.square(each.patch)
        lines = shapely.MultiLineString(
            list(as_lines(changed[near(changed, (left, top), (right, bottom), 0.1)]))
        )
        redrawn = area.intersects(lines) and len(areas.stretches(lines, area))
        if redrawn or area.intersects(ponds) or area.intersects(labels):
            draft.put(replace(each, revision=chart.revision))


def explored_by(state: State, map_id: str, eyes: Iterable[str]) -> dict[str, list[Explored]]:
    """By patch, what these characters have explored or been shown."""
    knowers = {EVERYONE, *eyes}
    found: dict[str, list[Explored]] = {}
    for each in state.of(Explored).values():
        if each.map == map_id and each.who in knowers:
            found.setdefault(each.patch, []).append(each)
    return found


def _whole(chart: Map) -> Area:
    return shapely.box(0, 0, chart.width, chart.height)

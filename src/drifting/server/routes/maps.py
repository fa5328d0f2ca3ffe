"""A map's ground and picture as one seat may know them, and the preview of a walk."""

from collections.abc import Callable
from typing import Annotated, Any, ParamSpec

from fastapi import APIRouter, Depends, Path, Query, Response
from msgspec import Raw
from msgspec.json import encode

from drifting.maps import tiling
from drifting.server.database_hub import WithDatabase
from drifting.server.guards import AtSeat, Caller
from drifting.server.large_bodies import Route
from drifting.store import blobs
from drifting.table.combat.actions.walk import Walk
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Forbidden, Unknown
from drifting.table.maps import lookups
from drifting.table.maps.shapes import GroundPatch, MapView, MovePreview
from drifting.table.view.maps import maps_view
from drifting.workers.threads import in_thread, in_turn

router = APIRouter(prefix="/api/tables/{table}/maps", tags=["maps"], route_class=Route)

P = ParamSpec("P")
Index = Annotated[int, Path(ge=0, le=99)]
MapId = Annotated[str, Path(max_length=200)]
TELEVISION = Seat(id="television", name="The television", role="watcher")
_GIVES_A_JPEG: dict[str, Any] = {
    "response_class": Response,
    "responses": {200: {"content": {"image/jpeg": {}}}, 204: {"description": "Nothing here is explored"}},
}


async def _viewer(
    caller: AtSeat,
    seat: Annotated[
        str | None, Query(max_length=200, description="For the Space Man: a seat's id, or `television`.")
    ] = None,
) -> Seat:
    if seat is None:
        return caller.seat
    if not caller.seat.is_space_man:
        raise Forbidden("Only the Space Man can see as another seat does.")
    if other := {TELEVISION.id: TELEVISION, **caller.state.seats}.get(seat):
        return other
    raise Unknown("There is no seat with that id at this table.")


Viewer = Annotated[Seat, Depends(_viewer)]


async def _json(caller: Caller, make: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> Response:
    """Made and written in a thread, as either may be slow on a large map."""
    text = await in_turn(caller.table.id, make.__qualname__, lambda: encode(make(*args, **kwargs)))
    return Response(text, media_type="application/json")


@router.get("", response_model=list[MapView])
async def show_maps(caller: AtSeat, viewer: Viewer) -> Response:
    """The view's `maps`. Characters go by the ids that the asking seat knows."""
    return await _json(caller, maps_view, caller.state, viewer, asked_by=caller.seat)


@router.post("/preview", response_model=MovePreview)
async def preview_walk(caller: AtSeat, walk: Walk) -> Response:
    """The path, the metres and the free attacks of a walk, with nothing moved."""
    return await _json(caller, walk.preview, caller.state, caller.seat)


@router.get("/{map}/ground", response_model=dict[str, GroundPatch])
async def show_ground(
    caller: AtSeat,
    viewer: Viewer,
    map: MapId,
    patch: Annotated[list[str] | None, Query()] = None,
) -> Response:
    """The patches that are named and known, or all that are known."""
    chart = lookups.find_map(caller.state, viewer, map)

    def patches() -> dict[str, Raw]:
        from drifting.table.maps import known_ground

        known = known_ground.patches(caller.state, viewer, chart, patch)
        return {name: Raw(encode(each)) for name, each in known.items()}  # in many short calls

    return await _json(caller, patches)


@router.get("/{map}/tiles/{level}/{column}/{row}", **_GIVES_A_JPEG)
async def show_tile(
    caller: AtSeat, viewer: Viewer, hub: WithDatabase, map: MapId, level: Index, column: Index, row: Index
) -> Response:
    """A square of the picture, black wherever this seat hasn't explored."""
    chart = lookups.find_map(caller.state, viewer, map)
    tile = await hub.storage.read(blobs.get, caller.table.id, tiling.stored_as(chart.id, level, column, row))
    if tile is None or chart.picture is None:
        raise Unknown("This map's picture has no such tile.")
    if lookups.unfogged(viewer, chart):
        return Response(tile.data, media_type=tile.media_type)

    def under_fog() -> Response:
        from drifting.maps.pictures import masked
        from drifting.table.maps import known_ground

        rings = known_ground.explored_in_tile(caller.state, viewer, chart, level, column, row)
        return (
            Response(masked(tile.data, rings), media_type=tile.media_type)
            if rings
            else Response(status_code=204)
        )

    return await in_thread(caller.table.id, under_fog)

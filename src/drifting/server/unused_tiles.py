"""Clearing away the tiles of maps that nothing can bring back, and of imports that were cut short."""

import time

from sqlalchemy import Connection

from drifting.host.live_table import LiveTable
from drifting.maps import tiling
from drifting.store import blobs
from drifting.store.storage import SqlStorage
from drifting.table.core.places import Map
from drifting.table.core.state import State

_ABANDONED_AFTER_SECONDS = 3600


def mark_name(map_id: str) -> str:
    return tiling.name_prefix(map_id) + "importing"


def mark(map_id: str, now: float) -> blobs.Blob:
    """Stored ahead of a new map's tiles, so that no server takes them for litter before the map exists."""
    return blobs.Blob(mark_name(map_id), "text/plain", str(int(now)).encode())


async def clear_unused(storage: SqlStorage, table: LiveTable) -> None:
    settled = await storage.read(settled_maps, table.id, time.time())
    await table.refresh()  # afterwards, as a mark is taken off only once its map exists
    for map_id in settled - within_reach_of_undo(table.state):
        await remove_tiles(storage, table.id, map_id)


async def remove_tiles(storage: SqlStorage, table: str, map_id: str) -> None:
    while await storage.write(blobs.remove_some, table, tiling.name_prefix(map_id)):
        pass


def settled_maps(connection: Connection, table: str, now: float) -> set[str]:
    """The maps that have tiles stored, but for those still being imported."""

    def under_way(map_id: str) -> bool:
        began = blobs.get(connection, table, mark_name(map_id))
        return (
            began is not None and began.data.isdigit() and now - float(began.data) < _ABANDONED_AFTER_SECONDS
        )

    stored = set(filter(None, map(tiling.map_of, blobs.names(connection, table))))
    return {each for each in stored if not under_way(each)}


def within_reach_of_undo(state: State) -> set[str]:
    steps = (step for top in (*state.undo, *state.redo) for step in (top, *top.joined))
    changes = (change for step in steps for change in step.reversal)
    return {*state.of(Map), *(each.id for each in changes if each.part == Map.part)}

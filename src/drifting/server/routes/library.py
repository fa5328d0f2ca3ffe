"""The baddies and custom actions that every Space Man on this host shares."""

import asyncio
from collections import Counter
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field, field_validator
from sqlalchemy import Connection

from drifting.errors import BadInput
from drifting.files import parse_data, validated
from drifting.host.limits import MB, Limits, PastLimit
from drifting.rules.character import Character
from drifting.rules.custom_actions import STOCK_ACTIONS, CustomAction
from drifting.rules.input_model import InputModel
from drifting.server.file_transfers import GIVES_A_FILE, TAKES_A_FILE, download
from drifting.server.guards import AsSpaceMan, TheHub
from drifting.server.middleware import BODY_LIMIT
from drifting.server.routes.characters import FileName, as_yaml
from drifting.store import library
from drifting.table.core.refusal import Unknown

router = APIRouter(prefix="/api/tables/{table}/library", tags=["library"])


class Library(InputModel):
    format: Literal["drift-library/1"] = "drift-library/1"
    baddies: list[Character] = Field(default_factory=list)
    actions: list[CustomAction] = Field(default_factory=list)
    ready_made: list[str] = Field(
        default_factory=list, description="The actions that can't be deleted. Ignored when it is sent."
    )

    @field_validator("baddies", "actions")
    @classmethod
    def _each_name_once(cls, items: list[Character] | list[CustomAction]) -> object:
        counts = Counter(library.key(each.name) for each in items)
        for each in items:
            if counts[library.key(each.name)] > 1:
                raise ValueError(f"two are called {each.name!r}; give each a name of its own")
        return items


def _whole(connection: Connection) -> Library:
    """An action that comes with the program is there unless one is saved under its name."""
    saved = map(CustomAction.model_validate_json, library.items(connection, "actions"))
    actions = list({library.key(action.name): action for action in (*STOCK_ACTIONS, *saved)}.values())
    return Library(
        baddies=[Character.model_validate_json(body) for body in library.items(connection, "baddies")],
        actions=actions,
        ready_made=[action.name for action in actions if action in STOCK_ACTIONS],
    )


def _save(connection: Connection, more: Library, limits: Limits) -> None:
    baddies = (each.model_copy(update={"id": None, "kind": "baddie"}) for each in more.baddies)
    library.put(connection, "baddies", {each.name: each.model_dump_json().encode() for each in baddies})
    library.put(connection, "actions", {each.name: each.model_dump_json().encode() for each in more.actions})
    # An exported library lists the actions that come with the program, and they take up none of its room.
    for action in STOCK_ACTIONS:
        if action in more.actions:
            library.remove(connection, "actions", action.name)
    if library.count(connection) > limits.library:
        raise PastLimit(f"The library holds {limits.library:,} things at most; delete some.", "library", 409)


def _file_limit(limits: Limits) -> str:
    return "library_mb" if limits.library_mb > limits.file_mb else "file_mb"


def _written(whole: Library) -> bytes:
    return as_yaml(whole.model_dump(mode="json", exclude={"ready_made"}, exclude_none=True)).encode()


def _read(file: bytes, name: str) -> Library:
    return validated(Library, parse_data(file, name, any_size=True), name)


@router.get("")
async def show_library(_: AsSpaceMan, hub: TheHub) -> Library:
    return await hub.storage.read(_whole)


@router.post("")
async def add_to_library(_: AsSpaceMan, hub: TheHub, more: Library) -> Library:
    if any("\0" in words for action in more.actions for _, words in action.words):
        raise BadInput("actions: these words hold a NUL, which a library's file can't; type them again.")
    await hub.storage.write(_save, more, hub.limits)
    return await hub.storage.read(_whole)


@router.get("/file", **GIVES_A_FILE)
async def export_library(_: AsSpaceMan, hub: TheHub) -> Response:
    file = await asyncio.to_thread(_written, await hub.storage.read(_whole))
    limit = _file_limit(hub.limits)
    if len(file) > (megabytes := getattr(hub.limits, limit)) * MB:
        raise PastLimit(f"The library's file would be over {megabytes} MB, too large to import.", limit, 409)
    return download(file, "library", ".yaml", "application/yaml")


@router.post("/file", **TAKES_A_FILE)
async def import_library(
    space_man: AsSpaceMan, hub: TheHub, request: Request, name: FileName = "The file"
) -> Library:
    request.scope[BODY_LIMIT] = _file_limit(hub.limits)
    return await add_to_library(space_man, hub, await asyncio.to_thread(_read, await request.body(), name))


@router.delete("/{shelf}")
async def remove_from_library(
    _: AsSpaceMan, hub: TheHub, shelf: Literal["baddies", "actions"], name: str
) -> Library:
    if not await hub.storage.write(library.remove, shelf, name):
        raise Unknown(
            "Nothing is saved under that name. The actions that come with the program can't be deleted."
        )
    return await hub.storage.read(_whole)

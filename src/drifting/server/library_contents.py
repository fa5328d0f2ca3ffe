"""What the library holds, as stored rows, as JSON and as a file. Call these aside: a large one is slow."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Raw
from msgspec.json import encode
from pydantic import Field, field_validator
from sqlalchemy import Connection

from drifting.errors import BadInput
from drifting.files import parse_data, validated
from drifting.files.kinds import refuse_other_kind
from drifting.files.writing import as_yaml
from drifting.host.limits import Limits, PastLimit
from drifting.rules.character import Character
from drifting.rules.custom_actions import STOCK_ACTIONS, CustomAction
from drifting.rules.input_model import InputModel
from drifting.store import library

_BYTES_AT_ONCE = 2**19  # in one transaction, which every table's commands wait behind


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


class Item(NamedTuple):
    shelf: str
    name: str
    body: bytes | None  # None for an action that comes with the program, which takes up no room


def as_json(connection: Connection) -> bytes:
    """A `Library`. An action that comes with the program is there unless one is saved under its name."""
    saved = map(CustomAction.model_validate_json, library.items(connection, "actions"))
    actions = list({library.key(action.name): action for action in (*STOCK_ACTIONS, *saved)}.values())
    rest = Library(actions=actions, ready_made=[each.name for each in actions if each in STOCK_ACTIONS])
    # One by one, as a single call for them all would hold up the event loop.
    baddies = [
        Raw(Character.model_validate_json(body).model_dump_json())
        for body in library.items(connection, "baddies")
    ]
    return encode(rest.model_dump(mode="json") | {"baddies": baddies})


def as_file(whole: bytes) -> bytes:
    """From what `as_json` gave."""
    data = Library.model_validate_json(whole).model_dump(
        mode="json", exclude={"ready_made"}, exclude_none=True
    )
    return as_yaml(data).encode()


def items_in_file(file: bytes, name: str) -> list[Item]:
    data = parse_data(file, name, any_size=True)
    refuse_other_kind(data, "a library of baddies", name)
    return items_in(validated(Library, data, name))


def items_in(more: Library) -> list[Item]:
    if any("\0" in words for action in more.actions for _, words in action.words):
        raise BadInput("actions: these words hold a NUL, which a library's file can't; type them again.")
    baddies = (each.model_copy(update={"id": None, "kind": "baddie"}) for each in more.baddies)
    return [
        *(
            Item("actions", each.name, None if each in STOCK_ACTIONS else each.model_dump_json().encode())
            for each in more.actions
        ),
        *(Item("baddies", each.name, each.model_dump_json().encode()) for each in baddies),
    ]


def in_portions(items: list[Item]) -> Iterator[list[Item]]:
    portion: list[Item] = []
    size = 0
    for item in items:
        if size > _BYTES_AT_ONCE:
            yield portion
            portion, size = [], 0
        portion.append(item)
        size += len(item.body or b"")
    yield portion


def save(connection: Connection, portion: list[Item], whole: list[Item], limits: Limits) -> None:
    """There must be room for the whole, so a refusal comes before its first portion is saved."""
    after = dict.fromkeys(library.keys(connection), True)
    after |= {(each.shelf, library.key(each.name)): each.body is not None for each in whole}
    if sum(after.values()) > limits.library:
        raise PastLimit(f"The library holds {limits.library:,} things at most; delete some.", "library", 409)
    for shelf in {each.shelf for each in portion}:
        library.put(connection, shelf, {e.name: e.body for e in portion if e.shelf == shelf and e.body})
    for item in portion:
        if item.body is None:
            library.remove(connection, item.shelf, item.name)

"""A whole state as bytes. A table opens without reading its bulky parts or its undo pile.

The first line is JSON, with the ordinary parts and where the rest lie in the compressed bytes that follow.
The first release's snapshots are that line alone, with everything in it.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from io import BytesIO
from typing import Any, overload

from msgspec.json import encode

from drifting.table import codec
from drifting.table.catalogue import BULKY_PARTS
from drifting.table.core.records import Record
from drifting.table.core.state import State, Step

_LARGE_BYTES = 2**20


class _PackedPart(Mapping[str, Record]):
    def __init__(self, part: str, size: int, packed: memoryview) -> None:
        self._part, self._size, self.packed = part, size, packed

    @cached_property
    def _records(self) -> dict[str, Record]:
        return codec.load_part(self._part, codec.parsed(zlib.decompress(self.packed)))

    def __getitem__(self, key: str) -> Record:
        return self._records[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._records)

    def __len__(self) -> int:
        return self._size


class _PackedPile(Sequence[Step]):
    """A view reads only its top."""

    def __init__(self, packed: list[memoryview]) -> None:
        self._steps: list[memoryview | Step] = list(packed)

    @overload
    def __getitem__(self, place: int) -> Step: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[Step, ...]: ...
    def __getitem__(self, place: int | slice) -> Step | tuple[Step, ...]:
        if isinstance(place, slice):
            return tuple(self[each] for each in range(len(self))[place])
        step = self._steps[place]
        if isinstance(step, memoryview):
            step = self._steps[place] = codec.load_step(codec.parsed(zlib.decompress(step)))
        return step

    def __len__(self) -> int:
        return len(self._steps)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self[:] == tuple(other)


def dump_state(state: State) -> bytes:
    rest = bytearray()

    def put_after(data: bytes | memoryview) -> tuple[int, int]:
        rest.extend(data)
        return len(rest) - len(data), len(rest)

    first: dict[str, Any] = {"seq": state.seq, "parts": {}, "packed": {}}
    for part, records in state.parts.items():
        if part in BULKY_PARTS:
            first["packed"][part] = len(records), put_after(_packed(records))
        else:
            first["parts"][part] = codec.dump_part(records)
    for name, pile in (("undo", state.undo), ("redo", state.redo)):
        first[name] = [put_after(zlib.compress(encode(codec.dump_step(step)), 1)) for step in pile]
    line = encode(first | {"checksum": zlib.crc32(rest)})
    whole = line + b"\n" + rest
    # Every table's commands wait while a large one is written.
    return whole if len(line) < _LARGE_BYTES else zlib.compress(whole)


def _packed(records: Mapping[str, Record]) -> bytes | memoryview:
    if isinstance(records, _PackedPart):
        return records.packed
    return zlib.compress(encode(codec.dump_part(records)), 1)


def load_state(stored: bytes) -> State:
    whole = stored if stored[:1] == b"{" else zlib.decompress(stored)
    line = BytesIO(whole).readline()
    first, rest = codec.parsed(line), memoryview(whole)[len(line) :]
    parts: dict[str, Mapping[str, Record]] = {
        part: codec.load_part(part, records) for part, records in first["parts"].items()
    }
    if "packed" not in first:
        return State(
            parts, first["seq"], *(tuple(map(codec.load_step, first[pile])) for pile in ("undo", "redo"))
        )
    if zlib.crc32(rest) != first["checksum"]:  # found now, while the log can still be replayed instead
        raise ValueError("The snapshot is damaged.")
    for part, (size, (start, end)) in first["packed"].items():
        parts[part] = _PackedPart(part, size, rest[start:end])
    undo, redo = (_PackedPile([rest[start:end] for start, end in first[pile]]) for pile in ("undo", "redo"))
    return State(parts, first["seq"], undo, redo)

"""One table as one file: a zip of a manifest, the events and the pictures. Nothing is unpacked to disk."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import IO, Annotated, NamedTuple

from pydantic import BaseModel, StringConstraints
from sqlalchemy import exc

from drifting.errors import BadInput
from drifting.host.access import Access, as_bytes, hashed, load_access, new_token
from drifting.host.errors import Unavailable
from drifting.host.limits import MB, Limits, PastLimit
from drifting.host.rows import UNREADABLE, Heading, StoredEvent, Write, first_heading
from drifting.store import blobs, history, log
from drifting.store.database import Database
from drifting.table import codec
from drifting.table.core.records import Seat
from drifting.table.core.state import State, apply
from drifting.table.snapshots import dump_state
from drifting.table.view.log import log_entry
from drifting.table.view.table import view

FORMAT = "drift-table"
VERSION = 2
SUFFIX = ".drift"
_MANIFEST = "manifest.json"
_EVENTS = "events.jsonl"
_MOST_SWELLING = 20  # pictures are packed already, so real ones hardly swell at all
_MOST_FILES = 100_000  # fifty of the largest maps have 17,050 tiles
_ABANDONED_AFTER_SECONDS = 24 * 3600
_READER = Seat(id="", name="", role="space_man")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError, RuntimeError, OSError)


class _Picture(BaseModel):
    file: str
    name: Annotated[str, StringConstraints(max_length=500)]
    media_type: Annotated[str, StringConstraints(pattern=r"^[a-z]+/[a-z0-9.+-]+$")]


class _Manifest(BaseModel):
    format: str
    name: str
    events: int
    pictures: list[_Picture]
    left_out: list[str]


class Imported(NamedTuple):
    heading: Heading
    access: Access
    token: str
    warnings: list[str]


def export_table(database: Database, heading: Heading, out: IO[bytes]) -> list[str]:
    """Returns a warning for each picture that was too damaged to go."""
    pictures: list[_Picture] = []
    left_out = []
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive, database.reading() as connection:
        with archive.open(_EVENTS, "w", force_zip64=True) as lines:
            for body in log.bodies(connection, heading.id, 0, heading.head):
                lines.write(body + b"\n")
        for name in blobs.names(connection, heading.id):
            try:
                blob = blobs.get(connection, heading.id, name)
            except exc.DatabaseError:
                connection.rollback()
                blob = None
            if blob is None:
                left_out.append(name)
                continue
            pictures.append(_Picture(file=f"pictures/{len(pictures)}", name=name, media_type=blob.media_type))
            archive.writestr(pictures[-1].file, blob.data, zipfile.ZIP_STORED)
        if log.heading(connection, heading.id) is None:
            raise BadInput("The table was deleted while it was being exported.")
        manifest = _Manifest(
            format=f"{FORMAT}/{VERSION}",
            name=heading.name.decode(),
            events=heading.head,
            pictures=pictures,
            left_out=left_out,
        )
        archive.writestr(_MANIFEST, manifest.model_dump_json(indent=1))
    return [_left_out(name) for name in left_out]


def import_table(
    database: Database, file: IO[bytes], source: str, limits: Limits, token: str | None = None
) -> Imported:
    """As a new table, whole or not at all. `token` is its owner's: the same again adds no second table."""
    try:
        size = file.seek(0, 2)
        with zipfile.ZipFile(file) as archive:
            _check_members(archive, size, limits)
            return _store(database, archive, _manifest(archive, limits), limits, token or new_token())
    except BadInput as error:
        error.args = (f"{source}: {error}",)
        raise
    except (*_DAMAGE, ValueError, exc.IntegrityError):
        raise BadInput(
            f"{source}: this is not a table's export, or it is damaged. Export it again."
        ) from None


def _left_out(name: str) -> str:
    return f"The picture {name!r} was damaged, and is left out."


def _check_members(archive: zipfile.ZipFile, size: int, limits: Limits) -> None:
    members = archive.infolist()
    if len(members) > _MOST_FILES:
        raise BadInput(f"it holds over {_MOST_FILES:,} files, far more than a real export does.")
    for member in members:
        steps = member.filename.replace("\\", "/").split("/")
        if steps[0] == "" or ".." in steps or ":" in steps[0]:
            raise BadInput(f"it names a path outside itself ({member.filename[:60]!r}). Export it again.")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadInput("it was packed again in a way that drift doesn't read. Export it again.")
        if member.filename != _EVENTS and member.file_size > limits.picture_mb * MB:
            raise PastLimit(f"it holds a picture of over {limits.picture_mb} MB.", "picture_mb")
    if sum(member.file_size for member in members) > limits.import_mb * MB:
        raise PastLimit(f"it unpacks to over {limits.import_mb} MB.", "import_mb")
    if sum(each.file_size for each in members if each.filename != _EVENTS) > _MOST_SWELLING * size + MB:
        raise BadInput("it swells far more than a real export does. Export it again.")


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    # Asking for a size keeps a member that lies about its own from being unpacked whole.
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size + 1)


def _manifest(archive: zipfile.ZipFile, limits: Limits) -> _Manifest:
    if archive.getinfo(_MANIFEST).file_size > limits.event_mb * MB:
        raise PastLimit(f"its manifest is over {limits.event_mb} MB.", "event_mb")
    given = json.loads(_read(archive, _MANIFEST))
    kind, _, version = str(given["format"] if isinstance(given, dict) else "").partition("/")
    if kind != FORMAT:
        raise ValueError(kind)
    if int(version) > VERSION:
        raise BadInput("it was exported by a newer version of drift. Upgrade drift, and import it again.")
    manifest = _Manifest.model_validate(given)
    if manifest.events > limits.events:
        raise PastLimit(f"it holds over {limits.events:,} events.", "events")
    if len({picture.file for picture in manifest.pictures}) < len(manifest.pictures):
        raise ValueError("one file stands for several pictures")
    return manifest


def _lines(archive: zipfile.ZipFile, limits: Limits) -> Iterator[bytes]:
    with archive.open(_EVENTS) as lines:
        while line := lines.readline(limits.event_mb * MB + 1):
            if len(line) > limits.event_mb * MB:
                raise PastLimit(f"it holds an event of over {limits.event_mb} MB.", "event_mb")
            yield line.strip()


def _store(
    database: Database, archive: zipfile.ZipFile, manifest: _Manifest, limits: Limits, token: str
) -> Imported:
    """In many short transactions, so that play goes on elsewhere. Until the last, nobody can find it."""
    unfinished = first_heading(State(), Access())
    with database.writing() as connection:
        log.remove_hidden(connection, created_before=unfinished.created - _ABANDONED_AFTER_SECONDS)
        history.create_table(connection, unfinished, limits)
    try:
        state, log_bytes = _store_events(
            database, unfinished.id, _lines(archive, limits), manifest.events, limits
        )
        warnings = [_left_out(name) for name in manifest.left_out]
        for picture in manifest.pictures:
            try:
                blob = blobs.Blob(picture.name, picture.media_type, _read(archive, picture.file))
            except _DAMAGE:
                warnings.append(_left_out(picture.name))
                continue
            with database.writing_in_bulk() as connection:
                blobs.put(connection, unfinished.id, [blob])
        [owner] = (seat for seat in state.seats.values() if seat.owner)
        access = Access().admitting(owner.id, hashed(token))
        heading = first_heading(state, access, log_bytes)._replace(id=unfinished.id, revision=1)
        snapshot = dump_state(state)
        with database.writing() as connection:
            earlier = history.made_with(connection, hashed(token))
            if earlier is None:
                history.save_snapshot(connection, heading.id, state.seq, snapshot)
                log.write(connection, [Write(heading, [])])
    except BaseException:
        with suppress(Unavailable):
            history.delete_table(database, unfinished.id)
        raise
    if earlier:
        history.delete_table(database, unfinished.id)
        return Imported(earlier, load_access(earlier.access), token, warnings)
    return Imported(heading, access, token, warnings)


def _store_events(
    database: Database, table: str, lines: Iterator[bytes], promised: int, limits: Limits
) -> tuple[State, int]:
    """Whatever will be shown is shown once now, while it can still be refused."""
    state, rows, size, stored = State(), [], 0, 0
    try:
        for line in islice(lines, promised):
            event = codec.load_event(line)
            log_entry(event, _READER)
            rows.append(StoredEvent(state.seq + 1, as_bytes(event.id), line))
            state, size = apply(state, event), size + len(line)
            if len(state.seats) > limits.seats:
                raise PastLimit(f"it holds over {limits.seats} seats.", "seats")
            if size - stored > MB // 2 or state.seq == promised:
                with database.writing_in_bulk() as connection:
                    log.append(connection, table, rows)
                rows, stored = [], size
        for seat in state.seats.values():
            view(state, seat)
    except BadInput:
        raise
    except (*UNREADABLE, ArithmeticError):
        raise BadInput(
            f"event {state.seq + 1} can't be read. The file is damaged, or from a newer version of drift."
        ) from None
    if state.seq != promised or next(lines, None):
        raise ValueError("the manifest counts another number of events")
    return state, size

"""What routes have a worker process do. Each task imports its own libraries, so a worker starts quickly."""

from contextlib import closing
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

from drifting.files import character_from, parse_data, validated
from drifting.rules.character import Character
from drifting.workers.worker import report

if TYPE_CHECKING:
    from drifting.host.limits import Limits
    from drifting.host.table_file import Imported
    from drifting.maps.walls import WallKind
    from drifting.sheets import PaperSize
    from drifting.table.core.command import Command
    from drifting.table.maps.commands import ImportMap
    from drifting.table.view.journal.shapes import EveningView


def read_character(file: bytes, name: str) -> Character:
    return character_from(parse_data(file, name), name)


def read_command(body: bytes) -> "Command":
    from drifting.table.catalogue import parse_command

    return parse_command(parse_data(body, "command.json"))


def print_sheets(characters: list[Character], **options: Any) -> tuple[bytes, list[str]]:
    from drifting.sheets.printout import printout

    return printout(characters, **options)


def print_journal(name: str, evenings: "list[EveningView]", size: "PaperSize") -> tuple[bytes, list[str]]:
    from drifting.sheets.journal import journal_printout

    return journal_printout(name, evenings, size)


def read_map(
    upload: Path, name: str, map_id: str, square_metres: float, open_portals: "WallKind"
) -> "ImportMap":
    from drifting.maps import importing
    from drifting.table.maps.commands import ImportMap

    found = importing.read_map(upload, name, square_metres, open_portals, report)
    title = "".join(filter(str.isprintable, PurePath(name).stem))[:60].strip() or "A map"
    return validated(ImportMap, {"map": map_id, "name": title, **found}, name)


def import_table(
    data: Path, url: str | None, upload: Path, name: str, limits: "Limits", token: str
) -> "Imported":
    """Into the database that the data folder and the URL name."""
    from drifting.store import archive
    from drifting.store.database import Database

    with closing(Database(data, url)) as database, upload.open("rb") as file:
        return archive.import_table(database, file, name, limits, token)


def clean_picture(upload: Path, name: str, portrait: bool = False) -> tuple[bytes, str]:
    """Its bytes and its media type."""
    from drifting import pictures

    longest_side = pictures.LONGEST_SIDE_OF_A_PORTRAIT if portrait else pictures.LONGEST_SIDE
    data, media_type = pictures.clean(upload.read_bytes(), name, longest_side)
    return data, media_type

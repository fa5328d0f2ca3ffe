"""How a picture is cut into tiles. Each level has half the detail of the one before."""

from math import ceil

TILE = 512


def levels(width: int, height: int) -> int:
    """The last level is a single tile."""
    return (ceil(max(width, height) / TILE) - 1).bit_length() + 1


def grid(width: int, height: int) -> list[tuple[int, int, int]]:
    """The level, column and row of every tile."""
    return [
        (level, column, row)
        for level in range(levels(width, height))
        for row in range(ceil(height / (TILE << level)))
        for column in range(ceil(width / (TILE << level)))
    ]


def file_name(level: int, column: int, row: int) -> str:
    return f"{level}-{column}-{row}.jpg"


def name_prefix(map_id: str) -> str:
    """How the stored names of all a map's tiles begin."""
    return f"maps/{map_id}/"


def map_of(stored_name: str) -> str | None:
    match stored_name.split("/"):
        case ["maps", map_id, _]:
            return map_id
    return None


def stored_as(map_id: str, level: int, column: int, row: int) -> str:
    return name_prefix(map_id) + file_name(level, column, row)

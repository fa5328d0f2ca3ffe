"""The server's limits of size, rate and count. docs/limits.md says what each is for."""

from dataclasses import dataclass, fields

from drifting.adjustable import adjustable, variable
from drifting.errors import BadInput
from drifting.files.parsing import MAX_FILE_MB
from drifting.maps.walls import MOST_MEGABYTES

MB = 2**20


@dataclass(frozen=True)
class Limits:
    file_mb: int = MAX_FILE_MB
    import_mb: int = 1024
    event_mb: int = 16
    map_mb: int = MOST_MEGABYTES
    picture_mb: int = 64
    tables: int = 10_000
    events: int = 1_000_000
    seats: int = 50
    claims: int = 20
    sockets: int = 20
    backlog_kb: int = 4096
    library: int = 2000
    player_rate: int = 20
    read_rate: int = 200
    space_man_rate: int = 5000
    idle_seconds: int = 600

    @classmethod
    def from_environment(cls) -> "Limits":
        return cls(**{each.name: adjustable(each.name, getattr(cls, each.name)) for each in fields(cls)})


class PastLimit(BadInput):
    def __init__(self, problem: str, limit: str, status: int = 413) -> None:
        super().__init__(f"{problem} The host can raise {variable(limit)}.")
        self.status = status

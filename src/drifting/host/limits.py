"""A host's limits of size, rate and count. docs/limits.md says what each is for."""

from dataclasses import dataclass, fields
from typing import Literal

from drifting.adjustable import adjustable, variable
from drifting.errors import BadInput
from drifting.files.parsing import MAX_FILE_MB
from drifting.maps.walls import MOST_MEGABYTES

MB = 2**20


@dataclass(frozen=True)
class Limits:
    file_mb: int = MAX_FILE_MB
    library_mb: int = 32
    import_mb: int = 3072
    event_mb: int = 16
    map_mb: int = MOST_MEGABYTES
    zip_mb: int = 512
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
    stranger_rate: int = 10
    page_rate: int = 200
    waiting_connections: int = 2000
    request_seconds: int = 10
    idle_seconds: int = 600
    channels: int = 10
    notice_seconds: int = 60

    @classmethod
    def from_environment(cls) -> "Limits":
        return cls(**{each.name: adjustable(each.name, getattr(cls, each.name)) for each in fields(cls)})

    def check_tables(self, stored: int) -> None:
        """Before another is added."""
        if stored >= self.tables:
            raise PastLimit(f"There are {self.tables:,} tables already; delete one.", "tables", 409)

    def check_share(self, part: Literal["log", "pictures"], size: int) -> None:
        """Each gets a third of what can be imported, which leaves an export ample room for its wrapping."""
        if 3 * size > self.import_mb * MB:
            raise PastLimit(
                f"This table's {part} would take more than {self.import_mb / 3:,.4g} MB.", "import_mb"
            )


class PastLimit(BadInput):
    def __init__(self, problem: str, limit: str, status: int = 413) -> None:
        super().__init__(f"{problem} The host can raise {variable(limit)}.")
        self.status = status

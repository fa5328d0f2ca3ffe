"""The limits of size, rate and count. The host sets any of them as DRIFT_MAX_ and its name in capitals."""

import os
import re
from dataclasses import dataclass, fields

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
        chosen = {}
        for field in fields(cls):
            if (setting := os.environ.get(variable(field.name))) is None:
                continue
            if not re.fullmatch("[1-9][0-9]{0,11}", setting.strip()):
                raise BadInput(f"{variable(field.name)} is {setting!r}; set it to a whole number, 1 or more.")
            chosen[field.name] = int(setting)
        return cls(**chosen)


def variable(limit: str) -> str:
    return f"DRIFT_MAX_{limit.upper()}"


class PastLimit(BadInput):
    def __init__(self, problem: str, limit: str, status: int = 413) -> None:
        super().__init__(f"{problem} The host can raise {variable(limit)}.")
        self.status = status

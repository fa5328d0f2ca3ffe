"""Why a host turns a request away, where the game's rules are not the reason."""

from drifting.table.core.refusal import Refused, Unknown


class NoSeat(Refused):
    status = 401


class NoTable(Unknown):
    def __init__(self) -> None:
        super().__init__("There is no such table. It may have been deleted.")


class Busy(Refused):
    status = 429


class Unavailable(Exception):
    """The disk is full or the database is away. The message is for players; the cause is for the host."""

    def __init__(self, cause: object) -> None:
        self.cause = str(cause).strip().partition("\n")[0]
        full = any(sign in self.cause for sign in ("disk is full", "No space left", "disk I/O error"))
        trouble = "disk is full or failing" if full else "database can't be reached"
        super().__init__(f"The server's {trouble}. Tell the host, and try again.")

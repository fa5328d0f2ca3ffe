"""What a table remembers of the adventures that it has loaded."""

from dataclasses import dataclass

from drifting.table.core.records import Record


@dataclass(frozen=True, kw_only=True)
class Adventure(Record):
    """Under the id that its file gave it. It outlasts its folder, as its people and maps do."""

    part = "adventures"
    bulky = True
    folder: str
    first_scene: str  # a page's id
    blurb: str = ""
    ship: str = ""
    ship_map: str | None = None  # a map's id


@dataclass(frozen=True, kw_only=True)
class Origin(Record):
    """What one entry of an adventure's file became, so that the next load knows it under any name."""

    part = "origins"
    bulky = True
    record: str
    entry: str  # a digest of the entry
    revision: str  # the record's, before anyone had edited it


RECORDS = (Adventure, Origin)

"""The crew's ship, its purse, and the things that it and they carry."""

from drifting.table.campaign.ship import annotating, counters, departures, purse, records, sheet, things
from drifting.table.campaign.ship.annotating import known_things
from drifting.table.campaign.ship.sheet import name_ship
from drifting.table.core.feature import Feature

__all__ = ["FEATURE", "known_things", "name_ship"]

FEATURE = Feature(
    commands=(*sheet.COMMANDS, *purse.COMMANDS, *things.COMMANDS, *annotating.COMMANDS, *counters.COMMANDS),
    records=records.RECORDS,
    wordings=sheet.WORDINGS | purse.WORDINGS | things.WORDINGS | counters.WORDINGS,
    after_each=(departures.gather_things_of_the_departed,),
)

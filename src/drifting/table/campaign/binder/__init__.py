"""The Space Man's preparation: pages in folders."""

from drifting.table.campaign.binder import commands, pins, records
from drifting.table.core.feature import Feature

FEATURE = Feature(
    commands=(*commands.COMMANDS, pins.PinPage), records=records.RECORDS, wordings=commands.WORDINGS
)

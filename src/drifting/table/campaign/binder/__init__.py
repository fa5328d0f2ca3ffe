"""The Space Man's preparation: pages in folders."""

from drifting.table.campaign.binder import commands, records
from drifting.table.core.feature import Feature

FEATURE = Feature(commands=commands.COMMANDS, records=records.RECORDS, wordings=commands.WORDINGS)

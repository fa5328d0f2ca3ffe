"""What people write in the journal. The evenings themselves are told from the log, in table/view/journal."""

from drifting.table.campaign.journal import commands, records
from drifting.table.core.feature import Feature

FEATURE = Feature(commands.COMMANDS, records.RECORDS, commands.WORDINGS)

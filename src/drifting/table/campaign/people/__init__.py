"""Everyone who isn't crew: the roster, who has been met, and encounters."""

from drifting.table.campaign.people import acquaintances, encounters, entrances, records, roster
from drifting.table.campaign.people.entrances import bring_on, send_off
from drifting.table.campaign.people.roster import on_stage
from drifting.table.core.feature import Feature

__all__ = ["FEATURE", "bring_on", "on_stage", "send_off"]

FEATURE = Feature(
    commands=(*roster.COMMANDS, *entrances.COMMANDS, *encounters.COMMANDS, *acquaintances.COMMANDS),
    records=records.RECORDS,
    wordings=roster.WORDINGS | encounters.WORDINGS | acquaintances.WORDINGS,
    after_each=(entrances.drop_billings_of_the_departed, acquaintances.note_meetings),
)

"""What players look at between fights, and what they have been shown."""

from drifting.table.campaign.stage import picture_access, records, showing, speaking, staging
from drifting.table.core.feature import Feature

__all__ = ["FEATURE", "staging"]

FEATURE = Feature(
    commands=(*staging.COMMANDS, *speaking.COMMANDS, *showing.COMMANDS, picture_access.SetPersonPortrait),
    records=records.RECORDS,
    wordings=staging.WORDINGS | speaking.WORDINGS | showing.WORDINGS,
    after_each=(showing.put_away_for_a_fight, staging.follow_a_renamed_room),
)

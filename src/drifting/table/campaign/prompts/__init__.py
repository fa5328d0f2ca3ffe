"""Help in the moment: ideas after a big roll, and tables to draw from."""

from drifting.table.campaign.prompts import ideas, records, tables
from drifting.table.core.feature import Feature

FEATURE = Feature(
    commands=(ideas.MoreIdeas, *tables.COMMANDS),
    records=records.RECORDS,
    wordings=tables.WORDINGS,
    after_each=(ideas.offer_ideas,),
)

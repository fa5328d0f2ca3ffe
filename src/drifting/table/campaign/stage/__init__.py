"""What players look at between fights, and what they have been shown."""

from drifting.table.core.feature import Feature

FEATURE = Feature()

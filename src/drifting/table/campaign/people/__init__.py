"""Everyone who isn't crew: the roster, who has been met, and encounters."""

from drifting.table.core.feature import Feature

FEATURE = Feature()

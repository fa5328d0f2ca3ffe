"""Help in the moment: ideas after a big roll, and tables to draw from."""

from drifting.table.core.feature import Feature

FEATURE = Feature()

"""Every evening's story, and the lines that players add to it."""

from drifting.table.core.feature import Feature

FEATURE = Feature()

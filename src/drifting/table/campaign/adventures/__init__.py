"""Loading an adventure: its pages, people, maps and encounters, in one step."""

from drifting.table.core.feature import Feature

FEATURE = Feature()

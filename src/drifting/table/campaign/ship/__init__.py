"""The crew's ship, its purse, and the things that it and they carry."""

from drifting.table.core.feature import Feature

FEATURE = Feature()

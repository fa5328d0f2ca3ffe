"""The pictures that have been uploaded. Their bytes are stored beside the log."""

from drifting.table.core.feature import Feature

FEATURE = Feature()

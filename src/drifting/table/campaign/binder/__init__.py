"""The Space Man's preparation: pages in folders."""

from drifting.table.core.feature import Feature

FEATURE = Feature()

"""The pictures that have been uploaded. Their bytes are stored beside the log."""

from drifting.table.campaign.pictures.portraits import SetPortrait, leave_off_borrowed_portraits
from drifting.table.campaign.pictures.records import Upload
from drifting.table.core.feature import Feature

FEATURE = Feature(commands=(SetPortrait,), records=(Upload,), after_each=(leave_off_borrowed_portraits,))

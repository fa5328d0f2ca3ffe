"""Friends who are not all looking at once: whom the table waits for, deadlines, stand-ins and orders."""

from drifting.table.core.feature import Feature
from drifting.table.post import deadlines, nudging, orders, stepping_away

FEATURE = Feature(
    commands=(*deadlines.COMMANDS, *nudging.COMMANDS, *orders.COMMANDS, *stepping_away.COMMANDS),
    records=(nudging.Nudged, orders.Order),
    wordings=deadlines.WORDINGS | nudging.WORDINGS | orders.WORDINGS | stepping_away.WORDINGS,
    after_each=(orders.drop_those_left_over,),
)

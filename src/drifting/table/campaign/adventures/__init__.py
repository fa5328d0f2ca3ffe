"""Adventures: folders of the binder that come and go with their people, maps and encounters."""

from drifting.table.campaign.adventures import loading, records, ship_name
from drifting.table.core.feature import Feature

FEATURE = Feature(
    records=records.RECORDS, wordings=loading.WORDINGS, after_each=(ship_name.name_ship_at_first_scene,)
)

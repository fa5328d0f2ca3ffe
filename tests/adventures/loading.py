"""Adventures at a table in memory."""

from drifting.adventures.shipped import from_the_shelf
from drifting.table.campaign.adventures.loading import LoadAdventure
from drifting.table.core.draft import Draft
from drifting.table.playing import finish, no_die
from tests.table.playing import SPACE_MAN


def load(table, adventure):
    """From the shelf, by its id."""
    contents, received = from_the_shelf(adventure)
    command = LoadAdventure(name=adventure, contents=contents, files=received.files)
    draft = Draft(table.state, SPACE_MAN, no_die, table.now)
    report = command.file(draft)
    table.take([finish(draft, command)])
    return report

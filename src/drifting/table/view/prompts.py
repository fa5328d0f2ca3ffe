"""The Space Man's ideas and tables. Every other seat gets two empty lists."""

from typing import Annotated

from typing_extensions import TypedDict

from drifting.table.campaign.prompts import tables
from drifting.table.campaign.prompts.records import BigLevel, BigRoll, Drawn, OwnLines
from drifting.table.core.revisions import revision_of
from drifting.table.view.sections import all_but_the_space_man, listed, whole
from drifting.table.view.viewpoint import Viewpoint


class BigRollView(TypedDict):
    id: str
    number: int
    """The newest has the highest."""
    entry: str
    level: BigLevel
    roller: str
    ideas: list[str]


class DrawTable(TypedDict):
    id: str
    title: str
    own: bool
    """False for one that comes with the game."""
    text: str
    """The lines that the Space Man wrote."""
    size: int
    revision: str
    drawn: str | None


@listed(BigRoll, alike=all_but_the_space_man)
def big_rolls(look: Viewpoint, roll: BigRoll) -> BigRollView | None:
    if not look.seat.is_space_man:
        return None
    return BigRollView(
        id=roll.id,
        number=roll.number,
        entry=roll.entry,
        level=roll.level,
        roller=roll.roller,
        ideas=list(roll.ideas),
    )


@whole(OwnLines, Drawn, alike=all_but_the_space_man)
def draw_tables(look: Viewpoint) -> list[DrawTable]:
    if not look.seat.is_space_man:
        return []
    drawn = look.state.of(Drawn)
    return [
        DrawTable(
            id=own.id,
            title=tables.title_of(own),
            own=not tables.ours(own.id),
            text=own.text,
            size=len(tables.lines_in(own)),
            revision=revision_of(own),
            drawn=drawn[own.id].text if own.id in drawn else None,
        )
        for own in tables.all_tables(look.state).values()
    ]


class PromptsSections(TypedDict):
    big_rolls: Annotated[list[BigRollView], big_rolls]
    """The latest Super Successes and Boo-Boos, each with three ideas."""
    draw_tables: Annotated[list[DrawTable], draw_tables]

"""An uploaded picture as a character's face."""

from typing import Literal

from drifting.rules.character import PictureId
from drifting.table.campaign.pictures.uploads import NoPicture, may_use
from drifting.table.core.command import Command, Id
from drifting.table.core.draft import Draft
from drifting.table.core.records import Sheet
from drifting.table.core.sheets import revise_sheet


class SetPortrait(Command):
    """With no picture, their drawn face comes back."""

    do: Literal["set_portrait"]
    who: Id
    picture: PictureId | None = None

    def carry_out(self, draft: Draft) -> None:
        actor = draft.own(self.who)
        if self.picture and not may_use(draft.state, draft.seat, self.picture):
            raise NoPicture
        revise_sheet(draft, actor.id, picture=self.picture)
        draft.tell("edited", actor.id)


def leave_off_borrowed_portraits(draft: Draft) -> None:
    """Whoever sees a face may fetch its picture, so a player's sheet can name only one of their own.

    The sheet is not refused, since a character from another table names a picture that stayed there.
    """
    sheets, before = draft.state.of(Sheet), draft.before.of(Sheet)
    if sheets is before or draft.seat.is_space_man:
        return
    for sheet in list(sheets.values()):
        picture, was = (
            sheet.character.picture,
            before[sheet.id].character.picture if sheet.id in before else None,
        )
        if picture and picture != was and not may_use(draft.state, draft.seat, picture):
            revise_sheet(draft, sheet.id, picture=was)
            draft.warnings.append("That portrait wasn't uploaded here by you, so it is left off. Upload it.")

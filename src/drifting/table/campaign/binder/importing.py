"""What the host sends once it has read a file. No seat can send these, so they are not in the catalogue."""

import re
from typing import Literal

from pydantic import Field, SkipValidation

from drifting.table.campaign.binder.commands import tell
from drifting.table.campaign.binder.exporting import BinderFiles, free_name, safe_name
from drifting.table.campaign.binder.filing import add_pages
from drifting.table.campaign.binder.folders import folder_or_top
from drifting.table.campaign.binder.links import Names
from drifting.table.campaign.binder.naming import PICTURES, title_key
from drifting.table.campaign.binder.records import TOP, Attachment
from drifting.table.campaign.binder.shapes import AttachedPicture, BinderImport
from drifting.table.campaign.pictures.uploads import add_pictures
from drifting.table.core.command import SpaceManCommand
from drifting.table.core.draft import Draft


class FileCommand(SpaceManCommand):
    kept = False
    name: str
    files: SkipValidation[BinderFiles]
    sizes: dict[str, int] = Field(default_factory=dict)  # of the pictures that were stored for it
    folder: str = TOP

    def file(self, draft: Draft) -> object:
        """Carries it out, and gives the route's reply."""
        raise NotImplementedError


class ImportPages(FileCommand):
    do: Literal["import_pages"] = "import_pages"
    warnings: tuple[str, ...] = ()

    def file(self, draft: Draft) -> BinderImport:
        add_pictures(draft, self.sizes)
        pages, pictures, labels = self.files
        report = add_pages(draft, pages, pictures, self.folder, labels)
        if draft.changes():
            tell(draft, "binder_imported", self.name)
        return BinderImport(pages=report["pages"], warnings=[*report["warnings"], *self.warnings])


class AttachPicture(FileCommand):
    """Under a name that no other picture has, since every pasted one is called image.png."""

    undoable = False
    do: Literal["attach_picture"] = "attach_picture"

    def file(self, draft: Draft) -> AttachedPicture:
        [picture], folder = self.files.pictures, folder_or_top(draft.state, self.folder)
        stem, dot, suffix = safe_name(re.sub(r"[\[\]#^%`]", "", self.name)).rpartition(".")
        if (dot + suffix).lower() not in PICTURES:
            stem, suffix = stem + dot + suffix, "png"
        name = f"{stem}.{suffix}"
        if Names(draft.state).picture(name, folder) != picture.picture:
            taken = {title_key(each.title.rpartition("/")[2]) for each in draft.state.of(Attachment).values()}
            name = free_name(stem, f".{suffix}", taken)
            add_pictures(draft, self.sizes)
            add_pages(draft, [], [picture._replace(path=name)], folder)
        return AttachedPicture(picture=picture.picture, embed=f"![[{name}]]")

"""An import, as one step of undo."""

from typing import Literal

from pydantic import SkipValidation

from drifting.table.campaign.binder.commands import tell
from drifting.table.campaign.binder.exporting import BinderFiles
from drifting.table.campaign.binder.filing import add_pages
from drifting.table.campaign.binder.records import TOP
from drifting.table.campaign.binder.shapes import BinderImport
from drifting.table.core.command import SpaceManCommand
from drifting.table.core.draft import Draft


class ImportPages(SpaceManCommand):
    """The host makes it from a file. No seat can send it, so it is not in the catalogue."""

    kept = False
    do: Literal["import_pages"] = "import_pages"
    name: str
    files: SkipValidation[BinderFiles]
    folder: str = TOP

    def file(self, draft: Draft) -> BinderImport:
        pages, pictures, labels = self.files
        report = add_pages(draft, pages, pictures, self.folder, labels)
        if draft.changes():
            tell(draft, "binder_imported", self.name)
        return report

"""Short ways to put pages in a binder, and to see what they are read as."""

import json

from drifting.table.campaign.binder import filing
from drifting.table.campaign.binder.contents import contents, open_page
from drifting.table.campaign.binder.exporting import BinderFiles
from drifting.table.campaign.binder.folders import trail
from drifting.table.campaign.binder.importing import ImportPages
from drifting.table.campaign.binder.records import Page
from drifting.table.campaign.binder.scene import handout_of, scene_of
from drifting.table.campaign.binder.walking import every_block, own_spans
from drifting.table.core.draft import Draft
from drifting.table.playing import finish, no_die
from tests.table.playing import SPACE_MAN, Table


class Binder(Table):
    def add(self, title, text="", **fields):
        self.send("add_page", title=title, text=text, **fields)
        return self

    def take_in(self, files, pictures=(), labels=(), into=""):
        pages = [filing.PageFile(*each) for each in dict(files).items()]
        command = ImportPages(name="vault.zip", files=BinderFiles(pages, pictures, dict(labels)), folder=into)
        draft = Draft(self.state, SPACE_MAN, no_die, self.now)
        report = command.file(draft)
        self.take([finish(draft, command)])
        return report

    def record(self, title):
        [page] = [each for each in self.state.of(Page).values() if title in (each.title, self.path(each))]
        return page

    def path(self, page):
        return "/".join(each.title for each in (*trail(self.state, page.folder), page))

    def paths(self):
        return [self.path(self.state.of(Page)[each["id"]]) for each in contents(self.state)["pages"]]

    def open(self, title):
        return open_page(self.state, self.record(title).id)

    def scene(self, title="Scene"):
        return scene_of(self.state, self.record(title))

    def handout(self, title="Scene"):
        return handout_of(self.state, self.record(title))

    def all_that_players_could_get(self, title="Scene"):
        return json.dumps([self.scene(title), self.handout(title)])


def scene(text):
    return Binder().add("Scene", text)


def spans_in(blocks, kind):
    return [span for block in every_block(blocks) for span in own_spans(block) if span["kind"] == kind]

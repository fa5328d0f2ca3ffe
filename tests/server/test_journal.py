"""The journal's routes, and the search of the log."""

import subprocess

from tests import needs
from tests.serving import Seat, ok
from tests.store.keep_format import FORMATS
from tests.table.playing import CAST

HACK = {"who": "vex", "attributes": ["brain", "eyes"], "dice": [16]}


def found(seat, **query):
    return [entry["lines"][0]["text"] for entry in seat.get("/log/search", **query)["entries"]]


def test_each_seat_reads_and_prints_what_it_may_know(space_man, ada):
    needs.program("pdftotext")
    space_man.do("add", character=CAST["vex"])
    space_man.do("task", label="hack the door", **HACK)
    space_man.do("end_evening")
    space_man.do("task", label="spot the trap", blind=True, **HACK)
    space_man.do("task", label="weld", **HACK)
    first, second = ada.get("/journal")["evenings"]
    assert "hack the door" in first["text"] and "trap" not in second["text"]
    ada.do("journal_line", evening=first["id"], text="It was {nb} <b>Zoë's</b> idea.")

    def printed(seat):
        pdf = seat.request("GET", "/journal/printout").content
        text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True).stdout
        return " ".join(text.decode().split())

    hers = printed(ada)
    for words in (
        "The Leaky Bucket",
        "hack the door",
        "Ada adds: It was {nb} <b>Zoë's</b> idea.",
        "Modiphius",
    ):
        assert words in hers
    assert "spot the trap" in printed(space_man) and "trap" not in hers


def test_the_log_is_searched_and_filtered_as_the_seat_may_know_it(space_man, ada):
    space_man.do("add", character=CAST["vex"])
    space_man.do("add", character=CAST["grub"], alias="A stranger")
    ada.do("say", text="Is the café open?")
    space_man.do("say", text="The café is a trap", to=space_man.join("Bo").id)
    space_man.do("task", label="find the café", **HACK)
    space_man.do("task", label="burn the café", **HACK)
    space_man.do("undo")
    assert found(ada, q="CAFE the") == ["Is the café open?", "Vex tries: find the café."]
    assert found(ada, kind="talk") == ["Is the café open?"]
    assert found(ada, kind="rolls") == ["Vex tries: find the café."]
    assert found(space_man, who="grub") == found(space_man, q="grub") == ["Grub turns up."]
    assert found(ada, who="grub") == found(ada, q="grub") == []


def test_a_search_reaches_the_start_of_the_log_a_page_at_a_time(space_man):
    for number in range(105):
        space_man.do("say", text=f"Tea {number}")
    page = space_man.get("/log/search", q="tea")
    assert found(space_man, q="tea", before=page["next"]) == [f"Tea {number}" for number in range(5)]


def test_a_table_stored_by_the_first_release_has_its_evening(server):
    export = (FORMATS / "1.0.0" / "table.drift").read_bytes()
    table = ok(server.request("POST", "/api/imports", server.host_key, content=export))
    [evening] = Seat(server, table["table"], table["token"]).get("/journal")["evenings"]
    assert evening["title"] == "The last of Tank" and not evening["under_way"]

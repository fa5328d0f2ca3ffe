"""The log, cut into evenings and told in prose."""

from datetime import UTC, datetime

import pytest

from drifting.table import codec
from drifting.table.core.refusal import Forbidden, Refused, Unknown
from drifting.table.view.journal.chronicle import Chronicle
from drifting.table.view.journal.reading import Reader, journal, previously
from drifting.table.view.journal.skimming import skimmed
from tests.table.playing import ANA, BO, CAST, SPACE_MAN, TELEVISION, WIN, Table

HOUR, WEEK = 3600, 7 * 24 * 3600


class Campaign(Table):
    """The chronicle is kept between readings, as a host keeps it."""

    def __init__(self, *cast):
        super().__init__(*cast)
        self.chronicle = Chronicle()
        self.now = datetime(2026, 3, 6, 19, tzinfo=UTC).timestamp()

    def read(self, what, seat, **options):
        self.chronicle.take(skimmed(codec.dump_event(each)) for each in self.events[self.chronicle.seq :])
        return what(self.state, self.chronicle.evenings(), Reader(seat, self.now, **options))

    def evenings(self, seat=ANA, **options):
        return self.read(journal, seat, **options)["evenings"]

    def texts(self, seat=ANA, **options):
        return [each["text"] for each in self.evenings(seat, **options)]

    def tries(self, label, die=16, **fields):
        """A Super Success, unless another die is given."""
        return self.send("task", "vex", attributes=["brain", "eyes"], label=label, dice=[die], **fields)

    def after(self, seconds):
        self.now += seconds
        return self


def test_an_evening_is_told_in_sentences():
    table = Campaign("vex", "doc", "grub").tries("hack the door").turn_of("vex")
    table.send("attack", "vex", "grub", weapon="pistol", dice=WIN).send("set", "grub", state="dead").send(
        "end"
    )
    [evening] = table.send("end_evening").evenings()
    assert evening["title"] == "Trouble with Grub"
    assert evening["text"] == (
        "Vex and Doc signed on. The crew met Grub. "
        "Vex had a Super Success at “hack the door”, and will be mentioning it. "
        "The crew fought Grub, and it was over in round one. Grub did not survive."
    )
    assert not evening["under_way"]


def test_each_scene_has_a_paragraph_with_what_was_gained_and_shown_to_this_seat():
    table = Campaign("vex")
    for page in ("The dock", "The bar", "The vault", "A letter"):
        table.send("add_page", page=page.split()[1], title=page, text=f"> {page} is cold.\n\nIt is a trap.")
    table.send("stage", page="dock").send("add_thing", name="rope", quantity=2)
    table.send("pay", amount=50, reason="a favour").send("stage", page="bar")
    table.send("show", page="letter", to=[BO.id])
    assert table.texts()[0].split("\n\n")[1:] == [
        "It began with “The dock”. “The dock is cold.” The crew came away with rope (×2). "
        "The purse gained 50 Space Credits (a favour).",
        "Next came “The bar”. “The bar is cold.”",
    ]
    assert table.texts(BO)[0].endswith("The crew had a look at “A letter”.")


@pytest.mark.parametrize(
    ("paid", "purse"),
    [
        (600, " All told, the purse lost 100 Space Credits."),
        (499, " All told, the purse gained 1 Space Credit."),
        (500, " All told, the crew broke even."),
    ],
)
def test_previously_leads_with_the_story_and_ends_with_the_net_takings(paid, purse):
    table = Campaign("vex").send("pay", amount=1000).tries("hack").send("end_evening")
    for page in ("dock", "bar"):
        table.send("add_page", page=page, title=f"The {page}", text="Cold.")
    table.send("stage", page="dock").send("add_thing", name="rope").send("pay", amount=500)
    table.send("stage", page="bar").send("add", character=CAST["grub"]).send("pay", amount=-paid)
    assert table.evenings()[1]["summary"] == (
        "The evening took in “The dock”. The crew made the acquaintance of Grub. We left off at “The bar”. "
        f"The inventory grew by rope.{purse}"
    )


def test_every_evening_is_kept_and_the_next_recalls_it():
    table = Campaign("vex").tries("hack").send("end_evening").tries("weld", 9, modifier=-9)
    first, second = table.evenings()
    assert "hack" in first["text"] and "weld" not in first["text"]
    assert "weld" in second["text"] and second["under_way"]
    assert "hack" in second["previously"] == table.read(previously, TELEVISION)["last"]["summary"]


def test_a_long_break_ends_an_evening_and_chat_does_not_bridge_it():
    table = Campaign("vex").tries("hack")
    for _ in range(3):
        table.after(4 * HOUR).send("say", text="Still awake?", by=ANA)
    assert [each["under_way"] for each in table.evenings()] == [False]
    assert len(table.tries("weld").evenings()) == 2


def test_what_happens_in_midweek_belongs_to_the_next_evening():
    table = Campaign("vex").tries("hack").send("end_evening", utc_offset=0).send("add", character=CAST["doc"])
    table.after(WEEK / 2).send("add", character=CAST["grub"]).after(WEEK / 2).tries("weld")
    _, second = table.evenings()
    assert "Doc" in second["text"] and "Grub" in second["text"]
    assert second["date"] == "2026-03-13"


@pytest.mark.parametrize(("offset", "day"), [(0, "2026-03-06"), (13 * 60, "2026-03-07")])
def test_dates_follow_the_tables_clocks_even_for_a_forgotten_evening(offset, day):
    table = Campaign("vex").tries("hack").after(WEEK).tries("weld").send("end_evening", utc_offset=offset)
    assert table.evenings(utc_offset=-600)[0]["date"] == day


def test_ending_an_empty_evening_does_no_harm():
    assert Campaign().send("end_evening").evenings() == []
    table = Campaign("vex").tries("hack").send("end_evening")
    before = table.evenings()
    assert table.send("end_evening").send("say", text="Night!").evenings() == before


def test_an_ending_can_be_undone_and_keeps_its_lines():
    table = Campaign("vex").tries("hack").send("end_evening").tries("weld", 9, modifier=-9)
    table.send("journal_line", evening=table.evenings()[1]["id"], text="Not my fault.", by=ANA)
    [evening] = table.send("undo").send("undo").evenings()
    assert evening["under_way"] and [line["text"] for line in evening["lines"]] == ["Not my fault."]
    assert len(table.send("redo").send("redo").evenings()) == 2


def test_what_is_undone_or_amended_away_is_left_out():
    table = Campaign("vex").tries("hack")
    assert "hack" in table.texts()[0]
    assert "hack" not in table.send("undo").texts()[0]
    assert "hack" in table.send("redo").texts()[0]
    assert "hack" not in table.send("amend", modifier=-1).texts()[0]


def test_a_roll_amended_next_week_stays_in_its_evening():
    table = Campaign("vex").tries("hack", 17).send("end_evening")
    [before] = table.evenings()
    [after] = table.after(WEEK).send("amend", modifier=1).evenings()
    assert "hack" in after["text"] and "hack" not in before["text"]
    assert (after["id"], after["date"], after["under_way"]) == (before["id"], before["date"], False)


@pytest.mark.parametrize(("seat", "options"), [(ANA, {}), (TELEVISION, {}), (SPACE_MAN, {"public": True})])
def test_no_secret_is_told_to_those_who_could_not_know(seat, options):
    table = Campaign("vex").send("add", character=CAST["beast"], hidden=True)
    table.send("add", character=CAST["grub"], alias="A stranger").tries("spot the trap", blind=True)
    table.send("say", text="Trust nobody", to=BO.id).send("set", "beast", state="dead")
    table.send("set", "grub", state="dead").send("end_evening")
    his, theirs = table.evenings(SPACE_MAN)[0], str(table.evenings(seat, **options))
    assert "A stranger" in theirs
    for secret in ("Beast", "Grub", "spot the trap"):
        assert secret in his["text"] and secret not in theirs and secret not in his["summary"]
    assert "Trust nobody" not in theirs


def test_a_long_evening_makes_no_long_text():
    table = Campaign("vex")
    for number in range(200):
        table.tries(f"job {number} " + "very " * 15, 9, modifier=-9)
        if number % 4 == 0:
            table.send("add", character=CAST["grub"] | {"id": f"g{number}", "name": f"Grub {number}th"})
            table.send("start").send("end")
    assert len(table.texts()[0]) < 800


def test_his_words_stand_and_later_play_is_told_after_them():
    table = Campaign("vex").tries("hack")
    [evening] = table.evenings(SPACE_MAN)
    edit = {"evening": evening["id"], "revision": evening["revision"]}
    table.send("edit_evening", title="Doors", text="It opened.", summary="A door.", **edit)
    assert table.texts() == ["It opened."]
    with pytest.raises(Refused, match="changed since"):
        table.send("edit_evening", title="Late", **edit)
    first, second = table.after(60).tries("weld").send("end_evening").tries("run").evenings()
    assert (first["title"], second["previously"]) == ("Doors", "A door.")
    assert first["text"].startswith("It opened.\n\n") and "weld" in first["text"]
    assert "hack" in table.send("edit_evening", evening=evening["id"], text="").texts()[0]


def test_a_player_writes_changes_and_removes_only_their_own_lines():
    table = Campaign("vex").tries("hack")
    evening = table.evenings()[0]["id"]
    table.send("journal_line", evening=evening, text="Easy.", by=ANA)
    [line] = table.evenings(BO)[0]["lines"]
    assert (line["author"], line["mine"], line["may_remove"]) == ("Ana", False, False)
    with pytest.raises(Unknown):
        table.send("journal_line", evening=evening, line=line["id"], text="Hard.", by=BO)
    with pytest.raises(Unknown):
        table.send("remove_journal_line", line=line["id"], by=BO)
    with pytest.raises(Unknown, match="no evening"):
        table.send("journal_line", evening="tuesday", text="Easy.", by=ANA)
    with pytest.raises(Forbidden):
        table.send("edit_evening", evening=evening, text="I won.", by=ANA)
    table.send("journal_line", evening=evening, line=line["id"], text="Fairly easy.", by=ANA)
    assert table.evenings()[0]["lines"][0]["text"] == "Fairly easy."
    assert table.send("remove_journal_line", line=line["id"]).evenings()[0]["lines"] == []


def test_he_sees_how_long_since_each_had_experience():
    table = Campaign("vex", "doc").tries("hack").send("end_evening", utc_offset=0)
    table.send("experience", "vex", attribute="legs")
    table.after(WEEK).tries("weld").after(WEEK).tries("run")
    assert table.read(journal, SPACE_MAN)["experience"] == [
        {"who": "vex", "date": "2026-03-06", "evenings": 2},
        {"who": "doc", "date": None, "evenings": 3},
    ]
    assert table.read(journal, ANA)["experience"] == []


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ('"Mind the bees."', "“Mind the bees.”"),
        ("“Mind the bees.”", "“Mind the bees.”"),
        ('"Bees," he said. "Mind them."', "“‘Bees,’ he said. ‘Mind them.’”"),
    ],
)
def test_a_quotation_has_one_pair_of_double_marks(typed, told):
    [text] = Campaign("vex").send("speak", name="Quill", text=typed).texts()
    assert told in text

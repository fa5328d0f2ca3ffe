"""Log lines that say what happened, in whole sentences."""

import pytest

from drifting.table.view.recap import recap
from tests.table.playing import ANA, WIN, Table

HACK = ["brain", "eyes"]
TEAM = {"members": [{"who": who, "attributes": HACK} for who in ("vex", "doc")]}
VERSUS = {"who": "vex", "target": "doc", "attributes": HACK, "defence": {"attributes": HACK}}


@pytest.mark.parametrize(
    ("do", "fields", "line"),
    [
        ("team", TEAM, "Teamwork, where one success is enough."),
        ("team", TEAM | {"label": "hack"}, "Teamwork, where one success is enough: hack."),
        ("team", TEAM | {"label": "hack", "need": "all"}, "Teamwork, where everyone must succeed: hack."),
        ("versus", VERSUS, "Vex against Doc."),
        ("versus", VERSUS | {"label": "sneak, notice"}, "Vex against Doc: sneak, notice."),
    ],
)
def test_a_roll_is_announced_in_a_sentence_with_or_without_a_label(do, fields, line):
    assert Table("vex", "doc").send(do, dice=WIN, **fields).lines(ANA)[0] == line


@pytest.mark.parametrize(
    ("fields", "what"),
    [
        ({"zones": ["galley", "hold", "galley"]}, "the zones to galley, hold"),
        ({"zones": []}, "the zones to none"),
        (
            {"house_rules": {"both_fail": "nobody"}},
            "the house rule “When both sides of a Versus roll fail” to “Nobody wins”",
        ),
        ({"real_dice": False, "round_seconds": 6}, "players' real dice to off; a round to 6 s"),
        ({"name": "Friday"}, "the table's name to Friday"),
    ],
)
def test_players_are_told_which_setting_changed(fields, what):
    assert Table().send("configure", **fields).lines(ANA) == [f"The Space Man sets {what}."]


def test_the_log_says_where_the_space_man_put_someone():
    table = Table("vex").send("set", "vex", zone="galley")
    assert table.lines(ANA) == ["The Space Man rules on Vex: now in galley."]
    assert table.send("set", "vex", zone="").lines(ANA) == [
        "The Space Man rules on Vex: back where it all began."
    ]


def test_the_recap_says_what_a_team_was_trying():
    table = Table("vex", "doc").send("team", label="hack", dice=[12, 2], **TEAM)
    assert recap(table.state, table.events, ANA).sections["The big moments"] == [
        "Teamwork, where one success is enough: hack. Vex rolls a Super Success."
    ]

import re

import pytest

from drifting.rules.attributes import TASKS
from drifting.table.campaign.prompts import fitting, tables
from drifting.table.campaign.prompts.decks import words
from drifting.table.campaign.prompts.ideas import ROLLS_KEPT
from drifting.table.campaign.prompts.records import BigRoll
from drifting.table.combat.actions import ROLLING
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Forbidden, Malformed, Refused, Unknown
from drifting.table.core.state import State
from drifting.table.maps.lookups import rooms_on
from drifting.table.maps.records import Floor
from drifting.table.view.table import view
from tests.table.playing import ANA, SPACE_MAN, TELEVISION, Table

SUPER, BOOBOO = {"modifier": 20, "dice": [15]}, {"modifier": -20, "dice": [5]}


def task(table, how=SUPER, who="vex", **fields):
    return table.send("task", who, **{"attributes": ["brain", "eyes"], **how, **fields})


def offered(table):
    return sorted(table.state.of(BigRoll).values(), key=lambda each: each.number)


def drawn(table, which):
    table.send("draw_from", table=which)
    return listed(table)[which]["drawn"]


def listed(table):
    return {each["id"]: each for each in view(table.state, SPACE_MAN)["draw_tables"]}


def write(table, /, **fields):
    before = set(listed(table))
    table.send("write_table", **fields)
    return next(iter(set(listed(table)) - before), None)


@pytest.mark.parametrize(("how", "level"), [(SUPER, "super"), (BOOBOO, "booboo")])
@pytest.mark.parametrize("blind", [False, True])
def test_a_big_roll_brings_three_ideas_to_the_space_man_alone(how, level, blind):
    table = task(Table("vex"), how, label="hack", blind=blind)
    [roll] = view(table.state, SPACE_MAN)["big_rolls"]
    assert (roll["level"], roll["entry"], len(set(roll["ideas"]))) == (level, table.events[-1].id, 3)
    assert roll["ideas"][0] in [line.replace("{who}", "Vex") for line in words("tasks")["hack"][level]]
    for seat in (ANA, TELEVISION):
        assert view(table.state, seat)["big_rolls"] == view(table.state, seat)["draw_tables"] == []


def test_a_plain_roll_stores_nothing_for_ideas():
    table = task(Table("vex"), {"dice": [3]})
    assert not {change.part for change in table.events[-1].changes} & {"big_rolls", "decks"}


def test_a_table_with_an_automatic_space_man_has_no_ideas():
    table = Table("vex")
    seats = {**table.state.seats, "gm": Seat(id="gm", name="", role="space_man", automatic=True)}
    table.state = State({**table.state.parts, "seats": seats}, table.state.seq)
    assert offered(task(table)) == []


def test_every_suggested_task_and_rolling_action_has_ideas_of_its_own():
    found = [fitting.task_of(fitting.Attempt("task", label, pair)) for label, pair in TASKS.items()]
    assert None not in found and len(set(found)) == len(TASKS)
    for action in set(ROLLING) - {"task", "team", "versus", "custom"}:
        assert fitting.task_of(fitting.Attempt(action, "", ("arms", "fingers"))), action


@pytest.mark.parametrize(
    ("label", "pair", "wanted"),
    [
        ("Hacking the lock", ["arms", "skin"], ("hack", "mind")),
        ("Strike a bargain", ["mouth", "brain"], ("persuade", "talk")),
        ("Break the news", ["mouth", "brain"], (None, "talk")),
        ("Call her bluff", ["mouth", "heart"], ("spot_a_lie", "mind")),
        ("Harpoon her", ["arms", "eyes"], ("throw", "hands")),
        (None, ["eyes", "legs"], ("sneak", "body")),
        (None, ["arms", "skin"], (None, "body")),
    ],
)
def test_the_task_comes_from_the_label_or_else_the_attributes(label, pair, wanted):
    [roll] = offered(task(Table("vex"), label=label, attributes=pair))
    assert (roll.task, roll.family) == wanted


def test_both_sides_of_an_attack_get_ideas_that_suit_their_part():
    table = Table("vex", "grub").turn_of("vex")
    table.send("attack", "vex", "grub", weapon="pistol", defence={"modifier": -20}, dice=[14, 5])
    assert [(each.who, each.other, each.task, each.level) for each in offered(table)] == [
        ("Grub", "Vex", "dodge", "booboo"),
        ("Vex", "Grub", "shoot", "super"),
    ]


def test_a_team_gets_one_set_of_ideas_and_only_for_the_teams_level():
    members = [{"who": who, "attributes": ["brain", "eyes"]} for who in ("vex", "doc")]
    table = Table("vex", "doc").send("team", members=members, need="all", dice=[13, 20])
    assert offered(table) == []
    [roll] = offered(table.send("team", members=members, label="search", dice=[20, 12]))
    assert (roll.who, roll.task, roll.family) == ("Doc", "search", "team")


def test_an_idea_names_nobody_in_a_way_that_players_may_not_hear():
    table = Table("grub", "beast").send("set", "grub", alias="The cook").send("set", "beast", hidden=True)
    cook, beast = offered(task(task(table, who="grub"), who="beast"))
    assert (cook.roller, cook.who, beast.who) == ("Grub", "The cook", "someone unseen")
    assert not re.search("Grub|Beast", " ".join(cook.ideas + beast.ideas))


def test_on_a_map_an_idea_names_a_baddie_whom_the_players_can_see():
    table = Table("vex", "grub", "beast")
    table.send("map_generate", seed="a", rooms=8)
    [floor] = table.state.of(Floor).values()
    near, *_, far = rooms_on(table.state, floor.id)
    for who, room in (("vex", near), ("grub", near), ("beast", far)):
        table.send("place", [who], map=floor.id, at=room.centre)
    grub, beast = offered(task(task(table, who="grub"), who="beast"))
    assert (grub.who, beast.who) == ("Grub", "someone unseen")


def test_the_place_is_the_staged_scenes_or_else_the_rooms_or_else_the_zones():
    table = Table("vex")
    assert offered(task(table))[-1].place is None
    assert offered(task(table.send("set", "vex", zone="The pub")))[-1].place == "bar"
    table.send("map_generate", seed="a", rooms=4, room_names=["Galley", "Brig", "Bridge", "Sickbay"])
    [floor] = table.state.of(Floor).values()
    brig = next(room for room in floor.rooms if room.name == "Brig")
    table.send("go_to_room", map=floor.id, room=brig.id)
    assert offered(task(table))[-1].place == "cell"
    for text, place in (("> Sand, and a cactus.", "desert"), ("Backdrop: ice\n\n> Sand.", "ice")):
        table.send("add_page", title=f"Page {len(text)}", text=text)
        table.send("stage", page=list(table.state.parts["pages"])[-1])
        assert offered(task(table))[-1].place == place


def test_a_roll_keeps_its_three_until_more_are_asked_for():
    table = task(Table("vex"), label="hack")
    [first] = offered(table)
    assert offered(task(table.send("set", "vex", zone="galley")))[0] == first
    assert not set(offered(table.send("more_ideas", roll=first.id))[0].ideas) & set(first.ideas)
    with pytest.raises(Forbidden):
        table.send("more_ideas", roll=first.id, by=ANA)
    for _ in range(ROLLS_KEPT):
        task(table)
    with pytest.raises(Unknown):
        table.send("more_ideas", roll=first.id)


def test_undo_takes_the_ideas_away_and_an_amendment_follows_the_new_level():
    table = task(Table("vex"), {"dice": [5], "modifier": -20})
    assert offered(table.send("amend", modifier=0)) == []
    assert [each.level for each in offered(table.send("undo"))] == ["booboo"]
    assert offered(table.send("undo")) == []


def test_six_big_rolls_at_one_task_in_one_place_repeat_no_idea():
    table = Table("vex").send("set", "vex", zone="galley")
    for _ in range(6):
        task(table, label="hack")
    assert len({idea for roll in offered(table) for idea in roll.ideas}) == 18


def test_our_ideas_are_complete_and_use_only_blanks_that_are_filled():
    tasks, places = words("tasks"), words("places")
    assert set(places) == {"anywhere", *fitting._places()}
    lines = [
        line
        for each in (*tasks.values(), *places.values())
        for line in (*each.get("super", ()), *each.get("booboo", ()))
    ]
    assert len(set(lines)) == len(lines) > 500
    assert set(re.findall(r"\{(.*?)\}", " ".join(lines))) == {"who", "other", "thing", "fixture", "mess"}
    assert all(each["thing"] and each["fixture"] and each["mess"] for each in places.values())
    for family in {"team", *(each.get("family", "team") for each in tasks.values())}:
        assert min(len(tasks[family][level]) for level in ("super", "booboo")) >= 6


@pytest.mark.parametrize("which", ["name", "cargo", "port", "rumour", "complication"])
def test_one_of_our_tables_is_used_up_before_it_repeats(which):
    table, lines = Table(), tables.ours(which)
    results = [drawn(table, which) for _ in lines]
    assert len(lines) >= 60
    assert all(any(result.startswith(line) for result in results) for line in lines)


def test_his_lines_are_shuffled_in_with_ours_and_stand_alone():
    table = Table()
    write(table, table="name", text="Old Tom\r\n\r\n  Old Tom  \n")
    size = listed(table)["name"]["size"]
    assert size == len(tables.ours("name")) + 1
    assert [drawn(table, "name") for _ in range(size)].count("Old Tom") == 1


def test_a_table_of_his_own_never_gives_the_same_line_twice_running():
    table = Table()
    own = write(table, title="Noises", text="clank\nhiss")
    results = "".join(drawn(table, own)[0] for _ in range(20))
    assert "cc" not in results and "hh" not in results


def test_a_table_is_rewritten_only_from_its_latest_revision_and_undo_brings_a_removed_one_back():
    table = Table()
    own = write(table, title="Noises", text="clank")
    revision = listed(table)[own]["revision"]
    write(table, table=own, text="hiss", revision=revision)
    with pytest.raises(Refused, match="has changed"):
        write(table, table=own, text="thud", revision=revision)
    assert own not in listed(table.send("remove_table", table=own))
    back = listed(table.send("undo"))[own]
    assert (back["title"], back["text"]) == ("Noises", "hiss")


def test_what_cant_be_done_with_a_table_is_explained():
    table = Table()
    with pytest.raises(Malformed, match="needs a title"):
        write(table, text="clank")
    with pytest.raises(Refused, match="no lines"):
        drawn(table, write(table, title="Empty", text=" \n"))
    with pytest.raises(Refused, match="comes with the game"):
        table.send("remove_table", table="port")
    with pytest.raises(Forbidden):
        table.send("draw_from", table="port", by=ANA)

"""Things, in the hold and in people's hands, together with the weapons and gear on a sheet."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from drifting.lab.fights import fight_in_progress
from drifting.table.campaign.people.records import Person
from drifting.table.campaign.ship import known_things
from drifting.table.core.refusal import Forbidden, Refused, Unknown
from drifting.table.scenes.export import fight_as_scene
from tests.table.playing import ANA, BO, CAST, SPACE_MAN, TELEVISION, WIN, Table


def things(table, place, seat=SPACE_MAN):
    """By name, in the hold, set aside, or with the character who is called that."""
    shown = table.view(seat)
    if place in shown["stores"]:
        return {each["name"]: each for each in shown["stores"][place]}
    who = table.card(place, seat)["id"]
    return {each["name"]: each for some in shown["carried"] if some["who"] == who for each in some["things"]}


def counts(table, place, seat=SPACE_MAN):
    return {name: each["quantity"] for name, each in things(table, place, seat).items()}


def move(table, name, place, by=SPACE_MAN, **fields):
    return table.send("move_thing", thing=things(table, place)[name]["id"], by=by, **fields)


def test_a_player_takes_gives_uses_and_stows_without_asking():
    table = Table("vex", "doc").send("add_thing", name="Ration tin", quantity=6)
    assert table.lines(ANA) == ["Into the hold: Ration tin ×6."]
    move(table, "Ration tin", "hold", ANA, to="vex", quantity=4)
    move(table, "Ration tin", "Vex", ANA, to="doc", quantity=1)
    assert table.lines(BO) == ["Vex hands Doc: Ration tin."]
    table.send("use_thing", thing=things(table, "Vex")["Ration tin"]["id"], by=ANA)
    assert table.lines(BO) == ["Vex uses up: Ration tin."]
    move(table, "Ration tin", "Vex", ANA)
    assert counts(table, "hold", TELEVISION) == {"Ration tin": 4}
    assert counts(table.send("undo").send("undo"), "Vex") == {"pistol": 1, "Ration tin": 3}


def test_a_player_cannot_take_another_s_things_or_more_than_there_are():
    table = Table("vex", "doc").send("add_thing", name="Torch")
    with pytest.raises(Forbidden, match="That is Doc's"):
        move(table, "first aid kit", "Doc", ANA, to="vex")
    with pytest.raises(Refused, match="more than there is"):
        move(table, "Torch", "hold", ANA, to="vex", quantity=2)
    with pytest.raises(Forbidden):
        move(table, "Torch", "hold", ANA, aside=True)


def test_a_stowed_weapon_leaves_the_sheet_and_comes_back_as_a_weapon_with_its_notes():
    table = Table("vex", "doc")
    table.send("annotate", about=things(table, "Vex")["pistol"]["id"], text="Pulls left.", by=ANA)
    move(table, "pistol", "Vex", ANA)
    assert (table.state.sheet("vex").weapons, table["vex"].wielding) == ((), None)
    move(table, "pistol", "hold", BO, to="doc")
    assert [(each.name, each.type) for each in table.state.sheet("doc").weapons][1] == ("pistol", "ranged")
    assert things(table, "Doc")["pistol"]["note"]["text"] == "Pulls left."
    assert things(table, "hold") == {}


def test_claws_stay_on():
    with pytest.raises(Refused, match="part of the body"):
        move(Table("beast"), "claws", "Beast")


def test_in_a_fight_things_wait_for_one_s_turn_and_must_be_in_reach():
    table = Table("vex", "doc", "grub").send("add_thing", name="Torch").send("set", "doc", zone="Cargo hold")
    table.turn_of("vex")
    with pytest.raises(Refused, match="isn't Doc's turn"):
        move(table, "Torch", "hold", BO, to="doc")
    with pytest.raises(Refused, match="isn't in the hold"):
        move(table, "Torch", "hold", ANA, to="vex")
    with pytest.raises(Refused, match="Doc is out of reach"):
        move(table, "pistol", "Vex", ANA, to="doc")
    assert move(table, "pistol", "Vex", to="doc").warnings == ("Doc is out of reach. Move closer first.",)
    assert "Torch" in things(move(table.turn_of("doc"), "Torch", "hold", BO, to="doc"), "Doc")


def test_a_first_aid_kit_counts_wherever_it_came_from_but_not_from_the_hold():
    table = Table("vex", "doc", "tank", "grub").send("hurt", "tank", damage=3)
    move(table, "first aid kit", "Doc", BO)
    assert table.send("first_aid", "vex", "tank", dice=[20]).totals == [15]
    move(table, "first aid kit", "hold", ANA, to="vex")
    assert table.send("first_aid", "vex", "tank", dice=[20]).totals == [17]
    fight = fight_in_progress(table.send("start").state)
    assert [each.character.name for each in fight.cast if each.kit] == ["Vex"]


def test_a_body_s_things_are_secret_until_it_can_be_looted():
    table = Table("vex", "grub").send("add_thing", name="Ruby", quantity=3, to="grub")
    assert table.lines(ANA) == []
    assert "Ruby" not in str(table.view(ANA))
    choice = table.send("set", "grub", state="dead").offer("vex", "loot", ANA)["choices"][-1]
    assert table.send(**choice["command"], by=ANA).lines(BO) == ["Vex relieves Grub of: Ruby ×3."]
    assert counts(table, "Vex")["Ruby"] == 3
    assert "Ruby" not in things(table, "Grub")


def test_a_fight_in_which_a_thing_is_looted_and_used_exports_as_a_scene_that_ends_the_same():
    table = (
        Table("vex", "grub", "tank")
        .send("add_thing", name="Medkit", to="grub")
        .send("hurt", "tank", damage=3)
    )
    table.turn_of("vex").send("set", "grub", state="dead").send("loot", "vex", "grub", item="Medkit")
    assert table.send("first_aid", "vex", "tank", dice=[17])["tank"].injuries == 0
    assert "about" not in fight_as_scene(table.events)


def test_a_hidden_character_s_things_answer_as_unknown_ones_do():
    table = Table("vex").send("add", character=CAST["tank"], hidden=True)
    table.send("add_thing", name="Ruby", to="tank").send("add_thing", name="Bomb", aside=True)
    for secret in (*things(table, "Tank").values(), *things(table, "aside").values(), {"id": "nothing"}):
        with pytest.raises(Unknown, match=r"^That thing is no longer there\.$"):
            table.send("use_thing", thing=secret["id"], by=ANA)
    assert [name for _, name, _ in known_things(table.state, ANA)] == ["pistol"]
    assert move(table, "Ruby", "Tank", to="vex").lines(ANA) == ["Vex gains: Ruby."]
    assert move(table, "Ruby", "Vex", to="tank").lines(ANA) == []


def test_a_secret_note_makes_no_difference_to_what_a_player_is_sent():
    def played(secret):
        table = Table("vex", "doc").send("add_thing", name="Tin", quantity=2, to="vex", secret=secret)
        table.send("annotate", about=things(table, "Doc")["first aid kit"]["id"], text=secret, secret=True)
        move(table.send("add_thing", name="Tin"), "Tin", "Vex", ANA, quantity=1)
        return move(table, "first aid kit", "Doc", BO, to="vex")

    plain, poisoned = played(""), played("Poisoned.")
    assert plain.view(ANA) == poisoned.view(ANA)
    assert list(known_things(plain.state, ANA)) == list(known_things(poisoned.state, ANA))
    for name, place in (("Tin", "hold"), ("Tin", "Vex"), ("first aid kit", "Vex")):
        assert things(poisoned, place)[name]["secret"]["text"] == "Poisoned."


def test_a_note_outlives_an_undo_and_an_amendment_and_a_stale_one_is_refused():
    table = Table("vex").send("task", "vex", attributes=["brain", "eyes"], dice=WIN[:1])
    key = things(table.send("add_thing", name="Key", quantity=2, note="Brass."), "hold")["Key"]
    table.send("use_thing", thing=key["id"])
    table.send("annotate", about=key["id"], text="Locker 9.", revision=key["note"]["revision"], by=ANA)
    with pytest.raises(Refused, match="changed since"):
        table.send("annotate", about=key["id"], text="Mine.", revision=key["note"]["revision"], by=BO)
    after = things(table.send("undo").send("amend", index=0, modifier=1), "hold")["Key"]
    assert (after["quantity"], after["note"]["text"]) == (2, "Locker 9.")


def test_an_edit_keeps_things_and_a_clone_gets_none():
    table = Table("grub").send("add_thing", name="Ruby", to="grub")
    table.send("edit", "grub", character=CAST["grub"] | {"looks": "Damp."}).send("clone", "grub", count=1)
    assert ("Ruby" in things(table, "Grub"), "Ruby" in things(table, "Grub 2")) == (True, False)


def test_the_things_of_removed_crew_are_stowed_and_a_baddie_s_are_set_aside():
    table = Table("vex", "grub").send("add_thing", name="Ruby", to="grub")
    table.send("add_thing", name="Torch", to="vex").send("remove", "vex").send("remove", "grub")
    assert counts(table, "hold", ANA) == {"Torch": 1}
    assert (things(table, "aside")["Ruby"]["left_by"], things(table, "aside", ANA)) == ("Grub", {})
    assert "Ruby" not in things(table.send("add", character=CAST["grub"]), "Grub")


def test_someone_sent_offstage_comes_back_with_their_things_and_counters():
    table = Table("vex", "grub").send("add_thing", name="Ruby", to="grub")
    table.send("set_counter", "grub", name="Darts", value=3).send("send_off", "grub")
    [person] = table.state.of(Person)
    table.send("bring_on", person=person)
    assert (counts(table, "Grub"), things(table, "aside")) == ({"shiv": 1, "a key": 1, "Ruby": 1}, {})
    assert table.card("Grub")["numbers"]["counters"] == [{"name": "Darts", "value": 3, "most": None}]


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_doubled_or_lost_however_it_is_moved(seed):
    rng, table = Random(seed), Table("vex", "doc", "grub").send("add_thing", name="Tin", quantity=7)
    table.send("add_thing", name="Tin", quantity=2, note="Dented.", to="grub")

    def everything():
        shown = table.view()
        return [
            *shown["stores"]["hold"],
            *shown["stores"]["aside"],
            *(t for c in shown["carried"] for t in c["things"]),
        ]

    def stock():
        return Counter(each["name"] for each in everything() for _ in range(each["quantity"]))

    before, depth = stock(), len(table.state.undo)
    for _ in range(80):
        thing, to = (
            rng.choice(everything()),
            rng.choice([{}, {"aside": True}, *({"to": w} for w in table.state.cast)]),
        )
        with suppress(Refused):
            quantity, seat = rng.randint(1, thing["quantity"]), rng.choice([SPACE_MAN, SPACE_MAN, ANA])
            table.send("move_thing", thing=thing["id"], quantity=quantity, by=seat, **to)
        if rng.random() < 0.2 and len(table.state.undo) > depth:
            table.send("undo")
        assert stock() == before
    assert len(table.state.undo) > depth + 20


def test_a_renamed_thing_keeps_its_number_and_notes_and_a_weapon_its_numbers():
    table = Table("vex").send("add_thing", name="Odd jar", quantity=6, note="Hums", secret="Bees")
    table.send("rename_thing", thing=things(table, "hold")["Odd jar"]["id"], name="Hive")
    assert table.lines(ANA) == ["Odd jar is now Hive."]
    [hive] = things(table, "hold").values()
    assert (hive["name"], hive["quantity"]) == ("Hive", 6)
    assert (hive["note"]["text"], hive["secret"]["text"]) == ("Hums", "Bees")
    pistol = things(table, "Vex")["pistol"]
    table.send("rename_thing", thing=pistol["id"], name="Doris")
    assert things(table, "Vex")["Doris"]["weapon"] == pistol["weapon"].model_copy(update={"name": "Doris"})
    assert counts(table.send("undo"), "Vex") == {"pistol": 1}

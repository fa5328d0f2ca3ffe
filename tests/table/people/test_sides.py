import pytest

from drifting.files import validated
from drifting.lab.fights import fight_of, planned_fight
from drifting.table.core.refusal import Forbidden
from drifting.table.scenes.export import fight_as_scene
from drifting.table.scenes.replay import Scene
from tests.table.playing import ANA, BO, CAST, WIN, Table, sheet

VALUES = (5, 5, 5, 5, 5, 5, 5, 5)


def mixed_company():
    table = Table("vex", "doc")
    for name, side in (("Nub", "bystander"), ("Oolo", "ally"), ("Crake", "enemy")):
        table.send("add", character=sheet(name, VALUES, kind="baddie"), side=side)
    return table


def test_with_no_side_a_crew_member_is_crew_and_a_baddie_an_enemy():
    table = Table("vex", "grub")
    assert [card["side"] for card in table.view(ANA)["cast"]] == ["crew", "enemy"]


def test_only_the_space_man_chooses_a_side():
    with pytest.raises(Forbidden):
        Table().send("add", character=CAST["vex"], side="enemy", by=ANA)


def test_a_new_fight_leaves_bystanders_out_until_they_take_a_side():
    table = mixed_company().send("start")
    assert set(table.state.situation.order) == {"vex", "doc", "oolo", "crake"}
    table.send("set", "nub", side="Enemy")
    assert "nub" in table.state.situation.order
    assert table.lines(ANA)[0] == "Nub turns on the crew."


def test_only_enemies_are_suggested_as_targets_but_anyone_can_be_attacked():
    table = mixed_company().turn_of("vex")
    suggested = [each for each in table.view(ANA)["offers"][0]["offers"] if each["group"] == "attack"]
    assert {choice["target"] for each in suggested for choice in each["choices"]} == {
        table["crake"].public_id
    }
    everyone = table.offer("vex", "trip", ANA)["choices"]
    assert {each["target"] for each in everyone if each["at_foe"]} == {table["crake"].public_id}
    at_nub = next(each for each in everyone if each["target"] == table["nub"].public_id)
    assert at_nub["why_not"] is None


def test_an_enemy_goes_for_allies_too_and_a_bystander_only_for_whoever_set_upon_them():
    table = mixed_company().send("start", who=["vex", "oolo", "nub", "crake"])

    def foes(who):
        return {each["target"] for each in table.offer(who, "trip")["choices"] if each["at_foe"]}

    assert (foes("crake"), foes("nub")) == ({"vex", "doc", "oolo"}, set())
    table.send("set", "nub", melee=["vex"])
    assert foes("nub") == {"vex"}


def test_things_are_handed_to_anyone_but_an_enemy():
    table = mixed_company()
    offered = {choice["target"] for choice in table.offer("doc", "give")["choices"]}
    assert offered == {"vex", "nub", "oolo"}


def test_a_dying_ally_is_urgent_and_an_ally_may_yet_save_the_crew():
    table = mixed_company().send("set", "oolo", state="dying")
    assert table.offer("doc", "first_aid", BO)["group"] == "urgent"
    table.send("undo").send("set", "vex", state="dying").send("confirm_death", target="vex")
    assert table.warnings == ("Doc, Oolo could still try First Aid.",)


@pytest.mark.parametrize("side", ["ally", "bystander", "enemy"])
def test_a_disguise_shows_the_same_card_whoever_wears_it(side):
    def seen(side, **looks):
        character = sheet("Crake", VALUES, kind="baddie", **looks)
        table = Table("vex").send("add", character=character, side=side, alias="A monk", secret_numbers=False)
        return table.card("A monk", ANA)

    assert seen(side, face="robot", portrait=7) == seen("bystander", face="child", portrait=8)


def test_a_disguised_enemy_changes_side_unannounced_and_is_known_once_they_fight():
    table = Table("vex").send("add", character=CAST["grub"], side="bystander", alias="A monk")
    table.send("set", "grub", side="enemy")
    assert (table.lines(ANA), table.card("A monk", ANA)["side"]) == ([], "bystander")
    assert table.send("start").card("A monk", ANA)["side"] == "enemy"


def test_the_lab_counts_allies_with_the_crew_and_leaves_bystanders_out():
    state = mixed_company().state
    kinds = {each.character.id: each.character.kind for each in planned_fight(state, state.cast).cast}
    assert kinds == {"vex": "crew", "doc": "crew", "oolo": "crew", "crake": "baddie"}


def test_an_exported_scene_keeps_sides_for_its_replay_and_for_the_simulator():
    table = mixed_company().turn_of("vex").send("attack", "vex", "crake", weapon="pistol", dice=WIN)
    scene = fight_as_scene(table.events)
    assert "about" not in scene  # which would say that it replays differently
    fight = fight_of(validated(Scene, scene, "scene"))
    assert [fight.cast[each].character.id for each in fight.side("crew")] == ["vex", "doc", "oolo"]
    assert len(fight.cast) == 4

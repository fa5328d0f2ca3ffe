import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drifting.table.core.refusal import Refused
from drifting.table.scenes.export import fight_as_scene
from drifting.table.scenes.replay import Scene, condition, replay
from drifting.table.view.recap import recap
from tests.table.playing import ANA, CAST, SPACE_MAN, WIN, Table
from tests.table.random_play import RandomGame

HACK = ["brain", "eyes"]


def replayed(table):
    scene = json.loads(json.dumps(fight_as_scene(table.events)))
    return scene, replay(Scene.model_validate(scene)).result()


def test_the_recap_has_this_evenings_big_moments_biscuits_boo_boos_and_experience():
    table = Table("vex", "beast").send("task", "vex", attributes=HACK, label="last week", dice=[12])
    table.now += 7 * 86400
    for die in (12, 2, 2, 2, 2):
        table.send("task", "vex", attributes=HACK, label="hack", dice=[die])
    table.send("task", "vex", attributes=HACK, dice=[13]).send("undo")
    table.send("task", "vex", attributes=["arms", "skin"], dice=[9]).send("attack", "beast", "vex", dice=WIN)
    assert recap(table.state, table.events, SPACE_MAN).sections == {
        "The big moments": [
            "Vex tries: hack. Vex rolls a Super Success.",
            "Vex rolls a Boo-Boo.",
            "Beast attacks Vex: claws. Vex is down, and dying.",
        ],
        "Biscuits earned": ["Vex: 1 biscuit"],
        "Boo-Boos": ["Vex: 1 Boo-Boo"],
        "Due some experience": ["Vex: 5 successes at hack"],
    }


def test_markup_in_a_name_stays_text_in_the_recap():
    table = Table().send("add", character={**CAST["vex"], "name": "<b>[x](y)"}).send("hurt", "vex", damage=3)
    told = recap(table.state, table.events, ANA)
    assert "<li>&lt;b&gt;[x](y) is down" in told.html()
    assert r"- \<b\>\[x\](y) is down" in told.markdown()


def test_a_fight_exports_with_its_old_wounds_its_players_choices_and_without_what_was_undone():
    table = (
        Table("vex", "beast").send("hurt", "beast", damage=5).send("prefer", throws_own_defence=True, by=ANA)
    )
    table.send("start").send("attack", "vex", table["beast"].public_id, specialty="guns", by=ANA).send(
        "end_turn"
    )
    table.send("fall", "vex", metres=50).send("undo").send("attack", "beast", "vex")
    table.send("answer", roll=table.view()["rolls"][0]["id"], flaws=["zero-g"], by=ANA)
    scene, result = replayed(table)
    assert [step["do"] for step in scene["steps"]] == ["set", "start", "attack", "end_turn", "attack"]
    assert [each["total"] for each in result["rolls"][2:]] == table.totals
    assert result["cast"] == {who: condition(table[who]) for who in ("vex", "beast")}


def test_there_is_no_scene_before_the_first_fight():
    with pytest.raises(Refused):
        fight_as_scene(Table("vex").events)


@settings(max_examples=12)
@given(st.integers(0, 2**32))
def test_a_fight_of_random_offers_replays_from_its_scene(seed):
    game = RandomGame(seed)
    game.table.send("prefer", throws_own_defence=False, by=ANA)
    for _ in range(50):
        game.take_an_offer()
    scene, result = replayed(game.table)
    assert "about" not in scene
    assert result["cast"] == {who: condition(actor) for who, actor in game.table.state.cast.items()}
    assert result["turn"] == game.table.turn


def test_the_recap_keeps_the_evening_of_someone_who_was_removed():
    table = Table("vex").send("task", "vex", attributes=HACK, dice=[12]).send("remove", "vex")
    told = recap(table.state, table.events, ANA).sections
    assert (told["The big moments"], told["Biscuits earned"]) == (
        ["Vex rolls a Super Success."],
        ["Vex: 1 biscuit"],
    )


def test_a_versus_that_was_thrown_again_and_then_amended_exports_as_it_ended():
    table = Table("vex", "doc", both_fail="reroll").send("start")
    weak = {"attributes": ["skin", "arms"], "defence": {"attributes": ["arms", "legs"], "modifier": -2}}
    table.send("versus", "vex", "doc", **weak, dice=[7, 15, 2, 19]).send("amend", attributes=HACK)
    scene, result = replayed(table)
    assert [(each["die"], each["total"]) for each in result["rolls"]] == [(7, 16), (15, 5)]
    assert "about" not in scene


def test_dice_that_never_settle_a_versus_end_with_nobody_winning():
    step = {
        "do": "versus",
        "who": "vex",
        "target": "doc",
        "attributes": HACK,
        "defence": {"attributes": HACK},
    }
    scene = {"house_rules": {"both_fail": "reroll"}, "cast": [CAST["vex"], CAST["doc"]], "steps": [step]}
    assert replay(Scene.model_validate(scene), dice=lambda: 20).result()["outcomes"] == [None]


def test_a_public_scene_leaves_out_the_hidden_blind_rolls_and_backgrounds():
    table = Table("vex").send("add", character=CAST["grub"] | {"background": "A spy"}, secret_numbers=False)
    table.send("add", character=CAST["beast"], hidden=True).send("start").send("hurt", "beast", damage=1)
    table.send("task", "vex", attributes=HACK, blind=True).send("attack", "vex", "grub", dice=WIN)
    scene = fight_as_scene(table.events, public=True)
    assert [step["do"] for step in scene["steps"]] == ["start", "attack"] and "about" not in scene
    assert not any(secret in json.dumps(scene).lower() for secret in ("beast", "spy"))
    assert "beast" in json.dumps(fight_as_scene(table.events))


def test_there_is_no_public_scene_of_a_fight_with_secret_numbers():
    with pytest.raises(Refused, match="Include secrets"):
        fight_as_scene(Table("vex", "beast").send("start").events, public=True)

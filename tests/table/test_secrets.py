"""What a player may not know never leaves the server."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from drifting.table.catalogue import parse_command
from drifting.table.core.refusal import Refused
from drifting.table.view.log import log_entry
from drifting.table.view.offers import offers
from drifting.table.view.recap import recap
from drifting.table.view.rolls import preview
from tests.table.playing import ANA, BO, CAST, SPACE_MAN, TELEVISION, WIN, Table, sheet
from tests.table.random_play import RandomGame

MARK = "xyzzy"


def everything_sent(table, seat, since=0):
    shown = table.view(seat)
    own = [card["id"] for card in shown["cast"] if card["mine"]]
    return [
        shown,
        [offers(table.state, seat, who) for who in own],
        list(filter(None, (log_entry(event, seat) for event in table.events[since:]))),
    ]


def refusal(table, seat, **command):
    with pytest.raises(Refused) as caught:
        table.send(by=seat, **command)
    return caught.value.status, str(caught.value)


class SecretiveGame(RandomGame):
    """Every secret carries the mark, and the secret Attributes are in the seventies, which no open one is."""

    def add_baddie(self):
        number = len(self.table.state.cast)
        marked = {
            "specialties": [f"{MARK} art"],
            "flaws": [f"{MARK} flaw"],
            "background": MARK,
            "looks": MARK,
        }
        values = (5, 77, 7, 7, 7, 7, 77, 77)
        masked = sheet(f"{MARK}-name-{number}", values, "knife small melee", kind="baddie", **marked)
        self.table.send("add", character=masked, alias=f"Stranger {number}")
        lurker = sheet(f"{MARK}-lurker-{number}", values, f"{MARK}-claw small melee", kind="baddie", **marked)
        lurker["weapons"][0]["natural"] = True
        self.table.send("add", character=lurker, hidden=True)

    def meddlings(self):
        who = self.somebody()
        return [
            # Bringing someone on in the open is his way to show them.
            *(
                each | {"hidden": True} if each["do"] == "bring_on" else each
                for each in super().meddlings()
                if each["do"] != "experience"
            ),
            {"do": "join", "who": f"{MARK}-lurker-2"},
            {"do": "task", "who": who, "attributes": self.pair(), "blind": True, "label": MARK},
            {"do": "say", "text": MARK, "to": BO.id},
            {"do": "note", "title": MARK, "text": MARK},
            {"do": "add_clock", "name": MARK, "kind": "rounds", "value": 1, "secret": True},
        ]


@settings(max_examples=12)
@given(st.integers(0, 2**32))
def test_no_byte_that_a_player_or_the_television_is_sent_holds_a_marked_secret(seed):
    game = SecretiveGame(seed)
    table, sent, seen = game.table, [], 0
    for _ in range(50):
        game.step()
        sent += [everything_sent(table, seat, seen) for seat in (ANA, TELEVISION)]
        seen = len(table.events)
        cast = table.view(ANA)["cast"]
        own = [card["id"] for card in cast if card["mine"]]
        for do in ("attack", "first_aid", "loot", "swap", "withdraw") if own else ():
            target = {} if do in ("swap", "withdraw") else {"target": game.rng.choice(cast)["id"]}
            command = {"do": do, "who": own[0], **target, **({"item": "cake"} if do == "loot" else {})}
            try:
                sent.append(preview(table.state, ANA, parse_command(command)))
                table.send(by=ANA, **command)
            except Refused as error:
                sent.append(str(error))
    told = recap(table.state, table.events, ANA)
    everything = to_json([sent, told.markdown(), told.html()]).decode().lower()
    assert MARK in to_json(everything_sent(table, SPACE_MAN)).decode()
    for secret in (MARK, "skin 77", "mouth 77", "heart 77", '":77,', ",77]"):
        found = everything.find(secret)  # pytest takes many minutes to explain a failed `not in` this long
        assert found < 0, everything[max(0, found - 200) :][:300]


def test_a_table_with_a_hidden_baddie_looks_just_like_one_without():
    def seen(with_secret):
        table = Table("vex", "grub")
        secretly = table.send if with_secret else lambda *_, **__: table.send("note", text="")
        secretly("add", character=CAST["beast"], hidden=True, zone="duct")
        table.send("start").send("attack", "vex", "grub", dice=WIN)
        secretly("task", "beast", attributes=["legs", "eyes"], dice=[12])
        secretly("undo")
        secretly("add_clock", name="Doom", value=5, secret=True)
        table.send("end_turn").send("end_turn")
        return to_json(everything_sent(table, ANA))

    assert seen(with_secret=True) == seen(with_secret=False)


def test_a_hidden_id_and_an_unknown_id_get_the_same_answer():
    table = Table("vex").send("add", character=CAST["beast"], hidden=True)
    for called in ("beast", "Beast", table["beast"].public_id):
        for command in ({"do": "attack", "who": "vex", "target": called}, {"do": "stand", "who": called}):
            unknown = {key: "nobody" if value == called else value for key, value in command.items()}
            assert refusal(table, ANA, **command) == refusal(table, ANA, **unknown)


def test_a_player_who_picks_a_hidden_baddies_id_learns_nothing_by_it():
    table = Table().send("add", character={**CAST["beast"], "id": "vex"}, hidden=True)
    table.send("add", character=CAST["vex"], by=ANA)
    assert table.card("Vex", ANA)["id"] == "vex"
    assert table.send("task", "vex", attributes=["brain", "eyes"], by=ANA).totals == [16]


def test_a_true_name_is_no_way_to_address_someone_under_an_alias_until_it_is_revealed():
    table = Table("vex").send("add", character=CAST["beast"], alias="A shape")
    assert refusal(table, ANA, do="attack", who="vex", target="beast")[0] == 404
    assert table.send("set", "beast", alias=None).lines(ANA) == ["A shape turns out to be Beast."]
    assert table.send("attack", "vex", "beast", by=ANA).rolled


def test_against_secret_numbers_a_player_sees_their_own_sum_both_levels_and_the_damage_but_no_chance():
    table = Table("vex", "beast").turn_of("vex")
    assert table.offer("vex", "attack:pistol", ANA)["choices"][0]["chance"] is None
    assert table.send("attack", "vex", "beast", dice=WIN).lines(ANA)[2:] == [
        "Beast: Fail",
        "Beast takes 2 damage.",
    ]
    table.send("set", "beast", secret_numbers=False)
    assert table.offer("vex", "attack:pistol", ANA)["choices"][0]["chance"] == pytest.approx(0.475)


def test_a_blind_roll_shows_its_player_no_die_no_level_and_no_biscuit():
    table = Table("vex").send("task", "vex", attributes=["brain", "eyes"], blind=True, ask=True)
    table.send("answer", roll=table.view()["rolls"][0]["id"], dice=[12])
    assert table.lines(ANA) == ["Vex rolls blind. Only the Space Man knows how it went."]
    assert (table.outcome.level, table["vex"].biscuits) == ("super", 0)


def test_a_blind_versus_against_the_hidden_looks_like_any_blind_roll():
    table = Table("vex").send("add", character=CAST["beast"], hidden=True)
    notice = {"attributes": ["eyes", "heart"], "blind": True, "ask": True}
    table.send("task", "vex", **notice).send(
        "versus", "vex", "beast", defence={"attributes": ["legs", "eyes"]}, **notice
    )
    task, versus = ({**roll, "id": None} for roll in table.view(ANA)["rolls"])
    assert task == versus


def test_a_blow_from_the_hidden_names_neither_them_nor_their_weapon():
    table = (
        Table("tank")
        .send("add", character=CAST["beast"], hidden=True)
        .send("attack", "beast", "tank", dice=WIN)
    )
    assert table.lines(ANA)[::2] == ["Something unseen goes for Tank.", "Tank takes 2 damage."]


def test_the_space_mans_log_marks_the_lines_that_players_do_not_get():
    table = (
        Table("tank")
        .send("add", character=CAST["beast"], hidden=True)
        .send("attack", "beast", "tank", dice=WIN)
    )
    assert [line["secret"] for line in log_entry(table.events[-1], SPACE_MAN)["lines"]] == [
        True,
        True,
        False,
        False,
    ]


def test_a_whisper_reaches_its_listener_and_the_space_man_and_nobody_else():
    table = Table().send("say", text="Psst", to=SPACE_MAN.id, by=ANA)
    assert [table.lines(seat) for seat in (ANA, SPACE_MAN, BO, TELEVISION)] == [["Psst"], ["Psst"], [], []]


def test_on_a_hidden_turn_the_marker_rests_on_the_next_baddie_and_a_reveal_joins_the_order():
    table = Table("vex", "grub").send("add", character=CAST["beast"], hidden=True).send("start")
    assert table.state.situation.order == ("vex", "grub")
    table.send("join", "beast").send("end_turn")
    assert (table.turn, table.view(ANA)["situation"]["turn"]) == ("beast", table["grub"].public_id)
    assert "beast" in table.send("leave", "beast").send("set", "beast", hidden=False).state.situation.order

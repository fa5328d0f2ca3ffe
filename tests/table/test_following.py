"""A view that follows a table must be the one that would be built afresh, and be sent only what changed."""

import json
from contextlib import suppress
from functools import reduce
from operator import getitem
from random import Random

import jsonpatch
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from drifting.errors import BadInput
from drifting.table import standing_in
from drifting.table.campaign import seating
from drifting.table.core.places import Map
from drifting.table.core.records import Note, Seat
from drifting.table.view.following import FollowedView, Update
from drifting.table.view.patches import as_changes, patch_between
from drifting.table.view.table import view
from drifting.table.view.viewpoint import Viewer
from tests.store.keep_format import (
    WideGame,
    do_the_unlikely,
    play_by_post,
    stand_in,
    tell_a_story,
    walk_into_a_door,
)
from tests.stories.small_stories import released
from tests.table.campaign_play import campaign_commands, prepare
from tests.table.playing import ANA, BO, CAST, SPACE_MAN, TELEVISION, WIN, Table
from tests.table.test_secrets import SecretiveGame


def plain(value):
    return json.loads(to_json(value))


def changed(document, changes):
    document = plain(document)
    for (*way, last), value in plain(changes):
        parent = reduce(getitem, way, document)
        assert isinstance(parent, list) or last in parent
        parent[last] = value
    return document


class Followers:
    """Every seat of a table, each with a client's copy of its view."""

    def __init__(self, table):
        self.table, self.viewer, self.seen = table, Viewer(table.state), len(table.events)
        self.views, self.copies = {}, {}
        self.catch_up()

    def catch_up(self):
        """Gives each seat's patch, having checked all that it should lead to."""
        state, patches = self.table.state, {}
        update = Update(self.viewer, self.table.events[self.seen :], state)
        self.viewer, self.seen = update.viewer, len(self.table.events)
        for key, seat in state.seats.items():
            afresh = plain(view(state, seat))
            if key in self.views:
                followed, was = self.views[key], self.copies[key]
                patch = patches[key] = plain(followed.follow(update))
                assert plain(followed.view()) == afresh
                assert changed(was, as_changes(patch, followed.view())) == afresh
                assert bool(patch) == (was != afresh)
                assert jsonpatch.apply_patch(was, patch, in_place=True) == afresh
            self.copies[key] = afresh
        self.views = {
            key: self.views.get(key) or FollowedView(self.viewer, seat) for key, seat in state.seats.items()
        }
        return patches

    def after_every_command(self):
        take = self.table.take
        self.table.take = lambda events: (take(events), self.catch_up())


class ChangingSeats(WideGame):
    def meddlings(self):
        rng, state = self.rng, self.table.state
        seat = rng.choice([each for each in state.seats.values() if each.role != "watcher"])
        note = rng.choice([*state.of(Note), "none"])
        return [
            *super().meddlings(),
            *[{"do": "set", "who": self.somebody(), "owner": rng.choice([None, seat.id])}] * 3,
            {"do": "prefer", "throws_own_defence": rng.random() < 0.5, "by": seat},
            {"do": "note", "text": "Mine.", "shared": rng.random() < 0.7, "by": seat},
            {"do": "note", "note": note, "text": "Changed.", "shared": rng.random() < 0.5, "by": seat},
            {"do": "remove_note", "note": note},
            {"do": "step_away", "friend": rng.choice([None, *state.seats]), "by": seat},
            {"do": "step_away", "autopilot": True, "by": seat},
            {"do": "come_back", "by": seat},
            {"do": "nudge", "seat": seat.id},
            {"do": "post", "text": "Over.", "who": self.somebody(), "by": seat},
            {"do": "set_pace", "deadline_seconds": rng.choice([None, 60])},
            *[{"do": "undo"}, {"do": "redo"}, {"do": "amend", "modifier": 9, "confirm": True}] * 3,
        ]

    def step(self):
        table, guest = self.table, Seat(id="guest", name="Guest", role="player")
        if self.rng.random() < 0.03:
            there = guest.id in table.state.seats
            table.take(
                seating.unseat(table.state, guest.id, 0) if there else seating.sit(table.state, guest, 0)
            )
        if self.rng.random() < 0.3 and standing_in.due_at(table.state) is not None:
            stand_in(table)
        with suppress(BadInput, IndexError):
            self.meddle() if self.rng.random() < 0.6 else self.take_an_offer()


class OnAMap(ChangingSeats):
    def __init__(self, seed):
        super().__init__(seed)
        [chart] = self.table.send("map_blank", width=12, height=8).state.of(Map)
        self.table.send("map_draw", map=chart, kind="wall", points=[(6, 0), (6, 6)])
        for who in self.table.state.cast:
            self.table.send("place", [who], map=chart, at=(self.rng.uniform(1, 11), self.rng.uniform(1, 7)))


class InACampaign(ChangingSeats):
    def __init__(self, seed):
        super().__init__(seed)
        prepare(self.table.send("end"))

    def meddlings(self):
        return [*super().meddlings(), *campaign_commands(self.table, self.rng) * 6]


@pytest.mark.parametrize("kind", [SecretiveGame, ChangingSeats, OnAMap, InACampaign])
@settings(max_examples=2)
@given(seed=st.integers(0, 2**32))
def test_a_followed_view_is_always_the_one_that_would_be_built_afresh(kind, seed):
    game = kind(seed)
    followers = Followers(game.table)
    for _ in range(50):
        for _ in range(game.rng.choice([1, 1, 1, 4])):
            game.step()
        followers.catch_up()


@pytest.mark.parametrize(
    "play",
    [
        do_the_unlikely,
        walk_into_a_door,
        play_by_post,
        lambda t: tell_a_story(t, Random(1)),
        lambda t: tell_a_story(t, Random(1), released("hunt")),
    ],
)
def test_a_view_follows_what_random_play_seldom_reaches(play):
    table = WideGame(1).table
    Followers(table).after_every_command()
    play(table)


def test_a_card_follows_the_other_records_that_it_tells_of():
    table = Table("vex", "beast", "doc", "grub", "tank")
    Followers(table).after_every_command()
    table.send("start").send("attack", "grub", "tank", dice=WIN).send("attack", "vex", "tank", dice=WIN)
    table.send("reorder", "grub", place=1).send("set", "grub", hidden=True).send("set", "grub", hidden=False)
    table.send("set", "doc", health=1).send("attack", "beast", "doc", dice=WIN)
    table.send("set", "tank", state="knocked_out").send("set", "grub", hidden=True).send("end_turn")
    table.send("set", "doc", state="dead").send("end").send("pass_time", seconds=61)


def test_players_do_not_share_the_true_name_of_whoever_has_a_hold():
    table = Table("grub", "vex").send("set", "grub", held_by="vex")
    followers = Followers(table)
    table.send("set", "vex", alias="A mask")
    followers.catch_up()
    badges = [followers.views[seat.id].view()["cast"][0]["badges"][0]["text"] for seat in (ANA, BO)]
    assert badges == ["Held by Vex", "Held by A mask"]


def test_a_seat_is_sent_nothing_of_what_it_may_not_know():
    table = Table("vex", "grub").send("start")
    followers = Followers(table)
    table.send("add", character=CAST["beast"], hidden=True).send("note", text="The cook did it.")
    table.send("add_clock", name="Doom", kind="rounds", value=3, secret=True)
    assert [seat for seat, patch in followers.catch_up().items() if patch] == [SPACE_MAN.id]


def test_only_what_an_event_touched_is_built_again_and_once_for_the_seats_that_know_the_same():
    table = Table("vex", "grub", "tank").send("note", text="Milk", shared=True)
    followers = Followers(table)
    before = followers.views[BO.id].view()
    table.send("set", "tank", health=2)
    followers.catch_up()
    after, television = followers.views[BO.id].view(), followers.views[TELEVISION.id].view()
    assert [was is now for was, now in zip(before["cast"], after["cast"], strict=True)] == [True, True, False]
    assert after["notes"][0] is before["notes"][0] and after["short_names"] is before["short_names"]
    assert after["cast"][2] is television["cast"][2]


@pytest.fixture(scope="module")
def crowd():
    """80 long notes, and a fight on a map in which Vex has 80 targets."""
    table = Table("vex", "doc")
    [chart] = table.send("map_blank", width=30, height=30).state.of(Map)
    for number in range(80):
        table.send("note", title=f"Note {number}", text="Words. " * 500, shared=True)
        table.send("add", character=CAST["grub"] | {"id": f"grub{number}", "name": f"Grub {number}"})
    table.send("place", list(table.state.cast), map=chart).turn_of("vex")
    assert len(table.view(ANA)["offers"][0]["offers"][0]["choices"]) == 80
    return table, chart


@pytest.mark.parametrize(
    ("command", "most_bytes"),
    [
        ({"do": "note", "title": "One more", "text": "Words.", "shared": True}, 500),
        ({"do": "note", "note": "NOTE", "title": "Renamed", "text": "Words. " * 500, "shared": True}, 500),
        ({"do": "remove_note", "note": "NOTE"}, 100),
        ({"do": "add", "character": CAST["beast"]}, 2500),
        ({"do": "clone", "who": "grub40", "count": 1}, 2500),
        ({"do": "remove", "who": "grub40"}, 700),
        ({"do": "set", "who": "grub40", "hidden": True}, 700),
        ({"do": "set", "who": "grub40", "health": 1}, 700),
        ({"do": "set", "who": "grub40", "alias": "A shape"}, 700),
        ({"do": "set", "who": "grub40", "state": "knocked_out"}, 1500),
        ({"do": "reorder", "who": "grub40", "place": 70}, 500),
        ({"do": "place", "who": ["grub40"], "map": "MAP", "at": (29, 29)}, 700),
    ],
)
def test_one_change_at_a_crowded_table_sends_about_that_one_thing(crowd, command, most_bytes):
    table, chart = Table(), crowd[1]
    table.state = crowd[0].state
    ids = {"NOTE": list(table.state.of(Note))[40], "MAP": chart}
    followers = Followers(table)
    table.send(**{key: ids.get(str(value), value) for key, value in command.items()})
    assert 2 < max(len(to_json(patch)) for patch in followers.catch_up().values()) <= most_bytes


def test_one_more_line_in_a_storys_panel_sends_that_line():
    journal = [{"when": f"{minute} min", "text": "We pressed on."} for minute in range(300)]
    assert patch_between({"journal": journal[:-1]}, {"journal": journal[1:]}, "/story") == [
        {"op": "remove", "path": "/story/journal/0"},
        {"op": "add", "path": "/story/journal/298", "value": journal[-1]},
    ]


JSON = st.recursive(
    st.sampled_from([None, 2, 3, "a", "b"]),
    lambda inner: (
        st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from(["id", "a/b", "~1", "", "0"]), inner)
    ),
    max_leaves=12,
)


@settings(max_examples=100)
@given(JSON, JSON)
def test_a_patch_and_its_changes_turn_any_value_into_any_other(was, now):
    was, now = {"section": was}, {"section": now}
    patch = patch_between(was, now)
    assert jsonpatch.apply_patch(was, patch) == changed(was, as_changes(patch, now)) == now

"""Frames share work between seats and gather several commands. Neither may change what a seat gets."""

import asyncio
import json

import jsonpatch
from hypothesis import given, settings
from hypothesis import strategies as st

from drifting.host.access import Access
from drifting.host.aside import at_once
from drifting.host.limits import Limits
from drifting.host.pacing import Pacer
from drifting.host.screens import FAULT, NO_SEAT, Screens
from drifting.table.view import cards
from drifting.table.view.log import log_entry
from drifting.table.view.table import view
from tests.serving import apply_update
from tests.table.playing import ANA, BO, SPACE_MAN, Table
from tests.table.random_play import RandomGame
from tests.table.test_following import plain
from tests.table.test_secrets import SecretiveGame


class Client:
    """A screen that follows its frames."""

    token_hash, closed = "", None

    def __init__(self, seat, patches=True):
        self.seat, self.patches, self.entries = seat, patches, []

    async def join(self, screens):
        first, self.head = await screens.add(self, self.seat, Access(), self.patches)
        self.view = plain(first)
        return self

    def put(self, message):
        frame = json.loads(message)
        if frame["type"] == "update":
            assert set(frame) == {"type", "entries", "patch" if self.patches else "changes"}
            if self.patches:
                jsonpatch.apply_patch(self.view, frame["patch"], in_place=True)
            else:
                apply_update(self.view, frame)
            self.entries += frame["entries"]

    def close(self, code):
        self.closed = code


def screens_of(table, aside=at_once):
    """They hear of whatever the table takes."""
    screens, take = Screens(table.state, Limits(), Pacer(lambda: False), aside), table.take
    table.take = lambda events: (take(events), screens.changed(table.state, events))
    return screens


@settings(max_examples=6)
@given(st.sampled_from([RandomGame, SecretiveGame]), st.integers(0, 2**32))
def test_each_seats_frames_add_up_to_its_own_view_and_log_with_or_without_secrets(kind, seed):
    async def watch(game, table):
        screens = screens_of(table)
        game.step()
        first, seats = len(table.events), table.state.seats.values()
        clients = [await Client(seat, patches).join(screens) for seat in seats for patches in (True, False)]
        for _ in range(20):
            for _ in range(game.rng.choice([1, 1, 3])):
                game.step()
            await asyncio.sleep(0)
        for client in clients:
            entries = [log_entry(each, client.seat) for each in table.events[first:]]
            assert client.view == plain(view(table.state, client.seat))
            assert client.entries == plain(list(filter(None, entries)))

    game = kind(seed)
    asyncio.run(watch(game, game.table))


def test_a_fault_in_one_seats_view_spares_the_others_and_that_seat_comes_back_up_to_date(monkeypatch):
    async def watch(table):
        screens = screens_of(table)
        laptop, phone = [await Client(seat).join(screens) for seat in (SPACE_MAN, ANA)]
        with monkeypatch.context() as faulty:
            faulty.delattr(cards, "_backstage")
            table.send("set", "vex", health=1)
            await asyncio.sleep(0)
        again, late = [await Client(seat).join(screens) for seat in (SPACE_MAN, BO)]
        screens.remove(laptop, SPACE_MAN)
        table.send("set", "doc", health=1)
        await asyncio.sleep(0)
        assert laptop.closed == FAULT
        for client in (phone, again, late):
            assert client.view == plain(table.view(client.seat))

    asyncio.run(watch(Table("vex", "doc")))


class Held:
    """An `Aside` whose work waits until it is let go."""

    def __init__(self):
        self.free, self.asked = asyncio.Event(), asyncio.Event()
        self.free.set()

    async def __call__(self, work):
        self.asked.set()
        await self.free.wait()
        return work()

    def hold(self):
        self.free.clear()
        self.asked.clear()


def with_a_map():
    table = Table("vex", "doc")
    table.send("map_blank")
    return table


def test_news_that_comes_while_a_heavy_table_s_frames_are_made_follows_them_whoever_leaves():
    async def watch(table):
        aside = Held()
        screens = screens_of(table, aside)
        phone, leaver = await Client(ANA).join(screens), Client(BO)
        aside.hold()
        leaving = asyncio.create_task(leaver.join(screens))
        await asyncio.sleep(0)
        table.send("set", "vex", health=1)
        await aside.asked.wait()
        leaving.cancel()
        screens.remove(leaver, BO)
        late = asyncio.create_task(Client(SPACE_MAN).join(screens))
        table.send("set", "doc", health=1)
        await asyncio.sleep(0)
        assert phone.entries == leaver.entries == []
        aside.free.set()
        laptop = await late
        await screens.catch_up()
        assert (len(phone.entries), leaver.entries, laptop.head) == (2, [], table.state.seq)
        for client in (phone, laptop):
            assert client.view == plain(table.view(client.seat))

    asyncio.run(watch(with_a_map()))


def test_a_seat_that_is_lost_while_its_first_view_is_made_is_closed():
    async def watch(table):
        aside, phone = Held(), Client(ANA)
        screens = screens_of(table, aside)
        aside.hold()
        joining = asyncio.create_task(phone.join(screens))
        await aside.asked.wait()
        screens.check_access(table.state, Access(), Access())
        assert phone.closed == NO_SEAT
        aside.free.set()
        await joining

    asyncio.run(watch(with_a_map()))

import asyncio
import threading

import pytest

from drifting.server import lab_workers
from drifting.server.lab_workers import Bench, Superseded, TookTooLong
from tests.server.cast import HACK, LURKER, VEX


@pytest.fixture
def table(space_man):
    space_man.do("add", character=VEX)
    space_man.do("add", character=LURKER)
    return space_man


def crew_win(table, **lineup):
    return table.post("/lab/verdict", **{"who": ["vex", "lurker"], **lineup})["outlook"]["crew_win"]


def faces(seat, kind="typed"):
    return {face: count for face, count in enumerate(seat.get("/lab/dice")[kind]["counts"], 1) if count}


def test_a_verdict_follows_the_extras_the_wounds_and_the_house_rules(table):
    even = crew_win(table)
    assert 0.5 < even < 0.7  # twins, of whom the Crew Member goes first
    assert crew_win(table, extras=[LURKER]) < even - 0.1
    table.do("configure", house_rules={"both_fail": "nobody"})
    ruled = crew_win(table)
    assert ruled != even
    table.do("set", who="vex", health=1)
    assert crew_win(table) < ruled - 0.1


@pytest.mark.parametrize(
    ("lineup", "says"),
    [({"who": ["vex"]}, "no baddie"), ({"who": ["vex"], "extras": [LURKER] * 40}, "the limit is 40")],
)
def test_a_lineup_that_is_no_fight_is_refused(table, lineup, says):
    reply = table.request("POST", "/lab/verdict", json=lineup)
    assert reply.status_code == 422
    assert says in reply.json()["error"]


def test_a_made_fight_has_the_promised_verdict_once_it_is_added(table):
    made = table.post("/lab/fight", who=["vex", "lurker"], aim="fair", seed=1)
    for number, baddie in enumerate(made["baddies"]):
        table.do("add", character={**baddie, "id": f"made{number}"})
    added = [f"made{number}" for number in range(len(made["baddies"]))]
    assert crew_win(table, who=["vex", *added]) == made["verdict"]["outlook"]["crew_win"]


CONDITIONS = [
    {"health": 1, "on_floor": True, "pile_on": 3},
    {"state": "dying"},
    {"state": "knocked_out"},
    {"state": "dead"},
    {"bound": True},
    {"hidden": True},
]


@pytest.mark.parametrize("condition", CONDITIONS, ids=lambda each: str(each))
def test_the_fight_that_is_rated_is_the_one_that_starts(table, condition):
    table.do("configure", house_rules={"wounds": "lost"})
    for character in (VEX, LURKER):
        table.do("add", character={**character, "id": f"other {character['id']}"})
        table.do("set", who=f"other {character['id']}", **condition)
    table.do("add", character={**LURKER, "id": "onlooker"})
    who = ["other lurker", "lurker", "other vex", "vex"]
    extras = [{**LURKER, "id": "extra"}]
    rated = table.post("/lab/verdict", who=who, extras=extras)
    assert len(table.view()["cast"]) == 5

    table.do("add", character=extras[0])
    table.do("start", who=[*who, "extra"])
    started = table.get("/lab/from-here")
    assert started["outlook"] | {"seconds": 0} == rated["outlook"] | {"seconds": 0}


@pytest.mark.parametrize("condition", [{"state": "dead"}, {"state": "knocked_out"}, {"bound": True}], ids=str)
def test_those_who_were_out_before_a_fight_change_nothing_in_it(table, condition):
    table.do("add", character={**VEX, "id": "brute", "weapons": []})
    table.do("remove", who="vex")
    alone = table.post("/lab/verdict", who=["brute", "lurker"])["outlook"]
    for character in (VEX, {**LURKER, "id": "body"}):
        table.do("add", character=character)
        table.do("set", who=character["id"], **condition)
    table.do("start", who=["brute", "lurker", "vex", "body"])
    assert table.get("/lab/from-here")["outlook"] | {"seconds": 0} == alone | {"seconds": 0}


@pytest.mark.parametrize("prisoner_first", [False, True])
def test_someone_dying_when_a_fight_starts_has_a_round_in_which_to_be_saved(table, prisoner_first):
    if prisoner_first:
        table.do("add", character={**LURKER, "id": "sage", "attributes": {**VEX["attributes"], "brain": 20}})
        table.do("set", who="sage", bound=True)
    table.do("add", character={**VEX, "id": "patient"})
    table.do("set", who="patient", state="dying")
    table.do("start")
    _, patient = table.get("/lab/from-here")["outlook"]["crew"]
    assert patient["down"] == 1
    assert patient["dies"] < 0.9


def test_from_here_knows_that_the_action_is_spent(table):
    assert "no Dramatic Situation" in table.request("GET", "/lab/from-here").json()["error"]
    table.do("start")
    before = table.get("/lab/from-here")["outlook"]["crew_win"]
    table.do("attack", who="vex", target="lurker", weapon="pistol", dice=[20, 2])
    assert table.get("/lab/from-here")["outlook"]["crew_win"] == pytest.approx(1 - before, abs=0.03)


def test_fights_are_the_space_man_s_business_but_anyone_may_picture_a_build(table, ada):
    table.do("start")
    assert ada.request("GET", "/lab/from-here").status_code == 403
    assert ada.request("POST", "/lab/verdict", json={"who": []}).status_code == 403
    assert ada.request("POST", "/lab/fight", json={"who": [], "aim": "fair"}).status_code == 403
    assert ada.post("/lab/build", **VEX)["words"].startswith("Best at piloting")


def test_a_player_s_dice_plot_counts_only_the_faces_that_they_saw(table, ada):
    table.do("add", character={**VEX, "id": "spy"}, hidden=True)
    table.do("task", **HACK, dice=[3])
    assert faces(ada) == {3: 1}
    table.do("task", **HACK, dice=[4], blind=True)
    table.do("task", **{**HACK, "who": "spy"}, dice=[5])
    table.do("attack", who="vex", target="lurker", weapon="pistol", dice=[20, 6])
    assert faces(ada) == {3: 1, 20: 1}
    assert faces(table) == {3: 1, 4: 1, 5: 1, 6: 1, 20: 1}


def test_a_die_counts_once_however_it_is_undone_redone_or_amended(table):
    table.do("task", **HACK)
    for command in ("undo", "redo"):
        table.do(command)
    table.do("amend", modifier=2)
    assert (sum(faces(table, "thrown").values()), faces(table)) == (1, {})


def test_a_later_roll_that_an_amendment_decides_again_still_counts_once(table):
    (first,) = table.do("task", **HACK, dice=[3])["entries"]
    table.do("task", **HACK, dice=[4])
    table.do("amend", entry=first["id"], modifier=2, confirm=True)
    for command in ("undo", "redo"):
        table.do(command)
    assert faces(table) == {3: 1, 4: 1}


def endless(started):
    def work(check):
        started.set()
        while True:
            check()

    return work


def test_a_newer_question_stops_an_older_one_while_the_event_loop_runs_on():
    async def both():
        bench, started = Bench(), threading.Event()
        older = asyncio.create_task(bench.ask("old", endless(started)))
        await asyncio.to_thread(started.wait)
        assert await bench.ask("new", lambda _: 42) == 42
        with pytest.raises(Superseded):
            await older

    asyncio.run(both())


def test_work_stops_when_its_last_asker_has_gone():
    async def leave():
        bench, started, stopped = Bench(), threading.Event(), threading.Event()

        def work(check):
            try:
                endless(started)(check)
            except Superseded:
                stopped.set()

        first, second = (asyncio.create_task(bench.ask("same", work)) for _ in range(2))
        await asyncio.to_thread(started.wait)
        first.cancel()
        assert not await asyncio.to_thread(stopped.wait, 0.05)
        second.cancel()
        assert await asyncio.to_thread(stopped.wait, 10)
        assert await bench.ask("same", lambda _: 42) == 42

    asyncio.run(leave())


def test_a_table_with_endless_questions_leaves_a_worker_for_the_others():
    async def both():
        turn, started = asyncio.Lock(), threading.Event()
        hogs = [asyncio.create_task(Bench(turn).ask("slow", endless(started))) for _ in range(3)]
        await asyncio.to_thread(started.wait)
        assert await Bench().ask("quick", lambda _: 42) == 42
        assert not any(each.done() for each in hogs)

    asyncio.run(both())


def test_two_screens_with_one_question_share_the_work():
    async def both():
        bench, runs = Bench(), []
        await asyncio.gather(*(bench.ask(["same"], runs.append) for _ in range(2)))
        return len(runs)

    assert asyncio.run(both()) == 1


def test_work_that_takes_too_long_is_given_up_and_may_be_asked_again(monkeypatch):
    async def twice():
        bench = Bench()
        with monkeypatch.context() as patch, pytest.raises(TookTooLong):
            patch.setattr(lab_workers, "PATIENCE_SECONDS", 0.01)
            await bench.ask("slow", endless(threading.Event()))
        return await bench.ask("slow", lambda _: 42)

    assert asyncio.run(twice()) == 42

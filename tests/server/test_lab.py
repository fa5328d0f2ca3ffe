import asyncio
import threading

import pytest

from drifting.server import lab_bench
from drifting.server.lab_bench import Bench, Superseded, TookTooLong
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
            patch.setattr(lab_bench, "PATIENCE_SECONDS", 0.01)
            await bench.ask("slow", endless(threading.Event()))
        return await bench.ask("slow", lambda _: 42)

    assert asyncio.run(twice()) == 42

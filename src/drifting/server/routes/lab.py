"""The lab's routes. None of them changes the table."""

import asyncio
import secrets
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Request
from pydantic import Field
from sqlalchemy import Connection
from starlette.requests import ClientDisconnect

from drifting.host.live_table import LiveTable
from drifting.lab.dice_fairness import Face, Fairness, faces_seen, fairness_of
from drifting.lab.encounters import Rating, rate
from drifting.lab.fight_maker import Aim, MadeFight, make_fight
from drifting.lab.fights import fight_in_progress, planned_fight
from drifting.lab.verdict import Verdict, judge
from drifting.odds.fight import Fight
from drifting.rules.character import Character
from drifting.rules.input_model import InputModel
from drifting.server.database_hub import WithDatabase
from drifting.server.guards import AsSpaceMan, AtSeat, Caller
from drifting.server.lab_workers import Bench, Check
from drifting.server.large_bodies import Route
from drifting.store import history
from drifting.table.campaign.cast import MOST_CHARACTERS
from drifting.table.campaign.people.encounters import find_encounter
from drifting.table.core.command import Id
from drifting.workers.threads import in_thread

router = APIRouter(prefix="/api/tables/{table}", tags=["lab"], route_class=Route)

_COST = 10  # of a player's question, in ordinary reads
_EVENTS_AT_ONCE = 250

T = TypeVar("T")
Picks = Annotated[list[Id], Field(max_length=MOST_CHARACTERS, description="Ids from the table's cast.")]


class Lineup(InputModel):
    who: Picks
    extras: list[Character] = Field(
        default=[], max_length=MOST_CHARACTERS, description="Not at the table yet."
    )


class FightWanted(InputModel):
    who: Picks
    aim: Aim
    seed: int | None = None


@dataclass
class _DiceSeen:
    """Kept between questions, so that each reads only the events that are new."""

    events_read: int = 0
    faces: Counter[Face] = field(default_factory=Counter)
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)


@dataclass
class _TableLab:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    benches: dict[str, Bench] = field(default_factory=dict)
    dice_by_seat: defaultdict[str, _DiceSeen] = field(default_factory=lambda: defaultdict(_DiceSeen))


_LABS: WeakKeyDictionary[LiveTable, _TableLab] = WeakKeyDictionary()


def _lab(caller: Caller) -> _TableLab:
    return _LABS.setdefault(caller.table, _TableLab())


async def _hung_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def ask_the_lab(request: Request, caller: Caller, question: object, work: Callable[[Check], T]) -> T:
    """Each route has a bench at each table. The question is withdrawn if its asker hangs up."""
    lab = _lab(caller)
    bench = lab.benches.setdefault(request.url.path, Bench(lab.turn))
    answer, gone = asyncio.create_task(bench.ask(question, work)), asyncio.create_task(_hung_up(request))
    try:
        await asyncio.wait((answer, gone), return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise ClientDisconnect
        return answer.result()
    finally:
        answer.cancel()
        gone.cancel()


async def _judged(request: Request, caller: Caller, fight: Fight) -> Verdict:
    return await ask_the_lab(request, caller, fight, lambda check: judge(fight, check=check))


@router.post("/lab/verdict")
async def judge_lineup(request: Request, caller: AsSpaceMan, lineup: Lineup) -> Verdict:
    return await _judged(request, caller, planned_fight(caller.state, lineup.who, lineup.extras))


@router.get("/lab/from-here")
async def judge_from_here(request: Request, caller: AsSpaceMan) -> Verdict:
    return await _judged(request, caller, fight_in_progress(caller.state))


@router.post("/lab/fight")
async def make_me_a_fight(request: Request, caller: AsSpaceMan, wanted: FightWanted) -> MadeFight:
    state, seed = caller.state, secrets.randbits(32) if wanted.seed is None else wanted.seed
    question = wanted.who, wanted.aim, seed
    return await ask_the_lab(
        request, caller, (state.seq, question), lambda check: make_fight(state, *question, check)
    )


@router.get("/encounters/{encounter}/rating")
async def rate_encounter(request: Request, caller: AsSpaceMan, encounter: str) -> Rating:
    state = caller.state
    found = find_encounter(state, encounter)
    return await ask_the_lab(request, caller, state.seq, lambda check: rate(state, found, check))


@router.get("/lab/dice")
async def plot_dice(caller: AtSeat, hub: WithDatabase) -> Fairness:
    caller.table.rates.spend(caller.seat, "read_rate", _COST)
    seen = _lab(caller).dice_by_seat[caller.seat.id]

    def read(connection: Connection, after: int, up_to: int) -> Counter[Face]:
        return faces_seen(history.events(connection, caller.table.id, after, up_to), caller.seat)

    async with seen.reading:
        while seen.events_read < caller.state.seq:
            up_to = min(caller.state.seq, seen.events_read + _EVENTS_AT_ONCE)
            seen.faces = seen.faces + await hub.storage.read_aside(
                caller.table.id, read, seen.events_read, up_to
            )
            seen.events_read = up_to
    return await in_thread(caller.table.id, fairness_of, seen.faces)

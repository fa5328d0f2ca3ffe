"""Launching a voyage, and changing who runs it. Once begun, it is played with ordinary commands."""

import secrets
import time
from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel, ConfigDict, Field

from drifting.adventures import chair, from_the_voyage
from drifting.host.access import new_id
from drifting.host.jobs import Batch, Plan
from drifting.rules.character import Name
from drifting.server.guards import AsHost, AsOwner, AtSeat, Caller, FirstToken, RetryKey, TheHub
from drifting.server.models import OpenedTable
from drifting.server.routes.characters import PARSING_COST
from drifting.server.routes.stories import SEEDS, UNTITLED, AsStoryPicker, CarryingAFile, StoryUpload
from drifting.stories import handover, starting
from drifting.stories.runtime.voyage.legs import MOST_ADDED, MOST_VETERANS
from drifting.table.campaign import seating
from drifting.table.core.command import Id
from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.core.state import State, apply_all
from drifting.table.engine import AUTOMATIC
from drifting.table.story.voyage_shapes import Veteran
from drifting.workers.threads import NO_TABLE, in_thread

router = APIRouter(prefix="/api", tags=["voyages"], route_class=CarryingAFile)


class Launch(BaseModel):
    model_config = ConfigDict(extra="forbid")
    ship: Name | None = Field(default=None, description="Its name. By default the seed decides.")
    seed: int | None = Field(default=None, description="By default a random one, kept secret until the end.")
    episodes: list[StoryUpload] = Field(default=[], max_length=MOST_ADDED, description="Stories of your own.")
    veterans: list[Veteran] = Field(
        default=[], max_length=MOST_VETERANS, description="The `survivors` of earlier voyages, to be met."
    )

    async def read(self, table: str) -> starting.Sailing:
        episodes = [await each.story(table) for each in self.episodes]
        seed = secrets.randbelow(SEEDS) if self.seed is None else self.seed
        return starting.Sailing(seed, self.ship, episodes, self.veterans)


class NewVoyageTable(Launch):
    player: Name = "Captain"


class NextVoyage(Launch):
    abandon: bool = Field(default=False, description="Whether to give up whatever is under way.")


class Chair(BaseModel):
    episode: str = Field(description="The title of the one that the person in the chair has, if any.")
    outcomes: list[handover.Outcome]
    guide: str | None = Field(description="The id of the binder's page that tells them what to do.")


class NextSitter(BaseModel):
    model_config = ConfigDict(extra="forbid")
    seat: Id | None = Field(description="A player's id, or null for the program.")
    ending: Id | None = Field(
        default=None, description="For the program: one of the chair's `outcomes`, if that was played."
    )


@router.post("/voyage-tables", status_code=201)
async def open_voyage_table(hub: AsHost, wanted: NewVoyageTable, token: FirstToken) -> OpenedTable:
    """A table whose Space Man is automatic, with a voyage begun. Its owner is a player."""
    sailing = await wanted.read(NO_TABLE)

    def prepare(state: State) -> list[Event]:
        seated = seating.sit(state, AUTOMATIC, time.time())
        return [*seated, *starting.launched(apply_all(state, seated), sailing)]

    owner = Seat(id=new_id(), name=wanted.player, role="player", owner=True)
    return await hub.open_table(UNTITLED, owner, prepare, token)


@router.post("/tables/{table}/voyage", status_code=204)
async def launch_voyage(caller: AsStoryPicker, wanted: NextVoyage, hub: TheHub, key: RetryKey = None) -> None:
    """For the owner or, after a story's ending, any player. The living crew carry on into it."""
    if await caller.has_done(hub, key):
        return
    starting.check_may_begin(caller.state, caller.seat, wanted.abandon)
    caller.table.rates.spend(caller.seat, "read_rate", PARSING_COST)
    sailing = await wanted.read(caller.table.id)

    def job(batch: Batch) -> Plan:
        starting.check_may_begin(batch.state, caller.seat, wanted.abandon)
        return Plan(starting.launched(batch.state, sailing))

    await caller.submit_once(job, key)


@router.post("/tables/{table}/voyage/episodes", status_code=204)
async def add_episode(owner: AsOwner, file: StoryUpload) -> None:
    """The next port offers it."""
    owner.table.rates.spend(owner.seat, "read_rate", PARSING_COST)
    episode = await file.story(owner.table.id)

    def job(batch: Batch) -> Plan:
        return Plan(
            starting.carried_out(batch.state, AUTOMATIC, [handover.with_episode(batch.state, episode)])
        )

    await owner.table.submit(job, slow=True)


async def _with_a_say(caller: AtSeat) -> Caller:
    if not (caller.seat.owner or caller.seat.is_space_man):
        raise Forbidden("Only the table's owner or its Space Man can do that.")
    return caller


WithASay = Annotated[Caller, Depends(_with_a_say)]


@router.get("/tables/{table}/chair")
async def show_chair(caller: WithASay) -> Chair:
    """For the Space Man. An owner who is a player gets no outcomes, as they would spoil the episode."""
    episode, outcomes = await in_thread(caller.table.id, handover.outcomes, caller.state)
    if not caller.seat.is_space_man:
        return Chair(episode=episode, outcomes=[], guide=None)
    return Chair(episode=episode, outcomes=outcomes, guide=from_the_voyage.guide(caller.state))


@router.put("/tables/{table}/chair", status_code=204)
async def change_chair(caller: WithASay, wanted: NextSitter) -> None:
    """The owner gives the chair to anyone, and the Space Man can hand it to the program.

    A person in the chair sees every secret. The sockets of seats whose role changes are closed with 1013.
    """
    if wanted.seat is not None and not caller.seat.owner:
        raise Forbidden("Only the table's owner can give the chair to a person.")
    if wanted.seat is not None and wanted.ending is not None:
        raise Refused("ending: this is for handing back to the program. Leave it out.")
    caller.table.rates.spend(caller.seat, "read_rate", PARSING_COST)
    seed = secrets.randbelow(SEEDS)

    def job(batch: Batch) -> Plan:
        if wanted.seat is None:
            return Plan(chair.to_the_program(batch.state, wanted.ending, seed, batch.now))
        return Plan(chair.to_a_person(batch.state, wanted.seat, batch.now))

    await caller.table.submit(job, slow=True)

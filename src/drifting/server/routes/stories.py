"""Starting stories, and loading them as kits. Once begun, a story is played with ordinary commands."""

import secrets
import time
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import Base64Bytes, BaseModel, ConfigDict, Field
from starlette.types import Receive, Scope, Send

from drifting.host.access import new_id
from drifting.host.jobs import Batch, Plan
from drifting.rules.character import Name
from drifting.server.guards import AsHost, AsSpaceMan, AtSeat, Caller, FirstToken, RetryKey, TheHub
from drifting.server.large_bodies import Route
from drifting.server.middleware import IN_BASE64
from drifting.server.models import OpenedTable
from drifting.server.routes.characters import PARSING_COST
from drifting.stories import library
from drifting.stories.kit import kit
from drifting.stories.language.folders import parse_story
from drifting.stories.language.story import Story
from drifting.stories.library import Blurb
from drifting.stories.runtime import space_man
from drifting.stories.starting import Play, begun, carried_out, check_may_begin, check_may_pick
from drifting.table.campaign import seating
from drifting.table.catalogue import parse_command
from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Forbidden
from drifting.table.core.state import State, apply_all
from drifting.table.engine import AUTOMATIC
from drifting.table.story.commands import Words
from drifting.table.story.shapes import Option
from drifting.workers.processes import in_process
from drifting.workers.threads import NO_TABLE, in_thread


class CarryingAFile(Route):
    """A story's file is a third larger in base64, and the limit on size is for the file."""

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[IN_BASE64] = True
        await super().handle(scope, receive, send)


router = APIRouter(prefix="/api", tags=["stories"], route_class=CarryingAFile)

SEEDS = 10**9  # short enough to read out
UNTITLED = "Story night"
IDEA_COST = 5  # in requests


class Bookshelf(BaseModel):
    stories: list[Blurb]
    most_mixed: int


class StoryUpload(BaseModel):
    name: str = Field(
        max_length=300, description="Its ending says whether it is JSON, YAML or a zip of a story's folder."
    )
    data: Base64Bytes = Field(description="The file's bytes, in base64.")

    async def story(self, table: str) -> Story:
        data, origins = await in_process(table, partial(parse_story, self.data, self.name))
        return await in_thread(table, library.from_data, data, self.name, origins)


class Playbill(BaseModel):
    model_config = ConfigDict(extra="forbid")
    stories: list[Name] = Field(default=[], description="Ids from the shelf. Several are mixed.")
    file: StoryUpload | None = Field(default=None, description="A story of your own, which joins the mix.")
    seed: int | None = Field(default=None, description="By default a random one, kept secret until the end.")
    main: Name | None = Field(
        default=None, description="The id of a mix's main plot. By default the seed decides."
    )

    async def read(self, table: str) -> Play:
        own = [await self.file.story(table)] if self.file else []
        stories = await in_thread(table, library.mix, [*self.stories, *own])
        return Play(stories, secrets.randbelow(SEEDS) if self.seed is None else self.seed, self.main)


class NewStoryTable(BaseModel):
    model_config = ConfigDict(extra="forbid")
    player: Name = "Captain"
    play: Playbill | None = Field(default=None, description="With none, the table waits for friends.")


class NextStory(Playbill):
    abandon: bool = Field(default=False, description="Whether to give up a story that is under way.")


class TypedIdea(BaseModel):
    model_config = ConfigDict(extra="forbid")
    text: Words


class Ideas(BaseModel):
    ideas: list[Option] = Field(description="Best first.")
    reply: str = Field(description="The Space Man's answer, where nothing fits.")


async def _story_picker(caller: AtSeat) -> Caller:
    check_may_pick(caller.state, caller.seat)
    return caller


async def _player(caller: AtSeat) -> Caller:
    if caller.seat.role != "player":
        raise Forbidden("Only a player in a story can try an idea.")
    return caller


# As dependencies, these refuse a caller before the body is checked.
AsStoryPicker = Annotated[Caller, Depends(_story_picker)]
AsPlayer = Annotated[Caller, Depends(_player)]


@router.get("/stories")
async def list_stories() -> Bookshelf:
    return Bookshelf(stories=await in_thread(NO_TABLE, library.shelf), most_mixed=library.MOST_MIXED)


@router.post("/story-tables", status_code=201)
async def open_story_table(hub: AsHost, wanted: NewStoryTable, token: FirstToken) -> OpenedTable:
    """A table whose Space Man is automatic, and whose owner is a player."""
    play = await wanted.play.read(NO_TABLE) if wanted.play else None

    def prepare(state: State) -> list[Event]:
        seated = seating.sit(state, AUTOMATIC, time.time())
        return [*seated, *(begun(apply_all(state, seated), play) if play else ())]

    owner = Seat(id=new_id(), name=wanted.player, role="player", owner=True)
    return await hub.open_table(UNTITLED, owner, prepare, token)


@router.post("/tables/{table}/story", status_code=204)
async def begin_story(caller: AsStoryPicker, wanted: NextStory, hub: TheHub, key: RetryKey = None) -> None:
    """For the owner or, after an ending, any player. The living crew carry on into it.

    There is no receipt, as it would be the Space Man's.
    """
    if await caller.has_done(hub, key):
        return
    check_may_begin(caller.state, caller.seat, wanted.abandon)
    caller.table.rates.spend(caller.seat, "read_rate", PARSING_COST)
    play = await wanted.read(caller.table.id)

    def job(batch: Batch) -> Plan:
        check_may_begin(batch.state, caller.seat, wanted.abandon)  # another may have begun one meanwhile
        return Plan(begun(batch.state, play, caller.seat.id))

    await caller.submit_once(job, key)


@router.post("/tables/{table}/ideas")
async def read_idea(caller: AsPlayer, typed: TypedIdea) -> Ideas:
    """What the text is taken to mean in this seat's scene. It changes nothing: `choose` one of them."""
    caller.table.rates.spend(caller.seat, "read_rate", IDEA_COST)
    state, seat = caller.state, caller.seat.id
    ideas, reply = await in_thread(caller.table.id, lambda: space_man.meanings(state, seat, typed.text))
    return Ideas(ideas=ideas, reply=reply)


@router.post("/tables/{table}/kit", status_code=204)
async def load_kit(caller: AsSpaceMan, wanted: Playbill) -> None:
    """Adds a story's notes, cast and clock to the table, and makes its rooms the table's zones."""
    caller.table.rates.spend(caller.seat, "read_rate", PARSING_COST)
    play = await wanted.read(caller.table.id)
    commands = await in_thread(
        caller.table.id, lambda: [parse_command(each) for each in kit(play.stories, play.seed)]
    )
    await caller.table.submit(lambda batch: Plan(carried_out(batch.state, caller.seat, commands)), slow=True)

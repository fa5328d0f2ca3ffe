"""Help for the character editor, under one table's house rules. Nothing here changes the table."""

import json
import random
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from drifting.characters import FLAWS, SPECIALTIES, random_baddie, random_crew
from drifting.files.writing import as_yaml
from drifting.rules import creation
from drifting.rules.attributes import HIGHEST_VALUE, LOWEST_VALUE, MEANINGS
from drifting.rules.character import Attributes, Character, Gain
from drifting.rules.combat import combat_totals
from drifting.server import worker_tasks
from drifting.server.file_transfers import GIVES_A_FILE, TAKES_A_FILE, download
from drifting.server.guards import AtSeat, Caller
from drifting.server.large_bodies import Route
from drifting.table.core import secrecy
from drifting.table.core.refusal import Forbidden
from drifting.workers.processes import in_process

router = APIRouter(prefix="/api/tables/{table}/characters", tags=["characters"], route_class=Route)

FileName = Annotated[str, Query(max_length=300, description="Its ending says whether it is JSON or YAML.")]
Edited = Annotated[
    str | None,
    Query(max_length=140, description="The character whose sheet is being edited. What it has may stay."),
]
PARSING_COST = 50  # in ordinary reads


class Suggestions(BaseModel):
    specialties: list[str]
    flaws: list[str]
    points: int
    lowest: int
    highest: int
    specialty_count: int
    flaw_count: int
    meanings: dict[str, str] = Field(description="What each Attribute stands for.")


class DraftCheck(BaseModel):
    problems: list[str] = Field(description="None for a baddie, who may be anything.")
    points_left: int
    repeats: list[int] = Field(description="The values that appear too often, before Experience.")
    nearest: Attributes
    specialty_count: int = Field(description="How many Specialties this sheet should have.")
    unrecorded: list[Gain] = Field(description="Experience that would account for what the sheet has over.")
    totals: dict[str, int]


@router.get("/random")
async def draw_crew_member(caller: AtSeat, seed: int | None = None) -> Character:
    return random_crew(random.Random(seed), caller.state.settings.house)


@router.get("/baddie")
async def draw_baddie(_: AtSeat, tier: creation.Tier, seed: int | None = None) -> Character:
    return random_baddie(tier, random.Random(seed))


@router.get("/suggestions")
async def suggest(_: AtSeat) -> Suggestions:
    return Suggestions(
        specialties=list(SPECIALTIES),
        flaws=list(FLAWS),
        points=creation.CREW_POINTS,
        lowest=LOWEST_VALUE,
        highest=HIGHEST_VALUE,
        specialty_count=creation.CREW_SPECIALTIES,
        flaw_count=creation.CREW_FLAWS,
        meanings={str(name): meaning for name, meaning in MEANINGS.items()},
    )


@router.post("/check")
async def check_draft(caller: AtSeat, draft: Character, who: Edited = None) -> DraftCheck:
    house, before = caller.state.settings.house, None if who is None else _own_sheet(caller, who)
    values = creation.starting_values(draft).values()
    nearest = creation.nearest_legal(draft.attributes, house, draft.experience)
    specialty_count = creation.specialties_allowed(draft)
    if before and before.experience == draft.experience:
        nearest = before.attributes if before.attributes == draft.attributes else nearest
        specialty_count = max(specialty_count, min(len(before.specialties), len(draft.specialties)))
    return DraftCheck(
        problems=creation.fresh_problems(draft, before, house) if draft.kind == "crew" else [],
        points_left=creation.CREW_POINTS - sum(values),
        repeats=creation.excess_repeats(values, house),
        nearest=nearest,
        specialty_count=specialty_count,
        unrecorded=list(creation.unrecorded_experience(draft, house)),
        totals=combat_totals(draft.attributes),
    )


def _own_sheet(caller: Caller, who: str) -> Character:
    actor = secrecy.find(caller.state, caller.seat, who)
    if not secrecy.controls(caller.seat, actor):
        raise Forbidden("That sheet isn't yours to edit.")
    return caller.state.sheet(actor.id)


@router.post("/parse", **TAKES_A_FILE)
async def parse_character(caller: AtSeat, request: Request, name: FileName = "The file") -> Character:
    caller.table.rates.spend(caller.seat, "read_rate", PARSING_COST)
    return await in_process(caller.table.id, partial(worker_tasks.read_character, await request.body(), name))


@router.post("/file", **GIVES_A_FILE)
async def save_character(
    _: AtSeat, character: Character, format: Literal["yaml", "json"] = "yaml"
) -> Response:
    data = character.model_dump(mode="json", exclude_none=True)
    if format == "json":
        return download(
            json.dumps(data, indent=2, ensure_ascii=False), character.name, ".json", "application/json"
        )
    return download(as_yaml(data), character.name, ".yaml", "application/yaml")

"""The routes for the prompts."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/tables/{table}", tags=["prompts"])

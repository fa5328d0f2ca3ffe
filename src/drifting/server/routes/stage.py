"""The routes for the stage."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/tables/{table}", tags=["stage"])

"""The routes for the ship."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/tables/{table}", tags=["ship"])

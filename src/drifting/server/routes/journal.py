"""The routes for the journal."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/tables/{table}", tags=["journal"])

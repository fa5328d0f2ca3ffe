"""The routes for the people."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/tables/{table}", tags=["people"])

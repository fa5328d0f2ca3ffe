"""The routes for the pictures."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/tables/{table}", tags=["pictures"])

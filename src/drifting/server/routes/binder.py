"""The routes for the binder."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/tables/{table}", tags=["binder"])

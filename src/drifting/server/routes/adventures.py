"""The routes for the adventures."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/tables/{table}", tags=["adventures"])

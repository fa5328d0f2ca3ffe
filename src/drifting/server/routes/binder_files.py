"""The binder's way in and out: Markdown files, zipped folders, and pictures for its pages."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from drifting.binder_files import transfers
from drifting.binder_files.vaults import written_out
from drifting.binder_files.zips import write_zip
from drifting.host.access import hashed
from drifting.host.jobs import Batch, Plan, seat_of
from drifting.server.file_transfers import GIVES_A_FILE, TAKES_A_FILE, receive_file, scratch_file
from drifting.server.guards import AsSpaceMan, Caller, TheHub
from drifting.table.campaign.binder.importing import ImportPages
from drifting.table.campaign.binder.records import TOP
from drifting.table.campaign.binder.shapes import BinderImport

"""Every command and record that a table knows."""

from collections.abc import Callable
from difflib import get_close_matches
from typing import get_args

from drifting.errors import BadInput
from drifting.files import validated
from drifting.rules.typed import fixed_word
from drifting.table import records
from drifting.table.commands import (
    cast,
    fighting,
    gear,
    history,
    housekeeping,
    moving,
    overruling,
    situation,
    tasks,
    timekeeping,
)
from drifting.table.commands.base import Command
from drifting.table.draft import Draft
from drifting.table.mapping import editing, settling, walking
from drifting.table.mapping import records as map_records
from drifting.table.refusal import Malformed
from drifting.table.telling import commands as story_commands
from drifting.table.telling import records as story_records

COMMANDS: tuple[type[Command], ...] = (
    *cast.COMMANDS,
    *tasks.COMMANDS,
    *situation.COMMANDS,
    *fighting.COMMANDS,
    *moving.COMMANDS,
    *gear.COMMANDS,
    *overruling.COMMANDS,
    *timekeeping.COMMANDS,
    *housekeeping.COMMANDS,
    *history.COMMANDS,
    *editing.COMMANDS,
    *walking.COMMANDS,
    *story_commands.COMMANDS,
)

RECORDS: tuple[type[records.Record], ...] = (
    *records.RECORDS,
    *map_records.RECORDS,
    *story_records.RECORDS,
)

# Run at the end of every command, to bring whatever follows from its changes up to date.
AFTER_EACH: tuple[Callable[[Draft], None], ...] = (settling.settle,)

BY_VERB = {verb: model for model in COMMANDS for verb in get_args(model.model_fields["do"].annotation)}


def parse_command(data: object) -> Command:
    if not isinstance(data, dict):
        raise Malformed('A command is an object, such as {"do": "say", "text": "Hello"}.')
    key = "do" if "do" in data else next((key for key in data if fixed_word(key) == "do"), "do")
    verb = fixed_word(data.get(key))
    if not isinstance(verb, str):
        raise Malformed("do: say what to do, such as 'task' or 'attack'.")
    if verb not in BY_VERB:
        nearest = get_close_matches(verb[:40], BY_VERB, n=1, cutoff=0)[0]
        raise Malformed(f"do: there is no command {verb[:40]!r}. The nearest is '{nearest}'.")
    try:
        return validated(BY_VERB[verb], {**data, key: verb}, verb)
    except BadInput as error:
        raise Malformed(str(error)) from None

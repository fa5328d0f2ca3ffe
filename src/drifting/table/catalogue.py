"""Every command, record and wording that a table knows."""

from collections.abc import Callable
from difflib import get_close_matches
from typing import get_args

from drifting.errors import BadInput
from drifting.files import validated
from drifting.rules.input_model import fixed_word
from drifting.table import post
from drifting.table.campaign import (
    adventures,
    binder,
    cast,
    chat,
    journal,
    notes,
    people,
    pictures,
    posts,
    prompts,
    seating,
    settings,
    ship,
    stage,
    timekeeping,
)
from drifting.table.combat import answering, health, map_effects, overruling, rolling, situation, turns
from drifting.table.combat.actions import ACTIONS
from drifting.table.core import records
from drifting.table.core.amend import Amend
from drifting.table.core.command import Command
from drifting.table.core.draft import Draft
from drifting.table.core.editions import Edition, note_editions
from drifting.table.core.refusal import Malformed
from drifting.table.core.undo import Undo
from drifting.table.core.wording import Wordings
from drifting.table.maps import commands, tokens
from drifting.table.maps import records as map_records
from drifting.table.maps import wording as map_wording
from drifting.table.story import commands as story_commands
from drifting.table.story import records as story_records
from drifting.table.story import wording as story_wording

_FEATURES = [each.FEATURE for each in (pictures, ship, people, binder, stage, prompts, journal, adventures)]
CAMPAIGN_COMMANDS = tuple(command for each in _FEATURES for command in each.commands)

COMMANDS: tuple[type[Command], ...] = (
    Undo,
    Amend,
    *ACTIONS,
    *answering.COMMANDS,
    *situation.COMMANDS,
    *overruling.COMMANDS,
    *cast.COMMANDS,
    *chat.COMMANDS,
    *posts.COMMANDS,
    *post.FEATURE.commands,
    *notes.COMMANDS,
    *settings.COMMANDS,
    *timekeeping.COMMANDS,
    *commands.COMMANDS,
    *tokens.COMMANDS,
    *story_commands.COMMANDS,
    *CAMPAIGN_COMMANDS,
)

WORDINGS: Wordings = {
    what: wording
    for some in (
        *(each.wordings for each in _FEATURES),
        post.FEATURE.wordings,
        *(action.wordings for action in ACTIONS),
        *(each.WORDINGS for each in (rolling, turns, health, overruling, map_wording, story_wording)),
        *(each.WORDINGS for each in (cast, chat, posts, seating, settings, timekeeping)),
    )
    for what, wording in some.items()
}

RECORDS: tuple[type[records.Record], ...] = (
    *records.RECORDS,
    *map_records.RECORDS,
    *story_records.RECORDS,
    *(record for each in _FEATURES for record in each.records),
    *posts.RECORDS,
    *post.FEATURE.records,
    Edition,
)
BULKY_PARTS = frozenset(kind.part for kind in RECORDS if kind.bulky)

# Run at the end of every command, to bring whatever follows from its changes up to date.
AFTER_EACH: tuple[Callable[[Draft], None], ...] = (
    stage.staging.follow_the_crew,  # before sight is worked out
    map_effects.follow_from_maps,
    *(follow_up for each in _FEATURES for follow_up in each.after_each),
    *post.FEATURE.after_each,
    note_editions,
)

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

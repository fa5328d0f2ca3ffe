"""Every route and every command, crossed with every kind of caller."""

import re
from contextlib import closing

import pytest

from drifting.server.app import description
from drifting.store.migrating import open_database
from drifting.table.catalogue import BY_VERB
from drifting.table.core import records
from tests.server.cast import LURKER, VEX
from tests.server.examples import example
from tests.serving import Seat, ok
from tests.store.filled_tables import StoredTable

SPACE_MAN = {"space man"}
OWNER = {"space man", "owning player"}
SEATED = OWNER | {"player", "watcher"}
HOST = {"host"}
STRANGERS = {"nobody", "a guess", "the invite", "another table", "removed", "claimant"}
ANYONE = SEATED | HOST | STRANGERS
INVITED = set()  # no key or token will do; these routes want the invite in their body

WHO_MAY = {
    "health": ANYONE,
    **dict.fromkeys(["check_claim", "withdraw_claim"], ANYONE - {"nobody"}),
    **dict.fromkeys(["list_tables", "open_table", "import_table", "return_as_owner"], HOST),
    **dict.fromkeys(["list_channels", "set_channels", "add_channel", "remove_channel", "try_channels"], HOST),
    **dict.fromkeys(["export_table", "delete_table"], HOST | OWNER),
    **dict.fromkeys(["join", "preview_table", "claim_seat"], INVITED),
    **dict.fromkeys(["show_invite", "renew_invite", "reissue_seat", "remove_seat"], OWNER),
    **dict.fromkeys(["make_watcher_link", "answer_claim", "lock_table"], OWNER),
    **dict.fromkeys(["show_sharing", "start_sharing", "stop_sharing"], HOST),
    **dict.fromkeys(["show_possible_orders", "show_what_was_missed"], SEATED),
    **dict.fromkeys(["show_table", "read_log", "show_offers", "show_own_link", "save_recap"], SEATED),
    **dict.fromkeys(["send_command", "preview_roll"], SEATED),
    **dict.fromkeys(["draw_crew_member", "draw_baddie", "suggest", "check_draft"], SEATED),
    **dict.fromkeys(["parse_character", "save_character", "print_sheets"], SEATED),
    **dict.fromkeys(["show_library", "add_to_library", "remove_from_library"], SPACE_MAN),
    **dict.fromkeys(["export_library", "import_library", "save_fight"], SPACE_MAN),
    **dict.fromkeys(["judge_lineup", "judge_from_here", "make_me_a_fight"], SPACE_MAN),
    **dict.fromkeys(["picture_build", "plot_dice"], SEATED),
    **dict.fromkeys(["show_maps", "preview_walk", "show_ground", "show_tile"], SEATED),
    "import_map": SPACE_MAN,
    **dict.fromkeys(["list_binder", "read_page", "import_pages", "export_pages"], SPACE_MAN),
    "attach_picture": SPACE_MAN,
    **dict.fromkeys(["read_roster", "read_numbers_offstage", "rate_encounter"], SPACE_MAN),
    "read_met": SEATED,
    "read_ledger": SEATED,
    "search_table": SEATED,
    **dict.fromkeys(["read_journal", "read_previously", "print_journal", "search_log"], SEATED),
    **dict.fromkeys(["list_shown", "show_shown", "show_picture"], SEATED),
    "upload_picture": SEATED - {"watcher"},
    "list_stories": ANYONE,
    "open_story_table": HOST,
    "begin_story": OWNER,
    "open_voyage_table": HOST,
    **dict.fromkeys(["launch_voyage", "add_episode", "show_chair", "change_chair"], OWNER),
    "read_idea": {"owning player", "player"},
    "load_kit": SPACE_MAN,
    **dict.fromkeys(["list_adventures", "load_from_shelf", "load_adventure", "save_adventure"], SPACE_MAN),
}
# All that a player with no character may do. Any other command must be refused.
ANY_PLAYER_MAY = {"say", "post", "note", "prefer", "add", "name_ship", "pay", "step_away", "come_back"}
AUTOMATIC_ONLY = {"tell"}

ROUTES = {
    operation["operationId"]: (method, path)
    for path, operations in description()["paths"].items()
    for method, operation in operations.items()
}


@pytest.fixture(scope="module")
def story_export(tmp_path_factory):
    """A table whose owner is only a player, as in a story."""
    with closing(open_database(tmp_path_factory.mktemp("story"))) as database:
        return StoredTable(
            database, owner=records.Seat(id="o", name="O", role="player", owner=True)
        ).exported()


@pytest.fixture(scope="module")
def elsewhere(server):
    return server.open_table()


def callers_at(space_man, elsewhere):
    player, removed = space_man.join(), space_man.join()
    ok(space_man.request("DELETE", f"/seats/{removed.id}"))
    tokens = {
        "nobody": None,
        "a guess": "guess",
        "the invite": space_man.invite,
        "another table": elsewhere.token,
        "removed": removed.token,
        "claimant": player.post("/claims", invite=player.invite, seat=player.id)["token"],
        "watcher": space_man.television().token,
        "player": player.token,
        "host": space_man.server.host_key,
    }
    return {name: space_man.holding(token) for name, token in tokens.items()} | {"space man": space_man}


def test_every_route_is_listed_here():
    assert ROUTES.keys() == WHO_MAY.keys()


@pytest.mark.parametrize("route", WHO_MAY)
def test_a_route_lets_in_those_who_may_and_nobody_else(server, space_man, elsewhere, story_export, route):
    story = ok(server.request("POST", "/api/imports", server.host_key, content=story_export))
    callers = callers_at(space_man, elsewhere) | {
        "owning player": Seat(server, story["table"], story["token"])
    }
    method, template = ROUTES[route]
    let_in = set()
    for name, caller in callers.items():
        if route == "delete_table" and name == "space man":
            caller = server.open_table()  # the host has just deleted the first
        path = re.sub(r"{\w+}", "0", template.replace("{table}", caller.table))
        body = {"invite": "wrong", "name": "Eve", "seat": "0"} if method == "post" else None
        reply = server.request(method, path, caller.token, json=body)
        assert reply.status_code < 500
        assert reply.is_success or reply.json()["error"]
        if reply.status_code not in (401, 403):
            let_in.add(name)
    assert let_in == WHO_MAY[route]


@pytest.mark.parametrize("verb", BY_VERB)
def test_a_command_is_refused_to_all_who_may_not_send_it(space_man, elsewhere, verb):
    callers = callers_at(space_man, elsewhere)
    space_man.join("Vex's player").do("add", character=VEX)
    space_man.do("add", character=LURKER)
    space_man.do("start")
    before, command = space_man.log(), example(verb)
    for name in STRANGERS | HOST:
        assert callers[name].attempt(**command).status_code == 401, name
    assert callers["watcher"].attempt(**command).status_code == 403

    by_player = callers["player"].attempt(**command)
    if verb in ANY_PLAYER_MAY:
        ok(by_player)
    else:
        assert by_player.status_code in ((403,) if BY_VERB[verb].space_man_only else (403, 404, 409))
        assert space_man.log() == before
    allowed = (403,) if verb in AUTOMATIC_ONLY else (200, 404, 409, 422)
    assert space_man.attempt(**command).status_code in allowed

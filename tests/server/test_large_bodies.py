import json

import pytest
from fastapi.routing import APIRoute

from drifting.server.app import ROUTERS
from drifting.server.large_bodies import LARGE_BYTES, Route
from tests.server.cast import HACK, VEX

PADDING = " " * LARGE_BYTES


def test_every_route_that_takes_json_reads_a_large_body_aside():
    routes = [each for router in ROUTERS for each in router.routes if isinstance(each, APIRoute)]
    takers = [each for each in routes if each.body_field]
    assert takers
    assert [each.name for each in takers if not isinstance(each, Route)] == []


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/characters/check", VEX),
        ("/characters/check", {**VEX, "armour": "thick"}),
        ("/characters/check", "{"),
        ("/maps/preview", {"do": "walk", "who": "vex", "to": [1, 1]}),
        ("/roll-preview", {"do": "task", **HACK}),
        ("/roll-preview", {"do": "dance"}),
    ],
)
def test_a_large_body_gets_the_reply_that_a_small_one_does(space_man, path, body):
    space_man.do("add", character=VEX)
    text = body if isinstance(body, str) else json.dumps(body)
    for seat in (space_man, space_man.holding("no such token")):
        small, large = (seat.request("POST", path, content=each) for each in (text, text + PADDING))
        if body == "{" and seat is not space_man:
            continue  # FastAPI refuses broken JSON before it looks at the token
        assert (large.status_code, large.json()) == (small.status_code, small.json())

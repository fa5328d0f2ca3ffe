"""Schemathesis, on our own description, against the real server. DRIFT_FUZZ_EXAMPLES makes it longer."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error

from drifting.server.app import description
from tests.server.cast import LURKER, VEX
from tests.server.test_who_may import HOST, ROUTES, WHO_MAY

EXAMPLES = int(os.environ.get("DRIFT_FUZZ_EXAMPLES", "6"))


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(description())


@pytest.mark.parametrize("route", ROUTES)
def test_no_request_gets_a_500(server, space_man, schema, route):
    space_man.do("add", character=VEX)
    space_man.do("add", character=LURKER)
    method, path = ROUTES[route]
    operation = schema[path][method.upper()]
    token = server.host_key if WHO_MAY.get(route) == HOST else space_man.token
    fixed = {"path_parameters": {"table": space_man.table}} if "{table}" in path else {}
    modes = [operation.as_strategy(generation_mode=mode, **fixed) for mode in schemathesis.GenerationMode]

    @settings(
        max_examples=EXAMPLES * (10 if route == "send_command" else 1),
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(modes))
    def send(case):
        if route == "send_command" and isinstance(case.body, dict):
            # With a real id and real people, a command gets far enough to meet the rules.
            real = {"who": "vex", "target": "lurker", "during": None}
            case.body |= {key: real[key] for key in real if isinstance(case.body.get(key), str)}
            case.body["id"] = case.body.get("id") or case.id
        reply = case.call(base_url=server.url, headers={"Authorization": f"Bearer {token}"})
        case.validate_response(reply, checks=[not_a_server_error])

    send()

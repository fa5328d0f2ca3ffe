import pytest


@pytest.mark.parametrize("path", ["/", "/docs", "/healthz", "/api/tables", "/nowhere"])
def test_every_reply_carries_a_strict_policy_and_sends_no_referrer(server, path):
    headers = server.request("GET", path).headers
    policy = headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy
    assert (headers["referrer-policy"], headers["x-content-type-options"]) == ("no-referrer", "nosniff")


def test_the_clients_assets_are_compressed_and_kept_but_its_page_and_a_view_are_not(server, space_man):
    asset = server.request("GET", "/assets/app.js").headers
    assert (asset["content-encoding"], "immutable" in asset["cache-control"]) == ("gzip", True)
    assert server.request("GET", "/").headers["cache-control"] == "no-cache"
    assert server.request("GET", "/assets/missing.js").headers["cache-control"] == "no-store"
    assert space_man.request("GET").headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/api/nothing", 404),
        ("PUT", "/api/tables", 405),
        ("GET", "/assets/%2e%2e/%2e%2e/data0/drift.db", 404),
    ],
)
def test_a_wrong_address_gets_a_sentence(server, method, path, status):
    reply = server.request(method, path)
    assert (reply.status_code, reply.json()["error"][-1]) == (status, ".")

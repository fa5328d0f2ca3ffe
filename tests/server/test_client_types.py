from drifting.server.app import description
from scripts import client_types


def test_the_clients_types_are_those_of_the_servers_models():
    written = client_types.TYPES.read_text(encoding="utf-8").partition("\n")[0]
    current = client_types.banner(client_types.json_schema(description()))
    assert written == current, "Run: python scripts/client_types.py"

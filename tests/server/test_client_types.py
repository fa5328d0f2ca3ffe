from drifting.server.app import description
from scripts import client_types
from tests import needs


def test_the_clients_types_are_those_of_the_servers_description():
    needs.program("node")
    for path, current in client_types.generated(description()).items():
        is_current = path.read_text(encoding="utf-8") == current  # pytest is slow to diff so long a text
        assert is_current, f"{path.name} is stale. Run: python scripts/client_types.py"

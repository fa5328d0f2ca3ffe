from drifting.store import channels
from drifting.store.channels import Channel
from tests.store.filled_tables import StoredTable

CHANNEL = Channel("one", "JSON", b"json://127.0.0.1", added=1)


def test_of_two_servers_that_read_the_same_bookmark_only_the_first_may_send(database):
    table = StoredTable(database).heading
    with database.writing() as connection:
        channels.change(connection, table.id, lambda _: [CHANNEL], b"nothing told")
        [read] = channels.worth_a_look(connection, now=0)
        moved = read._replace(revision=table.revision, look_again=100, body=b"told")
        assert [channels.claim(connection, read, moved) for _ in range(2)] == [[CHANNEL], []]
        assert [channels.worth_a_look(connection, now) for now in (99, 100)] == [[], [moved]]

"""PostgreSQL as people really run it."""

import threading
from contextlib import closing

import pytest

from drifting.errors import BadInput
from drifting.store import notices
from drifting.store.backup import back_up
from drifting.store.migrating import open_database
from tests.postgres import free_port
from tests.serving import Server, eventually, ok
from tests.store.filled_tables import StoredTable, say, state_of


@pytest.fixture(scope="module")
def bounced(postgres):
    postgres.execute("CREATE DATABASE bounced")
    with postgres.bouncer("bounced") as url:
        yield url


def test_two_servers_share_a_table_through_pgbouncer(bounced, tmp_path):
    with Server(tmp_path, "--database", bounced) as one, Server(tmp_path, "--database", bounced) as other:
        space_man = one.open_table()
        ada = space_man.at(other).join("Ada")
        lines = [f"Line {number}" for number in range(3)]
        with ada.socket() as phone:
            for line in lines:
                space_man.do("say", text=line)
                assert ada.chat()[-1] == line
            space_man.do("say", text="Unasked")
            phone.until_said("Unasked")
        export = space_man.request("GET", "/export").content
        copy = ok(other.request("POST", "/api/imports", other.host_key, content=export))
        ok(space_man.request("DELETE"))
        assert one.stderr == other.stderr == ""
    with closing(open_database(tmp_path, bounced)) as database:
        back_up(database, tmp_path / "copy" / "drift.db")
        with closing(open_database(tmp_path / "copy")) as backup:
            assert state_of(backup, copy["table"]) == state_of(database, copy["table"])


def test_statements_that_repeat_need_no_session_of_their_own(bounced, tmp_path):
    with closing(open_database(tmp_path, bounced)) as one, closing(open_database(tmp_path, bounced)) as other:
        tables = [StoredTable(one), StoredTable(other)]
        for table in tables * 20:
            table.play(say("Again"))
        assert [state_of(one, table.id).seq for table in tables] == [21, 21]


def test_a_server_learns_that_notices_do_not_pass_through_pgbouncer(bounced, tmp_path):
    with closing(open_database(tmp_path, bounced)) as database, pytest.raises(notices.Unheard):
        notices.listen(database, print, threading.Event())


def test_and_hears_them_without_it(postgres, tmp_path):
    heard, stop = set(), threading.Event()
    with closing(open_database(tmp_path, postgres.new_database())) as database:
        table = StoredTable(database)
        listener = threading.Thread(
            target=notices.listen, args=(database, lambda table, _: heard.add(table), stop)
        )
        listener.start()
        try:
            eventually(lambda: table.play(say("Anyone?")).id in heard)
        finally:
            stop.set()
            listener.join()


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_of_any_encoding_keeps_any_text(postgres, tmp_path, encoding):
    name = encoding.lower()
    postgres.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
    with closing(open_database(tmp_path, postgres.url.removesuffix("postgres") + name)) as database:
        table = StoredTable(database, "Žluťoučký 🚀").play(say("こんにちは"))
        assert state_of(database, table.id) == table.state


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://drift:p%40ss,word@127.0.0.1:{dead},127.0.0.1:{live}/postgres?{options}",
        "postgres://drift@[::1]:{dead},127.0.0.1:{live}/postgres?target_session_attrs=any&{options}",
        "postgresql://drift@/postgres?host=127.0.0.1:{dead}&host=127.0.0.1:{live}&{options}",
    ],
)
def test_of_several_hosts_the_one_that_answers_is_used(postgres, tmp_path, url):
    options = postgres.new_database().partition("?")[2]
    with closing(
        open_database(tmp_path, url.format(dead=free_port(), live=postgres.port, options=options))
    ) as database:
        table = StoredTable(database)
        assert state_of(database, table.id) == table.state


def test_when_none_answers_they_are_named_and_the_password_is_not(tmp_path):
    with pytest.raises(BadInput, match=r"127\.0\.0\.1,localhost.* can't be opened") as refusal:
        open_database(
            tmp_path, f"postgresql://drift:sesame@127.0.0.1:{free_port()},localhost:{free_port()}/x"
        )
    assert "sesame" not in str(refusal.value)

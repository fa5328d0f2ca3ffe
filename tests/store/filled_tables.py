"""Tables written straight into a database, with no server."""

import io
import time

from drifting.host.access import Access
from drifting.host.jobs import Batch
from drifting.host.limits import Limits
from drifting.host.rows import as_rows, first_heading, size_of
from drifting.store import archive, history, log
from drifting.table.campaign import seating
from drifting.table.catalogue import parse_command
from drifting.table.core.records import Seat
from drifting.table.core.state import State, apply_all

SPACE_MAN = Seat(id="the-owner", name="Space Man", role="space_man", owner=True)


class StoredTable:
    def __init__(self, database, name="The Leaky Bucket", owner=SPACE_MAN):
        self.database = database
        events = seating.open_table(name, "salt", owner, time.time())
        self.state = apply_all(State(), events)
        rows = as_rows(events, 0)
        self.heading = first_heading(self.state, Access(), size_of(rows))
        self.id = self.heading.id
        with database.writing() as connection:
            history.create_table(connection, self.heading, Limits())
            log.append(connection, self.id, rows)

    def planned(self, *commands):
        batch = Batch(self.state, Access(), Limits(), log_bytes=self.heading.log_bytes)
        for command in commands:
            batch.take(lambda batch, command=command: batch.decide(SPACE_MAN, parse_command(command)))
        assert not batch.refused, batch.results
        return batch.write(self.heading), batch.state

    def play(self, *commands):
        write, state = self.planned(*commands)
        with self.database.writing() as connection:
            log.write(connection, [write])
        self.heading, self.state = write.heading, state
        return self

    def exported(self):
        file = io.BytesIO()
        self.warnings = archive.export_table(self.database, self.heading, file)
        return file.getvalue()


def say(text, **fields):
    return {"do": "say", "text": text, **fields}


def state_of(database, table):
    with database.reading() as connection:
        return history.load_state(connection, log.heading(connection, table))


def tables_in(database):
    with database.reading() as connection:
        return [heading.id for heading in log.headings(connection)]

"""A table as a browser runs it."""

from collections.abc import Sequence

from drifting.host.automatic import automatic_job
from drifting.host.jobs import Batch, Job
from drifting.host.live_table import LiveTable

_MOST_ANSWERS = 6  # any more follow by the table's alarm, as they all do at a server


class BrowserTable(LiveTable):
    async def carry_out(self, jobs: Sequence[Job], slow: bool = False) -> Batch:
        """With whatever then falls due, so that a choice and its answer take one write and one redraw."""
        answers = [automatic_job(self._services.space_man)] * _MOST_ANSWERS
        batch = await super().carry_out([*jobs, *answers], slow=True)
        del batch.results[len(jobs) :]  # an answer that failed is still due, and the alarm reports it
        return batch

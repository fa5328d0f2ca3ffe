import asyncio

from drifting.host.limits import Limits
from drifting.host.screens import TRY_LATER
from drifting.server.socket_screen import SocketScreen
from tests.host.hosting import on_a_loop


class Client:
    """In place of a WebSocket. It takes one frame, and the next only once that has been read."""

    def __init__(self):
        self.unread = asyncio.Queue(1)
        self.send_text = self.unread.put


@on_a_loop
async def test_what_happens_while_the_full_frame_is_being_made_comes_after_it():
    screen = SocketScreen(client := Client(), "", Limits())
    screen.put(b"update")
    sending = asyncio.create_task(screen.send_frames(b"full"))
    screen.put(b"beat")
    assert [await client.unread.get() for _ in range(3)] == ["full", "update", "beat"]
    sending.cancel()


@on_a_loop
async def test_only_what_is_unsent_counts_towards_the_backlog():
    screen = SocketScreen(client := Client(), "", Limits(backlog_kb=2))
    sending = asyncio.create_task(screen.send_frames(b"full"))
    await client.unread.get()
    for _ in range(10):
        screen.put(b"x" * 1024)
        await client.unread.get()
    for _ in range(3):
        screen.put(b"x" * 1024)
    assert not screen.closed.done()
    screen.put(b"x")
    assert screen.closed.result() == TRY_LATER
    sending.cancel()

"""The least HTTP and WebSocket that a load needs, so that the client leaves the CPU to the server."""

import asyncio
import struct


class Http(asyncio.Protocol):
    def connection_made(self, transport):
        self.transport, self.received = transport, b""

    def request(self, method, path, token, body=b""):
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
        self.transport.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        self.reply = asyncio.get_running_loop().create_future()
        return self.reply

    def data_received(self, data):
        self.received += data
        head, whole, body = self.received.partition(b"\r\n\r\n")
        if whole and len(body) == int(head.partition(b"content-length:")[2].split()[0]):
            self.received = b""
            if head.startswith(b"HTTP/1.1 2"):
                self.reply.set_result(body)
            else:
                self.reply.set_exception(RuntimeError(body))


class Socket(asyncio.Protocol):
    """Calls `heard(socket, message)`; the first message is None, for the handshake."""

    def __init__(self, path, heard):
        self.path, self.heard, self.received, self.open = path, heard, b"", False

    def connection_made(self, transport):
        self.transport = transport
        transport.write(
            f"GET {self.path} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )

    def send(self, message, opcode=1):
        size = bytes([128 | len(message)]) if len(message) < 126 else struct.pack("!BH", 254, len(message))
        self.transport.write(bytes([128 | opcode]) + size + bytes(4) + message)

    def data_received(self, data):
        data = self.received + data
        if not self.open and b"\r\n\r\n" in data:
            data, self.open = data.partition(b"\r\n\r\n")[2], True
            self.heard(self, None)
        while self.open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] & 15 == 9:
                self.send(data[start:end], opcode=10)
            else:
                self.heard(self, data[start:end])
            data = data[end:]
        self.received = data


async def connect(port, protocol):
    return (await asyncio.get_running_loop().create_connection(lambda: protocol, "127.0.0.1", port))[1]

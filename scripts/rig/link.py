"""A TCP link that keeps breaking, in front of a load balancer that takes its servers in turn."""

import asyncio
import math
import socket
import struct
from collections import Counter
from contextlib import suppress
from enum import StrEnum

from rig.daemon import PATIENCE
from rig.ports import HOST

# Loopback's buffers grow to megabytes, and would hide bytes that a real link has in flight when it breaks.
BUFFER_BYTES = 64 * 1024


class Cut(StrEnum):
    RESET = "reset"
    # As when a phone changes networks: the client knows at once, and the server goes on waiting.
    HALF_OPEN = "half-open"


class Link:
    """Use it with `async with`. It cuts the connection that carries each `cut_every`th byte from the client."""

    def __init__(self, ports, cut_every=math.inf, cut=Cut.RESET):
        self._ports, self.cut_every, self._cut = ports, cut_every, Cut(cut)
        self.stall_at = math.inf  # One connection stops there for good, as a very slow one seems to.
        self._stalled = asyncio.Event()
        self._connections, self._unheard = [], []
        self.url = None
        self.carried = Counter()  # The client's bytes that reached each port, with their HTTP headers.
        self.lost = 0  # The client's bytes that had reached the link, and no further, at a cut.
        self.cuts = 0

    @property
    def sent(self):
        return self.carried.total() + self.lost

    async def until_stalled(self):
        await asyncio.wait_for(self._stalled.wait(), PATIENCE)

    async def __aenter__(self):
        self._listener = _socket()
        self._listener.bind((HOST, 0))
        self._listener.listen()
        self.url = f"http://{HOST}:{self._listener.getsockname()[1]}"
        self._accepting = asyncio.create_task(self._accept())
        return self

    async def __aexit__(self, *_):
        await _cancel(self._accepting, *self._connections)
        for each in (self._listener, *self._unheard):
            each.close()

    async def _accept(self):
        while True:
            client, _ = await asyncio.get_running_loop().sock_accept(self._listener)
            port = self._ports[len(self._connections) % len(self._ports)]
            self._connections.append(asyncio.create_task(self._relay(client, port)))

    async def _relay(self, client, port):
        with client, _socket() as server, suppress(ConnectionError):
            await asyncio.get_running_loop().sock_connect(server, (HOST, port))
            up = asyncio.create_task(self._send(client, server, port))
            down = asyncio.create_task(_answer(server, client))
            try:
                await asyncio.wait([up, down], return_when=asyncio.FIRST_COMPLETED)
            finally:
                await _cancel(up, down)
            if not up.cancelled() and up.result():
                self._break(client, server)

    async def _send(self, client, server, port):
        """Return True when it is time for a cut."""
        loop = asyncio.get_running_loop()
        while data := await loop.sock_recv(client, BUFFER_BYTES):
            if self.sent + len(data) >= self.cut_every * (self.cuts + 1):
                self.lost += len(data)
                self.cuts += 1
                return True
            self.carried[port] += len(data)
            await loop.sock_sendall(server, data)
            if self.sent >= self.stall_at:
                self.stall_at = math.inf
                self._stalled.set()
                await asyncio.Future()
            # Neither call yields while its socket is ready, and an early answer must get its turn.
            await asyncio.sleep(0)
        return False

    def _break(self, client, server):
        with suppress(BlockingIOError):
            self.lost += len(client.recv(4 * BUFFER_BYTES))
        _reset_on_close(client)
        if self._cut is Cut.RESET:
            _reset_on_close(server)
        else:
            self._unheard.append(server.dup())


async def _answer(server, client):
    loop = asyncio.get_running_loop()
    while data := await loop.sock_recv(server, BUFFER_BYTES):
        await loop.sock_sendall(client, data)


async def _cancel(*tasks):
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _socket():
    new = socket.socket()
    for option in (socket.SO_RCVBUF, socket.SO_SNDBUF):
        new.setsockopt(socket.SOL_SOCKET, option, BUFFER_BYTES)
    new.setblocking(False)
    return new


def _reset_on_close(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))

"""A bad connection to the service. Unlike the relay, it passes bytes on as they come."""

import asyncio
import math
from contextlib import asynccontextmanager, suppress

from rig.daemon import PATIENCE
from rig.ports import HOST


class Wire:
    def __init__(self, port):
        self._port = port
        self._pumps = set()
        self.url = None
        self.sent = 0  # by the browser, over all connections
        self.cuts = 0
        self.cut_every = math.inf
        self.stall_at = math.inf  # One connection stops there for good, as a very slow one seems to.
        self.stalled = asyncio.Event()

    async def connect(self, from_browser, to_browser):
        from_service, to_service = await asyncio.open_connection(HOST, self._port)
        pumps = [
            asyncio.create_task(self._send(from_browser, to_service)),
            asyncio.create_task(self._answer(from_service, to_browser)),
        ]
        self._pumps.update(pumps)
        await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
        for pump in pumps:
            pump.cancel()
        to_service.close()
        to_browser.close()

    async def until_stalled(self):
        await asyncio.wait_for(self.stalled.wait(), PATIENCE)

    def close(self):
        for pump in self._pumps:
            pump.cancel()

    async def _send(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                self.sent += len(data)
                writer.write(data)
                await writer.drain()
                if self.sent >= self.cut_every * (self.cuts + 1):
                    self.cuts += 1
                    return
                if self.sent >= self.stall_at:
                    self.stall_at = math.inf
                    self.stalled.set()
                    await asyncio.Future()

    async def _answer(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                writer.write(data)


@asynccontextmanager
async def wire_to(service):
    wire = Wire(service.port)
    server = await asyncio.start_server(wire.connect, HOST, 0)
    wire.url = f"http://{HOST}:{server.sockets[0].getsockname()[1]}"
    try:
        yield wire
    finally:
        server.close()
        wire.close()

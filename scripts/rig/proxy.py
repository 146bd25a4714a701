"""An HTTP proxy in front of the S3 server, which counts requests and fails on demand."""

import asyncio
import io
import re
import threading
import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum

import aiohttp
from aiohttp import web
from yarl import URL

from rig.ports import HOST

HOP_BY_HOP = {"connection", "expect", "keep-alive", "transfer-encoding"}
SLOW_DOWN = "<Error><Code>SlowDown</Code><Message>Please reduce your request rate.</Message></Error>"


class Mode(StrEnum):
    PASS = "pass"
    UNAVAILABLE = "503"
    # Requests wait until the mode changes, and then go through, even if their sender has given up.
    HANG = "hang"
    # Writes reach the store, and the connection closes in place of the reply. Reads pass.
    DROP_REPLY = "drop-reply"


@dataclass(eq=False)
class Hold:
    """Deletes of a key that has `fragment` in it wait at the proxy, and then go through."""

    fragment: str
    caught: bool = False


class Proxy:
    """Set `mode` at any time, from any thread. A process whose variables include `env` comes through."""

    def __init__(self, s3):
        self.mode = Mode.PASS
        self._upstream = s3.env["AWS_ENDPOINT_URL"]
        self._requests, self._holds = Counter(), ()
        self.deletes_asked = {}  # When a delete first named each key, with the store's prefix.
        self.puts_asked = {}  # The same, for a PUT.

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        self.url = f"http://{HOST}:{self.port}"
        self.env = {"AWS_ENDPOINT_URL": self.url}
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def requests(self):
        """A Counter of `(method, key)`, in any mode. The key has the store's prefix, and not the bucket."""
        return Counter(dict(self._requests))

    def count(self, method, containing=""):
        return sum(n for (verb, key), n in self.requests.items() if verb == method and containing in key)

    @contextmanager
    def holding_deletes(self, fragment):
        self._holds += (hold := Hold(fragment),)
        try:
            yield hold
        finally:
            self._holds = tuple(each for each in self._holds if each is not hold)

    def reset_counts(self):
        self._requests = Counter()

    async def _start(self):
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, force_close=True),
            auto_decompress=False,
            skip_auto_headers=("Accept", "Accept-Encoding", "Content-Type", "User-Agent"),
        )
        app = web.Application(client_max_size=2**30)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0).start()
        self.port = self._runner.addresses[0][1]

    async def _stop(self):
        await self._runner.cleanup()
        # A hung request whose sender has left belongs to no connection, so the runner does not end it.
        strays = asyncio.all_tasks() - {asyncio.current_task()}
        for task in strays:
            task.cancel()
        await asyncio.gather(*strays, return_exceptions=True)
        await self._session.close()

    async def _handle(self, request):
        key = request.path[1:].partition("/")[2]
        self._requests[request.method, key] += 1
        if request.method == "PUT":
            self.puts_asked.setdefault(key, time.monotonic())
        try:
            body = await request.read()
            if "delete" in request.query:
                await self._hold_delete(body.decode())
            while self.mode == Mode.HANG:
                await asyncio.sleep(0.02)
            mode = Mode(self.mode)
            if mode is Mode.UNAVAILABLE:
                return web.Response(status=503, text=SLOW_DOWN, content_type="application/xml")
            reply = await self._forward(request, body)
            if mode is not Mode.DROP_REPLY or request.method in ("GET", "HEAD"):
                return reply
        except (aiohttp.ClientError, ConnectionError):
            pass
        if request.transport:
            request.transport.abort()
        return web.Response(status=502)

    async def _hold_delete(self, xml):
        for key in re.findall("<Key>(.*?)</Key>", xml):
            self.deletes_asked.setdefault(key, time.monotonic())
        for hold in [hold for hold in self._holds if hold.fragment in xml]:
            hold.caught = True
            while hold in self._holds:
                await asyncio.sleep(0.02)

    async def _forward(self, request, body):
        # The signature covers the Host header and the path as it was spelled, so both go on untouched.
        async with self._session.request(
            request.method,
            URL(self._upstream + request.raw_path, encoded=True),
            headers=_end_to_end(request.headers),
            data=io.BytesIO(body) if body else None,
            allow_redirects=False,
        ) as reply:
            return web.Response(
                status=reply.status, headers=_end_to_end(reply.headers), body=await reply.read()
            )


def _end_to_end(headers):
    return [(name, value) for name, value in headers.items() if name.lower() not in HOP_BY_HOP]

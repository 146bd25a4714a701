"""The web servers round the service: a shop's own, and a reverse proxy that fails on demand."""

import asyncio
from contextlib import asynccontextmanager

import httpx
from aiohttp import web

from rig.daemon import PATIENCE
from rig.ports import HOST

PREFIX = "/pictures"
HOP_BY_HOP = {"connection", "content-length", "keep-alive", "transfer-encoding"}
LOSE_ANSWER = "lose the answer"


@asynccontextmanager
async def listening(handle, port=0):
    app = web.Application(client_max_size=2**26)
    app.router.add_route("*", "/{path:.*}", handle)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port).start()
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


class Hold:
    def __init__(self, method, path, times):
        self.method, self.path, self.times = method, path, times
        self.reached, self.released = asyncio.Event(), asyncio.Event()

    async def intercept(self, request):
        if self.times and request.method == self.method and self.path in request.path:
            self.times -= 1
            self.reached.set()
            await self.released.wait()

    async def until_reached(self):
        await asyncio.wait_for(self.reached.wait(), PATIENCE)


class Relay:
    """Serves the service under PREFIX. Each write takes the next of `faults`: LOSE_ANSWER or a response."""

    def __init__(self, http):
        self._http = http
        self.url = None
        self.faults = []
        self.writes = []  # the headers of each, and the service's answer if it got that far
        # Awaited with each request but a preflight, once its body is in. It may answer in the service's place.
        self.intercept = None

    async def handle(self, request):
        if not request.path.startswith(f"{PREFIX}/"):
            return web.Response(status=404)
        await request.read()
        writing = request.method not in ("GET", "HEAD", "OPTIONS")
        fault = self.faults.pop(0) if writing and self.faults else None
        if self.intercept and not fault and request.method != "OPTIONS":
            fault = await self.intercept(request)
        if isinstance(fault, web.Response):
            if writing:
                self.writes.append((request.headers, None))
            fault.headers["access-control-allow-origin"] = "*"
            fault.force_close()
            return fault
        answer = await self.forward(request)
        if writing:
            self.writes.append((request.headers, answer))
        if fault == LOSE_ANSWER:
            request.transport.abort()
        response = web.Response(
            status=answer.status_code, headers=_end_to_end(answer.headers), body=answer.content
        )
        # When a connection that it has used before breaks, Chromium resends without telling the page.
        response.force_close()
        return response

    async def forward(self, request):
        return await self._http.request(
            request.method,
            request.raw_path.removeprefix(PREFIX),
            headers={**_end_to_end(request.headers), "x-forwarded-prefix": PREFIX},
            content=await request.read(),
        )

    def hold(self, method, path, times=1):
        """Keep the next requests whose path has `path` from the service, until the hold is released."""
        hold = Hold(method, path, times)
        self.intercept = hold.intercept
        return hold

    @property
    def keys(self):
        return [headers["idempotency-key"] for headers, _ in self.writes]


@asynccontextmanager
async def relay_to(url):
    async with httpx.AsyncClient(base_url=url, timeout=60, trust_env=False) as http:
        relay = Relay(http)
        async with listening(relay.handle) as port:
            relay.url = f"http://{HOST}:{port}{PREFIX}"
            yield relay


def shop(api, owner):
    """An empty page, and the one endpoint that a site needs: it mints tokens."""

    async def handle(request):
        if request.path == "/upload-token":
            rights = ["upload", "read", "edit", "delete", "metadata"]
            return web.Response(text=await api.token(owner=owner, can=rights, **request.query))
        return web.Response(text="<!doctype html><title>Shop</title><body>", content_type="text/html")

    return handle


def _end_to_end(headers):
    return {name: value for name, value in headers.items() if name.lower() not in HOP_BY_HOP}

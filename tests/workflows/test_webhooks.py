"""Endpoints that hang, on real sockets, and secrets that change."""

import asyncio
import uuid
from contextlib import AsyncExitStack

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from standardwebhooks import Webhook

from consuming import until
from stillroom.backends.catalog import events
from stillroom.rules.keys import VersionId
from stillroom.workflows.upkeep import webhooks

OLD, NEW = ("whsec_" + text * 4 for text in ("b2xkb2xk", "bmV3bmV3"))


class Endpoints(AsyncExitStack):
    """/hung never answers. Any other path answers all but the event of version 13."""

    def __init__(self, world):
        super().__init__()
        self.world, self.answered, self.hung = world, [], 0

    async def deliver_to(self, paths, secret=f'"{OLD}"'):
        server = await self.enter_async_context(RawTestServer(self._answer))
        hooks = (f'[[webhooks]]\nurl = "{server.make_url(path)}"\nsecret = {secret}\n' for path in paths)
        self.world.configure("".join(hooks))
        for hook in self.world.runtime.config.webhooks:
            courier = await self.enter_async_context(webhooks.open_courier(self.world.runtime, hook))
            task = asyncio.create_task(self._repeat(courier))
            self.push_async_callback(asyncio.wait, [task])
            self.callback(task.cancel)

    async def emit(self, numbers):
        async with self.world.runtime.catalog.transaction() as db:
            ids = [VersionId(uuid.uuid4(), number) for number in numbers]
            await events.record(db, "image.processed", ids, self.world.runtime.now())

    async def _repeat(self, courier):
        while True:
            await asyncio.sleep(0 if await courier.deliver() else 0.05)

    async def _answer(self, request):
        if request.path.startswith("/hung") or (await request.json())["data"]["version"] == 13:
            self.hung += 1
            await asyncio.Future()
        self.answered.append((await request.read(), dict(request.headers)))
        return web.Response(status=204)


@pytest.fixture
async def endpoints(world, monkeypatch):
    monkeypatch.setattr(webhooks, "ANSWER_SECONDS", 3600)  # So that what waits for a hung one never ends.
    monkeypatch.setattr(webhooks, "TAKEOVER_SECONDS", 3600)
    async with Endpoints(world) as endpoints:
        yield endpoints


async def test_hanging_endpoints_do_not_delay_a_healthy_one(endpoints):
    await endpoints.deliver_to([*(f"/hung/{number}" for number in range(8)), "/healthy"])
    await endpoints.emit([1] * 20)
    await until(lambda: endpoints.hung == 8 * webhooks.AT_ONCE)
    await endpoints.emit([1] * 20)
    await until(lambda: len(endpoints.answered) == 40)
    assert endpoints.hung == 8 * webhooks.AT_ONCE


async def test_a_hung_event_holds_up_no_other(endpoints):
    await endpoints.deliver_to(["/healthy"])
    await endpoints.emit(range(1, 101))
    await until(lambda: len(endpoints.answered) == 99)
    assert (endpoints.hung, len({headers["webhook-id"] for _, headers in endpoints.answered})) == (1, 99)


async def test_either_of_two_secrets_verifies(endpoints):
    await endpoints.deliver_to(["/healthy"], secret=f'["{NEW}", "{OLD}"]')
    await endpoints.emit([7])
    await until(lambda: endpoints.answered)
    for secret in (OLD, NEW):
        assert Webhook(secret).verify(*endpoints.answered[0])["data"]["version"] == 7

"""An API and a worker with nothing to do, on real servers and a clock that skips."""

import asyncio
import uuid
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from consuming import until
from pictures import RED
from stillroom.backends.catalog import blobs, collections, events, images, versions
from stillroom.backends.queue.pace import BUSY_SECONDS
from stillroom.backends.tasks import cancel_all
from stillroom.rules.config import Config
from stillroom.rules.errors import NotFound
from stillroom.rules.keys import VersionId
from stillroom.settings import Settings
from stillroom.worker import LOOKOUT_SECONDS, work
from stillroom.workflows.rendering import dispatch
from stillroom.workflows.runtime import open_runtime
from stillroom.workflows.upkeep import claim, webhooks
from world import World

STEP = 0.5
HOOK = '[[webhooks]]\nurl = "https://shop.example/hooks"\nsecret = "whsec_%s"' % ("b2xkb2xk" * 4)


class SkippingLoop(asyncio.SelectorEventLoop):
    ahead = 0

    def time(self):
        return super().time() + self.ahead


class Pair(AsyncExitStack):
    def __init__(self, settings, redis):
        super().__init__()
        self._settings, self.redis, self._loop = settings, redis, asyncio.get_running_loop()
        self._under_way, self.started, self.posted = 0, [], []

    async def start(self):
        """Return once both have become idle."""
        self.api, self.worker = [await self._open() for _ in range(2)]
        await claim.check(self.api.runtime)
        service = self.api.service
        loops = service.watch.run(), service.withdrawals.run(), work(self.worker.runtime, 1)
        self.push_async_callback(cancel_all, *map(asyncio.create_task, loops))
        await until(lambda: self.redis.pubsub_numsub("stillroom:submitted")[0][1] == 2)
        await self.rest()

    async def rest(self):
        await self.skip(3 * BUSY_SECONDS)

    async def _open(self):
        world = World(await self.enter_async_context(open_runtime(self._settings, Config())), None)
        world.configure(HOOK)
        runtime = world.runtime
        runtime.now = lambda: datetime.now(UTC) + timedelta(seconds=self._loop.ahead)
        for name in ("transaction", "reading"):
            setattr(runtime.catalog, name, self._stopping_the_clock(getattr(runtime.catalog, name)))
        return world

    def _stopping_the_clock(self, borrow):
        @asynccontextmanager
        async def borrowed(*args, **options):
            self._under_way += 1
            try:
                async with borrow(*args, **options) as db:
                    yield db
            finally:
                self._under_way -= 1

        return borrowed

    async def reconcile(self, runtime, renderers, id, leased):
        """Take the lease and never end, as a worker that has died."""
        async with runtime.catalog.transaction() as db:
            if await versions.take_lease(db, id, runtime.now(), runtime.after(60)):
                self.started.append(id)

    async def post(self, event):
        self.posted.append(self._loop.ahead)
        return "status 500"

    async def skip(self, seconds, unless=lambda: False):
        """Let time pass, but none while a server is being asked. Return how much was skipped."""
        for step in range(round(seconds / STEP)):
            if unless():
                return step * STEP
            self._loop.ahead += STEP
            for _ in range(2):
                self.redis.echo("")  # By its answer, Redis has answered what was sent before.
                await asyncio.sleep(0.001)
                while self._under_way:
                    await asyncio.sleep(0.001)
        return seconds


@pytest.fixture
def idle(postgres, migrated_postgres, redis_server, tmp_path, monkeypatch):
    """Run a scenario in a loop of its own, since the clock is the loop's."""
    url = postgres.create_database(migrated_postgres)
    settings = Settings(database_url=url, redis_url=redis_server.url, data_dir=tmp_path)
    redis_server.flush()

    async def run(scenario):
        with redis_server.client() as redis:
            async with Pair(settings, redis) as pair:
                monkeypatch.setattr(dispatch, "reconcile", pair.reconcile)
                monkeypatch.setattr(webhooks.Courier, "_post", pair.post)
                await pair.start()
                await scenario(pair)

    def in_own_loop(scenario):
        with asyncio.Runner(loop_factory=SkippingLoop) as runner:
            runner.run(run(scenario))

    yield in_own_loop
    postgres.drop_database(url)


def test_an_idle_pair_asks_little_of_postgresql_and_redis(idle, postgres):
    async def transactions(pair):
        for world in (pair.api, pair.worker):
            await world.runtime.catalog.close()  # A connection reports its counts when it ends.
        name = pair.api.runtime.settings.database_url.rpartition("/")[2]
        query = (
            f"SELECT numbackends, xact_commit + xact_rollback FROM pg_stat_database WHERE datname = '{name}'"
        )
        await until(lambda: postgres.sql(query)[0].startswith("0|"))
        return int(postgres.sql(query)[0][2:])

    def commands(pair):
        counts = pair.redis.info("commandstats")
        return sum(each["calls"] for name, each in counts.items() if name[8:] not in ("echo", "info"))

    async def scenario(pair):
        seconds, before = 600, (await transactions(pair), commands(pair))
        await pair.skip(seconds)
        # The API makes one a second, and up to 40 only set up new connections.
        assert seconds / LOOKOUT_SECONDS < await transactions(pair) - before[0] < 1.5 * seconds + 40
        assert 0 < (commands(pair) - before[1]) / seconds * 86_400 * 31 < 200_000

    idle(scenario)


def test_an_idle_worker_takes_over_a_lease_on_time_and_soon_finds_a_lost_job(idle, monkeypatch):
    async def scenario(pair):
        await pair.api.upload(RED)
        await until(lambda: pair.started)
        assert 50 < await pair.skip(100, unless=lambda: pair.started[1:]) <= 61.5

        await pair.rest()
        monkeypatch.setattr(pair.api.runtime.queue, "submit", lambda job: None)
        await pair.api.upload(RED, dedupe="false")
        assert await pair.skip(100, unless=lambda: pair.started[2:]) <= LOOKOUT_SECONDS + 1.5

    idle(scenario)


def test_an_idle_worker_sends_a_webhook_that_no_message_told_of_and_retries_on_time(idle):
    async def scenario(pair):
        runtime = pair.api.runtime
        async with runtime.catalog.transaction() as db:
            await events.record(db, "image.deleted", [VersionId(uuid.uuid4(), 1)], runtime.now())
        assert await pair.skip(100, unless=lambda: pair.posted) <= LOOKOUT_SECONDS + 1.5
        await pair.skip(100, unless=lambda: pair.posted[7:])

        gaps = [later - earlier for earlier, later in pairwise(pair.posted)]
        assert gaps == pytest.approx([1.5, 2.5, 4.5, 8.5, 16.5, 32.5], abs=1.5)

    idle(scenario)


def test_an_idle_pair_learns_of_a_take_down_that_no_message_told_of(idle):
    async def scenario(pair):
        runtime = pair.api.runtime
        image = await pair.api.upload(RED)
        await until(lambda: pair.started)
        async with runtime.catalog.transaction() as db:
            await versions.change(db, pair.started[0], **versions.IDLE)
        await pair.rest()
        async with runtime.catalog.transaction() as db:
            key = (await blobs.variants(db, pair.started[0]))[0].key
            await collections.put(db, "default", private=True)
        pair.api.service.withdrawals.check_without_database(key)

        await pair.skip(2)
        with pytest.raises(NotFound):
            pair.api.service.withdrawals.check_without_database(key)
        await pair.skip(19)
        async with runtime.catalog.reading() as db:
            assert (await images.get(db, uuid.UUID(image["id"]))).private

    idle(scenario)

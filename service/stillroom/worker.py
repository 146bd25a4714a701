"""The worker: jobs from the queue, and the loops that need no request."""

import asyncio
import os
import socket
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import NamedTuple

from stillroom import RELEASE
from stillroom.backends.catalog import agenda, totals
from stillroom.backends.queue.pace import BUSY_SECONDS, IDLE_SECONDS, Pace
from stillroom.backends.renderer import LEAST_MEMORY, RendererPool
from stillroom.rules.claims import RENEW_SECONDS
from stillroom.rules.errors import Unavailable
from stillroom.rules.jobs import JOB_FORMAT
from stillroom.rules.recipes import RECIPE_FORMAT
from stillroom.settings import DAY, Settings
from stillroom.telemetry import CHORE_FAILURES, log
from stillroom.workflows.rendering.dispatch import BulkLane, FreshLane
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep import claim, indexing, sweep
from stillroom.workflows.upkeep.backfill import finish_withdrawals
from stillroom.workflows.upkeep.cleanup import clean_up
from stillroom.workflows.upkeep.overview import HEARTBEAT_SECONDS
from stillroom.workflows.upkeep.repair import Patrol
from stillroom.workflows.upkeep.webhooks import open_courier

# While one job renders, another fetches or stores.
JOBS_PER_RENDERER = 2
# An idle worker finds a job that was lost on its way within this time.
LOOKOUT_SECONDS = 5


class Chore(NamedTuple):
    name: str
    round: Callable[[], Awaitable[bool | None]]  # It returns whether there is more to do at once.
    seconds: float
    idle_seconds: float = IDLE_SECONDS


def open_renderers(settings: Settings, slots: int) -> RendererPool:
    return RendererPool(
        slots, settings.render_memory_bytes, settings.render_seconds, face_model=settings.face_model
    )


async def work(runtime: Runtime, concurrency: int) -> None:
    """Run until cancelled. Then jobs in hand are handed back at once."""
    name = f"{socket.gethostname()}:{os.getpid()}"
    try:
        async with (
            open_renderers(runtime.settings, concurrency) as renderers,
            AsyncExitStack() as couriers,
            asyncio.TaskGroup() as group,
        ):
            if renderers.memory_limit < LEAST_MEMORY:
                log.warning(
                    f"a worker needs {LEAST_MEMORY // 2**20} MiB of memory, or cameras' photos will fail"
                )
            fresh = FreshLane(runtime, renderers, JOBS_PER_RENDERER * concurrency)
            bulk = BulkLane(runtime, renderers, JOBS_PER_RENDERER * concurrency, fresh)
            beat = partial(_beat, runtime, name, concurrency)
            drop_stale = partial(runtime.storage.drop_stale_temporaries, runtime.settings.staging_seconds)
            chores = [
                Chore("lookout", _Lookout(runtime).look, LOOKOUT_SECONDS, LOOKOUT_SECONDS),
                Chore("heartbeat", beat, HEARTBEAT_SECONDS, HEARTBEAT_SECONDS),
                Chore(
                    "claim", partial(claim.renew, runtime, RENEW_SECONDS / 2), RENEW_SECONDS, RENEW_SECONDS
                ),
                Chore("expiry", partial(sweep.expire, runtime), 5),
                Chore("newer work", partial(sweep.report_newer_work, runtime), 30),
                # The lookout does not see a collection become private.
                Chore("withdrawals", partial(finish_withdrawals, runtime), 5, 20),
                Chore("clean-up", partial(clean_up, runtime), 2),
                Chore("temporary files", drop_stale, 300),
                Chore("captions", partial(indexing.add_captions, runtime), 10),
                Chore("sketches", partial(indexing.add_sketches, runtime, renderers), 10),
                Chore("patrol", Patrol(runtime, renderers).step, 10, 60),
            ]
            for hook in runtime.config.webhooks:
                courier = await couriers.enter_async_context(open_courier(runtime, hook))
                chores.append(Chore("webhooks", courier.deliver, 1))
            for chore in chores:
                group.create_task(_repeat(chore, runtime.queue.pace))
            group.create_task(fresh.consume())
            group.create_task(fresh.pull())
            group.create_task(bulk.pull())
            with suppress(Unavailable):
                await renderers.warm()
            group.create_task(renderers.keep_warm())
            log.info("worker started", concurrency=concurrency, release=RELEASE)
    finally:
        runtime.queue.pass_on()  # An idle worker should take at once what this one has handed back.
        with suppress(Unavailable, TimeoutError):
            async with runtime.catalog.transaction(seconds=1) as db:
                await totals.forget_worker(db, name)
            async with asyncio.timeout(1):
                await claim.renew(runtime, unless_within=0)


async def _repeat(chore: Chore, pace: Pace) -> None:
    """Run a chore for ever. Its failures stay its own."""
    failing = False
    while True:
        try:
            while await chore.round():
                await asyncio.sleep(0)
        except Exception as error:
            CHORE_FAILURES.labels(chore.name).inc()
            if not failing:
                unexpected = not isinstance(error, Unavailable)
                log.warning(f"{chore.name} is failing", cause=str(error), exc_info=unexpected)
            failing = True
            await asyncio.sleep(chore.seconds)
        else:
            failing = False
            await pace.pause(chore.seconds, chore.idle_seconds)


class _Lookout:
    """One query for all of an idle worker's loops. It finds what falls due by itself, and what no message told of."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._last_event = runtime, 0

    async def look(self) -> None:
        runtime = self._runtime
        async with runtime.catalog.reading() as db:
            next_due, last_event = await agenda.read(db, [hook.id for hook in runtime.config.webhooks])
        if last_event != self._last_event or (next_due and next_due < runtime.after(BUSY_SECONDS)):
            runtime.queue.pace.stir()
        self._last_event = last_event


async def _beat(runtime: Runtime, name: str, concurrency: int) -> None:
    formats = {"job_format": JOB_FORMAT, "recipe_format": RECIPE_FORMAT}
    async with runtime.catalog.transaction() as db:
        await totals.beat(
            db, worker=name, release=RELEASE, concurrency=concurrency, seen_at=runtime.now(), **formats
        )
        await totals.forget_workers(db, runtime.after(-DAY))

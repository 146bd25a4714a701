"""The worker: jobs from the queue, and the loops that need no request."""

import asyncio
import os
import socket
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial

from stillroom import RELEASE
from stillroom.backends.catalog import totals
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
            stale = runtime.settings.staging_seconds
            chores: list[tuple[str, float, Callable[[], Awaitable[bool | None]]]] = [
                ("heartbeat", HEARTBEAT_SECONDS, partial(_beat, runtime, name, concurrency)),
                ("claim", RENEW_SECONDS, partial(claim.renew, runtime, RENEW_SECONDS / 2)),
                ("expiry", 5, partial(sweep.expire, runtime)),
                ("newer work", 30, partial(sweep.report_newer_work, runtime)),
                ("withdrawals", 5, partial(finish_withdrawals, runtime)),
                ("clean-up", 2, partial(clean_up, runtime)),
                ("temporary files", 300, partial(runtime.storage.drop_stale_temporaries, stale)),
                ("captions", 10, partial(indexing.add_captions, runtime)),
                ("sketches", 10, partial(indexing.add_sketches, runtime, renderers)),
                ("patrol", 10, Patrol(runtime, renderers).step),
            ]
            for hook in runtime.config.webhooks:
                courier = await couriers.enter_async_context(open_courier(runtime, hook))
                chores.append(("webhooks", 1, courier.deliver))
            for chore in chores:
                group.create_task(_repeat(*chore))
            group.create_task(fresh.consume())
            group.create_task(fresh.pull())
            group.create_task(bulk.pull())
            group.create_task(bulk.listen())
            with suppress(Unavailable):
                await renderers.warm()
            group.create_task(renderers.keep_warm())
            log.info("worker started", concurrency=concurrency, release=RELEASE)
    finally:
        with suppress(Unavailable, TimeoutError):
            async with runtime.catalog.transaction(seconds=1) as db:
                await totals.forget_worker(db, name)
            async with asyncio.timeout(1):
                await claim.renew(runtime, unless_within=0)


async def _repeat(name: str, seconds: float, chore: Callable[[], Awaitable[bool | None]]) -> None:
    """Run a chore for ever, with no pause while it says that there is more. Its failures stay its own."""
    failing = False
    while True:
        more = None
        try:
            more, failing = await chore(), False
        except Exception as error:
            CHORE_FAILURES.labels(name).inc()
            if not failing:
                log.warning(
                    f"{name} is failing", cause=str(error), exc_info=not isinstance(error, Unavailable)
                )
            failing = True
        await asyncio.sleep(0 if more else seconds)


async def _beat(runtime: Runtime, name: str, concurrency: int) -> None:
    formats = {"job_format": JOB_FORMAT, "recipe_format": RECIPE_FORMAT}
    async with runtime.catalog.transaction() as db:
        await totals.beat(
            db, worker=name, release=RELEASE, concurrency=concurrency, seen_at=runtime.now(), **formats
        )
        await totals.forget_workers(db, runtime.after(-DAY))

"""The state of the whole service, for the console, the metrics and `stillroom status`."""

from dataclasses import dataclass

from stillroom.backends.catalog import totals, versions
from stillroom.backends.catalog.tables import Heartbeat
from stillroom.backends.catalog.totals import Totals
from stillroom.workflows.runtime import Runtime

HEARTBEAT_SECONDS = 10


@dataclass(frozen=True)
class Overview:
    totals: Totals
    workers: list[Heartbeat]
    # What waits, by its format number. The queue's is None while the queue is down.
    recipe_formats: dict[int, int]
    job_formats: dict[str, int] | None


async def read_totals(runtime: Runtime) -> Totals:
    async with runtime.catalog.reading() as db:
        return await totals.read(db, runtime.now(), [webhook.id for webhook in runtime.config.webhooks])


async def overview(runtime: Runtime) -> Overview:
    async with runtime.catalog.reading() as db:
        workers = await totals.workers(db, since=runtime.after(-3 * HEARTBEAT_SECONDS))
        recipe_formats = await versions.waiting_by_format(db)
    return Overview(await read_totals(runtime), workers, recipe_formats, await runtime.queue.waiting())

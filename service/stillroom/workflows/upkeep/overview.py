"""The state of the whole service, for the console, the metrics and `stillroom status`."""

from dataclasses import dataclass
from typing import Any

from stillroom.backends.catalog import collections, totals, versions
from stillroom.backends.catalog.tables import Heartbeat
from stillroom.backends.catalog.totals import Totals
from stillroom.rules.access import Caller, Right
from stillroom.rules.states import Visibility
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


async def stats(runtime: Runtime, caller: Caller) -> Totals:
    caller.require(Right.METRICS)
    return await read_totals(runtime)


async def collection_rules(runtime: Runtime, caller: Caller) -> list[dict[str, Any]]:
    """Return each configured collection's rules, with the defaults filled in."""
    caller.require(Right.ADMIN)
    async with runtime.catalog.reading() as db:
        stored = await collections.visibilities(db)
    config, max_bytes = runtime.config, runtime.settings.max_upload_bytes
    return [
        {
            "name": name,
            **rules.model_dump(),
            "private": rules.private or stored.get(name) not in (None, Visibility.PUBLIC),
            "presets": rules.presets or list(config.presets),
            "max_bytes": min(max_bytes, rules.max_bytes or max_bytes),
            "types": rules.accepted_types,
        }
        for name, rules in config.collections.items()
    ]

"""The state of the whole service, for the console, the metrics and `stillroom status`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from stillroom.backends.catalog import collections, totals, versions
from stillroom.backends.catalog.tables import Heartbeat
from stillroom.backends.catalog.totals import Totals
from stillroom.rules.access import Caller, Right
from stillroom.rules.audience import upload_makes_private
from stillroom.rules.errors import Forbidden
from stillroom.rules.listing import Filter
from stillroom.rules.states import Visibility
from stillroom.workflows.library.search import within_reach
from stillroom.workflows.runtime import Runtime

# A worker counts as live through one missed heartbeat.
HEARTBEAT_SECONDS, LIVE_SECONDS = 20, 45
# An owner's totals read each of its images, and a prefix can cover millions. Proxies commonly give up after 60.
COUNTING_SECONDS = 50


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
        workers = await totals.workers(db, since=runtime.after(-LIVE_SECONDS))
        recipe_formats = await versions.waiting_by_format(db)
    return Overview(await read_totals(runtime), workers, recipe_formats, await runtime.queue.waiting())


async def stats(
    runtime: Runtime, caller: Caller, owners: Sequence[str] = (), owner_prefix: str | None = None
) -> Totals:
    if not (owners or owner_prefix):
        caller.require_everywhere(Right.METRICS)
        return await read_totals(runtime)
    caller.require(Right.METRICS)
    wanted = within_reach(caller, Filter(owners=owners, owner_prefix=owner_prefix))
    async with runtime.catalog.reading(COUNTING_SECONDS) as db:
        return await totals.read_within(db, runtime.now(), wanted)


async def collection_rules(runtime: Runtime, caller: Caller) -> list[dict[str, Any]]:
    """Return the rules of each collection that the caller reaches, with the defaults filled in."""
    if caller.scope:
        raise Forbidden("This is for API keys. A token's rules are at /v1/upload-limits.")
    async with runtime.catalog.reading() as db:
        stored, holding = await collections.visibilities(db), await collections.holding(db)
    config, max_bytes = runtime.config, runtime.settings.max_upload_bytes
    return [
        {
            "name": name,
            **rules.model_dump(exclude={"fallback"}),
            "private": upload_makes_private(
                stored.get(name, Visibility.PUBLIC), rules.private, replaces=False
            ),
            "review": "hold" if rules.review == "hold" or name in holding else "off",
            "presets": rules.presets or list(config.presets),
            "max_bytes": min(max_bytes, rules.max_bytes or max_bytes),
            "types": rules.accepted_types,
        }
        for name, rules in config.collections.items()
        if caller.reaches_collection(name)
    ]

"""The rounds that need no request: expiring what is old, and reporting what is too new."""

from stillroom.backends.catalog import events, receipts, resumables, totals, versions
from stillroom.rules.errors import DiskFull
from stillroom.rules.recipes import RECIPE_FORMAT
from stillroom.workflows.library.delete import expire_drafts
from stillroom.workflows.rendering.reconcile import leave_for_newer_worker
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep.notify import place_events

ROWS_A_ROUND = 5000


async def expire(runtime: Runtime) -> bool:
    """Do one batch of each kind, and return whether there may be more."""
    await runtime.reserve.keep()
    try:
        more = await _expire_rows(runtime)
    except DiskFull:  # So a round with nothing to do leaves the reserve alone.
        async with runtime.reserve.room():
            more = await _expire_rows(runtime)
    return await expire_drafts(runtime) or more


async def _expire_rows(runtime: Runtime) -> bool:
    # Only what is in the feed can expire from it. On a full disk too, its readers must hear of deletes.
    more = await place_events(runtime)
    limit = runtime.reserve.batch(ROWS_A_ROUND)
    async with runtime.catalog.transaction() as db:
        counts = [
            await receipts.expire(db, runtime.now(), limit),
            await resumables.expire(db, runtime.now(), limit),
            await events.expire(db, runtime.after(-runtime.settings.event_seconds), limit),
            await totals.fold(db, limit),
        ]
    return more or limit in counts


async def report_newer_work(runtime: Runtime) -> None:
    """No job arrives for work that only a newer worker may take, so it would otherwise wait unseen."""
    async with runtime.catalog.reading() as db:
        if count := await versions.count_too_new(db):
            leave_for_newer_worker(f"{count} version(s) have a recipe format above {RECIPE_FORMAT}")

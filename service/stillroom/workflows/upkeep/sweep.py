"""The rounds that need no request: expiring what is old, and reporting what is too new."""

from stillroom.backends.catalog import events, receipts, resumables, totals, versions
from stillroom.rules.recipes import RECIPE_FORMAT
from stillroom.workflows.library.delete import expire_drafts
from stillroom.workflows.rendering.reconcile import leave_for_newer_worker
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep.notify import place_events

ROWS_A_ROUND = 5000


async def expire(runtime: Runtime) -> bool:
    """Do one batch of each kind, and return whether there may be more."""

    async def expire_rows(limit: int) -> bool:
        async with runtime.catalog.transaction() as db:
            counts = [
                await receipts.expire(db, runtime.now(), limit),
                await resumables.expire(db, runtime.now(), limit),
                await events.expire(db, runtime.after(-runtime.settings.event_seconds), limit),
                await totals.fold(db, limit),
            ]
        return ROWS_A_ROUND in counts  # After a batch that had to shrink, the next round is soon enough.

    await runtime.reserve.keep()
    # Only what is in the feed can expire from it. On a full disk too, its readers must hear of deletes.
    more = await runtime.reserve.draw(lambda: place_events(runtime))
    more |= await runtime.reserve.draw_for_batch(expire_rows, ROWS_A_ROUND)
    return await expire_drafts(runtime) or more


async def report_newer_work(runtime: Runtime) -> None:
    """No job arrives for work that only a newer worker may take, so it would otherwise wait unseen."""
    async with runtime.catalog.reading() as db:
        if count := await versions.count_too_new(db):
            leave_for_newer_worker(f"{count} version(s) have a recipe format above {RECIPE_FORMAT}")

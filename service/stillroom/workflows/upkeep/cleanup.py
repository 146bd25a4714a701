"""The only code that deletes objects."""

from contextlib import suppress
from datetime import datetime
from uuid import UUID

from stillroom.backends.catalog import blobs, totals
from stillroom.backends.catalog.database import DEADLINE_SECONDS
from stillroom.backends.storage import NotDeleted
from stillroom.rules.errors import Unavailable
from stillroom.rules.keys import ORIGINALS
from stillroom.rules.states import BlobState
from stillroom.telemetry import CLEANUPS
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep import claim

BATCH = 500
# Longer than the deadline on a DELETE, and short enough to keep "within a minute" through one failure.
RETRY_SECONDS = 20


async def clean_up(runtime: Runtime) -> bool:
    """Purge one batch of what is due, and return whether there may be more.

    `purging` is committed first, because nothing can call back a DELETE in flight. Each object is deleted
    a second time later, in case a frozen writer woke and put it back.
    """
    async with runtime.catalog.reading() as db:
        if not await blobs.any_due(db, runtime.now()):
            return False
    limit = runtime.reserve.batch(BATCH)
    async with runtime.reserve.room():
        return await _purge(runtime, limit)


async def _purge(runtime: Runtime, limit: int) -> bool:
    await claim.renew(runtime, unless_within=2)  # Some stores take only one write a second to a key.
    retry_at = runtime.after(RETRY_SECONDS)
    async with runtime.catalog.transaction() as db:
        keys = [row.key for row in await blobs.begin_purge(db, runtime.now(), retry_at, limit)]
    if not keys:
        return False
    try:
        await runtime.storage.delete(keys)
    except NotDeleted as refusal:
        await _record_purged(runtime, list(set(keys) - set(refusal.keys)), retry_at)
        raise
    await _record_purged(runtime, keys, retry_at)
    return len(keys) == limit


async def _record_purged(runtime: Runtime, keys: list[str], retry_at: datetime) -> None:
    look_again_at = runtime.after(runtime.settings.second_look_seconds)
    async with runtime.catalog.transaction() as db:
        rows = await blobs.end_purge(db, keys, retry_at, look_again_at)
        freed = sum(row.size or 0 for row in rows)
        originals = sum(row.size or 0 for row in rows if row.key.startswith(ORIGINALS))
        await totals.count(db, original_bytes=-originals, variant_bytes=originals - freed)
    CLEANUPS.inc(sum(row.state == BlobState.PURGING for row in rows))
    await runtime.catalog.scrub()


async def discard(runtime: Runtime, key: str, image_id: UUID, *, hurried: bool = True) -> None:
    """Report an object that may have been written for nothing.

    It is safe after a commit of unknown outcome, since an object that a version holds is left alone. If it
    fails, the staging deadline, the second look or the audit finds the object. A caller that has just met an
    outage is `hurried`, so that it does not wait out a second one.
    """
    with suppress(Unavailable):
        async with runtime.catalog.transaction(1 if hurried else DEADLINE_SECONDS) as db:
            await blobs.discard(db, key, image_id, runtime.now())

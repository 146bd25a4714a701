"""How a run of the reconciler ends: published, complete again, or given up."""

from collections.abc import Sequence

from stillroom.backends.catalog import blobs, events, images, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Blob, Image
from stillroom.backends.renderer import Placeholder
from stillroom.rules.retries import ORIGINAL_DAMAGED, ORIGINAL_MISSING
from stillroom.rules.states import BlobState, EventType, Status
from stillroom.rules.variants import to_render
from stillroom.workflows.rendering.converge import Current, converge
from stillroom.workflows.rendering.lease import Lease, LeaseLost
from stillroom.workflows.runtime import Runtime


async def finish(runtime: Runtime, lease: Lease, placeholder: Placeholder | None) -> list[Blob]:
    """Under the image's lock, read what is wanted again. Return what is missing, or end the lease."""
    id, publishing = lease.id, lease.version.status == Status.PROCESSING
    async with runtime.catalog.transaction() as db:
        image = await _lock(db, lease)
        rows = await blobs.lock_variants(db, id)
        if missing := to_render(rows):
            return missing
        values: dict[str, object] = {**versions.IDLE}
        if not any(row.state == BlobState.ABANDONED for row in rows):
            values |= versions.NO_ERROR
        if placeholder:
            values |= {"placeholder_color": placeholder.color, "placeholder_url": placeholder.data_url}
        if publishing:
            values |= {"status": Status.PROCESSED, "processed_at": runtime.now()}
        version = await lease.write(db, **values)
        if publishing:
            image = await _publish(runtime, db, lease)
        await converge(runtime, db, image, [Current(version, rows)])
    if publishing:
        runtime.queue.announce(id.image_id)
    return []


async def _lock(db: Db, lease: Lease) -> Image:
    if not (image := await images.lock(db, lease.id.image_id)):
        raise LeaseLost
    await lease.hold(db)
    return image


async def _publish(runtime: Runtime, db: Db, lease: Lease) -> Image:
    # The lease held, so this version was not superseded, so it is the head.
    id, now = lease.id, runtime.now()
    if id.number > 1:
        await versions.supersede_before(db, id, now, sparing=None)
        await blobs.retire_before(db, id, runtime.after(runtime.settings.grace_seconds), sparing=None)
    await events.record(db, EventType.PROCESSED, [id], now)
    return await images.change(db, id.image_id, live=id.number)


async def give_up(runtime: Runtime, lease: Lease, code: str, detail: str, tried: Sequence[Blob]) -> None:
    """Record the error. A version that is served keeps its status and what it has; any other fails."""
    id, now, served = lease.id, runtime.now(), lease.version.status == Status.PROCESSED
    async with runtime.catalog.transaction() as db:
        image = await _lock(db, lease)
        if served:
            await blobs.abandon(db, [row.key for row in tried])
        failure = {"error_code": code, "error_detail": detail, "failed_at": now}
        status = Status.PROCESSED if served else Status.FAILED
        version = await lease.write(db, **versions.IDLE, status=status, **failure)
        # The patrol asks for a repair again on each of its rounds, and that is no news.
        if not lease.version.error_code:
            await events.record(db, EventType.FAILED, [id], now)
        # What came to be wanted during this run gets attempts of its own.
        await converge(runtime, db, image, [Current(version, await blobs.lock_variants(db, id))])
        if code in (ORIGINAL_MISSING, ORIGINAL_DAMAGED):
            await blobs.mark_damaged(db, [lease.version.original_key])
    runtime.queue.announce(id.image_id)

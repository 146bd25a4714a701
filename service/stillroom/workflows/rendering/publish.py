"""How a run of the reconciler ends: published, complete again, or given up."""

from collections.abc import Sequence
from uuid import UUID

from stillroom.backends.catalog import blobs, events, images, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Blob
from stillroom.backends.renderer import Placeholder
from stillroom.rules.config import INCOMPLETE
from stillroom.rules.keys import public_prefix
from stillroom.rules.retries import ORIGINAL_DAMAGED, ORIGINAL_MISSING
from stillroom.rules.states import BlobState, EventType, Status
from stillroom.rules.variants import outgrown, to_render, wants_privacy
from stillroom.telemetry import log
from stillroom.workflows.rendering.converge import retire_unserved
from stillroom.workflows.rendering.lease import Lease, LeaseLost
from stillroom.workflows.runtime import Runtime


async def finish(runtime: Runtime, lease: Lease, placeholder: Placeholder | None) -> list[Blob]:
    """Under the image's lock, read what is wanted again. Return what is missing, or end the lease."""
    id, now = lease.id, runtime.now()
    publishing = lease.version.status == Status.PROCESSING
    async with runtime.catalog.transaction() as db:
        if not await images.lock(db, id.image_id):
            raise LeaseLost
        await lease.hold(db)
        rows = await blobs.variants(db, id)
        if missing := to_render(rows):
            return missing
        values: dict[str, object] = {**versions.IDLE}
        if placeholder:
            values |= {"placeholder_color": placeholder.color, "placeholder_url": placeholder.data_url}
        if publishing:
            values |= {"status": Status.PROCESSED, "processed_at": now}
        await lease.write(db, **values)
        if publishing:
            await _publish(runtime, db, lease)
        await _retire_outgrown(runtime, db, id.image_id, rows)
    if publishing:
        runtime.queue.announce(id.image_id)
    return []


async def _publish(runtime: Runtime, db: Db, lease: Lease) -> None:
    # The lease held, so this version was not superseded, so it is the head.
    id, now = lease.id, runtime.now()
    await images.change(db, id.image_id, live=id.number)
    if id.number > 1:
        await versions.supersede_before(db, id, now, sparing=None)
        await blobs.retire_before(db, id, runtime.after(runtime.settings.grace_seconds), sparing=None)
    await events.record(db, EventType.PROCESSED, [id], now)


async def _retire_outgrown(runtime: Runtime, db: Db, image_id: UUID, rows: list[Blob]) -> None:
    retired = {row.key: BlobState.RETIRED for row in outgrown(rows)}
    await blobs.move(db, retired, runtime.after(runtime.settings.grace_seconds))
    if wants_privacy(rows) and await blobs.hurry_public(db, image_id, runtime.now()):
        log.info("purging the public files of a private image", prefix=public_prefix(image_id))


async def give_up(runtime: Runtime, lease: Lease, code: str, detail: str, tried: Sequence[Blob]) -> None:
    """Fail a version that was never served. One that is served keeps its status and what it has."""
    id, now = lease.id, runtime.now()
    async with runtime.catalog.transaction() as db:
        if lease.version.status == Status.PROCESSED:
            await lease.hold(db)
            await blobs.abandon(db, [row.key for row in tried])
            rows = await blobs.variants(db, id)
            # What came to be wanted during this run gets attempts of its own.
            idle = {**versions.IDLE, "due_at": now if to_render(rows) else None}
            await lease.write(db, **idle, presets_digest=INCOMPLETE)
            await _retire_outgrown(runtime, db, id.image_id, rows)
        else:
            failure = {"error_code": code, "error_detail": detail, "failed_at": now}
            await lease.write(db, **versions.IDLE, status=Status.FAILED, **failure)
            await events.record(db, EventType.FAILED, [id], now)
            await retire_unserved(runtime, db, id)
        if code in (ORIGINAL_MISSING, ORIGINAL_DAMAGED):
            await blobs.mark_damaged(db, [lease.version.original_key])
    runtime.queue.announce(id.image_id)

"""How a run of the reconciler ends: published, left for a reviewer, complete again, or given up."""

from collections.abc import Sequence
from typing import NamedTuple

from stillroom.backends.catalog import blobs, events, images, sketches, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Blob, Image, Version
from stillroom.backends.renderer import Placeholder
from stillroom.rules.edits import Edits
from stillroom.rules.keys import VersionId
from stillroom.rules.retries import ORIGINAL_DAMAGED, ORIGINAL_MISSING
from stillroom.rules.states import WITHHELD, BlobState, EventType, Review, Status
from stillroom.rules.variants import MIXED_PRESETS, to_render
from stillroom.workflows.rendering.converge import Current, converge
from stillroom.workflows.rendering.lease import Lease, LeaseLost
from stillroom.workflows.rendering.output import Output
from stillroom.workflows.rendering.withdraw import withdraw_cropped_away
from stillroom.workflows.runtime import Runtime


class Missing(NamedTuple):
    rows: Sequence[Blob]
    placeholder: bool
    edits: Edits  # the version's, which its placeholder must show

    @classmethod
    def of(cls, version: Version, rows: Sequence[Blob], made: Placeholder | None = None) -> "Missing | None":
        edits = versions.edits_of(version)
        placeholder = versions.placeholder_is_outdated(version) and not (made and made.edits == edits)
        return cls(rows, placeholder, edits) if rows or placeholder else None


async def finish(
    runtime: Runtime, lease: Lease, output: Output, placeholder: Placeholder | None
) -> Missing | None:
    """Under the image's lock, read what is wanted again. Return what is missing, or end the lease."""
    async with output.transaction() as (db, record):
        image, version = await _lock(db, lease)
        await record()
        rows = await blobs.lock_variants(db, lease.id)
        # What is lazy waits for a job of its own, so that it holds up no publication and takes its turn.
        missing = Missing.of(version, [row for row in to_render(rows) if not row.lazy], placeholder)
        if not missing:
            version = await _complete(runtime, db, lease, version, rows, placeholder)
            image = await _publish_if_cleared(runtime, db, lease, image, version)
        elif versions.line_of(lease.version).lazy:
            # An edit or a withdrawal has come meanwhile, and must not wait among the visitors.
            version = await lease.write(db, **{**versions.IDLE, "due_at": runtime.now()})
        else:
            return missing
        converged = await converge(runtime, db, image, [Current(version, rows)])
    converged.wake_workers(runtime.queue)
    if lease.version.status == Status.PROCESSING or not version.bulk:
        runtime.queue.announce(image.id)
    return None


async def _complete(
    runtime: Runtime,
    db: Db,
    lease: Lease,
    version: Version,
    rows: Sequence[Blob],
    placeholder: Placeholder | None,
) -> Version:
    values: dict[str, object] = {"processed_at": lease.version.processed_at or runtime.now()}
    if not any(row.state == BlobState.ABANDONED and not row.lazy for row in rows):
        values |= versions.NO_ERROR
    if placeholder and placeholder.edits == versions.edits_of(version):
        values |= {"placeholder_color": placeholder.color, "placeholder_url": placeholder.data_url}
        values["placeholder_edits"] = version.edits
    if placeholder and not version.sketched:
        values["sketched"] = True
        await sketches.add(db, lease.id, placeholder.sketch)
    return await lease.write(db, **versions.IDLE, status=Status.PROCESSED, **values)


async def _lock(db: Db, lease: Lease) -> tuple[Image, Version]:
    if not (image := await images.lock(db, lease.id.image_id)):
        raise LeaseLost
    return image, await lease.hold(db)


async def _publish_if_cleared(
    runtime: Runtime, db: Db, lease: Lease, image: Image, version: Version
) -> Image:
    """`version` was read under the image's lock, so a review during the run counts."""
    if lease.version.status != Status.PROCESSING:
        return image
    id, now, cleared = lease.id, runtime.now(), version.review not in WITHHELD
    if id.number > 1:
        # The lease held, so this version was not superseded, so no later one is live.
        if cleared:
            await versions.supersede_before(db, id, now)
        await blobs.retire_superseded(db, image.id, runtime.after(runtime.settings.grace_seconds))
    if version.review == Review.HELD:
        await events.record(db, EventType.HELD, [id], now)
    if not cleared:
        return image
    await events.record(db, EventType.PROCESSED, [id], now)
    if image.live:
        # Its last crop may not have been made yet, and now it never will be.
        replaced = await versions.lock(db, VersionId(image.id, image.live))
        await withdraw_cropped_away(runtime, db, image, replaced)
    return await images.change(db, image.id, live=id.number)


async def give_up(runtime: Runtime, lease: Lease, code: str, detail: str, tried: Sequence[Blob]) -> None:
    """Record the error. A version that was complete stays `processed` with what it has; any other fails."""
    id, now = lease.id, runtime.now()
    async with runtime.catalog.transaction() as db:
        image, _ = await _lock(db, lease)
        # One that has been approved goes live with what it has only if that takes no other's place.
        was_complete = lease.version.status == Status.PROCESSED or bool(
            lease.version.processed_at and not image.live
        )
        original_lost = code in (ORIGINAL_MISSING, ORIGINAL_DAMAGED)
        # An image is complete without its lazy variants, so one that fails is no error of the image's.
        only_lazy = bool(tried) and all(row.lazy for row in tried)
        has_error = original_lost or not only_lazy
        failure = {"error_code": code, "error_detail": detail, "failed_at": now} if has_error else {}
        if only_lazy:
            failure["presets_digest"] = MIXED_PRESETS  # `apply` lets it be asked for again.
        status = Status.PROCESSED if was_complete else Status.FAILED
        version = await lease.write(db, **versions.IDLE, status=status, **failure)
        if was_complete:
            await blobs.abandon(db, [row.key for row in tried])
            image = await _publish_if_cleared(runtime, db, lease, image, version)
        # The patrol asks for a repair again on each of its rounds, and that is no news.
        if has_error and not lease.version.error_code:
            await events.record(db, EventType.FAILED, [id], now)
        # What came to be wanted during this run gets attempts of its own.
        converged = await converge(runtime, db, image, [Current(version, await blobs.lock_variants(db, id))])
        if original_lost:
            await blobs.mark_damaged(db, [lease.version.original_key])
    converged.wake_workers(runtime.queue)
    runtime.queue.announce(id.image_id)

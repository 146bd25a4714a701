"""Changes to one image that bring no new bytes."""

import hashlib
from collections.abc import Mapping
from uuid import UUID

from stillroom.backends.catalog import blobs, images, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image, Version
from stillroom.rules.access import Caller
from stillroom.rules.errors import Gone, NotFailed, NotFound, Unavailable
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId
from stillroom.rules.recipes import Focal, UnreadableRecipe
from stillroom.rules.states import UNSETTLED, BlobState, Status
from stillroom.rules.uploads import Details, Original, Replace
from stillroom.rules.variants import check_room_for_crops, refocused
from stillroom.workflows.library.lookup import lock_image
from stillroom.workflows.rendering.converge import make_due, requeue_failed, want
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.uploads.ingest import Receipt, Upload, ingest


class Keep:
    """Leave the value as it is, where None would clear it."""


async def retry(runtime: Runtime, caller: Caller, image_id: UUID) -> None:
    """Put a failed head back to pending. One that is on its way already is left so, so this can be repeated."""
    async with runtime.catalog.transaction() as db:
        image = await lock_image(db, caller, image_id)
        head = await versions.lock(db, VersionId(image_id, image.head))
        if head.status in UNSETTLED:
            return
        if head.status != Status.FAILED:
            raise NotFailed(f"Version {head.number} is {head.status}, so there is nothing to retry.")
        job = await requeue_failed(runtime, db, head)
    runtime.queue.submit(job)


async def edit(
    runtime: Runtime,
    caller: Caller,
    image_id: UUID,
    texts: Mapping[str, str | None],
    focal: Focal | Keep | None,
) -> None:
    """Set the image's text columns and its focal point."""
    async with runtime.catalog.transaction() as db:
        image = await lock_image(db, caller, image_id)
        if texts:
            await images.change(db, image_id, **texts)
        jobs = [] if isinstance(focal, Keep) else await _refocus(runtime, db, image, focal)
    for job in jobs:
        runtime.queue.submit(job)


async def _refocus(runtime: Runtime, db: Db, image: Image, focal: Focal | None) -> list[Job]:
    jobs = []
    for number in sorted({image.live or image.head, image.head}):
        id = VersionId(image.id, number)
        version = await versions.lock(db, id)
        rows = await blobs.lock_variants(db, id)
        if focal != versions.focal_of(version):
            check_room_for_crops(rows)
        try:
            wishes = refocused(rows, focal)
        except UnreadableRecipe:
            raise Unavailable(
                "A newer release made this image. Try again once the upgrade is over."
            ) from None
        await versions.change(db, id, **versions.focal_columns(focal))
        if await want(runtime, db, id, version.sha256, rows, wishes):
            jobs.append(await make_due(runtime, db, version, bulk=False))
    return [job for job in jobs if job]


async def roll_back(runtime: Runtime, caller: Caller, key: str, image_id: UUID, number: int) -> Receipt:
    """Copy an earlier original through ingest, as the next version."""
    async with runtime.catalog.reading() as db:
        source = await versions.get(db, VersionId(image_id, number))
        if source is None:
            image = await images.get(db, image_id)
            if image and image.deleted_at:
                raise Gone("This image has been deleted.")
            raise NotFound(
                f"This image has no version {number}." if image else "There is no image with this id."
            )

    async def store(new_key: str) -> None:
        await check_retained(runtime, source)
        data = await runtime.storage.get(source.original_key)
        if data is None or hashlib.sha256(data).hexdigest() != source.sha256:
            raise Gone(f"The original of version {number} is no longer in storage, or is damaged.")
        await runtime.storage.put(new_key, data, content_type=source.mime_type, sha256=source.sha256)

    extension = source.original_key.rpartition(".")[2]
    original = Original(
        source.sha256, source.size, source.mime_type, extension, source.width, source.height, source.filename
    )
    return await ingest(
        runtime, Upload(caller, key, Replace(image_id, rollback_to=number), Details(), original, store)
    )


async def check_retained(runtime: Runtime, version: Version) -> None:
    async with runtime.catalog.reading() as db:
        row = await blobs.get(db, version.original_key)
    if row is None or row.state not in (BlobState.STORED, BlobState.RETIRED):
        raise Gone(f"The original of version {version.number} has passed its grace period.")

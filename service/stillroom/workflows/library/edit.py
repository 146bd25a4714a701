"""Changes to one image that bring no new bytes."""

from collections.abc import Mapping
from uuid import UUID

from stillroom.backends.catalog import blobs, images, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image
from stillroom.rules.access import Caller, Right
from stillroom.rules.errors import NotFailed, Unavailable
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId
from stillroom.rules.recipes import Focal, UnreadableRecipe
from stillroom.rules.states import UNSETTLED, Status
from stillroom.rules.variants import check_room_for_crops, refocused
from stillroom.workflows.library.lookup import lock_image
from stillroom.workflows.rendering.converge import make_due, requeue_failed, want
from stillroom.workflows.runtime import Runtime


class Keep:
    """Leave the value as it is, where None would clear it."""


async def retry(runtime: Runtime, caller: Caller, image_id: UUID) -> None:
    """Put a failed head back to pending. One that is on its way already is left so, so this can be repeated."""
    async with runtime.catalog.transaction() as db:
        image = await lock_image(db, caller, image_id, Right.UPLOAD)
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
    rights = {Right.METADATA if column == "metadata_json" else Right.EDIT for column in texts}
    if not (rights and isinstance(focal, Keep)):
        rights.add(Right.EDIT)
    async with runtime.catalog.transaction() as db:
        image = await lock_image(db, caller, image_id, *sorted(rights))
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

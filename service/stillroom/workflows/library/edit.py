"""Changes to one image that bring no new bytes."""

from collections.abc import Mapping
from uuid import UUID

from stillroom.backends.catalog import blobs, captions, images, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image
from stillroom.rules.access import Caller, Right, Shelf
from stillroom.rules.errors import NotFailed, TooManyRetries
from stillroom.rules.jobs import Job
from stillroom.rules.recipes import Focal
from stillroom.rules.retries import MAX_TOKEN_RETRIES
from stillroom.rules.variants import Wish, check_room_for_crops, own_wishes
from stillroom.workflows.library.callers import check_room_in_line
from stillroom.workflows.library.lookup import check_room_on_shelf, lock_image, lock_image_for_upload
from stillroom.workflows.rendering.converge import Urgency, converge, lock_current, may_requeue, requeue
from stillroom.workflows.runtime import Runtime


class Keep:
    """Leave the value as it is, where None would clear it."""


async def retry(runtime: Runtime, caller: Caller, image_id: UUID) -> None:
    """Try again what has an error. Work that is on its way already is left so, so this can be repeated."""
    async with runtime.catalog.transaction() as db:
        image = await lock_image_for_upload(db, caller, image_id)
        current = await lock_current(db, image)
        if not any(version.error_code or version.due_at for version, _ in current):
            raise NotFailed(f"Version {image.head} is complete, so there is nothing to retry.")
        failed = [each for each in current if each.version.error_code]
        if not all(may_requeue(caller, version) for version, _ in failed):
            raise TooManyRetries(
                f"This picture has failed again after {MAX_TOKEN_RETRIES} retries. Upload another.",
                limit=MAX_TOKEN_RETRIES,
            )
        if failed:
            await check_room_on_shelf(runtime, db, Shelf.of(image), image)
            await check_room_in_line(runtime, db, caller)
        wishes = {version.number: own_wishes(rows) for version, rows in failed}
        await converge(runtime, db, image, failed, wishes, urgency=Urgency.FRESH)
        jobs = [await requeue(runtime, db, caller, image, version) for version, _ in failed]
    for job in jobs:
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
        if "alt" in texts:
            await captions.renew(db, [image_id])
        jobs = [] if isinstance(focal, Keep) else await _refocus(runtime, db, caller, image, focal)
    for job in jobs:
        runtime.queue.submit(job)


async def _refocus(runtime: Runtime, db: Db, caller: Caller, image: Image, focal: Focal | None) -> list[Job]:
    current, wishes = await lock_current(db, image), {}
    for version, rows in current:
        if focal != versions.focal_of(version):
            check_room_for_crops(await blobs.most_retired(db, versions.id_of(version)))
            if not version.due_at:
                await check_room_in_line(runtime, db, caller)
        wishes[version.number] = [Wish(name, recipe.with_focal(focal)) for name, recipe in own_wishes(rows)]
        await versions.change(db, versions.id_of(version), **versions.focal_columns(focal))
    return (await converge(runtime, db, image, current, wishes, urgency=Urgency.FRESH)).jobs

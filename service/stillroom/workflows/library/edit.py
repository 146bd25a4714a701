"""Changes to one image that bring no new bytes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from uuid import UUID

from stillroom.backends.catalog import blobs, captions, images, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image
from stillroom.rules.access import Caller, Right, Shelf
from stillroom.rules.edits import Edits
from stillroom.rules.errors import Busy, NotFailed, TooManyRetries
from stillroom.rules.keys import in_private_folder
from stillroom.rules.retries import MAX_TOKEN_RETRIES
from stillroom.rules.review import check_shows_nothing_new
from stillroom.rules.states import Status
from stillroom.rules.uploads import check_size
from stillroom.rules.variants import as_edited, check_room_for_crops, own_wishes, served
from stillroom.workflows.library.callers import check_room_in_line
from stillroom.workflows.library.lookup import check_room_on_shelf, lock_image, lock_image_for_upload
from stillroom.workflows.rendering.converge import (
    Converged,
    Current,
    Urgency,
    converge,
    lock_current,
    may_requeue,
    requeue,
)
from stillroom.workflows.runtime import Runtime


async def retry(runtime: Runtime, caller: Caller, image_id: UUID) -> None:
    """Try again what has an error. Work that is on its way already is left so, so this can be repeated."""
    async with runtime.catalog.transaction() as db:
        image = await lock_image_for_upload(db, caller, image_id)
        current = await lock_current(db, image)
        if not any(version.error_code or versions.is_incomplete(version) for version, _ in current):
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
    picture: Mapping[str, Any],
) -> None:
    """Set the image's text columns, and whichever of `focal`, `rotate` and `crop` are in `picture`."""
    rights = {Right.METADATA if column == "metadata_json" else Right.EDIT for column in texts}
    if picture or not rights:
        rights.add(Right.EDIT)
    async with runtime.catalog.transaction() as db:
        image = await lock_image(db, caller, image_id, *sorted(rights))
        if texts:
            await images.change(db, image_id, **texts)
        if "alt" in texts:
            await captions.renew(db, [image_id])
        converged = await _change_picture(runtime, db, caller, image, picture) if picture else None
    if converged:
        converged.wake_workers(runtime.queue)


async def _change_picture(
    runtime: Runtime, db: Db, caller: Caller, image: Image, picture: Mapping[str, Any]
) -> Converged:
    current, wishes = await lock_current(db, image), {}
    # An earlier version is another photo, which this turn would put on its side. It is meant only if the head failed.
    meant = max((version.number for version, _ in current if version.status != Status.FAILED), default=0)
    for version, rows in current:
        edits, focal = before = versions.edits_of(version), versions.focal_of(version)
        if version.number >= meant:
            edits = replace(edits, **{name: value for name, value in picture.items() if name != "focal"})
        # A form that sends back the point that it read has not moved it, though a crop may have hidden its place.
        if "focal" in picture and picture["focal"] != (focal and edits.in_edited(focal)):
            focal = picture["focal"] and edits.in_original(picture["focal"])
        wishes[version.number] = own_wishes(rows)
        if (edits, focal) != before:
            _check_change(runtime, caller, image, Current(version, rows), edits)
            check_room_for_crops(await blobs.most_earlier_files(db, versions.id_of(version)))
            if not versions.is_incomplete(version):
                await check_room_in_line(runtime, db, caller)
            wishes[version.number] = as_edited(wishes[version.number], edits, focal)
            await versions.change(db, versions.id_of(version), **versions.edit_columns(edits, focal))
    edited = [Current(await versions.lock(db, versions.id_of(version)), rows) for version, rows in current]
    return await converge(runtime, db, image, edited, wishes, urgency=Urgency.FRESH)


def _check_change(runtime: Runtime, caller: Caller, image: Image, current: Current, edits: Edits) -> None:
    version, rules = current.version, runtime.config.collections.get(image.collection)
    if not caller.may(Right.REVIEW):
        check_shows_nothing_new(version, edits)
    if rules and edits and edits != versions.edits_of(version):
        check_size(rules, version.mime_type, (version.width, version.height), edits)
    # Its public files stay until their successors exist, and each change would put that off.
    if (
        caller.scope
        and image.private
        and not all(in_private_folder(row.key) for row in served(current.rows).values())
    ):
        raise Busy("This photo is being made private. Try again in a moment.")

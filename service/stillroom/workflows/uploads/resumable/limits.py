"""The refusals of `ingest` that can be foreseen without the file."""

from stillroom.backends.catalog import images, resumables
from stillroom.backends.catalog.connection import Db
from stillroom.imaging.headers.base import UnsupportedFile
from stillroom.rules.access import Caller, Shelf
from stillroom.rules.errors import CollectionFull, TokenUsedUp
from stillroom.rules.uploads import Intent, Replace, too_large
from stillroom.workflows.library.callers import check_files_left, check_room_in_line
from stillroom.workflows.library.lookup import check_room_on_shelf, lock_image_for_upload, lock_shelf
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.uploads.receive import max_bytes_for


async def lock_admissible(
    runtime: Runtime, db: Db, caller: Caller, intent: Intent, length: int, *, creating: bool
) -> Shelf:
    """Return the upload's shelf, under the lock that an erasure or a delete takes, so that it finds the upload."""
    unfinished = 0
    if caller.max_files:
        await db.lock("token", caller.name)
        unfinished = (await resumables.unfinished(db, caller.name, runtime.now())).files if creating else 0
    shelf, adds = await _lock_target(runtime, db, caller, intent)
    try:
        if adds:
            await check_room_on_shelf(runtime, db, shelf, None)
        await check_files_left(db, caller, unfinished)
    except (CollectionFull, TokenUsedUp):
        # A duplicate needs no room. It may be the repeat of an upload that took the last place, and was not answered.
        if not (shelf.ordered and await images.lately_got_size(db, shelf, length)):
            raise
        await check_files_left(db, caller, unfinished - 1)
    await check_room_in_line(runtime, db, caller)
    return shelf


async def _lock_target(runtime: Runtime, db: Db, caller: Caller, intent: Intent) -> tuple[Shelf, bool]:
    """Return the shelf, and whether the upload would add an image to it."""
    if isinstance(intent, Replace):
        image = await lock_image_for_upload(db, caller, intent.image_id)
        intent.check_meant(image)
        intent.check_head(image.head)
        return Shelf.of(image), False
    shelf = intent.shelf
    if shelf.ordered:
        await lock_shelf(db, caller, shelf)
    replaces = runtime.config.collection(shelf.collection).single or (
        intent.source_id and await images.lock_by_source(db, shelf, intent.source_id)
    )
    return shelf, not replaces


async def check_first_piece(runtime: Runtime, db: Db, caller: Caller) -> None:
    await db.lock("token", caller.name)
    await check_files_left(
        db, caller, (await resumables.unfinished(db, caller.name, runtime.now())).with_pieces
    )


def check_length(runtime: Runtime, caller: Caller, shelf: Shelf, length: int) -> None:
    if not length:
        raise UnsupportedFile("empty", runtime.config.collection(shelf.collection).accepted_types)
    if length > (limit := max_bytes_for(runtime, caller, shelf.collection)):
        raise too_large(limit, length)

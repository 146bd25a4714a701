"""Which stored image, if any, a create turns out to mean."""

from stillroom.backends.catalog import erasures, images
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image
from stillroom.rules.access import Right
from stillroom.rules.errors import Gone
from stillroom.rules.uploads import Create
from stillroom.workflows.library.lookup import lock_shelf
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.uploads.upload import Upload


def source_columns(upload: Upload, source_id: str | None) -> dict[str, object]:
    """A name that a token chose is good only together with its owner's."""
    by_token = upload.caller.scope or upload.details.named_by_token
    return {"source_id": source_id, "named_by_token": bool(source_id and by_token)}


async def lock_match(runtime: Runtime, db: Db, upload: Upload, intent: Create) -> Image | None:
    """Until the transaction ends, no other upload can add the image that was not found."""
    caller, sha256 = upload.caller, upload.original.sha256
    shelf, source_id = intent.shelf, intent.source_id
    if shelf.ordered:
        await lock_shelf(db, caller, shelf)
    elif source_id:
        await db.lock("source", source_id)
    if source_id and (image := await images.lock_by_source(db, shelf, source_id)):
        return image
    # An alias never leads to a replacement: that would change the picture of the image's own source_id.
    if source_id and intent.keep_existing and (image := await images.lock_by_alias(db, shelf, source_id)):
        return image
    if intent.refuse_deleted:
        if source_id and await images.was_deleted(db, shelf, source_id):
            raise Gone("The image with this source_id has been deleted.")
        if shelf.owner and await erasures.of_owner(db, shelf.owner):
            raise Gone("This owner has been erased.")
    if shelf.ordered and intent.dedupe and (image := await images.lock_by_checksum(db, shelf, sha256)):
        # Naming a stored image decides what a later upload under that name replaces.
        source_id = source_id if caller.may(Right.EDIT) else None
        if source_id and image.source_id:
            await images.add_alias(db, shelf, source_id, image.id)
        elif source_id:
            await images.change(db, image.id, **source_columns(upload, source_id))
        return image
    if shelf.ordered and runtime.config.collection(shelf.collection).single:
        return next(iter(await images.lock_shelf(db, shelf)), None)
    return None

"""Creating a resumable upload, finding it and ending it."""

from uuid import UUID, uuid4

from stillroom.backends.catalog import images, receipts, resumables
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image, Resumable
from stillroom.imaging.headers.base import unsupported
from stillroom.rules.access import Caller, Right, Shelf
from stillroom.rules.errors import Gone, KeyReused, NotFound, UploadIncomplete
from stillroom.rules.keys import VersionId
from stillroom.rules.resumable import check_allowance_with, read_metadata
from stillroom.rules.uploads import Intent, Replace, check_rights, too_large
from stillroom.workflows.library.callers import check_room_in_line
from stillroom.workflows.library.lookup import check_room_on_shelf, lock_image_for_upload, lock_shelf
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.uploads.receive import max_bytes_for
from stillroom.workflows.uploads.upload import digest_of_key


async def create(runtime: Runtime, caller: Caller, key: str | None, length: int, metadata: str) -> Resumable:
    """Refuse all that can be refused before a byte is sent. `ingest` decides again at the end."""
    intent, details = read_metadata(metadata, caller)
    check_rights(caller, intent, details)
    if not length:
        raise unsupported("empty")
    key_digest = key and digest_of_key(caller, key)
    async with runtime.catalog.transaction() as db:
        if key_digest and (seen := await _lock_by_key(runtime, db, key_digest)):
            if (seen.length, seen.upload_metadata) != (length, metadata) or not caller.reaches(seen):
                raise KeyReused(
                    "This Idempotency-Key was used with another Upload-Length or Upload-Metadata."
                )
            return seen
        await check_token(runtime, db, caller)
        shelf, replaced = await _lock_target(runtime, db, caller, intent)
        check_length(runtime, caller, shelf, length)
        await check_room_in_line(runtime, db, caller)
        return await resumables.add(
            db,
            id=uuid4(),
            **shelf._asdict(),
            key_digest=key_digest,
            token_id=caller.name if caller.max_files else None,
            upload_metadata=metadata,
            length=length,
            received=0,
            pieces=0,
            pulse=0,
            image_id=replaced and replaced.id,
            expires_at=runtime.after(runtime.settings.resumable_seconds),
        )


async def _lock_by_key(runtime: Runtime, db: Db, key_digest: str) -> Resumable | None:
    await db.lock("key", key_digest)
    seen = await resumables.by_key(db, key_digest)
    if seen and seen.expires_at <= runtime.now():
        await resumables.drop(db, seen.id)
        return None
    return seen


async def _lock_target(
    runtime: Runtime, db: Db, caller: Caller, intent: Intent
) -> tuple[Shelf, Image | None]:
    """An erasure or a delete takes the same lock, and so finds the upload's row."""
    if isinstance(intent, Replace):
        image = await lock_image_for_upload(db, caller, intent.image_id)
        intent.check_meant(image)
        intent.check_head(image.head)
        return Shelf.of(image), image
    shelf = intent.shelf
    if shelf.ordered:
        await lock_shelf(db, caller, shelf)
    may_replace = runtime.config.collection(shelf.collection).single or (
        intent.source_id and await images.lock_by_source(db, shelf, intent.source_id)
    )
    if not may_replace:
        await check_room_on_shelf(runtime, db, shelf, None)
    return shelf, None


async def check_token(runtime: Runtime, db: Db, caller: Caller, *, storing: bool = False) -> None:
    """Call this before an upload is created, and with `storing` before its first piece is kept."""
    if caller.max_files:
        await db.lock("token", caller.name)
        unfinished = await resumables.unfinished(db, caller.name, runtime.now())
        unfinished = unfinished._replace(empty=0) if storing else unfinished
        check_allowance_with(unfinished, caller.max_files, *await receipts.made_with(db, caller.name))


def check_length(runtime: Runtime, caller: Caller, shelf: Shelf, length: int) -> None:
    if length > (limit := max_bytes_for(runtime, caller, shelf.collection)):
        raise too_large(limit, length)


def reached(runtime: Runtime, caller: Caller, upload: Resumable | None) -> Resumable:
    """Any token of the upload's scope will do, since a long upload can outlast one."""
    if upload is None or not caller.reaches(upload):
        raise NotFound("There is no upload at this URL. Start the upload again.")
    caller.require(Right.UPLOAD)
    if upload.expires_at <= runtime.now():
        raise Gone("This upload has expired. Start it again.")
    return upload


async def find(runtime: Runtime, caller: Caller, id: UUID) -> Resumable:
    async with runtime.catalog.reading() as db:
        return reached(runtime, caller, await resumables.get(db, id))


async def version_made(runtime: Runtime, caller: Caller, id: UUID) -> VersionId:
    upload = await find(runtime, caller, id)
    if not (upload.image_id and upload.version):
        raise UploadIncomplete(f"{upload.received:,} of this upload's {upload.length:,} bytes have arrived.")
    return VersionId(upload.image_id, upload.version)


async def check_still_stands(runtime: Runtime, upload: Resumable) -> None:
    """Clients remember a file's upload, and take its full offset for success when the file is picked again.

    That is wrong once its image shows another picture or is on another shelf. Under an Idempotency-Key, though,
    it is a replay.
    """
    if upload.image_id and upload.version and not upload.key_digest:
        async with runtime.catalog.reading() as db:
            image = await images.get(db, upload.image_id)
        if not image or (image.head, Shelf.of(image)) != (upload.version, Shelf.of(upload)):
            raise Gone("This upload's image has since been replaced or attached. Start the upload again.")


async def terminate(runtime: Runtime, caller: Caller, id: UUID) -> None:
    """An image that the upload has made stays."""

    async def drop() -> None:
        async with runtime.catalog.transaction() as db:
            reached(runtime, caller, await resumables.get(db, id))
            await resumables.drop(db, id)

    await runtime.reserve.draw(drop)

"""Creating a resumable upload, finding it and ending it."""

from dataclasses import replace
from uuid import UUID, uuid4

from stillroom.backends.catalog import receipts, resumables, views
from stillroom.backends.catalog.tables import Resumable
from stillroom.rules.access import Caller, Shelf
from stillroom.rules.errors import Gone, KeyReused, NotFound, UploadIncomplete
from stillroom.rules.keys import VersionId, digest
from stillroom.rules.resumable import read_metadata
from stillroom.rules.retries import BAD_BYTES
from stillroom.rules.uploads import Details, Intent, Replace, check_rights
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.uploads.resumable.limits import check_length, lock_admissible
from stillroom.workflows.uploads.upload import Receipt, digest_of_key


async def create(runtime: Runtime, caller: Caller, key: str | None, length: int, metadata: str) -> Resumable:
    """Refuse all that can be refused before a byte is sent. `ingest` decides again at the end."""
    intent, details = read_metadata(metadata, caller)
    check_rights(caller, intent, details)
    key_digest, fingerprint = key and digest_of_key(caller, key), digest(length, metadata, intent)
    async with runtime.catalog.transaction() as db:
        seen = None
        if key_digest:
            await db.lock("key", key_digest)
            seen = await resumables.by_key(db, key_digest)
        if seen and seen.expires_at > runtime.now():
            if seen.fingerprint != fingerprint or not caller.reaches(seen):
                raise KeyReused(
                    "This Idempotency-Key was used with another Upload-Length or Upload-Metadata."
                )
            return seen
        shelf = await lock_admissible(runtime, db, caller, intent, length, creating=True)
        check_length(runtime, caller, shelf, length)
        if seen:
            await resumables.drop(db, seen.id)
        return await resumables.add(
            db,
            id=uuid4(),
            **shelf._asdict(),
            key_digest=key_digest,
            fingerprint=fingerprint,
            known_erasure=caller.known_erasure,
            token_id=caller.name if caller.max_files else None,
            upload_metadata=metadata,
            length=length,
            received=0,
            pieces=0,
            pulse=0,
            image_id=intent.image_id if isinstance(intent, Replace) else None,
            expires_at=runtime.after(runtime.settings.resumable_seconds),
        )


def asked_for(caller: Caller, upload: Resumable) -> tuple[Intent, Details]:
    return read_metadata(upload.upload_metadata, replace(caller, scope=Shelf.of(upload)))


def reached(runtime: Runtime, caller: Caller, upload: Resumable | None) -> Resumable:
    """Any token of the upload's scope will do, since a long upload can outlast one."""
    if upload is None or not caller.reaches(upload):
        raise NotFound("There is no upload at this URL. Start the upload again.")
    check_rights(caller, *asked_for(caller, upload))
    if upload.expires_at <= runtime.now():
        raise Gone("This upload has expired. Start it again.")
    return upload


async def find(runtime: Runtime, caller: Caller, id: UUID) -> Resumable:
    async with runtime.catalog.reading() as db:
        return reached(runtime, caller, await resumables.get(db, id))


def receipt_key(upload: Resumable) -> str:
    return upload.key_digest or digest("resumable", upload.id)


async def receipt_of(runtime: Runtime, caller: Caller, id: UUID) -> Receipt:
    upload = await find(runtime, caller, id)
    if not (upload.image_id and upload.version):
        raise UploadIncomplete(f"{upload.received:,} of this upload's {upload.length:,} bytes have arrived.")
    async with runtime.catalog.reading() as db:
        recorded = await receipts.get(db, receipt_key(upload))
    return Receipt(VersionId(upload.image_id, upload.version), created=not recorded or recorded.created)


async def check_still_stands(runtime: Runtime, upload: Resumable) -> None:
    """Clients remember a file's upload, and take its full offset for success when the file is picked again.

    That is wrong once its image shows another picture, is on another shelf or needs its bytes again. Under an
    Idempotency-Key, though, it is a replay.
    """
    if upload.image_id and upload.version and not upload.key_digest:
        async with runtime.catalog.reading() as db:
            image = await views.get(db, upload.image_id)
        if not image or (image.number, Shelf.of(image)) != (upload.version, Shelf.of(upload)):
            raise Gone("This upload's image has since been replaced or attached. Start the upload again.")
        if image.error_code not in (None, *BAD_BYTES):
            raise Gone("This upload's image has failed. Start the upload again.")


async def terminate(runtime: Runtime, caller: Caller, id: UUID) -> None:
    """An image that the upload has made stays."""
    async with runtime.reserve.room(), runtime.catalog.transaction() as db:
        reached(runtime, caller, await resumables.get(db, id))
        await resumables.drop(db, id)

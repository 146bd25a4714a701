"""One request's bytes: kept as a piece, or, with the last byte, made a version."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any
from uuid import UUID

from stillroom.backends.catalog import blobs, resumables
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Resumable
from stillroom.imaging.headers.base import UnsupportedFile
from stillroom.imaging.probe import type_at_start
from stillroom.rules import errors
from stillroom.rules.access import Caller
from stillroom.rules.resumable import KEPT_METADATA_HEADER
from stillroom.rules.uploads import check_type
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.uploads.receive import Spool, open_spool, receive
from stillroom.workflows.uploads.resumable import pieces
from stillroom.workflows.uploads.resumable.lifetime import asked_for, receipt_key
from stillroom.workflows.uploads.resumable.limits import lock_admissible
from stillroom.workflows.uploads.resumable.writer import end_turn, start_pulse, take_over, writing
from stillroom.workflows.uploads.upload import Receipt, Submission

Reader = Callable[[Spool], Coroutine[Any, Any, None]]

# After these the same file could still get through, so its pieces stay.
_OF_THE_MOMENT = (errors.CollectionFull, errors.RateLimited, errors.TokenUsedUp, errors.Unavailable)
_OF_THE_REQUEST = (
    *(errors.BadBody, errors.BodyTimeout, errors.Forbidden, errors.OffsetMismatch),
    *(errors.PastUploadLength, errors.UploadLocked),
)


async def append(
    runtime: Runtime, caller: Caller, id: UUID, at: int, read: Reader, *, large: bool, url_known: bool
) -> Resumable:
    """`read` writes the request's body to a spool. Unless the client has the upload's URL, it cannot resume."""
    upload = await take_over(runtime, caller, id, at, patiently=large)
    if upload.version:
        return upload
    # The request that began the upload is the one that an erasure has to stop.
    caller = replace(caller, known_erasure=upload.known_erasure)
    async with writing(runtime, upload) as enough, _dropped_if_hopeless(runtime, upload, url_known):
        with open_spool(upload.length - at) as spool:
            # A file that is no picture is refused while the rest of it is still on its way.
            spool.check_head = None if at else lambda head: _check_start(runtime, upload, head)
            cut = await _read_until(enough, read, spool)
            if at + spool.size == upload.length:
                return await _finish_or_keep(runtime, caller, upload, spool)
            if not at:
                _check_start(runtime, upload, spool.head())
            if cut and not url_known:
                raise cut
            upload = await pieces.keep(runtime, caller, upload, spool)
    if cut:
        raise cut
    return upload


@asynccontextmanager
async def _dropped_if_hopeless(runtime: Runtime, upload: Resumable, url_known: bool) -> AsyncIterator[None]:
    try:
        yield
    except errors.Problem as problem:
        if isinstance(problem, pieces.PieceLost) or not (
            url_known and isinstance(problem, _OF_THE_MOMENT + _OF_THE_REQUEST)
        ):
            with suppress(errors.Unavailable, errors.OffsetMismatch):
                async with runtime.catalog.transaction() as db:
                    await end_turn(db, upload)
                    await resumables.drop(db, upload.id)
        raise


def _check_start(runtime: Runtime, upload: Resumable, head: bytes) -> None:
    collection = runtime.config.collection(upload.collection)
    try:
        mime_type = type_at_start(head)
    except UnsupportedFile as refusal:
        raise UnsupportedFile(refusal.what, collection.accepted_types) from None
    if mime_type:
        check_type(collection, mime_type)


async def _read_until(enough: asyncio.Event, read: Reader, spool: Spool) -> errors.Problem | None:
    """Return what cut the body short, if anything did. The bytes up to there are good."""
    reading, asked = asyncio.create_task(read(spool)), asyncio.create_task(enough.wait())
    try:
        await asyncio.wait([reading, asked], return_when=asyncio.FIRST_COMPLETED)
        if not reading.done():
            return errors.UploadLocked("This request was cut short. Ask for the upload's offset, and go on.")
        reading.result()
    except (errors.BodyCutOff, errors.BodyTimeout) as cut:
        return cut
    except errors.TooLarge:
        raise errors.PastUploadLength(
            f"The upload lacks only {spool.max_bytes:,} bytes, and the body is longer."
        ) from None
    finally:
        reading.cancel()
        asked.cancel()
    return None


async def _finish_or_keep(runtime: Runtime, caller: Caller, upload: Resumable, last: Spool) -> Resumable:
    try:
        if not upload.pieces:
            return await _finish(runtime, caller, upload, last)
        # Reading the pieces back is costly, so what can be refused without them is refused first.
        async with runtime.catalog.transaction() as db:
            await lock_admissible(
                runtime, db, caller, asked_for(caller, upload)[0], upload.length, creating=False
            )
            await start_pulse(db, upload)
        with open_spool(upload.length) as whole:
            await pieces.gather(runtime, upload, whole)
            await last.copy_to(whole, last.size)
            return await _finish(runtime, caller, upload, whole)
    except pieces.PieceLost:
        raise
    except _OF_THE_MOMENT:
        # To a client the full offset means success, so the last byte is left for it to send again.
        with suppress(errors.Problem), open_spool(last.size) as most:
            await last.copy_to(most, last.size - 1)
            await pieces.keep(runtime, caller, upload, most)
        raise


async def _finish(runtime: Runtime, caller: Caller, upload: Resumable, whole: Spool) -> Resumable:
    finished = upload

    async def record(db: Db, receipt: Receipt) -> None:
        nonlocal finished
        finished = await end_turn(
            db,
            upload,
            received=upload.length,
            token_id=None,
            upload_metadata=upload.upload_metadata
            if len(upload.upload_metadata) <= KEPT_METADATA_HEADER
            else "",
            image_id=receipt.version.image_id,
            version=receipt.version.number,
            expires_at=runtime.after(runtime.settings.resumable_seconds),
        )
        if upload.pieces:
            await blobs.retire_pieces(db, [upload.id])

    intent, details = asked_for(caller, upload)
    await receive(runtime, Submission(caller, receipt_key(upload), intent, details, on_receipt=record), whole)
    return finished

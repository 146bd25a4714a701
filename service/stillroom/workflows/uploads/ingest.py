"""The one way in which a version comes to exist."""

import asyncio
from typing import NamedTuple
from uuid import UUID

from uuid_utils.compat import uuid7

from stillroom import tracing
from stillroom.backends.catalog import blobs, images, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image, Version
from stillroom.rules import uploads
from stillroom.rules.access import Shelf
from stillroom.rules.audience import Guards
from stillroom.rules.errors import Unavailable
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId, original_key
from stillroom.rules.states import Review
from stillroom.rules.uploads import Replace, Verdict
from stillroom.telemetry import DUPLICATES, REPLAYS, UPLOADS, log
from stillroom.workflows.library.callers import check_files_left, check_room_in_line
from stillroom.workflows.library.lookup import check_room_on_shelf, lock_image_for_upload
from stillroom.workflows.rendering.converge import converge, lock_current, may_requeue, requeue
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep.cleanup import discard
from stillroom.workflows.uploads.matching import lock_match
from stillroom.workflows.uploads.new_version import add_version, shelf_of
from stillroom.workflows.uploads.upload import Receipt, Upload, lock_replay, record

# Each further round means that a race changed which image the upload belongs to.
MAX_ROUNDS = 5


class Staged(NamedTuple):
    image_id: UUID
    key: str
    for_new_image: bool


async def ingest(runtime: Runtime, upload: Upload) -> Receipt:
    with tracing.span("ingest"):
        return await _ingest(runtime, upload)


async def _ingest(runtime: Runtime, upload: Upload) -> Receipt:
    """Decide; if the bytes are needed, store them with no transaction open, and decide again."""
    uploads.check_rights(upload.caller, upload.intent, upload.details)
    staged: Staged | None = None
    outage = False
    try:
        for _ in range(MAX_ROUNDS):
            async with runtime.catalog.transaction() as db:
                outcome = await _admit(runtime, db, upload, staged)
                if isinstance(outcome, Receipt) and upload.on_receipt:
                    await upload.on_receipt(db, outcome)
            if isinstance(outcome, Receipt):
                if outcome.created and not outcome.replayed:
                    staged = None
                return _acknowledged(runtime, upload, outcome)
            unused, staged = staged, outcome
            if unused:
                await discard(runtime, unused.key, unused.image_id)
            with tracing.stage("store_original"):
                await upload.store(staged.key)
        raise Unavailable("The image kept changing during this upload. Send it again.")
    except (Unavailable, asyncio.CancelledError):
        outage = True
        raise
    finally:
        if staged:
            await discard(runtime, staged.key, staged.image_id, hurried=outage)


def _acknowledged(runtime: Runtime, upload: Upload, receipt: Receipt) -> Receipt:
    if receipt.job and upload.bulk:
        runtime.queue.wake_bulk()
    elif receipt.job:
        runtime.queue.submit(receipt.job)
    if receipt.replayed:
        REPLAYS.inc()
    elif not receipt.created:
        DUPLICATES.inc()
    else:
        UPLOADS.inc()
        log.info("version accepted", image_id=str(receipt.version.image_id), version=receipt.version.number)
        if receipt.version.number > 1:
            runtime.queue.announce(receipt.version.image_id)  # The version before may have been superseded.
    return receipt


async def _admit(runtime: Runtime, db: Db, upload: Upload, staged: Staged | None) -> Receipt | Staged:
    if replayed := await lock_replay(runtime, db, upload):
        return replayed
    if upload.caller.max_files:
        await db.lock("token", upload.caller.name)

    intent = upload.intent
    if isinstance(intent, Replace):
        image: Image | None = await lock_image_for_upload(db, upload.caller, intent.image_id)
        intent.check_meant(image)
    else:
        image = await lock_match(runtime, db, upload, intent)
    head = await versions.lock(db, VersionId(image.id, image.head)) if image else None
    same_bytes = head is not None and head.sha256 == upload.original.sha256
    stored = await blobs.get(db, head.original_key) if head and same_bytes else None
    verdict = uploads.decide(
        intent, upload.original, upload.details.edits, head, original_lost=bool(stored and stored.damaged)
    )
    if image and head and verdict is not Verdict.NEW:
        if same_bytes:
            _check_guards(upload, image, head)
        if image.expires_at:  # Whoever uploads a draft again is still filling in the form.
            await images.change(db, image.id, expires_at=runtime.after(runtime.settings.draft_seconds))
        if upload.details.withdraw_earlier and same_bytes and head.number > 1:
            # Whoever forgot to ask for this can send the file again.
            await versions.change(db, versions.id_of(head), withdraws_earlier=True)
            await converge(runtime, db, image, await lock_current(db, image))
        job = None
        if verdict is Verdict.RETRY and may_requeue(upload.caller, head):
            await check_room_on_shelf(runtime, db, Shelf.of(image), image)
            await check_room_in_line(runtime, db, upload.caller)
            job = await requeue(runtime, db, upload.caller, image, head, bulk=upload.bulk)
        receipt = Receipt(versions.id_of(head), created=False, job=job)
        return await record(runtime, db, upload, upload.key_digest, receipt, sent=same_bytes)

    await _check_rules(runtime, db, upload, image)
    if not staged:
        await check_room_in_line(runtime, db, upload.caller)
    image_id = image.id if image else staged.image_id if staged and staged.for_new_image else uuid7()
    id = VersionId(image_id, image.head + 1 if image else 1)
    original = upload.original
    if not (
        staged
        and staged.image_id == image_id
        and await blobs.adopt_if_staging(db, staged.key, id.number, original.sha256, original.size)
    ):
        staged = Staged(image_id, original_key(image_id, uuid7(), original.extension), not image)
        await blobs.stage(db, staged.key, image_id, runtime.after(runtime.settings.staging_seconds))
        return staged

    await add_version(runtime, db, upload, id, staged.key, image)
    receipt = Receipt(id, created=True, job=Job(id, lease=0))
    return await record(runtime, db, upload, upload.key_digest, receipt, sent=True)


def _check_guards(upload: Upload, image: Image, head: Version) -> None:
    asked = Guards(upload.details.private, upload.details.block, upload.details.named_by_token)
    asked.check_kept_by(Guards(image.private, head.review == Review.BLOCKED, image.named_by_token))


async def _check_rules(runtime: Runtime, db: Db, upload: Upload, image: Image | None) -> None:
    shelf = shelf_of(upload, image)
    uploads.check_file(runtime.config.collection(shelf.collection), upload.original, upload.edits)
    await check_room_on_shelf(runtime, db, shelf, image)
    await check_files_left(db, upload.caller)

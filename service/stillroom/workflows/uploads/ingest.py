"""The one way in which a version comes to exist."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from uuid_utils.compat import uuid7

from stillroom import tracing
from stillroom.backends.catalog import blobs, collections, images, receipts, totals, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import IdempotencyKey, Image
from stillroom.rules import uploads
from stillroom.rules.access import Caller, Shelf
from stillroom.rules.errors import Gone, KeyReused, Unavailable
from stillroom.rules.fields import metadata_text
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId, digest, original_key
from stillroom.rules.shares import share_of
from stillroom.rules.states import Status
from stillroom.rules.uploads import Create, Details, Intent, Original, Replace, Verdict
from stillroom.telemetry import DUPLICATES, REPLAYS, UPLOADS, log
from stillroom.workflows.library.callers import check_room_in_line
from stillroom.workflows.library.lookup import check_room_on_shelf, lock_image_for_upload
from stillroom.workflows.rendering.converge import Current, converge, lock_current, may_requeue, requeue
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep.cleanup import discard
from stillroom.workflows.uploads.matching import lock_match

# Each further round means that a race changed which image the upload belongs to.
MAX_ROUNDS = 5


@dataclass(frozen=True)
class Upload:
    caller: Caller
    idempotency_key: str
    intent: Intent
    details: Details
    original: Original
    # Writes the bytes under a storage key. A replay or a duplicate never calls it.
    store: Callable[[str], Awaitable[None]]

    @property
    def key_digest(self) -> str:
        return digest(*self.caller.key_space, self.idempotency_key)

    @property
    def fingerprint(self) -> str:
        return uploads.fingerprint(self.intent, self.details, self.original.sha256)

    @property
    def bulk(self) -> bool:
        """The bulk lane is the operator's. A token's bulk upload stands in its own share's dear line."""
        return self.details.bulk and not self.caller.scope


class Receipt(NamedTuple):
    version: VersionId
    created: bool
    replayed: bool = False
    job: Job | None = None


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
    if receipt.job and not upload.bulk:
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
    await db.lock("key", upload.key_digest)
    if seen := await receipts.get(db, upload.key_digest):
        return await _replay(runtime, db, upload, seen)
    if upload.caller.max_files:
        await db.lock("token", upload.caller.name)

    intent = upload.intent
    if isinstance(intent, Replace):
        image: Image | None = await lock_image_for_upload(db, upload.caller, intent.image_id)
        intent.check_meant(image)
    else:
        image = await lock_match(runtime, db, upload.caller, intent, upload.original.sha256)
    head = await versions.lock(db, VersionId(image.id, image.head)) if image else None
    same_bytes = head is not None and head.sha256 == upload.original.sha256
    stored = await blobs.get(db, head.original_key) if head and same_bytes else None
    verdict = uploads.decide(intent, upload.original, head, original_lost=bool(stored and stored.damaged))
    if image and head and verdict is not Verdict.NEW:
        job = None
        if verdict is Verdict.RETRY and may_requeue(upload.caller, head):
            await check_room_on_shelf(runtime, db, Shelf.of(image), image)
            await check_room_in_line(runtime, db, upload.caller)
            job = await requeue(runtime, db, upload.caller, image, head, bulk=upload.bulk)
        receipt = Receipt(versions.id_of(head), created=False, job=job)
        return await _record(runtime, db, upload, upload.key_digest, receipt, sent=same_bytes)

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

    await _add_version(runtime, db, upload, id, staged.key, image)
    receipt = Receipt(id, created=True, job=Job(id, lease=0))
    return await _record(runtime, db, upload, upload.key_digest, receipt, sent=True)


async def _replay(runtime: Runtime, db: Db, upload: Upload, seen: IdempotencyKey) -> Receipt:
    if seen.fingerprint != upload.fingerprint:
        raise KeyReused("This Idempotency-Key was used with another file or other parameters. Use a new key.")
    image = await images.get(db, seen.image_id)
    if image is None or image.deleted_at:
        raise Gone("The image that this Idempotency-Key made has been deleted.")
    if not upload.caller.reaches(image):
        raise Gone(
            "The image that this Idempotency-Key made has been attached, and has left this token's scope."
        )
    if isinstance(upload.intent, Replace):
        upload.intent.check_meant(image)
    id, name = VersionId(seen.image_id, seen.version), upload.caller.name
    if seen.token_id not in (None, name) and not await receipts.sent_with(db, name, id):
        # A refreshed token has now sent these bytes too, which costs it no file.
        await _record(
            runtime, db, upload, digest(upload.key_digest, name), Receipt(id, created=False), sent=True
        )
    return Receipt(id, seen.created, replayed=True)


def _shelf(upload: Upload, image: Image | None) -> Shelf:
    if isinstance(upload.intent, Create):
        return upload.intent.shelf
    assert image
    return Shelf.of(image)


async def _check_rules(runtime: Runtime, db: Db, upload: Upload, image: Image | None) -> None:
    shelf, caller = _shelf(upload, image), upload.caller
    uploads.check_file(runtime.config.collection(shelf.collection), upload.original)
    await check_room_on_shelf(runtime, db, shelf, image)
    if caller.max_files:
        uploads.check_allowance(caller.max_files, *await receipts.made_with(db, caller.name))


async def _add_image(runtime: Runtime, db: Db, upload: Upload, id: VersionId, private: bool) -> Image:
    assert isinstance(upload.intent, Create)
    shelf = upload.intent.shelf
    return await images.add(
        db,
        id=id.image_id,
        **shelf._asdict(),
        position=await images.free_position(db, shelf, upload.intent.position) if shelf.ordered else 0,
        source_id=upload.intent.source_id,
        alt=upload.details.alt,
        metadata_json=metadata_text(upload.details.metadata or {}),
        private=private,
        head=1,
        sha256=upload.original.sha256,
        created_at=runtime.now(),
        expires_at=runtime.after(runtime.settings.draft_seconds) if shelf.draft_scope else None,
    )


async def _move_head(runtime: Runtime, db: Db, upload: Upload, image: Image, id: VersionId) -> None:
    details, intent = upload.details, upload.intent
    await images.change(
        db,
        image.id,
        head=id.number,
        sha256=upload.original.sha256,
        source_id=(isinstance(intent, Create) and intent.source_id) or image.source_id,
        alt=image.alt if details.alt is None else details.alt,
        metadata_json=image.metadata_json if details.metadata is None else metadata_text(details.metadata),
    )
    await versions.supersede_before(db, id, runtime.now(), sparing=image.live)
    await blobs.retire_before(db, id, None, sparing=image.live)


async def _add_version(
    runtime: Runtime, db: Db, upload: Upload, id: VersionId, key: str, replaced: Image | None
) -> None:
    original, details, now = upload.original, upload.details, runtime.now()
    collection, focal = _shelf(upload, replaced).collection, details.focal or original.focal
    configured = runtime.config.collection(collection).private
    private = await collections.private_for_upload(db, collection, configured_private=bool(configured))
    image = replaced or await _add_image(runtime, db, upload, id, private)
    version = await versions.add(
        db,
        **id._asdict(),
        status=Status.PENDING,
        original_key=key,
        sha256=original.sha256,
        size=original.size,
        mime_type=original.mime_type,
        filename=details.filename or original.filename,
        width=original.width,
        height=original.height,
        **versions.focal_columns(focal),
        presets_digest=runtime.config.presets_digests[collection, private],
        request_id=upload.caller.request_id,
        traceparent=tracing.traceparent(),
        bulk=upload.bulk,
        share=share_of(image),
        dear=original.dear or details.bulk != upload.bulk,
        due_at=now,
        created_at=now,
    )
    wishes = {id.number: runtime.config.wishes(collection, focal)}
    if replaced:
        # After a restore from backup, the audit may have recorded strays under this version's number.
        current = [*await lock_current(db, image), Current(version, await blobs.lock_variants(db, id))]
        # A replacement can make its image private, and never public.
        withdraws = private and configured is not False
        await converge(runtime, db, image, current, wishes, private=True if withdraws else None)
        await _move_head(runtime, db, upload, image, id)
    else:
        await converge(runtime, db, image, [Current(version, [])], wishes, private=private)
    await totals.count(db, images=int(not replaced), original_bytes=original.size)


async def _record(
    runtime: Runtime, db: Db, upload: Upload, key_digest: str, receipt: Receipt, *, sent: bool
) -> Receipt:
    """`sent` is whether the version's bytes are those of this upload, so that its token may see them."""
    caller, expires_at = upload.caller, runtime.after(runtime.settings.key_seconds)
    await receipts.add(
        db,
        digest=key_digest,
        fingerprint=upload.fingerprint,
        image_id=receipt.version.image_id,
        version=receipt.version.number,
        created=receipt.created,
        token_id=caller.name if caller.scope and sent else None,
        # These rows are also the token's count of files, so they last as long as it does.
        expires_at=max(expires_at, caller.expires_at or expires_at),
    )
    return receipt

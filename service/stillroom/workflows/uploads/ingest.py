"""The one way in which a version comes to exist."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from uuid_utils.compat import uuid7

from stillroom.backends.catalog import blobs, images, receipts, totals, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import IdempotencyKey, Image, Version
from stillroom.rules import uploads
from stillroom.rules.access import Caller, Shelf
from stillroom.rules.config import INCOMPLETE
from stillroom.rules.errors import Gone, KeyReused, TokenUsedUp, Unavailable
from stillroom.rules.fields import metadata_text
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId, digest, original_key
from stillroom.rules.recipes import Focal
from stillroom.rules.states import Status
from stillroom.rules.uploads import Create, Details, Intent, Original, Replace, Verdict
from stillroom.rules.variants import Wish, wants_privacy
from stillroom.telemetry import DUPLICATES, REPLAYS, STAGE_SECONDS, UPLOADS, log
from stillroom.workflows.library.lookup import lock_image
from stillroom.workflows.rendering.converge import requeue_failed, want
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
    """Decide; if the bytes are needed, store them with no transaction open, and decide again."""
    uploads.check_rights(upload.caller, upload.details)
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
            with STAGE_SECONDS.labels("store_original").time():
                await upload.store(staged.key)
        raise Unavailable("The image kept changing during this upload. Send it again.")
    except (Unavailable, asyncio.CancelledError):
        outage = True
        raise
    finally:
        if staged:
            await discard(runtime, staged.key, staged.image_id, hurried=outage)


def _acknowledged(runtime: Runtime, upload: Upload, receipt: Receipt) -> Receipt:
    if receipt.job and not upload.details.bulk:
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
        return await _replay(db, upload, seen)
    if upload.caller.max_files:
        await db.lock("token", upload.caller.name)

    intent = upload.intent
    if isinstance(intent, Replace):
        image: Image | None = await lock_image(db, upload.caller, intent.image_id)
        intent.check_meant(image)
    else:
        image = await lock_match(runtime, db, upload.caller, intent, upload.original.sha256)
    head = await versions.lock(db, VersionId(image.id, image.head)) if image else None
    stored = (
        await blobs.get(db, head.original_key) if head and head.sha256 == upload.original.sha256 else None
    )
    verdict = uploads.decide(intent, upload.original, head, original_lost=bool(stored and stored.damaged))
    if head and verdict is not Verdict.NEW:
        job = (
            await requeue_failed(runtime, db, head, bulk=upload.details.bulk)
            if verdict is Verdict.RETRY
            else None
        )
        return await _record(runtime, db, upload, Receipt(versions.id_of(head), created=False, job=job))

    await _check_rules(runtime, db, upload, image)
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

    if not image:
        await _add_image(runtime, db, upload, id)
    await _add_version(runtime, db, upload, id, staged.key, _shelf(upload, image).collection, head)
    if image:
        await _move_head(runtime, db, upload, image, id)
    return await _record(runtime, db, upload, Receipt(id, created=True, job=Job(id, lease=0)))


async def _replay(db: Db, upload: Upload, seen: IdempotencyKey) -> Receipt:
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
    return Receipt(VersionId(seen.image_id, seen.version), seen.created, replayed=True)


def _shelf(upload: Upload, image: Image | None) -> Shelf:
    if isinstance(upload.intent, Create):
        return upload.intent.shelf
    assert image
    return Shelf.of(image)


async def _check_rules(runtime: Runtime, db: Db, upload: Upload, image: Image | None) -> None:
    shelf, caller = _shelf(upload, image), upload.caller
    collection = runtime.config.collection(shelf.collection)
    uploads.check_file(collection, upload.original)
    if not image and shelf.ordered and collection.capacity:
        uploads.check_room(collection, await images.count(db, shelf) + 1)
    if caller.max_files and await receipts.files_spent(db, caller.name) >= caller.max_files:
        raise TokenUsedUp(f"This token is for {caller.max_files} file(s).", limit=caller.max_files)


async def _add_image(runtime: Runtime, db: Db, upload: Upload, id: VersionId) -> None:
    assert isinstance(upload.intent, Create)
    shelf = upload.intent.shelf
    await images.add(
        db,
        id=id.image_id,
        **shelf._asdict(),
        position=await images.next_position(db, shelf) if shelf.ordered else 0,
        source_id=upload.intent.source_id,
        alt=upload.details.alt,
        metadata_json=metadata_text(upload.details.metadata or {}),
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


async def _wishes(
    runtime: Runtime, db: Db, collection: str, focal: Focal | None, head: Version | None
) -> tuple[list[Wish], str]:
    """Return the next version's variants and presets digest. A change of privacy waits for `presets apply`."""
    config = runtime.config
    wishes, presets_digest = config.wishes(collection, focal), config.presets_digests[collection]
    if head is None or head.presets_digest == presets_digest:
        return wishes, presets_digest
    # Earlier versions may have been public, and only `apply` tells the operator what to purge from a CDN.
    if config.collections[collection].private:
        return wishes, INCOMPLETE
    # This process's configuration may be old, or missing.
    if wants_privacy(await blobs.variants(db, versions.id_of(head))):
        return [wish._replace(private=True) for wish in wishes], INCOMPLETE
    return wishes, presets_digest


async def _add_version(
    runtime: Runtime, db: Db, upload: Upload, id: VersionId, key: str, collection: str, head: Version | None
) -> None:
    original, details, now = upload.original, upload.details, runtime.now()
    focal = details.focal or original.focal
    wishes, presets_digest = await _wishes(runtime, db, collection, focal, head)
    await versions.add(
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
        presets_digest=presets_digest,
        request_id=upload.caller.request_id,
        bulk=details.bulk,
        due_at=now,
        created_at=now,
    )
    # After a restore from backup, the audit may have recorded strays under this version's number.
    strays = await blobs.lock_variants(db, id) if id.number > 1 else []
    await want(runtime, db, id, original.sha256, strays, wishes)
    await totals.count(db, images=int(id.number == 1), original_bytes=original.size)


async def _record(runtime: Runtime, db: Db, upload: Upload, receipt: Receipt) -> Receipt:
    caller, expires_at = upload.caller, runtime.after(runtime.settings.key_seconds)
    await receipts.add(
        db,
        digest=upload.key_digest,
        fingerprint=upload.fingerprint,
        image_id=receipt.version.image_id,
        version=receipt.version.number,
        created=receipt.created,
        token_id=caller.name if caller.max_files and receipt.created else None,
        # These rows are also the token's count of files, so they last as long as it does.
        expires_at=max(expires_at, caller.expires_at or expires_at),
    )
    return receipt

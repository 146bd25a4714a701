"""The rows of a version that `ingest` has decided to make."""

from stillroom import tracing
from stillroom.backends.catalog import (
    auto_focals,
    blobs,
    blocks,
    captions,
    collections,
    events,
    images,
    totals,
    versions,
)
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image
from stillroom.rules.access import Shelf
from stillroom.rules.audience import upload_makes_private
from stillroom.rules.fields import metadata_text
from stillroom.rules.keys import VersionId
from stillroom.rules.shares import share_of
from stillroom.rules.states import WITHHELD, EventType, Review, Status
from stillroom.rules.uploads import Create
from stillroom.workflows.rendering.converge import Current, converge, lock_current
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.uploads.matching import source_columns
from stillroom.workflows.uploads.upload import Upload


def shelf_of(upload: Upload, image: Image | None) -> Shelf:
    if isinstance(upload.intent, Create):
        return upload.intent.shelf
    assert image
    return Shelf.of(image)


async def add_version(
    runtime: Runtime, db: Db, upload: Upload, id: VersionId, key: str, replaced: Image | None
) -> None:
    original, details, now = upload.original, upload.details, runtime.now()
    collection = shelf_of(upload, replaced).collection
    rules = runtime.config.collection(collection)
    stored = await collections.for_upload(db, collection, rules)
    closed = upload_makes_private(stored.visibility, rules.private, replaces=bool(replaced))
    private = closed or details.private or bool(replaced and replaced.private)
    earlier = await lock_current(db, replaced) if replaced else []
    held = details.hold or details.block or rules.review == "hold" or stored.holds
    # Neither new bytes under the old id, nor the old bytes under a new id, go round a review.
    held = held or any(version.review in WITHHELD for version, _ in earlier)
    held = held or await blocks.any_of(db, original.sha256)
    image = replaced or await _add_image(runtime, db, upload, id, private)
    version = await versions.add(
        db,
        **id._asdict(),
        status=Status.PENDING,
        **(
            await _block(runtime, db, upload, id)
            if details.block
            else {"review": Review.HELD if held else None}
        ),
        withdraws_earlier=details.withdraw_earlier and bool(replaced),
        original_key=key,
        sha256=original.sha256,
        size=original.size,
        mime_type=original.mime_type,
        filename=details.filename or original.filename,
        width=original.width,
        height=original.height,
        frames=original.frames,
        **versions.edit_columns(upload.edits, upload.focal),
        presets_digest=runtime.config.presets_digests[collection, private],
        request_id=upload.caller.request_id,
        traceparent=tracing.traceparent(),
        bulk=upload.bulk,
        share=share_of(image),
        dear=original.dear or details.bulk != upload.bulk,
        due_at=now,
        created_at=now,
    )
    if original.auto_focal:
        await auto_focals.add(db, id, upload.edits, original.auto_focal)
    wishes = {id.number: runtime.config.wishes(collection, upload.edits, upload.focal)}
    if replaced:
        # After a restore from backup, the audit may have recorded strays under this version's number.
        current = [*earlier, Current(version, await blobs.lock_variants(db, id))]
        await converge(runtime, db, image, current, wishes, private=private, visibility=stored.visibility)
        # One that is approved and not yet live is what will be served while this one is held.
        approved = [
            version.number
            for version, _ in earlier
            if held and version.review == Review.APPROVED and version.status != Status.FAILED
        ]
        image = await _move_head(runtime, db, upload, image, id, sparing=[image.live or 0, *approved[-1:]])
    else:
        await converge(runtime, db, image, [Current(version, [])], wishes, visibility=stored.visibility)
    await captions.put(db, [captions.Texts(*id, version.filename, image.alt)])
    await totals.count(db, images=int(not replaced), original_bytes=original.size)


async def _block(runtime: Runtime, db: Db, upload: Upload, id: VersionId) -> dict[str, object]:
    """Record the block, and return the columns of a version that begins so."""
    actor, now = upload.caller.actor, runtime.now()
    await blocks.add(db, upload.original.sha256, id.image_id)
    await events.record(db, EventType.BLOCKED, [id], now, actor)
    reason = upload.details.block_reason
    return {"review": Review.BLOCKED, "reviewed_by": actor, "reviewed_at": now, "review_reason": reason}


async def _add_image(runtime: Runtime, db: Db, upload: Upload, id: VersionId, private: bool) -> Image:
    assert isinstance(upload.intent, Create)
    shelf = upload.intent.shelf
    return await images.add(
        db,
        shelf,
        upload.intent.position,
        id=id.image_id,
        **source_columns(upload, upload.intent.source_id),
        alt=upload.details.alt,
        metadata_json=metadata_text(upload.details.metadata or {}),
        private=private,
        captioned=True,
        head=1,
        sha256=upload.original.sha256,
        created_at=runtime.now(),
        expires_at=runtime.after(runtime.settings.draft_seconds) if shelf.draft_scope else None,
    )


async def _move_head(
    runtime: Runtime, db: Db, upload: Upload, image: Image, id: VersionId, *, sparing: list[int]
) -> Image:
    details = upload.details
    source_id = upload.intent.source_id if isinstance(upload.intent, Create) else None
    await versions.supersede_before(db, id, runtime.now(), sparing=sparing)
    await blobs.retire_superseded(db, image.id, None)
    return await images.change(
        db,
        image.id,
        head=id.number,
        expires_at=image.expires_at and runtime.after(runtime.settings.draft_seconds),
        sha256=upload.original.sha256,
        **(source_columns(upload, source_id) if source_id and source_id != image.source_id else {}),
        alt=image.alt if details.alt is None else details.alt,
        metadata_json=image.metadata_json if details.metadata is None else metadata_text(details.metadata),
    )

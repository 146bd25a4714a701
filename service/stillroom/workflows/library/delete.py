"""Deleting images: one, an owner's, or drafts that nobody attached. Clean-up removes their objects."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from stillroom.backends.catalog import (
    blobs,
    erasures,
    events,
    images,
    resumables,
    totals,
    versions,
    withdrawn,
)
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image
from stillroom.rules.access import Caller, Right
from stillroom.rules.claims import Unclaimed
from stillroom.rules.errors import MethodNotAllowed
from stillroom.rules.keys import VersionId, in_private_folder
from stillroom.rules.states import EventType
from stillroom.telemetry import log
from stillroom.workflows.library.lookup import lock_image
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep import claim

BATCH = 500


class Erased(NamedTuple):
    images: int
    # Of every image that the owner has ever had, since a CDN can hold what storage lost long ago.
    image_ids: list[UUID]
    public_keys: list[str]


async def delete_image(runtime: Runtime, caller: Caller, image_id: UUID) -> None:
    async with runtime.reserve.room(), runtime.catalog.transaction() as db:
        await _delete(runtime, db, [await lock_image(db, caller, image_id, Right.DELETE)], caller.actor)
    log.info("image deleted", image_id=str(image_id), by=caller.actor)
    runtime.queue.announce(image_id)


async def erase_owner(runtime: Runtime, caller: Caller, owner: str, last_segment: str | None) -> Erased:
    """Delete all that the owner has. Requests and tokens from before this moment can add nothing.

    An owner's name may hold a slash. But where the `last_segment` of its path names a collection, the caller
    may have meant only that, which must not pass for the erasure of an owner who has nothing.
    """
    caller.require_everywhere(Right.ADMIN)
    if last_segment in runtime.config.collections:
        async with runtime.catalog.reading() as db:
            if not await images.ever_had_any(db, owner):
                raise MethodNotAllowed(
                    "Only a whole owner can be erased. If this is one's name, write its slashes as %2F.",
                    limit=["PUT"],
                )

    count, more = 0, True
    while more:
        limit = runtime.reserve.batch(BATCH)
        async with runtime.reserve.room(), runtime.catalog.transaction() as db:
            await db.lock("holder", owner, None)
            await erasures.record(db, owner, runtime.now())
            batch = await images.lock_of_owner(db, owner, limit)
            await _delete(runtime, db, batch, caller.actor)
            await resumables.drop_of_owner(db, owner)
        count, more = count + len(batch), len(batch) == limit
        for image in batch:
            log.info("image erased", image_id=str(image.id), by=caller.actor)
            runtime.queue.announce(image.id)
    async with runtime.reserve.room():
        await runtime.catalog.scrub()
    if cause := await claim.refusal(runtime):
        raise Unclaimed(f"The pictures are hidden, but their files have not been erased. {cause}")

    erased = Erased(count, [], [])
    while True:
        async with runtime.catalog.reading() as db:
            ids = await images.tombstones_of(
                db, owner, max(erased.image_ids[-1:], default=UUID(int=0)), BATCH
            )
            rows = await blobs.variants_of_images(db, ids)
        erased.image_ids.extend(ids)
        erased.public_keys.extend(sorted(row.key for row in rows if not in_private_folder(row.key)))
        if len(ids) < BATCH:
            return erased


async def expire_drafts(runtime: Runtime) -> bool:
    """Delete one batch, and return whether there may be more."""
    async with runtime.catalog.reading() as db:
        if not await images.any_expired_draft(db, runtime.now()):
            return False
    await claim.require(runtime)  # What a restored database takes for a draft may be on somebody's page.
    limit = runtime.reserve.batch(BATCH)
    async with runtime.reserve.room(), runtime.catalog.transaction() as db:
        batch = await images.lock_expired_drafts(db, runtime.now(), limit)
        await _delete(runtime, db, batch)
    return len(batch) == limit


async def _delete(runtime: Runtime, db: Db, locked: Sequence[Image], actor: str | None = None) -> None:
    if not locked:
        return
    ids, now = [image.id for image in locked], runtime.now()
    await images.entomb(db, locked, now)
    await versions.remove_all(db, ids)
    await events.record(
        db, EventType.DELETED, [VersionId(image.id, image.head) for image in locked], now, actor
    )
    await totals.count(db, images=-len(ids))
    await resumables.drop_of_images(db, ids)
    runtime.queue.announce_withdrawn(await withdrawn.of_deleted(db, ids))

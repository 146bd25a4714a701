"""Approving and blocking versions, and carrying blocks from one service to another."""

from collections.abc import Sequence
from contextlib import nullcontext
from datetime import datetime
from uuid import UUID

from stillroom.backends.catalog import blocks, collections, events, images, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image, Version
from stillroom.rules.access import Caller, Right
from stillroom.rules.errors import VersionMismatch
from stillroom.rules.fields import MAX_BLOCKS, Block, Decision
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId
from stillroom.rules.review import check_decidable, consequences, is_repeat
from stillroom.rules.states import WITHHELD, EventType, Review, Status
from stillroom.telemetry import log
from stillroom.workflows.library.lookup import lock_image
from stillroom.workflows.rendering.converge import Urgency, converge, lock_current
from stillroom.workflows.rendering.withdraw import withdraw_public_files
from stillroom.workflows.runtime import Runtime


async def decide(runtime: Runtime, caller: Caller, image_id: UUID, decision: Decision) -> None:
    """Repeating a decision changes nothing, so this can be retried."""
    # A take-down cannot wait for somebody to free the disk.
    room = runtime.reserve.room() if decision.review is Review.BLOCKED else nullcontext()
    async with room, runtime.catalog.transaction() as db:
        decided, jobs = await _record(runtime, db, caller, image_id, decision)
    for number, review in decided.items():
        log.info("image reviewed", image_id=str(image_id), version=number, review=review, by=caller.actor)
    for job in jobs:
        runtime.queue.submit(job)


async def list_blocks(runtime: Runtime, caller: Caller, after: Block | None) -> list[Block]:
    caller.require(Right.REVIEW)
    start = (after.digest, after.image_id) if after else ("", UUID(int=0))
    async with runtime.catalog.reading() as db:
        rows = await blocks.page(db, start, MAX_BLOCKS, caller.collections)
    return [Block(digest=row.digest, image_id=row.image_id) for row in rows]


async def add_blocks(runtime: Runtime, caller: Caller, added: Sequence[Block]) -> None:
    caller.require(Right.REVIEW)
    async with runtime.catalog.transaction() as db:
        await blocks.add_digests(db, [(block.digest, block.image_id) for block in added])


async def _record(
    runtime: Runtime, db: Db, caller: Caller, image_id: UUID, decision: Decision
) -> tuple[dict[int, Review], set[Job]]:
    image = await lock_image(db, caller, image_id, Right.REVIEW)
    if decision.version > image.head:
        raise VersionMismatch(f"The head is version {image.head}, not {decision.version}.")
    named = await versions.lock(db, VersionId(image_id, decision.version))
    if is_repeat(named, decision, caller.actor):
        return {}, set()
    check_decidable(named, image.head, decision)
    current = await lock_current(db, image)
    before = {version.number: version for version, _ in current} | {named.number: named}
    holds = image.collection in await collections.holding(db)
    decided = consequences(named, decision.review, [each.version for each in current], holds=holds)
    now, jobs = runtime.now(), set()
    by = {"reviewed_by": caller.actor, "reviewed_at": now, "review_reason": decision.reason}
    for number, review in decided.items():
        id, version = VersionId(image_id, number), before[number]
        await versions.change(db, id, review=review, **({} if review is Review.HELD else by))
        if review is Review.APPROVED:
            await events.record(db, EventType.APPROVED, [id], now, caller.actor)
            await blocks.lift(db, version.sha256, image_id)
            if version.status == Status.PROCESSED and number != image.live:
                jobs.add(await _send_to_publish(db, version, now))
            continue
        if review is Review.BLOCKED:
            await events.record(db, EventType.BLOCKED, [id], now, caller.actor)
            await blocks.add(db, version.sha256, image_id)
        image = await _withdraw(runtime, db, caller, image, version, now)
    converged = await converge(runtime, db, image, await lock_current(db, image), urgency=Urgency.FRESH)
    return decided, jobs | set(converged.jobs)


async def _send_to_publish(db: Db, version: Version, now: datetime) -> Job:
    """The job that makes its public files publishes it. One that is running began too early for that, and is ended."""
    id = versions.id_of(version)
    await versions.change(db, id, **{**versions.IDLE, "due_at": now}, status=Status.PENDING, bulk=False)
    return Job(id, version.lease)


async def _withdraw(
    runtime: Runtime, db: Db, caller: Caller, image: Image, before: Version, now: datetime
) -> Image:
    if not image.private and before.review not in WITHHELD:
        await events.record(db, EventType.WITHDRAWN, [versions.id_of(before)], now, caller.actor)
    if was_live := before.number == image.live:
        image = await images.change(db, image.id, live=None)
    # With the live version go the earlier ones that are still in their grace period.
    await withdraw_public_files(runtime, db, image.id, None if was_live else before.number)
    return image

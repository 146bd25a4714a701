"""Approving and blocking versions."""

from datetime import datetime
from uuid import UUID

from stillroom.backends.catalog import blobs, blocks, collections, events, images, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image, Version
from stillroom.rules.access import Caller, Right
from stillroom.rules.errors import VersionMismatch
from stillroom.rules.fields import Decision
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId
from stillroom.rules.review import check_decidable, consequences
from stillroom.rules.states import WITHHELD, EventType, Review, Status
from stillroom.telemetry import log
from stillroom.workflows.library.lookup import lock_image
from stillroom.workflows.rendering.converge import Urgency, converge, image_is_private, lock_current
from stillroom.workflows.runtime import Runtime


async def decide(runtime: Runtime, caller: Caller, image_id: UUID, decision: Decision) -> None:
    """Repeating a decision changes nothing, so this can be retried."""

    async def record() -> tuple[dict[int, Review], set[Job]]:
        async with runtime.catalog.transaction() as db:
            return await _record(runtime, db, caller, image_id, decision)

    # A take-down cannot wait for somebody to free the disk.
    decided, jobs = await (runtime.reserve.draw(record) if decision.review is Review.BLOCKED else record())
    for number, review in decided.items():
        log.info("image reviewed", image_id=str(image_id), version=number, review=review, by=caller.actor)
    for job in jobs:
        runtime.queue.submit(job)


async def _record(
    runtime: Runtime, db: Db, caller: Caller, image_id: UUID, decision: Decision
) -> tuple[dict[int, Review], set[Job]]:
    image = await lock_image(db, caller, image_id, Right.REVIEW)
    if decision.version > image.head:
        raise VersionMismatch(f"The head is version {image.head}, not {decision.version}.")
    named = await versions.lock(db, VersionId(image_id, decision.version))
    if named.review == decision.review and decision.reason in (None, named.review_reason):
        return {}, set()
    check_decidable(named, image.head, decision.review)
    current = await lock_current(db, image)
    private = await image_is_private(db, image, current)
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
        await _withdraw(db, caller, image, version, now)
    converged = await converge(
        runtime, db, image, await lock_current(db, image), private=private, urgency=Urgency.FRESH
    )
    return decided, jobs | set(converged.jobs)


async def _send_to_publish(db: Db, version: Version, now: datetime) -> Job:
    """The job that makes its public files publishes it. One that is running began too early for that, and is ended."""
    id = versions.id_of(version)
    await versions.change(db, id, **{**versions.IDLE, "due_at": now}, status=Status.PENDING, bulk=False)
    return Job(id, version.lease)


async def _withdraw(db: Db, caller: Caller, image: Image, before: Version, now: datetime) -> None:
    if not image.private and before.review not in WITHHELD:
        await events.record(db, EventType.WITHDRAWN, [versions.id_of(before)], now, caller.actor)
    if was_live := before.number == image.live:
        await images.change(db, image.id, live=None)
    # With the live version go the earlier ones that are still in their grace period.
    await blobs.hurry_public(db, image.id, None if was_live else before.number)

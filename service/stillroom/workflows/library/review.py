"""Approving and blocking versions."""

from uuid import UUID

from stillroom.backends.catalog import blobs, blocks, events, images, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image, Version
from stillroom.rules.access import Caller, Right
from stillroom.rules.errors import VersionMismatch
from stillroom.rules.fields import Decision
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId
from stillroom.rules.review import check_decidable
from stillroom.rules.states import WITHHELD, EventType, Review, Status
from stillroom.telemetry import log
from stillroom.workflows.library.lookup import lock_image
from stillroom.workflows.rendering.converge import Urgency, converge, lock_current
from stillroom.workflows.runtime import Runtime


async def decide(runtime: Runtime, caller: Caller, image_id: UUID, decision: Decision) -> None:
    """Repeating a decision changes nothing, so this can be retried."""
    id, review = VersionId(image_id, decision.version), decision.review

    async def record() -> list[Job] | None:
        async with runtime.catalog.transaction() as db:
            image = await lock_image(db, caller, image_id, Right.REVIEW)
            if id.number > image.head:
                raise VersionMismatch(f"The head is version {image.head}, not {id.number}.")
            version = await versions.lock(db, id)
            if version.review == review and decision.reason in (None, version.review_reason):
                return None
            check_decidable(version, image.head, review)
            by = {"reviewed_by": caller.actor, "reviewed_at": runtime.now(), "review_reason": decision.reason}
            await versions.change(db, id, review=review, **by)
            act = _approve if review is Review.APPROVED else _block
            jobs = await act(runtime, db, caller, image, version)
            converged = await converge(
                runtime, db, image, await lock_current(db, image), urgency=Urgency.FRESH
            )
            return [*jobs, *converged.jobs]

    # A take-down cannot wait for somebody to free the disk.
    if (jobs := await (runtime.reserve.draw(record) if review is Review.BLOCKED else record())) is not None:
        log.info("image reviewed", image_id=str(image_id), version=id.number, review=review, by=caller.actor)
        for job in set(jobs):
            runtime.queue.submit(job)


async def _approve(runtime: Runtime, db: Db, caller: Caller, image: Image, before: Version) -> list[Job]:
    id, now = versions.id_of(before), runtime.now()
    await blocks.lift(db, before.sha256, image.id)
    await events.record(db, EventType.APPROVED, [id], now, caller.actor)
    if before.status != Status.PROCESSED or before.number == image.live:
        return []
    # The job that gives it public files publishes it. One that is running began too early for that, and is ended.
    await versions.change(db, id, **{**versions.IDLE, "due_at": now}, status=Status.PENDING, bulk=False)
    return [Job(id, before.lease)]


async def _block(runtime: Runtime, db: Db, caller: Caller, image: Image, before: Version) -> list[Job]:
    id, now = versions.id_of(before), runtime.now()
    await blocks.add(db, before.sha256, image.id)
    await events.record(db, EventType.BLOCKED, [id], now, caller.actor)
    if not image.private and before.review not in WITHHELD:
        await events.record(db, EventType.WITHDRAWN, [id], now, caller.actor)
    if was_live := before.number == image.live:
        await images.change(db, image.id, live=None)
    # With the live version go the earlier ones that are still in their grace period.
    await blobs.hurry_public(db, image.id, None if was_live else id.number)
    return []

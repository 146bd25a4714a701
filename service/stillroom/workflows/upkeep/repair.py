"""Acting on what the audit finds."""

import asyncio
from collections.abc import Iterable
from contextlib import aclosing

from stillroom.backends.catalog import blobs, bookmarks, images, versions, views, withdrawn
from stillroom.backends.renderer import RendererPool
from stillroom.rules.audience import Audience
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId, version_of
from stillroom.rules.states import SERVED, BlobState
from stillroom.telemetry import FINDINGS, log, start_at_zero
from stillroom.workflows.rendering.converge import Current, Urgency, converge
from stillroom.workflows.rendering.reconcile import Outcome, reconcile
from stillroom.workflows.rendering.withdraw import withdraw_public_files
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep import claim
from stillroom.workflows.upkeep.audit import PAGE, Finding, Kind, audit, examine

RENDERED_AGAIN = (Kind.VARIANT_MISSING, Kind.VARIANT_DAMAGED, Kind.VARIANT_REWRITTEN)
# Long enough for a worker that holds the lease to finish, or for its lease to run out.
WAIT_FOR_WORKER_SECONDS = 60
MAX_REMEMBERED = 1000

start_at_zero(FINDINGS, Kind)


async def note_lost_originals(runtime: Runtime, findings: Iterable[Finding]) -> None:
    """So that the same bytes, uploaded again, are stored and not taken for a duplicate."""
    if keys := [key for kind, key in findings if kind in (Kind.ORIGINAL_MISSING, Kind.ORIGINAL_DAMAGED)]:
        async with runtime.catalog.transaction() as db:
            await blobs.mark_damaged(db, keys)


async def start_repair(runtime: Runtime, finding: Finding) -> Job | None:
    """Originals and objects of unknown images are never touched: the database may be the wrong one."""
    await note_lost_originals(runtime, [finding])
    if (id := version_of(finding.key)) is None:
        return None
    await claim.require(runtime)  # A copy would put back what the live database has withdrawn.
    if finding.kind in RENDERED_AGAIN:
        return await _render_again(runtime, id, finding.key)
    if finding.kind is Kind.STRAY_VARIANT:
        async with runtime.catalog.transaction() as db:
            row = await blobs.get(db, finding.key)
            if row and row.state == BlobState.PURGED:
                await blobs.discard(db, finding.key, id.image_id, runtime.now())
            else:
                await blobs.retire_stray(db, finding.key, id, runtime.after(runtime.settings.grace_seconds))
                image = await views.get(db, id.image_id)
                if not image or image.audience_of(id.number) < Audience.ANYONE:
                    await withdraw_public_files(runtime, db, *id)
                elif image.withdrawn_through >= id.number:
                    # It may be what a crop hid, written back by a stalled worker.
                    runtime.queue.announce_withdrawn(await withdrawn.of_keys(db, [finding.key]))
    return None


async def _render_again(runtime: Runtime, id: VersionId, key: str) -> Job | None:
    """The variant stays listed meanwhile, under its key."""
    async with runtime.catalog.transaction() as db:
        image = await images.lock(db, id.image_id)
        if not (image and (version := await versions.lock(db, id)) and await blobs.mark_damaged(db, [key])):
            return None
        current = [Current(version, await blobs.lock_variants(db, id))]
        jobs = (await converge(runtime, db, image, current, urgency=Urgency.REPAIR)).jobs
    runtime.queue.wake_bulk()
    return next((job for job in jobs if job.version == id), None)


async def repair_now(runtime: Runtime, renderers: RendererPool, findings: list[Finding]) -> list[bool]:
    """Repair in this process, so that no worker need be running. Return whether each difference is gone."""
    jobs = [await start_repair(runtime, finding) for finding in findings]
    for id in dict.fromkeys(job.version for job in jobs if job):
        for _ in range(WAIT_FOR_WORKER_SECONDS * 4):
            # Each lazy variant takes a run of its own.
            if (outcome := await reconcile(runtime, renderers, id)) not in (
                Outcome.DONE,
                Outcome.NOTHING_TO_DO,
            ):
                break
            async with runtime.catalog.reading() as db:
                version = await versions.get(db, id)
            if not (version and version.due_at):
                break
            if outcome is Outcome.NOTHING_TO_DO:
                await asyncio.sleep(0.25)
    return [
        (finding.kind in (*RENDERED_AGAIN, Kind.STRAY_VARIANT))
        and not await examine(runtime, renderers, finding.key, deep=True)
        for finding in findings
    ]


async def report_missing(runtime: Runtime, key: str) -> None:
    """A request found no object under this key. If the key is listed, have it rendered again."""
    async with runtime.catalog.reading() as db:
        row = await blobs.get(db, key)
    if row and row.state in SERVED and not row.damaged and await runtime.storage.size(key) is None:
        FINDINGS.labels(Kind.VARIANT_MISSING).inc()
        await start_repair(runtime, Finding(Kind.VARIANT_MISSING, key))


class Patrol:
    """The cheap audit, a page at a time. Workers share one bookmark, so more of them go round sooner."""

    def __init__(self, runtime: Runtime, renderers: RendererPool) -> None:
        self._runtime, self._renderers = runtime, renderers
        self._logged: set[Finding] = set()

    async def step(self) -> None:
        runtime = self._runtime
        async with runtime.catalog.reading() as db:
            after = await bookmarks.get(db, "patrol") or ""
        async with aclosing(audit(runtime, self._renderers, after=after)) as pages:
            page = await anext(pages, None)
        for finding in page.findings if page else ():
            FINDINGS.labels(finding.kind).inc()
            # What cannot be repaired turns up on every round.
            if finding not in self._logged and len(self._logged) < MAX_REMEMBERED:
                self._logged.add(finding)
                log.warning("storage differs from the database", kind=finding.kind, key=finding.key)
            await start_repair(runtime, finding)
        reached = page.last_key if page and page.examined == PAGE else ""
        if reached != after:
            async with runtime.catalog.transaction() as db:
                await bookmarks.put(db, "patrol", reached)

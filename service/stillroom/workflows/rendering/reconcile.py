"""Make every wanted variant of one version stored. Upload, retry, repair and backfill are all this job.

Recipes come from the rows, never from this process's configuration, so two releases cannot undo each other.
"""

import asyncio
import hashlib
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import aclosing
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from structlog.contextvars import bound_contextvars

from stillroom import tracing
from stillroom.backends.catalog import auto_focals, blobs, versions, watermarks
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Blob, Version
from stillroom.backends.renderer import Found, Placeholder, RendererFailed, RendererPool, Unfetched
from stillroom.imaging.plan import grows_dearly
from stillroom.rules import retries
from stillroom.rules.edits import Edits, Focal
from stillroom.rules.errors import ImageTooLarge, Unavailable, Undecodable
from stillroom.rules.keys import VersionId, in_private_folder
from stillroom.rules.recipes import RECIPE_FORMAT, Recipe, UnreadableRecipe, watermark_files
from stillroom.rules.shares import BACKGROUND, VISITORS, Line
from stillroom.rules.states import DESIRED, BlobState, Status
from stillroom.rules.variants import to_render
from stillroom.telemetry import JOBS, UNREADABLE, log, start_at_zero
from stillroom.workflows.rendering import publish
from stillroom.workflows.rendering.lease import Lease, LeaseLost
from stillroom.workflows.rendering.output import Output
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep import claim


class Outcome(StrEnum):
    DONE = "done"
    FAILED = "failed"
    RETRY = "retry"
    OUTAGE = "outage"
    OVERTAKEN = "overtaken"
    DEFERRED = "deferred"
    DELETED = "deleted"
    NOTHING_TO_DO = "nothing_to_do"


start_at_zero(JOBS, Outcome)
Leased = Callable[[Version], object]


class OriginalLost(Exception):
    def __init__(self, code: str, what: str) -> None:
        self.code, self.detail = code, f"The stored original {what}. Upload the file again."


class Taken(NamedTuple):
    lease: Lease
    rows: list[Blob]
    at: datetime


async def reconcile(
    runtime: Runtime, renderers: RendererPool, id: VersionId, leased: Leased = lambda _: None
) -> Outcome:
    """Safe to run at any time, any number of times. Whatever it leaves undone stays due."""
    try:
        async with runtime.catalog.transaction() as db:
            taken = await _take(runtime, db, id) or await _why_not(db, id)
    except Unavailable as outage:
        log.warning("job not started", cause=outage.detail, image_id=str(id.image_id), version=id.number)
        taken = Outcome.OUTAGE
    if isinstance(taken, Outcome):
        JOBS.labels(taken).inc()
        return taken
    leased(taken.lease.version)
    return await run_taken(runtime, renderers, taken)


async def take_bulk(runtime: Runtime, by: datetime, most: int, in_hand: Collection[VersionId]) -> list[Taken]:
    """Lease the background work that fell due first. Workers pass over each other's rows, so none tries in vain."""
    async with runtime.catalog.reading() as db:  # An idle worker takes no lock.
        due = await versions.due(db, by, bulk=True, limit=most + len(in_hand))
    # A job whose lease has run out here is due, though it has not ended.
    stalled = sum(job.version in in_hand for job in due)
    if len(due) == stalled:
        return []
    async with runtime.catalog.transaction() as db:
        ids = [id for id in await versions.lock_due_bulk(db, by, most + stalled) if id not in in_hand]
        return [taken for id in ids[:most] if (taken := await _take(runtime, db, id))]


async def _take(runtime: Runtime, db: Db, id: VersionId) -> Taken | None:
    now = runtime.now()
    if not (version := await versions.take_lease(db, id, now, runtime.after(runtime.settings.lease_seconds))):
        return None
    lease = Lease(runtime, version)
    if version.lost_leases:
        await lease.hold(db)
    return Taken(lease, await blobs.variants(db, id), now)


async def _why_not(db: Db, id: VersionId) -> Outcome:
    unleased = await versions.get(db, id)
    if unleased and unleased.due_at and unleased.recipe_format > RECIPE_FORMAT:
        with bound_contextvars(image_id=str(id.image_id), version=id.number):
            return leave_for_newer_worker(f"recipe format {unleased.recipe_format}")
    return Outcome.NOTHING_TO_DO if unleased else Outcome.DELETED


async def run_taken(runtime: Runtime, renderers: RendererPool, taken: Taken) -> Outcome:
    version = taken.lease.version
    if version.lease == 1:
        tracing.past_stage("queue", version.traceparent, version.created_at, taken.at)
    which: dict[str, str | int] = {"image_id": str(version.image_id), "version": version.number}
    with (
        bound_contextvars(**which, request_id=version.request_id),
        tracing.stage("job", version.traceparent) as span,
    ):
        started = time.monotonic()
        outcome = await _run(runtime, renderers, taken.lease, taken.rows)
        span.set_attributes({**which, "outcome": outcome.value})
        log.info("job ended", outcome=outcome, seconds=round(time.monotonic() - started, 3))
    JOBS.labels(outcome).inc()
    return outcome


async def _run(runtime: Runtime, renderers: RendererPool, lease: Lease, rows: list[Blob]) -> Outcome:
    version, output = lease.version, Output(runtime, lease)
    run = _Run(runtime, renderers, lease, output)
    try:
        try:
            async with lease.renewed(), output:
                await run.complete(rows)
            return Outcome.DONE
        except (Undecodable, ImageTooLarge, RendererFailed, OriginalLost) as fault:
            log.warning("picture failed", code=fault.code, cause=fault.detail, attempt=version.attempts + 1)
            if retries.gives_up(fault.code, version.attempts + 1):
                await publish.give_up(runtime, lease, fault.code, fault.detail, run.tried)
                return Outcome.FAILED
            await lease.hand_back(retries.after_setback(version.attempts + 1), attempts=version.attempts + 1)
            return Outcome.RETRY
    except LeaseLost:
        return Outcome.OVERTAKEN
    except UnreadableRecipe as error:
        await lease.hand_back(retries.UNREADABLE_DELAY)
        return leave_for_newer_worker(str(error))
    except asyncio.CancelledError:
        await lease.hand_back(timedelta(0))
        raise
    except Exception as error:
        # Neither an outage nor a fault of ours is the picture's doing, so neither uses up an attempt.
        log.warning("job put off", cause=str(error), exc_info=not isinstance(error, Unavailable))
        await lease.hand_back(retries.after_setback(version.setbacks + 1), setbacks=version.setbacks + 1)
        return Outcome.OUTAGE


def leave_for_newer_worker(cause: str) -> Outcome:
    UNREADABLE.labels("unreadable_recipe").inc()
    log.warning("left for a newer worker", reason="unreadable_recipe", cause=cause)
    return Outcome.DEFERRED


class _Run:
    def __init__(self, runtime: Runtime, renderers: RendererPool, lease: Lease, output: Output) -> None:
        self._runtime, self._renderers, self._lease, self._output = runtime, renderers, lease, output
        self._version = version = lease.version
        self._suspect = retries.is_suspect(version.attempts, version.lost_leases)
        self._line = BACKGROUND if version.bulk else Line(version.share, version.dear or self._suspect)
        self._placeholder: Placeholder | None = None
        self._found: dict[Edits, Focal] = {}
        self.tried: Sequence[Blob] = ()

    async def complete(self, rows: list[Blob]) -> None:
        if self._version.processed_at and any(
            row.state in DESIRED and not in_private_folder(row.key) for row in rows
        ):
            # A copy of the database could put back in public what the live one has withdrawn.
            await claim.require_lately(self._runtime)
        unmade = to_render(rows)
        # A visitor waits for a lazy variant, and the patrol finds whatever else is lost.
        if self._version.lease > 1 and not any(row.lazy for row in unmade):
            unmade = await self._compare_with_storage(rows, unmade)
        if first := publish.Missing.of(self._version, unmade):
            await self._render(*first)
        while missing := await publish.finish(self._runtime, self._lease, self._output, self._placeholder):
            await self._render(*missing)

    async def _compare_with_storage(self, rows: Sequence[Blob], missing: Sequence[Blob]) -> list[Blob]:
        """After an earlier run, a row can outlive its object, and an object can be ahead of its row."""
        version, remaining = self._version, []
        # More work on a served version whose last run ended well leaves the search for losses to the patrol.
        in_doubt = version.status != Status.PROCESSED or any(
            (version.lost_leases, version.attempts, version.setbacks, *(row.damaged for row in rows))
        )
        for row in rows:
            if row in missing:
                # A row that has a checksum was revived, and its object is likely to be there still.
                adopted = not row.damaged and (in_doubt or row.sha256) and await self._adopt(row)
                if row.damaged or not (adopted or await self._copy_twin(row, rows)):
                    remaining.append(row)
            elif in_doubt and await self._is_lost(row):
                remaining.append(row)
        return remaining

    async def _is_lost(self, row: Blob) -> bool:
        listed = row.state == BlobState.STORED and not row.lazy
        return listed and await self._runtime.storage.size(row.key) != row.size

    async def _adopt(self, row: Blob) -> bool:
        data = await self._runtime.storage.get(row.key)
        size = data and await self._renderers.measure(data, line=self._line)
        if data and size:
            self._output.adopt(row, data, *size)
        return bool(size)

    async def _copy_twin(self, row: Blob, rows: Sequence[Blob]) -> bool:
        """When only its visibility has changed, the picture exists already."""
        for twin in rows:
            if twin.recipe == row.recipe and twin.state == BlobState.OUTGOING and twin.width and twin.height:
                data = await self._runtime.storage.get(twin.key)
                if data and hashlib.sha256(data).hexdigest() == twin.sha256:
                    await self._output.store(row, data, twin.width, twin.height)
                    return True
        return False

    async def _render(self, rows: Sequence[Blob], placeholder: bool, edits: Edits) -> None:
        version, self.tried = self._version, rows
        recipes = await self._completed([Recipe.loads(row.recipe) for row in rows])
        # An edit during this run may have made it dear.
        line = self._line._replace(dear=self._line.dear or grows_dearly(versions.header_of(version), recipes))
        results = self._renderers.render(
            Unfetched(self._original, version.size, versions.header_of(version)),
            recipes,
            placeholder=placeholder,
            edits=edits,
            line=VISITORS if any(row.lazy for row in rows) else line,
            suspect=self._suspect,
        )
        with tracing.stage("render"):
            async with aclosing(results):
                async for result in results:
                    if isinstance(result, Placeholder):
                        self._placeholder = result
                    elif isinstance(result, Found):
                        await self._output.keep(result)
                        self._found[result.edits] = result.focal
                    else:
                        await self._output.store(rows[result.index], result.data, result.width, result.height)

    async def _completed(self, recipes: list[Recipe]) -> list[Recipe]:
        """Fill in what recipes only name: watermarks, and the focal points that have been found."""
        unknown = {recipe.edits for recipe in recipes if not recipe.focal} - self._found.keys()
        # Only an earlier run or a rollback can have left a point.
        if unknown and (self._version.lease > 1 or self._version.number > 1):
            async with self._runtime.catalog.reading() as db:
                self._found |= await auto_focals.found(db, self._lease.id, unknown)
        if files := watermark_files(recipes):
            async with self._runtime.catalog.reading() as db:
                files = await watermarks.files(db, files)
        return [recipe.with_found(self._found).with_files(files) for recipe in recipes]

    async def _original(self) -> bytes:
        with tracing.stage("fetch_original"):
            data = await self._runtime.storage.get(self._version.original_key)
        if data is None:
            raise OriginalLost(retries.ORIGINAL_MISSING, "is missing")
        checksum = await asyncio.to_thread(hashlib.sha256, data)
        if checksum.hexdigest() != self._version.sha256:
            raise OriginalLost(retries.ORIGINAL_DAMAGED, "does not match its checksum")
        return data

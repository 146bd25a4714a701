"""The one place where a version's variants and an image's privacy change, and work is made due."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from stillroom import tracing
from stillroom.backends.catalog import blobs, collections, events, images, versions, watermarks
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Blob, Image, Version
from stillroom.backends.queue.protocol import Queue
from stillroom.imaging.plan import grows_dearly
from stillroom.rules.access import Caller
from stillroom.rules.audience import Audience, audience, is_private
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId, in_private_folder
from stillroom.rules.recipes import watermark_files
from stillroom.rules.retries import FIRST_IN_LINE, MAX_TOKEN_RETRIES
from stillroom.rules.shares import lazy_line, share_of
from stillroom.rules.states import DOOMED, WITHHELD, EventType, Status
from stillroom.rules.variants import Plan, Wish, plan
from stillroom.workflows.rendering import withdraw
from stillroom.workflows.runtime import Runtime


class Urgency(Enum):
    FRESH = auto()  # Somebody is waiting.
    LAZY = auto()  # A visitor is waiting, who has no credential. Background work that comes first is hurried.
    REPAIR = auto()  # In the background, ahead of backfill.
    BULK = auto()


class Current(NamedTuple):
    """A version that is not superseded, and the variant rows that it has in use, both locked."""

    version: Version
    rows: Sequence[Blob]


class Due(NamedTuple):
    job: Job
    bulk: bool
    leased: bool  # Whoever holds the lease reads the version again before letting go.


class Converged(NamedTuple):
    changed: int  # versions
    due: list[Due]

    @property
    def jobs(self) -> list[Job]:
        return [each.job for each in self.due]

    def wake_workers(self, queue: Queue) -> None:
        """Call this after the commit. A job that is queued runs in the fresh lane, so background work gets none."""
        for job, bulk, leased in self.due:
            if bulk:
                queue.wake_bulk()
            elif not leased:
                queue.submit(job)


async def lock_current(db: Db, image: Image) -> list[Current]:
    """Return them oldest first: the live one, any that a review has left between, and the head."""
    return [
        Current(version, await blobs.lock_variants(db, versions.id_of(version)))
        for version in await versions.lock_current(db, image.id)
    ]


async def converge(
    runtime: Runtime,
    db: Db,
    image: Image,
    current: Sequence[Current],
    wishes: Mapping[int, Sequence[Wish]] | None = None,
    *,
    private: bool | None = None,
    visibility: str | None = None,
    urgency: Urgency = Urgency.BULK,
    asked: Wish | None = None,
) -> Converged:
    """Under the image's lock, apply each version's plan. `wishes` are by number, and `asked` is of the live one.

    `private` is a decision. Without one the image stays as it is, unless its collection has become private.
    `visibility` is the collection's, from a caller that has just read it.
    """
    visibility = visibility or await collections.visibility(db, image.collection)
    private = is_private(visibility, image.private if private is None else private)
    if private != image.private:
        image = await images.change(db, image.id, private=private)
        if private:
            await events.record(db, EventType.WITHDRAWN, [VersionId(image.id, image.head)], runtime.now())
        # The decision covers the version that the caller did not bring, too.
        brought = {version.number for version, _ in current}
        current = [
            *current,
            *(each for each in await lock_current(db, image) if each.version.number not in brought),
        ]
    changed, due = 0, []
    for version, rows in current:
        id, wished = versions.id_of(version), (wishes or {}).get(version.number)
        lazy = asked if version.number == image.live else None
        rows, steps = await _plan(
            db, version, rows, wished, audience(visibility, private, version.review), lazy
        )
        files = watermark_files(wish.recipe for wish in steps.want.values())
        await watermarks.keep(db, {sha256: data for sha256, data in files.items() if data})
        await blobs.follow(db, id, rows, steps, runtime.after(runtime.settings.grace_seconds))
        if steps.changes:
            changed += 1
            if wished is not None and version.status == Status.PROCESSED and version.error_code:
                # What failed is wanted anew, or no longer.
                await versions.change(db, id, **versions.NO_ERROR)
                version = await versions.lock(db, id)
        # A failed version waits for its retry.
        if (steps.renders or _needs_placeholder(version)) and version.status != Status.FAILED:
            due.append(await _make_due(runtime, db, image, version, steps, urgency))
        if version.review in WITHHELD and not all(in_private_folder(row.key) for row in rows):
            await withdraw.withdraw_public_files(runtime, db, *id)
        if version.number == image.live:
            await withdraw.withdraw_earlier_versions(runtime, db, image, version)
            if not (private or steps.replacing):
                await withdraw.withdraw_cropped_away(runtime, db, image, version)
    if private:
        await withdraw.withdraw_public_files(runtime, db, image.id)
    return Converged(changed, due)


async def _plan(
    db: Db,
    version: Version,
    rows: Sequence[Blob],
    wishes: Sequence[Wish] | None,
    seen_by: Audience,
    asked: Wish | None,
) -> tuple[Sequence[Blob], Plan]:
    """A key that the plan wants may have a row from earlier, to revive or to avoid. Only those are read."""
    id, is_new = versions.id_of(version), version.number == 1 and not rows and not version.lease
    while True:
        steps = plan(id, version, rows, wishes, seen_by, asked)
        unread = [] if is_new else sorted(steps.want.keys() - {row.key for row in rows})
        if not (unread and (earlier := await blobs.lock_keys(db, unread))):
            return rows, steps
        if any(row.state in DOOMED for row in earlier):
            # A crop that is made and undone again and again uses up a key each time. One query reads them all.
            earlier += await blobs.doomed_variants(db, id)
        rows = list({row.key: row for row in (*earlier, *rows)}.values())


def _needs_placeholder(version: Version) -> bool:
    """Where every preset is lazy, nothing else of an edited version is made again."""
    served = version.status == Status.PROCESSED and not version.error_code
    return served and versions.placeholder_is_outdated(version)


async def _make_due(
    runtime: Runtime, db: Db, image: Image, version: Version, steps: Plan, urgency: Urgency
) -> Due:
    for_visitors = steps.only_asked and version.status == Status.PROCESSED and not _needs_placeholder(version)
    due_at = version.due_at or runtime.now()
    # Work is taken in the order in which it fell due. A lease or a backoff is still waited out.
    if not (for_visitors or version.leased_until or version.attempts or version.setbacks):
        if steps.withdraws:
            due_at = FIRST_IN_LINE
        elif urgency is Urgency.REPAIR or (urgency is Urgency.LAZY and version.bulk):
            due_at = min(due_at, version.created_at)
    incomplete = versions.is_incomplete(version)
    in_own_line = urgency is Urgency.FRESH or (incomplete and not version.bulk)
    due: dict[str, object] = {
        "due_at": due_at,
        "bulk": not (for_visitors or in_own_line),
        "recipe_format": max(
            [version.recipe_format, *(wish.recipe.least_format for wish in steps.want.values())]
        ),
    }
    if urgency is Urgency.FRESH or not (version.due_at if for_visitors else incomplete):
        due |= _cause(image, version)
    if for_visitors:
        due |= lazy_line(share_of(image))._asdict()
    if grows_dearly(versions.header_of(version), [w.recipe for w in steps.want.values() if not w.lazy]):
        due["dear"] = True
    if any(getattr(version, column) != value for column, value in due.items()):
        await versions.change(db, versions.id_of(version), **due)
    return Due(Job(versions.id_of(version), version.lease), bool(due["bulk"]), bool(version.leased_until))


def _cause(image: Image, version: Version) -> dict[str, object]:
    """A draft may have been given to an owner since its upload."""
    return {
        "share": share_of(image),
        "dear": versions.picture_is_dear(version),
        "traceparent": tracing.traceparent(),
    }


def may_requeue(caller: Caller, version: Version) -> bool:
    return not caller.scope or version.token_retries < MAX_TOKEN_RETRIES


async def requeue(
    runtime: Runtime, db: Db, caller: Caller, image: Image, version: Version, *, bulk: bool = False
) -> Job:
    """Have a version that has an error tried again. One that is served stays `processed` meanwhile."""
    values: dict[str, object] = {**versions.NO_ERROR, **_cause(image, version)}
    if version.status == Status.FAILED:
        values |= {"status": Status.PENDING, "processing_started_at": None}
    if caller.scope:
        values["token_retries"] = version.token_retries + 1
    id, due_at = versions.id_of(version), version.due_at or runtime.now()
    await versions.change(db, id, due_at=due_at, bulk=bulk, **values)
    return Job(id, version.lease)

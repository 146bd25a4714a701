"""Making work due. Callers hold the version's lock, and submit the job after their commit."""

from collections.abc import Sequence

from stillroom.backends.catalog import blobs, images, versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Blob, Version
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId, is_private
from stillroom.rules.recipes import RECIPE_FORMAT
from stillroom.rules.states import BlobState, Status
from stillroom.rules.variants import Wish, revise, wants_privacy
from stillroom.workflows.runtime import Runtime


async def want(
    runtime: Runtime, db: Db, id: VersionId, sha256: str, rows: Sequence[Blob], wishes: Sequence[Wish]
) -> bool:
    """Make the version's variant rows describe `wishes`, and return whether any changed."""
    revision = revise(id, sha256, rows, wishes)
    await blobs.revise(db, id, rows, revision, runtime.after(runtime.settings.grace_seconds))
    return bool(revision)


async def retire_unserved(runtime: Runtime, db: Db, id: VersionId) -> None:
    """A failed version lists nothing and gets no job, so its outgoing variants stand in for nothing."""
    outgoing = [row.key for row in await blobs.variants(db, id) if row.state == BlobState.OUTGOING]
    await blobs.move(db, dict.fromkeys(outgoing, BlobState.RETIRED), runtime.now())


async def make_due(
    runtime: Runtime, db: Db, version: Version, *, bulk: bool, first: bool = False
) -> Job | None:
    """A failed version waits for its retry. One that is being worked on is read again before that ends."""
    if version.status == Status.FAILED:
        await retire_unserved(runtime, db, versions.id_of(version))
        return None
    # Work is taken in the order in which it fell due.
    jumps = first and not (version.leased_until or version.attempts or version.setbacks)
    await versions.change(
        db,
        versions.id_of(version),
        due_at=version.created_at if jumps else version.due_at or runtime.now(),
        bulk=bulk and (version.bulk or version.due_at is None),
        recipe_format=max(version.recipe_format, RECIPE_FORMAT),
    )
    return Job(versions.id_of(version), version.lease)


async def requeue_failed(runtime: Runtime, db: Db, version: Version, *, bulk: bool = False) -> Job:
    cleared = dict.fromkeys(("error_code", "error_detail", "failed_at", "processing_started_at"))
    id = versions.id_of(version)
    await versions.change(db, id, status=Status.PENDING, due_at=runtime.now(), bulk=bulk, **cleared)
    return Job(id, version.lease)


async def schedule_repair(runtime: Runtime, id: VersionId, keys: Sequence[str]) -> Job | None:
    """Have served variants rendered again under their keys. They stay listed, so this goes before backfill."""
    async with runtime.catalog.transaction() as db:
        version = await versions.lock_if_current(db, id)
        if version and await _to_be_private(runtime, db, id):
            keys = [key for key in keys if is_private(key)]
        if version and await blobs.mark_damaged(db, keys):
            return await make_due(runtime, db, version, bulk=True, first=True)
    return None


async def _to_be_private(runtime: Runtime, db: Db, id: VersionId) -> bool:
    """A restored database still lists the public files of a collection that has become private since."""
    image = await images.get(db, id.image_id)
    rules = image and runtime.config.collections.get(image.collection)
    return bool(rules and rules.private) or wants_privacy(await blobs.variants(db, id))

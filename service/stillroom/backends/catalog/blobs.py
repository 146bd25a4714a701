"""The ledger of stored objects."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, cast
from uuid import UUID

from sqlalchemy import (
    ColumnElement,
    and_,
    bindparam,
    case,
    delete,
    exists,
    func,
    insert,
    literal,
    select,
    text,
    update,
)

from stillroom.backends.catalog.connection import Db, one_of
from stillroom.backends.catalog.tables import Blob, blob, version
from stillroom.rules.keys import ORIGINALS, PRIVATE, PUBLIC, VersionId
from stillroom.rules.retries import FIRST_IN_LINE, SECOND_IN_LINE
from stillroom.rules.states import DOOMED, IN_USE, SERVED, WITHHELD, BlobState
from stillroom.rules.variants import Plan

_BLANK = {"name": "", "recipe": "", "damaged": False}
_INSERT = insert(blob)
_UPDATE = update(blob).where(blob.c.key == bindparam("which"))
_IF_STAGING = _UPDATE.where(blob.c.state == BlobState.STAGING)
_IF_STILL = _UPDATE.where(blob.c.state == bindparam("was"))
IS_VARIANT = ~blob.c.key.startswith(ORIGINALS)
IS_PUBLIC = blob.c.key.startswith(PUBLIC)
_ORIGINALS = (
    select(blob.c.key).where(blob.c.key > ORIGINALS, blob.c.key < PRIVATE).order_by(blob.c.key.desc())
)
_OF_VERSION = (blob.c.image_id == bindparam("image"), blob.c.version == bindparam("n"), IS_VARIANT)
_IN_USE = one_of(blob.c.state, IN_USE)
_VARIANTS = select(blob).where(*_OF_VERSION, _IN_USE).order_by(blob.c.key)
_LOCK_VARIANTS = _VARIANTS.with_for_update(key_share=True)
_LOCK_KEYS = (
    select(blob)
    .where(blob.c.key.in_(bindparam("keys", expanding=True)))
    .order_by(blob.c.key)
    .with_for_update(key_share=True)
)
_MOST_RETIRED = (
    select(func.count())
    .where(*_OF_VERSION, one_of(blob.c.state, [BlobState.RETIRED]) | blob.c.withdrawn)
    .group_by(blob.c.name)
    .order_by(func.count().desc())
)
RETIRED_UNLESS_DOOMED = case((one_of(blob.c.state, DOOMED), blob.c.state), else_=BlobState.RETIRED.value)


async def get(db: Db, key: str) -> Blob | None:
    return cast(Blob | None, await db.first(select(blob).where(blob.c.key == key)))


async def variants(db: Db, id: VersionId) -> list[Blob]:
    """Return the rows that are in use. A version can have hundreds of others, from its earlier crops."""
    return await db.all(_VARIANTS, image=id.image_id, n=id.number)


async def lock_variants(db: Db, id: VersionId) -> list[Blob]:
    return await db.all(_LOCK_VARIANTS, image=id.image_id, n=id.number)


async def lock_keys(db: Db, keys: Sequence[str]) -> list[Blob]:
    """Clean-up skips locked rows, so a retired one that is read here can be revived."""
    return await db.all(_LOCK_KEYS, keys=keys)


async def doomed_variants(db: Db, id: VersionId) -> list[Blob]:
    doomed = select(blob).where(*_OF_VERSION, one_of(blob.c.state, DOOMED))
    return await db.all(doomed, image=id.image_id, n=id.number)


async def most_earlier_files(db: Db, id: VersionId) -> int:
    """Count the earlier files, in their grace period or withdrawn, of the variant that has most."""
    return int(await db.scalar(_MOST_RETIRED, image=id.image_id, n=id.number) or 0)


async def variants_of_images(db: Db, image_ids: Sequence[UUID]) -> list[Any]:
    columns = blob.c["image_id", "version", "key", "name", "recipe", "state", "damaged", "lazy", "size"]
    return await db.all(select(*columns).where(blob.c.image_id.in_(image_ids), IS_VARIANT))


async def page(db: Db, after: str, limit: int) -> list[Blob]:
    return await db.all(select(blob).where(blob.c.key > after).order_by(blob.c.key).limit(limit))


async def newest_originals(db: Db, limit: int) -> list[str]:
    intact = _ORIGINALS.where(blob.c.state == BlobState.STORED, ~blob.c.damaged)
    return [key for (key,) in await db.all(intact.limit(limit))]


async def last_original(db: Db) -> str | None:
    return cast(str | None, await db.scalar(_ORIGINALS.limit(1)))


async def any_due(db: Db, now: datetime) -> bool:
    # Asked with EXISTS, the planner expects an early match and reads the whole table.
    first = await db.scalar(select(func.min(blob.c.due_at)).where(blob.c.due_at.is_not(None)))
    return bool(first and first <= now)


async def estimate_count(db: Db) -> int:
    # Counting a large table would outlast the deadline.
    planned = text("SELECT greatest(reltuples, 0) FROM pg_class WHERE oid = 'blob'::regclass")
    return int(await db.scalar(planned if db.is_postgresql else select(func.count()).select_from(blob)))


async def stage(db: Db, key: str, image_id: UUID, abandoned_at: datetime) -> None:
    await db.run(_INSERT, key=key, image_id=image_id, state=BlobState.STAGING, due_at=abandoned_at, **_BLANK)


async def adopt_if_staging(db: Db, key: str, number: int, sha256: str, size: int) -> bool:
    values = {"state": BlobState.STORED, "version": number, "sha256": sha256, "size": size, "due_at": None}
    return bool(await db.run(_IF_STAGING, which=key, **values))


async def change_if_still(db: Db, row: Blob, **values: object) -> bool:
    return bool(await db.run(_IF_STILL, which=row.key, was=row.state, **values))


async def follow(db: Db, id: VersionId, rows: Sequence[Blob], plan: Plan, purge_at: datetime) -> None:
    known = {row.key for row in rows}
    added, revived = [], []
    for key, wish in plan.want.items():
        values: dict[str, object] = {
            "name": wish.name,
            "recipe": wish.recipe.dumps(),
            "state": BlobState.WANTED,
            "due_at": None,
            "lazy": wish.lazy,
            "withdrawn": False,
        }
        if key in known:
            revived.append({"which": key, **values})
        else:
            added.append({"key": key, "image_id": id.image_id, "version": id.number, **_BLANK, **values})
    moved = [
        {"which": key, "state": state, "due_at": purge_at if state is BlobState.RETIRED else None}
        | {"withdrawn": False}  # `converge` marks it again if it still is.
        for key, state in plan.move.items()
    ]
    marked = [{"which": key, "lazy": lazy} for key, lazy in plan.make_lazy.items()]
    for statement, changes in ((_INSERT, added), (_UPDATE, revived), (_UPDATE, moved), (_UPDATE, marked)):
        await db.run_each(statement, changes)


async def mark_damaged(db: Db, keys: Sequence[str]) -> int:
    return await db.run(update(blob).where(blob.c.key.in_(keys), one_of(blob.c.state, SERVED)), damaged=True)


async def abandon(db: Db, keys: Sequence[str]) -> None:
    """Stop trying to make these variants, or to repair them."""
    state = case((blob.c.state == BlobState.WANTED, BlobState.ABANDONED.value), else_=blob.c.state)
    await db.run(update(blob).where(blob.c.key.in_(keys)).values(state=state, damaged=False))


async def retire_superseded(db: Db, image_id: UUID, purge_at: datetime | None) -> None:
    """Retire superseded versions' objects. With no `purge_at`, their grace period has yet to start."""
    superseded = select(version.c.number).where(
        version.c.image_id == image_id, version.c.superseded_at.is_not(None)
    )
    theirs = update(blob).where(
        blob.c.image_id == image_id, blob.c.version.in_(superseded), blob.c.due_at.is_(None)
    )
    # Public files that a review has withdrawn get no grace period.
    withheld = and_(IS_PUBLIC, blob.c.version.in_(superseded.where(one_of(version.c.review, WITHHELD))))
    first, later = (literal(moment, blob.c.due_at.type) for moment in (FIRST_IN_LINE, purge_at))
    await db.run(theirs.values(state=RETIRED_UNLESS_DOOMED, due_at=case((withheld, first), else_=later)))


async def retire_pieces(db: Db, upload_ids: Sequence[UUID]) -> None:
    pieces = update(blob).where(blob.c.image_id.in_(upload_ids))
    await db.run(pieces.values(state=RETIRED_UNLESS_DOOMED, due_at=SECOND_IN_LINE))


async def discard(db: Db, key: str, image_id: UUID, now: datetime) -> None:
    """Hand clean-up an object that was written for nothing. One that a version holds is left alone."""
    doomed = {"state": BlobState.PURGING, "due_at": now, "withdrawn": key.startswith(PUBLIC)}
    await db.run(
        db.upsert(blob)
        .values(key=key, image_id=image_id, **_BLANK, **doomed)
        .on_conflict_do_update(
            index_elements=[blob.c.key], set_=doomed, where=one_of(blob.c.state, (BlobState.STAGING, *DOOMED))
        )
    )


async def retire_stray(db: Db, key: str, id: VersionId, purge_at: datetime) -> None:
    values = {"image_id": id.image_id, "version": id.number, "state": BlobState.RETIRED, "due_at": purge_at}
    await db.run(db.upsert(blob).values(key=key, **_BLANK, **values).on_conflict_do_nothing())


def _unlocked(*conditions: ColumnElement[bool]) -> Any:
    # Clean-up never waits for a lock, so it can neither hold up other work nor deadlock with it.
    return select(blob).where(*conditions).with_for_update(skip_locked=True)


async def begin_purge(db: Db, now: datetime, retry_at: datetime, limit: int) -> list[Blob]:
    """Commit due objects to deletion, and return their rows as they were."""
    removable = one_of(blob.c.state, (BlobState.STAGING, BlobState.RETIRED, *DOOMED))
    rows: list[Blob] = await db.all(
        _unlocked(blob.c.due_at <= now, removable).order_by(blob.c.due_at).limit(limit)
    )
    if rows:
        state = case((blob.c.state == BlobState.PURGED, blob.c.state), else_=BlobState.PURGING.value)
        chosen = update(blob).where(blob.c.key.in_([row.key for row in rows]))
        await db.run(chosen.values(state=state, due_at=retry_at))
    return rows


async def end_purge(db: Db, keys: Sequence[str], retry_at: datetime, look_again_at: datetime) -> list[Blob]:
    """Record the deletions, and return the rows as they were. One that was discarded anew stays due."""
    rows: list[Blob] = await db.all(_unlocked(blob.c.key.in_(keys), blob.c.due_at == retry_at))
    first = blob.c.key.in_([row.key for row in rows if row.state == BlobState.PURGING])
    second = blob.c.key.in_([row.key for row in rows if row.state == BlobState.PURGED])
    await db.run(update(blob).where(first), state=BlobState.PURGED, size=None, due_at=look_again_at)
    # While its version could want it again, the row is what keeps a purged key out of use.
    current = exists().where(
        version.c.image_id == blob.c.image_id,
        version.c.number == blob.c.version,
        version.c.superseded_at.is_(None),
    )
    await db.run(delete(blob).where(second, ~current))
    await db.run(update(blob).where(second), due_at=None)
    return rows

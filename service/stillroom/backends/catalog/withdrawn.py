"""Withdrawing files in the ledger. Each change returns the public keys that may no longer be served."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, Update, case, false, literal, select, text, true, union_all, update

from stillroom.backends.catalog.blobs import IS_PUBLIC, IS_VARIANT, RETIRED_UNLESS_DOOMED
from stillroom.backends.catalog.connection import Db, one_of
from stillroom.backends.catalog.tables import EXPOSED, Version, blob, collection, image, version
from stillroom.rules.retries import FIRST_IN_LINE, SECOND_IN_LINE
from stillroom.rules.states import BlobState, Visibility

_FIRST, _SECOND = (literal(moment, blob.c.due_at.type) for moment in (FIRST_IN_LINE, SECOND_IN_LINE))
_RETIRED = one_of(blob.c.state, [BlobState.RETIRED])


async def _withdraw(db: Db, change: Update) -> list[str]:
    rows = await db.all(change.values(withdrawn=IS_PUBLIC).returning(blob.c.key, blob.c.withdrawn))
    return [key for key, public in rows if public]


async def of_deleted(db: Db, image_ids: Sequence[UUID]) -> list[str]:
    """Retire everything, with no grace period and the public files first."""
    rows = update(blob).where(blob.c.image_id.in_(image_ids))
    due_at = case((IS_PUBLIC, _FIRST), else_=_SECOND)
    return await _withdraw(db, rows.values(state=RETIRED_UNLESS_DOOMED, due_at=due_at))


async def of_hidden(db: Db, image_id: UUID, number: int | None = None) -> list[str]:
    """For an image, or one version, that is no longer public. An outgoing file stays until it has been copied."""
    unwanted = one_of(blob.c.state, (BlobState.OUTGOING, BlobState.RETIRED, BlobState.PURGING))
    rows = update(blob).where(blob.c.image_id == image_id, unwanted, IS_PUBLIC)
    rows = rows.where(blob.c.version == number) if number else rows
    return await _withdraw(db, rows.values(due_at=case((_RETIRED, _FIRST), else_=blob.c.due_at)))


async def of_versions_before(db: Db, image_id: UUID, number: int) -> list[str]:
    """Their originals keep the grace period, for a rollback."""
    return await _for_good(db, blob.c.image_id == image_id, blob.c.version < number, IS_VARIANT)


async def of_keys(db: Db, keys: Sequence[str]) -> list[str]:
    return await _for_good(db, blob.c.key.in_(keys))


async def _for_good(db: Db, *which: ColumnElement[bool]) -> list[str]:
    """From `purging`, no key is revived. So a URL that has begun to redirect never becomes a file's again."""
    rows = update(blob).where(_RETIRED, *which)
    return await _withdraw(db, rows.values(state=BlobState.PURGING, due_at=FIRST_IN_LINE))


async def earlier_public_files(db: Db, of: Version) -> list[Any]:
    """Return the `key` and `recipe` of those in their grace period that were made from the same original."""
    same = select(version.c.number).where(version.c.image_id == of.image_id, version.c.sha256 == of.sha256)
    files = select(blob.c.key, blob.c.recipe).where(blob.c.image_id == of.image_id, blob.c.version.in_(same))
    return await db.all(files.where(_RETIRED, IS_PUBLIC, ~blob.c.withdrawn, blob.c.sha256.is_not(None)))


async def still_stored(db: Db, limit: int) -> list[str]:
    """Return public keys that may not be served, and that clean-up has yet to delete."""
    marked = select(blob.c.key, false()).where(text(EXPOSED)).limit(limit).subquery()
    # `presets apply` makes a collection private before it has reached its images.
    private = select(collection.c.name, true()).where(one_of(collection.c.visibility, [Visibility.PRIVATE]))
    # One statement for both, since each API process runs it every second.
    rows = await db.all(union_all(select(marked), private))
    keys = [key for key, is_collection in rows if not is_collection]
    for name in [name for name, is_collection in rows if is_collection]:
        unreached = select(image.c.id).where(
            image.c.collection == name, ~image.c.private, image.c.deleted_at.is_(None)
        )
        if ids := [id for (id,) in await db.all(unreached.limit(limit))]:
            theirs = select(blob.c.key).where(blob.c.image_id.in_(ids), IS_PUBLIC)
            keys += [key for (key,) in await db.all(theirs.limit(limit))]
    return keys[:limit]

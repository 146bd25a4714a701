"""Resumable uploads. A piece is acknowledged once its row in the ledger has a checksum."""

from collections.abc import Sequence
from datetime import datetime
from typing import cast
from uuid import UUID

from sqlalchemy import ColumnElement, bindparam, delete, func, insert, select, update

from stillroom.backends.catalog import blobs
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Blob, Resumable, blob, resumable
from stillroom.rules.resumable import Unfinished
from stillroom.rules.states import BlobState

_INSERT = insert(resumable).returning(resumable)
_THIS = resumable.c.id == bindparam("upload")
_GET = select(resumable).where(_THIS)
_BY_KEY = select(resumable).where(resumable.c.key_digest == bindparam("key"))
_UPDATE = update(resumable).where(_THIS).returning(resumable)
_IF_AT = _UPDATE.where(
    resumable.c.received == bindparam("offset"), resumable.c.version.is_(None), resumable.c.pulse == 0
)
_IF_AT_AND_FREE = _IF_AT.where(resumable.c.writer.is_(None))
_IF_WRITER = _UPDATE.where(resumable.c.writer == bindparam("held_by"))
_UNFINISHED = select(
    func.count().filter(resumable.c.pieces > 0), func.count().filter(resumable.c.pieces == 0)
).where(resumable.c.token_id == bindparam("token"), resumable.c.expires_at > bindparam("now"))
_STAGING = blob.c.state == BlobState.STAGING


async def add(db: Db, **values: object) -> Resumable:
    return cast(Resumable, await db.first(_INSERT, **values))


async def get(db: Db, id: UUID) -> Resumable | None:
    return cast(Resumable | None, await db.first(_GET, upload=id))


async def by_key(db: Db, key_digest: str) -> Resumable | None:
    return cast(Resumable | None, await db.first(_BY_KEY, key=key_digest))


async def take_if_at(db: Db, id: UUID, offset: int, writer: UUID, *, only_if_free: bool) -> Resumable | None:
    """A writer that shows a pulse is storing what it has, and is never ousted."""
    statement = _IF_AT_AND_FREE if only_if_free else _IF_AT
    return cast(Resumable | None, await db.first(statement, upload=id, offset=offset, writer=writer))


async def change_if_writer(db: Db, id: UUID, writer: UUID | None, /, **values: object) -> Resumable | None:
    return cast(Resumable | None, await db.first(_IF_WRITER, upload=id, held_by=writer, **values))


async def unfinished(db: Db, token_id: str, now: datetime) -> Unfinished:
    return Unfinished(*await db.first(_UNFINISHED, token=token_id, now=now))


async def acknowledge_if_staging(db: Db, key: str, sha256: str, expires_at: datetime) -> bool:
    """It stays staging, so clean-up purges it when the upload expires, whatever becomes of that row."""
    return bool(
        await db.run(update(blob).where(blob.c.key == key, _STAGING), sha256=sha256, due_at=expires_at)
    )


async def pieces(db: Db, id: UUID) -> list[Blob]:
    acknowledged = select(blob).where(blob.c.image_id == id, _STAGING, blob.c.sha256.is_not(None))
    return await db.all(acknowledged.order_by(blob.c.key))


async def _drop(db: Db, which: ColumnElement[bool]) -> int:
    ids = [id for (id,) in await db.all(delete(resumable).where(which).returning(resumable.c.id))]
    for start in range(0, len(ids), 1000):  # A statement takes only so many parameters.
        await blobs.retire_pieces(db, ids[start : start + 1000])
    return len(ids)


async def drop(db: Db, id: UUID) -> None:
    """Forget the upload, and hand its pieces to clean-up."""
    await _drop(db, resumable.c.id == id)


async def drop_of_images(db: Db, image_ids: Sequence[UUID]) -> None:
    await _drop(db, resumable.c.image_id.in_(image_ids))


async def drop_of_owner(db: Db, owner: str) -> None:
    await _drop(db, resumable.c.owner == owner)


async def expire(db: Db, now: datetime, limit: int) -> int:
    expired = select(resumable.c.id).where(resumable.c.expires_at <= now).order_by(resumable.c.expires_at)
    return await _drop(db, resumable.c.id.in_(expired.limit(limit).with_for_update(skip_locked=True)))

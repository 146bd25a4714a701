"""Idempotency keys, and what each was answered."""

from datetime import datetime
from typing import cast

from sqlalchemy import bindparam, delete, exists, func, insert, select

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import IdempotencyKey
from stillroom.backends.catalog.tables import idempotency_key as keys
from stillroom.rules.keys import VersionId

_GET = select(keys).where(keys.c.digest == bindparam("key"))
_INSERT = insert(keys)


async def get(db: Db, digest: str) -> IdempotencyKey | None:
    return cast(IdempotencyKey | None, await db.first(_GET, key=digest))


async def add(db: Db, **values: object) -> None:
    await db.run(_INSERT, **values)


async def files_spent(db: Db, token_id: str) -> int:
    return int(await db.scalar(select(func.count()).where(keys.c.token_id == token_id, keys.c.created)))


async def sent_with(db: Db, token_id: str, id: VersionId) -> bool:
    sent = (keys.c.token_id == token_id, keys.c.image_id == id.image_id, keys.c.version == id.number)
    return bool(await db.scalar(select(exists().where(*sent))))


async def expire(db: Db, now: datetime, limit: int) -> int:
    expired = select(keys.c.digest).where(keys.c.expires_at <= now).order_by(keys.c.expires_at).limit(limit)
    return await db.run(delete(keys).where(keys.c.digest.in_(expired.with_for_update(skip_locked=True))))

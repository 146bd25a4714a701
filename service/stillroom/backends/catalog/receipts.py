"""Idempotency keys, and what each was answered."""

from collections.abc import Collection
from datetime import datetime
from typing import cast

from sqlalchemy import and_, bindparam, delete, func, insert, select

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import IdempotencyKey, version
from stillroom.backends.catalog.tables import idempotency_key as keys
from stillroom.rules.keys import VersionId

_GET = select(keys).where(keys.c.digest == bindparam("key"))
_INSERT = insert(keys)
# A deleted image has no versions, so the join leaves it out.
_MADE = (
    select(
        func.count(), func.count().filter(version.c.failed_at.is_not(None), version.c.processed_at.is_(None))
    )
    .join_from(keys, version, and_(version.c.image_id == keys.c.image_id, version.c.number == keys.c.version))
    .where(keys.c.token_id == bindparam("token"), keys.c.created)
)


async def get(db: Db, digest: str) -> IdempotencyKey | None:
    return cast(IdempotencyKey | None, await db.first(_GET, key=digest))


async def add(db: Db, **values: object) -> None:
    await db.run(_INSERT, **values)


async def made_with(db: Db, token_id: str) -> tuple[int, int]:
    """Count the token's versions that still exist, and those among them that have failed."""
    made, failed = await db.first(_MADE, token=token_id)
    return made, failed


async def sent_among(db: Db, token_id: str, ids: Collection[VersionId]) -> set[VersionId]:
    sent = select(keys.c.image_id, keys.c.version).where(
        keys.c.token_id == token_id, keys.c.image_id.in_([id.image_id for id in ids])
    )
    return {VersionId(*row) for row in await db.all(sent)} & set(ids)


async def sent_with(db: Db, token_id: str, id: VersionId) -> bool:
    return bool(await sent_among(db, token_id, [id]))


async def expire(db: Db, now: datetime, limit: int) -> int:
    expired = select(keys.c.digest).where(keys.c.expires_at <= now).order_by(keys.c.expires_at).limit(limit)
    return await db.run(delete(keys).where(keys.c.digest.in_(expired.with_for_update(skip_locked=True))))

"""Which owners have been erased, and in what order."""

from datetime import datetime, timedelta
from typing import cast

from sqlalchemy import bindparam, func, select

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import erasure
from stillroom.rules.keys import digest

_OF_OWNER = select(erasure.c.erased_at).where(erasure.c.owner_digest == bindparam("digest"))
_LATEST = select(func.max(erasure.c.erased_at))


def owner_digest(owner: str) -> str:
    return digest("owner", owner)


async def of_owner(db: Db, owner: str) -> datetime | None:
    return cast(datetime | None, await db.scalar(_OF_OWNER, digest=owner_digest(owner)))


async def latest(db: Db) -> datetime | None:
    return cast(datetime | None, await db.scalar(_LATEST))


async def record(db: Db, owner: str, now: datetime) -> None:
    """Stamps rise in the order of their commits, whatever this machine's clock says."""
    await db.lock("erasures")
    stamp = max(now, (await latest(db) or now) + timedelta(microseconds=1))
    await db.put(erasure, owner_digest=owner_digest(owner), erased_at=stamp)

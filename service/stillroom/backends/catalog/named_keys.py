"""Named keys, as the callers that they stand for."""

from datetime import datetime

from sqlalchemy import delete, select

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import NamedKey, named_key
from stillroom.rules.access import Caller, Right

_ALL = select(named_key).order_by(named_key.c.name)


async def add_if_free(db: Db, caller: Caller, now: datetime) -> bool:
    row = db.upsert(named_key).values(
        name=caller.name,
        id=caller.key_id,
        rights=",".join(sorted(caller.rights)),
        collections=caller.collections and ",".join(sorted(caller.collections)),
        created_at=now,
    )
    return bool(await db.run(row.on_conflict_do_nothing()))


async def remove(db: Db, name: str) -> bool:
    return bool(await db.run(delete(named_key).where(named_key.c.name == name)))


async def every(db: Db) -> list[tuple[Caller, datetime]]:
    """Return each with when it was made."""
    return [(_caller(row), row.created_at) for row in await db.all(_ALL)]


def _caller(row: NamedKey) -> Caller:
    # A newer release may have stored a right that this one does not know.
    rights = frozenset(right for right in Right if right in row.rights.split(","))
    collections = frozenset(row.collections.split(",")) if row.collections else None
    return Caller(row.name, rights, collections=collections, key_id=row.id)

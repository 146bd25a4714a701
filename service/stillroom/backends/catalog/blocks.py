"""The bytes that reviewers have blocked, and in which images."""

from uuid import UUID

from sqlalchemy import bindparam, delete, exists, select

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import blocked_bytes
from stillroom.rules.keys import digest

_THESE = blocked_bytes.c.digest == bindparam("these")
_ANY = select(exists().where(_THESE))


def _digest(sha256: str) -> str:
    return digest("blocked", sha256)


async def any_of(db: Db, sha256: str) -> bool:
    return bool(await db.scalar(_ANY, these=_digest(sha256)))


async def add(db: Db, sha256: str, image_id: UUID) -> None:
    await db.put(blocked_bytes, digest=_digest(sha256), image_id=image_id)


async def lift(db: Db, sha256: str, image_id: UUID) -> None:
    await db.run(
        delete(blocked_bytes).where(_THESE, blocked_bytes.c.image_id == image_id), these=_digest(sha256)
    )

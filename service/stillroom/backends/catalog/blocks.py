"""The files that reviewers have blocked, and in which images."""

from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID

from sqlalchemy import bindparam, delete, exists, select, tuple_

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import blocked_bytes, image
from stillroom.rules.review import block_digest

_THESE = blocked_bytes.c.digest == bindparam("these")
_ANY = select(exists().where(_THESE))


async def any_of(db: Db, sha256: str) -> bool:
    return bool(await db.scalar(_ANY, these=block_digest(sha256)))


async def among(db: Db, checksums: Collection[str]) -> set[str]:
    by_digest = {block_digest(sha256): sha256 for sha256 in checksums}
    found = select(blocked_bytes.c.digest).where(blocked_bytes.c.digest.in_(list(by_digest)))
    return {by_digest[digest] for (digest,) in await db.all(found.distinct())}


async def add(db: Db, sha256: str, image_id: UUID) -> None:
    await db.put(blocked_bytes, digest=block_digest(sha256), image_id=image_id)


async def lift(db: Db, sha256: str, image_id: UUID) -> None:
    await db.run(
        delete(blocked_bytes).where(_THESE, blocked_bytes.c.image_id == image_id), these=block_digest(sha256)
    )


async def page(db: Db, after: tuple[str, UUID], limit: int, collections: Collection[str] | None) -> list[Any]:
    later = select(blocked_bytes).where(tuple_(*blocked_bytes.c) > after)
    if collections is not None:
        later = later.join(image, image.c.id == blocked_bytes.c.image_id)
        later = later.where(image.c.collection.in_(sorted(collections)))
    return await db.all(later.order_by(*blocked_bytes.c).limit(limit))


async def add_digests(db: Db, rows: Sequence[tuple[str, UUID]]) -> None:
    added = [{"digest": digest, "image_id": image_id} for digest, image_id in sorted(rows)]
    await db.run_each(db.upsert(blocked_bytes).on_conflict_do_nothing(), added)

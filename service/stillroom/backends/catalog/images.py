"""Image rows. Locks are taken in this order: key, token, owner, erasures, image, version, resumable, blob."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, cast
from uuid import UUID

from sqlalchemy import ColumnElement, Select, and_, bindparam, func, insert, or_, select, update

from stillroom.backends.catalog.connection import Db, one_of
from stillroom.backends.catalog.erasures import owner_digest
from stillroom.backends.catalog.tables import Image, alias, image, version
from stillroom.rules.access import Shelf
from stillroom.rules.keys import digest
from stillroom.rules.states import Status

LATELY = 100
# Statements that every upload runs are built once: building one costs as much as running it.
_INSERT = insert(image).returning(image)
_UPDATE = update(image).where(image.c.id == bindparam("image"))
_CHANGE = _UPDATE.returning(image)
_GET = select(image).where(image.c.id == bindparam("image"))
_LOCK = _GET.where(image.c.deleted_at.is_(None)).with_for_update(key_share=True)
_ALIASED = select(alias.c.image_id).where(alias.c.digest == bindparam("name"))
IS_HEAD = and_(version.c.image_id == image.c.id, version.c.number == image.c.head)
_NOT_FAILED = select(func.count()).where(
    version.c.image_id == image.c.id,
    version.c.superseded_at.is_(None),
    ~one_of(version.c.status, [Status.FAILED]),
)
# An image that has failed without ever being served. It takes up no room on its shelf, and is no cover.
REJECTED = and_(image.c.live.is_(None), _NOT_FAILED.correlate(image).scalar_subquery() == 0)


def _on_shelf(shelf: Shelf) -> ColumnElement[bool]:
    return and_(*(image.c[name] == value for name, value in shelf._asdict().items()))


def _locking(shelf: Shelf) -> Select[Any]:
    return select(image).where(_on_shelf(shelf)).with_for_update(key_share=True)


async def get(db: Db, image_id: UUID) -> Image | None:
    """Return the row, even if it is a tombstone."""
    return cast(Image | None, await db.first(_GET, image=image_id))


async def lock(db: Db, image_id: UUID) -> Image | None:
    return cast(Image | None, await db.first(_LOCK, image=image_id))


async def lock_many(db: Db, ids: Sequence[UUID]) -> list[Image]:
    present = select(image).where(image.c.id.in_(ids), image.c.deleted_at.is_(None))
    return await db.all(present.order_by(image.c.id).with_for_update(key_share=True))


async def lock_shelf(db: Db, shelf: Shelf) -> list[Image]:
    """Return its images in order, with rejected ones last."""
    return await db.all(_locking(shelf).order_by(REJECTED, image.c.position, image.c.id))


async def lock_by_source(db: Db, shelf: Shelf, source_id: str) -> Image | None:
    return cast(Image | None, await db.first(_locking(shelf).where(image.c.source_id == source_id)))


async def lock_by_alias(db: Db, shelf: Shelf, source_id: str) -> Image | None:
    image_id = await db.scalar(_ALIASED, name=digest(*shelf, source_id))
    return await lock(db, image_id) if image_id else None


async def was_deleted(db: Db, shelf: Shelf, source_id: str) -> bool:
    deleted_at = select(image.c.deleted_at).where(image.c.id == _ALIASED.scalar_subquery())
    return bool(await db.scalar(deleted_at, name=digest(*shelf, source_id)))


async def add_alias(db: Db, shelf: Shelf, source_id: str, image_id: UUID) -> None:
    await db.put(alias, digest=digest(*shelf, source_id), image_id=image_id, source_digest=digest(source_id))


async def lock_by_checksum(db: Db, shelf: Shelf, sha256: str) -> Image | None:
    matches: list[Image] = await db.all(_locking(shelf).where(image.c.sha256 == sha256))
    return min(matches, key=lambda match: match.id, default=None)


async def lock_of_owner(db: Db, owner: str, limit: int) -> list[Image]:
    return await db.all(
        select(image).where(image.c.owner == owner).limit(limit).with_for_update(key_share=True)
    )


async def any_expired_draft(db: Db, now: datetime) -> bool:
    first = await db.scalar(select(func.min(image.c.expires_at)).where(image.c.expires_at.is_not(None)))
    return bool(first and first <= now)


async def lock_expired_drafts(db: Db, now: datetime, limit: int) -> list[Image]:
    expired = select(image).where(image.c.expires_at <= now).order_by(image.c.expires_at).limit(limit)
    return await db.all(expired.with_for_update(key_share=True, skip_locked=True))


async def keep_drafts(db: Db) -> int:
    return await db.run(update(image).where(image.c.expires_at.is_not(None)), expires_at=None)


async def count_rejected(db: Db, ids: Sequence[UUID]) -> int:
    return int(await db.scalar(select(func.count()).where(image.c.id.in_(ids), REJECTED)))


async def count(db: Db, shelf: Shelf) -> int:
    """Count the images that take up room."""
    return int(await db.scalar(select(func.count()).where(_on_shelf(shelf), ~REJECTED)))


async def lately_got_size(db: Db, shelf: Shelf, size: int) -> bool:
    """Say whether one of the shelf's last images has an original of this many bytes."""
    heads = select(image.c.id, image.c.head).where(_on_shelf(shelf))
    last = heads.order_by(image.c.position.desc()).limit(LATELY).subquery()
    its_size = select(version.c.size).where(version.c.image_id == last.c.id, version.c.number == last.c.head)
    return bool(
        await db.scalar(select(func.count()).select_from(last).where(its_size.scalar_subquery() == size))
    )


async def with_privacy(db: Db, collection: str, private: bool, after: UUID, limit: int) -> list[UUID]:
    found = select(image.c.id).where(
        image.c.collection == collection,
        image.c.private == private,
        image.c.id > after,
        image.c.deleted_at.is_(None),
    )
    return [id for (id,) in await db.all(found.order_by(image.c.id).limit(limit))]


async def heads(db: Db, ids: Sequence[UUID]) -> dict[UUID, int]:
    """Return each image's latest version number, for tombstones too."""
    return dict(await db.all(select(image.c.id, image.c.head).where(image.c.id.in_(ids))))


async def add(db: Db, shelf: Shelf, position: int | None, **values: object) -> Image:
    """Add it after the shelf's last image, or at `position`. If that is taken, later images move up."""
    values |= shelf._asdict()
    if not shelf.ordered:
        return cast(Image, await db.first(_INSERT, position=0, **values))
    if position is None:
        after_last = select(func.coalesce(func.max(image.c.position) + 1, 0)).where(_on_shelf(shelf))
        return cast(Image, await db.first(_INSERT.values(position=after_last.scalar_subquery()), **values))
    if await db.first(_locking(shelf).where(image.c.position == position)):
        later = update(image).where(_on_shelf(shelf), image.c.position >= position)
        await db.run(later.values(position=image.c.position + 1))
    return cast(Image, await db.first(_INSERT, position=position, **values))


async def change(db: Db, image_id: UUID, **values: object) -> Image:
    return cast(Image, await db.first(_CHANGE, image=image_id, **values))


async def raise_withdrawn_through(db: Db, image_id: UUID, number: int) -> None:
    await db.run(_UPDATE.where(image.c.withdrawn_through < number), image=image_id, withdrawn_through=number)


async def taken_sources(db: Db, owner: str, collection: str, source_ids: Sequence[str]) -> list[str]:
    there = (image.c.owner == owner, image.c.collection == collection, image.c.source_id.in_(source_ids))
    return [source_id for (source_id,) in await db.all(select(image.c.source_id).where(*there))]


async def arrange(db: Db, owner: str, collection: str, first: Sequence[UUID]) -> None:
    """Give the owner these images, in this order, ahead of those that it has."""
    attached = {"owner": owner, "draft_scope": None, "expires_at": None}
    await db.run_each(_UPDATE, [{"image": id, "position": at, **attached} for at, id in enumerate(first)])
    place = func.row_number().over(order_by=(image.c.position, image.c.id)) + len(first) - 1
    rest = (
        select(image.c.id, place.label("place"))
        .where(image.c.owner == owner, image.c.collection == collection, image.c.id.not_in(first))
        .subquery()
    )
    moved = update(image).where(image.c.id == rest.c.id, image.c.position != rest.c.place)
    await db.run(moved.values(position=rest.c.place))


async def entomb(db: Db, rows: Sequence[Image], now: datetime) -> None:
    written = dict.fromkeys(("owner", "draft_scope", "source_id", "alt", "sha256", "live", "expires_at"))
    tombstone = {"deleted_at": now, "metadata_json": "{}", **written}
    await db.run_each(
        _UPDATE,
        [
            {"image": row.id, "former_owner": row.owner and owner_digest(row.owner), **tombstone}
            for row in rows
        ],
    )
    # So that an import which is run again can tell what was deleted from what is new.
    named = {
        digest(*Shelf.of(row), row.source_id): row.id for row in rows if row.source_id and not row.draft_scope
    }
    aliasing = db.upsert(alias)
    await db.run_each(
        aliasing.on_conflict_do_update(
            index_elements=[alias.c.digest], set_={"image_id": aliasing.excluded.image_id}
        ),
        [{"digest": name, "image_id": id} for name, id in named.items()],
    )


async def ever_had_any(db: Db, owner: str) -> bool:
    theirs = or_(image.c.owner == owner, image.c.former_owner == owner_digest(owner))
    return bool(await db.scalar(select(func.count()).where(theirs)))


async def tombstones_of(db: Db, owner: str, after: UUID, limit: int) -> list[UUID]:
    found = select(image.c.id).where(image.c.former_owner == owner_digest(owner), image.c.id > after)
    return [id for (id,) in await db.all(found.order_by(image.c.id).limit(limit))]

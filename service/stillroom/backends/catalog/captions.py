"""Each image's caption, and finding text in them."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import ARRAY, ColumnElement, Executable, Integer, Select, cast, select, text, update
from sqlalchemy.dialects import postgresql, sqlite

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.images import IS_HEAD
from stillroom.backends.catalog.tables import UNCAPTIONED, caption, image, version
from stillroom.rules import captions


class Texts(NamedTuple):
    """Of an image and its head."""

    image_id: UUID
    version: int
    filename: str | None
    alt: str | None


@cache
def _put(is_postgresql: bool) -> Executable:
    row: postgresql.Insert | sqlite.Insert = (
        postgresql.insert(caption) if is_postgresql else sqlite.insert(caption)
    )
    changed = {name: row.excluded[name] for name in ("version", "text", "grams")}
    return row.on_conflict_do_update(index_elements=caption.primary_key, set_=changed)


async def put(db: Db, each: Sequence[Texts]) -> None:
    """The caller holds the images' locks."""
    rows = []
    for image_id, number, filename, alt in each:
        words = captions.caption(filename, alt)
        grams = captions.grams_to_store(words) if db.is_postgresql else None
        rows.append({"image_id": image_id, "version": number, "text": words, "grams": grams})
    await db.run_each(_put(db.is_postgresql), rows)


async def renew(db: Db, image_ids: Sequence[UUID]) -> None:
    """Make the captions of locked images from their rows."""
    texts = select(image.c.id, image.c.head, version.c.filename, image.c.alt).join(version, IS_HEAD)
    await put(db, await db.all(texts.where(image.c.id.in_(image_ids))))


def _missing(limit: int) -> Select[Any]:
    return select(image.c.id).where(text(UNCAPTIONED)).order_by(image.c.id.desc()).limit(limit)


async def any_missing(db: Db) -> bool:
    return bool(await db.first(_missing(1)))


async def add_missing(db: Db, limit: int) -> int:
    """Caption images that an earlier release stored, newest first."""
    ids = [id for (id,) in await db.all(_missing(limit).with_for_update(key_share=True, skip_locked=True))]
    await renew(db, ids)
    return await db.run(update(image).where(image.c.id.in_(ids)), captioned=True)


def has(image_id: ColumnElement[UUID], query: str) -> ColumnElement[bool]:
    """Test one image. As a scalar subquery, this is never where the planner starts."""
    words = select(caption.c.text).where(caption.c.image_id == image_id).scalar_subquery()
    return words.contains(captions.folded(query), autoescape=True)


def images_with(db: Db, query: str) -> Select[Any]:
    """Select every image that has the text. SQLite reads all captions for it."""
    folded = captions.folded(query)
    found = select(caption.c.image_id).where(caption.c.text.contains(folded, autoescape=True))
    if not db.is_postgresql:
        return found
    has_grams = caption.c.grams.op("@>")(cast(captions.grams_to_find(folded), ARRAY(Integer)))
    # The offset keeps the planner to the grams. It could otherwise walk all captions to spare itself a sort.
    return found.where(has_grams).offset(0)

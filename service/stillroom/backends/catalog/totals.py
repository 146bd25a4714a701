"""Figures about the whole service, or about some owners' images."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, case, delete, func, insert, literal, select, text

from stillroom.backends.catalog import listing
from stillroom.backends.catalog.connection import Db, one_of
from stillroom.backends.catalog.tables import (
    QUEUED,
    Heartbeat,
    blob,
    delivery,
    heartbeat,
    image,
    usage,
    version,
)
from stillroom.rules.listing import Filter
from stillroom.rules.shares import LAZY
from stillroom.rules.states import SERVED, UNSETTLED, Status

_INSERT = insert(usage).inline()  # Nobody needs its serial number back.
_COUNTED = usage.c["images", "original_bytes", "variant_bytes"]
_UNSETTLED = one_of(version.c.status, UNSETTLED)


@dataclass(frozen=True)
class Totals:
    images: int
    original_bytes: int
    variant_bytes: int
    backlog: int
    background_backlog: int
    failed: int
    held: int
    webhook_backlog: int
    oldest_unfinished_seconds: float


async def count(db: Db, *, images: int = 0, original_bytes: int = 0, variant_bytes: int = 0) -> None:
    if images or original_bytes or variant_bytes:
        await db.run(_INSERT, images=images, original_bytes=original_bytes, variant_bytes=variant_bytes)


async def fold(db: Db, limit: int) -> int:
    batch = select(usage.c.serial).order_by(usage.c.serial).limit(limit).with_for_update(skip_locked=True)
    serials = [serial for (serial,) in await db.all(batch)]
    if len(serials) > 1:
        rows = await db.all(delete(usage).where(usage.c.serial.in_(serials)).returning(*_COUNTED))
        await count(db, **{name: sum(getattr(row, name) for row in rows) for name in rows[0]._fields})
    return len(serials)


async def read(db: Db, now: datetime, endpoints: Sequence[str]) -> Totals:
    """None of these figures reads a row for each stored image."""
    owed = select(func.count()).where(delivery.c.endpoint.in_(endpoints)).scalar_subquery()
    return await _read(db, now, [*map(_sum, _COUNTED), owed])


async def read_within(db: Db, now: datetime, wanted: Filter) -> Totals:
    """Count only the files in use, so that a delete or a replacement frees its owner's quota at once."""
    ids = select(image.c.id).where(*listing.on_images(db, wanted)).cte("theirs")
    in_use = (
        select(blob.c.size, blob.c.name)
        .where(blob.c.image_id.in_(select(ids)), one_of(blob.c.state, SERVED))
        .subquery()
    )
    originals, variants = (
        _sum(case((kind, in_use.c.size))) for kind in (in_use.c.name == "", in_use.c.name != "")
    )
    stored = [select(func.count()).select_from(ids).scalar_subquery(), originals, variants, literal(0)]
    return await _read(db, now, stored, version.c.image_id.in_(select(ids)))


def _sum(column: ColumnElement[int]) -> ColumnElement[int]:
    return func.coalesce(func.sum(column), 0)


async def _read(
    db: Db, now: datetime, stored: Sequence[ColumnElement[int]], *within: ColumnElement[bool]
) -> Totals:
    """`stored` are the images, the bytes of originals and of variants, and the webhooks that are owed."""
    versions, failed = (
        select(func.count()).select_from(version).where(*within),
        one_of(version.c.status, [Status.FAILED]),
    )
    # An approved version is unfinished again from its review on, however long it was held.
    since = func.coalesce(version.c.reviewed_at, version.c.created_at)
    figures = [
        versions.where(_UNSETTLED),
        versions.where(
            version.c.due_at.is_not(None),
            one_of(version.c.status, [Status.PROCESSED]),
            ~version.c.share.startswith(LAZY),
        ),
        versions.where(failed),
        versions.where(text(QUEUED)),
        select(func.min(since)).where(_UNSETTLED, *within),
    ]
    *counts, oldest = await db.first(select(*stored, *(figure.scalar_subquery() for figure in figures)))
    age = max(0.0, (now - oldest).total_seconds()) if oldest else 0.0
    images, originals, variants, deliveries, backlog, background, failures, held = map(int, counts)
    return Totals(images, originals, variants, backlog, background, failures, held, deliveries, age)


async def beat(db: Db, **values: object) -> None:
    await db.put(heartbeat, **values)


async def workers(db: Db, since: datetime) -> list[Heartbeat]:
    return await db.all(select(heartbeat).where(heartbeat.c.seen_at >= since).order_by(heartbeat.c.worker))


async def forget_worker(db: Db, name: str) -> None:
    await db.run(delete(heartbeat).where(heartbeat.c.worker == name))


async def forget_workers(db: Db, before: datetime) -> None:
    await db.run(delete(heartbeat).where(heartbeat.c.seen_at < before))

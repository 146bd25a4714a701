"""The event feed, and the webhook deliveries that are owed for it."""

from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile
from typing import Any

from sqlalchemy import and_, bindparam, delete, func, insert, select, text, update
from uuid_utils.compat import uuid7

from stillroom import tracing
from stillroom.backends.catalog import bookmarks
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import WITHDRAWN, Event, delivery, event
from stillroom.rules.keys import VersionId
from stillroom.rules.states import EventType

BATCH = 1000
_INSERT = insert(event).inline()  # Nobody needs its serial number back.
_UNPLACED = select(event.c.serial).where(event.c.position.is_(None)).order_by(event.c.serial).limit(BATCH)
_AFTER = (
    select(event)
    .where(event.c.position > bindparam("after"))
    .order_by(event.c.position)
    .limit(bindparam("most"))
)
_THIS_DELIVERY = and_(delivery.c.endpoint == bindparam("to"), delivery.c.position == bindparam("at"))
_DUE = (
    select(event, delivery.c.attempts)
    .join(delivery, delivery.c.position == event.c.position)
    .where(delivery.c.endpoint == bindparam("to"), delivery.c.due_at <= bindparam("now"))
    .order_by(delivery.c.due_at, delivery.c.position)
    .limit(bindparam("most"))
    .with_for_update(of=delivery, skip_locked=True)
)


async def record(
    db: Db, type: EventType, versions: Sequence[VersionId], now: datetime, actor: str | None = None
) -> None:
    common = {"type": type, "actor": actor, "created_at": now, "traceparent": tracing.traceparent()}
    await db.run_each(
        _INSERT, [{"id": uuid7(), "image_id": id, "version": number, **common} for id, number in versions]
    )


async def place(db: Db, now: datetime) -> int:
    """Give committed events their places in the feed. One process at a time, so none lands behind a reader."""
    if not await db.first(_UNPLACED):
        return 0
    await db.lock("events")
    # Keeping up with the clock, a database restored from a backup never gives out a reader's cursor again.
    last = max(int(await bookmarks.get(db, "events") or 0), int(now.timestamp() * 1_000_000))
    places = [{"which": row.serial, "position": last + n} for n, row in enumerate(await db.all(_UNPLACED), 1)]
    await db.run_each(update(event).where(event.c.serial == bindparam("which")), places)
    await bookmarks.put(db, "events", last + len(places))
    return len(places)


async def after(db: Db, position: int, limit: int) -> list[Event]:
    return await db.all(_AFTER, after=position, most=limit)


async def withdrawn_after(db: Db, position: int, limit: int) -> list[Event]:
    return await db.all(_AFTER.where(text(WITHDRAWN)), after=position, most=limit)


async def last_before(db: Db, moment: datetime) -> int:
    """Return a position that no event from `moment` on lies behind."""
    first = await db.scalar(select(func.min(event.c.position)).where(event.c.created_at >= moment))
    return int(first - 1 if first else await bookmarks.get(db, "events") or 0)


async def expire(db: Db, before: datetime, limit: int) -> int:
    """Drop old events from the start of the feed only, so that one position tells which cursors are too old."""
    await db.lock("events")
    first = select(event.c.position, event.c.created_at).where(event.c.position.is_not(None))
    first = first.order_by(event.c.position)
    oldest = await db.first(first.limit(1))
    if not oldest or oldest.created_at >= before:
        return 0
    old = list(takewhile(lambda row: row.created_at < before, await db.all(first.limit(limit))))
    await bookmarks.put(db, "events expired", old[-1].position)
    return await db.run(delete(event).where(event.c.position <= old[-1].position))


async def last_expired(db: Db) -> int:
    return int(await bookmarks.get(db, "events expired") or 0)


async def owe(db: Db, endpoint: str, events: Sequence[Event], now: datetime) -> None:
    common = {"endpoint": endpoint, "attempts": 0, "due_at": now}
    await db.run_each(insert(delivery), [{"position": row.position, **common} for row in events])


async def lock_due(db: Db, endpoint: str, now: datetime, limit: int) -> list[Any]:
    """Return events that are owed, each with its `attempts`."""
    return await db.all(_DUE, to=endpoint, now=now, most=limit)


async def postpone(db: Db, endpoint: str, position: int, until: datetime, attempts: int) -> None:
    await db.run(
        update(delivery).where(_THIS_DELIVERY), to=endpoint, at=position, due_at=until, attempts=attempts
    )


async def forget_delivery(db: Db, endpoint: str, position: int) -> None:
    await db.run(delete(delivery).where(_THIS_DELIVERY), to=endpoint, at=position)

"""Version rows: their status, their lease and when they are due."""

from collections.abc import AsyncGenerator, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any, cast
from uuid import UUID

from sqlalchemy import (
    Select,
    and_,
    bindparam,
    case,
    delete,
    false,
    func,
    insert,
    or_,
    select,
    text,
    true,
    tuple_,
    update,
)

from stillroom.backends.catalog import sketches
from stillroom.backends.catalog.connection import Db, one_of
from stillroom.backends.catalog.tables import IN_LINE, LACKING, Version, image, version
from stillroom.imaging.headers.base import Header
from stillroom.imaging.plan import is_dear
from stillroom.rules.edits import Edits, Focal
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId
from stillroom.rules.limits import KINDS
from stillroom.rules.recipes import RECIPE_FORMAT
from stillroom.rules.shares import Line
from stillroom.rules.states import UNSETTLED, Status

_THIS = and_(version.c.image_id == bindparam("image"), version.c.number == bindparam("n"))
_GET = select(version).where(_THIS)
_LOCK = _GET.with_for_update(key_share=True)
_LOCK_CURRENT = (
    select(version)
    .where(version.c.image_id == bindparam("image"), version.c.superseded_at.is_(None))
    .order_by(version.c.number)
    .with_for_update(key_share=True)
)
_INSERT = insert(version).returning(version)
_UPDATE = update(version).where(_THIS)
_IF_LEASED = _UPDATE.where(
    version.c.lease == bindparam("counter"),
    version.c.leased_until.is_not(None),
    one_of(version.c.status, (Status.PROCESSING, Status.PROCESSED)),
).returning(version)
_NOW = bindparam("now", type_=version.c.due_at.type)
_TAKE_LEASE = (
    _UPDATE.where(
        version.c.due_at.is_not(None),
        # Only a backoff is waited out, so a sender whose clock is ahead delays nothing.
        or_(version.c.due_at <= _NOW, version.c.attempts + version.c.setbacks == 0),
        or_(version.c.leased_until.is_(None), version.c.leased_until <= _NOW),
        version.c.recipe_format <= RECIPE_FORMAT,
    )
    .values(
        lease=version.c.lease + 1,
        lost_leases=version.c.lost_leases + case((version.c.leased_until.is_(None), 0), else_=1),
        status=case((version.c.status == Status.PENDING, Status.PROCESSING.value), else_=version.c.status),
        processing_started_at=func.coalesce(version.c.processing_started_at, _NOW),
    )
    .returning(version)
)
_DUE = (
    select(*version.c["image_id", "number", "lease", "share"])
    .where(version.c.due_at <= _NOW, version.c.recipe_format <= RECIPE_FORMAT)
    .limit(bindparam("most"))
)
_DUE_IN_ORDER = _DUE.where(version.c.bulk == bindparam("in_bulk")).order_by(version.c.due_at)
_LOCK_DUE = _DUE_IN_ORDER.with_for_update(key_share=True, skip_locked=True)
_DUE_BY_SHARE = _DUE.where(
    text(IN_LINE), version.c.dear == bindparam("is_dear"), version.c.share >= bindparam("first")
).order_by(version.c.share, version.c.due_at)
_OF_SHARE = (
    select(version.c.number)
    .where(text(IN_LINE), version.c.dear.in_([false(), true()]), version.c.share == bindparam("whose"))
    .limit(bindparam("most"))
)
_COUNT_OF_SHARE = select(func.count()).select_from(_OF_SHARE.subquery())
_UNSETTLED = select(version.c.image_id, version.c.number).where(
    version.c.image_id.in_(bindparam("ids", expanding=True)), one_of(version.c.status, UNSETTLED)
)

IDLE = {"due_at": None, "leased_until": None, "attempts": 0, "setbacks": 0, "lost_leases": 0}
NO_ERROR = dict.fromkeys(("error_code", "error_detail", "failed_at"))


def id_of(row: Version) -> VersionId:
    return VersionId(row.image_id, row.number)


def line_of(row: Version) -> Line:
    return Line(row.share, row.dear)


def picture_is_dear(row: Version) -> bool:
    """The column is also set for as long as the version stands in a lazy line."""
    return is_dear(header_of(row), row.size) if line_of(row).lazy else row.dear


def is_incomplete(row: Version) -> bool:
    """Whether it is due for more than the lazy variants that visitors have asked for."""
    return row.due_at is not None and not line_of(row).lazy


def placeholder_is_outdated(row: Version) -> bool:
    return not row.placeholder_url or row.placeholder_edits != row.edits


def header_of(row: Version) -> Header:
    """As far as it is known without the file."""
    return Header(KINDS[row.mime_type], (row.width, row.height), frames=row.frames)


def focal_of(row: Version) -> Focal | None:
    return None if row.focal_x is None or row.focal_y is None else (row.focal_x, row.focal_y)


def edits_of(row: Version) -> Edits:
    return Edits.loads(row.edits)


def edit_columns(edits: Edits, focal: Focal | None) -> dict[str, object]:
    x, y = focal or (None, None)
    return {"edits": edits.dumps(), "focal_x": x, "focal_y": y}


async def get(db: Db, id: VersionId) -> Version | None:
    return cast(Version | None, await db.first(_GET, image=id.image_id, n=id.number))


async def lock(db: Db, id: VersionId) -> Version:
    """The caller holds the image's lock, and so knows that the version exists."""
    return cast(Version, await db.first(_LOCK, image=id.image_id, n=id.number))


async def lock_current(db: Db, image_id: UUID) -> list[Version]:
    return await db.all(_LOCK_CURRENT, image=image_id)


async def add(db: Db, **values: object) -> Version:
    return cast(
        Version, await db.first(_INSERT, **{**IDLE, "lease": 0, "recipe_format": RECIPE_FORMAT, **values})
    )


async def change(db: Db, id: VersionId, **values: object) -> None:
    await db.run(_UPDATE, image=id.image_id, n=id.number, **values)


async def take_lease(db: Db, id: VersionId, now: datetime, until: datetime) -> Version | None:
    """Take the lease, if there is work and nobody holds it. It falls due again when the lease ends."""
    row = await db.first(
        _TAKE_LEASE, image=id.image_id, n=id.number, now=now, leased_until=until, due_at=until
    )
    return cast(Version | None, row)


async def change_if_leased(db: Db, job: Job, **values: object) -> Version | None:
    """Write only while the job's lease is the latest and the version is not superseded or deleted."""
    id = job.version
    return cast(
        Version | None,
        await db.first(_IF_LEASED, image=id.image_id, n=id.number, counter=job.lease, **values),
    )


async def supersede_before(db: Db, id: VersionId, now: datetime, *, sparing: Sequence[int] = ()) -> None:
    earlier = update(version).where(
        version.c.image_id == id.image_id,
        version.c.number < id.number,
        version.c.number.not_in(sparing),
        version.c.status != Status.SUPERSEDED,
    )
    await db.run(earlier.values(status=Status.SUPERSEDED, superseded_at=now, presets_digest=None, **IDLE))
    await sketches.drop_before(db, id, sparing)


async def take_withdrawal(db: Db, live: VersionId) -> int | None:
    """Return the last version, up to this one, whose `withdraw_earlier` is still to be done, and count it done."""
    asked = update(version).where(
        version.c.image_id == live.image_id, version.c.number <= live.number, version.c.withdraws_earlier
    )
    rows = await db.all(asked.values(withdraws_earlier=False).returning(version.c.number))
    return max((number for (number,) in rows), default=None)


async def remove_all(db: Db, image_ids: Sequence[UUID]) -> None:
    await db.run(delete(version).where(version.c.image_id.in_(image_ids)))


async def due(db: Db, by: datetime, *, bulk: bool, limit: int) -> list[Job]:
    return list(map(_job, await db.all(_DUE_IN_ORDER, in_bulk=bulk, now=by, most=limit)))


async def lock_due_bulk(db: Db, by: datetime, limit: int) -> list[VersionId]:
    """Lock the background work that fell due first, and pass over what others have locked."""
    return list(map(id_of, await db.all(_LOCK_DUE, in_bulk=True, now=by, most=limit)))


async def due_by_line(
    db: Db, by: datetime, first: Line, limit: int
) -> AsyncGenerator[tuple[Line, list[Job]], None]:
    """Go once round the lines that are as dear as `first`, from it on, and yield the start of each.

    A long line costs one probe of the index, since the next query starts behind it.
    """
    for start, end in ((first.share, None), ("", first.share)):
        while end is None or start < end:
            rows = await db.all(_DUE_BY_SHARE, is_dear=first.dear, first=start, now=by, most=limit)
            for share, its in groupby(rows, lambda row: row.share):
                if end is None or share < end:
                    yield Line(share, first.dear), list(map(_job, its))
            if len(rows) < limit:
                break
            start = Line(rows[-1].share).next.share


async def count_in_line(db: Db, share: str, most: int) -> int:
    return int(await db.scalar(_COUNT_OF_SHARE, whose=share, most=most))


def _job(row: Version) -> Job:
    return Job(id_of(row), row.lease)


async def unsettled_among(db: Db, image_ids: Sequence[UUID]) -> set[VersionId]:
    return {VersionId(*row) for row in await db.all(_UNSETTLED, ids=image_ids)}


async def count_too_new(db: Db) -> int:
    too_new = (version.c.due_at.is_not(None), version.c.recipe_format > RECIPE_FORMAT)
    return int(await db.scalar(select(func.count()).where(*too_new)))


async def waiting_by_format(db: Db) -> dict[int, int]:
    """Count what is due, and what has failed and so may be retried."""
    unfinished = or_(version.c.due_at.is_not(None), one_of(version.c.status, [Status.FAILED]))
    waiting = select(version.c.recipe_format, func.count()).where(unfinished)
    return dict(await db.all(waiting.group_by(version.c.recipe_format)))


async def presets_digests(db: Db) -> list[str]:
    """Return each digest in use, at the cost of one index probe for each."""
    digests: list[str] = []
    following = select(func.min(version.c.presets_digest)).where(version.c.presets_digest > bindparam("last"))
    while found := await db.scalar(following, last=digests[-1] if digests else ""):
        digests.append(found)
    return digests


def _with_image() -> Select[Any]:
    """Select versions, each with its image's `collection` and `private`."""
    of_image = (
        select(column).where(image.c.id == version.c.image_id) for column in image.c["collection", "private"]
    )
    collection, private = (each.scalar_subquery() for each in of_image)
    return select(version, collection.label("collection"), private.label("private"))


async def _page(db: Db, condition: Any, after: VersionId | None, limit: int) -> list[Any]:
    page = _with_image().where(condition)
    if after:
        page = page.where(tuple_(version.c.image_id, version.c.number) > after)
    return await db.all(page.order_by(version.c.image_id, version.c.number).limit(limit))


async def following_presets(digest: str, db: Db, after: VersionId | None, limit: int) -> list[Any]:
    return await _page(db, version.c.presets_digest == digest, after, limit)


async def lacking_variants(db: Db, after: VersionId | None, limit: int) -> list[Any]:
    return await _page(db, text(LACKING), after, limit)


async def current_of(db: Db, image_ids: Sequence[UUID]) -> list[Any]:
    return await db.all(
        _with_image().where(version.c.image_id.in_(image_ids), version.c.superseded_at.is_(None))
    )

"""Pages of images. Each filter has an index that also gives its order, so a page costs the same in any library."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Select, and_, func, literal, select, text, tuple_

from stillroom.backends.catalog import captions
from stillroom.backends.catalog.connection import Db, one_of
from stillroom.backends.catalog.images import IS_HEAD, REJECTED
from stillroom.backends.catalog.tables import QUEUED, REVIEWED, alias, image, version
from stillroom.backends.catalog.views import select_views
from stillroom.rules.fields import MAX_NAME
from stillroom.rules.keys import digest
from stillroom.rules.listing import Filter, Place, Sorting
from stillroom.rules.states import WITHHELD, Review, Status
from stillroom.rules.views import View

# Text that fills a page from this many times its images is common, and the index would find too much of it.
COMMON_TEXT = 50
_NEWEST_FIRST = (Sorting.CREATED, Sorting.ID)


def _of_head(column: ColumnElement[Any], *conditions: ColumnElement[bool]) -> ColumnElement[Any]:
    """As a scalar subquery, this makes the planner start from the image."""
    return select(column).where(IS_HEAD, *conditions).correlate(image).scalar_subquery()


_NO_COVER = REJECTED | and_(
    image.c.live.is_(None), _of_head(func.count(), one_of(version.c.review, WITHHELD)) > 0
)


def _owner_bytewise(db: Db) -> ColumnElement[Any]:
    return image.c.owner.collate("C") if db.is_postgresql else image.c.owner


def on_images(db: Db, wanted: Filter) -> list[ColumnElement[bool]]:
    """Return the filter's conditions that need only the image's row."""
    owned = [image.c.owner.in_(wanted.owners)] if wanted.owners else []
    conditions: list[ColumnElement[bool]] = []
    if wanted.source_ids:
        conditions.append(image.c.id.in_(_with_sources(wanted.source_ids, owned)))
    else:
        conditions += [image.c.deleted_at.is_(None), *owned]
    if prefix := wanted.owner_prefix:
        owner, last = _owner_bytewise(db), prefix + "\U0010ffff" * MAX_NAME
        conditions += [image.c.owner.is_not(None), owner >= prefix, owner <= last]
    if wanted.draft_scope:
        conditions.append(image.c.draft_scope == wanted.draft_scope)
    if wanted.collections:
        conditions.append(image.c.collection.in_(wanted.collections))
    if wanted.ids:
        conditions.append(image.c.id.in_(wanted.ids))
    if wanted.checksums:
        same = select(image.c.id).where(image.c.sha256.in_(wanted.checksums)).correlate(None)
        conditions.append(image.c.id.in_(same))
    if wanted.created_after:
        conditions.append(image.c.created_at > wanted.created_after)
    if wanted.created_before:
        conditions.append(image.c.created_at < wanted.created_before)
    return conditions


def _with_sources(source_ids: Sequence[str], owned: Sequence[ColumnElement[bool]]) -> Any:
    # As a plain condition, SQLite would walk a whole owner or collection to spare itself a sort.
    found = select(image.c.id).where(image.c.source_id.in_(source_ids), *owned).correlate(None)
    present = select(func.count()).where(image.c.id == alias.c.image_id, image.c.deleted_at.is_(None), *owned)
    aliased = select(alias.c.image_id).where(
        alias.c.source_digest.in_([digest(source_id) for source_id in source_ids]),
        present.correlate(alias).scalar_subquery() > 0,
    )
    return found.union_all(aliased)


def _on_heads(wanted: Filter) -> list[ColumnElement[bool]]:
    conditions: list[Any] = [one_of(version.c.status, [wanted.status])] if wanted.status else []
    if wanted.review is Review.HELD and wanted.status is not Status.FAILED:
        conditions.append(text(QUEUED))
    elif wanted.review:
        conditions += [text(REVIEWED), one_of(version.c.review, [wanted.review])]
    return conditions


def _sorted(db: Db, wanted: Filter, after: Place | None) -> Select[Any]:
    """Select the images that match in all but their text, in order, each with its sort keys as `key0` and so on."""
    chosen, id_column = select(image).where(*on_images(db, wanted)), image.c.id
    on_heads, uploaded_at = _on_heads(wanted), _of_head(version.c.created_at)
    if on_heads and wanted.names_few:
        chosen = chosen.where(_of_head(func.count(), *on_heads) > 0)
    elif on_heads:
        chosen = chosen.join(version, IS_HEAD).where(*on_heads)
        id_column, uploaded_at = version.c.image_id, version.c.created_at
    if wanted.per_owner:
        covers = chosen if on_heads else chosen.where(~_NO_COVER)
        covers = covers.where(captions.has(image.c.id, wanted.text)) if wanted.text else covers
        in_order = image.c["collection", "position", "id"]
        rank = func.row_number().over(partition_by=image.c.owner, order_by=tuple(in_order))
        ranked = covers.with_only_columns(image.c.id, rank.label("rank")).subquery()
        chosen = (
            select(image).join(ranked, ranked.c.id == image.c.id).where(ranked.c.rank <= wanted.per_owner)
        )

    keys: list[tuple[ColumnElement[Any], str]]  # each with what a Place calls it
    match wanted.sorting:
        case Sorting.POSITION:
            owner = image.c.owner if wanted.owners else _owner_bytewise(db)
            keys = [] if wanted.draft_scope else [(owner, "owner")]
            keys += [(image.c.collection, "collection"), (image.c.position, "rank"), (image.c.id, "id")]
        case Sorting.QUEUE:
            keys = [(uploaded_at, "moment"), (id_column, "id")]
        case Sorting.CREATED:
            keys = [(image.c.created_at, "moment"), (image.c.id, "id")]
        case Sorting.ID:
            keys = [(id_column, "id")]
    columns = [column for column, _ in keys]
    if after:
        place = tuple_(*(literal(getattr(after, name), column.type) for column, name in keys))
        chosen = chosen.where(
            tuple_(*columns) < place if wanted.sorting in _NEWEST_FIRST else tuple_(*columns) > place
        )
    labelled = [column.label(f"key{number}") for number, column in enumerate(columns)]
    return chosen.add_columns(*labelled).order_by(*_directed(columns, wanted))


def _directed(keys: Sequence[ColumnElement[Any]], wanted: Filter) -> list[ColumnElement[Any]]:
    return [key.desc() if wanted.sorting in _NEWEST_FIRST else key for key in keys]


def _order_of(rows: FromClause, wanted: Filter) -> list[ColumnElement[Any]]:
    return _directed([column for column in rows.c if column.name.startswith("key")], wanted)


async def page(db: Db, wanted: Filter, after: Place | None, limit: int) -> list[View]:
    if wanted.status is Status.SUPERSEDED:
        return []  # No head is, and looking would read every version that is.

    async def first_of(rows: Select[Any]) -> list[View]:
        found = rows.limit(limit).subquery("found")
        views = select_views(found, found.c.head).order_by(*_order_of(found, wanted))
        return [View(*row) for row in await db.all(views)]

    chosen = _sorted(db, wanted, after)
    if not wanted.text:
        return await first_of(chosen)
    start = chosen.limit(COMMON_TEXT * limit).subquery("start")
    common = select(start).where(captions.has(start.c.id, wanted.text)).order_by(*_order_of(start, wanted))
    if len(found := await first_of(common)) == limit:
        return found
    if not await db.first(chosen.offset(COMMON_TEXT * limit).limit(1)):
        return found  # The other filters leave no more.
    with_text = captions.images_with(db, wanted.text).subquery("with_text")
    newest = select(with_text).order_by(with_text.c.image_id.desc())
    if wanted.is_only_text:  # Then no match is dropped, so only a page of them needs sorting.
        newest = (newest.where(with_text.c.image_id < after.id) if after else newest).limit(limit)
    matching = newest.subquery("matching")
    return await first_of(chosen.join(matching, matching.c.image_id == image.c.id))

"""Images as callers see them. Each is read in one statement, so it shows one moment."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    FromClause,
    Select,
    String,
    Uuid,
    and_,
    any_,
    bindparam,
    exists,
    func,
    literal_column,
    or_,
    select,
    tuple_,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from stillroom.backends.catalog.connection import Db, one_of
from stillroom.backends.catalog.images import REJECTED
from stillroom.backends.catalog.tables import alias, blob, collection, image, version
from stillroom.rules.keys import digest
from stillroom.rules.serving import Listed
from stillroom.rules.states import DESIRED, BlobState, Status, Visibility
from stillroom.rules.views import Filter, Place, View


class _JsonRows(FunctionElement[str]):
    type = String()
    inherit_cache = True


@compiles(_JsonRows)
def _json_rows(element: _JsonRows, compiler: SQLCompiler, **options: Any) -> str:
    columns = compiler.process(element.clauses, **options)
    if compiler.dialect.name == "postgresql":
        return f"json_agg(json_build_array({columns}))::text"
    return f"json_group_array(json_array({columns}))"


def _view(images: FromClause, number: ColumnElement[int]) -> Select[Any]:
    shown, live = version.alias("shown"), version.alias("served")
    cropped = blob.c.recipe.like(literal_column("""'%"fit":"cover"%'"""))
    variants = select(_JsonRows(*blob.c[Listed._fields[:-1]], cropped)).where(
        blob.c.image_id == images.c.id,
        or_(blob.c.version == shown.c.number, blob.c.version == images.c.live),
        one_of(blob.c.state, (*DESIRED, BlobState.OUTGOING)),
    )
    in_private_collection = (
        collection.c.name == images.c.collection,
        one_of(collection.c.visibility, [Visibility.PRIVATE]),
    )
    fields = View._fields
    split = fields.index("number"), fields.index("placeholder_color")
    return (
        select(
            *images.c[fields[: split[0]]],
            *shown.c[fields[split[0] : split[1]]],
            *live.c["placeholder_color", "placeholder_url"],
            variants.scalar_subquery(),
            # The collection's row covers all of its images at once, before `presets apply` has reached each.
            or_(images.c.private, exists().where(*in_private_collection)),
        )
        .select_from(images)
        .join(shown, and_(shown.c.image_id == images.c.id, shown.c.number == number))
        .outerjoin(live, and_(live.c.image_id == images.c.id, live.c.number == images.c.live))
    )


_HEAD = _view(image, image.c.head).where(image.c.id == bindparam("image"))
# One array is one prepared statement, whatever its length.
_HEADS_BY_ARRAY = _view(image, image.c.head).where(image.c.id == any_(bindparam("ids", type_=ARRAY(Uuid))))
_HEADS_BY_LIST = _view(image, image.c.head).where(image.c.id.in_(bindparam("ids", expanding=True)))
_NUMBERED = _view(image, bindparam("n")).where(image.c.id == bindparam("image"))


async def get(db: Db, image_id: UUID, number: int | None = None) -> View | None:
    row = await (db.first(_NUMBERED, image=image_id, n=number) if number else db.first(_HEAD, image=image_id))
    return row and View(*row)


async def heads(db: Db, image_ids: Sequence[UUID]) -> dict[UUID, View]:
    rows = await db.all(_HEADS_BY_ARRAY if db.is_postgresql else _HEADS_BY_LIST, ids=image_ids)
    return {row[0]: View(*row) for row in rows}


def _in_order(images: FromClause, by_position: bool) -> Sequence[ColumnElement[Any]]:
    return tuple(images.c[Place._fields]) if by_position else [images.c.id.desc()]


def _named(wanted: Filter) -> Select[Any]:
    """Select the images that have the filter's owners and source_ids."""
    owned = [image.c.owner.in_(wanted.owners)] if wanted.owners else []
    if not wanted.source_ids:
        return select(image).where(image.c.deleted_at.is_(None), *owned)
    # Otherwise SQLite walks a whole owner or collection, for the sake of its order. A tombstone has no source_id.
    found = select(image.c.id).where(image.c.source_id.in_(wanted.source_ids), *owned).correlate(None)
    present = select(func.count()).where(image.c.id == alias.c.image_id, image.c.deleted_at.is_(None), *owned)
    aliased = select(alias.c.image_id).where(
        alias.c.source_digest.in_([digest(source_id) for source_id in wanted.source_ids]),
        present.correlate(alias).scalar_subquery() > 0,
    )
    return select(image).where(image.c.id.in_(found.union_all(aliased)))


async def page(db: Db, wanted: Filter, after: Place | None, limit: int) -> list[View]:
    """List an owner's or a draft scope's images by position, and any others newest first."""
    if wanted.status is Status.SUPERSEDED:
        return []  # No head is, and looking would read every version that is.
    chosen, id_column = _named(wanted), image.c.id
    by_position = bool(wanted.owners or wanted.draft_scope)
    if wanted.draft_scope:
        chosen = chosen.where(image.c.draft_scope == wanted.draft_scope)
    if wanted.collection:
        chosen = chosen.where(image.c.collection == wanted.collection)
    if wanted.status:
        head = (version.c.image_id == image.c.id, version.c.number == image.c.head)
        if by_position or wanted.source_ids:
            # A scalar subquery makes the planner start from what is named, which has far fewer rows than a status.
            chosen = chosen.where(select(version.c.status).where(*head).scalar_subquery() == wanted.status)
        else:
            chosen = chosen.join(version, and_(*head)).where(one_of(version.c.status, [wanted.status]))
            id_column = version.c.image_id
    source: FromClause = image
    if wanted.per_owner:
        chosen = chosen if wanted.status else chosen.where(~REJECTED)
        rank = func.row_number().over(partition_by=image.c.owner, order_by=_in_order(image, True)[1:])
        source = chosen.add_columns(rank.label("rank")).subquery()
        chosen = select(source).where(source.c.rank <= wanted.per_owner)
    if by_position:
        # Drafts have no owner to compare.
        start = 0 if wanted.owners else 1
        order = _in_order(source, True)[start:]
        chosen = chosen.where(tuple_(*order) > after[start:]) if after else chosen
    else:
        order = [id_column.desc()]
        chosen = chosen.where(id_column < after.id) if after else chosen
    found = chosen.order_by(*order).limit(limit).subquery("found")
    return [
        View(*row)
        for row in await db.all(_view(found, found.c.head).order_by(*_in_order(found, by_position)))
    ]


async def history(db: Db, image_id: UUID) -> list[Any]:
    """Return the versions, oldest first, each with whether its original is `retained`."""
    retained = func.coalesce(one_of(blob.c.state, (BlobState.STORED, BlobState.RETIRED)), False)
    return await db.all(
        select(version, retained.label("retained"))
        .outerjoin(blob, blob.c.key == version.c.original_key)
        .where(version.c.image_id == image_id)
        .order_by(version.c.number)
    )

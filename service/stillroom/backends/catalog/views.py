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
    func,
    literal_column,
    or_,
    select,
    text,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from stillroom.backends.catalog.connection import Db, one_of
from stillroom.backends.catalog.tables import BLOCKED, auto_focal, blob, collection, image, version
from stillroom.rules.serving import Listed
from stillroom.rules.states import DOOMED, IN_USE, BlobState
from stillroom.rules.views import View


class _JsonRows(FunctionElement[str]):
    type = String()
    inherit_cache = True


@compiles(_JsonRows)
def _json_rows(element: _JsonRows, compiler: SQLCompiler, **options: Any) -> str:
    columns = compiler.process(element.clauses, **options)
    if compiler.dialect.name == "postgresql":
        return f"json_agg(json_build_array({columns}))::text"
    return f"json_group_array(json_array({columns}))"


def select_views(images: FromClause, number: ColumnElement[int]) -> Select[Any]:
    shown, live = version.alias("shown"), version.alias("served")
    cropped = blob.c.recipe.like(literal_column("""'%"fit":"cover"%'"""))
    variants = select(_JsonRows(*blob.c[Listed._fields[:-1]], cropped)).where(
        blob.c.image_id == images.c.id,
        or_(blob.c.version == shown.c.number, blob.c.version == images.c.live),
        one_of(blob.c.state, IN_USE),
    )
    other = version.alias("other")
    blocked = select(_JsonRows(other.c.number)).where(
        other.c.image_id == images.c.id, text(f"other.{BLOCKED}")
    )
    kept = select(_JsonRows(blob.c.key)).where(
        blob.c.image_id == images.c.id,
        blob.c.version <= images.c.withdrawn_through,
        blob.c.name != literal_column("''"),
        ~one_of(blob.c.state, DOOMED),
    )
    visibility = select(collection.c.visibility).where(collection.c.name == images.c.collection)
    found_in_shown = (
        auto_focal.c.image_id == images.c.id,
        auto_focal.c.version == shown.c.number,
        auto_focal.c.edits == shown.c.edits,
    )
    fields = View._fields
    split = fields.index("number"), fields.index("placeholder_color")
    return (
        select(
            *images.c[fields[: split[0]]],
            *shown.c[fields[split[0] : split[1]]],
            *live.c["placeholder_color", "placeholder_url"],
            *live.c["mime_type", "width", "height", "edits", "focal_x", "focal_y"],
            variants.scalar_subquery(),
            visibility.scalar_subquery(),
            images.c.private,
            blocked.scalar_subquery(),
            kept.scalar_subquery(),
            shown.c.created_at.label("uploaded_at"),
            *auto_focal.c["x", "y"],
        )
        .select_from(images)
        .join(shown, and_(shown.c.image_id == images.c.id, shown.c.number == number))
        .outerjoin(live, and_(live.c.image_id == images.c.id, live.c.number == images.c.live))
        .outerjoin(auto_focal, and_(*found_in_shown))
    )


_HEAD = select_views(image, image.c.head).where(image.c.id == bindparam("image"))
# One array is one prepared statement, whatever its length.
_HEADS_BY_ARRAY = select_views(image, image.c.head).where(
    image.c.id == any_(bindparam("ids", type_=ARRAY(Uuid)))
)
_HEADS_BY_LIST = select_views(image, image.c.head).where(image.c.id.in_(bindparam("ids", expanding=True)))
_NUMBERED = select_views(image, bindparam("n")).where(image.c.id == bindparam("image"))


async def get(db: Db, image_id: UUID, number: int | None = None) -> View | None:
    row = await (db.first(_NUMBERED, image=image_id, n=number) if number else db.first(_HEAD, image=image_id))
    return row and View(*row)


async def heads(db: Db, image_ids: Sequence[UUID]) -> dict[UUID, View]:
    rows = await db.all(_HEADS_BY_ARRAY if db.is_postgresql else _HEADS_BY_LIST, ids=image_ids)
    return {row[0]: View(*row) for row in rows}


async def history(db: Db, image_id: UUID) -> list[Any]:
    """Return the versions, oldest first, each with whether its original is `retained`."""
    retained = func.coalesce(one_of(blob.c.state, (BlobState.STORED, BlobState.RETIRED)), False)
    return await db.all(
        select(version, retained.label("retained"))
        .outerjoin(blob, blob.c.key == version.c.original_key)
        .where(version.c.image_id == image_id)
        .order_by(version.c.number)
    )

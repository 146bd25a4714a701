"""Versions' sketches, and finding those whose hashes are near some others."""

import json
from collections.abc import Sequence
from functools import cache
from typing import cast
from uuid import UUID

from sqlalchemy import LargeBinary, TextClause, Uuid, bindparam, delete, insert, select, text, tuple_

from stillroom.backends.catalog import bookmarks
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import SKETCH_KEYS, UNSKETCHED, Version, sketch, version
from stillroom.imaging.likeness import hash_of, keys_of
from stillroom.rules.keys import VersionId

# Rows on each side of a probe in each index. This bounds the work, however many pictures look alike.
NEIGHBOURS = 8
# The bits of a key behind its leading quarter, and how many of them may differ.
_REST, _MOST_BITS = 2**48 - 1, 8
_INSERT = insert(sketch)


async def add(db: Db, id: VersionId, data: bytes) -> None:
    keys = dict(zip(SKETCH_KEYS, keys_of(hash_of(data)), strict=True))
    await db.run(_INSERT, image_id=id.image_id, version=id.number, data=data, **keys)


async def drop_before(db: Db, id: VersionId, sparing: Sequence[int]) -> None:
    earlier = (
        sketch.c.image_id == id.image_id,
        sketch.c.version < id.number,
        sketch.c.version.not_in(sparing),
    )
    await db.run(delete(sketch).where(*earlier))


async def newest(db: Db, image_id: UUID) -> bytes | None:
    its = select(sketch.c.data).where(sketch.c.image_id == image_id).order_by(sketch.c.version.desc())
    return cast(bytes | None, await db.scalar(its.limit(1)))


async def near(
    db: Db, probes: Sequence[int], most: int, collections: Sequence[str]
) -> list[tuple[UUID, bytes]]:
    """Return the sketches of the images whose hashes are nearest to any probe. The first probe counts most.

    With `collections`, only their images count towards `most`.
    """
    columns = zip(SKETCH_KEYS, zip(*map(keys_of, probes), strict=True), strict=True)
    values = {key: list(each) if db.is_postgresql else json.dumps(each) for key, each in columns}
    query = _near(db.is_postgresql, bool(collections))
    if collections:
        query = query.bindparams(bindparam("collections", list(collections), expanding=True))
    return await db.all(query.columns(image_id=Uuid, data=LargeBinary), own=probes[0], most=most, **values)


@cache
def _near(is_postgresql: bool, in_collections: bool) -> TextClause:
    within = " AND (SELECT collection FROM image WHERE id = image_id) IN :collections" * in_collections
    same = f"SELECT image_id, 0 AS x FROM sketch WHERE key_0 = :own{within} ORDER BY image_id LIMIT :most"
    beside = (
        _beside(key, side, is_postgresql)
        for key in SKETCH_KEYS
        for side in (
            f"{key} >= probe.value AND {key} <= (probe.value | {_REST}) ORDER BY {key}",
            f"{key} < probe.value AND {key} >= (probe.value & {~_REST}) ORDER BY {key} DESC",
        )
    )
    # `x` has the bits that differ. SQLite, and PostgreSQL before 14, have no function that counts them.
    query = f"SELECT * FROM ({same}) AS same UNION ALL {' UNION ALL '.join(beside)}"
    for step in (
        f"x - ((x >> 1) & {_REST // 3})",
        f"(x & {_REST // 5}) + ((x >> 2) & {_REST // 5})",
        f"((x + (x >> 4)) & {_REST // 17}) % 255",
    ):
        query = f"SELECT image_id, {step} AS x FROM ({query}) AS counting"
    best = f"SELECT image_id FROM ({query}) AS counted WHERE x <= {_MOST_BITS}{within} GROUP BY image_id"
    found = f"SELECT image_id, data FROM ({best} ORDER BY min(x) LIMIT :most) AS best JOIN sketch USING (image_id)"
    return text(found)


def _beside(key: str, side: str, is_postgresql: bool) -> str:
    rows = f"FROM sketch WHERE {side} LIMIT {NEIGHBOURS}"
    differing = f"SELECT near.image_id, (near.{key} | probe.value) - (near.{key} & probe.value)"
    if is_postgresql:
        probes = f"unnest(CAST(:{key} AS bigint[])) AS probe(value)"
        return f"{differing} FROM {probes}, LATERAL (SELECT image_id, {key} {rows}) AS near"
    probes = f"json_each(:{key}) AS probe"
    return f"{differing} FROM {probes} CROSS JOIN sketch AS near WHERE near.rowid IN (SELECT rowid {rows})"


async def any_missing(db: Db) -> bool:
    return bool(
        await db.first(select(version.c.number).where(text(UNSKETCHED)).order_by(version.c.image_id).limit(1))
    )


async def take_missing(db: Db, limit: int) -> list[Version]:
    """Return the next versions with no sketch, newest first. Workers share a bookmark, so each gets others."""
    await db.lock("sketches")
    id = tuple_(version.c.image_id, version.c.number)
    missing = (
        select(version).where(text(UNSKETCHED)).order_by(version.c.image_id.desc(), version.c.number.desc())
    )
    if reached := await bookmarks.get(db, "sketches"):
        image_id, number = reached.split()
        missing = missing.where(id < (UUID(image_id), int(number)))
    rows: list[Version] = await db.all(missing.limit(limit))
    await bookmarks.put(
        db, "sketches", f"{rows[-1].image_id} {rows[-1].number}" if len(rows) == limit else ""
    )
    return rows

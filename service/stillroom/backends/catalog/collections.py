"""Each collection's stored visibility, and whether it holds uploads for review."""

from typing import cast

from sqlalchemy import bindparam, select, update

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Collection, collection
from stillroom.rules import config
from stillroom.rules.states import Visibility

_THIS = collection.c.name == bindparam("which")
_GET = select(collection).where(_THIS)


async def _get(db: Db, name: str) -> Collection | None:
    return cast(Collection | None, await db.first(_GET, which=name))


async def visibility(db: Db, name: str) -> Visibility | None:
    stored = await _get(db, name)
    return Visibility(stored.visibility) if stored else None


async def visibilities(db: Db) -> dict[str, Visibility]:
    return {row.name: Visibility(row.visibility) for row in await db.all(select(collection))}


async def holding(db: Db) -> set[str]:
    return {name for (name,) in await db.all(select(collection.c.name).where(collection.c.holds))}


async def put(db: Db, name: str, *, private: bool) -> None:
    await db.put(collection, name=name, visibility=Visibility.PRIVATE if private else Visibility.PUBLIC)


async def set_holds(db: Db, name: str, rules: config.Collection) -> None:
    await _started(db, name, rules)
    await db.run(update(collection).where(_THIS), which=name, holds=rules.review == "hold")


async def for_upload(db: Db, name: str, rules: config.Collection) -> Collection:
    """Return the row as it was. An upload can make later uploads private, or held, and never undoes either."""
    stored = await _started(db, name, rules)
    if rules.private and stored.visibility == Visibility.PUBLIC:
        public = update(collection).where(_THIS, collection.c.visibility == Visibility.PUBLIC)
        await db.run(public, which=name, visibility=Visibility.CLOSING)
    if rules.review == "hold" and not stored.holds:
        await set_holds(db, name, rules)
    return stored


async def _started(db: Db, name: str, rules: config.Collection) -> Collection:
    while not (stored := await _get(db, name)):
        first = Visibility.PRIVATE if rules.private else Visibility.PUBLIC
        await db.run(db.upsert(collection).values(name=name, visibility=first).on_conflict_do_nothing())
    return stored

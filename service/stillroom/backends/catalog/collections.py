"""Each collection's stored visibility."""

from sqlalchemy import bindparam, select, update

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import collection
from stillroom.rules.states import Visibility

_GET = select(collection.c.visibility).where(collection.c.name == bindparam("which"))


async def visibility(db: Db, name: str) -> Visibility | None:
    stored = await db.scalar(_GET, which=name)
    return Visibility(stored) if stored else None


async def visibilities(db: Db) -> dict[str, Visibility]:
    return {name: Visibility(stored) for name, stored in await db.all(select(collection))}


async def put(db: Db, name: str, *, private: bool) -> None:
    await db.put(collection, name=name, visibility=Visibility.PRIVATE if private else Visibility.PUBLIC)


async def private_for_upload(db: Db, name: str, *, configured_private: bool) -> bool:
    """An upload starts a collection, and can make its later uploads private. It never makes one public."""
    stored = await visibility(db, name)
    if stored is None:
        first = Visibility.PRIVATE if configured_private else Visibility.PUBLIC
        await db.run(db.upsert(collection).values(name=name, visibility=first).on_conflict_do_nothing())
        stored = await visibility(db, name)
    if configured_private and stored is Visibility.PUBLIC:
        public = update(collection).where(collection.c.name == name, collection.c.visibility == stored)
        await db.run(public.values(visibility=Visibility.CLOSING))
    return configured_private or stored is not Visibility.PUBLIC

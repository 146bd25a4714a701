"""The database's claim on its store, and where the database is."""

from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from sqlalchemy import text

from stillroom.backends.catalog import bookmarks
from stillroom.backends.catalog.connection import Db
from stillroom.rules.claims import Claim, Whereabouts
from stillroom.rules.keys import digest

# A restore makes the tables anew, under other object ids.
_WHEREABOUTS = text(
    "SELECT oid || '/' || 'image'::regclass::oid, extract(epoch FROM pg_postmaster_start_time())::text "
    "FROM pg_database WHERE datname = current_database()"
)


async def get(db: Db) -> Claim | None:
    stored = await bookmarks.get(db, "claim")
    return Claim.model_validate_json(stored) if stored else None


async def lock(db: Db) -> Claim | None:
    await db.lock("claim")
    return await get(db)


async def put(db: Db, claim: Claim) -> None:
    await bookmarks.put(db, "claim", claim.model_dump_json())


async def whereabouts(db: Db, url: str | None) -> Whereabouts:
    if not url:
        file = Path((await db.first(text("PRAGMA database_list"))).file)
        return Whereabouts(identity=str(file.stat().st_ino), server="", address="")
    identity, server = await db.first(_WHEREABOUTS)
    parts = urlsplit(url)
    # All of the hosts together are one address, so a failover among them keeps it.
    if address := parts.netloc.rpartition("@")[2]:
        overrides = [value for name, value in parse_qsl(parts.query) if name in ("host", "port")]
        address = " ".join([address, *(each for each in overrides if each not in address.split(":"))])
    # The query can name a socket, and a password.
    return Whereabouts(identity=identity, server=server, address=digest(address or parts.query))


async def identity_before_claims(db: Db) -> str | None:
    """Schema 0001 had no claim, and its workers noted this."""
    return await bookmarks.get(db, "database")

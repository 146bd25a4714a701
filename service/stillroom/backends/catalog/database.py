"""Connections to PostgreSQL or SQLite, with a deadline on every use and their failures named."""

import asyncio
import sqlite3
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any

import asyncpg
from sqlalchemy import URL, event, exc, text
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from stillroom.backends.catalog.connection import Db
from stillroom.rules.errors import DiskFull, Misconfigured, Unavailable

# Every transaction is a handful of indexed statements, so this is only reached when something is wrong.
# Giving up a frozen connection takes SQLAlchemy two seconds more.
DEADLINE_SECONDS = 6.0
CONNECT_SECONDS = 3.0
# A frozen process must not hold its locks for longer than others will wait for them.
IDLE_IN_TRANSACTION = "5s"
UNREACHABLE = "The database (STILLROOM_DATABASE_URL) cannot be reached."
MIGRATE = "The database's schema is older than this release. Run `stillroom migrate`."


class Catalog:
    def __init__(self, url: str | None, file: Path, connections: int) -> None:
        # Two pools, so that writers who wait for a lock never keep a poll waiting.
        half = connections // 2
        # SQLite's writers queue for one connection, and a long queue is no outage.
        self._patience = 1 if url else 5
        if url:
            # Whatever the database's default: a statement after a lock must see what its last holder committed.
            self.writer = _postgresql(url, pool_size=connections - half, isolation_level="READ COMMITTED")
            self._reader = _postgresql(url, pool_size=half, isolation_level="AUTOCOMMIT")
        else:
            self.writer = _sqlite(file, pool_size=1)
            self._reader = _sqlite(file, pool_size=half, isolation_level="AUTOCOMMIT")
            event.listen(self.writer.sync_engine, "begin", lambda db: db.exec_driver_sql("BEGIN IMMEDIATE"))

    @asynccontextmanager
    async def transaction(self, seconds: float = DEADLINE_SECONDS) -> AsyncIterator[Db]:
        """Commit when the block ends. If this raises Unavailable, the commit may still have happened."""
        with named_failures():
            async with asyncio.timeout(seconds * self._patience), self.writer.begin() as connection:
                yield Db(connection)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Db]:
        """Each statement sees its own moment."""
        with named_failures():
            async with (
                asyncio.timeout(DEADLINE_SECONDS * self._patience),
                self._reader.connect() as connection,
            ):
                yield Db(connection)

    async def scrub(self) -> None:
        """Drop deleted rows' text from SQLite's log, where it would stay until overwritten."""
        if self.writer.dialect.name == "sqlite":
            async with self.reading() as db:
                await db.first(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    async def close(self) -> None:
        for engine in (self.writer, self._reader):
            with suppress(TimeoutError):  # A frozen server never confirms that a connection is closed.
                async with asyncio.timeout(1):
                    await engine.dispose()


def _engine(url: str | URL, **options: Any) -> AsyncEngine:
    # Parameters are callers' text, which has no place in an error message.
    return create_async_engine(url, max_overflow=0, hide_parameters=True, **options)


def _postgresql(url: str, **options: Any) -> AsyncEngine:
    settings = {"application_name": "stillroom", "idle_in_transaction_session_timeout": IDLE_IN_TRANSACTION}
    # asyncpg reads the URL itself, so that sslmode and its kin mean what they do in psql.
    dsn = url.replace("+asyncpg://", "://", 1)
    arguments = {"dsn": dsn, "timeout": CONNECT_SECONDS, "server_settings": settings}
    engine = _engine("postgresql+asyncpg://", connect_args=arguments, **options)

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        # After a restart the socket is known to be closed, so no ping is needed.
        if connection.driver_connection.is_closed():
            raise exc.DisconnectionError

    return engine


def _sqlite(file: Path, **options: Any) -> AsyncEngine:
    url = URL.create("sqlite+aiosqlite", database=str(file))
    engine = _engine(url, connect_args={"timeout": 3 * DEADLINE_SECONDS}, **options)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # The driver's own BEGIN comes too late to order writers.
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine


@contextmanager
def named_failures() -> Iterator[None]:
    """Turn what is not a fault of ours into Unavailable."""
    try:
        yield
    except (TimeoutError, exc.TimeoutError) as error:
        raise Unavailable("The database did not answer in time.") from error
    except (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError, exc.InterfaceError) as error:
        raise _not_connected(error) from error
    except (exc.DBAPIError, asyncpg.PostgresError, sqlite3.Error) as error:
        if outage := _outage(getattr(error, "orig", error)):
            raise outage from error
        raise


def _not_connected(error: BaseException) -> Unavailable:
    while error.__cause__ and not isinstance(error, asyncpg.ClientConfigurationError):
        error = error.__cause__
    if isinstance(error, asyncpg.ClientConfigurationError | ssl.SSLCertVerificationError) or (
        "rejected SSL upgrade" in str(error)
    ):
        return Misconfigured(f"STILLROOM_DATABASE_URL: {str(error).splitlines()[0]}")
    return Unavailable(UNREACHABLE)


def _outage(error: Exception) -> Unavailable | None:
    code: str = getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorname", "")
    if code in ("42P01", "42703") or (code == "SQLITE_ERROR" and "no such" in str(error)):
        return Misconfigured(MIGRATE)
    if code.startswith("28") or code == "42501":
        return Misconfigured("PostgreSQL refuses the user or password in STILLROOM_DATABASE_URL.")
    if code == "42704" and "configuration parameter" in str(error):
        return Misconfigured(f"STILLROOM_DATABASE_URL has an option that asyncpg does not take: {error}.")
    if code == "08P01" and "startup parameter" in str(error):
        return Misconfigured(
            "PgBouncer needs idle_in_transaction_session_timeout in its ignore_startup_parameters."
        )
    if code in ("26000", "42P05"):
        return Misconfigured(
            "A pooler lost a prepared statement. Use session pooling, or PgBouncer 1.21 or later "
            "with max_prepared_statements."
        )
    if code == "3D000":
        return Misconfigured("The database that STILLROOM_DATABASE_URL names does not exist.")
    if code in ("SQLITE_CANTOPEN", "SQLITE_NOTADB", "SQLITE_READONLY"):
        return Misconfigured(f"The database in STILLROOM_DATA_DIR cannot be used: {error}.")
    if code in ("53100", "SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"):
        return DiskFull("The database's disk is full.")
    if code.startswith(("22", "23", "42", "SQLITE_CONSTRAINT", "SQLITE_ERROR")):
        return None
    return Unavailable(f"{UNREACHABLE} It said {code}." if code else UNREACHABLE)

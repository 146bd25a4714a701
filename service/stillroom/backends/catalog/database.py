"""Connections to PostgreSQL or SQLite, with a deadline on every use and their failures named."""

import asyncio
import copy
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Self, cast

from sqlalchemy import URL, Connection, event, exc, text
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from stillroom.backends.catalog.cluster import Cluster
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.failures import READ_ONLY_CODE, named_failures
from stillroom.backends.catalog.link import Link, apply_settings
from stillroom.backends.catalog.url import parse
from stillroom.rules.shares import Turns

# Every transaction is a handful of indexed statements, so this is only reached when something is wrong.
# Giving up a frozen connection takes SQLAlchemy two seconds more.
DEADLINE_SECONDS = 6.0
SQLITE_PRAGMAS = (
    *("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"),
    # On macOS a plain fsync leaves the data in the drive's cache.
    *("fullfsync=ON", "checkpoint_fullfsync=ON"),
)


class Catalog:
    _turns = Turns()

    def __init__(self, url: str | None, file: Path, connections: int) -> None:
        # Two pools, so that writers who wait for a lock never keep a poll waiting.
        half = connections // 2
        # SQLite's writers queue for one connection, and a long queue is no outage.
        self._patience = 1 if url else 5
        self._cluster = cluster = Cluster(parse(url)) if url else None
        self.schema = cluster.target.schema if cluster else None  # The one that the URL asks for.
        if cluster:
            # Whatever the database's default: a statement after a lock must see what its last holder committed.
            self.writer = _postgresql(cluster, pool_size=connections - half, isolation_level="READ COMMITTED")
            self._reader = _postgresql(cluster, pool_size=half, isolation_level="AUTOCOMMIT")
        else:
            self.writer = _sqlite(file, pool_size=1)
            self._reader = _sqlite(file, pool_size=half, isolation_level="AUTOCOMMIT")
            event.listen(self.writer.sync_engine, "begin", lambda db: db.exec_driver_sql("BEGIN IMMEDIATE"))

    def taking(self, turns: Turns) -> Self:
        """Return this catalog as one share sees it, which holds one connection of each pool at most."""
        taken = copy.copy(self)
        taken._turns = turns
        return taken

    @asynccontextmanager
    async def transaction(self, seconds: float = DEADLINE_SECONDS) -> AsyncIterator[Db]:
        """Commit when the block ends. If this raises Unavailable, the commit may still have happened."""
        with named_failures():
            async with (
                asyncio.timeout(seconds * self._patience),
                self._turns.writing,
                self.writer.begin() as connection,
            ):
                yield Db(connection)

    @asynccontextmanager
    async def reading(self, seconds: float = DEADLINE_SECONDS) -> AsyncIterator[Db]:
        """Each statement sees its own moment."""
        with named_failures():
            async with (
                asyncio.timeout(seconds * self._patience),
                self._turns.reading,
                self._reader.connect() as connection,
            ):
                if (
                    self._cluster
                    and self._cluster.target.settings
                    and _link(connection.sync_connection).pooled
                ):
                    # Through a pooler, the URL's settings hold only inside a transaction.
                    await connection.execution_options(isolation_level="READ COMMITTED")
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
        if self._cluster:
            await self._cluster.close()


def _engine(url: str | URL, **options: Any) -> AsyncEngine:
    # Parameters are callers' text, which has no place in an error message.
    return create_async_engine(url, max_overflow=0, hide_parameters=True, **options)


def _postgresql(cluster: Cluster, **options: Any) -> AsyncEngine:
    engine = _engine("postgresql+asyncpg://", async_creator=cluster.connect, **options)
    settings = apply_settings(cluster.target, local=True)

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_stale(connection: Any, *_: object) -> None:
        link: Link = connection.driver_connection
        # A new connection is always let through, since the pool tries only one replacement.
        if link.used and not cluster.may_reuse(link):
            raise exc.DisconnectionError
        link.used = True

    @event.listens_for(engine.sync_engine, "begin")
    def configure_transaction(connection: Connection) -> None:
        if _link(connection).pooled and not cast(Any, connection.connection.dbapi_connection).autocommit:
            connection.exec_driver_sql(settings)

    @event.listens_for(engine.sync_engine, "handle_error")
    def notice_read_only(context: ExceptionContext) -> None:
        if getattr(context.original_exception, "sqlstate", None) == READ_ONLY_CODE:
            cluster.found_read_only()
            if _link(context.connection).pooled:
                # Leaving in mid-transaction makes the pooler drop the session that is read-only.
                context.is_disconnect, context.invalidate_pool_on_disconnect = True, False

    return engine


def _link(connection: Connection | None) -> Link:
    assert connection
    return cast(Link, connection.connection.driver_connection)


def _sqlite(file: Path, **options: Any) -> AsyncEngine:
    url = URL.create("sqlite+aiosqlite", database=str(file))
    engine = _engine(url, connect_args={"timeout": 3 * DEADLINE_SECONDS}, **options)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # The driver's own BEGIN comes too late to order writers.
        cursor = connection.cursor()
        for pragma in SQLITE_PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine

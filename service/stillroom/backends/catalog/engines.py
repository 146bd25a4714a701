"""SQLAlchemy's engines for PostgreSQL and SQLite: one for transactions, and one for single reads."""

import time
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, Connection, ExceptionContext, event, exc
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from stillroom.backends.catalog.failures import READ_ONLY_CODE
from stillroom.backends.catalog.hosts import HostConnection, Hosts, settings_statement
from stillroom.backends.catalog.url import Target

# Whatever the database's default: a statement after a lock must see what its last holder committed.
ISOLATION = "READ COMMITTED"
# NAT gateways and load balancers forget an idle connection without a word, from four minutes on.
CONNECTION_SECONDS = 180
# A connection can stay on a read-only server long after another host takes writes, so it is soon replaced.
READ_ONLY_SECONDS = 1
SQLITE_BUSY_SECONDS = 18
SQLITE_PRAGMAS = (
    *("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"),
    # On macOS a plain fsync leaves the data in the drive's cache.
    *("fullfsync=ON", "checkpoint_fullfsync=ON"),
)


def _engine(url: str | URL, size: int, **options: Any) -> AsyncEngine:
    return create_async_engine(
        url,
        pool_size=size,
        max_overflow=-1,  # The catalog sets the limit, since this pool does not serve its callers in order.
        pool_use_lifo=True,
        hide_parameters=True,  # They are callers' text, which has no place in an error message.
        **options,
    )


def for_postgresql(target: Target, writers: int, readers: int) -> tuple[AsyncEngine, AsyncEngine]:
    hosts, vetting = Hosts(target), _Vetting()
    writer, reader = (
        _engine("postgresql+asyncpg://", size, async_creator=hosts.connect, isolation_level=level)
        for size, level in ((writers, ISOLATION), (readers, "AUTOCOMMIT"))
    )

    def apply_settings(connection: Connection) -> None:
        if _driver_of(connection).pooled:
            connection.exec_driver_sql(settings_statement(target, local=True))

    def read_in_transaction(connection: Connection) -> None:
        if _driver_of(connection).pooled:
            connection.execution_options(isolation_level=ISOLATION)

    # Through a pooler, only a transaction keeps to one session. The settings need that, and so does asyncpg,
    # which takes three statements to look a type up. A read needs no settings but those of the URL.
    event.listen(reader.sync_engine, "engine_connect", read_in_transaction)
    for engine in (writer, reader) if target.settings else (writer,):
        event.listen(engine.sync_engine, "begin", apply_settings)
    for engine in (writer, reader):
        event.listen(engine.sync_engine, "handle_error", vetting.note_failure)
        event.listen(engine.sync_engine, "checkout", vetting.refuse_if_stale)
    return writer, reader


def _driver_of(connection: Connection) -> HostConnection:
    return cast(HostConnection, connection.connection.driver_connection)


class _Vetting:
    """Empties both pools when one connection breaks, falls silent or proves read-only.

    The same has probably happened to the others, and each would fail a request to show it.
    """

    def __init__(self) -> None:
        self._failed_at = float("-inf")

    def note_failure(self, context: ExceptionContext) -> None:
        context.invalidate_pool_on_disconnect = False  # That would wait for each connection to say goodbye.
        if context.is_disconnect:  # A statement that is cut off at its deadline counts too.
            self._failed_at = time.monotonic()
        elif context.connection and getattr(context.original_exception, "sqlstate", None) == READ_ONLY_CODE:
            # Leaving in mid-transaction also makes a pooler drop the session that is read-only.
            context.is_disconnect = True
            # If it was read-only when it was opened, this is no news, and reads need no new search.
            if _driver_of(context.connection).writable:
                self._failed_at = time.monotonic()

    def refuse_if_stale(self, _: object, entry: ConnectionPoolEntry, __: object) -> None:
        connection, now = cast(HostConnection, entry.driver_connection), time.monotonic()
        if not (since := entry.info.get("in use since")):
            entry.info["in use since"] = now
            return
        # After a restart the socket is known to be closed, so no ping is needed.
        if (
            connection.is_closed()
            or since < self._failed_at
            or now - since > (READ_ONLY_SECONDS if connection.is_read_only() else CONNECTION_SECONDS)
        ):
            connection.terminate()
            raise exc.DisconnectionError


def for_sqlite(file: Path, readers: int) -> tuple[AsyncEngine, AsyncEngine]:
    url, options = URL.create("sqlite+aiosqlite", database=str(file)), {"timeout": SQLITE_BUSY_SECONDS}
    writer = _engine(url, 1, connect_args=options)
    reader = _engine(url, readers, connect_args=options, isolation_level="AUTOCOMMIT")
    event.listen(writer.sync_engine, "begin", lambda db: db.exec_driver_sql("BEGIN IMMEDIATE"))
    for engine in (writer, reader):
        event.listen(engine.sync_engine, "connect", _configure_sqlite)
    return writer, reader


def _configure_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # The driver's own BEGIN comes too late to order writers.
    cursor = connection.cursor()
    for pragma in SQLITE_PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()

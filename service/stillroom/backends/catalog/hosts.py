"""Opening one connection to PostgreSQL: choosing among the URL's hosts, and finding out if a pooler is between."""

import asyncio

import asyncpg

from stillroom.backends.catalog.failures import first_line, named_failures
from stillroom.backends.catalog.url import Host, Target
from stillroom.rules.errors import Misconfigured, Unavailable

# A frozen process must not hold its locks for longer than others will wait for them.
IDLE_IN_TRANSACTION = "5s"


class HostConnection(asyncpg.Connection):  # type: ignore[misc]
    # A pooler may run each transaction in another session, so nothing may be left in one: no named prepared
    # statement, and no setting.
    pooled: bool
    writable: bool  # when it was opened

    def is_read_only(self) -> bool:
        """From version 14 the server reports a change unasked. A pooler only repeats what it once heard."""
        reported = getattr(self.get_settings(), "default_transaction_read_only", "")
        return not self.writable or (reported == "on" and not self.pooled)


class Hosts:
    """asyncpg can take the list itself, but it has one timeout for all, so a silent host would hide the rest."""

    def __init__(self, target: Target) -> None:
        self._target = target
        self._in_order = target.hosts
        self._expect_pooler = target.pooled

    async def connect(self) -> HostConnection:
        """Connect to the first host that takes writes, or else to the first that answers."""
        read_only: list[HostConnection] = []
        failures: list[Unavailable] = []
        try:
            for host in self._in_order:
                try:
                    connection = await self._open(host)
                except Unavailable as failure:
                    failures.append(failure)
                    continue
                if connection.writable:
                    self._in_order = sorted(self._in_order, key=lambda each: each != host)
                    return connection
                read_only.append(connection)
            if read_only:
                return read_only.pop(0)
        finally:
            for unused in read_only:
                unused.terminate()
        raise max(failures, key=lambda failure: isinstance(failure, Misconfigured))

    async def _open(self, host: Host) -> HostConnection:
        try:
            with named_failures():
                expected = self._expect_pooler
                connection = await _connect(self._target, host, cached=not expected)
                self._expect_pooler = connection.pooled
                if connection.pooled == expected:
                    return connection
                # asyncpg fixes its statement cache on connecting.
                connection.terminate()
                return await _connect(self._target, host, cached=not connection.pooled)
        except (Unavailable, asyncio.CancelledError):
            # Try it last from now on, since it may have used up the caller's whole deadline.
            self._in_order = sorted(self._in_order, key=lambda each: each == host)
            raise


def settings_statement(target: Target, *, local: bool) -> str:
    """Return the statement that makes the settings hold for a transaction, or for a session."""
    settings = target.settings | {"idle_in_transaction_session_timeout": IDLE_IN_TRANSACTION}
    calls = (f"set_config({_literal(name)}, {_literal(value)}, {local})" for name, value in settings.items())
    return f"SELECT {', '.join(calls)}"


def _literal(text: str) -> str:
    return "E'" + text.replace("\\", "\\\\").replace("'", "''") + "'"


async def _connect(target: Target, host: Host, *, cached: bool) -> HostConnection:
    async with asyncio.timeout(target.seconds):
        connection: HostConnection = await asyncpg.connect(
            target.dsn,
            host=host.name,
            port=host.port,
            ssl=target.tls,
            timeout=None,
            server_settings=target.startup,
            target_session_attrs="any",
            connection_class=HostConnection,
            **({} if cached else {"statement_cache_size": 0}),
        )
        try:
            # A pooler makes up the process id that it greets a client with.
            greeted_by_another = f"pg_backend_pid() <> {connection.get_server_pid()}"
            connection.pooled = target.pooled or await _holds(connection, greeted_by_another)
            await _configure(connection, target)
            connection.writable = await _holds(connection, "current_setting('transaction_read_only') = 'off'")
        except BaseException:
            connection.terminate()
            raise
    return connection


async def _holds(connection: HostConnection, condition: str) -> bool:
    """`execute` prepares nothing, so it is safe whatever is at the other end."""
    return bool(await connection.execute(f"SELECT WHERE {condition}") == "SELECT 1")


async def _configure(connection: HostConnection, target: Target) -> None:
    """Through a pooler this leaves nothing behind, and only finds out whether the server takes the settings."""
    try:
        await connection.execute(settings_statement(target, local=connection.pooled))
    except (asyncpg.DataError, asyncpg.SyntaxOrAccessError, asyncpg.CantChangeRuntimeParamError) as error:
        raise Misconfigured(
            f"STILLROOM_DATABASE_URL has an option that is not taken: {first_line(error)}."
        ) from error

"""Connections to PostgreSQL or SQLite, with a deadline on every use and their failures named."""

import asyncio
import copy
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from typing import Self

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncEngine

from stillroom.backends.catalog import engines
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.failures import named_failures
from stillroom.backends.catalog.url import parse
from stillroom.rules.shares import Turns

# Every transaction is a handful of indexed statements, so this is only reached when something is wrong.
# Giving up a frozen connection takes two seconds more.
DEADLINE_SECONDS = 6.0
# For a rollback or a goodbye, which a frozen server never confirms.
PARTING_SECONDS = 1


class Catalog:
    def __init__(self, url: str | None, file: Path, connections: int) -> None:
        # Two pools, so that writers who wait for a lock never keep a poll waiting.
        readers = connections // 2
        if url:
            target = parse(url)
            self.schema = target.schema  # The one that the URL asks for.
            writers, self._patience = connections - readers, 1
            self.writer, self.reader = engines.for_postgresql(target, writers, readers)
        else:
            self.schema = None
            # SQLite's writers queue for one connection, and a long queue is no outage.
            writers, self._patience = 1, 5
            self.writer, self.reader = engines.for_sqlite(file, readers)
        self._writing, self._reading = asyncio.Semaphore(writers), asyncio.Semaphore(readers)
        self.turns = Turns()

    def taking(self, turns: Turns) -> Self:
        """Return this catalog as one share sees it, which holds one connection of each pool at most."""
        taken = copy.copy(self)
        taken.turns = turns
        return taken

    def transaction(self, seconds: float = DEADLINE_SECONDS) -> AbstractAsyncContextManager[Db]:
        """Commit when the block ends. If this raises Unavailable, the commit may still have happened."""
        return self._borrow(self.writer, self.turns.writing, self._writing, seconds)

    def reading(self, seconds: float = DEADLINE_SECONDS) -> AbstractAsyncContextManager[Db]:
        """Each statement sees its own moment."""
        return self._borrow(self.reader, self.turns.reading, self._reading, seconds)

    @asynccontextmanager
    async def _borrow(
        self,
        engine: AsyncEngine,
        turn: AbstractAsyncContextManager[object],
        place: asyncio.Semaphore,
        seconds: float,
    ) -> AsyncIterator[Db]:
        with named_failures():
            async with asyncio.timeout(seconds * self._patience), turn, place:
                connection = await engine.connect()
                try:
                    yield Db(connection)
                    await connection.commit()
                except BaseException:
                    # A rollback that fails ends the connection, which does as well.
                    with suppress(Exception):
                        async with asyncio.timeout(PARTING_SECONDS * self._patience):
                            await connection.rollback()
                    raise
                finally:
                    await connection.close()

    async def scrub(self) -> None:
        """Drop deleted rows' text from SQLite's log, where it would stay until overwritten."""
        if self.writer.dialect.name == "sqlite":
            async with self.reading() as db:
                await db.first(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    async def close(self) -> None:
        for engine in (self.writer, self.reader):
            with suppress(TimeoutError):
                async with asyncio.timeout(PARTING_SECONDS):
                    await engine.dispose()

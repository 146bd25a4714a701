"""Room on SQLite's disk for the work that frees it, because even a delete has to write first.

Uploads stop at a floor of free space, and other writes at half of that. For when another program takes the rest, a
ballast file holds as much room again. Only work inside `Reserve.room` may use it. If every transaction could, a program
that is still filling the disk would take a little more at each heartbeat, until none was left.
"""

import asyncio
import fcntl
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from sqlalchemy import func, select

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.database import DEADLINE_SECONDS, Catalog
from stillroom.backends.disk import FULL, floor_bytes, free_bytes, translated
from stillroom.backends.durable import sync
from stillroom.rules.errors import DiskFull, Unavailable

# As long as a writer waits for SQLite.
WAIT_SECONDS = 30
# What deleting one image can add to SQLite's log: a page for each index entry of each of its rows.
ROW_BYTES = 256 * 1024

_CHANGES = select(func.total_changes())
_in_room = ContextVar("in_room", default=False)


class Reserve:
    """This one holds nothing. PostgreSQL's disk is not the service's to manage."""

    @asynccontextmanager
    async def room(self) -> AsyncIterator[None]:
        """Let the block write, even on a full disk. Such blocks must not be nested."""
        yield

    def batch(self, most: int) -> int:
        """Return how many rows one such block has room to change."""
        return most

    async def keep(self) -> None:
        """Write the ballast, or as much of it as there is room for."""


class Ballast(Reserve):
    def __init__(self, folder: Path, empty_log: Callable[[], Awaitable[None]]) -> None:
        self._folder, self._file, self._empty_log = folder, folder / "stillroom.ballast", empty_log
        with suppress(OSError):  # Release 0.2.0 kept this room in sixteen files.
            for piece in folder.glob("reserve/[01][0-9]"):
                piece.unlink()
            (folder / "reserve").rmdir()
        self._size = floor_bytes(folder)

    @asynccontextmanager
    async def room(self) -> AsyncIterator[None]:
        with ExitStack() as stack:
            stack.callback(_in_room.reset, _in_room.set(True))
            if not self.is_needed():
                yield
                return
            await self._lock(stack)
            await _in_thread(self._halve)
            try:
                yield
            finally:
                # What fails here is tried again later, and must not hide that the work was done.
                with suppress(Unavailable):
                    await self._empty_log()  # Most of the room that a transaction takes is in SQLite's log.
                with suppress(Unavailable):
                    await _in_thread(self._fill)

    def batch(self, most: int) -> int:
        with translated():
            room = max(self._spare(), self._held() // 2)
        # The sweep folds its rows of totals into one, which would never end with batches of one.
        return min(most, max(2, room // ROW_BYTES))

    async def keep(self) -> None:
        with ExitStack() as stack, suppress(DiskFull), translated():
            if self._held() < self._size:
                await self._lock(stack)
                await _in_thread(self._fill)

    def is_needed(self) -> bool:
        return self._spare() < self._size // 2

    def _spare(self) -> int:
        """Return the bytes that would be free with the ballast whole."""
        with translated():
            return free_bytes(self._folder) - max(0, self._size - self._held())

    def _held(self) -> int:
        with suppress(FileNotFoundError):
            return self._file.stat().st_size
        return 0

    async def _lock(self, until: ExitStack) -> None:
        """One task of one process at a time, or room would be taken back while it is still needed."""
        with translated():
            # The data folder, since a full disk may have no room for a lock file.
            descriptor = os.open(self._folder, os.O_RDONLY)
            until.callback(os.close, descriptor)
            async with asyncio.timeout(WAIT_SECONDS):
                while True:
                    with suppress(BlockingIOError):
                        return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    await asyncio.sleep(0.02)

    def _halve(self) -> None:
        """The other half is for the next try, should another program take this room first."""
        with suppress(FileNotFoundError), self._file.open("r+b") as file:
            file.truncate(self._held() // 2)
            # Some file systems hand out freed blocks only after a commit.
            sync(file.fileno(), flush_drive=False)

    def _fill(self) -> None:
        with self._file.open("ab", buffering=0) as file:
            while (lacking := self._size - file.tell()) > 0:
                # Zeros and fallocate hold no room where the file system compresses.
                file.write(os.urandom(min(lacking, self._size // 16)))
                # Each part becomes an extent of its own, since Btrfs frees only whole ones.
                sync(file.fileno(), flush_drive=False)


class CatalogWithBallast(Catalog):
    def __init__(self, file: Path, connections: int) -> None:
        super().__init__(None, file, connections)
        self.ballast = Ballast(file.parent, self.scrub)

    @asynccontextmanager
    async def transaction(self, seconds: float = DEADLINE_SECONDS) -> AsyncIterator[Db]:
        """SQLite maps its log's index into memory. With no room left, a write to that can kill the process."""
        async with super().transaction(seconds) as db:
            refusing = not _in_room.get() and self.ballast.is_needed()
            before = await db.scalar(_CHANGES) if refusing else None
            yield db
            # One that changed nothing, such as the replay of an upload, needs no room.
            if refusing and before != await db.scalar(_CHANGES):
                raise DiskFull(FULL)


async def _in_thread(work: Callable[[], None]) -> None:
    with translated():
        await asyncio.to_thread(work)

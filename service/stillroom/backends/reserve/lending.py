"""Who may use the reserve, and when it is taken back.

Work that frees the disk is lent a piece at a time, so that a program which is still filling the disk gets
little of it. All other writes are refused until the reserve is whole again. The files are the only state, so
that holds across processes and after a kill.

Nothing writes to a nearly full disk without a loan. SQLite maps its log's index into memory, and on some file
systems a write to that with no room left kills the process with SIGBUS.
"""

import asyncio
import fcntl
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

from stillroom.backends.disk_errors import FULL, translated
from stillroom.backends.reserve.pieces import Pieces
from stillroom.rules.errors import DiskFull, Unavailable

T = TypeVar("T")

# As long as a writer waits for SQLite.
TURN_SECONDS = 30

_drawing = ContextVar("drawing", default=False)
_has_turn = ContextVar("has_turn", default=False)


class Reserve:
    """This one holds nothing, and just runs the work. PostgreSQL's disk is not the service's to manage."""

    async def draw(self, work: Callable[[], Awaitable[T]]) -> T:
        """Do work that leads to free space, even on a full disk. It is run again after each DiskFull."""
        return await self.draw_for_batch(lambda _: work(), 1)

    async def draw_for_batch(self, work: Callable[[int], Awaitable[T]], most: int) -> T:
        """Like `draw`. The work is told how many rows to take: `most`, or fewer if they do not fit."""
        return await work(most)

    async def write(self, work: Callable[[], Awaitable[T]]) -> T:
        """Write a file. It may use the reserve only as a part of work that draws on it."""
        return await work()

    def off_limits(self) -> bool:
        """Say whether the caller has to leave alone whatever room the disk has."""
        return False

    def require_room(self) -> None:
        if self.off_limits():
            raise DiskFull(FULL)

    async def top_up(self) -> None:
        """Give room that has come free to a reserve that is short, before any ordinary write has it."""

    async def keep(self) -> None:
        """Set the reserve aside, or as much of it as there is room for."""


class DiskReserve(Reserve):
    def __init__(self, folder: Path, empty_log: Callable[[], Awaitable[None]]) -> None:
        self._pieces = Pieces(folder)
        self._empty_log = empty_log
        self._queue = asyncio.Lock()

    async def draw_for_batch(self, work: Callable[[int], Awaitable[T]], most: int) -> T:
        with _within(_drawing):
            with suppress(DiskFull):
                return await work(most)
            async with self._turn():
                try:
                    return await self._lend(work, most)
                finally:
                    await self._take_back()

    async def write(self, work: Callable[[], Awaitable[T]]) -> T:
        if _drawing.get():
            return await self.draw(work)
        await self.top_up()
        return await work()

    def off_limits(self) -> bool:
        if _has_turn.get():
            return False
        with translated():
            return self._pieces.disk_is_nearly_full() or self._pieces.short()

    async def top_up(self) -> None:
        with translated():
            if not _drawing.get() and self._pieces.short():
                await self._refill()

    async def keep(self) -> None:
        if not await _in_thread(self._pieces.whole):
            await self._refill()

    async def _refill(self) -> None:
        async with self._turn():
            await _in_thread(self._pieces.refill)

    async def _lend(self, work: Callable[[int], Awaitable[T]], most: int) -> T:
        while True:
            # The last piece is for moving this work's pages from the log to the database.
            lent = await _in_thread(lambda: self._pieces.give_up_one(keeping=1))
            await self._shrink_log()
            most = (most + 1) // 2
            try:
                return await work(most)
            except DiskFull:
                if most == 1 and not lent:
                    raise

    async def _take_back(self) -> None:
        # Whatever fails here is tried again later, and must not hide that the work was done.
        with suppress(Unavailable):
            await self._shrink_log()
        with suppress(Unavailable):
            await _in_thread(self._pieces.refill)

    async def _shrink_log(self) -> None:
        """Most of the room that a transaction takes is in SQLite's log. Emptying that can grow the database."""
        while True:
            try:
                return await self._empty_log()
            except DiskFull:
                if not await _in_thread(lambda: self._pieces.give_up_one(keeping=0)):
                    raise

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """One task of one process at a time, or a piece would be taken back while it is still needed."""
        if _has_turn.get():
            yield
            return
        with ExitStack() as held:
            with translated():
                # The data folder, since a full disk may have no room for a lock file.
                descriptor = os.open(self._pieces.folder.parent, os.O_RDONLY)
                held.callback(os.close, descriptor)
                async with asyncio.timeout(TURN_SECONDS):
                    await self._queue.acquire()
                    held.callback(self._queue.release)
                    while not _try_lock(descriptor):
                        await asyncio.sleep(0.02)
            with _within(_has_turn):
                yield


def _try_lock(descriptor: int) -> bool:
    with suppress(BlockingIOError):
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


@contextmanager
def _within(flag: ContextVar[bool]) -> Iterator[None]:
    token = flag.set(True)
    try:
        yield
    finally:
        flag.reset(token)


async def _in_thread(work: Callable[[], T]) -> T:
    with translated():
        return await asyncio.to_thread(work)

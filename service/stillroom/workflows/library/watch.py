"""Waiting for versions to settle, with no database connection held."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from uuid import UUID

from stillroom.backends.catalog import versions
from stillroom.backends.queue import Topic
from stillroom.backends.tasks import wait_at_most
from stillroom.rules.access import Caller, Right
from stillroom.rules.errors import Unavailable
from stillroom.rules.keys import VersionId
from stillroom.rules.shares import Line
from stillroom.rules.states import UNSETTLED, WITHHELD
from stillroom.rules.views import View
from stillroom.workflows.library.heads import Heads
from stillroom.workflows.library.lookup import check_may_follow, shown, view
from stillroom.workflows.runtime import Runtime

# Announcements can be lost, so one query looks at everything that is waited for this often.
RECHECK_SECONDS, WITHOUT_QUEUE_SECONDS = 1.0, 0.25
IDS_A_QUERY = 5000


class Waiter(asyncio.Event):
    """One request's wait for changes to one image."""

    def __init__(self, image_id: UUID, seconds: float) -> None:
        super().__init__()
        self._image_id, self.deadline = image_id, asyncio.get_running_loop().time() + seconds
        self.seen: VersionId | None = None

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.deadline - asyncio.get_running_loop().time())

    async def change(self, unsettled: int = 0) -> bool:
        """Wait, and return whether to read again. While version `unsettled` is so, only an announcement wakes this."""
        if self.seconds_left <= 0.01:
            return False
        self.seen = VersionId(self._image_id, unsettled)
        await wait_at_most(self, self.seconds_left)
        self.clear()
        return True


class Watch:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._waiters: dict[UUID, set[Waiter]] = {}
        self._heads = Heads(runtime.catalog)
        self._closed = False

    async def poll(self, caller: Caller, image_id: UUID, number: int | None, seconds: float) -> View:
        if number:
            await check_may_follow(self._runtime, caller, VersionId(image_id, number))
        caller.require(Right.READ, Right.UPLOAD, Right.REVIEW)
        found = await self.settled(caller, image_id, number, seconds)
        if found.review not in WITHHELD:
            caller.require(Right.READ, Right.UPLOAD)
        return found

    async def settled(self, caller: Caller, image_id: UUID, number: int | None, seconds: float) -> View:
        """Return that version, or the head, once it has settled or the time is up. It checks no right."""
        return await self._until(
            lambda found: found.status not in UNSETTLED, caller, image_id, number, seconds
        )

    async def rendered(self, caller: Caller, image_id: UUID, seconds: float) -> View:
        """As `settled`, but also wait for the new variants of a head that is `processed`."""
        if not seconds:  # A write's answer should not queue behind polls.
            return await view(self._runtime, caller, image_id)
        return await self._until(
            lambda found: not found.due_at or Line(found.share).lazy, caller, image_id, None, seconds
        )

    async def _until(
        self, done: Callable[[View], bool], caller: Caller, image_id: UUID, number: int | None, seconds: float
    ) -> View:
        if not seconds:
            return await self._read(caller, image_id, number)
        with self.waiting(image_id, seconds) as waiter:
            found = await self._read(caller, image_id, number)
            while not done(found) and await waiter.change(found.number):
                found = await self._read(caller, image_id, number)
            return found

    @contextmanager
    def waiting(self, image_id: UUID, seconds: float) -> Iterator[Waiter]:
        """Read the image inside the block, or a change between reading and listening would be missed."""
        self._waiters.setdefault(image_id, set()).add(
            waiter := Waiter(image_id, 0 if self._closed else seconds)
        )
        try:
            yield waiter
        finally:
            self._waiters[image_id].remove(waiter)
            if not self._waiters[image_id]:
                del self._waiters[image_id]

    async def _read(self, caller: Caller, image_id: UUID, number: int | None) -> View:
        if number:
            return await view(self._runtime, caller, image_id, number)
        return await shown(self._runtime, caller, await self._heads.read(image_id))

    def close(self) -> None:
        """Answer everyone now, and keep nobody waiting from here on."""
        self._closed = True
        for waiter in (waiter for each in self._waiters.values() for waiter in each):
            waiter.deadline = 0
            waiter.set()

    async def run(self) -> None:
        with self._runtime.queue.listening(Topic.SETTLED, self._wake):
            while True:
                await asyncio.sleep(RECHECK_SECONDS if self._runtime.queue.up else WITHOUT_QUEUE_SECONDS)
                waiting = ((waiter, waiter.seen) for each in self._waiters.values() for waiter in each)
                watched = iter([(waiter, seen) for waiter, seen in waiting if seen])
                while batch := list(islice(watched, IDS_A_QUERY)):
                    with suppress(Unavailable):
                        await self._recheck(batch)

    async def _recheck(self, batch: list[tuple[Waiter, VersionId]]) -> None:
        async with self._runtime.catalog.reading() as db:
            unsettled = await versions.unsettled_among(db, list({seen.image_id for _, seen in batch}))
        for waiter, seen in batch:
            if seen not in unsettled:
                waiter.set()

    def _wake(self, image_id: str) -> None:
        with suppress(ValueError):
            for waiter in self._waiters.get(UUID(image_id), ()):
                waiter.set()

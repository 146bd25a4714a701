"""Waiting for versions to settle, with no database connection held."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from uuid import UUID

from stillroom.backends.catalog import versions
from stillroom.rules.access import Caller, Right
from stillroom.rules.errors import Unavailable
from stillroom.rules.keys import VersionId
from stillroom.rules.states import UNSETTLED, WITHHELD
from stillroom.rules.views import View
from stillroom.workflows.library.heads import Heads
from stillroom.workflows.library.lookup import check_may_follow, shown, view
from stillroom.workflows.runtime import Runtime

# Announcements can be lost, so one query looks at everything that is waited for this often.
RECHECK_SECONDS, WITHOUT_QUEUE_SECONDS = 1.0, 0.25
IDS_A_QUERY = 5000


class _Waiter(asyncio.Event):
    seen: VersionId | None = None


class Watch:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._waiters: dict[UUID, set[_Waiter]] = {}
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
        return await self._until(lambda found: not found.due_at, caller, image_id, None, seconds)

    async def _until(
        self, done: Callable[[View], bool], caller: Caller, image_id: UUID, number: int | None, seconds: float
    ) -> View:
        if not seconds:
            return await self._read(caller, image_id, number)
        loop, waiter = asyncio.get_running_loop(), _Waiter()
        deadline = loop.time() + seconds
        # Listen before reading, or a change between the two would be missed.
        self._waiters.setdefault(image_id, set()).add(waiter)
        try:
            while True:
                waiter.clear()
                found = await self._read(caller, image_id, number)
                if done(found) or self._closed or loop.time() >= deadline - 0.01:
                    return found
                waiter.seen = VersionId(image_id, found.number)
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(deadline):
                        await waiter.wait()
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
        for image_id in self._waiters:
            self._wake(image_id)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._runtime.queue.listen(self._wake))
            while True:
                await asyncio.sleep(RECHECK_SECONDS if self._runtime.queue.up else WITHOUT_QUEUE_SECONDS)
                waiting = ((waiter, waiter.seen) for each in self._waiters.values() for waiter in each)
                watched = iter([(waiter, seen) for waiter, seen in waiting if seen])
                while batch := list(islice(watched, IDS_A_QUERY)):
                    with suppress(Unavailable):
                        await self._recheck(batch)

    async def _recheck(self, batch: list[tuple[_Waiter, VersionId]]) -> None:
        async with self._runtime.catalog.reading() as db:
            unsettled = await versions.unsettled_among(db, list({seen.image_id for _, seen in batch}))
        for waiter, seen in batch:
            if seen not in unsettled:
                waiter.set()

    def _wake(self, image_id: UUID) -> None:
        for waiter in self._waiters.get(image_id, ()):
            waiter.set()

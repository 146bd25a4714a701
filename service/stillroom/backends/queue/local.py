"""The queue of the embedded service, where API and worker are one process."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from uuid import UUID

from stillroom.backends.queue.protocol import Handler
from stillroom.rules.jobs import RECONCILE, Job, describe

# Anything beyond this is still due in the database.
MAX_WAITING = 10_000


class LocalQueue:
    up = True

    def __init__(self) -> None:
        self._jobs: asyncio.Queue[Job] = asyncio.Queue(MAX_WAITING)
        self._waiting: set[Job] = set()
        self._listeners: list[Callable[[UUID], None]] = []
        self._bulk_due = asyncio.Event()
        self._heard_withdrawn: Callable[[Sequence[str]], None] = lambda _: None

    def submit(self, job: Job) -> None:
        if job not in self._waiting and not self._jobs.full():
            self._waiting.add(job)
            self._jobs.put_nowait(job)

    def pass_on(self) -> None:
        """There is no other worker."""

    def wake_bulk(self) -> None:
        self._bulk_due.set()

    async def check(self) -> None:
        """There is nothing to configure."""

    def announce(self, image_id: UUID) -> None:
        for heard in self._listeners:
            heard(image_id)

    def announce_withdrawn(self, keys: Sequence[str]) -> None:
        self._heard_withdrawn(keys)

    async def waiting(self) -> dict[str, int]:
        return dict(Counter(describe(RECONCILE, job.payload()) for job in self._waiting))

    async def consume(self, handler: Handler, slots: int, passed_on: Callable[[], object]) -> None:
        async def work() -> None:
            while True:
                job = await self._jobs.get()
                self._waiting.discard(job)
                await handler(job)

        async with asyncio.TaskGroup() as group:
            for _ in range(slots):
                group.create_task(work())

    async def listen_for_bulk(self, heard: Callable[[], object]) -> None:
        while await self._bulk_due.wait():
            self._bulk_due.clear()
            heard()

    async def listen(self, heard: Callable[[UUID], None]) -> None:
        self._listeners.append(heard)
        try:
            await asyncio.Future()
        finally:
            self._listeners.remove(heard)

    async def listen_for_withdrawn(self, heard: Callable[[Sequence[str]], None]) -> None:
        self._heard_withdrawn = heard
        await asyncio.Future()

"""Which versions a worker takes in hand, and how many at once."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import aclosing, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from stillroom.backends.catalog import versions
from stillroom.backends.catalog.tables import Version
from stillroom.backends.queue import Topic
from stillroom.backends.renderer import RendererPool
from stillroom.rules.errors import Unavailable
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId
from stillroom.rules.retries import FIRST_IN_LINE
from stillroom.rules.shares import BACKGROUND, Line, has_room
from stillroom.telemetry import log
from stillroom.workflows.rendering.reconcile import Outcome, reconcile, run_taken, take_bulk
from stillroom.workflows.runtime import Runtime

# How often a lane of a busy service looks in the database unasked.
LOOK_SECONDS, WITHOUT_QUEUE_SECONDS = 1.0, 0.2
IN_USE_SECONDS = 1.0
# A share that has nothing in hand.
NEWCOMER = "newcomer"


@dataclass(eq=False)
class _InHand:
    version: VersionId
    line: Line


Start = Callable[[Coroutine[Any, Any, None]], object]


class _Lane(ABC):
    """Fresh work and bulk work have a lane each, so that bulk work never takes a fresh upload's place."""

    _woken_by: Topic

    def __init__(self, runtime: Runtime, renderers: RendererPool, capacity: int) -> None:
        self._runtime, self._renderers, self.capacity = runtime, renderers, capacity
        self._hand: list[_InHand] = []
        self._more = False  # whether the database may have work that there was no room for
        self._look = asyncio.Event()

    async def pull(self) -> None:
        """Run due versions straight from the database, which also covers lost jobs and dead workers."""
        with self._runtime.queue.listening(self._woken_by, lambda _: self._look.set()):
            async with asyncio.TaskGroup() as group:
                group.create_task(self._look_regularly())
                while True:
                    self._look.clear()
                    with suppress(Unavailable):  # The other loops report it.
                        await self._start_due(group.create_task)
                    await self._look.wait()

    async def _look_regularly(self) -> None:
        while True:
            await self._runtime.queue.pace.pause(self._pause)
            self._look.set()

    @property
    def _pause(self) -> float:
        return LOOK_SECONDS

    @abstractmethod
    async def _start_due(self, start: Start) -> None: ...

    @property
    def in_hand(self) -> set[VersionId]:
        return {each.version for each in self._hand}

    def _take(self, version: VersionId, line: Line) -> _InHand:
        self._hand.append(taken := _InHand(version, line))
        return taken

    async def _finish(self, taken: _InHand, job: Callable[[], Awaitable[Outcome]]) -> None:
        try:
            outcome = await job()
        except Exception:
            log.exception("job broke")
            outcome = Outcome.OUTAGE
        finally:
            self._hand.remove(taken)
        self._runtime.queue.pace.stir()  # It may be due again after a short backoff.
        if self._more and outcome is not Outcome.OUTAGE:
            self._look.set()


class FreshLane(_Lane):
    """Jobs run as they come while there is room. When there is not, the database's lines take turns."""

    _woken_by = Topic.PASSED_ON

    def __init__(self, runtime: Runtime, renderers: RendererPool, capacity: int) -> None:
        super().__init__(runtime, renderers, capacity)
        self._next = {dear: Line(dear=dear) for dear in (False, True)}
        self._used_at = float("-inf")

    @property
    def in_use(self) -> bool:
        """Dear jobs do not count, since one token could keep those coming for hours."""
        cheap = any(not each.line.dear for each in self._hand)
        return cheap or time.monotonic() < self._used_at + IN_USE_SECONDS

    async def consume(self) -> None:
        async with asyncio.TaskGroup() as group:
            await self._runtime.queue.consume(partial(self._start_queued, group.create_task))

    async def _start_queued(self, start: Start, job: Job) -> None:
        # A job can have room though the hand is full, since it may be a newcomer's.
        line = await self._line_if_waiting(job) if len(self._hand) >= self.capacity else None
        if line and not self._has_room(line):
            self._more = True
            self._runtime.queue.pass_on()
        else:
            start(self._reconcile(self._take(job.version, line or Line())))

    async def _line_if_waiting(self, job: Job) -> Line | None:
        try:
            async with self._runtime.catalog.reading() as db:
                version = await versions.get(db, job.version)
        except Unavailable:
            return None
        now = self._runtime.now()
        if version and version.due_at and not (version.leased_until and version.leased_until > now):
            return versions.line_of(version)
        return None

    async def _reconcile(self, taken: _InHand) -> None:
        def leased(version: Version) -> None:
            taken.line = versions.line_of(version)

        await self._finish(taken, partial(reconcile, self._runtime, self._renderers, taken.version, leased))
        if not taken.line.dear:
            self._used_at = time.monotonic()

    @property
    def _pause(self) -> float:
        return LOOK_SECONDS if self._runtime.queue.up else WITHOUT_QUEUE_SECONDS

    def _has_room(self, line: Line) -> bool:
        return has_room((each.line for each in self._hand), line, self.capacity)

    async def _start_due(self, start: Start) -> None:
        # A job that ends during the queries must bring on another look.
        self._more = True
        found = [await self._start_in_turn(start, dear) for dear in (False, True)]
        self._more = any(found) or len(self._hand) >= self.capacity

    async def _start_in_turn(self, start: Start, dear: bool) -> bool:
        """Start a job from each line, and go round again while there is room. Return whether any was due."""
        lines: dict[Line, list[Job]] = {}

        def start_first(line: Line) -> bool:
            in_hand = self.in_hand
            jobs = [job for job in lines[line] if job.version not in in_hand]
            if not (jobs and self._has_room(line)):
                return False
            lines[line], self._next[dear] = jobs[1:], line.next
            start(self._reconcile(self._take(jobs[0].version, line)))
            return True

        if self._has_room(newcomer := Line(NEWCOMER, dear)):
            async with self._runtime.catalog.reading() as db:
                round = versions.due_by_line(db, self._runtime.now(), self._next[dear], 2 * self.capacity)
                async with aclosing(round):
                    async for line, jobs in round:
                        lines[line] = jobs
                        start_first(line)
                        if not self._has_room(newcomer):
                            break
        while sum(map(start_first, lines)):
            pass
        return bool(lines)


class BulkLane(_Lane):
    """It takes work in the order in which it fell due, one job at a time while the fresh lane is in use."""

    _woken_by = Topic.BULK_DUE

    def __init__(self, runtime: Runtime, renderers: RendererPool, capacity: int, fresh: FreshLane) -> None:
        super().__init__(runtime, renderers, capacity)
        self._fresh, self._more = fresh, True
        self._withdrawal: VersionId | None = None  # the last that was started with no room

    async def _start_due(self, start: Start) -> None:
        # Only rendering gives way. Fetching, storing and committing compete at full weight.
        capacity = 1 if self._fresh.in_use else self.capacity
        if len(self._hand) < capacity:
            await self._start_first(start, self._runtime.now(), capacity - len(self._hand))
        elif self._withdrawal not in self.in_hand:
            # A withdrawal only copies files, and must not wait for a render that is giving way.
            for version in await self._start_first(start, FIRST_IN_LINE, 1):
                self._withdrawal = version

    async def _start_first(self, start: Start, by: datetime, most: int) -> list[VersionId]:
        jobs = await take_bulk(self._runtime, by, most, self.in_hand)
        for job in jobs:
            run = partial(run_taken, self._runtime, self._renderers, job)
            start(self._finish(self._take(job.lease.id, BACKGROUND), run))
        return [job.lease.id for job in jobs]

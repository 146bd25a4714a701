"""The renderers that a pool has started, and those of them that wait for the next job."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from stillroom.backends.renderer.process import Renderer

MAX_IDLE_BYTES = 256 * 2**20


class Stock:
    """Idle renderers keep freed memory for the next photo, so they are stopped when renders need it."""

    def __init__(self, budget: int, most_idle: int, jobs_per_renderer: int) -> None:
        self._most_idle, self._jobs_per_renderer = most_idle, jobs_per_renderer
        self._room_for_idle = budget
        self._idle: dict[Renderer, int] = {}  # with each one's resident bytes, and the latest last
        self._busy: set[Renderer] = set()
        self.changed = asyncio.Event()

    def resident_bytes(self) -> int:
        return sum(self._idle.values()) + sum(each.resident_bytes() for each in self._busy)

    async def fill(self) -> None:
        """Start a renderer, unless one is idle."""
        if not self._idle:
            await self._shelve(await Renderer.start())
            await self._trim()

    @asynccontextmanager
    async def making_room(self, memory: int) -> AsyncIterator[None]:
        """Keep idle renderers out of this much of the budget."""
        self._room_for_idle -= memory
        try:
            await self._trim()
            yield
        finally:
            self._room_for_idle += memory

    @asynccontextmanager
    async def renderer(self, fits: Callable[[int], bool]) -> AsyncIterator[Renderer]:
        """Yield the latest idle renderer whose resident size `fits`, or a new one."""
        self._busy.add(renderer := await self._take(fits))
        self.changed.set()
        try:
            yield renderer
        finally:
            self._busy.remove(renderer)
            await self._shelve(renderer)

    async def stop_an_idle_one(self) -> bool:
        """Return whether there was one. The smallest goes first, since it has least to reuse."""
        if not self._idle:
            return False
        del self._idle[smallest := min(self._idle, key=lambda each: self._idle[each])]
        await smallest.stop()
        return True

    async def close(self) -> None:
        """A renderer that is still at work is stopped when its job ends."""
        self._most_idle = 0
        while self._idle:
            await self.stop_an_idle_one()

    async def _take(self, fits: Callable[[int], bool]) -> Renderer:
        while self._idle:
            renderer, resident = self._idle.popitem()
            # One that died while idle is no picture's fault.
            if renderer.ready and fits(resident):
                return renderer
            await renderer.stop()
        return await Renderer.start()

    async def _shelve(self, renderer: Renderer) -> None:
        resident = renderer.resident_bytes()
        worn = renderer.jobs >= self._jobs_per_renderer or resident > MAX_IDLE_BYTES
        if renderer.ready and not worn and len(self._idle) < self._most_idle:
            renderer.let_run(True)
            self._idle[renderer] = resident
        else:
            await renderer.stop()
            self.changed.set()

    async def _trim(self) -> None:
        while self._idle and sum(self._idle.values()) > self._room_for_idle:
            await self.stop_an_idle_one()

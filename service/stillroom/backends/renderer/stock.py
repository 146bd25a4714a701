"""Renderers between jobs: lending them, replacing them before they wear, and counting their memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import zip_longest

from stillroom.backends.renderer.admission import Admission, Ticket
from stillroom.backends.renderer.process import Renderer
from stillroom.imaging.memory import RENDERER_BYTES
from stillroom.rules.errors import ImageTooLarge, Undecodable

MAX_IDLE_BYTES = 256 * 2**20


class Stock:
    """Idle renderers keep freed memory for the next photo, so they live in what admission has not given out."""

    def __init__(self, admission: Admission, most_idle: int, jobs_per_renderer: int) -> None:
        self._admission, self._most_idle, self._jobs_per_renderer = admission, most_idle, jobs_per_renderer
        self._idle: list[Renderer] = []
        self._borrowers: set[Ticket] = set()
        self.changed = asyncio.Event()

    async def fill(self) -> None:
        """Start a renderer, if none is idle and there is memory for one."""
        if not self._idle and self._admission.free >= RENDERER_BYTES:
            self._idle.insert(0, await Renderer.start())
            await self.trim()

    @asynccontextmanager
    async def lent(self, ticket: Ticket) -> AsyncIterator[Renderer]:
        renderer, sound = None, False
        self._borrowers.add(ticket)
        try:
            renderer = await self._take(ticket)
            self.changed.set()
            await self.trim()
            yield renderer
            sound = True
        except (Undecodable, ImageTooLarge):
            sound = True
            raise
        finally:
            self._borrowers.remove(ticket)
            if renderer and sound and self._worth_keeping(renderer):
                renderer.let_run(True)
                self._idle.append(renderer)
            elif renderer:
                await renderer.stop()
                self.changed.set()

    async def trim(self) -> None:
        """Stop idle renderers, the smallest first, until they fit."""
        while self._unaccounted() > max(0, self._admission.free):
            self._idle.remove(smallest := min(self._idle, key=Renderer.resident_bytes))
            await smallest.stop()

    async def empty(self) -> None:
        while self._idle:
            await self._idle.pop().stop()

    async def _take(self, ticket: Ticket) -> Renderer:
        while self._idle:
            renderer = self._idle.pop()
            # One that died while idle is no picture's fault.
            if renderer.alive and self._admission.resize(
                ticket, max(ticket.memory, renderer.resident_bytes())
            ):
                return renderer
            await renderer.stop()
        return await Renderer.start()

    def _worth_keeping(self, renderer: Renderer) -> bool:
        return (
            len(self._idle) < self._most_idle
            and renderer.jobs < self._jobs_per_renderer
            and renderer.resident_bytes() <= MAX_IDLE_BYTES
        )

    def _unaccounted(self) -> int:
        """A ticket that has yet to borrow covers the idle renderer that it will get."""
        coming = [ticket.memory for ticket in self._admission.holders if ticket not in self._borrowers]
        idle = [renderer.resident_bytes() for renderer in self._idle]
        pairs = zip_longest(sorted(idle, reverse=True), sorted(coming, reverse=True), fillvalue=0)
        return sum(max(0, resident - covered) for resident, covered in pairs)

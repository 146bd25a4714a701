"""The pool: a render waits for memory, fetches its original, waits for a slot and takes a renderer."""

import asyncio
import io
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple, Self

import psutil

from stillroom.backends.renderer.fair_queue import FairQueue, Ticket
from stillroom.backends.renderer.machine import usable_memory
from stillroom.backends.renderer.process import Renderer, RendererFailed
from stillroom.backends.renderer.stock import MAX_IDLE_BYTES, Stock
from stillroom.backends.renderer.wire import Fields, Limits, Request
from stillroom.backends.tasks import cancel_all
from stillroom.imaging.memory import RENDERER_BYTES, expected_memory
from stillroom.imaging.probe import Header, read_header
from stillroom.imaging.results import Result
from stillroom.rules.edits import UNEDITED, Edits
from stillroom.rules.errors import Unavailable, Undecodable, UnsupportedType
from stillroom.rules.geometry import Size
from stillroom.rules.recipes import Recipe
from stillroom.rules.shares import Line

# The rest is for the worker itself, which is why the least that it can have is LEAST_MEMORY.
SHARE_OF_MEMORY = 0.6
LEAST_MEMORY = 512 * 2**20
# A renderer may reserve twice its estimate and this much more. Thread stacks count, though barely touched.
SPARE_BYTES = 2**30
# The guard looks this often, and a decoder fills less than the margin between two looks.
GUARD_SECONDS = 0.005
MEMORY_MARGIN = 16 * 2**20
# The worker can hold an original twice for a moment, while the buffer that receives it grows.
COPIES_IN_WORKER = 2
DRAWING_SECONDS = 20  # of CPU, for all the variants of one SVG
ANYONE = Line()


class Unfetched(NamedTuple):
    """An original that is not read until there is memory for its render."""

    fetch: Callable[[], Awaitable[bytes]]
    size: int
    header: Header  # as far as it is known without the file


class _Job(NamedTuple):
    request: Request
    line: Line
    suspect: bool = False
    deliver: Callable[[Result], object] = lambda _: None


class _Needs(NamedTuple):
    in_worker: int  # bytes
    in_renderer: int
    limits: Limits

    @property
    def memory(self) -> int:
        return self.in_worker + self.in_renderer


class RendererPool:
    """Runs up to `slots` renders at once. Originals and renderers, idle ones too, stay within `memory_bytes`.

    A render may use `seconds` of CPU. A renderer is replaced after `jobs_per_renderer`, or once it has grown.
    """

    def __init__(
        self,
        slots: int,
        memory_bytes: int | None = None,
        seconds: float = 120,
        jobs_per_renderer: int = 500,
        face_model: Path | None = None,
    ) -> None:
        self.memory_limit = usable_memory()
        self._seconds, self._face_model = seconds, str(face_model) if face_model else None
        budget = memory_bytes or int(self.memory_limit * SHARE_OF_MEMORY)
        self._queue = FairQueue(slots, budget)
        self._stock = Stock(budget, slots + 1, jobs_per_renderer)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stock.close()

    async def warm(self) -> None:
        """Have a renderer ready, since starting one takes several times as long as a small picture does."""
        if self._queue.free >= RENDERER_BYTES:
            await self._stock.fill()

    async def keep_warm(self) -> None:
        """Until cancelled. A render that pauses another needs a renderer of its own."""
        while True:
            self._stock.changed.clear()
            with suppress(Unavailable):  # The next render reports it.
                await self.warm()
            await self._stock.changed.wait()

    async def check_face_model(self) -> None:
        """Raises Misconfigured unless a renderer can load it."""
        if self._face_model:
            renderer = await Renderer.start()
            request = Request("check_model", face_model=self._face_model)
            try:
                await renderer.run(request, Limits(self._seconds, SPARE_BYTES), b"", lambda _: None)
            finally:
                await renderer.stop()

    async def render(
        self,
        original: bytes | Unfetched,
        recipes: Sequence[Recipe],
        *,
        placeholder: bool = False,
        edits: Edits = UNEDITED,
        line: Line = ANYONE,
        suspect: bool = False,
    ) -> AsyncGenerator[Result, None]:
        """Yield each result as it is ready. The renderer never waits for the caller; closing kills it.

        Recipes carry their watermarks' bytes, and `edits` are the placeholder's.
        A `suspect` is admitted with all the memory that it could take, so that it can cost no neighbour any.
        Raises Undecodable or ImageTooLarge for a bad picture, RendererFailed if it took its renderer down,
        and Unavailable if there is no renderer to be had. Results that were finished first are still yielded.
        """
        results: asyncio.Queue[Result | None] = asyncio.Queue()
        request = Request("render", recipes, placeholder, edits, self._face_model)
        job = _Job(request, line, suspect, results.put_nowait)
        task = asyncio.create_task(self._complete(job, original))
        task.add_done_callback(lambda _: results.put_nowait(None))
        try:
            while result := await results.get():
                yield result
            task.result()
        finally:
            await cancel_all(task)

    async def measure(self, data: bytes, *, line: Line = ANYONE) -> Size | None:
        """Decode a finished variant in full. Return its size, or None if it is damaged or cut off."""
        try:
            size = (await self._complete(_Job(Request("measure"), line), data))["size"]
        except (Undecodable, RendererFailed):
            return None
        return (size[0], size[1]) if size else None

    async def _complete(self, job: _Job, original: bytes | Unfetched) -> Fields:
        if isinstance(original, bytes):
            needs = self._needs(job, await _header(original), len(original))
            async with self._admitted(job, needs) as ticket:
                return await self._run(job, ticket, needs, original)
        needs = self._needs(job, original.header, original.size)
        while True:
            async with self._admitted(job, needs) as ticket:
                data = await original.fetch()
                needs = self._needs(job, await _header(data), len(data))
                if self._queue.resize(ticket, needs.memory):
                    return await self._run(job, ticket, needs, data)
                # Its whole header asks for memory that others have, so it waits again without the file.
                del data

    @asynccontextmanager
    async def _admitted(self, job: _Job, needs: _Needs) -> AsyncIterator[Ticket]:
        async with (
            self._queue.admit(job.line, needs.memory) as ticket,
            self._stock.making_room(needs.in_worker),
        ):
            yield ticket

    def _needs(self, job: _Job, header: Header, file_bytes: int) -> _Needs:
        request = job.request
        expected = expected_memory(header, request.recipes, file_bytes, request.edits, request.face_model)
        seconds, most = self._seconds, 2 * expected + SPARE_BYTES
        if header.kind == "svg":
            # A drawing's header says little of its needs. One that needs more fails, and comes back as a suspect.
            most = most if job.suspect else expected + MAX_IDLE_BYTES
            seconds = min(seconds, DRAWING_SECONDS)
        return _Needs(COPIES_IN_WORKER * file_bytes, most if job.suspect else expected, Limits(seconds, most))

    async def _run(self, job: _Job, ticket: Ticket, needs: _Needs, data: bytes) -> Fields:
        def fits(resident: int) -> bool:
            return resident <= needs.in_renderer or self._queue.resize(ticket, needs.in_worker + resident)

        await self._queue.wait_for_slot(ticket)
        async with (
            self._stock.renderer(fits) as renderer,
            self._stock.making_room(ticket.memory - needs.in_worker),
        ):
            ticket.on_slot = renderer.let_run
            renderer.let_run(ticket.running.is_set())
            # Only a render that was given less than its estimate could take the worker past its limit.
            guard = asyncio.create_task(self._guard(renderer)) if ticket.memory < needs.memory else None
            try:
                return await renderer.run(job.request, needs.limits, data, job.deliver)
            finally:
                ticket.on_slot = lambda _: None
                if guard:
                    guard.cancel()

    async def _guard(self, renderer: Renderer) -> None:
        """Kill it before memory runs out. The kernel could end the whole container, as Kubernetes has it do."""
        worker = psutil.Process()
        while True:
            if worker.memory_info().rss + self._stock.resident_bytes() < self.memory_limit - MEMORY_MARGIN:
                await asyncio.sleep(GUARD_SECONDS)
            elif not await self._stock.stop_an_idle_one():
                return renderer.kill("render_out_of_memory")


async def _header(data: bytes) -> Header:
    try:
        return await asyncio.to_thread(read_header, io.BytesIO(data))
    except UnsupportedType as error:
        raise Undecodable(error.detail) from error

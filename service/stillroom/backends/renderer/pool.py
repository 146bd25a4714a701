"""The pool: a render is admitted, fetches its original, waits for a slot and borrows a renderer."""

import asyncio
import base64
import io
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from stillroom.backends.renderer.admission import Admission, Ticket
from stillroom.backends.renderer.machine import usable_memory
from stillroom.backends.renderer.process import Renderer, RendererFailed
from stillroom.backends.renderer.slots import Slots
from stillroom.backends.renderer.stock import MAX_IDLE_BYTES, Stock
from stillroom.backends.renderer.wire import Fields
from stillroom.backends.tasks import cancel_all
from stillroom.imaging.memory import RENDERER_BYTES, expected_memory
from stillroom.imaging.probe import Header, probe, read_header
from stillroom.imaging.results import Found, Placeholder, Rendered, Result
from stillroom.rules.edits import UNEDITED, Edits
from stillroom.rules.errors import Problem, Unavailable, Undecodable, UnsupportedType
from stillroom.rules.geometry import Size
from stillroom.rules.recipes import Recipe, watermark_files
from stillroom.rules.shares import Line

T = TypeVar("T")

# The rest is for the worker itself, which is why the least that it can have is LEAST_MEMORY.
SHARE_OF_MEMORY = 0.6
LEAST_MEMORY = 512 * 2**20
# A renderer may reserve twice its estimate and this much more. Thread stacks count, though barely touched.
SPARE_BYTES = 2**30
# The worker can hold an original twice for a moment, while the buffer that receives it grows.
COPIES_IN_WORKER = 2
DRAWING_SECONDS = 20  # of CPU, for all the variants of one SVG
ANYONE = Line()


class Unfetched(NamedTuple):
    """An original that is not read until there is memory for its render."""

    fetch: Callable[[], Awaitable[bytes]]
    size: int
    header: Header  # as far as it is known without the file


@dataclass
class _Job:
    source: Unfetched
    recipes: Sequence[Recipe] | None  # None for a bare decode
    request: Callable[[], Fields]
    deliver: Callable[[Fields, bytes], None]
    line: Line
    suspect: bool = False
    edits: Edits = UNEDITED
    face_model: str | None = None
    _expected: int = field(init=False)

    def __post_init__(self) -> None:
        self.estimate(self.source.header)

    def estimate(self, header: Header) -> None:
        """Work out the renderer's memory, from the best header that there is so far."""
        self.source = self.source._replace(header=header)
        self._expected = expected_memory(header, self.recipes, self.source.size, self.edits, self.face_model)

    @property
    def allowance(self) -> int:
        # A drawing's header says little of what it needs. One that needs more fails, and comes back as a suspect.
        if self.source.header.kind == "svg" and not self.suspect:
            return self._expected + MAX_IDLE_BYTES
        return 2 * self._expected + SPARE_BYTES

    @property
    def memory(self) -> int:
        in_renderer = self.allowance if self.suspect else self._expected
        return in_renderer + COPIES_IN_WORKER * self.source.size

    def unused(self, ticket: Ticket, in_renderer: Callable[[], int]) -> int:
        return 0 if self.suspect else ticket.memory - in_renderer() - COPIES_IN_WORKER * self.source.size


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
        self._face_model = str(face_model) if face_model else None
        self.memory_limit = usable_memory()
        self._slots, self._seconds = Slots(slots), seconds
        budget = memory_bytes or int(self.memory_limit * SHARE_OF_MEMORY)
        self._admission = Admission(budget, self._slots.in_order)
        self._stock = Stock(self._admission, slots + 1, jobs_per_renderer)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._closed = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._closed = True
        await cancel_all(*self._tasks)
        await self._stock.empty()

    async def warm(self) -> None:
        """Have a renderer ready, since starting one takes several times as long as a small picture does."""
        await self._spawn(self._stock.fill())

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
            request = {
                "is": "check",
                "face_model": self._face_model,
                "seconds": self._seconds,
                "memory": SPARE_BYTES,
            }
            try:
                await renderer.run(request, b"", lambda *_: None, None)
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
        source = _in_hand(original, await _probed(original)) if isinstance(original, bytes) else original
        results: asyncio.Queue[Result | None] = asyncio.Queue()
        wanted = dict(enumerate(recipes))
        asked: list[int] = []

        def request() -> Fields:
            # After an eviction, only what is still missing.
            asked[:] = wanted
            return {
                "is": "render",
                "recipes": [wanted[at].dumps() for at in asked],
                "watermarks": {
                    name: base64.b64encode(data).decode() for name, data in watermark_files(recipes).items()
                },
                "placeholder": placeholder,
                "edits": edits.dumps(),
                "face_model": self._face_model,
            }

        def deliver(fields: Fields, data: bytes) -> None:
            nonlocal placeholder
            if fields["is"] == "variant":
                del wanted[index := asked[fields["index"]]]
                results.put_nowait(Rendered(index, data, *fields["size"]))
            elif fields["is"] == "found":
                results.put_nowait(found := Found(Edits.loads(fields["edits"]), tuple(fields["focal"])))
                wanted.update(
                    {at: each.with_found({found.edits: found.focal}) for at, each in wanted.items()}
                )
            else:
                placeholder = False
                results.put_nowait(Placeholder(fields["color"], fields["data_url"], bytes(data), edits))

        job = _Job(source, recipes, request, deliver, line, suspect, edits, self._face_model)
        task = self._spawn(self._complete(job, probed=source is not original))
        task.add_done_callback(lambda _: results.put_nowait(None))
        try:
            while result := await results.get():
                yield result
            if task.cancelled():
                raise Unavailable("The renderers are shutting down.")
            task.result()
        finally:
            await cancel_all(task)

    async def measure(self, data: bytes, *, line: Line = ANYONE) -> Size | None:
        """Decode a finished variant in full. Return its size, or None if it is damaged or cut off."""
        try:
            source = _in_hand(data, await asyncio.to_thread(read_header, io.BytesIO(data)))
        except Problem:
            return None
        answer: Fields = {}
        job = _Job(source, None, lambda: {"is": "measure"}, lambda got, _: answer.update(got), line)
        try:
            await self._spawn(self._complete(job, probed=True))
        except RendererFailed:
            return None
        return (answer["size"][0], answer["size"][1]) if answer["size"] else None

    def _spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        if self._closed:
            work.close()
            raise Unavailable("The renderers are shutting down.")
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _complete(self, job: _Job, *, probed: bool) -> None:
        ticket = Ticket(job.memory, job.line)
        while True:
            ticket.unused = partial(job.unused, ticket, lambda: RENDERER_BYTES)
            async with self._admission.turn(ticket):
                # A deadline of "now" is how asyncio interrupts one block without cancelling its task.
                with suppress(TimeoutError):
                    async with asyncio.timeout(None) as eviction:
                        ticket.evict = partial(eviction.reschedule, 0)
                        if not ticket.evicted and await self._attempt(job, ticket, probed):
                            return
            ticket = Ticket(job.memory, job.line, ticket.asked_at, ticket.first_evicted_at)

    async def _attempt(self, job: _Job, ticket: Ticket, probed: bool) -> bool:
        """Return False, having let go of the file, if it turns out to need memory that others have."""
        await self._stock.trim()
        data = await job.source.fetch()
        if not probed:
            job.estimate(await _probed(data))
            if not self._admission.resize(ticket, job.memory):
                return False
        async with self._slots.turn(job.line) as turn, self._stock.lent(ticket) as renderer:
            turn.changed = lambda: renderer.let_run(turn.running.is_set())
            turn.changed()
            ticket.unused = partial(job.unused, ticket, renderer.resident_bytes)
            seconds = (
                min(self._seconds, DRAWING_SECONDS) if job.source.header.kind == "svg" else self._seconds
            )
            request = job.request() | {"seconds": seconds, "memory": job.allowance}
            # Only a render that is above the budget, or that borrows, could take the worker past its limit.
            limit = self.memory_limit if self._admission.free < 0 else None
            try:
                await renderer.run(request, data, job.deliver, limit)
            finally:
                turn.changed = lambda: None
        return True


def _in_hand(data: bytes, header: Header) -> Unfetched:
    return Unfetched(lambda: asyncio.sleep(0, data), len(data), header)


async def _probed(original: bytes) -> Header:
    try:
        return await asyncio.to_thread(probe, io.BytesIO(original))
    except UnsupportedType as error:
        raise Undecodable(error.detail) from error

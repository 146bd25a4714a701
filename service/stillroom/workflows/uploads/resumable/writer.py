"""Which one request may move an upload's offset.

A client can ask for the offset while its last request is still open, on a link that has died or in a process that
has. The answer must count what that request received, and it must be final. So the writer is asked to stop, and is
waited for while it shows a pulse. No clocks are compared.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic
from uuid import UUID, uuid4

from stillroom.backends.catalog import resumables
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Resumable
from stillroom.rules.access import Caller, Shelf
from stillroom.rules.errors import OffsetMismatch, Unavailable, UploadLocked
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.uploads.resumable.lifetime import check_still_stands, find, reached
from stillroom.workflows.uploads.resumable.limits import check_length

PULSE_SECONDS = 0.5
# Several missed pulses. Taking a live writer for dead costs only the bytes of its request.
DEAD_AFTER_SECONDS = 3
# Clients retry only a few times, so each try waits about as long as their own timeouts allow.
WAIT_SECONDS = 15
LOOK_SECONDS = 0.1
NO_WRITER = {"writer": None, "pulse": 0}
_OUSTED = "The upload has ended, or another request has taken it over. Ask for its offset."


async def offset(runtime: Runtime, caller: Caller, id: UUID) -> Resumable:
    """Return the upload at an offset that no request which is open now can move."""
    upload = await find(runtime, caller, id)
    started, heard, pulse = monotonic(), monotonic(), None
    while upload.writer:
        if pulse != (upload.writer, upload.pulse):
            heard, pulse = monotonic(), (upload.writer, upload.pulse)
        if monotonic() > started + WAIT_SECONDS:
            raise UploadLocked("The bytes that have arrived are still being stored. Ask again in a moment.")
        if not upload.pulse:
            await _change(runtime, upload, pulse=1)
        elif monotonic() > heard + DEAD_AFTER_SECONDS:
            await _change(runtime, upload, **NO_WRITER)
        await asyncio.sleep(LOOK_SECONDS)
        upload = await find(runtime, caller, id)
    await check_still_stands(runtime, upload)
    return upload


async def take_over(runtime: Runtime, caller: Caller, id: UUID, at: int, *, patiently: bool) -> Resumable:
    """Become the writer at this offset. A finished upload is returned as it is.

    Some clients repeat a broken request without asking for the offset. A small repeat ousts the writer, since those
    clients cannot recover from a 409. A large one is patient, or all that the broken request brought would be lost.
    """
    for only_if_free in (patiently, False):
        async with runtime.catalog.transaction() as db:
            taken = await resumables.take_if_at(db, id, at, uuid4(), only_if_free=only_if_free)
            upload = reached(runtime, caller, taken or await resumables.get(db, id))
            check_length(runtime, caller, Shelf.of(upload), upload.length)
        if at != upload.received:
            raise OffsetMismatch(f"The upload is at offset {upload.received}, and this request is for {at}.")
        if taken or upload.version:
            return upload
        await offset(runtime, caller, id)
    raise OffsetMismatch(_OUSTED)


async def start_pulse(db: Db, upload: Resumable) -> None:
    """Call this before costly work, or a one-byte request could have it done and thrown away again and again."""
    if not await resumables.change_if_writer(db, upload.id, upload.writer, pulse=1):
        raise OffsetMismatch(_OUSTED)


async def end_turn(db: Db, upload: Resumable, **values: object) -> Resumable:
    """Make the writer's one change to its upload, or raise if it is the writer no longer."""
    if ended := await resumables.change_if_writer(db, upload.id, upload.writer, **NO_WRITER, **values):
        return ended
    raise OffsetMismatch(_OUSTED)


@asynccontextmanager
async def writing(runtime: Runtime, upload: Resumable) -> AsyncIterator[asyncio.Event]:
    """Yield an event that is set when the writer should take no more bytes."""
    enough = asyncio.Event()
    listening = asyncio.create_task(_listen(runtime, upload, enough))
    try:
        yield enough
    except Exception:
        with suppress(Unavailable):  # The next to ask for the offset then finds no pulse.
            async with runtime.catalog.transaction(1) as db:
                await resumables.change_if_writer(db, upload.id, upload.writer, **NO_WRITER)
        raise
    finally:
        listening.cancel()


async def _listen(runtime: Runtime, upload: Resumable, enough: asyncio.Event) -> None:
    while True:
        await asyncio.sleep(PULSE_SECONDS)
        if runtime.stopping.is_set():
            enough.set()
        with suppress(Unavailable):
            async with runtime.catalog.reading() as db:
                now = await resumables.get(db, upload.id)
            if now is None or now.writer != upload.writer:
                return enough.set()
            if now.pulse:
                enough.set()
                await _change(runtime, upload, pulse=now.pulse + 1)


async def _change(runtime: Runtime, upload: Resumable, **values: object) -> None:
    async with runtime.catalog.transaction() as db:
        await resumables.change_if_writer(db, upload.id, upload.writer, **values)

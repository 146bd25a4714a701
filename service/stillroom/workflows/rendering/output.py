"""The files that one run writes, and committing their rows, several to a transaction."""

import asyncio
import hashlib
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple, Self

from stillroom import tracing
from stillroom.backends.catalog import auto_focals, blobs, totals
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Blob
from stillroom.backends.renderer import Found
from stillroom.backends.tasks import cancel_all
from stillroom.rules.keys import IMMUTABLE, in_private_folder, mime_type_of
from stillroom.rules.states import SERVED, BlobState
from stillroom.telemetry import REPAIRS, VARIANTS
from stillroom.workflows.rendering.lease import Lease
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep.cleanup import discard

# How long a file's row may wait for a transaction that is needed anyway, before it gets one to show progress.
PROGRESS_SECONDS = 0.25


class _File(NamedTuple):
    row: Blob
    sha256: str
    size: int
    width: int
    height: int
    made_at: float

    @classmethod
    def of(cls, row: Blob, data: bytes, width: int, height: int) -> Self:
        return cls(row, hashlib.sha256(data).hexdigest(), len(data), width, height, time.monotonic())


class Output:
    """By the end of the block, each file has had its row committed, or has been reported to clean-up."""

    def __init__(self, runtime: Runtime, lease: Lease) -> None:
        self._runtime, self._lease = runtime, lease
        self._unrecorded: list[_File] = []
        self._turn = asyncio.Lock()

    async def __aenter__(self) -> Self:
        self._progress = asyncio.create_task(self._show_progress())
        return self

    async def __aexit__(self, _: object, error: BaseException | None, __: object) -> None:
        try:
            # What was made before a failure is kept. After a cancellation, the next run finds it.
            if isinstance(error, Exception):
                await self._commit()
        finally:
            await cancel_all(self._progress)
            await self._discard(self._unrecorded)

    async def store(self, row: Blob, data: bytes, width: int, height: int) -> None:
        self._raise_if_failed()
        file = _File.of(row, data, width, height)
        with tracing.stage("store_variant"):
            await self._runtime.storage.put(
                row.key,
                data,
                content_type=mime_type_of(row.key),
                sha256=file.sha256,
                cache_control="private, no-store" if in_private_folder(row.key) else IMMUTABLE,
            )
        self._unrecorded.append(file)
        VARIANTS.inc()

    def adopt(self, row: Blob, data: bytes, width: int, height: int) -> None:
        """Take a file that is in the store already."""
        self._unrecorded.append(_File.of(row, data, width, height))

    async def keep(self, found: Found) -> None:
        """This comes before any file that shows it, so that whoever makes that file again makes the same crop."""
        async with self.transaction() as (db, record):
            await self._lease.hold(db)
            await record()
            await auto_focals.add(db, self._lease.id, found.edits, found.focal)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[tuple[Db, Callable[[], Awaitable[None]]]]:
        """Yield a transaction, and what records the waiting files in it. Hold the lease before calling that."""
        async with self._turn:
            self._raise_if_failed()
            files, self._unrecorded = self._unrecorded, []
            recorded: list[_File] = []

            async def record() -> None:
                recorded.extend([file for file in files if await _record(db, file)])
                await totals.count(
                    db, variant_bytes=sum(file.size - (file.row.size or 0) for file in recorded)
                )

            try:
                async with self._runtime.catalog.transaction() as db:
                    yield db, record
            except BaseException:
                await self._discard(files)
                raise
            await self._discard([file for file in files if file not in recorded])
        REPAIRS.inc(sum(file.row.state in SERVED for file in recorded))
        if any(file.row.lazy for file in files):
            self._runtime.queue.announce(self._lease.id.image_id)

    async def _commit(self) -> None:
        if self._unrecorded or self._turn.locked():
            async with self.transaction() as (db, record):
                await self._lease.hold(db)
                await record()

    async def _show_progress(self) -> None:
        while True:
            waited = time.monotonic() - self._unrecorded[0].made_at if self._unrecorded else 0
            if waited < PROGRESS_SECONDS:
                await asyncio.sleep(PROGRESS_SECONDS - waited)
            else:
                await self._commit()

    def _raise_if_failed(self) -> None:
        if self._progress.done():
            self._progress.result()

    async def _discard(self, files: list[_File]) -> None:
        """Clean-up may have been and gone while these were being written."""
        if files:
            await asyncio.gather(*(discard(self._runtime, file.row.key, file.row.image_id) for file in files))


async def _record(db: Db, file: _File) -> bool:
    """Store the row, unless it has changed since it was read. Then `finish` reads it again."""
    row, sha256, size, width, height, _ = file
    state = BlobState.STORED if row.state == BlobState.WANTED else row.state
    return await blobs.change_if_still(
        db, row, state=state, sha256=sha256, size=size, width=width, height=height, damaged=False
    )

"""Bringing remote files to the local disk, within limits of size and time."""

import asyncio
import hashlib
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from functools import cached_property
from typing import Any, BinaryIO, TypeVar

import httpx

from stillroom.backends import web
from stillroom.cli.transfer.address import Address, WebAddress
from stillroom.cli.transfer.rows import Unusable
from stillroom.cli.transfer.running import RETRY_SECONDS
from stillroom.cli.transfer.worklist import no_scratch_space
from stillroom.retrying import Transient, Unreachable, retried
from stillroom.rules.uploads import too_large

# With the pauses between them, these take about six seconds.
TRIES = 6
MAX_REDIRECTS = 10
# A try has this long, and a second more for each so many bytes that arrive. So a trickle cannot last for ever.
SILENCE_SECONDS, SLOWEST_BYTES_A_SECOND = 30.0, 20_000

T = TypeVar("T")


class Downloads(AsyncExitStack):
    """Its clients are opened at their first use, and closed with it."""

    def __init__(self) -> None:
        super().__init__()
        self._s3: Any = None
        self._opening = asyncio.Lock()
        # Their files get one try each, or a dead host would cost every row its retries.
        self._dead_hosts: set[str] = set()

    async def s3(self) -> Any:
        from stillroom.backends.storage.s3_client import open_client

        async with self._opening:
            self._s3 = self._s3 or await self.enter_async_context(open_client())
        return self._s3

    @cached_property
    def _http(self) -> httpx.AsyncClient:
        self.push_async_callback((http := web.open_client()).aclose)
        return http

    @asynccontextmanager
    async def fetched(self, address: Address, max_bytes: int) -> AsyncIterator[tuple[BinaryIO, str]]:
        """Yield the file and its checksum. It has no name on the disk, so a kill leaves nothing behind."""
        try:
            with tempfile.TemporaryFile() as file:
                yield file, await self.retried(address, lambda: self._try(address, file, max_bytes))
        except OSError as error:
            raise no_scratch_space(error.strerror) from None

    async def retried(self, address: Address, attempt: Callable[[], Awaitable[T]]) -> T:
        tries = 1 if address.host in self._dead_hosts else TRIES
        try:
            result = await retried(attempt, seconds=RETRY_SECONDS, tries=tries)
        except Transient as failure:
            if isinstance(failure, Unreachable):
                self._dead_hosts.add(address.host)
            later = " It asks for a longer pause than an import makes." if failure.retry_after else ""
            raise Unusable(f"{failure}{later}") from None
        self._dead_hosts.discard(address.host)
        return result

    async def _try(self, address: Address, file: BinaryIO, max_bytes: int) -> str:
        if isinstance(address, WebAddress):
            chunks = web.download(self._http, address.url, max_bytes, redirects=MAX_REDIRECTS)
        else:
            from stillroom.cli.transfer import bucket

            chunks = bucket.download(await self.s3(), address, max_bytes)
        file.seek(0)
        file.truncate()
        checksum, loop = hashlib.sha256(), asyncio.get_running_loop()
        try:
            async with aclosing(chunks), asyncio.timeout(SILENCE_SECONDS) as deadline:
                async for chunk in chunks:
                    if file.tell() + len(chunk) > max_bytes:
                        raise too_large(max_bytes)
                    checksum.update(chunk)
                    file.write(chunk)
                    if not deadline.expired():
                        earned = (deadline.when() or 0) + len(chunk) / SLOWEST_BYTES_A_SECOND
                        # Time that a quick start has earned is not to be spent on a stall.
                        deadline.reschedule(min(earned, loop.time() + SILENCE_SECONDS))
        except TimeoutError:
            raise Unreachable(f"{address.host} stopped sending, or sent too slowly.") from None
        file.flush()
        return checksum.hexdigest()

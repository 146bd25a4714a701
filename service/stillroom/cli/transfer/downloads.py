"""Bringing remote files to the local disk, with retries."""

import asyncio
import tempfile
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cached_property
from typing import Any, BinaryIO, TypeVar

import httpx

from stillroom.cli.transfer.address import Address, WebAddress
from stillroom.cli.transfer.entry import Unusable
from stillroom.cli.transfer.spool import Passing, Spool
from stillroom.cli.transfer.web import read_url, web_client
from stillroom.client.retrying import pauses

# With the pauses between them, these take about six seconds. One that asks for a pause is not counted.
TRIES = 6
# No try starts later than this after the first failure. A rate limit's window is seldom longer.
RETRY_SECONDS = 120

T = TypeVar("T")


class Downloads:
    """Its clients are opened at their first use, and closed with `resources`."""

    def __init__(self, resources: AsyncExitStack) -> None:
        self._resources = resources
        self._s3: Any = None
        self._opening = asyncio.Lock()
        # Their files get one try each, or a dead host would cost every row its retries.
        self._dead_hosts: deque[str] = deque(maxlen=100)

    async def s3(self) -> Any:
        from stillroom.backends.storage.s3_client import open_client

        async with self._opening:
            self._s3 = self._s3 or await self._resources.enter_async_context(open_client())
        return self._s3

    @cached_property
    def _http(self) -> httpx.AsyncClient:
        self._resources.push_async_callback((http := web_client()).aclose)
        return http

    @asynccontextmanager
    async def fetched(self, address: Address, max_bytes: int) -> AsyncIterator[tuple[BinaryIO, str]]:
        """Yield the file and its checksum. It has no name on the disk, so a kill leaves nothing behind."""
        with tempfile.TemporaryFile() as file:
            yield file, await self.retried(address, lambda: self._try(address, Spool(file, max_bytes)))

    async def retried(self, address: Address, attempt: Callable[[], Awaitable[T]]) -> T:
        give_up_at, backoff, tries_left = None, pauses(), TRIES
        while True:
            try:
                result = await attempt()
            except Passing as failure:
                give_up_at = give_up_at or time.monotonic() + RETRY_SECONDS
                tries_left -= not failure.asked
                pause = failure.asked + next(backoff)
                dead = failure.unreachable and address.host in self._dead_hosts
                if dead or not tries_left or time.monotonic() + pause > give_up_at:
                    if failure.unreachable and not dead:
                        self._dead_hosts.append(address.host)
                    later = " It asks for a longer pause than an import makes." * bool(failure.asked)
                    raise Unusable(f"{failure}{later}") from None
                await asyncio.sleep(pause)
            else:
                if address.host in self._dead_hosts:
                    self._dead_hosts.remove(address.host)
                return result

    async def _try(self, address: Address, spool: Spool) -> str:
        try:
            if isinstance(address, WebAddress):
                async with spool.deadline:
                    await read_url(self._http, address, spool)
            else:
                from stillroom.cli.transfer.bucket import read_object

                s3 = await self.s3()
                async with spool.deadline:
                    await read_object(s3, address, spool)
        except TimeoutError:
            raise Passing(f"{address.host} stopped sending, or sent too slowly.", unreachable=True) from None
        return spool.checksum.hexdigest()

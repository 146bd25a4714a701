"""Which of a URL's hosts to use, and which pooled connections to give up after a failover.

A connection can stay read-only, or stay on a server that has been replaced, long after writes are possible again.
So from the first sign of a read-only database, every host is tried each second. Reads go on meanwhile. Once one
takes writes a new era begins, and both pools replace the connections of earlier ones.
"""

import asyncio
from contextlib import suppress

from stillroom.backends.catalog.failures import named_failures
from stillroom.backends.catalog.link import Link, open_link
from stillroom.backends.catalog.url import Host, Target
from stillroom.backends.tasks import cancel_all
from stillroom.rules.errors import Misconfigured, Unavailable

SEARCH_SECONDS = 1.0


class Cluster:
    def __init__(self, target: Target) -> None:
        self.target = target
        self._several = len(target.hosts) > 1
        self._host = None if self._several else target.hosts[0]
        self._pooled, self._read_only, self._era = target.pooled, False, 0
        self._survey: asyncio.Task[Unavailable | None] | None = None
        self._search: asyncio.Task[None] | None = None

    async def connect(self) -> Link:
        if self._host:
            try:
                return await self._connect_to(self._host)
            except Unavailable:
                if not self._several:
                    raise
            except asyncio.CancelledError:
                # A silent host can outlast every caller's deadline, if `connect_timeout` is long.
                if self._several:
                    self._surveying()
                raise
        if failure := await self._choose():
            raise failure
        assert self._host
        return await self._connect_to(self._host)

    def may_reuse(self, link: Link) -> bool:
        # After a restart the socket is known to be closed, so no ping is needed.
        if link.is_closed() or link.era != self._era:
            return False
        if link.has_turned_read_only():
            self.found_read_only()
        return True

    def found_read_only(self) -> None:
        self._read_only = True
        if not self._search or self._search.done():
            self._search = asyncio.create_task(self._search_until_writable())

    async def close(self) -> None:
        await cancel_all(*filter(None, (self._search, self._survey)))

    async def _connect_to(self, host: Host) -> Link:
        era, link = self._era, await self._open(host)
        if era == self._era:  # Otherwise, what this connection saw is old news.
            self._adopt(host, link.writable)
            era = self._era
        link.era = era
        return link

    async def _open(self, host: Host) -> Link:
        with named_failures():
            link = await open_link(self.target, host, expect_pooler=self._pooled)
        self._pooled = link.pooled
        return link

    def _adopt(self, host: Host, writable: bool) -> None:
        if host != self._host or (writable and self._read_only):
            self._host, self._read_only, self._era = host, False, self._era + 1
        if not writable:
            self.found_read_only()

    async def _search_until_writable(self) -> None:
        while self._read_only:
            await self._choose()
            await asyncio.sleep(SEARCH_SECONDS)

    async def _choose(self) -> Unavailable | None:
        """Return why no host answers, if none does."""
        return await asyncio.shield(self._surveying())

    def _surveying(self) -> asyncio.Task[Unavailable | None]:
        """Callers share one survey, which outlasts their deadlines."""
        if not self._survey or self._survey.done():
            self._survey = asyncio.create_task(self._try_all())
        return self._survey

    async def _try_all(self) -> Unavailable | None:
        # The present host wins a tie: a primary that has turned read-only knows more than its standbys.
        hosts = sorted(self.target.hosts, key=lambda host: host != self._host)
        found = await asyncio.gather(*map(self._is_writable, hosts))
        for writable in (True, False):
            if writable in found:
                self._adopt(hosts[found.index(writable)], writable)
                return None
        failures = [each for each in found if isinstance(each, Unavailable)]
        return max(failures, key=lambda failure: isinstance(failure, Misconfigured))

    async def _is_writable(self, host: Host) -> bool | Unavailable:
        try:
            link = await self._open(host)
        except Unavailable as failure:
            return failure
        try:
            if link.pooled and not link.writable:
                # The pooler's own session is the read-only one. It drops one that is left in a transaction.
                with suppress(Unavailable), named_failures():
                    await link.execute("BEGIN", timeout=self.target.seconds)
        finally:
            link.terminate()
        return link.writable

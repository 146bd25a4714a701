"""A worker's hold on one version. Every write that it makes is conditional on this."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

from stillroom.backends.catalog import versions
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Version
from stillroom.rules.errors import Unavailable
from stillroom.rules.jobs import Job
from stillroom.rules.retries import after_lost_leases
from stillroom.rules.states import Status
from stillroom.workflows.runtime import Runtime

RENEWALS_PER_LEASE = 4
HAND_BACK_SECONDS = 2


class LeaseLost(Exception):
    """The version was superseded, deleted or taken over."""


class Lease:
    def __init__(self, runtime: Runtime, version: Version) -> None:
        self._runtime = runtime
        self.version = version  # as it was when the lease was taken
        self.id = versions.id_of(version)

    async def hold(self, db: Db, **values: object) -> Version:
        """Renew the lease, and lock the version until the transaction ends."""
        until = self._runtime.after(self._runtime.settings.lease_seconds)
        due_at = until + after_lost_leases(self.version.lost_leases)
        return await self.write(db, **{"leased_until": until, "due_at": due_at, **values})

    async def write(self, db: Db, **values: object) -> Version:
        if not (written := await versions.change_if_leased(db, Job(self.id, self.version.lease), **values)):
            raise LeaseLost
        return written

    async def hand_back(self, delay: timedelta, **values: object) -> None:
        """Leave the version due. If even this fails, the lease runs out to the same effect."""
        due_at: datetime = self._runtime.now() + delay
        status = Status.PENDING if self.version.status == Status.PROCESSING else self.version.status
        with suppress(Unavailable, LeaseLost):
            async with self._runtime.catalog.transaction(HAND_BACK_SECONDS) as db:
                await self.write(db, leased_until=None, due_at=due_at, status=status, **values)

    @asynccontextmanager
    async def renewed(self) -> AsyncIterator[None]:
        """Keep the lease through the block, and interrupt the block once it is lost."""
        interruption = asyncio.timeout(None)
        renewal = asyncio.create_task(self._renew(interruption))
        try:
            async with interruption:
                yield
        except TimeoutError:
            if interruption.expired():
                raise LeaseLost from None
            raise
        finally:
            renewal.cancel()

    async def _renew(self, interruption: asyncio.Timeout) -> None:
        while True:
            await asyncio.sleep(self._runtime.settings.lease_seconds / RENEWALS_PER_LEASE)
            try:
                async with self._runtime.catalog.transaction() as db:
                    await self.hold(db)
            except Unavailable:
                continue
            except LeaseLost:
                interruption.reschedule(asyncio.get_running_loop().time())
                return

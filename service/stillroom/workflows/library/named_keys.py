"""Making and revoking named keys, and knowing which there are."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from stillroom.backends.catalog import collections, named_keys
from stillroom.rules.access import Caller, Right
from stillroom.rules.errors import BadSetting, Unavailable
from stillroom.rules.named_keys import check_name, id_of, new_key
from stillroom.workflows.runtime import Runtime

# Well inside the five seconds within which a revoked key stops working.
TRUSTED = timedelta(seconds=2)


async def create(runtime: Runtime, name: str, rights: Sequence[Right], within: Sequence[str]) -> str:
    check_name(name)
    async with runtime.catalog.reading() as db:
        stored = await collections.visibilities(db)
    for collection in set(within) - set(stored):
        runtime.config.collection(collection)  # A misspelt name would make a key that reaches nothing.
    key = new_key()
    caller = Caller(name, frozenset(rights), collections=frozenset(within) or None, key_id=id_of(key))
    async with runtime.catalog.transaction() as db:
        if not await named_keys.add_if_free(db, caller, runtime.now()):
            raise BadSetting(f"There is a key named {name!r} already. Revoke it, or choose another name.")
    return key


async def revoke(runtime: Runtime, name: str) -> None:
    check_name(name)
    async with runtime.reserve.room(), runtime.catalog.transaction() as db:
        if not await named_keys.remove(db, name):
            raise BadSetting(f"There is no key named {name!r}. `stillroom keys list` shows them.")


async def every(runtime: Runtime) -> list[tuple[Caller, datetime]]:
    async with runtime.catalog.reading() as db:
        return await named_keys.every(db)


class Keyring:
    """All named keys, in memory, so that a request seldom pays for a query."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._callers: dict[str | None, Caller] = {}
        self._asked_at: datetime | None = None
        self._reading: asyncio.Task[None] | None = None

    async def find(self, key_id: str) -> Caller | None:
        now = self._runtime.now()
        if key_id not in self._callers:
            await self._read_after_now()  # It may have been made a moment ago.
        elif not (self._asked_at and timedelta(0) <= now - self._asked_at < TRUSTED):
            # While the database is down, nobody can revoke a key, and /metrics has to say that it is down.
            with suppress(Unavailable):
                await self._read()
        return self._callers.get(key_id)

    async def _read_after_now(self) -> None:
        if self._reading and not self._reading.done():
            await self._read()
        await self._read()

    async def _read(self) -> None:
        """Requests share one query, so a flood of wrong keys takes one connection at most."""
        if not self._reading or self._reading.done():
            self._reading = asyncio.create_task(self._replace_all())
        await asyncio.shield(self._reading)

    async def _replace_all(self) -> None:
        asked_at = self._runtime.now()
        self._callers = {caller.key_id: caller for caller, _ in await every(self._runtime)}
        self._asked_at = asked_at

"""Which public files to refuse while the database cannot be asked.

They are few: those that have been withdrawn, and that clean-up has yet to delete. An API process reads the list every
second, and hears through the queue of what is withdrawn in between. It does so while the service is idle too, since
the queue can miss a withdrawal.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from cachetools import LRUCache

from stillroom.backends.catalog import withdrawn
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.database import DEADLINE_SECONDS
from stillroom.rules.errors import Unavailable, no_such_variant
from stillroom.rules.keys import in_private_folder
from stillroom.workflows.runtime import Runtime

READ_SECONDS = 1.0
# A file is announced before its withdrawal is committed. A list that was read this much later shows the outcome.
IN_DOUBT = timedelta(seconds=DEADLINE_SECONDS + 2)
# A longer list, as in the take-down of a large collection, becomes this one entry.
MAX_KEYS, TOO_MANY = 10_000, "*"
# The queue keeps that entry for processes that start later, so they must also be told when it no longer holds.
FEW_AGAIN = "-"
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


async def keys_to_refuse(db: Db) -> list[str]:
    keys = await withdrawn.still_stored(db, MAX_KEYS)
    return keys if len(keys) < MAX_KEYS else [TOO_MANY]


class Withdrawals:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        # When each key was last listed or announced.
        self._named_at: LRUCache[str, datetime] = LRUCache(4 * MAX_KEYS)
        self.read_at = LONG_AGO
        self._informed = False  # by the database or by the queue

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._runtime.queue.listen_for_withdrawn(self._note))
            while True:
                with suppress(Unavailable):
                    await self.read()
                await asyncio.sleep(READ_SECONDS)

    async def read(self) -> None:
        asked_at = self._runtime.now()
        async with self._runtime.catalog.reading() as db:
            self._note(await keys_to_refuse(db))
        self.read_at = asked_at
        too_many_at = self._named_at.get(TOO_MANY)
        if too_many_at and self._named_at.get(FEW_AGAIN, LONG_AGO) <= too_many_at < asked_at - IN_DOUBT:
            self._runtime.queue.announce_withdrawn([FEW_AGAIN])

    def _note(self, keys: Sequence[str]) -> None:
        now = self._runtime.now()
        for key in keys:
            self._named_at[key] = now
            if key == FEW_AGAIN and self._named_at.get(TOO_MANY, LONG_AGO) >= self.read_at:
                self._named_at.pop(TOO_MANY, None)
        self._informed = True

    def check_without_database(self, key: str, chosen_at: datetime | None = None) -> None:
        """Raise unless the file is public, and is known not to have been withdrawn.

        With `chosen_at`, the key comes from what was read at that moment, so it may have left the list since.
        """
        since = min(self.read_at, chosen_at or self.read_at) - IN_DOUBT
        if self._named_at.get(key, since) > since:
            raise no_such_variant()
        if in_private_folder(key) or not self._informed or self._named_at.get(TOO_MANY, since) > since:
            raise Unavailable(
                "The database has to say whether this picture may be shown, and cannot be reached."
            )

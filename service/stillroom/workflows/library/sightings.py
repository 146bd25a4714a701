"""What this process last saw of the images that browsers ask for, and how long it goes by that."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from cachetools import LRUCache

from stillroom.rules.errors import Busy, Unavailable
from stillroom.rules.shares import Turn
from stillroom.rules.views import View
from stillroom.workflows.runtime import Runtime

K = TypeVar("K", bound=Hashable)

# Well inside the two seconds within which a withdrawn picture stops being served.
TRUSTED = timedelta(seconds=1)
# Requests within that time, past which an image is popular.
POPULAR = 30
# A database that takes longer counts as down. Until it has answered again, it is waited for only briefly.
PATIENCE_SECONDS, IN_OUTAGE_SECONDS = 3.0, 0.25
MAX_REMEMBERED = 10_000
ANY_NUMBER = nullcontext()
MAX_IN_LINE = 1000


@dataclass(slots=True)
class Sighting:
    view: View | None
    asked_at: datetime
    counted_since: datetime
    requests: int = 1
    stale: bool = False  # The catalog has been asked since, and did not answer.

    @property
    def popular(self) -> bool:
        return self.requests > POPULAR


class OneAtATime(asyncio.Lock):
    """A turn for reads that cannot share a query, so that a flood of them takes one connection."""

    _in_line = 0

    async def __aenter__(self) -> None:
        if self._in_line >= MAX_IN_LINE:
            raise Busy("Too many pictures are being looked up. Try again in a moment.")
        self._in_line += 1
        try:
            await self.acquire()
        finally:
            self._in_line -= 1


class Sightings(Generic[K]):
    def __init__(
        self, runtime: Runtime, read: Callable[[K], Awaitable[View | None]], turn: Turn = ANY_NUMBER
    ) -> None:
        """Each look waits for `turn`. That wait is not taken for an outage, however long it is."""
        self._runtime, self._read, self._turn = runtime, read, turn
        self._seen: LRUCache[K, Sighting] = LRUCache(MAX_REMEMBERED)
        self._asking: set[asyncio.Task[Sighting | None]] = set()
        self._patience = PATIENCE_SECONDS

    def trusted(self, key: K) -> Sighting | None:
        """Count a request, and return the last sighting if it is recent enough to go by."""
        if not (seen := self._seen.get(key)):
            return None
        now = self._runtime.now()
        if not _recent(seen.counted_since, now):
            seen.counted_since, seen.requests = now, 0
        seen.requests += 1
        return seen if _recent(seen.asked_at, now) else None

    async def look(self, key: K) -> Sighting | None:
        """Return what the catalog says, or else what it said last, marked as stale."""
        async with self._turn:
            self._asking.add(asking := asyncio.create_task(self._ask(key)))
            asking.add_done_callback(self._asking.discard)
            await asyncio.wait([asking], timeout=self._patience)
        if not asking.done():
            self._patience = IN_OUTAGE_SECONDS
        elif fresh := asking.result():
            return fresh
        return (last := self._seen.get(key)) and replace(last, stale=True)

    async def _ask(self, key: K) -> Sighting | None:
        for _ in range(2):  # One broken connection is no outage.
            with suppress(Unavailable):
                asked_at, view = self._runtime.now(), await self._read(key)
                self._patience = PATIENCE_SECONDS
                # Callers' text is not needed here, and can be long.
                view = view and view._replace(alt=None, metadata_json="{}", review_reason=None)
                seen = self._seen.setdefault(key, Sighting(view, asked_at, counted_since=asked_at))
                seen.view, seen.asked_at = view, asked_at
                return seen
        return None


def _recent(moment: datetime, now: datetime) -> bool:
    return timedelta(0) <= now - moment < TRUSTED

"""What the tokens of one owner or draft scope may take of this process. An API key has no such limits."""

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import ceil

from stillroom.rules.errors import Busy, RateLimited
from stillroom.rules.shares import Turns
from stillroom.settings import Settings

# Room for a waiting poll for each of several hundred photos.
MAX_REQUESTS = 1000
MINUTE = 60
IN_FLIGHT_SECONDS = 2
# A minute's writes, sent at once, would have the whole process for seconds. So all but the first few are
# spaced out, at this multiple of the steady rate.
UNPACED_WRITES, PACE = 30, 2


@dataclass(eq=False)
class Share:
    seen_at: float
    writes: float = 0  # of the last minute, draining steadily
    requests: int = 0
    paced_until: float = 0
    turns: Turns = field(default_factory=lambda: Turns(*(asyncio.Lock() for _ in Turns._fields)))


class Shares:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._shares: OrderedDict[str, Share] = OrderedDict()
        self._uploads: Counter[Share | None] = Counter()

    @contextmanager
    def request(self, settings: Settings, name: str, *, writes: bool) -> Iterator[Share]:
        """A refusal here or in `upload` costs nothing of the allowance."""
        limit = settings.scope_writes_a_minute
        share = self._seen(name, limit / MINUTE)
        if share.requests >= MAX_REQUESTS:
            raise _in_flight("requests", MAX_REQUESTS)
        if writes and share.writes + 1 > limit:
            raise RateLimited(
                f"You can make {limit} uploads or changes a minute. Try again in a moment.",
                limit=limit,
                retry_after=ceil((share.writes + 1 - limit) * MINUTE / limit),
            )
        share.writes += writes
        share.requests += 1
        try:
            yield share
        finally:
            share.requests -= 1

    def delay_of_write(self, settings: Settings, share: Share) -> float:
        """Book the share's next write, and return how many seconds it has to wait."""
        now, gap = self._clock(), MINUTE / settings.scope_writes_a_minute / PACE
        share.paced_until = max(share.paced_until, now) + gap
        return max(0, share.paced_until - now - UNPACED_WRITES * gap)

    @contextmanager
    def upload(self, settings: Settings, share: Share | None) -> Iterator[None]:
        free = settings.max_uploads - self._uploads.total()
        # A share never has more than half of what is free, so even several leave room for a newcomer's first.
        most = min(settings.scope_uploads, max(1, free // 2))
        if share and self._uploads[share] >= most:
            share.writes = max(0, share.writes - 1)
            raise _in_flight("uploads", most)
        if free <= 0:
            limit = settings.max_uploads
            raise Busy(f"This process takes {limit} uploads at once. Try again in a moment.", limit=limit)
        self._uploads[share] += 1
        try:
            yield
        finally:
            self._uploads -= Counter([share])

    def _seen(self, name: str, drained_a_second: float) -> Share:
        now = self._clock()
        share = self._shares.pop(name, None) or Share(now)
        share.writes = max(0, share.writes - (now - share.seen_at) * drained_a_second)
        share.seen_at = now
        # After a minute a share's writes have drained, and there is nothing left to remember.
        for _ in range(min(2, len(self._shares))):
            oldest_name, oldest = next(iter(self._shares.items()))
            if oldest.requests:
                self._shares.move_to_end(oldest_name)
            elif oldest.seen_at < now - MINUTE:
                del self._shares[oldest_name]
        self._shares[name] = share
        return share


def _in_flight(what: str, limit: int) -> RateLimited:
    return RateLimited(
        f"You can have {limit} {what} in progress at once. Try again in a moment.",
        limit=limit,
        retry_after=IN_FLIGHT_SECONDS,
    )

"""Trying a request again. The client uses it, so it imports none of the server."""

import asyncio
import math
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import TypeVar

import httpx

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.25, 8.0

T = TypeVar("T")


class Transient(Exception):
    """A failure that another try may not meet. `answer` is the server's, if it gave one."""

    def __init__(self, reason: str, answer: httpx.Response | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after(answer) if answer else 0
        self.rate_limited = answer is not None and answer.status_code == httpx.codes.TOO_MANY_REQUESTS


class Unreachable(Transient):
    """The host itself is down, so other requests to it would fail too."""


async def retried(
    attempt: Callable[[], Awaitable[T]],
    *,
    seconds: float,
    tries: float = math.inf,
    last_success: Callable[[], float] = lambda: -math.inf,
) -> T:
    """Return the first result, or raise the last `Transient`. A failure with a Retry-After uses no try.

    `seconds` count from the first failure, so that a long upload gets its retries too. After a 429 they count
    from `last_success`: while the caller's other requests get through, this one is only waiting for its turn.
    """
    since, backoff = math.inf, FIRST_PAUSE_SECONDS
    while True:
        try:
            return await attempt()
        except Transient as failure:
            since = min(since, time.monotonic())
            if failure.rate_limited:
                since = max(since, last_success())
            tries -= not failure.retry_after
            # With jitter, callers that failed together do not return together.
            pause = failure.retry_after + random.uniform(backoff / 2, backoff)
            if not tries or time.monotonic() + pause > since + seconds:
                raise
        await asyncio.sleep(pause)
        backoff = min(2 * backoff, LONGEST_PAUSE_SECONDS)


def retry_after(answer: httpx.Response) -> float:
    """Return the seconds that the answer asks for, as a number or a date, and otherwise 0."""
    text = answer.headers.get("retry-after", "")
    if text.isdecimal():
        return float(text)
    with suppress(ValueError, TypeError):
        return max(0.0, (parsedate_to_datetime(text) - datetime.now(UTC)).total_seconds())
    return 0.0

"""Sending one request until it has an answer that is worth reading."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from stillroom.client.errors import Refused, Unavailable, UnexpectedAnswer
from stillroom.schemas import Problem

PASSING_STATUSES = (408, 429, 500, 502, 503, 504, 507)
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.25, 8.0
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)

Model = TypeVar("Model", bound=BaseModel)
Reader = Callable[[httpx.Response], Awaitable[object]]


async def send(
    http: httpx.AsyncClient,
    method: str,
    path: str,
    *,
    retry_seconds: float,
    last_success: Callable[[], float],
    repeatable: bool = True,
    read: Reader = httpx.Response.aread,
    **request: Any,
) -> httpx.Response:
    """Return a successful answer, whose body `read` has taken. A body that breaks off is a failed try.

    A request that is not `repeatable` is only tried again if it never left.
    """
    give_up_at, backoff, in_doubt = None, pauses(), False
    while True:
        asked, limited = 0.0, False
        try:
            async with http.stream(method, path, **request) as response:
                if response.is_success:
                    await read(response)
                    return response
                await response.aread()
        except httpx.RequestError as error:
            cause = str(error) or type(error).__name__
            in_doubt |= not isinstance(error, _NEVER_SENT)
        else:
            refusal = _refusal(response, in_doubt)
            if response.status_code not in PASSING_STATUSES:
                raise refusal
            cause, asked = str(refusal), retry_after(response)
            limited = response.status_code == httpx.codes.TOO_MANY_REQUESTS
            in_doubt |= not limited
        # The clock starts at the first failure, so that a long upload gets its retries too.
        give_up_at = give_up_at or time.monotonic() + retry_seconds
        if limited:  # It is only waiting for its turn, as long as the client's other calls get through.
            give_up_at = max(give_up_at, last_success() + retry_seconds)
        pause = asked + next(backoff)
        if (in_doubt and not repeatable) or time.monotonic() + pause > give_up_at:
            raise Unavailable(f"{_origin(http.base_url)} is not available: {cause}")
        await asyncio.sleep(pause)


def pauses() -> Iterator[float]:
    """Yield the seconds between tries: doubling, and jittered so that callers do not return together."""
    longest = FIRST_PAUSE_SECONDS
    while True:
        yield random.uniform(longest / 2, longest)
        longest = min(2 * longest, LONGEST_PAUSE_SECONDS)


def retry_after(response: httpx.Response) -> float:
    """Return the seconds that the answer asks for, as a number or a date, and otherwise 0."""
    text = response.headers.get("retry-after", "")
    if text.isdecimal():
        return float(text)
    with suppress(ValueError, TypeError):
        return max(0.0, (parsedate_to_datetime(text) - datetime.now(UTC)).total_seconds())
    return 0.0


def parse(model: type[Model], response: httpx.Response) -> Model:
    try:
        # A newer service may add fields.
        return model.model_validate_json(response.content, extra="ignore")
    except ValidationError as error:
        raise _unexpected(response) from error


def _refusal(response: httpx.Response, after_retry: bool) -> Refused | UnexpectedAnswer:
    try:
        problem = parse(Problem, response)
    except UnexpectedAnswer as error:
        return error
    refusal = Refused(response.status_code, problem.code, problem.detail, problem.limit)
    refusal.after_retry = after_retry
    return refusal


def _unexpected(response: httpx.Response) -> UnexpectedAnswer:
    status = response.status_code
    how = f"a redirect to {response.headers['location']}" if response.has_redirect_location else status
    return UnexpectedAnswer(f"{_origin(response.url)} answered {how}, and not as Stillroom does.", status)


def _origin(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"

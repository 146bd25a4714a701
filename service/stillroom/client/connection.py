"""Sending a request to the service until it has an answer that is worth reading."""

import math
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any, Self, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from stillroom import RELEASE
from stillroom.client.errors import Refused, Unavailable, UnexpectedAnswer
from stillroom.retrying import Transient, retried
from stillroom.rules.fetching import web_url
from stillroom.rules.fields import MAX_WAIT_SECONDS
from stillroom.schemas import Problem

# A read outlasts the longest `wait`. The pool has no limit, so that calls beyond its size queue.
TIMEOUT = httpx.Timeout(2 * MAX_WAIT_SECONDS, connect=5, pool=None)
TRANSIENT_STATUSES = (408, 429, 500, 502, 503, 504, 507)
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)

Model = TypeVar("Model", bound=BaseModel)


class Connection:
    def __init__(
        self,
        url: str,
        credential: str,
        *,
        retry_seconds: float = 60,
        timeout: httpx.Timeout | float = TIMEOUT,
        transport: httpx.AsyncBaseTransport | None = None,
    ) -> None:
        # httpx would quote a malformed header, and with it the credential, in its error.
        if not re.fullmatch("[!-~]+", credential):
            raise ValueError("The credential must be printable ASCII with no spaces.")
        try:
            base = web_url(url).copy_with(query=None, fragment=None)
        except ValueError:
            raise ValueError(
                "The URL must look like https://images.example or http://127.0.0.1:8000."
            ) from None
        self.retry_seconds = retry_seconds
        self._succeeded_at = -math.inf
        headers = {"authorization": f"Bearer {credential}", "user-agent": f"stillroom/{RELEASE}"}
        self._http = httpx.AsyncClient(base_url=base, headers=headers, timeout=timeout, transport=transport)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        await self._http.aclose()

    async def _send(
        self,
        method: str,
        path: str,
        *,
        repeatable: bool = True,
        read: Callable[[httpx.Response], Awaitable[object]] = httpx.Response.aread,
        **request: Any,
    ) -> httpx.Response:
        """Return a successful answer, whose body `read` has taken. A body that breaks off is a failed try.

        A request that is not `repeatable` is only tried again if it never left.
        """
        in_doubt = False  # whether a try may have had its effect

        async def attempt() -> httpx.Response:
            nonlocal in_doubt
            try:
                async with self._http.stream(method, f"v1/{path}", **request) as response:
                    if response.is_success:
                        await read(response)
                        self._succeeded_at = time.monotonic()
                        return response
                    await response.aread()
            except httpx.RequestError as error:
                failure = Transient(str(error) or type(error).__name__)
                in_doubt |= not isinstance(error, _NEVER_SENT)
            else:
                refusal = _refusal(response, in_doubt)
                if response.status_code not in TRANSIENT_STATUSES:
                    raise refusal
                failure = Transient(str(refusal), response)
                in_doubt |= not failure.rate_limited
            raise self._unavailable(failure) if in_doubt and not repeatable else failure

        try:
            return await retried(attempt, seconds=self.retry_seconds, last_success=lambda: self._succeeded_at)
        except Transient as failure:
            raise self._unavailable(failure) from None

    def _unavailable(self, failure: Transient) -> Unavailable:
        return Unavailable(f"{_origin(self._http.base_url)} is not available: {failure}")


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
    how = f"a redirect to {response.headers['location']}" if response.next_request else status
    return UnexpectedAnswer(f"{_origin(response.url)} answered {how}, and not as Stillroom does.", status)


def _origin(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"

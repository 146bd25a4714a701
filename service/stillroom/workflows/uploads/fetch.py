"""Taking a picture from a URL that the operator allows."""

import asyncio
from functools import cache

import httpx

from stillroom import RELEASE, tracing
from stillroom.rules import fetching
from stillroom.rules.errors import FetchFailed, FetchRefused, Forbidden, InvalidRequest, UrlNotAllowed
from stillroom.rules.uploads import too_large
from stillroom.telemetry import REPLAYS
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.uploads.receive import Spool, receive
from stillroom.workflows.uploads.upload import Receipt, Submission, lock_replay

MAX_REDIRECTS = 5
CONNECT_SECONDS = 10
# A picture gains nothing by compression, and unpacking could fill memory before the spool's cap is met.
HEADERS = {"User-Agent": f"Stillroom/{RELEASE}", "Accept-Encoding": "identity"}
_tls = cache(httpx.create_ssl_context)  # Reading the certificates costs more than most fetches.


async def fetch(runtime: Runtime, submission: Submission, spool: Spool) -> Receipt:
    if submission.caller.scope:
        raise Forbidden("Only an API key can have the service fetch a URL.")
    try:
        url = fetching.web_url(submission.url or "")
    except ValueError as error:
        raise InvalidRequest(f"url: {error}.") from None
    # By the time of a retry, the URL's signature may have expired or its file have gone.
    async with runtime.catalog.transaction() as db:
        if replayed := await lock_replay(runtime, db, submission):
            REPLAYS.inc()
            return replayed
    seconds = runtime.settings.fetch_seconds
    try:
        with tracing.stage("fetch"):
            async with asyncio.timeout(seconds):
                await _download(runtime, url, spool)
    except TimeoutError:
        raise FetchFailed(f"{fetching.shown(url)} did not arrive within {seconds:g} seconds.") from None
    spool.filename = url.path
    return await receive(runtime, submission, spool)


async def _download(runtime: Runtime, url: httpx.URL, spool: Spool) -> None:
    allowed = [str(prefix) for prefix in runtime.config.fetch.allow]
    timeout = httpx.Timeout(None, connect=CONNECT_SECONDS)
    # A client for each fetch, so that none is sent another's cookies.
    async with httpx.AsyncClient(headers=HEADERS, timeout=timeout, verify=_tls()) as client:
        for redirects in range(MAX_REDIRECTS + 1):
            if not fetching.is_allowed(url, allowed):
                subject = (
                    f"It redirects to {fetching.shown(url)}, which" if redirects else fetching.shown(url)
                )
                raise UrlNotAllowed(f"{subject} is not under a prefix that `[fetch] allow` lists.")
            try:
                async with client.stream("GET", url) as answer:
                    if not answer.next_request:
                        return await _read(answer, spool)
                    url = answer.next_request.url
            except (httpx.InvalidURL, UnicodeError):
                raise FetchRefused(f"{fetching.shown(url)} redirects to something that is no URL.") from None
            except httpx.HTTPError as error:
                cause = str(error).rstrip(".") or type(error).__name__
                raise FetchFailed(f"{fetching.shown(url)} could not be fetched: {cause[:300]}.") from None
    raise FetchRefused(f"The URL redirects more than {MAX_REDIRECTS} times.", limit=MAX_REDIRECTS)


async def _read(answer: httpx.Response, spool: Spool) -> None:
    if (status := answer.status_code) != httpx.codes.OK:
        kind = FetchFailed if answer.is_server_error or status in (408, 429) else FetchRefused
        phrase = httpx.codes.get_reason_phrase(status)
        raise kind(f"{fetching.shown(answer.url)} answered {status} {phrase}".rstrip() + ".")
    if (size := int(answer.headers.get("content-length", 0))) > spool.max_bytes:
        raise too_large(spool.max_bytes, size)
    async for chunk in answer.aiter_raw():
        spool.write(chunk)

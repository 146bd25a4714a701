"""Taking a picture from a URL that the operator allows."""

import asyncio
from contextlib import aclosing
from functools import partial

import httpx

from stillroom import tracing
from stillroom.backends import web
from stillroom.retrying import Transient
from stillroom.rules import fetching
from stillroom.rules.errors import FetchFailed, Forbidden, InvalidRequest, UrlNotAllowed
from stillroom.telemetry import REPLAYS
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.uploads.receive import Spool, receive
from stillroom.workflows.uploads.upload import Receipt, Submission, lock_replay

MAX_REDIRECTS = 5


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
    _check_allowed(runtime, "The URL is", url)
    check_redirect = partial(_check_allowed, runtime, "It redirects to")
    seconds = runtime.settings.fetch_seconds
    try:
        with tracing.stage("fetch"):
            async with asyncio.timeout(seconds), web.open_client() as http:
                chunks = web.download(
                    http, url, spool.max_bytes, redirects=MAX_REDIRECTS, check_redirect=check_redirect
                )
                async with aclosing(chunks):
                    async for chunk in chunks:
                        spool.write(chunk)
    except Transient as failure:
        raise FetchFailed(str(failure)) from None
    except TimeoutError:
        raise FetchFailed(f"{fetching.shown(url)} did not arrive within {seconds:g} seconds.") from None
    spool.filename = url.path
    return await receive(runtime, submission, spool)


def _check_allowed(runtime: Runtime, subject: str, url: httpx.URL) -> None:
    if not fetching.is_allowed(url, map(str, runtime.config.fetch.allow)):
        raise UrlNotAllowed(f"{subject} {fetching.shown(url)}, which `[fetch] allow` does not cover.")

"""Bounds on a request's body. uvicorn sets none."""

import asyncio

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stillroom.rules.errors import BodyTimeout, TooLarge
from stillroom.rules.uploads import too_large

MAX_JSON_BYTES = 256 * 1024
# Slower than any network that people upload photos on.
SLOWEST_BYTES_A_SECOND = 2000


class BodyLimits:
    """A body is held to MAX_JSON_BYTES, unless its route calls `allow_file` before reading."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        loop = asyncio.get_running_loop()
        patience = scope["app"].state.service.runtime.settings.body_timeout_seconds
        declared = int(Headers(scope=scope).get("content-length", 0))
        started, received = loop.time(), 0

        async def receive_bounded() -> Message:
            nonlocal received
            limit, of_file = scope.get("max_body_bytes", (MAX_JSON_BYTES, None))
            if declared > limit:
                raise _too_large(of_file, declared)
            too_slow = started + 3 * patience + received / SLOWEST_BYTES_A_SECOND
            try:
                async with asyncio.timeout_at(min(loop.time() + patience, too_slow)):
                    message = await receive()
            except TimeoutError:
                raise BodyTimeout(
                    f"The body stopped for {patience:g} seconds, or fell below {SLOWEST_BYTES_A_SECOND} bytes a second."
                ) from None
            received += len(message.get("body", b""))
            if received > limit:
                raise _too_large(of_file, None)
            return message

        return await self._app(scope, receive_bounded, send)


def _too_large(file_limit: int | None, size: int | None) -> TooLarge:
    if file_limit is None:
        return TooLarge(f"The body is over the limit of {MAX_JSON_BYTES:,} bytes.", limit=MAX_JSON_BYTES)
    return too_large(file_limit, size)


def allow_file(scope: Scope, max_bytes: int, *, in_form: bool) -> None:
    """Let this request carry a file. A form gets room for its other fields and its framing."""
    scope["max_body_bytes"] = (max_bytes + (MAX_JSON_BYTES if in_form else 0), max_bytes)

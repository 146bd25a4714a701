"""uvicorn as one task among others, with a graceful end for every request."""

import asyncio
import socket
from contextlib import suppress
from typing import Any

import uvicorn
from fastapi import FastAPI
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stillroom.api.problems import problem_response
from stillroom.cli.http_protocol import HttpProtocol
from stillroom.rules.errors import BadSetting, Unavailable

# Inside the ten seconds that Docker allows between SIGTERM and SIGKILL.
DRAIN_SECONDS = 6
LINGER_SECONDS = 5


def bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise BadSetting(f"Cannot listen on {host}:{port} (see --help): {error.strerror}") from None


def _answering_when_cut_off(app: ASGIApp, requests: set[asyncio.Task[Any]]) -> ASGIApp:
    """uvicorn cancels the requests that outlast the drain, and would answer each with a bare 500."""

    async def answering(scope: Scope, receive: Receive, send: Send) -> None:
        begun = False

        async def send_noted(message: Message) -> None:
            nonlocal begun
            begun = True
            await send(message)

        if request := asyncio.current_task():
            requests.add(request)
            request.add_done_callback(requests.discard)
        try:
            await app(scope, receive, send_noted)
        except asyncio.CancelledError:
            if not begun:
                refusal = Unavailable("This process is stopping. Send the request again.")
                await problem_response(refusal, scope)(scope, receive, send)

    return answering


def _lingering(app: ASGIApp) -> ASGIApp:
    """Closing on a body that is still arriving resets the connection, and the client never reads the refusal.

    uvicorn reads the rest itself on a connection that stays open. nginx and urllib ask for one that closes.
    """

    async def lingering(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] in ("GET", "HEAD") or not _closes(scope):
            return await app(scope, receive, send)
        arriving = True

        async def receive_noted() -> Message:
            nonlocal arriving
            message = await receive()
            arriving = message.get("more_body", False)
            return message

        async def send_then_linger(message: Message) -> None:
            if arriving and message["type"] == "http.response.body" and not message.get("more_body"):
                await send({**message, "more_body": True})
                with suppress(TimeoutError):
                    async with asyncio.timeout(LINGER_SECONDS):
                        while arriving:
                            await receive_noted()
                message = {"type": "http.response.body"}
            await send(message)

        return await app(scope, receive_noted, send_then_linger)

    return lingering


def _closes(scope: Scope) -> bool:
    return scope["http_version"] == "1.0" or Headers(scope=scope).get("connection", "").lower() == "close"


async def listen(app: FastAPI, listening: socket.socket) -> None:
    """Serve until SIGTERM or SIGINT. Once it has drained, uvicorn passes the signal to the handler before its own."""
    requests: set[asyncio.Task[Any]] = set()
    config = uvicorn.Config(
        _answering_when_cut_off(_lingering(app), requests),
        http=HttpProtocol,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        # Longer than load balancers keep an idle connection, or they would reuse a closed one.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
    await uvicorn.Server(config).serve([listening])
    # Those that were cancelled still need the backends to tidy up.
    await asyncio.gather(*requests, return_exceptions=True)

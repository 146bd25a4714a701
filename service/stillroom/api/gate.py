"""What happens round every request: its id, its credential and share, its errors, and its telemetry."""

import asyncio
import errno
import re
import secrets
import time
from contextlib import ExitStack, nullcontext
from dataclasses import replace

from opentelemetry.trace import INVALID_SPAN, Span
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from structlog.contextvars import bind_contextvars

from stillroom import tracing
from stillroom.api import tus
from stillroom.api.context import Service
from stillroom.api.problems import problem_response
from stillroom.rules import named_keys
from stillroom.rules.access import Caller
from stillroom.rules.errors import InternalError, Problem, Unauthorized, Unavailable
from stillroom.rules.shares import share_of
from stillroom.telemetry import REQUEST_SECONDS, REQUESTS, log
from stillroom.workflows.library.callers import let_in

GUARDED = ("/v1/", "/metrics")
_PROBES, _NOT_TRACED = ("/healthz", "/readyz", "/statusz", "/metrics"), nullcontext(INVALID_SPAN)
_USING_PRESETS = ("/v1/", "/i/", "/by/")
_REQUEST_ID = re.compile("[A-Za-z0-9._=:-]{1,128}")
_READS = ("GET", "HEAD", "OPTIONS")
_METHODS = (*_READS, "POST", "PUT", "PATCH", "DELETE")


def is_guarded(method: str, path: str) -> bool:
    """tus clients ask what the server can do with no credential."""
    return path.startswith(GUARDED) and not (method == "OPTIONS" and path == tus.PATH)


class Gate:
    """Authenticating here, by path, comes before any body is read and leaves no route out."""

    def __init__(self, app: ASGIApp, anyone: Caller | None) -> None:
        """`anyone` is whom a request stands for on a port that takes no credentials."""
        self._app, self._anyone = app, anyone

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, started, status = Headers(scope=scope), time.perf_counter(), 0
        offered = headers.get("x-request-id", "")
        request_id = offered if _REQUEST_ID.fullmatch(offered) else secrets.token_hex(8)
        bind_contextvars(request_id=request_id)

        async def send_marked(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                marks = [(b"x-request-id", request_id.encode()), (b"x-content-type-options", b"nosniff")]
                message["headers"] = [*message["headers"], *marks]
            await send(message)

        with _NOT_TRACED if scope["path"] in _PROBES else tracing.request_span(headers) as span:
            try:
                service: Service = scope["app"].state.service
                if service.config_in_doubt and scope["path"].startswith(_USING_PRESETS):
                    raise Unavailable(service.waiting_for or "This process is starting.")
                if is_guarded(scope["method"], scope["path"]):
                    await self._guarded(scope, receive, send_marked, headers, request_id)
                else:
                    await self._app(scope, receive, send_marked)
            except Exception as error:
                problem = _as_problem(error)
                # Once an answer has begun, only a broken connection can tell the client.
                if not status:
                    await problem_response(problem, scope)(scope, receive, send_marked)
            finally:
                _record(scope, span, request_id, status, time.perf_counter() - started)

    async def _guarded(
        self, scope: Scope, receive: Receive, send: Send, headers: Headers, request_id: str
    ) -> None:
        service: Service = scope["app"].state.service
        caller, runtime = self._anyone or await _authenticate(service, headers, request_id), service.runtime
        with ExitStack() as stack:
            if caller.scope:
                name, writes = share_of(caller.scope), scope["method"] not in _READS
                share = stack.enter_context(service.shares.request(runtime.settings, name, writes=writes))
                if writes:
                    await asyncio.sleep(service.shares.delay_of_write(runtime.settings, share))
                runtime = runtime.taking(share.turns)
                scope.update(share=share, runtime=runtime)
            scope["caller"] = await let_in(runtime, caller, may_add=scope["method"] in ("POST", "PUT"))
            await self._app(scope, receive, send)


async def _authenticate(service: Service, headers: Headers, request_id: str) -> Caller:
    scheme, _, credential = headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not (credential := credential.strip()):
        raise Unauthorized("Send `Authorization: Bearer <API key or upload token>`.")
    if service.credentials.is_named_key(credential):
        if not (caller := await service.keyring.find(named_keys.id_of(credential))):
            raise Unauthorized("This key is wrong, or has been revoked.")
    else:
        caller = service.credentials.read(credential, service.runtime.now())
        if caller.key_id and not await service.keyring.find(caller.key_id):
            raise Unauthorized("The key that minted this token has been revoked.")
    return replace(caller, request_id=request_id, if_match=",".join(headers.getlist("if-match")))


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, OSError) and error.errno in (errno.EMFILE, errno.ENFILE):
        error = Unavailable("This process has too many files open. Try again in a moment.")
    if isinstance(error, Unavailable):
        log.warning("backend unavailable", cause=error.detail)
    if isinstance(error, Problem):
        return error
    log.exception("request broke")
    return InternalError("This is logged under the answer's X-Request-Id.")


def _record(scope: Scope, span: Span, request_id: str, status: int, seconds: float) -> None:
    # The route's pattern, never the path or query: those hold callers' text and URL signatures.
    route = scope["route"].path.replace(":path}", "}") if "route" in scope else "other"
    method = scope["method"] if scope["method"] in _METHODS else "other"
    REQUESTS.labels(method, route, status).inc()
    REQUEST_SECONDS.labels(route).observe(seconds)
    if span.is_recording():
        span.update_name(f"{method} {route}")
        http = {"http.request.method": method, "http.route": route, "http.response.status_code": status}
        span.set_attributes({**http, "request_id": request_id})
        if status >= 500:
            tracing.mark_failed(span, str(status))
    write = log.debug if method in _READS and status < 500 else log.info
    write("request", method=method, route=route, status=status, seconds=round(seconds, 4))

"""What tus 1.0 asks of every request and answer under its path."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stillroom.rules import errors

PATH, VERSION = "/v1/uploads", "1.0.0"
SMALL_PIECE_BYTES = 2**20


class Tus:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (scope["path"] == PATH or scope["path"].startswith(f"{PATH}/")):
            return await self._app(scope, receive, send)
        # Java's and Android's usual HTTP client cannot send PATCH.
        headers = Headers(scope=scope)
        meant = headers.get("x-http-method-override", "").upper()
        if scope["method"] == "POST" and meant in ("HEAD", "PATCH", "DELETE"):
            scope = {**scope, "method": meant}

        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"tus-resumable", VERSION.encode())]
                # A browser would send all of a body that is at the wrong offset, and only then read the answer.
                if message["status"] == errors.OffsetMismatch.status and is_large(headers):
                    message["headers"].append((b"connection", b"close"))
            await send(message)

        return await self._app(scope, receive, send_marked)


def is_large(headers: Headers) -> bool:
    return "content-length" in headers and int(headers["content-length"]) > SMALL_PIECE_BYTES


def as_clients_expect(kind: type[errors.Problem], request: Scope) -> type[errors.Problem]:
    """Clients give up after a 408 or a 429, and start from nothing after a HEAD's 5xx. After a 423 they resume."""
    passing = {"PATCH": kind.status in (408, 429), "HEAD": kind.status == 429 or kind.status >= 500}
    resumable = request["path"].startswith(f"{PATH}/") and passing.get(request["method"])
    return errors.UploadLocked if resumable else kind

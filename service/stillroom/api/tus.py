"""What tus 1.0 asks of every request and answer under its path."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stillroom.rules import errors

PATH, VERSION = "/v1/uploads", "1.0.0"


class Tus:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (scope["path"] == PATH or scope["path"].startswith(f"{PATH}/")):
            return await self._app(scope, receive, send)
        # Java's and Android's usual HTTP client cannot send PATCH.
        meant = Headers(scope=scope).get("x-http-method-override", "").upper()
        if scope["method"] == "POST" and meant in ("HEAD", "PATCH", "DELETE"):
            scope = {**scope, "method": meant}

        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"tus-resumable", VERSION.encode())]
            await send(message)

        return await self._app(scope, receive, send_marked)


def as_clients_expect(kind: type[errors.Problem], request: Scope) -> type[errors.Problem]:
    """Clients give up after a 408 or a 429, and start from nothing after a HEAD's 5xx. After a 423 they resume."""
    passing = {"PATCH": kind.status in (408, 429), "HEAD": kind.status == 429 or kind.status >= 500}
    resumable = request["path"].startswith(f"{PATH}/") and passing.get(request["method"])
    return errors.UploadLocked if resumable else kind

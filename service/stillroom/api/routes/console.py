"""The console's files and the browser module. They hold no data, so they need no credential."""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from fastapi import APIRouter, Response

from stillroom.api.context import Call, Context
from stillroom.rules.errors import NotFound
from stillroom.rules.serving import etag_matches
from stillroom.settings import Settings

router = APIRouter(include_in_schema=False)

_CONSOLE, _BROWSER = (Path(__file__).parents[2] / name for name in ("console", "browser"))
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+\.js)";\n', re.MULTILINE)
_METHODS = ["GET", "HEAD"]
# Not `mimetypes`: it follows the host's tables, and browsers refuse a module of the wrong type.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ts": "text/plain",
}


class _File(NamedTuple):
    body: bytes
    media_type: str
    etag: str


@router.api_route("/stillroom.js", methods=_METHODS)
async def get_browser_module(call: Call) -> Response:
    return _send(call, "stillroom.js", {"access-control-allow-origin": "*"})


@router.api_route("/stillroom.d.ts", methods=_METHODS)
async def get_browser_module_types(call: Call) -> Response:
    return _send(call, "stillroom.d.ts", {"access-control-allow-origin": "*"})


@router.api_route("/console", methods=_METHODS)
async def get_console(call: Call) -> Response:
    headers = {"content-security-policy": _policy(call.runtime.settings), "referrer-policy": "same-origin"}
    return _send(call, "index.html", headers)


@router.api_route("/console/", methods=_METHODS)
async def redirect_to_console() -> Response:
    # The page's links are relative, which is what lets it work behind a path prefix.
    return Response(status_code=308, headers={"location": "../console"})


@router.api_route("/console/{name}", methods=_METHODS)
async def get_console_file(call: Call, name: str) -> Response:
    return _send(call, f"page/{name}", {})


def _send(call: Context, name: str, headers: dict[str, str]) -> Response:
    if not (file := _files().get(name)):
        raise NotFound("The console has no such file.")
    # The names carry no version, so a browser must ask each time or it would mix two releases.
    headers = {**headers, "etag": file.etag, "cache-control": "no-cache"}
    if etag_matches(call.request.headers.get("if-none-match", ""), file.etag):
        return Response(status_code=304, headers=headers)
    return Response(file.body, headers=headers, media_type=file.media_type)


@cache
def _files() -> dict[str, _File]:
    paths = (path for path in _CONSOLE.rglob("*") if path.suffix in _TYPES)
    bodies = {path.relative_to(_CONSOLE).as_posix(): path.read_bytes() for path in paths}
    bodies["stillroom.js"] = _joined("stillroom.js", set()).encode()
    bodies["stillroom.d.ts"] = (_BROWSER / "stillroom.d.ts").read_bytes()
    return {
        name: _File(body, _TYPES[Path(name).suffix], f'"{hashlib.sha256(body).hexdigest()[:32]}"')
        for name, body in bodies.items()
    }


def _joined(name: str, taken: set[str]) -> str:
    """Return a module behind those that it imports. As one file it loads in one request, and can be copied."""
    taken.add(name)
    text = (_BROWSER / name).read_text(encoding="utf-8")
    before = "".join(_joined(other, taken) for other in _IMPORT.findall(text) if other not in taken)
    # Only the last module's `export { … }` is left.
    return before + re.sub(r"(?m)^export (?!\{)", "", _IMPORT.sub("", text)) + "\n"


def _policy(settings: Settings) -> str:
    elsewhere = (urlsplit(url) for url in (settings.public_url, settings.base_url) if url)
    origins = [f"{url.scheme}://{url.netloc.rpartition('@')[2]}" for url in elsewhere]
    directives = {
        "default-src": "'none'",
        "script-src": "'self'",
        "style-src": "'self'",
        "connect-src": "'self'",
        # Placeholders are data: URLs, and an original is shown from a blob.
        "img-src": " ".join(["'self'", "data:", "blob:", *origins]),
        "base-uri": "'none'",
        "form-action": "'none'",
        "frame-ancestors": "'none'",
        # With no policy allowed, no string can be parsed as HTML.
        "require-trusted-types-for": "'script'",
        "trusted-types": "'none'",
    }
    return "; ".join(f"{name} {sources}" for name, sources in directives.items())

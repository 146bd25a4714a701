"""Delivery to browsers, which hold no credential."""

from typing import Annotated, Any
from uuid import UUID

from fastapi import APIRouter, Query, Response

from stillroom.api.context import Call
from stillroom.api.download import DownloadResponse
from stillroom.api.problems import problems
from stillroom.rules.errors import Forbidden, InvalidRequest, NotFound, RangeNotSatisfiable
from stillroom.rules.keys import IMMUTABLE, is_private, mime_type_of, version_of
from stillroom.rules.serving import byte_range, etag_matches

router = APIRouter(tags=["media"])

# How long a browser may go on showing a replaced picture under its stable URL.
REDIRECT_SECONDS = 60
_PICTURE: dict[str, Any] = {"content": {"image/*": {}}}


@router.head("/media/{key:path}", include_in_schema=False)
@router.get(
    "/media/{key:path}",
    response_class=Response,
    responses={
        200: {"description": "The variant.", **_PICTURE},
        206: {"description": "The range that was asked for.", **_PICTURE},
        304: {"description": "It matches If-None-Match."},
        **problems(InvalidRequest, Forbidden, NotFound, RangeNotSatisfiable),
    },
)
async def get_media(
    call: Call, key: str, expires: str = "", signature: str = "", blocked: bool = False
) -> Response:
    """A variant, under the URL that its image lists. HEAD works too."""
    # Only the exact shape of a variant's key goes on to storage.
    if not version_of(key):
        raise NotFound("There is no such variant.")
    request, storage, showcase, caching = call.request, call.runtime.storage, call.service.showcase, IMMUTABLE
    if is_private(key):
        seconds = call.service.credentials.seconds_left(
            key, expires, signature, call.runtime.now(), as_blocked=blocked
        )
        caching = f"private, max-age={seconds}, immutable"
    headers = {"cache-control": caching, "accept-ranges": "bytes", "content-type": mime_type_of(key)}
    if not is_private(key):
        headers["access-control-allow-origin"] = "*"

    wanted = None
    if request.method == "HEAD" or "range" in request.headers or "if-none-match" in request.headers:
        size = await showcase.read(key, storage.size, as_blocked=blocked)
        headers["etag"] = _etag(key, size)
        if etag_matches(request.headers.get("if-none-match", ""), headers["etag"]):
            return Response(status_code=304, headers=headers)
        if request.method == "HEAD":
            return Response(headers={**headers, "content-length": str(size)})
        if request.headers.get("if-range", headers["etag"]) == headers["etag"]:
            wanted = byte_range(request.headers.get("range", ""), size)
    download = await showcase.read(key, lambda stored: storage.stream(stored, wanted), as_blocked=blocked)
    return DownloadResponse(download, {**headers, "etag": _etag(key, download.size)}, wanted)


def _etag(key: str, size: int) -> str:
    # A repair by a newer encoder writes other bytes under the key, which the length tells apart.
    return f'"{key.rpartition("-")[2].partition(".")[0]}-{size}"'


@router.head("/i/{image_id}/{preset}", include_in_schema=False)
@router.get(
    "/i/{image_id}/{preset}",
    status_code=302,
    response_class=Response,
    responses={302: {"description": "To the live variant."}, **problems(InvalidRequest, NotFound)},
)
async def redirect_to_variant(
    call: Call,
    image_id: UUID,
    preset: str,
    w: Annotated[int | None, Query(ge=1, description="The least width wanted. Else the widest.")] = None,
) -> Response:
    """A lasting URL for `<img src>`. It follows replacements, and picks the format by Accept."""
    key = await call.service.showcase.choose(image_id, preset, call.request.headers.get("accept", ""), w)
    # Caches share this answer, so no header of the request may shape where it leads.
    location = f"{call.runtime.settings.public_url or '../../media'}/{key}"
    headers = {
        "location": location,
        "vary": "Accept",
        "cache-control": f"public, max-age={REDIRECT_SECONDS}",
        "access-control-allow-origin": "*",
    }
    return Response(status_code=302, headers=headers)

"""Delivery to browsers, which hold no credential."""

from contextlib import suppress
from typing import Annotated, Any
from uuid import UUID

from fastapi import APIRouter, Query, Response

from stillroom.api.context import Call, Context
from stillroom.api.download import DownloadResponse
from stillroom.api.present import live_variants
from stillroom.api.problems import problems
from stillroom.backends.catalog import views
from stillroom.rules.errors import Forbidden, InvalidRequest, NotFound, RangeNotSatisfiable, Unavailable
from stillroom.rules.keys import IMMUTABLE, is_private, mime_type_of, version_of
from stillroom.rules.serving import byte_range, choose, etag_matches
from stillroom.rules.variants import preset_of
from stillroom.workflows.upkeep.repair import report_missing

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
async def get_media(call: Call, key: str, expires: str = "", signature: str = "") -> Response:
    """A variant, under the URL that its image lists. HEAD works too."""
    # Only the exact shape of a variant's key goes on to storage.
    if not version_of(key):
        raise NotFound("There is no such variant.")
    request, storage, caching = call.request, call.runtime.storage, IMMUTABLE
    if is_private(key):
        seconds = call.service.credentials.seconds_left(key, expires, signature, call.runtime.now())
        caching = f"private, max-age={seconds}, immutable"
    headers = {"cache-control": caching, "accept-ranges": "bytes", "content-type": mime_type_of(key)}
    if not is_private(key):
        headers["access-control-allow-origin"] = "*"

    wanted = None
    if request.method == "HEAD" or "range" in request.headers or "if-none-match" in request.headers:
        if (size := await storage.size(key)) is None:
            raise await _missing(call, key)
        headers["etag"] = _etag(key, size)
        if etag_matches(request.headers.get("if-none-match", ""), headers["etag"]):
            return Response(status_code=304, headers=headers)
        if request.method == "HEAD":
            return Response(headers={**headers, "content-length": str(size)})
        if request.headers.get("if-range", headers["etag"]) == headers["etag"]:
            wanted = byte_range(request.headers.get("range", ""), size)
    if (download := await storage.stream(key, wanted)) is None:
        raise await _missing(call, key)
    return DownloadResponse(download, {**headers, "etag": _etag(key, download.size)}, wanted)


def _etag(key: str, size: int) -> str:
    # A repair by a newer encoder writes other bytes under the key, which the length tells apart.
    return f'"{key.rpartition("-")[2].partition(".")[0]}-{size}"'


async def _missing(call: Context, key: str) -> NotFound:
    with suppress(Unavailable):
        await report_missing(call.runtime, key)
    return NotFound("There is no such variant.")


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
    async with call.runtime.catalog.reading() as db:
        view = await views.get(db, image_id)
    rules = view and call.runtime.config.collections.get(view.collection)
    live = live_variants(view, view.variants()) if view and not (rules and rules.private) else {}
    offered = [v for name, v in live.items() if preset in (name, preset_of(name)) and not is_private(v.key)]
    if not offered:
        raise NotFound("No public image with this id serves this preset, or not yet.")
    key = choose(offered, call.request.headers.get("accept", ""), w).key
    # Caches share this answer, so no header of the request may shape where it leads.
    location = f"{call.runtime.settings.public_url or '../../media'}/{key}"
    headers = {
        "location": location,
        "vary": "Accept",
        "cache-control": f"public, max-age={REDIRECT_SECONDS}",
        "access-control-allow-origin": "*",
    }
    return Response(status_code=302, headers=headers)

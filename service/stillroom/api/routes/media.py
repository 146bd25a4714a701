"""Variants' files, for browsers, which hold no credential."""

from typing import Any

from fastapi import APIRouter, Request, Response

from stillroom.api.context import Context, described_query
from stillroom.api.download import file_response
from stillroom.api.problems import problems
from stillroom.api.routes.links import redirect
from stillroom.rules.audience import Audience
from stillroom.rules.errors import Forbidden, InvalidRequest, NotFound, RangeNotSatisfiable, no_such_variant
from stillroom.rules.keys import (
    IMMUTABLE,
    PUBLIC,
    in_private_folder,
    mime_type_of,
    variant_name_of,
    version_of,
)
from stillroom.rules.serving import byte_range, etag_matches
from stillroom.workflows.library.targets import Link

router = APIRouter(tags=["media"])

_PICTURE: dict[str, Any] = {"content": {"image/*": {}}}


@router.head("/media/{key:path}", include_in_schema=False)
@router.get(
    "/media/{key:path}",
    response_class=Response,
    responses={
        200: {"description": "The variant.", **_PICTURE},
        206: {"description": "The range that was asked for.", **_PICTURE},
        302: {"description": "A crop or a replacement has withdrawn it. To the live picture."},
        304: {"description": "It matches If-None-Match."},
        **problems(InvalidRequest, Forbidden, NotFound, RangeNotSatisfiable),
    },
    openapi_extra=described_query("expires", "signature", "blocked"),
)
async def get_media(request: Request, key: str) -> Response:
    """A variant, under the URL that its image lists. HEAD works too."""
    # Only the exact shape of a variant's key goes on to storage.
    if not (id := version_of(key)):
        raise no_such_variant()
    call, visitor = Context(request), Audience.ANYONE
    showcase, headers = call.service.showcase, {"accept-ranges": "bytes", "content-type": mime_type_of(key)}
    if in_private_folder(key):
        blocked = "blocked" in request.query_params
        visitor = Audience.REVIEWERS if blocked else Audience.SIGNED_URLS
        headers["cache-control"] = f"private, max-age={call.signed_for(key, as_blocked=blocked)}, immutable"
    else:
        headers |= {"cache-control": IMMUTABLE, "access-control-allow-origin": "*"}

    popular, moved = await showcase.admit(id, key, visitor)
    if moved:
        live = await call.service.links.by_id(id.image_id, Link(variant_name_of(key), "", None))
        # It stays within images/, which may be all that a CDN passes on.
        return redirect(f"../../{live.key.removeprefix(PUBLIC)}", stands_in=live.stands_in)
    wanted = None
    if request.method == "HEAD" or "range" in request.headers or "if-none-match" in request.headers:
        size = await showcase.size(key)
        headers["etag"] = _etag(key, size)
        if etag_matches(request.headers.get("if-none-match", ""), headers["etag"]):
            return Response(status_code=304, headers=headers)
        if request.method == "HEAD":
            return Response(headers={**headers, "content-length": str(size)})
        if request.headers.get("if-range", headers["etag"]) == headers["etag"]:
            wanted = byte_range(request.headers.get("range", ""), size)
    file = await showcase.open(key, wanted, popular=popular)
    headers["etag"] = _etag(key, len(file) if isinstance(file, bytes) else file.size)
    return file_response(file, headers, wanted)


def _etag(key: str, size: int) -> str:
    # A repair by a newer encoder writes other bytes under the key, which the length tells apart.
    return f'"{key.rpartition("-")[2].partition(".")[0]}-{size}"'

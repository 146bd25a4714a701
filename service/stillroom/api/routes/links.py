"""Lasting URLs for browsers, which hold no credential. Each leads to the file that is right just now."""

from typing import Annotated, Any
from uuid import UUID

from fastapi import APIRouter, Query, Request, Response

from stillroom.api.context import Call, Context, described_query
from stillroom.api.credentials import link_text
from stillroom.api.problems import problems
from stillroom.rules.errors import Busy, Forbidden, InvalidRequest, NotFound
from stillroom.rules.fields import Label
from stillroom.rules.keys import IMMUTABLE, in_private_folder, mime_type_of
from stillroom.rules.variants import preset_of
from stillroom.workflows.library.links import Destination
from stillroom.workflows.library.targets import Link

router = APIRouter(tags=["media"])

# How long a browser may go on showing a replaced picture under its lasting URL.
REDIRECT_SECONDS = 60
_REDIRECTS: dict[str, Any] = {
    "status_code": 302,
    "response_class": Response,
    "responses": {
        302: {"description": "To the file."},
        **problems(InvalidRequest, Forbidden, NotFound, Busy),
    },
}
Width = Annotated[int | None, Query(ge=1, description="The least width wanted. Else the widest.")]


@router.head("/i/{image_id}/{preset}", include_in_schema=False)
@router.get(
    "/i/{image_id}/{preset}", **_REDIRECTS, openapi_extra=described_query("v", "expires", "signature")
)
async def redirect_to_variant(request: Request, image_id: UUID, preset: str, w: Width = None) -> Response:
    """A lasting URL for `<img src>`. It follows replacements, picks the format by Accept, and has a lazy variant made.

    `preset` may also be one variant's name. For a private image, only the signed URLs in its `srcset` work.
    """
    call, query, link = (
        Context(request),
        request.query_params,
        Link(preset, request.headers.get("accept", ""), w),
    )
    if "signature" not in query:
        return _to_file(call, await call.service.links.by_id(image_id, link))
    stamp = query.get("v", "")
    seconds = call.signed_for(link_text(image_id, preset_of(preset), stamp))
    found = await call.service.links.by_id(image_id, link._replace(signed_stamp=stamp))
    if not in_private_folder(found.key):
        return _to_file(call, found)
    # The file's URL expires with the link, so following a link gains no time.
    location = f"../../media/{found.key}?{call.service.credentials.query_until(found.key, query['expires'])}"
    return redirect(location, f"private, max-age={min(seconds, REDIRECT_SECONDS)}", stands_in=found.stands_in)


@router.head("/by/{collection}/{preset}", include_in_schema=False)
@router.get("/by/{collection}/{preset}", **_REDIRECTS)
async def redirect_by_name(
    call: Call,
    collection: str,
    preset: str,
    owner: Label | None = None,
    source_id: Label | None = None,
    w: Width = None,
) -> Response:
    """As `/i/`, for the owner's first image or the one with this `source_id`. The collection needs `public_names`."""
    if owner is None and source_id is None:
        raise InvalidRequest("Give owner, source_id or both.")
    link = Link(preset, call.request.headers.get("accept", ""), w)
    if found := await call.service.links.by_name(collection, owner, source_id, link):
        return _to_file(call, found)
    return redirect(f"fallback/{call.service.fallbacks.choose(collection, link)}")


@router.head("/by/{collection}/fallback/{file}", include_in_schema=False)
@router.get(
    "/by/{collection}/fallback/{file}",
    response_class=Response,
    responses={200: {"content": {"image/*": {}}}, **problems(InvalidRequest, NotFound)},
)
async def get_fallback(call: Call, collection: str, file: str) -> Response:
    """A variant of the collection's `fallback`, which is where a name with no picture leads."""
    data = await call.service.fallbacks.read(collection, file)
    return Response(
        data, 200, {"cache-control": IMMUTABLE, "access-control-allow-origin": "*"}, mime_type_of(file)
    )


def _to_file(call: Context, found: Destination) -> Response:
    # Caches share this answer, so no header of the request may shape where it leads.
    location = f"{call.runtime.settings.public_url or '../../media'}/{found.key}"
    return redirect(location, stands_in=found.stands_in)


def redirect(
    location: str, caching: str = f"public, max-age={REDIRECT_SECONDS}", *, stands_in: bool = False
) -> Response:
    headers = {
        "location": location,
        "vary": "Accept",
        "cache-control": "no-store" if stands_in else caching,
        "access-control-allow-origin": "*",
    }
    return Response(status_code=302, headers=headers)

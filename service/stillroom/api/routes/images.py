"""Reading, editing and deleting one image."""

from typing import Annotated
from urllib.parse import quote
from uuid import UUID

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from stillroom import schemas
from stillroom.api import present
from stillroom.api.context import Call
from stillroom.api.download import DownloadResponse
from stillroom.api.problems import API, JSON_WRITE, WRITE, problems
from stillroom.rules.errors import (
    CollectionFull,
    Gone,
    ImageTooSmall,
    NotFailed,
    NotFound,
    ReviewChanged,
    TooManyCrops,
    TooManyRetries,
    VersionMismatch,
)
from stillroom.rules.fields import (
    Alt,
    CropBox,
    Decision,
    FocalPoint,
    Metadata,
    Rotation,
    VersionNumber,
    Wait,
    metadata_text,
)
from stillroom.rules.limits import SVG
from stillroom.rules.serving import etag_matches
from stillroom.workflows.library import delete, edit, review, search

router = APIRouter(tags=["images"])


class Changes(BaseModel):
    """A field that is left out stays as it is, and null clears it. `metadata` is replaced whole."""

    model_config = ConfigDict(extra="forbid")

    alt: Alt | None = Field(None, examples=["Oak chair"])
    metadata: Metadata | None = Field(None, examples=[{"credit": "The seller"}])
    focal: FocalPoint | None = Field(None, examples=[{"x": 0.5, "y": 0.25}])
    rotate: Rotation | None = Field(None, examples=[90], description="Degrees, clockwise.")
    crop: CropBox | None = Field(None, examples=[{"x": 0.1, "y": 0, "width": 0.8, "height": 1}])


@router.get(
    "/v1/images/{image_id}",
    response_model=schemas.Image,
    responses={304: {"description": "It still matches If-None-Match."}, **problems(*API, NotFound)},
)
async def get_image(
    call: Call,
    image_id: UUID,
    wait: Annotated[Wait, Query()] = 0,
    version: Annotated[VersionNumber | None, Query(description="In place of the head.")] = None,
) -> Response:
    """Poll. The answer has an ETag, and Retry-After while the head is unsettled.

    A token can name a `version` that it uploaded, even after its draft has been attached.
    """
    response = present.image_response(
        call, await call.service.watch.poll(call.caller, image_id, version, wait)
    )
    if etag_matches(call.request.headers.get("if-none-match", ""), response.headers["etag"]):
        kept = {name: value for name, value in response.headers.items() if not name.startswith("content-")}
        return Response(status_code=304, headers=kept)
    return response


@router.patch(
    "/v1/images/{image_id}",
    response_model=schemas.Image,
    responses=problems(*JSON_WRITE, NotFound, TooManyCrops, ImageTooSmall),
)
async def edit_image(
    call: Call, image_id: UUID, body: Changes, wait: Annotated[Wait, Query()] = 0
) -> Response:
    """Set text, the focal point, the rotation or the crop.

    The old variants are listed until `progress` is complete again, which `wait` waits for.
    """
    given, texts = body.model_fields_set, dict[str, str | None]()
    if "alt" in given:
        texts["alt"] = body.alt
    if "metadata" in given:
        texts["metadata_json"] = metadata_text(body.metadata or {})
    picture = {
        "focal": body.focal and body.focal.pair,
        "rotate": body.rotate or 0,
        "crop": body.crop and body.crop.crop,
    }
    await edit.edit(
        call.runtime, call.caller, image_id, texts, {name: picture[name] for name in given & picture.keys()}
    )
    return present.image_response(call, await call.service.watch.rendered(call.caller, image_id, wait))


@router.delete("/v1/images/{image_id}", status_code=204, responses=problems(*WRITE, NotFound))
async def delete_image(call: Call, image_id: UUID) -> None:
    """Delete every version, for good. The objects go within a minute."""
    await delete.delete_image(call.runtime, call.caller, image_id)


@router.post(
    "/v1/images/{image_id}/retry",
    status_code=202,
    response_model=schemas.Image,
    responses=problems(*WRITE, NotFound, NotFailed, TooManyRetries, CollectionFull),
)
async def retry_image(call: Call, image_id: UUID, wait: Annotated[Wait, Query()] = 0) -> Response:
    """Put a failed head back to `pending`, or try again the variants that a `processed` one lacks."""
    await edit.retry(call.runtime, call.caller, image_id)
    return present.image_response(
        call, await call.service.watch.settled(call.caller, image_id, None, wait), 202
    )


@router.post(
    "/v1/images/{image_id}/review",
    response_model=schemas.Image,
    responses=problems(*JSON_WRITE, NotFound, ReviewChanged, VersionMismatch),
)
async def review_image(
    call: Call, image_id: UUID, body: Decision, wait: Annotated[Wait, Query()] = 0
) -> Response:
    """Approve or block a version. An approved one is `pending` until a worker has made it live."""
    await review.decide(call.runtime, call.caller, image_id, body)
    return present.image_response(call, await call.service.watch.settled(call.caller, image_id, None, wait))


@router.get(
    "/v1/images/{image_id}/versions",
    response_model=schemas.History,
    responses=problems(*API, NotFound),
)
async def list_versions(call: Call, image_id: UUID) -> Response:
    """The history, oldest first."""
    rows = await search.history(call.runtime, call.caller, image_id)
    items = [
        {**present.version(call, row), "superseded_at": row.superseded_at, "retained": bool(row.retained)}
        for row in rows
    ]
    return present.json_response({"items": items})


@router.get(
    "/v1/images/{image_id}/original",
    response_class=Response,
    responses={
        200: {
            "description": "The uploaded bytes.",
            "content": {"image/*": {}, "application/octet-stream": {}},
        },
        **problems(*API, NotFound, Gone),
    },
)
async def get_original(
    call: Call, image_id: UUID, version: Annotated[VersionNumber | None, Query()] = None
) -> Response:
    """The head's original, or an earlier version's, with all its metadata."""
    view, download = await search.original(call.runtime, call.caller, image_id, version)
    filename = view.filename or view.original_key.rpartition("/")[2]
    headers = {
        # As an SVG it could run scripts wherever it is opened.
        "content-type": "application/octet-stream" if view.mime_type == SVG else view.mime_type,
        "content-disposition": f"attachment; filename*=UTF-8''{quote(filename, safe='')}",
        "cache-control": "private, no-store",
        "etag": f'"{view.sha256}"',
    }
    return DownloadResponse(download, headers)

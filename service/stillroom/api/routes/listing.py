"""Listing images."""

import base64
from typing import Annotated
from uuid import UUID

import orjson
from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from stillroom import schemas
from stillroom.api import present
from stillroom.api.context import Call, Context
from stillroom.api.problems import API, problems
from stillroom.rules.errors import InvalidRequest, NotFound
from stillroom.rules.fields import Checksum, CollectionName, Label, Moment, SearchText
from stillroom.rules.listing import LAST_MICROSECOND, Filter, Place
from stillroom.rules.states import Review, Status
from stillroom.workflows.library import search
from stillroom.workflows.library.similar import look_alikes

router = APIRouter(tags=["images"])

MAX_PAGE = 500
MAX_NAMED = 200
_PLACE = TypeAdapter(tuple[Label, CollectionName, Annotated[int, Field(ge=0, le=LAST_MICROSECOND)], UUID])
Owners = Annotated[list[Label], Field(max_length=MAX_NAMED)]


class ListQuery(BaseModel):
    # A misspelt filter must not list everybody's images.
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    owner: Owners = []
    owner_prefix: Label | None = None
    id: list[UUID] = Field([], max_length=MAX_NAMED)
    source_id: list[Label] = Field([], max_length=MAX_NAMED)
    sha256: list[Checksum] = Field([], max_length=MAX_NAMED)
    """The head's."""
    collection: CollectionName | None = None
    status: Status | None = None
    """The head's."""
    review: Review | None = None
    """The head's. `held` is the queue: oldest first, and without what has failed."""
    created_after: Moment | None = None
    """A date, or a date and time. It is UTC unless it says otherwise."""
    created_before: Moment | None = None
    q: SearchText | None = None
    """Part of the head's file name or of the alt text, in any case."""
    per_owner: int | None = Field(None, ge=1, le=MAX_PAGE)
    """Only the first so many of each `owner`, passing over any that are not served and failed, held or blocked."""
    limit: int = Field(100, ge=1, le=MAX_PAGE)
    cursor: str | None = None
    """The last page's `next_cursor`."""


@router.get("/v1/images", response_model=schemas.ImagePage, responses=problems(*API))
async def list_images(call: Call, query: Annotated[ListQuery, Query()]) -> Response:
    """By owner, collection and position when an owner or a prefix is named, and otherwise newest first.

    A token that can `read` lists its own scope.
    """
    wanted = Filter(
        owners=query.owner,
        collections=[query.collection] if query.collection else [],
        ids=query.id,
        source_ids=query.source_id,
        checksums=query.sha256,
        text=query.q,
        **query.model_dump(
            include={"owner_prefix", "status", "review", "created_after", "created_before", "per_owner"}
        ),
    )
    return await page_response(call, wanted, _place(query.cursor) if query.cursor else None, query.limit)


async def page_response(call: Context, wanted: Filter, after: Place | None, limit: int) -> Response:
    found, end = await search.page(call.runtime, call.caller, wanted, after, limit)
    cursor = end and base64.urlsafe_b64encode(orjson.dumps(tuple(end), default=str)).decode().rstrip("=")
    return present.json_response(
        {"items": [present.image(call, view) for view in found], "next_cursor": cursor}
    )


def _place(cursor: str) -> Place:
    try:
        return Place(*_PLACE.validate_json(base64.urlsafe_b64decode(cursor + "==")))
    except ValueError:
        raise InvalidRequest("cursor: pass a page's next_cursor as it is.") from None


@router.get(
    "/v1/images/{image_id}/similar", response_model=schemas.LookAlikes, responses=problems(*API, NotFound)
)
async def list_look_alikes(call: Call, image_id: UUID) -> Response:
    """Resized, recompressed and lightly cropped copies under any owner, nearest first. It is not for tokens."""
    found = await look_alikes(call.runtime, call.caller, image_id)
    return present.json_response(
        {"items": [{**present.image(call, view), "distance": apart} for view, apart in found]}
    )

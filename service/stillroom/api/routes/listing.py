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
from stillroom.rules.errors import InvalidRequest
from stillroom.rules.fields import CollectionName, Label
from stillroom.rules.states import Status
from stillroom.rules.views import Filter, Place, View
from stillroom.workflows.library import search

router = APIRouter(tags=["images"])

MAX_PAGE = 500
MAX_NAMED = 200
_PLACE = TypeAdapter(tuple[Label, CollectionName, Annotated[int, Field(ge=0, lt=2**63)], UUID])


class ListQuery(BaseModel):
    # A misspelt filter must not list everybody's images.
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    owner: list[Label] = Field([], max_length=MAX_NAMED)
    source_id: list[Label] = Field([], max_length=MAX_NAMED)
    collection: CollectionName | None = None
    status: Status | None = None
    """The head's."""
    per_owner: int | None = Field(None, ge=1, le=MAX_PAGE)
    """Only the first so many of each `owner`, passing over any that failed and were never served."""
    limit: int = Field(100, ge=1, le=MAX_PAGE)
    cursor: str | None = None
    """The last page's `next_cursor`."""


@router.get("/v1/images", response_model=schemas.ImagePage, responses=problems(*API))
async def list_images(call: Call, query: Annotated[ListQuery, Query()]) -> Response:
    """By owner, collection and position when an owner is named, and otherwise newest first.

    A token that can `read` lists its own scope.
    """
    wanted = Filter(query.owner, None, query.collection, query.status, query.per_owner, query.source_id)
    return await page_response(call, wanted, _place(query.cursor) if query.cursor else None, query.limit)


async def page_response(call: Context, wanted: Filter, after: Place | None, limit: int) -> Response:
    found = await search.page(call.runtime, call.caller, wanted, after, limit + 1)
    cursor = _cursor(found[limit - 1]) if len(found) > limit else None
    return present.json_response(
        {"items": [present.image(call, view) for view in found[:limit]], "next_cursor": cursor}
    )


def _cursor(last: View) -> str:
    place = [last.owner or "-", last.collection, last.position, str(last.id)]
    return base64.urlsafe_b64encode(orjson.dumps(place)).decode().rstrip("=")


def _place(cursor: str) -> Place:
    try:
        return Place(*_PLACE.validate_json(base64.urlsafe_b64decode(cursor + "==")))
    except ValueError:
        raise InvalidRequest("cursor: pass a page's next_cursor as it is.") from None

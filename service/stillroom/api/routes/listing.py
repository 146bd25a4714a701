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
from stillroom.backends.catalog import views
from stillroom.rules.errors import Forbidden, InvalidRequest
from stillroom.rules.fields import CollectionName, Label
from stillroom.rules.states import Status

router = APIRouter(tags=["images"])

MAX_PAGE = 500
MAX_OWNERS = 200
_PLACE = TypeAdapter(tuple[Label, CollectionName, Annotated[int, Field(ge=0, lt=2**63)], UUID])


class ListQuery(BaseModel):
    # A misspelt filter must not list everybody's images.
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    owner: list[Label] = Field([], max_length=MAX_OWNERS)
    collection: CollectionName | None = None
    status: Status | None = None
    """The head's."""
    per_owner: int | None = Field(None, ge=1, le=MAX_PAGE)
    """Only the first so many of each `owner`."""
    limit: int = Field(100, ge=1, le=MAX_PAGE)
    cursor: str | None = None
    """The last page's `next_cursor`."""


@router.get("/v1/images", response_model=schemas.ImagePage, responses=problems(*API, Forbidden))
async def list_images(call: Call, query: Annotated[ListQuery, Query()]) -> Response:
    """By owner, collection and position when an owner is named, and otherwise newest first.

    An upload token lists its own scope.
    """
    owners, draft_scope, collection = query.owner, None, query.collection
    if call.caller.token:
        shelf = call.caller.shelf(None, collection)
        for owner in owners:
            call.caller.shelf(owner, collection)  # Refuses any but its own.
        owners, draft_scope, collection = (
            [shelf.owner] if shelf.owner else [],
            shelf.draft_scope,
            shelf.collection,
        )
    if query.per_owner and not owners:
        raise InvalidRequest("per_owner needs at least one owner.")
    wanted = views.Filter(owners, draft_scope, collection, query.status, query.per_owner)
    return await page_response(call, wanted, _place(query.cursor) if query.cursor else None, query.limit)


async def page_response(
    call: Context, wanted: views.Filter, after: views.Place | None, limit: int
) -> Response:
    async with call.runtime.catalog.reading() as db:
        found = await views.page(db, wanted, after, limit + 1)
    cursor = _cursor(found[limit - 1]) if len(found) > limit else None
    return present.json_response(
        {"items": [present.image(call, view) for view in found[:limit]], "next_cursor": cursor}
    )


def _cursor(last: views.View) -> str:
    place = [last.owner or "-", last.collection, last.position, str(last.id)]
    return base64.urlsafe_b64encode(orjson.dumps(place)).decode().rstrip("=")


def _place(cursor: str) -> views.Place:
    try:
        return views.Place(*_PLACE.validate_json(base64.urlsafe_b64decode(cursor + "==")))
    except ValueError:
        raise InvalidRequest("cursor: pass a page's next_cursor as it is.") from None

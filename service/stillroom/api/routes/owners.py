"""What a backend does for its owners: tokens, attaching and erasure."""

import secrets
from typing import Annotated, Self
from uuid import UUID

from fastapi import APIRouter, Path, Response
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from stillroom import schemas
from stillroom.api.context import OperatorCall
from stillroom.api.present import json_response
from stillroom.api.problems import JSON_WRITE, WRITE, problems
from stillroom.api.routes.listing import MAX_PAGE, page_response
from stillroom.backends.catalog import images, views
from stillroom.rules import errors
from stillroom.rules.access import Shelf
from stillroom.rules.config import DEFAULT_COLLECTION
from stillroom.rules.fields import CollectionName, Label
from stillroom.rules.keys import public_prefix
from stillroom.settings import DAY
from stillroom.workflows.library.delete import erase_owner
from stillroom.workflows.library.owners import attach

router = APIRouter(tags=["owners"])

MAX_ATTACHED = 5000
Owner = Annotated[Label, Path(examples=["listing:42"])]


class TokenRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)

    owner: Label | None = Field(None, examples=["listing:42"])
    """With none, the token makes drafts."""
    collection: CollectionName | None = Field(None, examples=[DEFAULT_COLLECTION])
    max_files: int | None = Field(None, ge=1, le=10_000, examples=[10])
    expires_in: int | None = Field(None, ge=1, le=DAY, examples=[3600])
    """Seconds. An hour by default."""
    draft_scope: str | None = Field(None, pattern="^[A-Za-z0-9_-]{22}$", examples=[None])
    """An earlier token's, to reach the same drafts."""

    @model_validator(mode="after")
    def _one_holder(self) -> Self:
        if self.owner and self.draft_scope:
            raise ValueError("give owner or draft_scope, not both")
        return self


class Order(BaseModel):
    model_config = ConfigDict(extra="forbid")

    ids: list[UUID] = Field(max_length=MAX_ATTACHED, json_schema_extra={"uniqueItems": True})

    @field_validator("ids")
    @classmethod
    def _once_each(cls, ids: list[UUID]) -> list[UUID]:
        if len(set(ids)) < len(ids):
            raise ValueError("an id is listed twice")
        return ids


@router.post(
    "/v1/upload-tokens",
    response_model=schemas.UploadToken,
    responses=problems(*JSON_WRITE, errors.Forbidden, errors.UnknownCollection),
)
async def mint_upload_token(call: OperatorCall, body: TokenRequest | None = None) -> Response:
    """Make a credential for a browser, which reaches one collection of one owner or draft scope."""
    runtime, asked = call.runtime, body or TokenRequest.model_validate({})
    draft_scope = None if asked.owner else asked.draft_scope or secrets.token_urlsafe(16)
    shelf = Shelf(asked.owner, draft_scope, asked.collection or DEFAULT_COLLECTION)
    runtime.config.collection(shelf.collection)
    erased_at = None
    if shelf.owner:
        async with runtime.catalog.reading() as db:
            erased_at = await images.erased_at(db, shelf.owner)
    expires_at = runtime.after(asked.expires_in or 3600)
    token = call.service.credentials.mint(shelf, asked.max_files, expires_at, erased_at)
    answer = {
        "token": token,
        "expires_at": expires_at,
        **({"draft_scope": draft_scope} if draft_scope else {}),
    }
    return json_response(answer, headers={"cache-control": "no-store"})


@router.put(
    "/v1/owners/{owner:path}/{collection}",
    response_model=schemas.ImagePage,
    responses=problems(
        *JSON_WRITE,
        *(errors.Forbidden, errors.NotFound, errors.Gone),
        *(errors.NotAttachable, errors.CollectionFull, errors.UnknownCollection),
    ),
)
async def attach_images(
    call: OperatorCall, owner: Owner, collection: CollectionName, body: Order
) -> Response:
    """Attach drafts and set the order, all or nothing. Images left out follow in their old order."""
    await attach(call.runtime, call.caller, owner, collection, body.ids)
    return await page_response(call, views.Filter([owner], collection=collection), None, MAX_PAGE)


@router.delete(
    "/v1/owners/{owner:path}",
    response_model=schemas.Erasure,
    responses=problems(*WRITE, errors.Forbidden, errors.NotFound, errors.MethodNotAllowed),
)
async def erase_images(call: OperatorCall, owner: Owner) -> Response:
    """Erase all of an owner's images and what was said about them, and void the owner's tokens."""
    erased = await erase_owner(call.runtime, owner)
    # An owner's name may hold a slash. But the path of a collection must not pass for an owner with nothing.
    if not erased.image_ids and b"/" in call.request.scope["raw_path"].removeprefix(b"/v1/owners/"):
        raise errors.MethodNotAllowed(
            "No owner has this name, and only a whole owner can be erased.", limit=["PUT"]
        )
    return json_response(
        {
            "deleted": erased.images,
            "urls": [call.media_url(key) for key in erased.public_keys],
            "url_prefixes": [call.media_url(public_prefix(id)) for id in erased.image_ids],
        }
    )

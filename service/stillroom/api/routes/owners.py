"""What a backend does for its owners: tokens, attaching and erasure."""

from typing import Annotated

from fastapi import APIRouter, Path, Response

from stillroom import schemas
from stillroom.api.context import Call
from stillroom.api.present import json_response
from stillroom.api.problems import JSON_WRITE, WRITE, problems
from stillroom.api.routes.listing import MAX_PAGE, page_response
from stillroom.rules import errors
from stillroom.rules.claims import Unclaimed
from stillroom.rules.fields import CollectionName, Label, Order, TokenRequest
from stillroom.rules.keys import public_prefix
from stillroom.rules.listing import Filter
from stillroom.workflows.library.callers import grant
from stillroom.workflows.library.delete import erase_owner
from stillroom.workflows.library.owners import attach

router = APIRouter(tags=["owners"])

Owner = Annotated[Label, Path(examples=["listing:42"])]


@router.post(
    "/v1/upload-tokens",
    response_model=schemas.UploadToken,
    responses=problems(*JSON_WRITE, errors.UnknownCollection),
)
async def mint_upload_token(call: Call, body: TokenRequest | None = None) -> Response:
    """Make a credential for a browser, which reaches one collection of one owner or draft scope."""
    granted = await grant(call.runtime, call.caller, body or TokenRequest.model_validate({}))
    answer = {"token": call.service.credentials.mint(granted), "expires_at": granted.expires_at}
    if granted.scope and granted.scope.draft_scope:
        answer["draft_scope"] = granted.scope.draft_scope
    return json_response(answer, headers={"cache-control": "no-store"})


@router.put(
    "/v1/owners/{owner:path}/{collection}",
    response_model=schemas.ImagePage,
    responses=problems(
        *JSON_WRITE,
        *(errors.NotFound, errors.Gone),
        *(errors.NotAttachable, errors.CollectionFull, errors.UnknownCollection),
    ),
)
async def attach_images(call: Call, owner: Owner, collection: CollectionName, body: Order) -> Response:
    """Attach drafts and set the order, all or nothing. Images left out follow in their old order."""
    await attach(call.runtime, call.caller, owner, collection, body)
    return await page_response(call, Filter(owners=[owner], collections=[collection]), None, MAX_PAGE)


@router.delete(
    "/v1/owners/{owner:path}",
    response_model=schemas.Erasure,
    responses=problems(*WRITE, errors.NotFound, errors.MethodNotAllowed, Unclaimed),
)
async def erase_images(call: Call, owner: Owner) -> Response:
    """Erase all of an owner's images and what was said about them, and void the owner's tokens."""
    *before, last = call.request.scope["raw_path"].removeprefix(b"/v1/owners/").decode().split("/")
    erased = await erase_owner(call.runtime, call.caller, owner, last if before else None)
    return json_response(
        {
            "deleted": erased.images,
            "urls": [call.media_url(key) for key in erased.public_keys],
            "url_prefixes": [call.media_url(public_prefix(id)) for id in erased.image_ids],
        }
    )

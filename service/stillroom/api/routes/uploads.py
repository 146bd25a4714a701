"""Making a version in one request."""

import secrets
from collections.abc import Callable
from typing import Annotated, Any, TypeVar
from uuid import UUID

from fastapi import APIRouter, Header, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from stillroom import schemas
from stillroom.api.body import read_body
from stillroom.api.context import Call, Context
from stillroom.api.present import image_response, json_response
from stillroom.api.problems import API, JSON_WRITE, from_widget, problems
from stillroom.rules import errors, fields
from stillroom.rules.fields import CollectionName, Label, VersionNumber, Wait
from stillroom.rules.states import WITHHELD, Status
from stillroom.rules.upload_fields import CreateFields, ReplaceFields, UploadFields
from stillroom.rules.uploads import Create, Intent, check_rights
from stillroom.rules.views import View
from stillroom.workflows.uploads.fetch import fetch
from stillroom.workflows.uploads.receive import max_bytes_for, open_spool, receive, upload_limits
from stillroom.workflows.uploads.rollback import roll_back
from stillroom.workflows.uploads.upload import Receipt, Submission, digest_of_key

router = APIRouter(tags=["uploads"])

MAX_URL = 4096  # A signed URL with a session's token in it has about 2,000 characters.
WIDGET_WAIT_SECONDS = 25  # Some proxies give up after 30, and Uppy then reports a stall.
CKEDITOR_PART = "upload"


class _Query(UploadFields):
    wait: Wait = 0
    url: str | None = Field(None, min_length=1, max_length=MAX_URL)
    """Fetch the picture from here, if `[fetch] allow` covers it. Only for an API key, and only in the query."""


class CreateQuery(_Query, CreateFields):
    pass


class ReplaceQuery(_Query, ReplaceFields):
    pass


class Rollback(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: VersionNumber = Field(strict=True, examples=[1])


OfferedKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key", description="The same for each retry. Only a token, or tus, can do without."
    ),
]
Q = TypeVar("Q", bound=_Query)

_FILE = {"type": "string", "format": "binary"}
_FORM = {"type": "object", "required": ["file"], "properties": {"file": _FILE}}
_BODIES = {
    "requestBody": {
        "description": "A form with one file part of any name, or else the file itself under any Content-Type.",
        "content": {"multipart/form-data": {"schema": _FORM}, "application/octet-stream": {"schema": _FILE}},
    }
}
_HEADERS = {
    "Location": {"description": "Where to poll.", "schema": {"type": "string"}},
    "Idempotent-Replayed": {
        "description": "`true` if the key was seen before.",
        "schema": {"type": "string"},
    },
}


OF_AN_UPLOAD = (
    *(errors.BadIdempotencyKey, errors.KeyReused, errors.NotFound, errors.Gone, errors.CollectionFull),
    errors.AlreadyVisible,
    *(errors.UnsupportedType, errors.UnknownCollection, errors.ImageTooSmall),
)
OF_A_FILE = (errors.TokenUsedUp, errors.ImageTooLarge, errors.Undecodable, errors.Busy)
_OF_A_BODY_OR_URL = (
    *OF_A_FILE,
    errors.NotRendered,
    errors.AwaitingReview,
    errors.UrlNotAllowed,
    errors.FetchRefused,
    errors.FetchFailed,
)


def _responses(*more: type[errors.Problem]) -> dict[int | str, dict[str, Any]]:
    return {
        200: {"model": schemas.Image, "description": "It matched a stored image.", "headers": _HEADERS},
        202: {"model": schemas.Image, "description": "It made a version.", "headers": _HEADERS},
        **problems(*JSON_WRITE, *OF_AN_UPLOAD, *more),
    }


@router.post(
    "/v1/images",
    status_code=202,
    responses=_responses(*_OF_A_BODY_OR_URL),
    openapi_extra=_BODIES,
)
async def create_image(
    call: Call, query: Annotated[CreateQuery, Query()], key: OfferedKey = None
) -> Response:
    """Upload a picture. Bytes that this owner and collection already have are answered with that image."""

    def intent(stated: CreateQuery) -> Create:
        shelf = call.caller.shelf(stated.owner, stated.collection)
        call.runtime.config.collection(shelf.collection)
        return stated.intent(shelf)

    return await _upload(call, key, query, intent)


@router.put(
    "/v1/images/{image_id}/original",
    status_code=202,
    responses=_responses(*_OF_A_BODY_OR_URL, errors.VersionMismatch),
    openapi_extra=_BODIES,
)
async def replace_original(
    call: Call, image_id: UUID, query: Annotated[ReplaceQuery, Query()], key: OfferedKey = None
) -> Response:
    """Make the body the image's next version. The live version is served until that one is complete.

    An image keeps its `owner`, `collection` and `source_id`. If one is sent and differs, the answer is 404.
    """
    return await _upload(call, key, query, lambda stated: stated.intent(image_id))


@router.post("/v1/images/{image_id}/rollback", status_code=202, responses=_responses())
async def roll_back_image(
    call: Call, image_id: UUID, body: Rollback, key: OfferedKey = None, wait: Annotated[Wait, Query()] = 0
) -> Response:
    """Copy an earlier version's original as the next version. That is possible until its grace period ends."""
    receipt = await roll_back(call.runtime, call.caller, fields.idempotency_key(key), image_id, body.version)
    return _answer(call, receipt, await _settled(call, receipt, wait))


@router.get(
    "/v1/upload-limits",
    response_model=schemas.UploadLimits,
    responses=problems(*API, errors.UnknownCollection),
)
async def get_upload_limits(
    call: Call,
    owner: Annotated[Label | None, Query()] = None,
    collection: Annotated[CollectionName | None, Query()] = None,
) -> Response:
    """What this credential may upload there, so that a page can refuse a file before it sends any of it."""
    return json_response(upload_limits(call.runtime, call.caller, call.caller.shelf(owner, collection)))


async def _upload(call: Context, key: str | None, query: Q, intent_of: Callable[[Q], Intent]) -> Response:
    runtime, caller = call.runtime, call.caller
    # A token's shelf deduplicates, which makes a repeat harmless even with no key.
    key = secrets.token_hex(16) if key is None and caller.scope else fields.idempotency_key(key)
    # Whatever the query alone can show is refused before the body is read.
    intent = intent_of(query)
    check_rights(caller, intent, query.details())
    known = (
        intent.shelf.collection if isinstance(intent, Create) and (query.collection or caller.scope) else None
    )
    with (
        open_spool(max_bytes_for(runtime, caller, known)) as spool,
        call.service.shares.upload(runtime.settings, call.share),
    ):
        body = await read_body(call, spool, type(query).model_fields, needs_file=not query.url)
        # A page's form may have a `url` field of its own.
        stated = query.read(
            [*call.request.query_params.multi_items(), *(pair for pair in body.fields if pair[0] != "url")]
        )
        if query.url and spool.size:
            raise errors.InvalidRequest("Send a file or a url, and not both.")
        submission = Submission(
            caller, digest_of_key(caller, key), intent_of(stated), stated.details(), query.url
        )
        receipt = await (fetch if query.url else receive)(runtime, submission, spool)
    if not from_widget(call.request.headers):
        return _answer(call, receipt, await _settled(call, receipt, stated.wait))
    # A widget does not poll, so this answer is all that it will ever know.
    view = await _settled(
        call, receipt, stated.wait if "wait" in stated.model_fields_set else WIDGET_WAIT_SECONDS
    )
    if view.status == Status.FAILED:
        raise errors.NotRendered(view.error_detail or "")
    if body.file_part == CKEDITOR_PART and "wait" not in stated.model_fields_set:
        # With no `url`, it would save a picture that has no address.
        if view.review in WITHHELD:
            raise errors.AwaitingReview("Your photo has to be approved first. Add it again once it has been.")
        if not view.live:
            raise errors.Busy("Your photo is still being prepared. Add it again in a moment.")
    return _answer(call, receipt, view)


async def _settled(call: Context, receipt: Receipt, wait: float) -> View:
    if wait and receipt.created and not receipt.replayed:
        # It has only just been committed, so it is not worth reading until something has happened to it.
        with call.service.watch.waiting(receipt.version.image_id, wait) as waiter:
            await waiter.change(receipt.version.number)
            wait = waiter.seconds_left
    try:
        return await call.service.watch.settled(call.caller, *receipt.version, wait)
    except errors.NotFound:
        raise errors.Gone(
            "The image was deleted, or left this token's scope, after it was uploaded."
        ) from None


def _answer(call: Context, receipt: Receipt, view: View) -> Response:
    response = image_response(call, view, 202 if receipt.created else 200)
    response.headers["location"] = f"{call.base_url}/v1/images/{view.id}"
    if receipt.replayed:
        response.headers["idempotent-replayed"] = "true"
    return response

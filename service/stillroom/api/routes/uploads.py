"""The three ways of making a version."""

import json
from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar
from uuid import UUID

from fastapi import APIRouter, Depends, Header, Query, Response
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from stillroom import schemas, tracing
from stillroom.api.body import read_body
from stillroom.api.context import Call, Context
from stillroom.api.present import image_response, json_response
from stillroom.api.problems import API, JSON_WRITE, invalid, problems
from stillroom.rules import errors, fields
from stillroom.rules.fields import (
    Alt,
    CollectionName,
    FocalPoint,
    Label,
    Metadata,
    Position,
    VersionNumber,
    Wait,
)
from stillroom.rules.uploads import Create, Details, Intent, Replace, check_rights
from stillroom.workflows.uploads.ingest import Receipt
from stillroom.workflows.uploads.receive import max_bytes_for, open_spool, receive, upload_limits
from stillroom.workflows.uploads.rollback import roll_back

router = APIRouter(tags=["uploads"])


class UploadFields(BaseModel):
    """Each comes as a query parameter or as a form field."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    owner: Label | None = None
    """Your name for what the image belongs to, such as `listing:42`."""
    collection: CollectionName | None = None
    alt: Alt | None = None
    filename: str | None = None
    source_id: Label | None = None
    """Your lasting name for the picture. A create that repeats it replaces that image."""
    metadata: str | None = None
    """A JSON object."""
    focal: str | None = None
    """JSON, such as `{"x": 0.5, "y": 0.25}`."""
    priority: Literal["normal", "bulk"] = "normal"
    """`bulk` never holds up other uploads."""
    wait: Wait = 0


class CreateFields(UploadFields):
    on_match: Literal["replace", "keep"] = "replace"
    """With `keep`, an image that `source_id` or a `single` collection leads to is answered as it is."""
    dedupe: bool = True
    """With `false`, bytes that this owner and collection already have make a separate image."""
    on_deleted: Literal["create", "refuse"] = "create"
    """With `refuse`, a `source_id` whose image has been deleted is answered 410."""
    position: Position | None = None
    """A new image's place among its owner's. If it is taken, that image and the later ones move up."""


class ReplaceFields(UploadFields):
    if_version: VersionNumber | None = None
    """Refuse with 412 unless this is the head."""


class _JsonFields(BaseModel):
    metadata: Metadata | None
    focal: FocalPoint | None


class Rollback(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: VersionNumber = Field(strict=True, examples=[1])


async def _idempotency_key(
    key: Annotated[
        str | None, Header(alias="Idempotency-Key", description="The same for each retry.")
    ] = None,
) -> str:
    return fields.idempotency_key(key)


Key = Annotated[str, Depends(_idempotency_key)]
F = TypeVar("F", bound=UploadFields)

_FILE = {"type": "string", "format": "binary"}
_FORM = {"type": "object", "required": ["file"], "properties": {"file": _FILE}}
_BODIES = {
    "requestBody": {
        "required": True,
        "description": "A form with a `file` part, or else the file itself under any Content-Type.",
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


def _responses(*more: type[errors.Problem]) -> dict[int | str, dict[str, Any]]:
    return {
        200: {"model": schemas.Image, "description": "It matched a stored image.", "headers": _HEADERS},
        202: {"model": schemas.Image, "description": "It made a version.", "headers": _HEADERS},
        **problems(
            *JSON_WRITE,
            *(errors.BadIdempotencyKey, errors.KeyReused, errors.NotFound, errors.Gone),
            *(errors.UnsupportedType, errors.UnknownCollection, errors.ImageTooSmall),
            *more,
        ),
    }


_OF_A_FILE = (errors.TokenUsedUp, errors.ImageTooLarge, errors.Undecodable, errors.Busy)


@router.post(
    "/v1/images",
    status_code=202,
    responses=_responses(*_OF_A_FILE, errors.CollectionFull),
    openapi_extra=_BODIES,
)
async def create_image(call: Call, key: Key, query: Annotated[CreateFields, Query()]) -> Response:
    """Upload a picture. Bytes that this owner and collection already have are answered with that image."""

    def intent(stated: CreateFields) -> Create:
        shelf = call.caller.shelf(stated.owner, stated.collection)
        call.runtime.config.collection(shelf.collection)
        keep, refuse = stated.on_match == "keep", stated.on_deleted == "refuse"
        return Create(shelf, stated.source_id, keep, stated.dedupe, stated.position, refuse)

    return await _upload(call, key, query, intent)


@router.put(
    "/v1/images/{image_id}/original",
    status_code=202,
    responses=_responses(*_OF_A_FILE, errors.VersionMismatch),
    openapi_extra=_BODIES,
)
async def replace_original(
    call: Call, image_id: UUID, key: Key, query: Annotated[ReplaceFields, Query()]
) -> Response:
    """Make the body the image's next version. The live version is served until that one is complete.

    An image keeps its `owner`, `collection` and `source_id`. If one is sent and differs, the answer is 404.
    """

    def intent(stated: ReplaceFields) -> Replace:
        return Replace(image_id, stated.if_version, None, stated.owner, stated.collection, stated.source_id)

    return await _upload(call, key, query, intent)


@router.post("/v1/images/{image_id}/rollback", status_code=202, responses=_responses())
async def roll_back_image(
    call: Call, image_id: UUID, key: Key, body: Rollback, wait: Annotated[Wait, Query()] = 0
) -> Response:
    """Copy an earlier version's original as the next version. That is possible until its grace period ends."""
    return await _answer(call, await roll_back(call.runtime, call.caller, key, image_id, body.version), wait)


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


async def _upload(call: Context, key: str, query: F, intent_of: Callable[[F], Intent]) -> Response:
    # Whatever the query alone can show is refused before the body is read.
    intent, caller = intent_of(query), call.caller
    known = (
        intent.shelf.collection if isinstance(intent, Create) and (query.collection or caller.scope) else None
    )
    check_rights(caller, intent, _details(query))
    with (
        open_spool(max_bytes_for(call.runtime, caller, known)) as spool,
        call.service.shares.upload(call.runtime.settings, call.share),
    ):
        with tracing.stage("receive"):
            turns = call.runtime.turns.receiving, call.service.body_turn
            stated = _with_form(call, query, await read_body(call.request, spool, *turns))
        receipt = await receive(call.runtime, caller, key, intent_of(stated), _details(stated), spool)
    return await _answer(call, receipt, stated.wait)


def _with_form(call: Context, query: F, form: list[tuple[str, str]]) -> F:
    # Upload widgets add fields of their own, so unknown ones are passed over.
    known = [(name, value) for name, value in form if name in type(query).model_fields]
    values: dict[str, str] = {}
    for name, value in (*call.request.query_params.multi_items(), *known):
        if values.setdefault(name, value) != value:
            raise errors.InvalidRequest(f"{name} is given twice, with different values.")
    try:
        return type(query).model_validate(values) if known else query
    except ValidationError as error:
        raise invalid(error.errors()) from None


def _details(stated: UploadFields) -> Details:
    try:
        parsed = _JsonFields(
            metadata=json.loads(stated.metadata or "null"), focal=json.loads(stated.focal or "null")
        )
    except ValidationError as error:
        raise invalid(error.errors()) from None
    except (ValueError, RecursionError):
        raise errors.InvalidRequest("metadata and focal must each be a JSON object.") from None
    filename, focal = fields.clean_filename(stated.filename), parsed.focal.pair if parsed.focal else None
    return Details(stated.alt, filename, parsed.metadata, focal, bulk=stated.priority == "bulk")


async def _answer(call: Context, receipt: Receipt, wait: float) -> Response:
    try:
        view = await call.service.watch.settled(call.caller, *receipt.version, wait)
    except errors.NotFound:
        raise errors.Gone(
            "The image was deleted, or left this token's scope, after it was uploaded."
        ) from None
    response = image_response(call, view, 202 if receipt.created else 200)
    response.headers["location"] = f"{call.base_url}/v1/images/{view.id}"
    if receipt.replayed:
        response.headers["idempotent-replayed"] = "true"
    return response

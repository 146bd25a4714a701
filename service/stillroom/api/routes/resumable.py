"""Resumable uploads, by tus 1.0."""

import re
from email.utils import format_datetime
from functools import partial
from typing import Annotated, Any
from uuid import UUID

from fastapi import APIRouter, Depends, Header, Query, Response

from stillroom import schemas
from stillroom.api import tus
from stillroom.api.body import read_raw
from stillroom.api.context import Call, Context
from stillroom.api.present import image_response
from stillroom.api.problems import API, JSON_WRITE, WRITE, problems
from stillroom.api.routes.uploads import OF_A_FILE, OF_AN_UPLOAD, OfferedKey
from stillroom.rules import errors, fields
from stillroom.rules.fields import Wait
from stillroom.workflows.uploads.resumable import Resumable, lifetime, writer
from stillroom.workflows.uploads.resumable.append import append

router = APIRouter(tags=["resumable uploads"])

ONE = tus.PATH + "/{upload_id}"
PIECE_TYPE = "application/offset+octet-stream"
_PIECE: dict[str, Any] = {"content": {PIECE_TYPE: {"schema": {"type": "string", "format": "binary"}}}}
_OF_ANY = (errors.UnsupportedTusVersion, errors.NotFound, errors.Gone)
_OF_A_PIECE = (
    *(*JSON_WRITE, *_OF_ANY, *OF_AN_UPLOAD, *OF_A_FILE),
    *(errors.BadTusHeader, errors.OffsetMismatch, errors.UploadLocked, errors.VersionMismatch),
)


async def _speaks_tus(tus_resumable: Annotated[str, Header(examples=[tus.VERSION])] = "") -> None:
    if tus_resumable != tus.VERSION:
        raise errors.UnsupportedTusVersion(f"Send `Tus-Resumable: {tus.VERSION}`.", limit=[tus.VERSION])


_TUS = [Depends(_speaks_tus)]


@router.options(tus.PATH, status_code=204)
async def describe_tus(call: Call) -> Response:
    """The version, the extensions and the largest file."""
    headers = {
        "tus-version": tus.VERSION,
        "tus-extension": "creation,creation-with-upload,expiration,termination",
        "tus-max-size": str(call.runtime.settings.max_upload_bytes),
    }
    return Response(status_code=204, headers=headers)


@router.post(
    tus.PATH,
    status_code=201,
    response_class=Response,
    dependencies=_TUS,
    responses=problems(*_OF_A_PIECE),
    openapi_extra={"requestBody": _PIECE},
)
async def create_upload(
    call: Call,
    key: OfferedKey = None,
    upload_length: Annotated[str, Header(description="The file's size in bytes.")] = "",
    upload_metadata: Annotated[
        str,
        Header(description="An upload's fields, each as its name, a space and base64, with commas between."),
    ] = "",
) -> Response:
    """Start an upload, at the answer's `Location`. A body is its first piece."""
    length, key = _bytes("Upload-Length", upload_length), None if key is None else fields.idempotency_key(key)
    with call.service.shares.upload(call.runtime.settings, call.share):
        upload = await lifetime.create(call.runtime, call.caller, key, length, upload_metadata)
        if _has_piece(call) and not upload.received:
            upload = await _append_body(call, upload.id, 0, url_known=bool(key))
    return _progress(201, upload, location=f"{call.base_url}{tus.PATH}/{upload.id}")


@router.head(
    ONE,
    response_class=Response,
    dependencies=_TUS,
    responses={
        status: {"description": each["description"]}
        for status, each in problems(*API, *_OF_ANY, errors.UploadLocked).items()
    },
)
async def get_offset(call: Call, upload_id: UUID) -> Response:
    """Where to go on. A request that is still sending is ended first, and what it brought is kept."""
    upload = await writer.offset(call.runtime, call.caller, upload_id)
    response = _progress(200, upload)
    if upload.upload_metadata:
        response.headers["upload-metadata"] = upload.upload_metadata
    return response


@router.patch(
    ONE,
    status_code=204,
    dependencies=_TUS,
    responses=problems(*_OF_A_PIECE),
    openapi_extra={"requestBody": {"required": True, **_PIECE}},
)
async def append_piece(call: Call, upload_id: UUID, upload_offset: Annotated[str, Header()] = "") -> Response:
    """Send bytes from the upload's offset on. The answer has the full offset once the version is committed."""
    at = _bytes("Upload-Offset", upload_offset)
    if not _has_piece(call):
        raise errors.UnsupportedType(f"Send a piece with `Content-Type: {PIECE_TYPE}`.", limit=[PIECE_TYPE])
    with call.service.shares.upload(call.runtime.settings, call.share):
        return _progress(204, await _append_body(call, upload_id, at, url_known=True))


@router.get(
    ONE,
    response_model=schemas.Image,
    responses=problems(*API, errors.NotFound, errors.Gone, errors.UploadIncomplete),
)
async def get_uploaded_image(call: Call, upload_id: UUID, wait: Annotated[Wait, Query()] = 0) -> Response:
    """The image, as of the version that the upload made or matched. A match has `Upload-Matched: true`."""
    receipt = await lifetime.receipt_of(call.runtime, call.caller, upload_id)
    response = image_response(call, await call.service.watch.settled(call.caller, *receipt.version, wait))
    if not receipt.created:
        response.headers["upload-matched"] = "true"
    return response


@router.delete(ONE, status_code=204, dependencies=_TUS, responses=problems(*WRITE, *_OF_ANY))
async def terminate_upload(call: Call, upload_id: UUID) -> None:
    """Drop the upload and its pieces. An image that it has made stays."""
    await lifetime.terminate(call.runtime, call.caller, upload_id)


async def _append_body(call: Context, id: UUID, at: int, *, url_known: bool) -> Resumable:
    read, large = partial(read_raw, call), tus.is_large(call.request.headers)
    return await append(call.runtime, call.caller, id, at, read, large=large, url_known=url_known)


def _bytes(header: str, value: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", value):
        raise errors.BadTusHeader(f"Send {header}, as a whole number of bytes.")
    return int(value)


def _has_piece(call: Context) -> bool:
    return call.request.headers.get("content-type", "").partition(";")[0].strip().lower() == PIECE_TYPE


def _progress(status: int, upload: Resumable, **headers: str) -> Response:
    headers |= {
        "upload-offset": str(upload.received),
        "upload-length": str(upload.length),
        "upload-expires": format_datetime(upload.expires_at, usegmt=True),
        "cache-control": "no-store",
    }
    return Response(status_code=status, headers=headers)

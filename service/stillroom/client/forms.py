"""Putting a call's arguments into a request."""

import io
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, BinaryIO, Literal, TypedDict
from urllib.parse import quote
from uuid import UUID, uuid4

from stillroom.rules.fields import CropBox, FocalPoint
from stillroom.rules.states import Review, Status

File = bytes | str | os.PathLike[str] | BinaryIO
Id = UUID | str


class Details(TypedDict, total=False):
    """What can be said beside a file."""

    alt: str | None
    filename: str | None
    metadata: Mapping[str, Any] | None
    focal: FocalPoint | None
    rotate: int | None
    crop: CropBox | None
    priority: Literal["normal", "bulk"]
    hold: bool
    block: bool
    block_reason: str | None
    private: bool
    named_by_token: bool
    withdraw_earlier: bool
    key: str | None


class NewImage(Details, total=False):
    """Where a new image goes, and what happens if the service has it or had it."""

    owner: str | None
    collection: str | None
    source_id: str | None
    position: int | None
    on_match: Literal["replace", "keep"]
    on_deleted: Literal["create", "refuse"]
    dedupe: bool


class Filters(TypedDict, total=False):
    """What narrows a listing. A list matches any of its values."""

    collection: str | None
    owner_prefix: str | None
    id: Id | Sequence[Id] | None
    source_id: str | Sequence[str] | None
    sha256: str | Sequence[str] | None
    status: Status | None
    review: Review | None
    created_after: date | None
    created_before: date | None
    q: str | None
    per_owner: int | None


@contextmanager
def upload_request(
    file: File | None, fields: Details, allowed: type[Details], **query: Any
) -> Iterator[dict[str, Any]]:
    """Yield httpx's arguments for an upload. A file that is given by its path is open until the block ends."""
    check_names(fields, allowed)
    rest: dict[str, Any] = dict(fields)
    alt, name, reason, key = (rest.pop(field, None) for field in ("alt", "filename", "block_reason", "key"))
    objects = given(**{field: rest.pop(field, None) for field in ("metadata", "focal", "crop")})
    if name is None and isinstance(file, str | os.PathLike):
        name = Path(file).name
    # Long text goes in the form, since proxies limit URLs. But there a blank field counts as absent.
    form = given(
        alt=alt or None,
        block_reason=reason,
        filename=name and str(name).encode(errors="replace").decode(),
        **{field: json.dumps(value, default=dict) for field, value in objects.items()},
    )
    params = given(**query, **rest, alt="" if alt == "" else None)
    with _opened(file) as opened:
        parts = {field: (None, value) for field, value in (form | given(file=opened)).items()}
        yield {"params": params, "files": parts, "headers": keyed(key)}


@contextmanager
def _opened(file: File | None) -> Iterator[BinaryIO | None]:
    if isinstance(file, str | os.PathLike):
        with Path(file).open("rb") as opened:
            yield opened
    elif isinstance(file, bytes):
        yield io.BytesIO(file)
    elif file is None or file.seekable():
        yield file
    else:
        raise ValueError("The file must be seekable, so that a retry can send it again.")


def check_names(arguments: Mapping[str, object], allowed: type) -> None:
    if unknown := arguments.keys() - allowed.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def keyed(key: str | None) -> dict[str, str]:
    return {"idempotency-key": key or str(uuid4())}


def image_path(image_id: Id) -> str:
    return f"images/{UUID(str(image_id))}"


def segment(text: str) -> str:
    # A bare ".." would be resolved as a step up the path.
    return quote(text, safe="").replace(".", "%2E")

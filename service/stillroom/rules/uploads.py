"""What an upload asks for, and what it may do to the image that it meets."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol
from uuid import UUID

from stillroom.rules.access import Caller, Right, Shelf
from stillroom.rules.config import Collection
from stillroom.rules.errors import (
    CollectionFull,
    ImageTooSmall,
    NotFound,
    TooLarge,
    UnsupportedType,
    VersionMismatch,
)
from stillroom.rules.keys import digest
from stillroom.rules.recipes import Focal
from stillroom.rules.retries import BAD_BYTES
from stillroom.rules.states import Status


@dataclass(frozen=True)
class Original:
    sha256: str
    size: int
    mime_type: str
    extension: str
    width: int
    height: int
    # What came with the bytes, for where the caller states none.
    filename: str | None
    focal: Focal | None = None
    dear: bool = False


@dataclass(frozen=True)
class Details:
    """What the caller states beside the file. None leaves a value as it is."""

    alt: str | None = None
    filename: str | None = None
    metadata: dict[str, Any] | None = None
    focal: Focal | None = None
    bulk: bool = False


@dataclass(frozen=True)
class Create:
    shelf: Shelf
    source_id: str | None = None
    keep_existing: bool = False
    dedupe: bool = True


@dataclass(frozen=True)
class Replace:
    image_id: UUID
    if_version: int | None = None
    rollback_to: int | None = None
    # What the caller believes of the image. None believes nothing.
    owner: str | None = None
    collection: str | None = None
    source_id: str | None = None

    def check_meant(self, image: object) -> None:
        for name in ("owner", "collection", "source_id"):
            if getattr(self, name) not in (None, getattr(image, name)):
                raise NotFound(f"There is no image with this id and this {name}.")


Intent = Create | Replace


class Verdict(StrEnum):
    NEW = "new"
    DUPLICATE = "duplicate"
    RETRY = "retry"


class Head(Protocol):
    number: int
    status: str
    sha256: str
    error_code: str | None
    focal_x: float | None
    focal_y: float | None


def fingerprint(intent: Intent, details: Details, sha256: str) -> str:
    """Return what tells two requests under one key apart. It is a stored format."""
    if isinstance(intent, Create):
        request: list[object] = ["create", *intent.shelf, intent.source_id, intent.keep_existing]
        request += [] if intent.dedupe else ["no dedupe"]
    else:
        request = ["replace", intent.image_id, intent.if_version, intent.rollback_to]
    return digest(request, details.alt, details.filename, details.metadata, details.focal, sha256)


def decide(intent: Intent, original: Original, head: Head | None, *, original_lost: bool) -> Verdict:
    """Decide against the head of the image that the upload names or matches, if there is one."""
    if head is None:
        return Verdict.NEW
    if isinstance(intent, Replace) and intent.if_version not in (None, head.number):
        raise VersionMismatch(f"The head is version {head.number}, not {intent.if_version}.")
    if head.sha256 != original.sha256:
        return Verdict.DUPLICATE if isinstance(intent, Create) and intent.keep_existing else Verdict.NEW
    rolls_back = isinstance(intent, Replace) and intent.rollback_to
    if rolls_back and (head.focal_x, head.focal_y) != (original.focal or (None, None)):
        return Verdict.NEW
    if original_lost:
        return Verdict.NEW  # Trying again cannot bring it back, but these bytes can.
    failed_by_chance = head.status == Status.FAILED and head.error_code not in BAD_BYTES
    return Verdict.RETRY if failed_by_chance else Verdict.DUPLICATE


def check_rights(caller: Caller, details: Details) -> None:
    caller.require(Right.UPLOAD)
    if details.metadata is not None:
        caller.require(Right.METADATA)


def check_file(collection: Collection, original: Original) -> None:
    if collection.max_bytes and original.size > collection.max_bytes:
        raise too_large(collection.max_bytes)
    if collection.types and original.mime_type not in collection.types:
        raise UnsupportedType(
            f"This collection takes {', '.join(collection.types)}, and the file is {original.mime_type}.",
            limit=collection.types,
        )
    for side, pixels, least in (
        ("wide", original.width, collection.min_width),
        ("high", original.height, collection.min_height),
    ):
        if least and pixels < least:
            raise ImageTooSmall(
                f"The picture is {pixels} pixels {side}, and this collection needs at least {least}.",
                limit=least,
            )


def check_room(collection: Collection, items: int) -> None:
    """Refuse if a shelf may not hold this many."""
    if collection.capacity and items > collection.capacity:
        raise CollectionFull(
            f"This collection holds at most {collection.capacity} for each owner. Delete an image first.",
            limit=collection.capacity,
        )


def too_large(limit: int) -> TooLarge:
    return TooLarge(f"The limit is {limit:,} bytes, and this is larger.", limit=limit)

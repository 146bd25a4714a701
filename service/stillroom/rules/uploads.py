"""What an upload asks for, and what it may do to the image that it meets."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol
from uuid import UUID

from stillroom.rules.access import Caller, Right, Shelf
from stillroom.rules.config import Collection
from stillroom.rules.edits import UNEDITED, Edits, Focal
from stillroom.rules.errors import (
    CollectionFull,
    Forbidden,
    ImageTooSmall,
    NotFound,
    TokenUsedUp,
    TooLarge,
    UnsupportedType,
    VersionMismatch,
)
from stillroom.rules.geometry import Size, edited_size
from stillroom.rules.keys import digest
from stillroom.rules.limits import SVG, type_names
from stillroom.rules.retries import BAD_BYTES
from stillroom.rules.states import Status

# A damaged photo should not cost its holder a file, but each one is stored, so only this many are free.
FREE_FAILURES = 20


@dataclass(frozen=True)
class Original:
    sha256: str
    size: int
    mime_type: str
    extension: str
    width: int
    height: int
    frames: int
    # What came with the bytes, for where the caller states none.
    filename: str | None
    focal: Focal | None = None
    dear: bool = False
    edits: Edits = UNEDITED
    auto_focal: Focal | None = None


@dataclass(frozen=True)
class Details:
    """What the caller states beside the file. None leaves a value as it is."""

    alt: str | None = None
    filename: str | None = None
    metadata: dict[str, Any] | None = None
    focal: Focal | None = None  # in the edited picture
    bulk: bool = False
    hold: bool = False
    edits: Edits | None = None
    withdraw_earlier: bool = False
    private: bool = False
    named_by_token: bool = False
    block: bool = False
    block_reason: str | None = None


@dataclass(frozen=True)
class Create:
    shelf: Shelf
    source_id: str | None = None
    keep_existing: bool = False
    dedupe: bool = True
    position: int | None = None
    refuse_deleted: bool = False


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

    def check_head(self, number: int) -> None:
        if self.if_version not in (None, number):
            raise VersionMismatch(f"The head is version {number}, not {self.if_version}.")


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
    edits: str


def fingerprint(intent: Intent, details: Details, content: object) -> str:
    """Return what tells two requests under one key apart. It is a stored format.

    `content` stands for the file: its checksum, or else what the request says of it.
    """
    if isinstance(intent, Create):
        request: list[object] = ["create", *intent.shelf, intent.source_id, intent.keep_existing]
        request += [] if intent.dedupe else ["no dedupe"]
        request += [] if intent.position is None else [{"position": intent.position}]
        request += ["refuse deleted"] if intent.refuse_deleted else []
    else:
        request = ["replace", intent.image_id, intent.if_version, intent.rollback_to]
    request += ["hold"] if details.hold else []
    request += [] if details.edits is None else [{"edits": details.edits.dumps()}]
    request += [name for name in ("withdraw_earlier", "private", "named_by_token") if getattr(details, name)]
    request += [{"block": details.block_reason}] if details.block else []
    return digest(request, details.alt, details.filename, details.metadata, details.focal, content)


def decide(
    intent: Intent, original: Original, edits: Edits | None, head: Head | None, *, original_lost: bool
) -> Verdict:
    """Decide against the head of the image that the upload names or matches. `edits` are those that it states."""
    if head is None:
        return Verdict.NEW
    if isinstance(intent, Replace):
        intent.check_head(head.number)
    if head.sha256 != original.sha256 or (edits is not None and edits.dumps() != head.edits):
        return Verdict.DUPLICATE if isinstance(intent, Create) and intent.keep_existing else Verdict.NEW
    rolls_back = isinstance(intent, Replace) and intent.rollback_to
    framing = (*(original.focal or (None, None)), original.edits.dumps())
    if rolls_back and (head.focal_x, head.focal_y, head.edits) != framing:
        return Verdict.NEW
    if original_lost:
        return Verdict.NEW  # Trying again cannot bring it back, but these bytes can.
    failed_by_chance = head.status == Status.FAILED and head.error_code not in BAD_BYTES
    return Verdict.RETRY if failed_by_chance else Verdict.DUPLICATE


def check_rights(caller: Caller, intent: Intent, details: Details) -> None:
    caller.require(Right.UPLOAD)
    if details.metadata is not None:
        caller.require(Right.METADATA)
    if details.block:
        caller.require(Right.REVIEW)
    if details.private and caller.scope:
        raise Forbidden("Only an API key may send `private`, since only `presets apply` can undo it.")
    if isinstance(intent, Create) and intent.position is not None:
        caller.require(Right.EDIT)  # It moves other images, and can choose the cover.


# The refusals from here on are shown to whoever picked the photo, so they use that person's words.


def check_file(collection: Collection, original: Original, edits: Edits) -> None:
    if collection.max_bytes and original.size > collection.max_bytes:
        raise too_large(collection.max_bytes, original.size)
    check_type(collection, original.mime_type)
    check_size(collection, original.mime_type, (original.width, original.height), edits)


def check_size(collection: Collection, mime_type: str, original: Size, edits: Edits) -> None:
    """A drawing is sharp at any size."""
    width, height = edited_size(edits, original)
    what = "This crop" if edits.crop else "Once turned, this photo" if edits.rotate else "This photo"
    for side, pixels, least in (
        ("wide", width, collection.min_width),
        ("high", height, collection.min_height),
    ):
        if least and pixels < least and mime_type != SVG:
            raise ImageTooSmall(
                f"{what} is {pixels} pixels {side}, and it needs to be at least {least}.", limit=least
            )


def check_type(collection: Collection, mime_type: str) -> None:
    if mime_type not in (accepted := collection.accepted_types):
        raise UnsupportedType(
            f"This photo is in {type_names([mime_type])} format. Choose one in {type_names(accepted)}.",
            limit=accepted,
        )


def check_room(collection: Collection, items: int) -> None:
    """Refuse if a shelf may not hold this many."""
    if collection.capacity and items > collection.capacity:
        raise CollectionFull(
            f"There is room for only {_photos(collection.capacity)}. Remove one to add another.",
            limit=collection.capacity,
        )


def check_allowance(max_files: int, made: int, failed: int) -> None:
    """Refuse unless a token may make one more version. `failed` are among those that it has `made`."""
    if made - min(failed, FREE_FAILURES) >= max_files:
        raise TokenUsedUp(f"You can upload only {_photos(max_files)} here.", limit=max_files)


def too_large(limit: int, size: int | None = None) -> TooLarge:
    if size is None or _size(size) == _size(limit):
        return TooLarge(f"This photo is larger than the limit of {_size(limit)}.", limit=limit)
    return TooLarge(f"This photo is {_size(size)}, and the limit is {_size(limit)}.", limit=limit)


def _size(count: int) -> str:
    unit, name = (10**6, "MB") if count >= 10**6 else (10**3, "kB") if count >= 10**3 else (1, "bytes")
    return f"{count / unit:,.1f}".removesuffix(".0") + f" {name}"


def _photos(count: int) -> str:
    return "one photo" if count == 1 else f"{count:,} photos"

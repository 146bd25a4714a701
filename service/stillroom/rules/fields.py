"""What callers may say about an image, an owner's images or a token."""

import json
import re
import unicodedata
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self
from uuid import UUID

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    model_validator,
)

from stillroom.rules.captions import folded
from stillroom.rules.config import DEFAULT_COLLECTION, NAME_PATTERN
from stillroom.rules.edits import Crop, Focal
from stillroom.rules.errors import BadBody, BadIdempotencyKey, InvalidRequest, Problem
from stillroom.rules.states import Review

MAX_NAME = 255
MAX_ALT = MAX_REASON = 2000
MAX_METADATA_BYTES = 16_384
MAX_METADATA_DEPTH = 8
MAX_VERSION = 2**31 - 1
MAX_WAIT_SECONDS = 30
MAX_TOKEN_SECONDS = 86_400
MAX_ATTACHED = 5000
MAX_BLOCKS = 1000  # in one request or answer
MAX_POSITION = 10**15  # JavaScript's numbers are exact up to 2**53.


def _bounded_metadata(value: dict[str, Any]) -> dict[str, Any]:
    level: list[Any] = [value]
    for _ in range(MAX_METADATA_DEPTH):
        children = (child for node in level for child in (node.values() if isinstance(node, dict) else node))
        level = [child for child in children if isinstance(child, dict | list)]
    if level:
        raise ValueError(f"is nested more than {MAX_METADATA_DEPTH} deep")
    try:
        size = len(metadata_text(value).encode())
    except ValueError:
        raise ValueError("holds NaN, an infinity or half of a surrogate pair") from None
    if size > MAX_METADATA_BYTES:
        raise ValueError(f"is {size} bytes as JSON, and the limit is {MAX_METADATA_BYTES}")
    return value


def metadata_text(value: dict[str, Any]) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def _moment(value: object) -> datetime:
    """Pydantic would take 20270101 for a count of seconds."""
    # In a query, an offset's + that was not encoded arrives as a space.
    text = re.sub(r"(:\d\d(?:\.\d+)?) (\d\d:?\d\d)$", r"\1+\2", str(value))
    try:
        moment = datetime.fromisoformat(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise ValueError("must be a date or a time, such as 2027-01-31 or 2027-01-31T09:30:00Z") from None


def _not_blank(text: str) -> str:
    if not folded(text):
        raise ValueError("must not be blank")
    return text


def _not_false(value: object) -> object:
    """Make a boolean invalid, since a Literal would accept false as 0."""
    return str(value) if isinstance(value, bool) else value


Label = Annotated[str, Field(min_length=1, max_length=MAX_NAME, pattern=r"^[^\x00-\x1f\x7f]*$")]
CollectionName = Annotated[str, Field(pattern=NAME_PATTERN)]
DraftScope = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{22}$")]
Alt = Annotated[str, Field(max_length=MAX_ALT, pattern=r"^[^\x00]*$")]
Reason = Annotated[str, Field(max_length=MAX_REASON, pattern=r"^[^\x00]*$")]
Metadata = Annotated[dict[str, Any], AfterValidator(_bounded_metadata)]
Checksum = Annotated[str, Field(pattern="^[0-9a-fA-F]{64}$"), AfterValidator(str.lower)]
Moment = Annotated[datetime, BeforeValidator(_moment)]
SearchText = Annotated[
    str, Field(min_length=1, max_length=MAX_NAME, pattern=r"^[^\x00]*$"), AfterValidator(_not_blank)
]
VersionNumber = Annotated[int, Field(ge=1, le=MAX_VERSION)]
Rotation = Annotated[Literal[0, 90, 180, 270], BeforeValidator(_not_false)]
Position = Annotated[int, Field(ge=0, le=MAX_POSITION)]
Wait = Annotated[
    float,
    Field(ge=0, allow_inf_nan=False, description="Seconds to hold the answer until it settles; 30 at most."),
    AfterValidator(lambda seconds: min(seconds, MAX_WAIT_SECONDS)),
]


class FocalPoint(BaseModel):
    """Where `cover` crops centre, as fractions of the edited picture from its top left corner."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    x: float = Field(ge=0, le=1, strict=True)
    y: float = Field(ge=0, le=1, strict=True)

    @property
    def pair(self) -> Focal:
        return (self.x, self.y)


class CropBox(BaseModel):
    """What to keep, as fractions of the turned picture from its top left corner."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    x: float = Field(ge=0, lt=1, strict=True)
    y: float = Field(ge=0, lt=1, strict=True)
    width: float = Field(gt=0, le=1, strict=True)
    height: float = Field(gt=0, le=1, strict=True)

    @model_validator(mode="after")
    def _within_picture(self) -> Self:
        self.crop.check()
        return self

    @property
    def crop(self) -> Crop:
        return Crop(self.x, self.y, self.width, self.height)


class TokenRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)

    owner: Label | None = Field(None, examples=["listing:42"])
    """With none, the token makes drafts."""
    collection: CollectionName | None = Field(None, examples=[DEFAULT_COLLECTION])
    can: list[Literal["upload", "read", "edit", "delete", "metadata"]] | None = Field(
        None, min_length=1, examples=[["upload"]]
    )
    """By default `upload`, and for drafts also `read`, `edit` and `delete`."""
    max_files: int | None = Field(None, ge=1, le=10_000, examples=[10])
    """500 by default."""
    max_bytes: int | None = Field(None, ge=1, lt=2**53, examples=[20_000_000])
    """Of each file."""
    expires_in: int | None = Field(None, ge=1, le=MAX_TOKEN_SECONDS, examples=[3600])
    """Seconds. An hour by default."""
    draft_scope: DraftScope | None = Field(None, examples=[None])
    """An earlier token's, to reach the same drafts."""

    @model_validator(mode="after")
    def _one_holder(self) -> Self:
        if self.owner and self.draft_scope:
            raise ValueError("give owner or draft_scope, not both")
        return self


class Order(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    ids: list[UUID] = Field(max_length=MAX_ATTACHED)
    draft_scope: DraftScope | None = Field(None, examples=[None])
    """The drafts among `ids` must be of this scope. Take it from the user's session, and not from the form."""
    ownerless: StrictBool = False
    """Whether `ids` may name what an API key uploaded with no owner."""

    @model_validator(mode="after")
    def _once_each(self) -> Self:
        listed, self.ids = self.ids, list(dict.fromkeys(self.ids))
        # A form repeats a draft's id if its photo was picked twice. Elsewhere a repeat is a slip.
        if listed != self.ids and not self.draft_scope:
            raise ValueError("an id is listed twice in ids")
        return self


class Decision(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    version: VersionNumber = Field(strict=True, examples=[1])
    """The one that was looked at."""
    decision: Literal["approve", "block"]
    reason: Reason | None = Field(None, examples=["Stolen photo"])
    """Shown only to reviewers."""
    was: Review | None = Field(None, examples=[Review.HELD])
    """The `review` that was seen, which may be null. If it has changed, the answer is 409. Lifting a block needs it."""

    def is_stale(self, review: str | None) -> bool:
        return "was" in self.model_fields_set and self.was != review

    @property
    def review(self) -> Review:
        return Review.APPROVED if self.decision == "approve" else Review.BLOCKED


class Block(BaseModel):
    """A blocked file. An upload of the same bytes is held."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    digest: Checksum = Field(examples=["5f" * 32])
    """A digest of its checksum."""
    image_id: UUID
    """The image in which it was blocked, which may have been deleted."""


class Blocks(BaseModel):
    model_config = ConfigDict(extra="forbid")

    items: list[Block] = Field(max_length=MAX_BLOCKS)


def clean_filename(name: str | None) -> str | None:
    """Return a name that is safe to store and show. A bad name is mended, and never refused."""
    base = re.split(r"[/\\]", name or "")[-1]
    # Direction overrides make "gpj.exe" read as "exe.jpg".
    base = re.sub("[\u202a-\u202e\u2066-\u2069]", "", base)
    kept = "".join(letter for letter in base[-1000:] if unicodedata.category(letter) not in ("Cc", "Cs"))
    return kept.strip()[-MAX_NAME:] or None


def idempotency_key(header: str | None) -> str:
    key = (header or "").strip()
    if quoted := re.fullmatch(r'"(.*)"', key):
        key = re.sub(r'\\(["\\])', r"\1", quoted[1])
    if not re.fullmatch("[ -~]{1,255}", key):
        raise BadIdempotencyKey(
            "Send an Idempotency-Key header of 1 to 255 printable ASCII characters, such as a new UUID, "
            "and send the same one again when you retry."
        )
    return key


def invalid(faults: Sequence[Any]) -> Problem:
    """Word the first of pydantic's errors."""
    fault = faults[0]
    if fault["type"] == "json_invalid":
        return BadBody("The body is not valid JSON.")
    if isinstance(fault.get("input"), bytes):
        return InvalidRequest("Send the body as JSON, with `Content-Type: application/json`.")
    where = ".".join(str(part)[:100] for part in fault["loc"] if part not in ("body", "query", "path"))
    reason = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "string_pattern_mismatch" and "x00" in reason:
        reason = "must not hold control characters"
    return InvalidRequest(f"{where or 'The body, which is JSON'}: {reason}.")

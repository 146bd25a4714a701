"""The shapes of answers, for the OpenAPI file and the client. `api.present` builds them, and tests compare."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field

from stillroom.rules.access import Right
from stillroom.rules.fields import Block, CropBox, FocalPoint
from stillroom.rules.recipes import Format
from stillroom.rules.states import EventType, Review, Status

_ID = "01945b0e-7c3a-7d21-9f4e-5a1b2c3d4e5f"
_URL = f"https://images.example/media/images/{_ID}/v1/hero-3f9a1c0b7d2e4a68.webp"


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Problem(Answer):
    """RFC 9457. Branch on `code`, which is stable; show or log `detail`."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    limit: int | list[str] | None = None
    """The limit that was passed, or the values that are allowed."""
    error: str | dict[str, str] | None = None
    """`detail` again, as upload widgets read it. Only for a form that came with no Idempotency-Key."""


class Progress(Answer):
    done: int = Field(examples=[3])
    total: int = Field(examples=[3])


class Failure(Answer):
    code: str = Field(examples=["undecodable"])
    detail: str = Field(examples=["The JPEG file is damaged or cut off."])


class Original(Answer):
    sha256: str = Field(examples=["9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"])
    bytes: int = Field(examples=[2797589])
    mime_type: str = Field(examples=["image/jpeg"])
    filename: str | None = Field(examples=["chair.jpg"])
    width: int = Field(examples=[4272])
    """Upright, as a viewer shows it, and before any rotation or crop."""
    height: int = Field(examples=[2848])


class Size(Answer):
    width: int
    height: int


class Variant(Answer):
    url: str = Field(examples=[_URL])
    width: int = Field(examples=[1920])
    height: int = Field(examples=[1280])
    bytes: int = Field(examples=[181204])
    format: Format


class Placeholder(Answer):
    color: str = Field(examples=["#8a6f52"])
    data_url: str = Field(examples=["data:image/webp;base64,UklGR…"])


class Reviewed(Answer):
    by: str = Field(examples=["moderator"])
    """The key's name."""
    at: datetime
    reason: str | None = Field(examples=["Stolen photo"])


class VersionFacts(Answer):
    # A new field has a default, so that the client also reads the release before. Answers always have it.
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    version: int = Field(examples=[1])
    status: Status = Field(examples=[Status.PROCESSED])
    error: Failure | None = Field(examples=[None])
    """Why it failed, or why a `processed` one lacks a variant."""
    original: Original
    focal: FocalPoint | None
    """The caller's, in the edited picture."""
    rotate: Literal[90, 180, 270] | None = Field(examples=[None])
    crop: CropBox | None = Field(examples=[None])
    review: Review | None = Field(examples=[None])
    reviewed: Reviewed | None = Field(examples=[None])
    """The last decision. Only the right `review` sees it."""
    created_at: datetime
    processing_started_at: datetime | None
    processed_at: datetime | None
    failed_at: datetime | None = Field(examples=[None])


class Image(VersionFacts):
    """`version`, `status`, `progress`, `error` and `original` describe the head. `variants` are the live one's."""

    id: UUID = Field(examples=[_ID])
    url: str | None = Field(examples=[_URL])
    """The largest ordinary variant: one that is not a crop and not AVIF, if there is such a one."""
    owner: str | None = Field(examples=["listing:42"])
    collection: str = Field(examples=["default"])
    position: int | None = Field(examples=[0])
    """Sorts an owner's images. There can be gaps."""
    source_id: str | None = Field(examples=[None])
    named_by_token: bool = False
    """Whether a token chose `source_id`, so that `/by/` finds it only together with its owner."""
    private: bool = False
    alt: str | None = Field(examples=["Oak chair"])
    metadata: dict[str, Any] = Field(examples=[{}])
    expires_at: datetime | None = Field(examples=[None])
    """When a draft is deleted, unless it is attached first."""
    auto_focal: FocalPoint | None = Field(examples=[{"x": 0.5, "y": 0.31}])
    """Found in the edited picture once a `cover` variant needs it, and used while `focal` is null."""
    progress: Progress
    live_version: int | None = Field(examples=[1])
    file_was_blocked: bool = False
    """Whether the head is held, and a reviewer has blocked the same bytes in this image or another."""
    variants: dict[str, Variant]
    previews: dict[str, Variant] = Field(examples=[{}])
    """The files of a head that a review keeps from being live, for reviewers and, unless blocked, its uploader."""
    srcset: dict[str, dict[str, str]] = Field(examples=[{"hero": {"image/webp": f"{_URL} 1920w"}}])
    """By preset and then by type, smallest type first. A lazy preset's URLs have their files made."""
    lazy: dict[str, Size] = Field(examples=[{"web": {"width": 3840, "height": 2560}}])
    """The presets in `srcset` that are made on demand, each with its largest size."""
    placeholder: Placeholder | None


class ImagePage(Answer):
    items: list[Image]
    next_cursor: str | None = Field(examples=[None])


class LookAlike(Image):
    distance: int = Field(examples=[2])
    """0 or 1 for the same picture at any size or quality. A crop adds about the percentage that it cut."""


class LookAlikes(Answer):
    items: list[LookAlike]


class Version(VersionFacts):
    superseded_at: datetime | None
    retained: bool
    """Whether the original is still kept, and so can be rolled back to."""


class History(Answer):
    items: list[Version]


class BlockPage(Answer):
    items: list[Block]
    next_cursor: str | None = Field(examples=[None])


class UploadToken(Answer):
    token: str = Field(examples=["eyJhbGciOiJIUzI1NiJ9…"])
    expires_at: datetime
    draft_scope: str | None = None
    """Only for a token with no owner."""


class Erasure(Answer):
    deleted: int = Field(examples=[1])
    urls: list[str] = Field(examples=[[_URL]])
    """The public URLs to purge from a CDN."""
    url_prefixes: list[str] = Field(examples=[[_URL.partition("v1/")[0]]])
    """One for each image that the owner ever had. They also cover files that clean-up removed earlier."""


class EventData(Answer):
    image_id: UUID = Field(examples=[_ID])
    version: int = Field(examples=[1])
    url_prefixes: list[str] = Field([], examples=[[_URL.partition("v1/")[0]]])
    """What to purge from a CDN. Only `image.deleted` and `image.withdrawn` have it."""
    by: str | None = Field(None, examples=["moderator"])
    """The name of the key that deleted, erased or reviewed it, or `token`."""


class Event(Answer):
    id: UUID
    type: EventType
    timestamp: datetime
    data: EventData


class EventPage(Answer):
    items: list[Event]
    next_cursor: str = Field(examples=["1798804800000001"])
    """Pass it as `after`, also when `items` is empty."""


class Stats(Answer):
    images: int
    original_bytes: int
    variant_bytes: int
    backlog: int
    """Versions that are pending or processing."""
    background_backlog: int
    """Served versions with a repair, a new crop or a changed preset to come."""
    failed: int
    held: int
    """Images that wait for a reviewer."""
    webhook_backlog: int
    oldest_unfinished_seconds: float


class CollectionRules(Answer):
    name: str = Field(examples=["avatar"])
    presets: list[str] = Field(examples=[["thumb"]])
    single: bool
    max_items: int | None
    max_bytes: int
    min_width: int | None
    min_height: int | None
    types: list[str] = Field(examples=[["image/jpeg", "image/png"]])
    private: bool
    review: Literal["hold", "off"]
    public_names: bool


class UploadLimits(Answer):
    shelf: str | None = Field(examples=["3f9a1c0b7d2e4a68"])
    """The same for all uploads to one collection of one owner or draft scope, and null if there is neither."""
    single: bool
    max_items: int | None
    max_bytes: int
    """The least of the service's, the collection's and the token's."""
    min_width: int | None
    min_height: int | None
    types: list[str] = Field(examples=[["image/jpeg", "image/png"]])


class Collections(Answer):
    items: list[CollectionRules]


class Me(Answer):
    name: str = Field(examples=["moderator"])
    can: list[Right] = Field(examples=[["read", "review"]])
    """With `admin`, every right is listed."""
    collections: list[str] = Field(examples=[["default"]])
    all_collections: bool


class Health(Answer):
    status: str = Field(examples=["ok"])

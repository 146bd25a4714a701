"""An image as a caller sees it."""

import hashlib
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

import orjson

from stillroom.rules.access import Caller, Right
from stillroom.rules.audience import Audience, audience, is_private
from stillroom.rules.errors import PreconditionFailed
from stillroom.rules.keys import digest, twin_key
from stillroom.rules.serving import Listed
from stillroom.rules.states import Review


def variants_in(variants_json: str | None) -> list[Listed]:
    return [Listed(*row) for row in orjson.loads(variants_json or "[]") if row[1]]


def _column(rows_json: str | None) -> set[object]:
    return {value for (value,) in orjson.loads(rows_json or "[]")}


class View(NamedTuple):
    """An image, one of its versions, and what the live version serves."""

    id: UUID
    owner: str | None
    draft_scope: str | None
    collection: str
    position: int
    source_id: str | None
    alt: str | None
    metadata_json: str
    live: int | None
    created_at: datetime
    expires_at: datetime | None
    named_by_token: bool
    withdrawn_through: int
    number: int
    status: str
    error_code: str | None
    error_detail: str | None
    original_key: str
    sha256: str
    size: int
    mime_type: str
    filename: str | None
    width: int
    height: int
    focal_x: float | None
    focal_y: float | None
    edits: str
    due_at: datetime | None
    share: str
    processing_started_at: datetime | None
    processed_at: datetime | None
    failed_at: datetime | None
    review: str | None
    reviewed_by: str | None
    reviewed_at: datetime | None
    review_reason: str | None
    placeholder_color: str | None
    placeholder_url: str | None
    live_mime_type: str | None
    live_width: int | None
    live_height: int | None
    live_edits: str | None
    live_focal_x: float | None
    live_focal_y: float | None
    variants_json: str | None
    visibility: str | None  # the collection's
    marked_private: bool
    blocked_json: str | None  # the numbers of the image's blocked versions
    kept_json: str | None  # the keys that versions up to `withdrawn_through` still have
    uploaded_at: datetime  # this version
    auto_x: float | None
    auto_y: float | None
    concealed: bool = False  # The live version's pictures are not for this caller.
    file_was_blocked: bool = False  # This version is held, and a reviewer has blocked the same bytes.
    shows_previews: bool = False  # This version's are, though it is not live.

    @property
    def private(self) -> bool:
        return is_private(self.visibility, self.marked_private)

    @property
    def has_previews(self) -> bool:
        return self.review is not None and self.number != self.live

    @property
    def live_stamp(self) -> str:
        """It changes when the live picture does, by a replacement or an edit."""
        edits = (self.live_edits, self.live_focal_x, self.live_focal_y)
        return str(self.live) if edits == ("", None, None) else f"{self.live}-{digest(edits)[:8]}"

    def audience_of(self, number: int) -> Audience:
        """Of other versions, a view knows only the blocks. A held one was never live, so has no public URL."""
        blocked, is_shown = _column(self.blocked_json), number == self.number
        review = Review.BLOCKED if number in blocked else self.review if is_shown else None
        taken_down = bool(blocked) and self.live is None and not is_shown
        return audience(self.visibility, self.marked_private, review, taken_down=taken_down)

    def has_withdrawn(self, key: str, number: int) -> bool:
        """Whether a crop or a replacement has ended this file of version `number` before its grace period did."""
        # A public file also answers for its private copy, until that has been made.
        either = {key, twin_key(key, private=False)}
        return number <= self.withdrawn_through and either.isdisjoint(_column(self.kept_json))

    def variants(self) -> list[Listed]:
        """Return those of this version and of the live one."""
        return variants_in(self.variants_json)

    def for_caller(self, caller: Caller) -> "View":
        return self if caller.may(Right.METADATA) else self._replace(metadata_json="{}")

    def etag(self, body: bytes) -> str:
        """The first half follows what callers set, and the second the whole answer."""
        return f'"{self._stated_digest()}-{hashlib.sha256(body).hexdigest()[:16]}"'

    def check_unchanged(self, if_match: str) -> None:
        """Only the first half counts, so that rendering and a URL's new signature refuse no write."""
        # A proxy that compresses an answer marks its ETag as weak.
        tags = {tag.strip().removeprefix("W/").strip('"').partition("-")[0] for tag in if_match.split(",")}
        if not tags & {"*", self._stated_digest()}:
            raise PreconditionFailed("The image has changed since the ETag in If-Match. Read it again.")

    def _stated_digest(self) -> str:
        place = (self.owner, self.position, self.source_id)
        stated = (self.id, self.number, *place, self.alt, self.metadata_json, self.focal_x, self.focal_y)
        if_set = filter(None, (self.review, self.edits))
        return hashlib.sha256(orjson.dumps((*stated, *if_set), default=str)).hexdigest()[:16]

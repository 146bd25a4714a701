"""An image as a caller sees it, and how a listing is asked for."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

import orjson

from stillroom.rules.access import Caller, Right
from stillroom.rules.errors import PreconditionFailed
from stillroom.rules.serving import Listed
from stillroom.rules.states import Status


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
    processing_started_at: datetime | None
    processed_at: datetime | None
    failed_at: datetime | None
    placeholder_color: str | None
    placeholder_url: str | None
    variants_json: str | None
    private: bool
    concealed: bool = False  # Its pictures are not for this caller.

    def variants(self) -> list[Listed]:
        """Return those of this version and of the live one."""
        return [Listed(*row) for row in orjson.loads(self.variants_json or "[]") if row[1]]

    def for_caller(self, caller: Caller) -> "View":
        return self if caller.may(Right.METADATA) else self._replace(metadata_json="{}")

    def etag(self, body: bytes) -> str:
        """The first half follows what callers set, and the second the whole answer."""
        return f'"{self._edits_digest()}-{hashlib.sha256(body).hexdigest()[:16]}"'

    def check_unchanged(self, if_match: str) -> None:
        """Only the first half counts, so that rendering and a URL's new signature refuse no write."""
        # A proxy that compresses an answer marks its ETag as weak.
        tags = {tag.strip().removeprefix("W/").strip('"').partition("-")[0] for tag in if_match.split(",")}
        if not tags & {"*", self._edits_digest()}:
            raise PreconditionFailed("The image has changed since the ETag in If-Match. Read it again.")

    def _edits_digest(self) -> str:
        place = (self.owner, self.position, self.source_id)
        edits = (self.id, self.number, *place, self.alt, self.metadata_json, self.focal_x, self.focal_y)
        return hashlib.sha256(orjson.dumps(edits, default=str)).hexdigest()[:16]


class Place(NamedTuple):
    """Where a page of a listing ended."""

    owner: str
    collection: str
    position: int
    id: UUID


@dataclass(frozen=True)
class Filter:
    owners: Sequence[str] = ()
    draft_scope: str | None = None
    collection: str | None = None
    status: Status | None = None
    per_owner: int | None = None
    source_ids: Sequence[str] = ()

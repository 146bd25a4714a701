"""What a caller states beside a file. It comes in a query, a form or tus's Upload-Metadata."""

import json
from collections.abc import Iterable
from typing import Any, Literal, Self
from uuid import UUID

from pydantic import BaseModel, ConfigDict, ValidationError

from stillroom.rules.access import Shelf
from stillroom.rules.edits import Edits
from stillroom.rules.errors import InvalidRequest
from stillroom.rules.fields import (
    Alt,
    CollectionName,
    CropBox,
    FocalPoint,
    Label,
    Metadata,
    Position,
    Reason,
    Rotation,
    VersionNumber,
    clean_filename,
    invalid,
)
from stillroom.rules.uploads import Create, Details, Replace


class _JsonFields(BaseModel):
    metadata: Metadata | None
    focal: FocalPoint | None
    rotate: Rotation | None
    crop: CropBox | None


class UploadFields(BaseModel):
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
    rotate: str | None = None
    """90, 180 or 270 degrees, clockwise."""
    crop: str | None = None
    """JSON, in fractions of the turned picture, such as `{"x": 0.1, "y": 0, "width": 0.8, "height": 1}`."""
    priority: Literal["normal", "bulk"] = "normal"
    """`bulk` never holds up other uploads."""
    hold: bool = False
    """Hold the new version for review, whatever its collection does."""
    block: bool = False
    """Store the new version as blocked. It needs the right `review`."""
    block_reason: Reason | None = None
    private: bool = False
    """With a new version, make the image private, whatever its collection is. It is not for tokens."""
    named_by_token: bool = False
    """Trust `source_id` no more than if a token had chosen it."""
    withdraw_earlier: bool = False
    """Once this version is live, end the earlier versions' files. Their URLs then lead to the live picture."""

    @classmethod
    def read(cls, pairs: Iterable[tuple[str, str]]) -> Self:
        """Upload widgets add fields of their own, so unknown ones are passed over."""
        values: dict[str, str] = {}
        for name, value in pairs:
            if name in cls.model_fields and values.setdefault(name, value) != value:
                raise InvalidRequest(f"{name} is given twice, with different values.")
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise invalid(error.errors()) from None

    def details(self) -> Details:
        try:
            parsed = _JsonFields(**{name: self._json(name) for name in _JsonFields.model_fields})
        except ValidationError as error:
            raise invalid(error.errors()) from None
        filename, focal = clean_filename(self.filename), parsed.focal.pair if parsed.focal else None
        edits = None
        if parsed.rotate is not None or parsed.crop:
            edits = Edits(parsed.rotate or 0, parsed.crop.crop if parsed.crop else None)
        if self.block_reason and not self.block:
            raise InvalidRequest("block_reason needs block=true.")
        as_stated = {"hold", "block", "block_reason", "private", "named_by_token", "withdraw_earlier"}
        bulk = self.priority == "bulk"
        return Details(
            self.alt,
            filename,
            parsed.metadata,
            focal,
            bulk,
            edits=edits,
            **self.model_dump(include=as_stated),
        )

    def _json(self, name: str) -> Any:
        try:
            return json.loads(getattr(self, name) or "null")
        except (ValueError, RecursionError):
            form = "90, 180 or 270" if name == "rotate" else "a JSON object"
            raise InvalidRequest(f"{name} must be {form}.") from None


class CreateFields(UploadFields):
    on_match: Literal["replace", "keep"] = "replace"
    """With `keep`, an image that `source_id` or a `single` collection leads to is answered as it is."""
    dedupe: bool = True
    """With `false`, bytes that this owner and collection already have make a separate image."""
    on_deleted: Literal["create", "refuse"] = "create"
    """With `refuse`, a `source_id` whose image was deleted, or an owner who was erased, is answered 410."""
    position: Position | None = None
    """A new image's place among its owner's. If it is taken, that image and the later ones move up."""

    def intent(self, shelf: Shelf) -> Create:
        keep, refuse = self.on_match == "keep", self.on_deleted == "refuse"
        return Create(shelf, self.source_id, keep, self.dedupe, self.position, refuse)


class ReplaceFields(UploadFields):
    if_version: VersionNumber | None = None
    """Refuse with 412 unless this is the head."""

    def intent(self, image_id: UUID) -> Replace:
        return Replace(image_id, self.if_version, None, self.owner, self.collection, self.source_id)

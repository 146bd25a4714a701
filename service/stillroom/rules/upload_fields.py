"""What a caller states beside a file. It comes in a query, a form or tus's Upload-Metadata."""

import json
from collections.abc import Iterable
from typing import Literal, Self
from uuid import UUID

from pydantic import BaseModel, ConfigDict, ValidationError

from stillroom.rules.access import Shelf
from stillroom.rules.errors import InvalidRequest
from stillroom.rules.fields import (
    Alt,
    CollectionName,
    FocalPoint,
    Label,
    Metadata,
    Position,
    VersionNumber,
    clean_filename,
    invalid,
)
from stillroom.rules.uploads import Create, Details, Replace


class _JsonFields(BaseModel):
    metadata: Metadata | None
    focal: FocalPoint | None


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
    priority: Literal["normal", "bulk"] = "normal"
    """`bulk` never holds up other uploads."""
    hold: bool = False
    """Hold the new version for review, whatever its collection does."""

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
            parsed = _JsonFields(
                metadata=json.loads(self.metadata or "null"), focal=json.loads(self.focal or "null")
            )
        except ValidationError as error:
            raise invalid(error.errors()) from None
        except (ValueError, RecursionError):
            raise InvalidRequest("metadata and focal must each be a JSON object.") from None
        filename, focal = clean_filename(self.filename), parsed.focal.pair if parsed.focal else None
        return Details(self.alt, filename, parsed.metadata, focal, self.priority == "bulk", self.hold)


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

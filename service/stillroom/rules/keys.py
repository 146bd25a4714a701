"""Storage keys. They are a stored format, and no text from a client goes into one."""

import hashlib
import json
import re
from typing import NamedTuple
from uuid import UUID

from stillroom.rules.recipes import MIME_TYPES, Recipe

ORIGINALS, PUBLIC, PRIVATE, PIECES = "originals/", "images/", "private/", "uploads/"
IMMUTABLE = "public, max-age=31536000, immutable"

_VARIANT = re.compile(
    r"(?:images|private)/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/v([1-9][0-9]{0,8})"
    r"/[a-z0-9][a-z0-9_.-]{0,63}-[0-9a-f]{16}\.(?:webp|avif|jpg|png)"
)


class VersionId(NamedTuple):
    image_id: UUID
    number: int


def digest(*parts: object) -> str:
    """Hash values so that no two lists of them run together."""
    return hashlib.sha256(json.dumps(parts, default=str, sort_keys=True).encode()).hexdigest()


def original_key(image_id: UUID, upload_id: UUID, extension: str) -> str:
    # Racing replacements do not yet know their version numbers.
    return f"{ORIGINALS}{image_id}/{upload_id}.{extension}"


def piece_key(upload_id: UUID, offset: int, writer: UUID) -> str:
    # The keys sort as the pieces follow each other. Two requests may try to write at one offset.
    return f"{PIECES}{upload_id}/{offset:016}-{writer.hex}"


def public_prefix(image_id: UUID) -> str:
    return f"{PUBLIC}{image_id}/"


def variant_key(
    version: VersionId, sha256: str, name: str, recipe: Recipe, *, private: bool, generation: int = 0
) -> str:
    folder = f"{PRIVATE if private else PUBLIC}{version.image_id}/v{version.number}"
    return f"{folder}/{name}-{digest(sha256, recipe.dumps(), generation)[:16]}.{recipe.extension}"


def version_of(key: str) -> VersionId | None:
    """Return the version that a variant's key names, or None for any other text."""
    match = _VARIANT.fullmatch(key)
    return match and VersionId(UUID(match[1]), int(match[2]))


def in_private_folder(key: str) -> bool:
    """This is where the file lies. Who may see its picture is for `rules.audience` to say."""
    return not key.startswith(PUBLIC)


def twin_key(key: str, *, private: bool) -> str:
    """Return the private or the public key of the same picture."""
    return (PRIVATE if private else PUBLIC) + key.partition("/")[2]


def variant_name_of(key: str) -> str:
    return key.rpartition("/")[2].rpartition("-")[0]


def format_of(key: str) -> str:
    extension = key.rpartition(".")[2]
    return "jpeg" if extension == "jpg" else extension


def mime_type_of(key: str) -> str:
    return MIME_TYPES[format_of(key)]

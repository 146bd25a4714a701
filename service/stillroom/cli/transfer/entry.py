"""One file to import, with what is said about it."""

import hashlib
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stillroom.cli.transfer.address import Address, S3Address
from stillroom.rules.fields import CropBox, FocalPoint
from stillroom.rules.uploads import too_large


class Unusable(Exception):
    """This file cannot be imported, and the others can. The message is the reason that the report gives."""


@dataclass(slots=True, eq=False)
class Entry:
    file: Path | Address
    # What reports call it: relative to the folder or the manifest with forward slashes, or an address.
    path: str
    owner: str | None = None
    collection: str | None = None
    alt: str | None = None
    filename: str | None = None
    source_id: str | None = None
    metadata: dict[str, Any] | None = None
    focal: FocalPoint | None = None
    rotate: int | None = None
    crop: CropBox | None = None
    sha256: str | None = None
    hold: bool = False
    block: bool = False
    block_reason: str | None = None
    private: bool = False
    named_by_token: bool = False
    # Of an object that was found by listing a bucket.
    etag: str | None = None

    def derived_source_id(self) -> str:
        """A stored format: if it changed, a second run would not know the first one's images.

        A remote file's needs no checksum, so that a second run can look for it without a download.
        """
        if isinstance(self.file, Path):
            # macOS spells accents in file names in another way than Linux and Windows.
            text = f"{unicodedata.normalize('NFC', self.path)}\n{self.sha256}"
        elif isinstance(self.file, S3Address) and self.etag:
            text = f"{self.file.key}\netag:{self.etag}"
        else:
            text = self.file.identity
        return f"import:{hashlib.sha256(text.encode(errors='surrogateescape')).hexdigest()}"

    def set_checksum(self, sha256: str) -> None:
        if self.sha256 not in (None, sha256):
            raise Unusable("Its checksum is not the manifest's sha256, so it is damaged or was changed.")
        self.sha256 = sha256


def checksum_of(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


def check_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise Unusable(f"{too_large(max_bytes).detail} (too_large)")


def unreadable(error: OSError) -> Unusable:
    return Unusable(f"It cannot be read: {error.strerror}.")

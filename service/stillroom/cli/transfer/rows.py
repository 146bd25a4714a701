"""One file to move, with what is said about it."""

import hashlib
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field, Json

from stillroom.cli.transfer.address import Address, S3Address
from stillroom.rules.fields import Alt, Checksum, CropBox, FocalPoint, Label, Metadata, Reason, Rotation


class Unusable(Exception):
    """This file cannot be moved, and the others can. The message is the reason that the report gives."""


@dataclass(eq=False)
class Columns:
    """A manifest's columns, in the order in which `export` writes them."""

    # In a row it is what reports call the file: a relative path with forward slashes, or an address.
    path: Annotated[str, Field(pattern=r"^[^\x00]+$")]
    owner: Label | None = None
    collection: Label = ""
    alt: Alt | None = None
    filename: str | None = None
    source_id: Label | None = None
    metadata: Json[Metadata] | None = None
    focal: Json[FocalPoint] | None = None
    sha256: Checksum | None = None
    hold: bool = False
    rotate: Json[Rotation] | None = None
    crop: Json[CropBox] | None = None
    block: bool = False
    block_reason: Reason | None = None
    private: bool = False
    named_by_token: bool = False


@dataclass(eq=False, kw_only=True)
class Row(Columns):
    file: Path | Address
    etag: str | None = None  # of an object that was found by listing a bucket
    # The worklist fills in the rest.
    number: int = 0
    named: bool = False  # whether the manifest gave the source_id
    address: str | None = None  # a remote file's identity
    position: int | None = None
    image_id: str | None = None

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

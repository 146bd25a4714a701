"""What a header says, and the bounded reader that finds it out."""

import io
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, BinaryIO, NamedTuple, TypeVar

from stillroom.rules.errors import Undecodable, UnsupportedType
from stillroom.rules.geometry import Box, Size
from stillroom.rules.limits import INPUT_TYPES, PHOTO_TYPES, type_names

HEAD_BYTES = 4096  # enough to tell the type
# Far more than a real file needs. It bounds the time spent on one that is made of empty blocks.
MAX_READS = 200_000
# Far more than a real file has. It bounds the memory spent on them.
MAX_SPLICES = 5_000
SIGNATURES = {
    "jpeg": rb"\xff\xd8\xff",
    "png": rb"\x89PNG\r\n\x1a\n",
    "webp": rb"RIFF....WEBP",
    "gif": rb"GIF8[79]a",
    "tiff": rb"II[*+]\0|MM\0[*+]",
    "bmp": rb"BM.{12}[\x0c\x10\x28\x34\x38\x40\x6c\x7c]\0\0\0",
}

Edge = TypeVar("Edge", int, float)


class Splice(NamedTuple):
    """Replace the bytes from `start` to `end` before a decoder sees them."""

    start: int
    end: int
    replacement: bytes = b""


@dataclass(frozen=True)
class Colours:
    """A colour space that is declared by numbers, and not by a profile."""

    primaries: int | tuple[float, ...] = 1  # an H.273 code, or x and y of white, red, green and blue
    transfer: int = 13  # an H.273 code
    gamma: float | None = None  # PNG's, which takes the place of `transfer`


@dataclass(frozen=True)
class Header:
    kind: str  # a key of INPUT_TYPES
    stored: Size  # before turning
    orientation: int = 1  # as in EXIF
    frames: int = 1  # of an animation; further pages and pictures do not count
    plays: int = 0  # 0 is for ever
    hides_default: bool = False  # of an APNG, whose ordinary picture is then no frame
    bits: int = 8
    progressive: bool = False
    lossless: bool = False  # of a JPEG, which then cannot be shrunk while decoding
    subsampled: bool = False  # of a JPEG whose colour has less resolution than its brightness
    planar: bool = False  # of a JPEG whose channels are brightness and colour, in the usual coding
    window: Box | None = None  # the part of the coded picture that is shown, if not all
    uncropped: Size | None = None  # the size of which `window` is a part
    colours: Colours | None = None
    profile_at: tuple[int, int] | None = None  # start and end of a profile that the decoder may keep back
    extent: tuple[float, float] | None = None  # a drawing's size, before it is rounded to whole pixels
    splices: tuple[Splice, ...] = ()  # these hide metadata, so that it can never fail a good picture

    @property
    def mime_type(self) -> str:
        return INPUT_TYPES[self.kind]

    @property
    def extension(self) -> str:
        return "jpg" if self.kind == "jpeg" else self.kind

    @property
    def size(self) -> Size:
        """The upright size."""
        return turned(self.stored, self.orientation)

    @property
    def width(self) -> int:
        return self.size[0]

    @property
    def height(self) -> int:
        return self.size[1]


def turned(size: Size, orientation: int) -> Size:
    return (size[1], size[0]) if orientation >= 5 else size


def as_stored(
    box: tuple[Edge, Edge, Edge, Edge], upright: Size, orientation: int
) -> tuple[Edge, Edge, Edge, Edge]:
    """Return where a part of the upright picture is before turning."""
    left, top, right, bottom = box
    if orientation in (2, 3, 6, 7):
        left, right = upright[0] - right, upright[0] - left
    if orientation in (3, 4, 7, 8):
        top, bottom = upright[1] - bottom, upright[1] - top
    return (top, left, bottom, right) if orientation >= 5 else (left, top, right, bottom)


class UnsupportedFile(UnsupportedType):
    """The file is not an accepted kind of image"""

    def __init__(self, what: str, accepted: Iterable[str] = PHOTO_TYPES.values()) -> None:
        """`what` completes "The file is …". A caller that knows the collection raises it again with its types."""
        self.what, types = what, list(accepted)
        super().__init__(f"The file is {what}. Choose a photo in {type_names(types)}.", limit=types)


def add_splice(splices: list[Splice], splice: Splice) -> None:
    if len(splices) >= MAX_SPLICES:
        raise Undecodable(
            f"The file has more than {MAX_SPLICES:,} metadata blocks. Save it again without them."
        )
    splices.append(splice)


class Reader:
    """Reads at absolute offsets. A read that the file cannot satisfy raises EOFError."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._reads = 0
        self.size = file.seek(0, io.SEEK_END)

    def up_to(self, offset: int, length: int) -> bytes:
        """Read `length` bytes, or as many as there are."""
        self._reads += 1
        if self._reads > MAX_READS:
            raise Undecodable("The file is split into too many blocks. Save it again from an image editor.")
        if not 0 <= offset < self.size:
            return b""
        self._file.seek(offset)
        return self._file.read(length)

    def read(self, offset: int, length: int) -> bytes:
        data = self.up_to(offset, length)
        if len(data) < length:
            raise EOFError
        return data

    def unpack(self, layout: str, offset: int) -> tuple[Any, ...]:
        return struct.unpack(layout, self.read(offset, struct.calcsize(layout)))

    def number(self, layout: str, offset: int) -> int:
        return int(self.unpack(layout, offset)[0])

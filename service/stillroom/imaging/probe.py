"""Say what a file is from its header, and refuse what cannot be rendered."""

import base64
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import BinaryIO
from urllib.parse import unquote_to_bytes

import filetype

from stillroom.imaging.headers import bmp, gif, heif, jpeg, png, svg, tiff, webp
from stillroom.imaging.headers.base import HEAD_BYTES, SIGNATURES, Header, Reader, UnsupportedFile
from stillroom.rules.errors import ImageTooLarge, Undecodable
from stillroom.rules.limits import INPUT_TYPES, MAX_ANIMATION_PIXELS, MAX_FRAMES, MAX_PIXELS, MAX_SIDE

__all__ = ["HEAD_BYTES", "Header", "is_drawing", "is_picture", "probe", "read_header", "type_at_start"]

READERS: dict[str, Callable[[Reader], Header]] = {
    "jpeg": jpeg.read,
    "png": png.read,
    "webp": webp.read,
    "gif": gif.read,
    "avif": heif.read,
    "heic": heif.read,
    "tiff": tiff.read,
    "bmp": bmp.read,
    "svg": svg.read,
}
SIGNATURE_BYTES = 48  # which covers a HEIF file's list of brands
AS_BYTES = "and must be sent as the picture's own bytes"
# What people mistake for a photo, in words that they know. `filetype` names the rest.
OTHER_TYPES = {
    # A form comes first, since its text can hold any of the others.
    "a whole multipart form, whose Content-Type must be multipart/form-data and name its boundary": (
        rb"(?i)([\s -~]*\n)?--[^\n]+\n(content-[^\n]+\n)*content-disposition:"
    ),
    "a web page (HTML)": rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html|head|body)",
    "a PDF document": rb"%PDF",
    "a JPEG XL image": rb"\xff\x0a|\0\0\0\x0cJXL ",
    "a JPEG 2000 image": rb"\xff\x4f\xff\x51|\0\0\0\x0cjP  ",
    "a Photoshop document": rb"8BPS",
    "a camera RAW file": rb"....ftypcrx |FUJIFILMCCD-RAW|IIR[OS]|IIU\0",
    f"a data URL in base64, {AS_BYTES}": rb"(?i)[\s -~]*?\bdata(:|%3A)[!-~]{0,100}?base64",
    f"quoted-printable text, {AS_BYTES}": rb"=FF=D8=FF|=89PNG",
    f"compressed with gzip, {AS_BYTES}": rb"\x1f\x8b\x08",
}


def probe(file: BinaryIO) -> Header:
    """Return the header of a picture that is within the limits. The file is left open, at any position.

    Raises UnsupportedType, ImageTooLarge or Undecodable. No pixel is decoded, so a file that passes may
    still turn out to be damaged.
    """
    header = read_header(file)
    _check_limits(header)
    return header


def read_header(file: BinaryIO) -> Header:
    """As `probe`, but of any size."""
    reader = Reader(file)
    kind = _require_picture(_head_of(reader))
    try:
        header = READERS[kind](reader)
        if min(header.stored) < 1:
            raise ValueError("no pixels")
    except (EOFError, ValueError, LookupError) as error:
        fault = "is cut off" if isinstance(error, EOFError) else "has a damaged header"
        raise Undecodable(
            f"The {kind.upper()} file {fault}. Save or copy it again, then upload it."
        ) from error
    return header


def is_drawing(file: BinaryIO) -> bool:
    """Whether it is an SVG, good or bad. This parses none of it."""
    return svg.is_svg(_head_of(Reader(file)))


def _head_of(reader: Reader) -> bytes:
    head = reader.up_to(0, HEAD_BYTES)
    if svg.may_follow(head) and svg.is_svg(longer := reader.up_to(0, svg.MAX_PROLOG_BYTES)):
        return longer
    return head


def type_at_start(head: bytes) -> str | None:
    """Return the type of a file of which only this much has come, or None if it is too little to tell.

    Raises UnsupportedType if it is no picture.
    """
    enough = HEAD_BYTES if b"mif1" in head else SIGNATURE_BYTES  # That brand leaves the codec to a later box.
    if len(head) < enough or (svg.may_follow(head) and not svg.is_svg(head)):
        return None
    return INPUT_TYPES[_require_picture(head)]


def _require_picture(head: bytes) -> str:
    if (kind := _kind_of(head)) is None:
        raise UnsupportedFile(_describe(head))
    return kind


def is_picture(head: bytes) -> bool:
    # Text can begin with "GIF89a", but it has no zero byte, and every picture's header has.
    return bool(_kind_of(head)) and 0 in head


def _kind_of(head: bytes) -> str | None:
    return _match(SIGNATURES, head) or heif.kind_of(head) or ("svg" if svg.is_svg(head) else None)


def _match(patterns: dict[str, bytes], head: bytes) -> str | None:
    return next((name for name, pattern in patterns.items() if re.match(pattern, head, re.DOTALL)), None)


def _describe(head: bytes) -> str:
    if not head:
        return "empty"
    with suppress(zlib.error):
        if svg.is_svg(zlib.decompressobj(wbits=31).decompress(head, HEAD_BYTES)):
            return "a compressed SVG (.svgz), and not a plain one"
    if name := _match(OTHER_TYPES, head):
        return name
    # Alone, or as a value in JSON or in a form, where its slashes may be escaped.
    text = unquote_to_bytes(head[:256]).replace(b"\\/", b"/")
    if any(_kind_of(base64.b64decode(run, b"-_")) for run in re.findall(rb"[\w+/-]{32}", text)):
        return f"base64 text, {AS_BYTES}"
    try:
        guess = filetype.guess(head)
    except (IndexError, ValueError):  # Some of its matchers read past the end of a short file.
        guess = None
    if guess is None or guess.mime in INPUT_TYPES.values():
        return "not an image of a known type"
    name = guess.extension.upper()
    return f"a video ({name})" if guess.mime.startswith("video/") else f"in {name} format"


def _check_limits(header: Header) -> None:
    width, height = header.size
    if width * height > MAX_PIXELS:
        raise ImageTooLarge(
            f"The picture is {width} x {height} pixels, and the limit is {MAX_PIXELS // 10**6} megapixels.",
            limit=MAX_PIXELS,
        )
    if max(width, height) > MAX_SIDE:
        raise ImageTooLarge(
            f"The picture is {width} x {height} pixels, and the limit for a side is {MAX_SIDE:,}.",
            limit=MAX_SIDE,
        )
    if header.frames > MAX_FRAMES:
        raise ImageTooLarge(
            f"The animation has more than the limit of {MAX_FRAMES:,} frames.", limit=MAX_FRAMES
        )
    if width * height * header.frames > MAX_ANIMATION_PIXELS:
        raise ImageTooLarge(
            f"The animation has {header.frames} frames of {width} x {height} pixels, and the limit is "
            f"{MAX_ANIMATION_PIXELS // 10**6} megapixels in all. Make it shorter or smaller.",
            limit=MAX_ANIMATION_PIXELS,
        )

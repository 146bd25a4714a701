"""Turn a file into pixels. Only the decoder for the kind that the header found is ever run."""

import io
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice

from PIL import AvifImagePlugin, Image, ImageFile, WebPImagePlugin

from stillroom.imaging import animation, bmp, jpeg, png, tiff
from stillroom.imaging.frame import Frame
from stillroom.imaging.headers.base import Header
from stillroom.rules.errors import Undecodable

MAX_PROFILE_BYTES = 16 * 2**20

Image.MAX_IMAGE_PIXELS = 2**31  # The probe applies the limits.
ImageFile.MAXBLOCK = 2**24  # It must hold the longest arithmetic-coded JPEG that the probe takes.


def frames(data: bytes, header: Header, divisor: int = 1) -> Iterator[Frame]:
    """Yield each frame, whole. One is valid until the next is asked for.

    A JPEG's sides are divided by `divisor`, as `plan.shrinking` chooses. Raises Undecodable.
    """
    with as_undecodable(header):
        file = io.BytesIO(_spliced(data, header))
        profile = profile_of(data, header)
        if header.kind == "jpeg":
            picture = jpeg.decode(file.getvalue(), header, divisor)
            yield Frame(picture, picture.info.get("icc_profile"), divisor)
            return
        count = 0
        for picture, milliseconds in islice(DECODERS[header.kind](file, header), header.frames):
            profile = profile or picture.info.get("icc_profile")
            if header.window and header.kind != "heic":  # That is cropped as it is put together.
                picture = picture.crop(header.window)
            if picture.size != header.stored:
                raise ValueError("the picture's size is not the header's")
            count += 1
            yield Frame(picture, profile if isinstance(profile, bytes) else None, 1, milliseconds)
        if count < header.frames:
            raise EOFError


def planes(data: bytes, header: Header, divisor: int) -> list[Frame] | None:
    """As `jpeg.planes`. Raises Undecodable."""
    with as_undecodable(header):
        return jpeg.planes(_spliced(data, header), header, divisor)


@contextmanager
def as_undecodable(header: Header) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise
    except Exception as error:  # Decoders raise nearly every built-in type for bad input.
        if "out of memory" in str(error).lower() or "memory allocation" in str(error).lower():
            raise MemoryError from error
        raise Undecodable(
            f"The {header.kind.upper()} file is damaged, cut off, or of a rare form that cannot be read. "
            "Save it again, then upload it."
        ) from error


def _spliced(data: bytes, header: Header) -> bytes:
    if not header.splices:
        return data
    view, offset = memoryview(data), 0
    parts: list[bytes | memoryview] = []
    for start, end, replacement in header.splices:
        parts += view[offset:start], replacement
        offset = end
    return b"".join([*parts, view[offset:]])


def profile_of(data: bytes, header: Header) -> bytes | None:
    if header.profile_at is None:
        return None
    profile = data[slice(*header.profile_at)]
    if header.kind != "png":
        return profile
    try:
        return zlib.decompressobj().decompress(profile.partition(b"\0")[2][1:], MAX_PROFILE_BYTES)
    except zlib.error:
        return None


def _heic(file: io.BytesIO, header: Header) -> animation.Timed:
    from stillroom.imaging.heic.assembly import Assembly

    yield Assembly(file).picture(), 0


def _whole_frames(plugin: type[ImageFile.ImageFile], file: io.BytesIO, header: Header) -> animation.Timed:
    picture = plugin(file)
    for index in range(header.frames):
        picture.seek(index)
        picture.load()
        yield picture, picture.info.get("duration", 0)


def _still(
    decode: Callable[[io.BytesIO, Header], Image.Image], file: io.BytesIO, header: Header
) -> animation.Timed:
    yield decode(file, header), 0


DECODERS: dict[str, Callable[[io.BytesIO, Header], animation.Timed]] = {
    "png": png.frames,
    "gif": animation.gif,
    "tiff": partial(_still, tiff.decode),
    "heic": _heic,
    "webp": partial(_whole_frames, WebPImagePlugin.WebPImageFile),
    "avif": partial(_whole_frames, AvifImagePlugin.AvifImageFile),
    "bmp": partial(_still, bmp.decode),
}

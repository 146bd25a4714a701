"""The raster pictures that are embedded in a drawing."""

import base64
import io
import re
from dataclasses import dataclass
from urllib.parse import unquote_to_bytes

from stillroom.imaging.headers import gif, jpeg, png, webp
from stillroom.imaging.headers.base import MAX_READS, SIGNATURES, Header, Reader
from stillroom.imaging.svg.refusals import Allowance, outside, too_complex, undrawable
from stillroom.rules.errors import Undecodable, UnsupportedType

MAX_PHOTO_SIDE = 16_384  # The rasteriser leaves out a longer one.
READERS = {"jpeg": jpeg.read, "png": png.read, "gif": gif.read, "webp": webp.read}


@dataclass(frozen=True, eq=False)
class Photo:
    data: bytes
    header: Header


def damaged() -> Undecodable:
    return Undecodable("A picture that is embedded in the SVG is damaged. Embed it again as a PNG or JPEG.")


class _CountedReader(Reader):
    def __init__(self, data: bytes, blocks: Allowance) -> None:
        super().__init__(io.BytesIO(data))
        self._blocks = blocks

    def up_to(self, offset: int, length: int) -> bytes:
        self._blocks.spend()
        return super().up_to(offset, length)


class Photos:
    """Reads the headers of one drawing's photos, with no more work in all than one file may take."""

    def __init__(self) -> None:
        self._blocks = Allowance("blocks in its embedded pictures", MAX_READS)

    def read(self, url: str) -> Photo:
        """The type is told from the content, whatever the URL calls it."""
        if url[:5].lower() != "data:":
            raise outside(url)
        label, _, payload = url.partition(",")
        self._blocks.spend(payload.count("%"))
        try:
            data = unquote_to_bytes(payload)
            if label.lower().rstrip().endswith("base64"):
                data = base64.b64decode(data + b"==")
            for kind, read in READERS.items():
                if re.match(SIGNATURES[kind], data, re.DOTALL):
                    header = read(_CountedReader(data, self._blocks))
                    if min(header.stored) < 1:
                        raise damaged()
                    if max(header.stored) > MAX_PHOTO_SIDE:
                        raise too_complex("pixels along one side of a photo", MAX_PHOTO_SIDE)
                    return Photo(data, header)
        except (EOFError, ValueError, LookupError, UnsupportedType):
            raise damaged() from None
        raise undrawable("an embedded file that is no PNG, JPEG, GIF or WebP", "Embed it as one of those")


def rewritten(photo: Photo) -> str:
    """Return a data URL of the photo, upright and in sRGB.

    The rasteriser ignores orientation and profiles, and leaves out a photo that it cannot decode.
    """
    # The probe imports this module, and has no use for decoders.
    from stillroom.imaging import decode, resize, samples

    try:
        frame = next(decode.frames(photo.data, photo.header))
    except Undecodable as error:
        raise damaged() from error
    picture = resize.as_shown(samples.plain(frame.picture), frame.profile, photo.header)
    kind, file = "jpeg" if photo.header.kind == "jpeg" else "png", io.BytesIO()
    picture.save(file, kind, quality=98, subsampling=0, compress_level=1, icc_profile=None)
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"

"""Decode the first page of a TIFF: through Pillow where it has a mode for it, and otherwise from its channels."""

import io

from PIL import Image, ImageChops
from PIL import TiffImagePlugin as Tiff

from stillroom.imaging import samples
from stillroom.imaging.colour import to_srgb
from stillroom.imaging.headers.base import Header, Reader
from stillroom.imaging.headers.tiff import PROFILE, Directory
from stillroom.imaging.tiff_planes import FLOAT, SIGNED, planes

WHITE_IS_ZERO, BLACK_IS_ZERO, RGB, PALETTE, CMYK, LAB = 0, 1, 2, 3, 5, 8
MODES = {WHITE_IS_ZERO: "L", BLACK_IS_ZERO: "L", RGB: "RGB", CMYK: "CMYK", LAB: "LAB"}
FAX_COMPRESSIONS = {2, 3, 4, 32771}
PREMULTIPLIED, STRAIGHT = 1, 2
# libtiff hands over samples in this machine's byte order, whatever the file's.
NATIVE_ORDER = {"F;32BF": "F;32NF", "I;16BS": "I;16NS", "I;32BS": "I;32NS"}

Tiff.READ_LIBTIFF = True  # Pillow's own reader misreads separate planes of 16 bits.


class _Stored(Tiff.TiffImageFile):
    """Pillow turns a TIFF as it loads: a second full-size copy, and an error on odd EXIF."""

    def __init__(self, file: io.BytesIO, photometric: int) -> None:
        self._photometric = photometric
        file.seek(0)
        super().__init__(file)

    def _setup(self) -> None:
        self.tag_v2[Tiff.PHOTOMETRIC_INTERPRETATION] = self._photometric
        super()._setup()

    def load_prepare(self) -> None:
        self._size = self._tile_size
        super().load_prepare()

    def load_end(self) -> None:
        pass


def decode(file: io.BytesIO, header: Header) -> Image.Image:
    tags = Directory(Reader(file))
    picture = _whole(file, tags, header) or _assembled(tags, header)
    picture.info.setdefault("icc_profile", _profile(tags))
    return picture


def _profile(tags: Directory) -> bytes:
    return bytes(value & 255 for value in tags.values(PROFILE))


def _photometric(tags: Directory) -> int:
    """Return what the samples mean. Where the writer has left that out, the other tags tell."""
    if Tiff.PHOTOMETRIC_INTERPRETATION in tags:
        return tags.first(Tiff.PHOTOMETRIC_INTERPRETATION)
    if Tiff.YCBCRSUBSAMPLING in tags:
        raise ValueError("libtiff converts YCbCr only where the file says that it is")
    if (channels := tags.first(Tiff.SAMPLESPERPIXEL, 1) - len(tags.values(Tiff.EXTRASAMPLES))) >= 3:
        return RGB if channels == 3 else CMYK
    if Tiff.COLORMAP in tags:
        return PALETTE
    return WHITE_IS_ZERO if tags.first(Tiff.COMPRESSION) in FAX_COMPRESSIONS else BLACK_IS_ZERO


def _whole(file: io.BytesIO, tags: Directory, header: Header) -> Image.Image | None:
    """Return None for a form that Pillow does not know."""
    form = tags.first(Tiff.SAMPLEFORMAT)
    if header.bits == 32 and form not in (SIGNED, FLOAT):
        return None  # It would hold these as signed, which turns the brighter half negative.
    try:
        picture = _Stored(file, _photometric(tags))
    except SyntaxError:
        return None
    tile = picture.tile[0]
    assert isinstance(tile.args, tuple)
    picture.tile = [tile._replace(args=(NATIVE_ORDER.get(tile.args[0], tile.args[0]), *tile.args[1:]))]
    picture.load()
    if picture.mode == "P" and max(colours := tags.values(Tiff.COLORMAP), default=256) < 256:
        picture.putpalette(bytes(colours), "RGB;L")  # Old writers stored 8 bits where 16 belong.
    if picture.mode[0] not in "IF":
        return picture
    white = _float_white(picture) if form == FLOAT else 2 ** (header.bits - (form == SIGNED)) - 1
    inverted = _photometric(tags) == WHITE_IS_ZERO
    return samples.narrowed(picture, *((white, 0) if inverted else (0, white)))


def _float_white(picture: Image.Image) -> int:
    """By convention white is 1, but some tools store integer levels as floats."""
    brightest = picture.getextrema()[1]
    assert isinstance(brightest, float)
    return 1 if brightest < 8 else 255 if brightest <= 255 else 65_535


def _assembled(tags: Directory, header: Header) -> Image.Image:
    photometric = _photometric(tags)
    mode = MODES[photometric]
    if mode == "LAB" and tags.first(Tiff.SAMPLEFORMAT) == FLOAT:
        raise ValueError("no standard says how Lab is scaled in floating point")
    count = Image.getmodebands(mode)
    spare = tags.first(Tiff.SAMPLESPERPIXEL, 1) > count
    extra = tags.first(Tiff.EXTRASAMPLES, STRAIGHT) if spare else None
    channels = planes(tags, header.stored, count + (extra in (PREMULTIPLIED, STRAIGHT)))
    if tags.first(Tiff.SAMPLEFORMAT) == SIGNED and mode != "LAB":
        channels = [channel.point([*range(0, 256, 2), *[0] * 128]) for channel in channels]
    alpha = channels.pop() if len(channels) > count else None

    if mode == "LAB":  # The two colour axes are signed.
        channels[1:] = (axis.point(lambda value: value ^ 128) for axis in channels[1:])
    elif alpha and extra == PREMULTIPLIED:
        channels = [Image.merge("La", (each, alpha)).convert("LA").getchannel(0) for each in channels]
    picture = Image.merge(mode, channels)
    if photometric == WHITE_IS_ZERO:
        picture = ImageChops.invert(picture)
    if alpha:
        if mode in ("CMYK", "LAB"):
            # No mode holds these with alpha, so they cannot wait until after the resize to be converted.
            picture = to_srgb(samples.plain(picture), _profile(tags), None)
            picture.info["icc_profile"] = None
        picture.putalpha(alpha)
    return picture

"""Decode the first page of a TIFF: through Pillow where it has a mode for it, and otherwise from its channels."""

import io

from PIL import Image, ImageChops, TiffImagePlugin
from PIL.ExifTags import Base as Tag

from stillroom.imaging import samples
from stillroom.imaging.colour import to_srgb
from stillroom.imaging.headers.base import Header, Reader
from stillroom.imaging.headers.tiff import PROFILE, Directory
from stillroom.imaging.tiff_planes import FLOAT, SEPARATE, SIGNED, planes

WHITE_IS_ZERO, BLACK_IS_ZERO, RGB, CMYK, LAB = 0, 1, 2, 5, 8
MODES = {WHITE_IS_ZERO: "L", BLACK_IS_ZERO: "L", RGB: "RGB", CMYK: "CMYK", LAB: "LAB"}
PREMULTIPLIED, STRAIGHT = 1, 2

# Pillow does not document this switch. Without it, uncompressed files go to Pillow's own reader, which garbles
# YCbCr, refuses some separate planes, and shows missing strips as black.
TiffImagePlugin.READ_LIBTIFF = True


def decode(file: io.BytesIO, header: Header) -> Image.Image:
    tags = Directory(Reader(file))
    picture = _whole(file, tags, header) or _assembled(tags, header)
    picture.info.setdefault("icc_profile", _profile(tags))
    return picture


def _profile(tags: Directory) -> bytes:
    return bytes(value & 255 for value in tags.values(PROFILE))


def _whole(file: io.BytesIO, tags: Directory, header: Header) -> Image.Image | None:
    """Return None for a form that Pillow does not know."""
    form = tags.first(Tag.SampleFormat)
    if header.bits == 32 and form not in (SIGNED, FLOAT):
        return None  # It would hold these as signed, which turns the brighter half negative.
    if tags.first(Tag.PhotometricInterpretation) == LAB and tags.first(Tag.PlanarConfiguration) == SEPARATE:
        return None  # It would read the two colour axes as unsigned.
    try:
        picture = TiffImagePlugin.TiffImageFile(io.BytesIO(file.getvalue()))
    except SyntaxError:
        return None
    picture.load()
    if picture.mode == "P" and max(colours := tags.values(Tag.ColorMap), default=256) < 256:
        picture.putpalette(bytes(colours), "RGB;L")  # Old writers stored 8 bits where 16 belong.
    if picture.mode[0] not in "IF":
        return picture
    white = _float_white(picture) if form == FLOAT else 2 ** (header.bits - (form == SIGNED)) - 1
    inverted = tags.first(Tag.PhotometricInterpretation) == WHITE_IS_ZERO
    return samples.narrowed(picture, *((white, 0) if inverted else (0, white)))


def _float_white(picture: Image.Image) -> int:
    """By convention white is 1, but some tools store integer levels as floats."""
    brightest = picture.getextrema()[1]
    assert isinstance(brightest, float)
    return 1 if brightest < 8 else 255 if brightest <= 255 else 65_535


def _assembled(tags: Directory, header: Header) -> Image.Image:
    photometric = tags.first(Tag.PhotometricInterpretation)
    mode = MODES[photometric]
    if mode == "LAB" and tags.first(Tag.SampleFormat) == FLOAT:
        raise ValueError("no standard says how Lab is scaled in floating point")
    count = len(mode)  # A letter for each channel.
    spare = tags.first(Tag.SamplesPerPixel, 1) > count
    extra = tags.first(Tag.ExtraSamples, STRAIGHT) if spare else None
    channels = planes(tags, header.stored, count + (extra in (PREMULTIPLIED, STRAIGHT)))
    if tags.first(Tag.SampleFormat) == SIGNED and mode != "LAB":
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

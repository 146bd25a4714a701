"""Convert to sRGB. A profile that cannot be read, or does not suit the pixels, is ignored, as in viewers."""

import io
import struct
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product

from PIL import Image, ImageChops, ImageCms

from stillroom.imaging import hdr
from stillroom.imaging.headers.base import Colours
from stillroom.imaging.profiles import profile_for
from stillroom.imaging.samples import ALPHA_MODES

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
# The many profiles that describe sRGB differ from each other by about this many levels.
SAME_WITHIN = 2


def to_srgb(picture: Image.Image, profile: bytes | None, colours: Colours | None) -> Image.Image:
    """Take any plain mode and return L, LA, RGB or RGBA. The picture that is given is not changed."""
    if colours and colours.transfer in hdr.TRANSFERS and not profile:
        return _under_alpha(picture, partial(hdr.tone_mapped, colours=colours))
    profile = profile or (_declared(colours) if colours else None)
    if picture.mode == "CMYK":
        transform = _transform(profile, "CMYK") if profile else None
        return _converted(picture, transform) if transform else picture.convert("RGB")
    if not profile:
        return picture
    if picture.mode in ("L", "LA") or _space(profile) == "L":
        if not (curve := _grey_curve(profile)):
            return picture
        return picture.point(
            [v for band in picture.getbands() for v in (range(256) if band == "A" else curve)]
        )
    if not (transform := _transform(profile, "RGB")):
        return picture
    return _under_alpha(picture, partial(_converted, transform=transform))


def is_srgb(profile: bytes | None, colours: Colours | None) -> bool:
    """Whether `to_srgb` would leave RGB as it is."""
    if not profile:
        return not colours
    return _space(profile) != "L" and not _transform(profile, "RGB")


def _converted(picture: Image.Image, transform: ImageCms.ImageCmsTransform) -> Image.Image:
    result = ImageCms.applyTransform(picture, transform)
    assert result  # It is None only for a change in place.
    return result


def _under_alpha(picture: Image.Image, convert: Callable[[Image.Image], Image.Image]) -> Image.Image:
    if picture.mode not in ALPHA_MODES:
        return convert(picture)
    converted = convert(picture.convert(picture.mode.removesuffix("A")))
    converted.putalpha(picture.getchannel("A"))
    return converted


@lru_cache(maxsize=16)
def _declared(colours: Colours) -> bytes | None:
    try:
        return profile_for(colours)
    except (ArithmeticError, struct.error):
        return None


def _space(profile: bytes) -> str | None:
    return {b"RGB ": "RGB", b"GRAY": "L", b"CMYK": "CMYK"}.get(profile[16:20])


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """Return None if there is nothing to do. Profiles are judged by their effect, since names can lie."""
    if _space(profile) != mode:
        return None
    try:
        transform = ImageCms.buildTransform(ImageCms.ImageCmsProfile(io.BytesIO(profile)), SRGB, mode, "RGB")
    except (OSError, ValueError, ImageCms.PyCMSError):
        return None
    if mode == "RGB":
        levels = (0, 12, 40, 90, 150, 210, 255)
        chart = Image.frombytes("RGB", (len(levels) ** 3, 1), b"".join(map(bytes, product(levels, repeat=3))))
        errors = sorted(ImageChops.difference(chart, _converted(chart, transform)).tobytes())
        # Rounding in a profile moves a few channels further, where they are near 0 beside a bright one.
        if errors[len(errors) * 9 // 10] <= SAME_WITHIN and errors[-1] <= 4 * SAME_WITHIN:
            return None
    return transform


@lru_cache(maxsize=8)
def _grey_curve(profile: bytes) -> bytes | None:
    mode = "L" if _space(profile) == "L" else "RGB"
    if not (transform := _transform(profile, mode)):
        return None
    greys = Image.frombytes("L", (256, 1), bytes(range(256))).convert(mode)
    return _converted(greys, transform).getchannel(1).tobytes()

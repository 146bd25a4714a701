"""The sketch: a picture squeezed into a small square. It is stored, so a change needs a new format number."""

import math
import struct
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from stillroom.imaging.samples import flattened
from stillroom.rules.geometry import Size

FORMAT = 1
# The format, and the logarithm of width over height in thousandths. The Y, Cb and Cr planes follow.
HEAD = struct.Struct(">Bh")
SIDE, COLOUR_SIDE = 28, 12
PLANE_SIDES = (SIDE, COLOUR_SIDE, COLOUR_SIDE)
# Lanczos overshoots at edges. Clipping that would make a false pattern, which changes when a crop moves the grid.
BLACK, WHITE = 20, 235
WITH_HEADROOM = [round(BLACK + level * (WHITE - BLACK) / 255) for level in range(256)]
NEARLY_WHITE = [255 * (level >= 230) for level in range(256)]


class Window(NamedTuple):
    """A part of a picture, in fractions of its width and height."""

    left: float
    top: float
    right: float
    bottom: float


WHOLE = Window(0, 0, 1, 1)


class Sketch(NamedTuple):
    colours: Image.Image  # YCbCr, SIDE pixels each way
    brightness: Image.Image  # the Y plane in floats, so that sampling it rounds nothing
    aspect: float  # the original's width over its height

    def colours_in(self, window: Window, side: int) -> Image.Image:
        """Return the window at `side` pixels each way, softly, so that a small move changes it little."""
        return self.colours.resize((side, side), Image.Resampling.BILINEAR, _box(window))

    def detail_in(self, window: Window, side: int) -> Image.Image:
        """Return the window's brightness at `side` pixels each way, as sharply as that size allows."""
        return self.brightness.resize((side, side), Image.Resampling.LANCZOS, _box(window))


def sketch_of(picture: Image.Image, original: Size) -> bytes:
    """`picture` is the whole original, upright, in sRGB and at any size."""
    brightness, *colour = _flattened(picture).convert("YCbCr").split()
    return HEAD.pack(FORMAT, round(1000 * math.log(original[0] / original[1]))) + b"".join(
        plane.resize((side, side), Image.Resampling.LANCZOS).tobytes()
        for plane, side in zip((brightness.point(WITH_HEADROOM), *colour), PLANE_SIDES, strict=True)
    )


def read(data: bytes) -> Sketch:
    """Raises ValueError for anything but a sketch of this format."""
    if len(data) != HEAD.size + sum(side**2 for side in PLANE_SIDES) or data[0] != FORMAT:
        raise ValueError(f"This is not a sketch of format {FORMAT}.")
    planes, start = [], HEAD.size
    for side in PLANE_SIDES:
        plane = Image.frombytes("L", (side, side), data[start : start + side**2])
        planes.append(plane.resize((SIDE, SIDE), Image.Resampling.BICUBIC))
        start += side**2
    aspect = math.exp(HEAD.unpack_from(data)[1] / 1000)
    return Sketch(Image.merge("YCbCr", planes), planes[0].convert("F"), aspect)


def _box(window: Window) -> tuple[float, float, float, float]:
    left, top, right, bottom = window
    return SIDE * max(left, 0), SIDE * max(top, 0), SIDE * min(right, 1), SIDE * min(bottom, 1)


def _flattened(picture: Image.Image) -> Image.Image:
    """On white, as a JPEG copy would have it, unless that would hide the picture's shape."""
    hidden = picture.has_transparency_data and _is_white_cut_out(picture.convert("RGBA"))
    return flattened(picture, "black" if hidden else "white")


def _is_white_cut_out(picture: Image.Image) -> bool:
    alpha = picture.getchannel("A")
    white = ImageChops.darker(alpha, picture.convert("L").point(NEARLY_WHITE))
    seen, seen_as_white = (ImageStat.Stat(plane).mean[0] / 255 for plane in (alpha, white))
    # A white page with rounded corners is no cut-out.
    return seen < 0.9 and seen_as_white > seen / 2

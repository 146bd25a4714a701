"""Draw one frame at each size that is wanted, touching as few pixels as quality allows."""

from abc import ABC, abstractmethod
from math import ceil
from typing import NamedTuple

import pic_scale
from PIL import Image

from stillroom.imaging import samples
from stillroom.imaging.colour import to_srgb
from stillroom.imaging.frame import Frame
from stillroom.imaging.headers.base import Header, as_stored, turned
from stillroom.imaging.plan import AVERAGING_HEADROOM, PLACEHOLDER_BOUNDS, STRIP_PIXELS, WHOLE_PIXELS
from stillroom.rules.geometry import Box, Layout, Size

Area = tuple[float, float, float, float]

TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
# Pillow counts anticlockwise.
ROTATIONS = {90: Image.Transpose.ROTATE_270, 180: Image.Transpose.ROTATE_180, 270: Image.Transpose.ROTATE_90}
# A picture this many times larger holds all the detail that the smaller one can show.
HEADROOM = 1.5
# The furthest, in output pixels, that rounding a crop to whole pixels may move an edge.
MAX_SHIFT = 0.125
BAND_PIXELS = 2**19


class Drawn(NamedTuple):
    picture: Image.Image
    crop: Box

    @property
    def scales(self) -> tuple[float, float]:
        return _scales(self.crop, self.picture.size)

    def serves(self, layout: Layout, detail: float = 1) -> bool:
        if (self.crop, self.picture.size) == (layout.crop, layout.size):
            return True
        around = all(
            self.crop[at] <= layout.crop[at] and layout.crop[at + 2] <= self.crop[at + 2] for at in (0, 1)
        )
        return around and min(1, layout.scale * detail * HEADROOM) <= min(self.scales) <= 1

    def area_of(self, crop: Box) -> Area:
        x, y = self.crop[:2]
        return _scaled((crop[0] - x, crop[1] - y, crop[2] - x, crop[3] - y), *self.scales)


class Cascade(ABC):
    """Draws each size from the smallest earlier one that has enough detail. Ask for the largest first."""

    def __init__(self, header: Header) -> None:
        self._header = header
        self._drawn: list[Drawn] = []
        self._rough: dict[Layout, Image.Image] = {}

    @abstractmethod
    def _from_stored(self, layout: Layout, rough: bool) -> Image.Image: ...

    def draw(self, layout: Layout, *, rough: bool = False, detail: float = 1) -> Image.Image:
        """Return `layout.crop` at `layout.size`, not yet rotated. The caller must not change it.

        `rough` is for the tiny pictures that are no variants. No other size is drawn from those.
        `detail` is the share of its resolution that the caller will keep.
        """
        if rough and layout in self._rough:
            return self._rough[layout]
        picture = self._derived(layout, detail) or self._from_stored(layout, rough)
        if rough:
            self._rough[layout] = picture
        else:
            self._drawn.append(Drawn(picture, layout.crop))
        return picture

    def _derived(self, layout: Layout, detail: float) -> Image.Image | None:
        sources = [each for each in self._drawn if each.serves(layout, detail)]
        if not sources:
            return None
        source = min(sources, key=lambda each: each.scales)
        if (source.crop, source.picture.size) == (layout.crop, layout.size):
            return source.picture
        return _resampled(source.picture, source.area_of(layout.crop), layout.size)


class Sizes(Cascade):
    """One frame, upright and in sRGB, at any size that `plan.shrinking` has allowed for."""

    def __init__(self, frame: Frame, header: Header, averaged: int) -> None:
        super().__init__(header)
        self._profile = frame.profile
        self._stored = _reduced(frame.picture, averaged) if averaged > 1 else frame.picture
        if not _is_large(self._stored):
            self._stored = samples.without_idle_alpha(samples.plain(self._stored))
        self._scales = [1 / (frame.shrink * averaged * step) for step in frame.subsampling]

    def _from_stored(self, layout: Layout, rough: bool) -> Image.Image:
        # Converting and turning come after resizing, when there are fewer pixels.
        header, resample = self._header, _resampled_in_strips if _is_large(self._stored) else _resampled
        area = _scaled(as_stored(layout.crop, header.size, header.orientation), *self._scales)
        picture = resample(self._stored, area, turned(layout.size, header.orientation))
        return as_shown(picture, self._profile, header)


def as_shown(picture: Image.Image, profile: bytes | None, header: Header) -> Image.Image:
    """Return stored pixels upright and in sRGB."""
    picture = to_srgb(picture, profile, header.colours)
    return picture.transpose(TURNS[header.orientation]) if header.orientation in TURNS else picture


def rotated(picture: Image.Image, layout: Layout) -> Image.Image:
    return picture.transpose(ROTATIONS[layout.rotate]) if layout.rotate else picture


def _scales(area: Area, size: Size) -> tuple[float, float]:
    return size[0] / (area[2] - area[0]), size[1] / (area[3] - area[1])


def _scaled(area: Area, x: float, y: float) -> Area:
    return area[0] * x, area[1] * y, area[2] * x, area[3] * y


def _is_large(picture: Image.Image) -> bool:
    return picture.width * picture.height > WHOLE_PIXELS


def _plain_mode(picture: Image.Image) -> str:
    return samples.plain(picture.crop((0, 0, 1, 1))).mode


def _reduced(picture: Image.Image, factor: int) -> Image.Image:
    """Average blocks of pixels, a band at a time, so that no second full-size copy is ever made."""
    width, height = picture.size
    result = Image.new(_plain_mode(picture), (-(-width // factor), -(-height // factor)), None)
    rows = factor * max(1, BAND_PIXELS // (width * factor))
    for top in range(0, height, rows):
        band = samples.plain(picture.crop((0, top, width, min(top + rows, height))))
        result.paste(band.reduce(factor), (0, top // factor))
    return result


def _resampled(picture: Image.Image, area: Area, size: Size) -> Image.Image:
    """Lanczos, with colours weighted by their alpha so that hidden ones leave no halo."""
    left, top, right, bottom = box = tuple(round(edge) for edge in area)
    scales = _scales(area, size) * 2
    shift = max(abs(whole - edge) * scale for whole, edge, scale in zip(box, area, scales, strict=True))
    if shift > MAX_SHIFT or picture.mode == "CMYK" or max(size) <= max(PLACEHOLDER_BOUNDS):
        # Half as fast, but it takes fractions of a pixel, and any mode. And the other can be a level off, which
        # would make the placeholder's colour depend on the size that it is drawn from.
        left, top = int(area[0]), int(area[1])
        end = min(area[2], picture.width), min(area[3], picture.height)
        # Pillow would also blend in what lies around the area.
        picture = _cropped(picture, (left, top, ceil(end[0]), ceil(end[1])))
        area = (area[0] - left, area[1] - top, end[0] - left, end[1] - top)
        return picture.resize(size, Image.Resampling.LANCZOS, area, reducing_gap=AVERAGING_HEADROOM)
    return _lanczos(_cropped(picture, (left, top, right, bottom)), size)


def _lanczos(picture: Image.Image, size: Size) -> Image.Image:
    if picture.size == size:
        return picture
    if picture.mode == "L" and picture.width != size[0]:
        # pic-scale makes one channel up to a level too bright along its rows, and is exact down its columns.
        for length in (size[1], size[0]):
            picture = _lanczos(picture, (picture.width, length)).transpose(Image.Transpose.TRANSPOSE)
        return picture
    result: Image.Image = pic_scale.resize(picture, size, pic_scale.Resampling.LANCZOS)
    return result


def _cropped(picture: Image.Image, box: Box) -> Image.Image:
    return picture if box == (0, 0, *picture.size) else picture.crop(box)


def _resampled_in_strips(picture: Image.Image, area: Area, size: Size) -> Image.Image:
    """Shorten the columns and then the rows. That leaves no seam, since none depends on its neighbours."""
    first, end = int(area[0]), min(ceil(area[2]), picture.width)
    short = Image.new(_plain_mode(picture), (end - first, size[1]), None)
    columns = STRIP_PIXELS // picture.height
    for left in range(first, end, columns):
        strip = samples.plain(picture.crop((left, 0, min(left + columns, end), picture.height)))
        rows = (0, area[1], strip.width, area[3])
        short.paste(_resampled(strip, rows, (strip.width, size[1])), (left - first, 0))
    short = samples.without_idle_alpha(short)
    result, step = Image.new(short.mode, size, None), STRIP_PIXELS // short.width
    for top in range(0, size[1], step):
        bottom = min(top + step, size[1])
        band = (area[0] - first, top, area[2] - first, bottom)
        result.paste(_resampled(short, band, (size[0], bottom - top)), (0, top))
    return result

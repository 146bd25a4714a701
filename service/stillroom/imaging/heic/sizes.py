"""Draw a HEIC's largest size straight from its planes, which hold half as many samples as its pixels would."""

import io
from dataclasses import replace
from functools import cached_property

from PIL import Image

from stillroom.imaging.decode import as_undecodable, profile_of
from stillroom.imaging.frame import Frame
from stillroom.imaging.headers.base import Header, turned
from stillroom.imaging.heic.assembly import Assembly
from stillroom.imaging.heic.planes import Planes
from stillroom.imaging.resize import Drawn, Sizes, as_shown
from stillroom.rules.geometry import Layout

STEPS = 256  # A crop is in whole numbers, so one of the reduced picture counts this many to a pixel.
LEAST_SCALE = 1 / 32  # Much below this, FFmpeg's filter would be longer than it allows.


class HeicSizes:
    """As `Sizes`. The full-size picture is made only for a crop or a size that the reduced one cannot give."""

    def __init__(self, planes: Planes, profile: bytes | None, header: Header, averaged: int) -> None:
        self._planes, self._profile, self._header, self._averaged = planes, profile, header, averaged
        self._reduced: tuple[Drawn, Sizes] | None = None

    def draw(self, layout: Layout, *, rough: bool = False) -> Image.Image:
        whole = layout.crop == (0, 0, *self._header.size)
        if (
            not self._reduced
            and whole
            and LEAST_SCALE <= layout.scale < 1
            and self._planes.resizable
            and not rough
        ):
            picture = self._planes.resized(turned(layout.size, self._header.orientation))
            picture = as_shown(picture, self._profile, self._header)
            header = Header("heic", (picture.width * STEPS, picture.height * STEPS))
            self._reduced = Drawn(picture, layout.crop), Sizes(Frame(picture, None, STEPS), header, 1)
        if not self._reduced or not self._reduced[0].serves(layout):
            return self._full.draw(layout, rough=rough)
        drawn, sizes = self._reduced
        left, top, right, bottom = (round(edge * STEPS) for edge in drawn.area_of(layout.crop))
        return sizes.draw(replace(layout, crop=(left, top, right, bottom)), rough=rough)

    @cached_property
    def _full(self) -> Sizes:
        return Sizes(Frame(self._planes.picture(), self._profile), self._header, self._averaged)


def sizes_of(data: bytes, header: Header, averaged: int) -> Sizes | HeicSizes:
    """Raises Undecodable."""
    with as_undecodable(header):
        assembly = Assembly(io.BytesIO(data))
        decoded = assembly.decoded()
        if decoded.size != header.stored:
            raise ValueError("the picture's size is not the header's")
    profile, header = (
        profile_of(data, header),
        replace(header, colours=header.colours or assembly.stream_colours),
    )
    if isinstance(decoded, Planes):
        return HeicSizes(decoded, profile, header, averaged)
    return Sizes(Frame(decoded, profile), header, averaged)

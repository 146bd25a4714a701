"""Draw a JPEG from its planes of brightness and colour.

A camera stores colour at half resolution, and so does lossy WebP. Going from the one to the other with no RGB
in between resizes half as many samples, and spares two conversions.
"""

from dataclasses import replace

from PIL import Image

from stillroom.imaging.colour import is_srgb, to_srgb
from stillroom.imaging.encoders import graphics, webp
from stillroom.imaging.frame import Frame
from stillroom.imaging.headers.base import Header
from stillroom.imaging.resize import Cascade, Sizes, rotated
from stillroom.rules.geometry import Layout
from stillroom.rules.recipes import Recipe

# JFIF's formula, as Pillow takes it. Pillow's own conversion from YCbCr rounds down.
TO_RGB = (1, 0, 1.402, -179.456, 1, -0.344136, -0.714136, 135.458816, 1, 1.772, 0, -226.816)
# From the full range of a JPEG's planes to the limited one of a WebP's.
LIMITED_BRIGHTNESS = [round(16 + level * 219 / 255) for level in range(256)]
LIMITED_COLOUR = [round(128 + (level - 128) * 224 / 255) for level in range(256)]


class _LimitedBrightness(Cascade):
    """Only the largest size is converted. Rounding each one twice in a row would leave bands in smooth areas."""

    def __init__(self, brightness: Sizes, header: Header) -> None:
        super().__init__(header)
        self._brightness = brightness

    def _from_stored(self, layout: Layout, rough: bool) -> Image.Image:
        return self._brightness.draw(layout).point(LIMITED_BRIGHTNESS)


class PlaneSizes(Cascade):
    def __init__(self, planes: list[Frame], header: Header, averaged: int) -> None:
        super().__init__(header)
        self._profile = planes[0].profile
        bare = replace(header, colours=None)
        self._planes = [
            Sizes(replace(plane, profile=None), bare, averaged // max(plane.subsampling) or 1)
            for plane in planes
        ]
        self._limited = _LimitedBrightness(self._planes[0], bare)

    def _from_stored(self, layout: Layout, rough: bool) -> Image.Image:
        merged = Image.merge("RGB", [plane.draw(layout, rough=rough) for plane in self._planes])
        return to_srgb(merged.convert("RGB", TO_RGB), self._profile, self._header.colours)

    def lossy_webp(self, layout: Layout, recipe: Recipe) -> bytes | None:
        """Return the finished variant, or None if it is another kind of file or has a step that needs RGB."""
        if recipe.format != "webp" or recipe.lossless or recipe.watermark or recipe.fit == "pad":
            return None
        if not is_srgb(self._profile, self._header.colours):
            return None
        if recipe.lossless is None and graphics.is_graphic(rotated(self._planes[0].draw(layout), layout)):
            return None
        brightness = rotated(self._limited.draw(layout), layout)
        colour = (_halved(each, layout).point(LIMITED_COLOUR) for each in self._planes[1:])
        return webp.encode_planes([brightness, *colour], recipe)


def _halved(plane: Sizes, layout: Layout) -> Image.Image:
    """The last sample of an odd side stands for one pixel, so that side is drawn whole and averaged in pairs."""
    width, height = (side if side % 2 else side // 2 for side in layout.size)
    drawn = replace(layout, size=(width, height))
    picture = plane.draw(drawn, detail=layout.scale / 2 / drawn.scale)
    return rotated(picture, layout).reduce((1 + layout.canvas[0] % 2, 1 + layout.canvas[1] % 2))

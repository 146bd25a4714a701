"""Draws any part of an SVG at any size.

resvg draws a group with a clip, a mask, a filter or opacity on a layer, which it cuts off two canvases away
from the canvas. So in a close view a layer is up to 25 times the canvas. Worse, a third layer inside two others
is cut off in the wrong place and vanishes, a blur loses what is beyond the cut, and a pattern's tile is not cut
at all. `Drawing.draw` chooses canvases that avoid all that.
"""

import io
import math
import os
from functools import cached_property, partial
from itertools import product

from PIL import Image, ImageChops, PngImagePlugin

from stillroom.imaging.svg.document import check
from stillroom.imaging.svg.markup import NAMESPACE, Element
from stillroom.imaging.svg.photos import rewritten
from stillroom.imaging.svg.writing import write
from stillroom.rules.errors import Undecodable
from stillroom.rules.geometry import Size

LAYER_PIXELS = 4096**2  # The most for a layer, unless the output itself is large. A thumbnail gets a quarter.
SLACK = 16  # resvg widens each layer by a few pixels.
LAYER_SIDE = 2**16
# resvg does not average a photo that it reduces, and rounds a pattern's tile to whole pixels. So a drawing
# with either is drawn up to this large, and then reduced.
OVERSAMPLED_PIXELS = 2048**2
MAX_OVERSAMPLING = 8
OVERHANGS = (0, 1, 2, 4, 8, 16)
TRIAL_SIDE, TRIAL_LEVELS = 48, 32  # Trials that differ by fewer levels count as the same.

Pair = tuple[float, float]
Window = tuple[float, float, float, float]  # left, top, right and bottom, in fractions of the extent


class Drawing:
    """Raises Undecodable or ImageTooLarge for a file that the probe would refuse."""

    def __init__(self, data: bytes) -> None:
        document = check(data)
        tags = {element.tag for element in document.drawn}
        self._extent, self._layers = document.viewport.extent, document.layers
        self._needs_padding = self._layers > 2 or "filter" in tags
        self._needs_whole = self._needs_padding or "pattern" in tags
        # How many pixels across show all its detail. A photo may fill only a quarter of the side.
        sides = (4 * max(photo.header.size) for photo in document.photos.values())
        self._detail = LAYER_SIDE if any(map(_repeats, document.drawn)) else max(sides, default=1)
        self._markup = write(document, {each: rewritten(photo) for each, photo in document.photos.items()})

    def draw(self, window: Window, size: Size) -> Image.Image:
        """Return the window, filling `size`, as RGBA in sRGB with straight alpha. Raises Undecodable."""
        pixels = size[0] * size[1]
        layer_pixels = max(min(LAYER_PIXELS, 100 * pixels), LAYER_PIXELS // 4, 2 * pixels)
        affordable = max(1, math.isqrt(OVERSAMPLED_PIXELS // pixels))
        times = min(math.ceil(self._detail / max(_whole(window, size))), affordable, MAX_OVERSAMPLING)
        draw = self._with_surroundings if self._needs_whole else self._in_tiles
        picture = draw(window, (size[0] * times, size[1] * times), layer_pixels)
        return picture if picture.size == size else picture.resize(size, Image.Resampling.LANCZOS)

    def _with_surroundings(self, window: Window, size: Size, layer_pixels: int) -> Image.Image:
        """Draw on a canvas so large that no layer is cut off. The result is smaller if that costs too much."""
        width, height = _whole(window, size)
        around = 2 * self._overhang * max(width, height)
        scale = min(
            1,
            math.sqrt(layer_pixels / ((width + around) * (height + around))),
            LAYER_SIDE / (max(width, height) + around),
        )
        kept = max(1, math.floor(size[0] * scale)), max(1, math.floor(size[1] * scale))
        whole = _whole(window, kept)
        if min(size) * scale < 1:  # The window is thinner than a pixel, so a little more is shown.
            whole = min(whole[0], max(1, width * scale)), min(whole[1], max(1, height * scale))
        # A photo that fills all of the drawing is a pattern, whose tile would otherwise be rounded up.
        whole = round(whole[0]), round(whole[1])
        left = min(window[0] * whole[0], whole[0] - kept[0])
        top = min(window[1] * whole[1], whole[1] - kept[1])
        if not self._needs_padding:
            return self._rasterise(whole, (left, top), kept)
        return self._padded(whole, (left, top), kept, self._overhang)

    def _padded(self, whole: Pair, corner: Pair, size: Size, overhang: float) -> Image.Image:
        width, height = (
            # Two canvases reach past the drawing's far edge by its own side, and then by the overhang.
            max(kept, math.ceil((max(start, side - start - kept) + side + overhang * max(whole)) / 2) + SLACK)
            for side, start, kept in zip(whole, corner, size, strict=True)
        )
        picture = self._rasterise(whole, corner, (width, height))
        return picture if picture.size == size else picture.crop((0, 0, *size))

    @cached_property
    def _overhang(self) -> int:
        """How far nested layers reach outside the drawing, in its longer sides. Tiny trial drawings tell."""
        if self._layers <= 2:
            return 0
        width, height = (max(1, round(TRIAL_SIDE * side / max(self._extent))) for side in self._extent)
        trial = partial(self._padded, (width, height), (0, 0), (width, height))
        right = trial(OVERHANGS[-1]).convert("RGBa")
        for overhang in OVERHANGS[:-1]:
            if max(ImageChops.difference(trial(overhang).convert("RGBa"), right).tobytes()) < TRIAL_LEVELS:
                return overhang
        return OVERHANGS[-1]

    def _in_tiles(self, window: Window, size: Size, layer_pixels: int) -> Image.Image:
        whole = _whole(window, size)
        left, top = window[0] * whole[0], window[1] * whole[1]
        if not self._layers or min(whole[0], 5 * size[0]) * min(whole[1], 5 * size[1]) <= layer_pixels:
            return self._rasterise(whole, (left, top), size)
        picture, side = Image.new("RGBA", size), math.isqrt(layer_pixels) // 5
        for x, y in product(range(0, size[0], side), range(0, size[1], side)):
            tile = min(side, size[0] - x), min(side, size[1] - y)
            picture.paste(self._rasterise(whole, (left + x, top + y), tile), (x, y))
        return picture

    def _rasterise(self, whole: Pair, corner: Pair, canvas: Size) -> Image.Image:
        """Scale the drawing to `whole` pixels, and return the part of it that starts at `corner`."""
        import resvg_py

        matrix = f"{whole[0] / self._extent[0]} 0 0 {whole[1] / self._extent[1]} {-corner[0]} {-corner[1]}"
        markup = (
            f'<svg xmlns="{NAMESPACE}" width="{canvas[0]}" height="{canvas[1]}">'
            f'<g transform="matrix({matrix})">{self._markup}</g></svg>'
        )
        try:
            png = resvg_py.svg_to_bytes(markup, skip_system_fonts=True, dpi=96, resources_dir=os.devnull)
        except BaseException as error:
            # A panic in Rust is no Exception, and its class cannot be imported.
            if not isinstance(error, ValueError) and type(error).__name__ != "PanicException":
                raise
            raise Undecodable("The SVG could not be drawn. Simplify its effects, or upload a PNG.") from error
        return PngImagePlugin.PngImageFile(io.BytesIO(png)).convert("RGBA")


def _repeats(element: Element) -> bool:
    """Whether it is a pattern, other than the single tile that Figma writes for a photo that fills a shape."""
    attributes = element.attributes
    single = attributes.get("width") == attributes.get("height") == "1" and "patternUnits" not in attributes
    return element.tag == "pattern" and not single


def _whole(window: Window, size: Size) -> Pair:
    """Return the size of the whole drawing, at the scale where the window has `size`."""
    return size[0] / (window[2] - window[0]), size[1] / (window[3] - window[1])

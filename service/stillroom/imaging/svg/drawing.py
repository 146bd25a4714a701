"""Draws any part of an SVG at any size.

resvg draws a group with a clip, a mask, a filter or opacity on a layer, which it cuts off two canvases away
from the canvas. So in a close view a layer is up to 25 times the canvas. Worse, a third layer inside two others
is cut off in the wrong place and vanishes, a blur loses what is beyond the cut, and a pattern's tile is not cut
at all. `Drawing.draw` chooses canvases that avoid all that.
"""

import io
import math
import os
from itertools import product

from PIL import Image, PngImagePlugin

from stillroom.imaging.svg.document import check
from stillroom.imaging.svg.markup import NAMESPACE
from stillroom.imaging.svg.photos import rewritten
from stillroom.imaging.svg.writing import write
from stillroom.rules.errors import Undecodable
from stillroom.rules.geometry import Size

DRAWING_SECONDS = 20  # of CPU, for all the variants of one drawing
# Of memory for each pixel of the output: a filter with several steps, on a layer of twice the output.
DRAWING_BYTES = 80
LAYER_PIXELS = 4096**2  # A layer may be this large, however small the output is.
LAYER_SIDE = 2**16
# resvg does not average a photo that it reduces, so a drawing with one is drawn up to this large, and reduced.
OVERSAMPLED_PIXELS = 2048**2
MAX_OVERSAMPLING = 8

Window = tuple[float, float, float, float]  # left, top, right and bottom, in fractions of the extent


class Drawing:
    """Raises Undecodable or ImageTooLarge for a file that the probe would refuse."""

    def __init__(self, data: bytes) -> None:
        document = check(data)
        self._extent, self._layers = document.viewport.extent, document.layers
        self._needs_whole = self._layers > 2 or any(
            each.tag in ("filter", "pattern") for each in document.drawn
        )
        self._photo_side = max((max(photo.header.size) for photo in document.photos.values()), default=0)
        self._markup = write(document, {each: rewritten(photo) for each, photo in document.photos.items()})

    def draw(self, window: Window, size: Size) -> Image.Image:
        """Return the window, filling `size`, as RGBA in sRGB with straight alpha. Raises Undecodable."""
        width, height = _whole(window, size)
        layer_pixels = max(LAYER_PIXELS, 2 * size[0] * size[1])
        # A photo may fill as little as a quarter of the drawing's side.
        scale: float = min(
            math.ceil(4 * self._photo_side / max(width, height)),
            math.isqrt(OVERSAMPLED_PIXELS // (size[0] * size[1])),
            MAX_OVERSAMPLING,
        )
        scale = max(1, scale)
        if self._needs_whole:
            scale = min(scale, math.sqrt(layer_pixels / (width * height)), LAYER_SIDE / max(width, height))
            picture = self._with_surroundings(window, size, scale)
        else:
            picture = self._in_tiles(window, (round(size[0] * scale), round(size[1] * scale)), layer_pixels)
        return picture if picture.size == size else picture.resize(size, Image.Resampling.LANCZOS)

    def _with_surroundings(self, window: Window, size: Size, scale: float) -> Image.Image:
        """Draw on a canvas that is so large that no layer is cut off inside the drawing."""
        width, height = _whole(window, size)
        kept = max(1, math.floor(size[0] * scale)), max(1, math.floor(size[1] * scale))
        whole = _whole(window, kept)
        if min(size) * scale < 1:  # The window is thinner than a pixel, so a little more is shown.
            whole = min(whole[0], max(1, width * scale)), min(whole[1], max(1, height * scale))
        left, top = (
            min(window[0] * whole[0], whole[0] - kept[0]),
            min(window[1] * whole[1], whole[1] - kept[1]),
        )
        canvas = (
            max(kept[0], math.ceil(max(left / 2, (whole[0] - left) / 3) + whole[0] / 16)),
            max(kept[1], math.ceil(max(top / 2, (whole[1] - top) / 3) + whole[1] / 16)),
        )
        picture = self._rasterise(whole, (left, top), canvas)
        return picture if canvas == kept else picture.crop((0, 0, *kept))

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

    def _rasterise(
        self, whole: tuple[float, float], corner: tuple[float, float], canvas: Size
    ) -> Image.Image:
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


def _whole(window: Window, size: Size) -> tuple[float, float]:
    """Return the size of the whole drawing, at the scale where the window has `size`."""
    return size[0] / (window[2] - window[0]), size[1] / (window[3] - window[1])

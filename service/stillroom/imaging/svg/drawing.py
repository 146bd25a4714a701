"""Draws any part of an SVG at any size."""

import base64
import io
import os

from PIL import Image, PngImagePlugin

from stillroom.imaging.svg.document import check
from stillroom.imaging.svg.markup import NAMESPACE
from stillroom.imaging.svg.writing import write
from stillroom.rules.errors import Undecodable
from stillroom.rules.geometry import Size

DRAWING_SECONDS = 20  # of CPU, for all the variants of one drawing
DRAWING_BYTES = 64  # of memory for each pixel that is drawn

Window = tuple[float, float, float, float]  # left, top, right and bottom, in fractions of the extent


class Drawing:
    def __init__(self, data: bytes) -> None:
        document = check(data)
        self._extent = document.viewport.extent
        urls = {
            element: f"data:{photo.header.mime_type};base64,{base64.b64encode(photo.data).decode()}"
            for element, photo in document.photos.items()
        }
        self._markup = write(document, urls)

    def draw(self, window: Window, size: Size) -> Image.Image:
        """Return the window, filling `size`, as RGBA in sRGB with straight alpha."""
        import resvg_py

        left, top, right, bottom = window
        across, down = size[0] / (right - left), size[1] / (bottom - top)
        matrix = f"{across / self._extent[0]} 0 0 {down / self._extent[1]} {-left * across} {-top * down}"
        markup = (
            f'<svg xmlns="{NAMESPACE}" width="{size[0]}" height="{size[1]}">'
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

"""Estimate from the header alone what memory a render takes."""

from collections.abc import Sequence
from math import ceil, prod

from stillroom.imaging import subjects
from stillroom.imaging.headers.base import Header
from stillroom.imaging.plan import (
    STRIP_PIXELS,
    WHOLE_PIXELS,
    Output,
    Shrinking,
    finding_layouts,
    outputs,
    placeholder_layout,
    shrinking,
)
from stillroom.rules.edits import UNEDITED, Edits
from stillroom.rules.geometry import Layout
from stillroom.rules.limits import MAX_PIXELS
from stillroom.rules.recipes import Recipe

# Bytes for each pixel at the decoder's peak, and the encoder's for each pixel of output.
DECODER_BYTES = {"jpeg": 4, "png": 5, "gif": 5, "bmp": 5, "tiff": 8, "webp": 17, "avif": 12, "heic": 11}
ENCODER_BYTES = {"webp": 20, "avif": 56, "jpeg": 10, "png": 8}
LOSSLESS_WEBP_BYTES = 60
FRAME_BYTES = {"webp": 1, "avif": 5, "png": 9}
RESIZER_BYTES = 10
DRAWING_BYTES = 80  # for each pixel of output: a filter with several steps, on a layer of twice its size
RENDERER_BYTES = 48 * 2**20
FFMPEG_BYTES = 20 * 2**20
WATERMARK_BYTES = 80 * 2**20


def expected_memory(
    header: Header,
    recipes: Sequence[Recipe] | None,
    file_bytes: int,
    edits: Edits = UNEDITED,
    face_model: str | None = None,
) -> int:
    """Return a renderer's peak in bytes, erring high.

    None for recipes means a bare decode. `edits` are the placeholder's.
    """
    planned = outputs(header, dict(enumerate(recipes or ())))
    finding = finding_layouts(header, recipes or (), face_model)
    layouts = [*(output.layout for output in planned), *finding.values(), placeholder_layout(header, edits)]
    if header.kind == "svg":
        drawing = DRAWING_BYTES * max(layout.size[0] * layout.size[1] for layout in layouts)
    else:
        drawing = _raster_memory(
            header, layouts, Shrinking() if recipes is None else shrinking(header, layouts)
        )
    model = subjects.MODEL_BYTES if face_model and finding else 0
    marks = WATERMARK_BYTES if any(output.recipe.watermark for output in planned) else 0
    return RENDERER_BYTES + 3 * file_bytes + drawing + _output_memory(header, planned) + model + marks


def _raster_memory(header: Header, layouts: Sequence[Layout], shrunk: Shrinking) -> int:
    pixels = header.width * header.height
    divisor, averaged = shrunk
    decoded = pixels // divisor**2
    # What lies outside a window is decoded too.
    hidden = min(MAX_PIXELS, prod(header.uncropped)) - pixels if header.uncropped else 0
    decoding = (decoded + hidden) * DECODER_BYTES[header.kind]
    decoding += FFMPEG_BYTES if header.kind == "heic" or header.planar else 0
    if header.kind == "jpeg":
        # Coefficients of a progressive file are held at full size, whatever the scale.
        decoding += pixels * 8 if header.progressive else 0
    elif header.frames > 1 or header.hides_default:
        decoding += pixels * 24  # the canvas, the patch and what lay under it
    elif header.bits > 8:
        decoding += (pixels + hidden) * (6 if header.bits <= 16 else header.bits)
    # A large picture is resized in strips, into one that has its width and the output's height.
    reduced, scale = decoded // averaged**2, max(layout.scale for layout in layouts) * averaged * divisor
    resized = reduced if reduced <= WHOLE_PIXELS else STRIP_PIXELS + ceil(reduced * min(1, scale))
    return decoding + RESIZER_BYTES * resized


def _output_memory(header: Header, planned: Sequence[Output]) -> int:
    encoding = kept = 0
    for output in planned:
        area, recipe = output.layout.canvas[0] * output.layout.canvas[1], output.recipe
        lossless = recipe.format == "webp" and recipe.lossless is not False
        each = LOSSLESS_WEBP_BYTES if lossless else ENCODER_BYTES[recipe.format]
        if output.animated:
            # The WebP encoder holds a few frames, and the file so far. Pillow's take every frame at once.
            each = each * 4 + header.frames * FRAME_BYTES[recipe.format]
        copies = bool(recipe.edits.rotate) + bool(recipe.watermark)
        encoding, kept = max(encoding, area * (each + 4 * copies)), kept + area * 4
    return kept + encoding

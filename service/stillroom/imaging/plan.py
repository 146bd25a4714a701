"""Decide from the header alone which files to make, how far to shrink first, and what memory that takes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil, prod
from typing import NamedTuple

from stillroom.imaging import subjects, svg
from stillroom.imaging.headers.base import Header
from stillroom.rules.edits import UNEDITED, Edits
from stillroom.rules.geometry import Layout, Size, inside, lay_out
from stillroom.rules.recipes import CENTRE, Recipe

PLACEHOLDER_BOUNDS = (16, 16)
# The sketch is always made by way of this size, so that it is alike whatever else is rendered.
SKETCH_BOUNDS, SKETCH_LEAST_SIDE = (96, 96), 48
EFFORT = {"webp": 2, "avif": 4, "jpeg": 0, "png": 6}
CHEAP_PIXELS, THOROUGH_WEBP = 1_000_000, 3
# Bytes for each pixel at the decoder's peak, and the encoder's for each pixel of output.
DECODER_BYTES = {"jpeg": 4, "png": 5, "gif": 5, "bmp": 5, "tiff": 8, "webp": 17, "avif": 12, "heic": 10}
ENCODER_BYTES = {"webp": 20, "avif": 56, "jpeg": 10, "png": 8}
LOSSLESS_WEBP_BYTES = 60
RESIZER_BYTES = 10
RENDERER_BYTES = 48 * 2**20
WATERMARK_BYTES = 80 * 2**20
# A drawing is laid out as a picture with a side this long, so that it fills any box and no crop of it is rounded.
DRAWING_SIDE = 2**30
# A cheap way of shrinking turns some fine detail into false coarse stripes, so its result must stay this many
# times larger than the output. The strongest such stripes then have under 8% of the real ones' contrast.
JPEG_HEADROOM = {4: 2, 3: 2, 2: 3, 1: 6}  # by the eighths of its size at which a JPEG is decoded
AVERAGING_HEADROOM = 8
# Converting and resizing each make a copy, so a picture of more pixels goes through them a strip at a time.
WHOLE_PIXELS, STRIP_PIXELS = 25_000_000, 2**22
# About a second or two of rendering: in a JPEG's pixels, or in bytes of any file.
DEAR_PIXELS, DEAR_BYTES = 64_000_000, 32_000_000
# The same, in the pixels of one variant that is larger than its picture.
DEAR_GROWN_PIXELS = 8_000_000
# What another pixel costs beside a JPEG's. An animation's is encoded again for each variant.
STILL_COST, ANIMATED_COST = 2, 16


class Shrinking(NamedTuple):
    """The cheap steps before the real resize."""

    eighths: int = 8  # of its size, at which a JPEG is decoded
    averaged: int = 1  # the side of the blocks of pixels that are then averaged


@dataclass(frozen=True)
class Output:
    """One file, and every recipe that it satisfies."""

    layout: Layout
    recipe: Recipe
    animated: bool
    indexes: list[int]


def grid(header: Header) -> Size:
    """Return the size that layouts refer to."""
    if header.kind != "svg":
        return header.size
    width, height = extent = header.extent or header.size
    return max(1, round(DRAWING_SIDE * width / max(extent))), max(
        1, round(DRAWING_SIDE * height / max(extent))
    )


def outputs(header: Header, recipes: Mapping[int, Recipe]) -> list[Output]:
    """Return the distinct files, largest first, so that each can be drawn from the one before."""
    found: dict[tuple[Layout, Recipe], Output] = {}
    for index, recipe in recipes.items():
        layout = lay_out(recipe, grid(header))
        animated = header.frames > 1 and not recipe.still and recipe.format != "jpeg"
        encoding = replace(recipe, width=1, height=1, fit="inside", focal=CENTRE, still=not animated)
        found.setdefault((layout, encoding), Output(layout, recipe, animated, [])).indexes.append(index)
    return sorted(found.values(), key=lambda output: -output.layout.scale)


def encoding(output: Output, *, alpha: bool = False) -> Recipe:
    """Return the recipe to encode with. Unless it states an effort, that follows from the output.

    WebP's thorough effort takes 2.6 times as long as its quick one, and saves about 7% of a photo's bytes.
    That is worth it where the time is short anyway, and for cut-outs and animations, where it saves more.
    """
    recipe, (width, height) = output.recipe, output.layout.canvas
    if recipe.effort is not None:
        return recipe
    thorough = recipe.format == "webp" and (alpha or output.animated or width * height <= CHEAP_PIXELS)
    return replace(recipe, effort=THOROUGH_WEBP if thorough else EFFORT[recipe.format])


def is_dear(header: Header, file_bytes: int) -> bool:
    """Whether it will take several times as long as a camera's photo. A drawing's header cannot tell."""
    each = ANIMATED_COST * header.frames if header.frames > 1 else 1 if header.kind == "jpeg" else STILL_COST
    return (
        header.width * header.height * each > DEAR_PIXELS or file_bytes > DEAR_BYTES or header.kind == "svg"
    )


def grows_dearly(header: Header, recipes: Sequence[Recipe]) -> bool:
    """Whether enlarging or padding makes much work of a picture that is not dear by itself."""
    growing = {at: recipe for at, recipe in enumerate(recipes) if recipe.enlarge or recipe.fit == "pad"}
    return any(
        prod(output.layout.canvas) * (header.frames if output.animated else 1) > DEAR_GROWN_PIXELS
        for output in outputs(header, growing)
    )


def placeholder_layout(header: Header, edits: Edits = UNEDITED) -> Layout:
    return inside(grid(header), PLACEHOLDER_BOUNDS, edits)


def finding_layouts(header: Header, recipes: Sequence[Recipe], face_model: str | None) -> dict[Edits, Layout]:
    """Return the pictures in which focal points are yet to be found."""
    bounds = subjects.bounds(face_model)
    return {
        recipe.edits: inside(grid(header), bounds, recipe.edits) for recipe in recipes if not recipe.focal
    }


def sketch_layout(header: Header) -> Layout:
    """A panorama is squeezed, since its short side would otherwise have fewer pixels than the sketch."""
    layout = inside(whole := grid(header), SKETCH_BOUNDS)
    width, height = (max(layout.size[axis], min(SKETCH_LEAST_SIDE, whole[axis])) for axis in (0, 1))
    return Layout(layout.crop, (width, height), (width, height))


def second_decode(header: Header, first: Shrinking) -> Shrinking | None:
    """How to decode again if too little is left for the sketch: of a small JPEG or a panorama, with tiny outputs."""
    layout = sketch_layout(header)
    return shrinking(header, [layout]) if layout.scale > first.eighths / 8 / first.averaged else None


def shrinking(header: Header, layouts: Sequence[Layout]) -> Shrinking:
    ratio = 1 / max(layout.scale for layout in layouts)
    eighths = 8
    if header.kind == "jpeg" and not header.lossless:
        # The decoder spares colour that is halved both ways, but shrinks any other as much as the brightness.
        spare = ratio / 2 if header.uneven_colour else ratio
        eighths = min((step for step, room in JPEG_HEADROOM.items() if spare * step / 8 >= room), default=8)
    return Shrinking(eighths, max(1, int(ratio * eighths / 8 / AVERAGING_HEADROOM)))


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
        drawing = svg.DRAWING_BYTES * max(layout.size[0] * layout.size[1] for layout in layouts)
    else:
        drawing = _raster_memory(
            header, layouts, Shrinking() if recipes is None else shrinking(header, layouts)
        )
    model = subjects.MODEL_BYTES if face_model and finding else 0
    marks = WATERMARK_BYTES if any(output.recipe.watermark for output in planned) else 0
    return RENDERER_BYTES + 3 * file_bytes + drawing + _output_memory(header, planned) + model + marks


def _raster_memory(header: Header, layouts: Sequence[Layout], first: Shrinking) -> int:
    pixels = header.width * header.height
    eighths, averaged = second_decode(header, first) or first
    decoded = pixels * eighths**2 // 64
    decoding = decoded * DECODER_BYTES[header.kind]
    if header.kind == "jpeg":
        # Coefficients of a progressive file are held at full size, whatever the scale.
        decoding += pixels * 8 if header.progressive else 0
    elif header.frames > 1 or header.hides_default:
        decoding += pixels * 24  # the canvas, the patch and what lay under it
    elif header.bits > 8:
        decoding += pixels * (6 if header.bits <= 16 else header.bits)
    # A large picture is resized in strips, into one that has its width and the output's height.
    reduced, scale = decoded // averaged**2, max(layout.scale for layout in layouts) * averaged * 8 / eighths
    resized = reduced if reduced <= WHOLE_PIXELS else STRIP_PIXELS + ceil(reduced * min(1, scale))
    return decoding + RESIZER_BYTES * resized


def _output_memory(header: Header, planned: Sequence[Output]) -> int:
    encoding = kept = 0
    for output in planned:
        area, recipe = output.layout.canvas[0] * output.layout.canvas[1], output.recipe
        lossless = recipe.format == "webp" and recipe.lossless is not False
        each = LOSSLESS_WEBP_BYTES if lossless else ENCODER_BYTES[recipe.format]
        if output.animated:
            # Only the PNG encoder holds every frame. The others hold a few, and the file so far.
            each = each * 4 + header.frames * (9 if recipe.format == "png" else 1)
        copies = bool(recipe.edits.rotate) + bool(recipe.watermark)
        encoding, kept = max(encoding, area * (each + 4 * copies)), kept + area * 4
    return kept + encoding

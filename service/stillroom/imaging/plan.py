"""Decide from the header alone which files to make, how far to shrink first, and whether that is dear."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import NamedTuple

from stillroom.imaging import subjects
from stillroom.imaging.headers.base import Header
from stillroom.rules.edits import UNEDITED, Edits
from stillroom.rules.geometry import Layout, Size, inside, lay_out
from stillroom.rules.recipes import CENTRE, Recipe

PLACEHOLDER_BOUNDS = (16, 16)
# The sketch is always made by way of this size, so that it is alike whatever else is rendered.
SKETCH_BOUNDS, SKETCH_LEAST_SIDE = (96, 96), 48
EFFORT = {"webp": 2, "avif": 4, "jpeg": 0, "png": 6}
CHEAP_PIXELS, THOROUGH_WEBP = 1_000_000, 3
# A drawing is laid out as a picture with a side this long, so that it fills any box and no crop of it is rounded.
DRAWING_SIDE = 2**30
# A cheap way of shrinking turns some fine detail into false coarse stripes, so its result must stay this many
# times larger than the output. The strongest such stripes then have under 8% of the real ones' contrast.
JPEG_HEADROOM = {2: 1.7, 4: 2.5, 8: 5}  # by the number that a JPEG's sides are divided by as it is decoded
# Colour that is stored smaller is shrunk as much as the brightness.
SUBSAMPLED_HEADROOM = {2: 3, 4: 4.5, 8: 9}
AVERAGING_HEADROOM = 8
# Converting and resizing each make a copy, so a picture of more pixels goes through them a strip at a time.
WHOLE_PIXELS, STRIP_PIXELS = 25_000_000, 2**22
# Planes round the largest size once more than RGB does, which costs it about 2% in bytes for the same look. A JPEG
# of fewer pixels than this is hardly reduced, so it would lose more, and save little time.
PLANAR_PIXELS = 5_000_000
# About a second or two of rendering: in a JPEG's pixels, or in bytes of any file.
DEAR_PIXELS, DEAR_BYTES = 64_000_000, 32_000_000
# The same, in the pixels of one variant that is larger than its picture.
DEAR_GROWN_PIXELS = 8_000_000
# What another pixel costs beside a JPEG's. An animation's is encoded again for each variant.
STILL_COST, ANIMATED_COST = 2, 16


class Shrinking(NamedTuple):
    """The cheap steps before the real resize."""

    divisor: int = 1  # of a JPEG's sides, as it is decoded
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
    extent = header.extent or header.size
    width, height = (max(1, round(DRAWING_SIDE * side / max(extent))) for side in extent)
    return width, height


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


def in_planes(header: Header, shrunk: Shrinking, recipes: Sequence[Recipe]) -> bool:
    """Whether to decode a JPEG to planes of brightness and colour.

    Colour that is stored halved and is hardly reduced would keep false stripes, which libjpeg fades as it makes
    RGB. So planes are for lossy WebP, whose own colour is halved, and for large reductions.
    """
    halved = bool(recipes) and all(recipe.format == "webp" and not recipe.lossless for recipe in recipes)
    return header.planar and prod(header.stored) >= PLANAR_PIXELS and (halved or shrunk.divisor > 1)


def shrinking(header: Header, layouts: Sequence[Layout]) -> Shrinking:
    """Enough is always left for the sketch, so that no variant depends on whether one is made."""
    ratio = 1 / max(layout.scale for layout in (*layouts, sketch_layout(header)))
    divisor = 1
    if header.kind == "jpeg" and not header.lossless:
        headroom = SUBSAMPLED_HEADROOM if header.subsampled else JPEG_HEADROOM
        divisor = max((step for step, room in headroom.items() if ratio / step >= room), default=1)
    return Shrinking(divisor, max(1, int(ratio / divisor / AVERAGING_HEADROOM)))

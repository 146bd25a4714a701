"""Where a picture's pixels go, worked out before any is decoded."""

from dataclasses import dataclass, replace

from stillroom.rules.edits import UNCROPPED, UNEDITED, Edits, Focal
from stillroom.rules.recipes import CENTRE, Recipe

Size = tuple[int, int]
Box = tuple[int, int, int, int]  # left, top, right, bottom

# The longest side that each format's encoder writes and common decoders read.
LONGEST_SIDE = {"webp": 16_383, "avif": 16_384, "jpeg": 65_500, "png": 65_535}


@dataclass(frozen=True)
class Layout:
    """The `crop` of the upright original is scaled to `size`, turned clockwise, and centred on `canvas`."""

    crop: Box
    size: Size
    canvas: Size
    rotate: int = 0

    @property
    def scale(self) -> float:
        """Output pixels for each original pixel, along the side that keeps more."""
        left, top, right, bottom = self.crop
        return max(self.size[0] / (right - left), self.size[1] / (bottom - top))


def lay_out(recipe: Recipe, original: Size) -> Layout:
    """No side is 0. A focal point that is yet to be found counts as the centre, which gives the right sizes."""
    longest = LONGEST_SIDE[recipe.format]
    bounds = (recipe.width or longest, recipe.height or longest)
    if recipe.fit == "cover":
        edited = edited_size(recipe.edits, original)
        box, size = _cover(edited, bounds, recipe.focal or CENTRE)
        return _in_original(box, bounds if recipe.enlarge else size, recipe.edits, original)
    layout = inside(original, bounds, recipe.edits, enlarge=recipe.enlarge)
    return replace(layout, canvas=bounds) if recipe.fit == "pad" else layout


def inside(original: Size, bounds: Size, edits: Edits = UNEDITED, *, enlarge: bool = False) -> Layout:
    edited = edited_size(edits, original)
    scale = min(bounds[0] / edited[0], bounds[1] / edited[1])
    return _in_original(
        (0, 0, *edited), _scaled(edited, scale if enlarge else min(1, scale)), edits, original
    )


def edited_size(edits: Edits, original: Size) -> Size:
    left, top, right, bottom = _kept(edits, original)
    return right - left, bottom - top


def _kept(edits: Edits, original: Size) -> Box:
    """Return the pixels of the turned picture that the crop keeps."""
    (width, height), crop = _rotated(original, edits.rotate), edits.crop or UNCROPPED
    (left, right), (top, bottom) = _span(width, crop.x, crop.width), _span(height, crop.y, crop.height)
    return left, top, right, bottom


def _span(whole: int, start: float, length: float) -> tuple[int, int]:
    # The length is rounded by itself, so that a square stays square wherever it lies.
    pixels = min(whole, max(1, round(whole * length)))
    first = min(round(whole * start), whole - pixels)
    return first, first + pixels


def _in_original(box: Box, size: Size, edits: Edits, original: Size) -> Layout:
    """Return the layout that shows a box of the edited picture at `size`."""
    x, y, *_ = _kept(edits, original)
    left, top, right, bottom = box[0] + x, box[1] + y, box[2] + x, box[3] + y
    for degrees in range(edits.rotate, 0, -90):
        width = _rotated(original, degrees)[0]
        left, top, right, bottom = top, width - right, bottom, width - left
    return Layout((left, top, right, bottom), _rotated(size, edits.rotate), size, edits.rotate)


def _cover(picture: Size, bounds: Size, focal: Focal) -> tuple[Box, Size]:
    # A small picture gives a smaller one of the shape that was asked for.
    width, height = _scaled(bounds, min(picture[0] / bounds[0], picture[1] / bounds[1]))
    left, top = _start(picture[0], width, focal[0]), _start(picture[1], height, focal[1])
    return (left, top, left + width, top + height), (min(width, bounds[0]), min(height, bounds[1]))


def _start(whole: int, part: int, centre: float) -> int:
    return min(max(0, round(whole * centre - part / 2)), whole - part)


def _rotated(size: Size, degrees: int) -> Size:
    return (size[1], size[0]) if degrees % 180 else size


def _scaled(size: Size, scale: float) -> Size:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))

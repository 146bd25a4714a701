"""What a reviewer must be able to see of a version."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Protocol

from stillroom.rules.edits import Edits
from stillroom.rules.geometry import LONGEST_SIDE, Size, edited_size, lay_out
from stillroom.rules.limits import MAX_PRESET_SIDE, PHOTO_TYPES, SVG
from stillroom.rules.recipes import CENTRE, RECIPE_FORMAT, WHITE, Recipe

# A preset shows a picture well enough from the first of these sizes. The whole preview has the second.
LEGIBLE_SIDE, WHOLE_SIDE = 640, 1280
# A picture that is more than this many times as long as it is wide is judged by its short side.
LONG = 2
# A drawing is sharp at any size, so it counts as a picture of this many times its stated one.
DRAWING_SCALE = 2**16
# No preset's variant can have this name.
WHOLE_NAME = "whole.preview"
_USUAL = Recipe(
    recipe_format=RECIPE_FORMAT,
    width=WHOLE_SIDE,
    height=WHOLE_SIDE,
    fit="inside",
    focal=CENTRE,
    format="webp",
    quality=80,
    lossless=False,
    effort=2,
    background=WHITE,
    still=False,
)


class Picture(Protocol):
    mime_type: str
    width: int
    height: int
    edits: str


def whole_preview(picture: Picture, presets: Sequence[Recipe]) -> Recipe | None:
    """Return the unedited preview to add, unless the presets show all that could ever be published."""
    scale = DRAWING_SCALE if picture.mime_type == SVG else 1
    original = picture.width * scale, picture.height * scale
    edits = Edits.loads(picture.edits)
    edited = edited_size(edits, original)
    if not any(_shows(recipe, original, edited) for recipe in presets):
        # What a crop keeps is what will be published, so it must be large enough within the whole picture.
        return _whole(picture, original, min(_side(original), _side(edited)))
    return _whole(picture, original, _side(original)) if edits else None


def _side(size: Size) -> int:
    """Return the side that says how large a picture is."""
    return min(size) if max(size) > LONG * min(size) else max(size)


def _shows(recipe: Recipe, original: Size, edited: Size) -> bool:
    # A JPEG hides transparency and frames.
    hides = recipe.fit != "inside" or recipe.still or recipe.format == "jpeg" or recipe.watermark
    box = min(side for side in (recipe.width, recipe.height) if side)
    shown = lay_out(recipe, original).scale * _side(edited)
    return not hides and box >= LEGIBLE_SIDE and round(shown) >= min(LEGIBLE_SIDE, _side(edited))


def _whole(picture: Picture, original: Size, side: int) -> Recipe:
    """Return a recipe in which `side` pixels of the original become WHOLE_SIDE. Nothing is enlarged."""
    scale = min(1, WHOLE_SIDE / side)
    if round(max(original) * scale) <= WHOLE_SIDE:
        return _USUAL
    short_side = min(MAX_PRESET_SIDE, max(WHOLE_SIDE, ceil(min(original) * scale)))
    tall = original[0] < original[1]
    recipe = replace(_USUAL, width=short_side if tall else None, height=None if tall else short_side)
    if max(original) * scale <= LONGEST_SIDE["webp"] or picture.mime_type == SVG:
        return recipe
    # A JPEG or PNG preset would publish more of this picture than a WebP can hold.
    if picture.mime_type == PHOTO_TYPES["jpeg"]:
        return replace(recipe, format="jpeg", effort=None, still=True)
    return replace(recipe, format="png", effort=None, lossless=True, quality=100)

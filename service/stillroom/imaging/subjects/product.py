"""Find an object that stands whole on a plain background.

Its outline is found from sharp edges, not from colour. So shading and soft shadows are background, and a pale
object counts for as much as the bright label on it.
"""

from functools import reduce

from PIL import Image, ImageChops, ImageFilter

from stillroom.imaging.subjects.spans import Span, shown
from stillroom.rules.edits import Focal
from stillroom.rules.geometry import Box
from stillroom.rules.recipes import CENTRE

# A step of n levels comes out as n, and an even slope as 0.
EDGES = ImageFilter.Kernel((3, 3), (-1, -1, -1, -1, 8, -1, -1, -1, -1), scale=3, offset=128)
MAGNITUDE = [abs(level - 128) for level in range(256)]
SOLID = [255 * (level >= 128) for level in range(256)]  # What is more than half transparent is a shadow.
THREE_OF_NINE = [255 * (level > 255 * 2.5 / 9) for level in range(256)]
FAINTEST_EDGE = 3  # Rounding and compression make edges up to this strong.
FIRM_EDGE = 20
HALO = 3  # Resizing and compression leave faint ripples this many pixels around a firm edge.
ROUGHEST_BACKGROUND = 6  # The grain of paper or plaster is within this.
# An outline this near the centre was meant to be centred: a shadow, a strap or a reflection moves it this far.
NEAR_CENTRE = 0.05
PIXEL = 0.011  # An outline is known to a pixel in 96.
# An object that was trimmed to its outline touches the frame, but along no more than this share of any side.
MOST_TOUCHED = 0.25


def focal_of(colours: Image.Image, alpha: Image.Image | None) -> Focal | None:
    """Return the object's middle, or None if the background is busy or the frame cuts the subject off."""
    width, height = colours.size
    if min(width, height) < 5:
        return CENTRE
    cut_out = alpha is not None and _level(_sides(alpha), 0.5) < 128
    picture = alpha.point(SOLID) if alpha is not None and cut_out else colours

    # The filter leaves the outermost pixels as they were.
    edges = _strongest(picture.filter(EDGES).crop((1, 1, width - 1, height - 1)), MAGNITUDE)
    roughness = _level(_sides(edges), 0.9)
    if roughness > ROUGHEST_BACKGROUND:
        return _trimmed(picture)
    faint = _box_above(edges, max(FAINTEST_EDGE, 2 * roughness))
    if faint is None:
        return CENTRE
    # A firm shadow widens the faint outline on one side, so a centred object shows best in its firm edges.
    firm = _box_above(edges, FIRM_EDGE)
    if firm and _clear_of_frame(firm, edges) and _centred(firm, edges):
        return CENTRE
    only_ripples = firm and all(abs(a - b) <= HALO for a, b in zip(firm, faint, strict=True))
    left, top, right, bottom = outline = firm if firm and only_ripples else faint
    if not _clear_of_frame(outline, edges):
        return _trimmed(picture)
    # The edges are one pixel in from the picture, and each shows on the pixel outside the object too.
    return _middle((left + 2, top + 2, right, bottom), picture)


def _clear_of_frame(box: Box, edges: Image.Image) -> bool:
    left, top, right, bottom = box
    return left > 0 and top > 0 and right < edges.width and bottom < edges.height


def _centred(box: Box, edges: Image.Image) -> bool:
    """Whether opposite margins are equal, but for a pixel of rounding."""
    left, top, right, bottom = box
    return abs(edges.width - right - left) <= 1 and abs(edges.height - bottom - top) <= 1


def _trimmed(picture: Image.Image) -> Focal | None:
    """The middle of an object that has next to no margin, on a background of one colour."""
    background = Image.new(picture.mode, picture.size, picture.getpixel((0, 0)))
    apart = _strongest(ImageChops.difference(picture, background), list(range(256)))
    sides = _sides(apart)
    if any(_level([side], 1 - MOST_TOUCHED) > FAINTEST_EDGE for side in sides):
        return None
    top, bottom = (_level([side], 1) > 2 * FAINTEST_EDGE for side in sides[:2])
    box = _box_above(apart, 2 * FAINTEST_EDGE)
    # What rises from the bottom of the frame and has room above it is a person or a tower, cut off.
    if box is None or (bottom and not top):
        return None
    return _middle(box, picture)


def _middle(box: Box, picture: Image.Image) -> Focal:
    left, top, right, bottom = box
    across, down = shown(picture.size)
    return (
        _snapped(Span(left / picture.width, right / picture.width), across),
        _snapped(Span(top / picture.height, bottom / picture.height), down),
    )


def _snapped(outline: Span, square: float) -> float:
    off_centre = abs(outline.middle - 0.5)
    room = (square - outline.length) / 2
    # Do not centre a square that would then cut the object, and could have held it.
    would_cut = room >= -PIXEL and off_centre > max(room, PIXEL)
    return 0.5 if off_centre <= NEAR_CENTRE and not would_cut else outline.middle


def _strongest(picture: Image.Image, table: list[int]) -> Image.Image:
    return reduce(ImageChops.lighter, (band.point(table) for band in picture.split()))


def _box_above(strengths: Image.Image, level: int) -> Box | None:
    """The box around the pixels above `level`, leaving out specks: those with fewer than two such neighbours."""
    above = strengths.point([0] * (level + 1) + [255] * (255 - level))
    return ImageChops.darker(above, above.filter(ImageFilter.BoxBlur(1)).point(THREE_OF_NINE)).getbbox()


def _sides(band: Image.Image) -> list[bytes]:
    """The outermost pixels: top, bottom, left and right."""
    pixels, width = band.tobytes(), band.width
    return [pixels[:width], pixels[-width:], pixels[::width], pixels[width - 1 :: width]]


def _level(sides: list[bytes], share: float) -> int:
    """The level that this share of the pixels do not exceed."""
    levels = sorted(b"".join(sides))
    return levels[round(share * (len(levels) - 1))]

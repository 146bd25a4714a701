"""Guess where a head or another subject is, with no model.

Each cue is weak alone, so they are multiplied, together with where photographers put a head. The point is the centroid
of the result. Where the cues say little, it falls back to the usual place: in the middle, a little above the centre.

The weights are rounded from a fit to 58 photos, each framed in many ways. None of them is delicate.
"""

from itertools import accumulate
from math import copysign, exp, sqrt

from PIL import Image, ImageChops, ImageFilter

from stillroom.imaging.subjects import cues
from stillroom.imaging.subjects.spans import shown
from stillroom.rules.edits import Focal

SIDE = 48  # The cues are measured on a picture about this long,
CELLS = 16  # and weighed on a grid of this many cells each way.
HEAD, FIGURE = 3, 10  # Blur radii, in the pixels of that picture.

SKIN_WEIGHT, APARTNESS_POWER, DETAIL_POWER = 1.5, 1.2, 1.4
# Levels that are added to each cue, so that noise in a cue that is nearly absent decides nothing.
SKIN_FLOOR, FLOOR = 2.5, 8
# Skin that has other skin above it is a hand or a chest. The lowest counts for exp(-2) of the highest.
LOWER_SKIN = 2
# Smooth skin colour is sand, wood or a wall, so skin counts in full only from this much detail.
FEATURED = [min(255, 4 * level) for level in range(256)]

PLACES = [(cell + 0.5) / CELLS for cell in range(CELLS)]
USUAL_X = [exp(-(((x - 0.5) / 0.2) ** 2) / 2) for x in PLACES]
USUAL_Y = [exp(-(((y - 0.15) / 0.32) ** 2) / 2) for y in PLACES]

NOISE = 0.05
MOST_RAISED = (
    0.1  # In a busy picture the subject seems to start at the very top, so that is trusted only so far.
)
LOWEST_CHIN = 0.45  # Skin that goes on further than this below the point is a body.


def focal_of(picture: Image.Image) -> Focal:
    """`picture` is RGB, and at least 4 pixels each way."""
    small = picture.reduce(2) if max(picture.size) > 1.5 * SIDE else picture
    skin, detail = cues.skin(small), cues.detail(small)
    x, y = _centroid(skin, detail, cues.apartness(small))
    square = shown(picture.size)[1]
    if square < 1:
        return _steadied(x), _fitted(y, _strip(skin, x), _strip(detail, x), square)
    return _steadied(x), _steadied(y)


def _steadied(place: float) -> float:
    """A small move off centre is mostly noise, and would cut what was framed to be centred. So it is not made."""
    offset = abs(place - 0.5)
    # Moves come in gradually, and are whole from twice the noise, so that like pictures get like points.
    return 0.5 + copysign(min(offset, 2 * max(0, offset - NOISE)), place - 0.5)


def _centroid(skin: Image.Image, detail: Image.Image, apartness: Image.Image) -> Focal:
    features = _cells(ImageChops.multiply(skin, detail.point(FEATURED)), HEAD)
    # Skin is judged against the rest of the picture, so a little of it says more than a lot.
    usual = _mean(features) + SKIN_FLOOR
    weights = [
        exp(SKIN_WEIGHT * sqrt(featured / usual))
        * (apart + FLOOR) ** APARTNESS_POWER
        * (sharp + FLOOR) ** DETAIL_POWER
        for featured, apart, sharp in zip(
            features, _cells(apartness, HEAD), _cells(detail, FIGURE), strict=True
        )
    ]
    skin_before = [0, *accumulate(features)]

    total = sum_x = sum_y = 0.0
    for row, y in enumerate(PLACES):
        start = row * CELLS
        skin_above = skin_before[start] / (usual * len(features))
        likely = USUAL_Y[row] * exp(-LOWER_SKIN * skin_above**2)
        for x, usual_x, cell in zip(PLACES, USUAL_X, weights[start : start + CELLS], strict=True):
            weight = cell * usual_x * likely
            total += weight
            sum_x += weight * x
            sum_y += weight * y
    return sum_x / total, sum_y / total


def _fitted(y: float, skin: bytes, detail: bytes, square: float) -> float:
    """Move `y` so that a square crop of a tall picture reaches from the top of the subject to its chin.

    The top is where detail starts, and the chin is where skin ends: each at half of its level around `y`.
    """
    rows = len(detail)
    row = int(y * rows)
    around = slice(max(0, row - 5), row + 6)
    some_detail, some_skin = _mean(detail[around]) / 2, _mean(skin[around]) / 2
    top = max(0, next(n for n in range(rows) if detail[n] >= some_detail) - 1) / rows
    chin = next((n for n in range(row, rows) if skin[n] <= some_skin), rows) / rows

    lowest, highest = top + square / 2, chin - square / 2
    raised = max(y - MOST_RAISED, min(y, lowest))
    if chin >= y + LOWEST_CHIN:
        return raised
    # If the square cannot reach both, it loses as much of each.
    return max(raised, min(highest, (lowest + highest) / 2))


def _cells(cue: Image.Image, radius: int) -> bytes:
    return cue.filter(ImageFilter.BoxBlur(radius)).resize((CELLS, CELLS), Image.Resampling.BOX).tobytes()


def _strip(cue: Image.Image, x: float) -> bytes:
    """The mean of each row, over the third of the width that is around `x`."""
    box = (max(0, x - 1 / 6) * cue.width, 0, min(1, x + 1 / 6) * cue.width, cue.height)
    return cue.resize((1, cue.height), Image.Resampling.BOX, box).tobytes()


def _mean(levels: bytes) -> float:
    """`statistics` would cost every renderer a megabyte."""
    return sum(levels) / len(levels)

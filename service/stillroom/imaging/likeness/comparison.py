"""Decide whether two sketches show the same picture. Tolerances are in levels of 255."""

import math
from functools import cached_property, lru_cache
from operator import sub

from PIL import Image, ImageChops

from stillroom.imaging.likeness.alignment import DETAIL_SIDE, Aligner, Move, Vector, colours, detail
from stillroom.imaging.likeness.sketch import SIDE, WHITE, WHOLE, Sketch, Window, read

COLOUR_GRID = 7
# JPEG's quality 30 moves a plain colour by up to the first. Resampling adds to that where the colour varies.
PLAIN_COLOUR_ERROR, MOST_COLOUR_ERROR = 3, 8
# How far a copy's brightness may differ overall and at any one place, in multiples of `_Subject.noise`.
TYPICAL_ERROR, WORST_ERROR = 1.7, 5
LEAST_NOISE_ON_WHITE, FULL_CONTRAST = 0.3, 60
# Along a cut, the original's pixels are blurred with what the crop no longer has.
WORST_ERROR_AT_RIM = 9
RIM = [
    not (0 < x < DETAIL_SIDE - 1 and 0 < y < DETAIL_SIDE - 1)
    for y in range(DETAIL_SIDE)
    for x in range(DETAIL_SIDE)
]
# How far the edges of a crop may seem to lie outside its original.
SLACK = 0.025


class _Subject(Aligner):
    """The picture whose copies are sought."""

    @cached_property
    def noise(self) -> float:
        """Resampling and compression change a picture in proportion to its fine detail."""
        return self._least_noise + math.hypot(*self._fine_detail) / SIDE / 15

    @cached_property
    def _least_noise(self) -> float:
        """Compression leaves white as it is, so a small or pale thing on white must not pass for noise."""
        levels = sorted(self.sketch.colours.getchannel("Y").tobytes())
        on_white = levels[len(levels) // 2] >= WHITE - 1
        return min(1, LEAST_NOISE_ON_WHITE + (levels[-1] - levels[0]) / FULL_CONTRAST) if on_white else 1

    @cached_property
    def colour_error(self) -> float:
        levels = self.colours
        spread = max(max(levels[band::3]) - min(levels[band::3]) for band in range(3))
        return min(PLAIN_COLOUR_ERROR + spread / 12, MOST_COLOUR_ERROR)

    @cached_property
    def colours(self) -> Vector:
        return colours(self.sketch, WHOLE, COLOUR_GRID)

    @cached_property
    def has_plain_ground(self) -> bool:
        return sum(level <= 1 for level in self._fine_detail) > SIDE**2 / 3

    @cached_property
    def _fine_detail(self) -> bytes:
        sharp, soft = self.sketch.colours.getchannel("Y"), Image.Resampling.BILINEAR
        blurred = sharp.resize((SIDE // 2, SIDE // 2), soft).resize((SIDE, SIDE), soft)
        return ImageChops.difference(sharp, blurred).tobytes()


def distance(a: bytes, b: bytes) -> int | None:
    """Return None if `b` is no copy of `a`, and 0 if it is the same picture.

    Otherwise it is up to about 2 for the damage done by compression, plus the percentage cut from the side that
    lost most. Work on `a` is kept between calls, so pass the picture that was asked about first.
    """
    if a == b:
        return 0
    subject, other = _subject(a), read(b)
    error, cut = _error_in_place(subject, other), 0.0
    if error is None:
        move = subject.move_to(other)
        if move is None or not _is_crop(subject, move):
            return None
        error, cut = _error_after(subject, other, move), move.reach()
    return None if error is None else int(error) + round(100 * cut)


@lru_cache(maxsize=8)
def _subject(sketch: bytes) -> _Subject:
    return _Subject(read(sketch))


def _is_crop(subject: _Subject, move: Move) -> bool:
    margins = move.margins()
    one_holds_the_other = min(margins) >= -SLACK or max(margins) <= SLACK
    # Two crops of a photo are copies. A shape that stands elsewhere on a plain ground is another picture.
    return one_holds_the_other or not subject.has_plain_ground


def _error_in_place(subject: _Subject, other: Sketch) -> float | None:
    if not _has_colours(subject, subject.colours, other, WHOLE):
        return None
    own, seen = (sketch.colours.getchannel("Y").tobytes() for sketch in (subject.sketch, other))
    return _typical(subject, list(map(sub, own, seen)), [False] * SIDE**2)


def _error_after(subject: _Subject, other: Sketch, move: Move) -> float | None:
    here = move.shared()
    there = move.applied(here)
    if not _has_colours(subject, colours(subject.sketch, here, COLOUR_GRID), other, there):
        return None
    return _typical(subject, list(map(sub, detail(subject.sketch, here), detail(other, there))), RIM)


def _has_colours(subject: _Subject, own: Vector, other: Sketch, window: Window) -> bool:
    errors = map(sub, own, colours(other, window, COLOUR_GRID))
    return bool(max(map(abs, errors)) <= subject.colour_error)


def _typical(subject: _Subject, errors: list[float], rim: list[bool]) -> float | None:
    """Return the errors' standard deviation, or None if they are too large for a copy."""
    mean = sum(errors) / len(errors)
    typical = math.dist(errors, [mean] * len(errors)) / math.sqrt(len(errors))
    if typical > TYPICAL_ERROR * subject.noise:
        return None
    limits = WORST_ERROR * subject.noise, WORST_ERROR_AT_RIM * subject.noise
    stands_out = any(abs(error - mean) > limits[at_rim] for error, at_rim in zip(errors, rim, strict=True))
    return None if stands_out else typical

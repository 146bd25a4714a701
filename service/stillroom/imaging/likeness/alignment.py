"""Find where one sketch lies in another, if one is a light crop: Lucas and Kanade's method, coarse to fine."""

import math
from array import array
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from stillroom.imaging.likeness.sketch import WHOLE, Sketch, Window

# The first passes look only here, since a crop may have taken the rest.
MIDDLE = Window(0.14, 0.14, 0.86, 0.86)
# The least and the most that an edge moves in a light crop, as shares of the picture.
LEAST_CROP, FURTHEST = 0.0025, 0.17
# Next to a cut, the original's pixels are blurred with what the crop no longer has.
INSET = 0.04
DETAIL_SIDE = 16
MOST_STEPS = 5
# Keeps noise from moving a picture in a direction in which it does not change.
DAMPING = 20
# Resizing makes a page of text evenly darker or lighter, so such a change is weak evidence of a move. It is still
# some, since a gradient gives no other.
DISCOUNT = 0.95

Vector = Sequence[float]


def colours(sketch: Sketch, window: Window, side: int) -> Vector:
    return tuple(sketch.colours_in(window, side).tobytes())


def detail(sketch: Sketch, window: Window) -> Vector:
    return tuple(array("f", sketch.detail_in(window, DETAIL_SIDE).tobytes()))


class Pass(NamedTuple):
    sample: Callable[[Sketch, Window], Vector]
    channels: int
    nudge: float  # the move over which slopes are measured
    settled: float  # a step so small that it is the last
    tolerance: float  # in levels, root mean square: no copy differs by more after this pass


COARSE = Pass(partial(colours, side=5), channels=3, nudge=0.04, settled=0.006, tolerance=6)
MEDIUM = Pass(partial(colours, side=10), channels=3, nudge=0.02, settled=0.004, tolerance=8)
FINE = Pass(detail, channels=1, nudge=0.004, settled=0.001, tolerance=8)


class Move(NamedTuple):
    """From a place in one picture to the same place in the other."""

    stretch: float = 1  # follows from their shapes, since a crop does not distort what it keeps
    x: float = 0
    y: float = 0
    zoom: float = 0  # how far each edge goes outwards

    def applied(self, window: Window) -> Window:
        wide, tall = (1 + 2 * self.zoom) * self.stretch, (1 + 2 * self.zoom) / self.stretch
        return Window(
            0.5 + self.x + (window.left - 0.5) * wide,
            0.5 + self.y + (window.top - 0.5) * tall,
            0.5 + self.x + (window.right - 0.5) * wide,
            0.5 + self.y + (window.bottom - 0.5) * tall,
        )

    def margins(self) -> tuple[float, float, float, float]:
        """How far the other picture goes on past each edge of this one. Negative where it stops short."""
        left, top, right, bottom = self.applied(WHOLE)
        return left, top, 1 - right, 1 - bottom

    def reach(self) -> float:
        return max(map(abs, self.margins()))

    def shared(self) -> Window:
        """The part of this picture that the other has too, kept clear of the edges of both."""
        left, top, right, bottom = self.applied(WHOLE)
        wide, tall = right - left, bottom - top
        return Window(
            max(0, -left / wide) + INSET,
            max(0, -top / tall) + INSET,
            min(1, (1 - left) / wide) - INSET,
            min(1, (1 - top) / tall) - INSET,
        )


class Aligner:
    """Keeps what depends on one sketch alone, since that is compared with many."""

    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch

    def move_to(self, other: Sketch) -> Move | None:
        """Return None if no light crop makes the two alike."""
        move = self._coarse.refined(Move(math.sqrt(self.sketch.aspect / other.aspect)), other)
        move = move and self._medium.refined(move, other)
        if move is None or move.reach() < LEAST_CROP:
            return None
        move = _Template(self.sketch, move.shared(), FINE).refined(move, other)
        return move if move and move.reach() >= LEAST_CROP else None

    @cached_property
    def _coarse(self) -> "_Template":
        return _Template(self.sketch, MIDDLE, COARSE)

    @cached_property
    def _medium(self) -> "_Template":
        return _Template(self.sketch, MIDDLE, MEDIUM)


class _Template:
    """A window of a sketch, and how its levels change as it moves sideways, downwards and outwards."""

    def __init__(self, sketch: Sketch, window: Window, plan: Pass) -> None:
        self._window, self._plan = window, plan
        self._levels = plan.sample(sketch, window)
        slopes = []
        for x, y, zoom in ((plan.nudge, 0, 0), (0, plan.nudge, 0), (0, 0, plan.nudge)):
            ahead = plan.sample(sketch, Move(1, x, y, zoom).applied(window))
            behind = plan.sample(sketch, Move(1, -x, -y, -zoom).applied(window))
            slopes.append([(a - b) / 2 / plan.nudge for a, b in zip(ahead, behind, strict=True)])
        self._slopes = [_discounted(slope, plan.channels) for slope in slopes]
        self._squares = [math.hypot(*slope) ** 2 for slope in self._slopes]
        self._own = self._along_slopes(self._levels)
        self._equations = [self._along_slopes(slope) for slope in slopes]
        for axis in range(3):
            self._equations[axis][axis] += len(self._levels) * DAMPING

    def refined(self, move: Move, other: Sketch) -> Move | None:
        for _ in range(MOST_STEPS):
            if move.reach() > FURTHEST:
                return None
            levels = self._plan.sample(other, move.applied(self._window))
            pull = [seen - own for seen, own in zip(self._along_slopes(levels), self._own, strict=True)]
            x, y, zoom = _solved(self._equations, pull)
            move = Move(move.stretch, move.x - x, move.y - y, move.zoom - zoom)
            if max(abs(x), abs(y), abs(zoom)) < self._plan.settled:
                break
        difference = math.dist(levels, self._levels) / math.sqrt(len(levels))
        return move if difference <= self._plan.tolerance and move.reach() <= FURTHEST else None

    def _along_slopes(self, vector: Vector) -> list[float]:
        # Dot products by the law of cosines, since `dist` is several times as fast as a loop.
        square = math.hypot(*vector) ** 2
        return [
            (square + own - math.dist(vector, slope) ** 2) / 2
            for slope, own in zip(self._slopes, self._squares, strict=True)
        ]


def _discounted(slope: list[float], channels: int) -> Vector:
    """Take most of the mean from the brightness, which is the first of the channels."""
    result, brightness = slope.copy(), slope[::channels]
    mean = DISCOUNT * sum(brightness) / len(brightness)
    result[::channels] = [level - mean for level in brightness]
    return tuple(result)


def _solved(rows: Sequence[Vector], target: Vector) -> list[float]:
    """Cramer's rule, for three symmetric equations."""
    whole = _determinant(rows)
    return [_determinant([*rows[:axis], target, *rows[axis + 1 :]]) / whole for axis in range(3)]


def _determinant(rows: Sequence[Vector]) -> float:
    (a, b, c), (d, e, f), (g, h, i) = rows
    return a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)

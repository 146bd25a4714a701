"""Stretches of one axis of a picture, in fractions of it, and how much of each axis a crop shows."""

from typing import NamedTuple

from stillroom.rules.geometry import Size


class Span(NamedTuple):
    start: float
    end: float

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2

    @property
    def length(self) -> float:
        return self.end - self.start


def shown(size: Size, aspect: float = 1) -> tuple[float, float]:
    """The share of a picture's width and height that a `cover` crop shows. The default is a square."""
    width, height = size
    return min(1, height * aspect / width), min(1, width / aspect / height)

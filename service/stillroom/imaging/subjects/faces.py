"""Choose a focal point from the faces that a detector found."""

from collections.abc import Sequence
from typing import NamedTuple

from stillroom.imaging.subjects.spans import Span, shown
from stillroom.rules.edits import Focal
from stillroom.rules.geometry import Size

# How far a head reaches beyond its face, in the face's heights and widths.
HAIR, TALL_HAIR, CHIN, EARS = 0.35, 0.65, 0.07, 0.2
# Real faces mostly score above this, and patterns that look like faces below it.
SURE = 0.8
# A face under this share of the tallest one's height is a passer-by.
SMALLEST = 0.5
LINK_PREVIEW = 1200 / 630


class Face(NamedTuple):
    """From the forehead to the chin: the middle and the size, in fractions of the picture."""

    x: float
    y: float
    width: float
    height: float
    score: float
    turn: float = 0  # How far the nose is to the right of the middle, in the face's widths.

    @property
    def across(self) -> Span:
        # In profile, the rest of the head is all on the side away from the nose.
        left, right = (self.width * (0.5 + EARS + max(0, turn)) for turn in (self.turn, -self.turn))
        return Span(max(0, self.x - left), min(1, self.x + right))

    def down(self, hair: float = HAIR) -> Span:
        return Span(max(0, self.y - (0.5 + hair) * self.height), min(1, self.y + (0.5 + CHIN) * self.height))


def focal_of(faces: Sequence[Face], size: Size) -> Focal:
    """Centre on the heads that matter, or on as many of them as a square crop holds. There is at least one."""
    # A doubtful face beside a sure one still counts, as a profile does, but it cannot make the sure one a passer-by.
    tallest = max(face.height for face in [face for face in faces if face.score >= SURE] or faces)
    main = [face for face in faces if face.height >= SMALLEST * tallest]
    group = _best_group(main, size)
    return _union([face.across for face in group]).middle, _height(group, size)


def _best_group(faces: list[Face], size: Size) -> list[Face]:
    """The middle of a group that is too wide may show nobody, so take the part that fills a square best."""
    wide = size[0] > size[1]
    square = min(shown(size))
    spans = {face: face.across if wide else face.down() for face in faces}

    def starting_at(first: Face) -> list[Face]:
        start = spans[first].start
        return [f for f in faces if f == first or start <= spans[f].start <= spans[f].end <= start + square]

    # A group that only just overflows loses some hair at each end, which is better than losing a person.
    bare = [Span(f.x - f.width / 2, f.x + f.width / 2) if wide else f.down(hair=0) for f in faces]
    if _union(bare).length <= square:
        return faces
    return max(map(starting_at, faces), key=lambda group: sum(f.height * f.score**4 for f in group))


def _height(group: list[Face], size: Size) -> float:
    heads, bare, roomy = (_union([face.down(hair) for face in group]) for hair in (HAIR, 0, TALL_HAIR))
    # Where a crop cannot hold a whole head, it should lose hair and not the chin. A square is served first.
    y = _above_chin(heads.middle, bare, shown(size, LINK_PREVIEW)[1])
    square = shown(size)[1]
    return _above_chin(min(y, roomy.start + square / 2), bare, square) if square < 1 else y


def _above_chin(y: float, faces: Span, crop: float) -> float:
    """Lower `y` until a crop of this height reaches the chin, but never below the middle of the faces."""
    return max(y, min(faces.end - crop / 2, faces.middle))


def _union(spans: list[Span]) -> Span:
    return Span(min(span.start for span in spans), max(span.end for span in spans))

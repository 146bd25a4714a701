"""Edits: how a caller has turned and cropped one version. Their JSON is a stored format."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

Focal = tuple[float, float]  # x and y, from 0 to 1, from the top left corner

ROTATIONS = (0, 90, 180, 270)
# A cropping tool that rounds its fractions can pass an edge by this much.
OVERHANG = 0.002
# A crop that is turned along with its picture comes back rounded. This is under half a pixel of a camera's photo.
ROUNDING = 0.0001


class Crop(NamedTuple):
    """In fractions of the turned picture."""

    x: float
    y: float
    width: float
    height: float

    def check(self) -> None:
        for start, length in (("x", "width"), ("y", "height")):
            at, span = getattr(self, start), getattr(self, length)
            if not (0 <= at < 1 and span > 0 and at + span <= 1 + OVERHANG):
                raise ValueError(f"must lie within the picture, so {start} + {length} can be 1 at most")


UNCROPPED = Crop(0, 0, 1, 1)


@dataclass(frozen=True)
class Edits:
    """The upright original is turned clockwise, and then cropped. Raises ValueError if that cannot be done."""

    rotate: int = 0
    crop: Crop | None = None

    def __post_init__(self) -> None:
        if type(self.rotate) is not int or self.rotate not in ROTATIONS:
            raise ValueError("the rotation is not valid")
        if self.crop:
            self.crop.check()

    def __bool__(self) -> bool:
        return bool(self.rotate or self.crop)

    def in_edited(self, point: Focal) -> Focal:
        """Return where a point of the original is shown. One that is cropped away goes to the nearest edge."""
        if not self:
            return point
        (x, y), crop = _turned(point, self.rotate), self.crop or UNCROPPED
        return _fraction((x - crop.x) / crop.width, 6), _fraction((y - crop.y) / crop.height, 6)

    def in_original(self, point: Focal) -> Focal:
        if not self:
            return point
        crop = self.crop or UNCROPPED
        x, y = _turned((crop.x + point[0] * crop.width, crop.y + point[1] * crop.height), -self.rotate)
        return _fraction(x, 15), _fraction(y, 15)

    def hides_part_of(self, earlier: "Edits") -> bool:
        """Whether these cut away anything that the earlier edits showed."""
        corners = (0.0, 0.0), (1.0, 1.0)
        kept, shown = (zip(*map(edits.in_original, corners), strict=True) for edits in (self, earlier))
        return any(
            min(then) < min(now) - ROUNDING or max(then) > max(now) + ROUNDING
            for now, then in zip(kept, shown, strict=True)
        )

    def values(self) -> dict[str, Any]:
        """Return the fields that are set, with one spelling for each number: 0, 0.0 and -0.0 are one crop."""
        crop = self.crop and [value + 0.0 for value in self.crop]
        return {name: value for name, value in (("crop", crop), ("rotate", self.rotate)) if value}

    @classmethod
    def of(cls, rotate: int = 0, crop: list[float] | None = None) -> Self:
        return cls(rotate, None if crop is None else Crop(*crop))

    def dumps(self) -> str:
        return json.dumps(self.values(), separators=(",", ":")) if self else ""

    @classmethod
    def loads(cls, text: str) -> "Edits":
        return cls.of(**json.loads(text)) if text else UNEDITED


UNEDITED = Edits()


def _turned(point: Focal, degrees: int) -> Focal:
    for _ in range(degrees % 360 // 90):
        point = 1 - point[1], point[0]
    return point


def _fraction(value: float, places: int) -> float:
    return round(min(1.0, max(0.0, value)), places)

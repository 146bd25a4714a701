"""A recipe: everything that decides how one variant looks. Its JSON is a stored format."""

import json
import re
from dataclasses import asdict, dataclass, fields, replace
from typing import Literal, Self, get_args

from stillroom.rules.limits import MAX_PRESET_SIDE

# Format 2 lets `lossless` and `effort` be null. Its number also tells the files of today's resizing and encoding
# from those of format 1, so that `presets plan` offers to render the older ones again.
RECIPE_FORMAT: int = 2

Format = Literal["webp", "avif", "jpeg", "png"]
Fit = Literal["inside", "cover", "pad"]
Focal = tuple[float, float]  # x and y, from 0 to 1, in the upright picture

MIME_TYPES: dict[str, str] = {name: f"image/{name}" for name in get_args(Format)}
MAX_EFFORT: dict[str, int] = {"webp": 6, "avif": 10, "jpeg": 0, "png": 9}
CENTRE: Focal = (0.5, 0.5)
WHITE = "#ffffffff"


class UnreadableRecipe(Exception):
    """This release cannot render the recipe. A newer one may."""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """Raises ValueError unless it can be rendered. No field has a default, so none can drift."""

    recipe_format: int
    width: int | None
    height: int | None
    fit: Fit
    focal: Focal
    format: Format
    quality: int
    lossless: bool | None  # None is wherever it pays
    effort: int | None  # 0 is the encoder's quickest, and None follows from the output
    background: str  # #rrggbbaa
    still: bool

    def __post_init__(self) -> None:
        sides = [side for side in (self.width, self.height) if side is not None]
        checks = {
            "size": len(sides) >= (1 if self.fit == "inside" else 2)
            and all(_whole(side, 1, MAX_PRESET_SIDE) for side in sides),
            "fit": self.fit in get_args(Fit),
            "focal": len(self.focal) == 2 and all(0 <= value <= 1 for value in self.focal),
            "format": self.format in MIME_TYPES,
            "quality": _whole(self.quality, 1, 100),
            "lossless": isinstance(self.lossless, bool | None),
            "effort": self.effort is None or _whole(self.effort, 0, MAX_EFFORT.get(self.format, 0)),
            "background": re.fullmatch("#[0-9a-f]{8}", self.background),
            "still": isinstance(self.still, bool),
        }
        if wrong := [name for name, passed in checks.items() if not passed]:
            raise ValueError(f"the recipe's {wrong[0]} is not valid")

    @property
    def extension(self) -> str:
        return "jpg" if self.format == "jpeg" else self.format

    @property
    def mime_type(self) -> str:
        return MIME_TYPES[self.format]

    def with_focal(self, focal: Focal | None) -> Self:
        """Centre the crop on `focal`. Only `cover` crops, so no other recipe changes."""
        if self.fit != "cover":
            return self
        # One spelling for each point: 0, 0.0 and -0.0 must not give three storage keys.
        x, y = (round(value, 4) + 0.0 for value in focal or CENTRE)
        return replace(self, focal=(x, y))

    def dumps(self) -> str:
        """Return canonical JSON. Storage keys hash it, so it must never change for an equal recipe."""
        values = asdict(self)
        values["recipe"] = values.pop("recipe_format")
        return json.dumps(values, sort_keys=True, separators=(",", ":"))

    @classmethod
    def loads(cls, text: str) -> Self:
        try:
            values = json.loads(text)
            if not _whole(number := values.pop("recipe"), 1, RECIPE_FORMAT):
                raise ValueError(f"recipe format {number!r} is unknown; this release reads {RECIPE_FORMAT}")
            if odd := values.keys() ^ ({field.name for field in fields(cls)} - {"recipe_format"}):
                raise ValueError(f"unknown or missing in the recipe: {', '.join(sorted(odd))}")
            return cls(recipe_format=number, **{**values, "focal": tuple(values["focal"])})
        except ValueError as error:
            raise UnreadableRecipe(str(error)) from error
        except (TypeError, KeyError, AttributeError, RecursionError) as error:
            raise UnreadableRecipe("this is not a recipe") from error


def _whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most

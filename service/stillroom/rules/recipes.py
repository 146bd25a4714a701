"""A recipe: everything that decides how one variant looks. Its JSON is a stored format."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, dataclass, field, fields, replace
from functools import cached_property, lru_cache
from typing import Literal, Self, get_args

from stillroom.rules.edits import UNEDITED, Edits, Focal
from stillroom.rules.limits import MAX_PRESET_SIDE

# Format 2 lets `focal`, `lossless` and `effort` be null, and has the fields with defaults. Its number also tells the
# files of today's resizing and encoding from those of format 1, so that `presets plan` offers to render those again.
RECIPE_FORMAT: int = 2

Format = Literal["webp", "avif", "jpeg", "png"]
Fit = Literal["inside", "cover", "pad"]
Corner = Literal["top-left", "top-right", "bottom-left", "bottom-right", "centre"]

MIME_TYPES: dict[str, str] = {name: f"image/{name}" for name in get_args(Format)}
MAX_EFFORT: dict[str, int] = {"webp": 6, "avif": 10, "jpeg": 0, "png": 9}
CENTRE: Focal = (0.5, 0.5)
WHITE = "#ffffffff"


class UnreadableRecipe(Exception):
    """This release cannot render the recipe. A newer one may."""


@dataclass(frozen=True)
class Watermark:
    sha256: str
    corner: Corner
    width: float  # as a fraction of the variant's
    opacity: float
    # The file. A recipe's JSON has only its checksum, and the catalog keeps the bytes once.
    data: bytes = field(default=b"", compare=False, repr=False)

    def __post_init__(self) -> None:
        sound = re.fullmatch("[0-9a-f]{64}", self.sha256) and self.corner in get_args(Corner)
        if not (sound and 0 < self.width <= 1 and 0 < self.opacity <= 1):
            raise ValueError("the recipe's watermark is not valid")


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """Raises ValueError unless it can be rendered.

    A field that has its default is left out of the JSON, so adding it moved no key. No default may ever change.
    """

    recipe_format: int
    width: int | None
    height: int | None
    fit: Fit
    focal: Focal | None  # in the edited picture. None is the point that is found in the pixels.
    format: Format
    quality: int
    lossless: bool | None  # None is wherever it pays
    effort: int | None  # 0 is the encoder's quickest, and None follows from the output
    background: str  # #rrggbbaa
    still: bool
    fixed_focal: bool = False  # `focal` is the preset's, and does not follow the image's
    enlarge: bool = False
    watermark: Watermark | None = None
    edits: Edits = UNEDITED

    def __post_init__(self) -> None:
        sides = [side for side in (self.width, self.height) if side is not None]
        checks = {
            "size": len(sides) >= (1 if self.fit == "inside" else 2)
            and all(_whole(side, 1, MAX_PRESET_SIDE) for side in sides),
            "fit": self.fit in get_args(Fit),
            "focal": self.focal is None or (len(self.focal) == 2 and all(0 <= at <= 1 for at in self.focal)),
            "format": self.format in MIME_TYPES,
            "quality": _whole(self.quality, 1, 100),
            "lossless": isinstance(self.lossless, bool | None),
            "effort": self.effort is None or _whole(self.effort, 0, MAX_EFFORT.get(self.format, 0)),
            "background": re.fullmatch("#[0-9a-f]{8}", self.background),
            "switch": all(isinstance(value, bool) for value in (self.still, self.fixed_focal, self.enlarge)),
        }
        if wrong := [name for name, passed in checks.items() if not passed]:
            raise ValueError(f"the recipe's {wrong[0]} is not valid")

    @property
    def extension(self) -> str:
        return "jpg" if self.format == "jpeg" else self.format

    @property
    def mime_type(self) -> str:
        return MIME_TYPES[self.format]

    @property
    def least_format(self) -> int:
        """The format that a worker must read. A recipe of format 1 keeps its number through an edit."""
        return max(self.recipe_format, 2 if self.edits or self.focal is None else 1)

    def with_edits(self, edits: Edits) -> Self:
        return replace(self, edits=edits) if edits or self.edits else self

    def with_focal(self, focal: Focal | None) -> Self:
        """Centre the crop on `focal`. Only `cover` crops, so no other recipe changes."""
        if self.fit != "cover" or self.fixed_focal or not (focal or self.focal):
            return self
        # One spelling for each point: 0, 0.0 and -0.0 must not give three storage keys.
        return replace(self, focal=focal and (round(focal[0], 4) + 0.0, round(focal[1], 4) + 0.0))

    def with_found(self, found: Mapping[Edits, Focal]) -> Self:
        """Fill in an automatic focal point, if it is among those that have been found."""
        return self if self.focal or self.edits not in found else replace(self, focal=found[self.edits])

    def with_files(self, files: Mapping[str, bytes]) -> Self:
        """Fill in the watermark's bytes, which `files` has by their checksum."""
        mark = self.watermark
        return replace(self, watermark=replace(mark, data=files[mark.sha256])) if mark else self

    def dumps(self) -> str:
        """Return canonical JSON. Storage keys hash it, so it must never change for an equal recipe."""
        return self._json

    @cached_property
    def _json(self) -> str:
        values = {name: value for name, usual in _DEFAULTS.items() if (value := getattr(self, name)) != usual}
        values["recipe"] = values.pop("recipe_format")
        if self.edits:
            values["edits"] = self.edits.values()
        if self.watermark:
            values["watermark"] = {
                name: value for name, value in vars(self.watermark).items() if name != "data"
            }
        return json.dumps(values, sort_keys=True, separators=(",", ":"))

    @classmethod
    @lru_cache(maxsize=256)  # Every unedited picture of a collection has the same few.
    def loads(cls, text: str) -> Self:
        try:
            values = json.loads(text)
            if not _whole(number := values.pop("recipe"), 1, RECIPE_FORMAT):
                raise ValueError(f"recipe format {number!r} is unknown; this release reads {RECIPE_FORMAT}")
            if odd := (values.keys() - _DEFAULTS.keys()) | (_REQUIRED - values.keys()):
                raise ValueError(f"unknown or missing in the recipe: {', '.join(sorted(odd))}")
            if values["focal"] is not None:
                values["focal"] = tuple(values["focal"])
            if "watermark" in values:
                values["watermark"] = Watermark(**values["watermark"])
            return cls(recipe_format=number, **{**values, "edits": Edits.of(**values.get("edits", {}))})
        except ValueError as error:
            raise UnreadableRecipe(str(error)) from error
        except (TypeError, KeyError, AttributeError, RecursionError) as error:
            raise UnreadableRecipe("this is not a recipe") from error


_DEFAULTS = {each.name: each.default for each in fields(Recipe)}
_REQUIRED = {name for name, default in _DEFAULTS.items() if default is MISSING} - {"recipe_format"}


def edits_in(stored_recipe: str) -> Edits:
    """This also reads a recipe that is too new to render."""
    return Edits.of(**json.loads(stored_recipe).get("edits", {}))


def watermark_files(recipes: Iterable[Recipe]) -> dict[str, bytes]:
    """Return the bytes by their checksum. They are empty for a recipe that was read from JSON."""
    return {recipe.watermark.sha256: recipe.watermark.data for recipe in recipes if recipe.watermark}


def _whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most

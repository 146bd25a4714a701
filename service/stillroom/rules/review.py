"""Which versions a reviewer may decide on, and what a reviewer must be able to see."""

from collections.abc import Iterable
from datetime import datetime
from typing import Protocol

from stillroom.rules.errors import VersionMismatch
from stillroom.rules.recipes import CENTRE, RECIPE_FORMAT, WHITE, Recipe
from stillroom.rules.states import Review

# No preset's variant can have this name.
WHOLE_NAME = "whole.preview"
WHOLE = Recipe(
    recipe_format=RECIPE_FORMAT,
    width=1280,
    height=1280,
    fit="inside",
    focal=CENTRE,
    format="webp",
    quality=80,
    lossless=False,
    effort=2,
    background=WHITE,
    still=False,
)
LEGIBLE_SIDE = 640


class Reviewed(Protocol):
    number: int
    review: str | None
    processed_at: datetime | None
    superseded_at: datetime | None


def shows_whole(recipes: Iterable[Recipe]) -> bool:
    """Whether these leave nothing unseen that a new focal point or another preset could bring into view."""
    return any(
        recipe.fit == "inside"
        and min(side for side in (recipe.width, recipe.height) if side) >= LEGIBLE_SIDE
        and not (recipe.still or recipe.format == "jpeg")
        for recipe in recipes
    )


def check_decidable(version: Reviewed, head: int, review: Review) -> None:
    """A replaced version that was served keeps its URLs for the grace period, so it can still be blocked."""
    was_served = version.processed_at is not None and version.review != Review.HELD
    if version.superseded_at and not (was_served and review is Review.BLOCKED):
        raise VersionMismatch(f"Version {version.number} has been replaced. Look at version {head}.")

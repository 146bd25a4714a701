"""Who may see a version. Planning, listing, serving and exporting all go by `audience`."""

from enum import IntEnum
from typing import NamedTuple

from stillroom.rules.errors import AlreadyVisible
from stillroom.rules.states import Review, Visibility


class Audience(IntEnum):
    """Each includes those before it."""

    NOBODY = 0
    REVIEWERS = 1
    SIGNED_URLS = 2
    ANYONE = 3


def audience(
    collection: str | None, marked_private: bool, review: str | None = None, *, taken_down: bool = False
) -> Audience:
    """Decide from the collection's visibility, the image's `private` column and the version's review.

    With no review, the answer holds for the image as a whole. `taken_down` is for a replaced version whose
    image has lost its live version to a block.
    """
    if review == Review.BLOCKED:
        return Audience.REVIEWERS
    if taken_down:
        return Audience.NOBODY
    # A private collection covers all of its images at once, before `presets apply` has marked each.
    if review == Review.HELD or marked_private or collection == Visibility.PRIVATE:
        return Audience.SIGNED_URLS
    return Audience.ANYONE


def is_private(collection: str | None, marked_private: bool) -> bool:
    """Whether even an approved version of the image needs a signed URL."""
    return audience(collection, marked_private) < Audience.ANYONE


def upload_makes_private(collection: str, configured: bool | None, *, replaces: bool) -> bool:
    """`configured` is the collection's `private` in the file. No upload makes an image public."""
    if replaces and configured is False:
        return False  # The collection is about to be published, so an image that is still public stays so.
    return bool(configured) or collection != Visibility.PUBLIC


def apply_makes_public(collection: str | None, configured: bool | None) -> bool:
    """The collection's row is asked too, since it may have been closed again after this `apply` began."""
    return configured is False and collection == Visibility.PUBLIC


class Guards(NamedTuple):
    """What an export carries over, so that a picture is no more visible after its import."""

    private: bool
    blocked: bool
    named_by_token: bool

    def check_kept_by(self, stored: "Guards") -> None:
        """A duplicate changes nothing, so it must not seem to have hidden the picture that is there."""
        for name, asked, kept in zip(("private", "blocked", "named by a token"), self, stored, strict=True):
            if asked and not kept:
                raise AlreadyVisible(
                    f"This picture is there already, and is not {name}. Sending it again changes nothing, "
                    "so block or delete that image first."
                )

"""Which versions a reviewer may decide on, and how far a decision reaches."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from stillroom.rules.edits import Edits
from stillroom.rules.errors import Forbidden, ReviewChanged, VersionMismatch
from stillroom.rules.fields import Decision
from stillroom.rules.keys import digest
from stillroom.rules.states import WITHHELD, Review, Status

# Of each side. A tighter crop could fill the screen with what was a speck to the reviewer.
LEAST_REVIEWED_CROP = 0.2


class Reviewed(Protocol):
    number: int
    status: str
    review: str | None
    reviewed_by: str | None
    reviewed_at: datetime | None
    review_reason: str | None
    processed_at: datetime | None
    superseded_at: datetime | None


def block_digest(sha256: str) -> str:
    """What is kept of a blocked file, even after an erasure. It is a stored format."""
    return digest("blocked", sha256)


def check_shows_nothing_new(version: Reviewed, edits: Edits) -> None:
    """For a new crop, rotation or focal point from a caller who is no reviewer. Each can bring a speck into view."""
    if version.review and edits.crop and min(edits.crop.width, edits.crop.height) < LEAST_REVIEWED_CROP:
        raise Forbidden(
            f"This photo is subject to review, so a change must leave {LEAST_REVIEWED_CROP:.0%} of each side. "
            "For a tighter crop, upload it again with that crop."
        )


def is_repeat(version: Reviewed, decision: Decision, actor: str) -> bool:
    """Whether it would change nothing. A retry finds its `was` stale, through its own first attempt."""
    same = version.review == decision.review and decision.reason in (None, version.review_reason)
    return same and (version.reviewed_by == actor or not decision.is_stale(version.review))


def check_decidable(version: Reviewed, head: int, decision: Decision) -> None:
    # A replaced version that was served keeps its URLs for the grace period, so it can still be blocked.
    was_served = version.processed_at is not None and version.review != Review.HELD
    if version.superseded_at and not (was_served and decision.review is Review.BLOCKED):
        raise VersionMismatch(f"Version {version.number} has been replaced. Look at version {head}.")
    if decision.is_stale(version.review):
        raise ReviewChanged(
            f"Version {version.number} is {version.review or 'not under review'} now. Look at it, and decide again."
        )
    if version.review == Review.BLOCKED and decision.review is Review.APPROVED and not decision.was:
        raise ReviewChanged(f'Version {version.number} is blocked. To lift that, send "was": "blocked".')


def consequences(
    named: Reviewed, review: Review, current: Sequence[Reviewed], *, holds: bool
) -> dict[int, Review]:
    """Return each version's new review, by number. `holds` is whether the collection holds its uploads.

    An uploader can put a new head in front of the served version at any time, even one that will never render.
    That must neither take a block's place nor go live behind its back.
    """
    decided = {named.number: review}
    for other in () if named.superseded_at else current:
        failed = Status.FAILED in (named.status, other.status)
        if other.number == named.number:
            continue
        if review is Review.APPROVED:
            # A failed version shows nothing to judge, so it shares the fate of the one that it was blocked with.
            if failed and other.review == Review.BLOCKED and other.reviewed_at == named.reviewed_at:
                decided[other.number] = review
        elif other.number > named.number:
            if other.review is None:
                decided[other.number] = review if other.status == Status.FAILED else Review.HELD
        elif other.review not in WITHHELD:
            refuses_replacement = named.review is not None and (holds or other.review == Review.APPROVED)
            if not refuses_replacement:
                decided[other.number] = review
    return decided

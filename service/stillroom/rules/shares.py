"""Whose work is whose, and whether a worker that is busy takes on more of it."""

from collections import Counter
from collections.abc import Iterable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import TYPE_CHECKING, NamedTuple

from stillroom.rules.keys import digest

if TYPE_CHECKING:  # It imports pydantic, which every renderer would have to load.
    from stillroom.rules.access import Placed

LAZY = "lazy "


class Line(NamedTuple):
    """Work that is done in order of arrival. A share has two lines, so its dear work holds up none of its own."""

    share: str = ""
    dear: bool = False

    @property
    def lazy(self) -> bool:
        return self.share.startswith(LAZY)

    @property
    def next(self) -> "Line":
        """A place just behind this line. Shares of a kind are empty or equally long, so none lies between."""
        return self._replace(share=f"{self.share}0")


BACKGROUND = Line("background", dear=True)
# A crawler can fill every lazy line. So in a worker they are all this one, and get no more than one share.
VISITORS = Line(LAZY, dear=True)

# A dear job can last minutes, so a share that has none in hand is taken up to this multiple of the capacity.
DEAR_NEWCOMERS = 4
# About the estimate for a phone's photo.
ROOM_FOR_A_PHOTO = 400 * 2**20
# The smallest worker has no room for a photo beside a dear render, only for small pictures.
LEAST_FOR_DEAR = 200 * 2**20


Turn = AbstractAsyncContextManager[object]


class Turns(NamedTuple):
    """A share's requests pass each of these one at a time, so however many it sends, they wait for each other."""

    receiving: Turn = nullcontext()
    probing: Turn = nullcontext()
    reading: Turn = nullcontext()
    writing: Turn = nullcontext()


def share_of(placed: "Placed") -> str:
    """Name an owner or a draft scope, across its collections. All images that have neither are one share."""
    return digest(placed.owner, placed.draft_scope)[:16] if placed.owner or placed.draft_scope else ""


def lazy_line(share: str) -> Line:
    """Anybody can ask for a public image's lazy variants, so they use up nothing of its owner's own share.

    Shares are spread over 256 such lines, so a crawler cannot make a worker's round of the lines long.
    """
    return Line(LAZY + share.removeprefix(LAZY)[:2], dear=True)


def _holder(line: Line) -> str:
    return VISITORS.share if line.lazy else line.share


def has_room(in_hand: Iterable[Line], line: Line, capacity: int) -> bool:
    """Cheap and dear jobs each have the capacity. What another share holds beyond its turn does not count."""
    held = Counter(_holder(each) for each in in_hand if each.dear == line.dear)
    turn = held[_holder(line)] + 1
    most = capacity * (DEAR_NEWCOMERS if line.dear and turn == 1 else 1)
    return sum(min(jobs, turn) for jobs in held.values()) < most


def memory_for_dear(budget: int) -> int:
    """Return how much of a worker's budget dear renders may have together. The rest is kept for cheap ones."""
    kept = max(budget // 3, min(ROOM_FOR_A_PHOTO, budget - LEAST_FOR_DEAR))
    return budget - kept

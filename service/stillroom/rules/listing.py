"""How a listing is asked for, and the order that it comes in."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple
from uuid import UUID

from stillroom.rules.states import Review, Status
from stillroom.rules.views import View

EPOCH, MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
LAST_MICROSECOND = (datetime.max.replace(tzinfo=UTC) - EPOCH) // MICROSECOND


class Sorting(Enum):
    POSITION = auto()  # by owner, collection and position
    QUEUE = auto()  # the head that was uploaded first
    CREATED = auto()  # newest first
    ID = auto()  # newest first too, since ids rise with time, and more indexes have this order


class Place(NamedTuple):
    """Where a page of a listing ended."""

    owner: str
    collection: str
    rank: int  # the position, or the time in microseconds
    id: UUID

    @property
    def moment(self) -> datetime:
        return EPOCH + self.rank * MICROSECOND


@dataclass(frozen=True, kw_only=True)
class Filter:
    """Each part that is given narrows it."""

    owners: Sequence[str] = ()
    owner_prefix: str | None = None
    draft_scope: str | None = None
    collections: Sequence[str] = ()
    ids: Sequence[UUID] = ()
    source_ids: Sequence[str] = ()
    checksums: Sequence[str] = ()
    status: Status | None = None
    review: Review | None = None
    created_after: datetime | None = None
    created_before: datetime | None = None
    text: str | None = None
    per_owner: int | None = None

    @property
    def names_few(self) -> bool:
        """Whether it names images or their owners, and so leaves few rows to look at."""
        return bool(self.owners or self.draft_scope or self.ids or self.source_ids or self.checksums)

    @property
    def is_only_text(self) -> bool:
        return [name for name, value in vars(self).items() if value] == ["text"]

    @property
    def sorting(self) -> Sorting:
        if self.review is Review.HELD and not self.per_owner:
            return Sorting.QUEUE
        if self.owners or self.owner_prefix or self.draft_scope:
            return Sorting.POSITION
        return Sorting.CREATED if self.created_after or self.created_before else Sorting.ID

    def place_of(self, last: View) -> Place:
        moment = {Sorting.QUEUE: last.uploaded_at, Sorting.CREATED: last.created_at}.get(self.sorting)
        rank = (moment - EPOCH) // MICROSECOND if moment else last.position
        return Place(last.owner or "-", last.collection, rank, last.id)

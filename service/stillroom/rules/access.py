"""Who is calling, and which images that reaches."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Protocol

from stillroom.rules.config import DEFAULT_COLLECTION
from stillroom.rules.errors import Forbidden


class Placed(Protocol):
    @property
    def owner(self) -> str | None: ...
    @property
    def draft_scope(self) -> str | None: ...
    @property
    def collection(self) -> str: ...


class Shelf(NamedTuple):
    """Where images stand together: one collection of an owner, of a draft scope, or of nobody."""

    owner: str | None
    draft_scope: str | None
    collection: str

    @classmethod
    def of(cls, image: Placed) -> "Shelf":
        return cls(image.owner, image.draft_scope, image.collection)

    @property
    def ordered(self) -> bool:
        """Whether order, `single` and `max_items` apply. Nobody's images are unrelated to each other."""
        return self.owner is not None or self.draft_scope is not None


@dataclass(frozen=True)
class Token:
    id: str
    shelf: Shelf
    max_files: int | None
    expires_at: datetime
    # The owner's latest erasure when this was minted. Any later one voids it, whatever the clocks say.
    erased_at: datetime | None

    def voided_by(self, erased_at: datetime | None) -> bool:
        return erased_at is not None and erased_at != self.erased_at


@dataclass(frozen=True)
class Caller:
    """One request's credential: an API key, unless there is a token."""

    arrived_at: datetime
    request_id: str
    token: Token | None = None

    def reaches(self, image: Placed) -> bool:
        return self.token is None or self.token.shelf == Shelf.of(image)

    def predates(self, erased_at: datetime | None) -> bool:
        """Whether honouring this request would undo the owner's erasure."""
        if self.token:
            return self.token.voided_by(erased_at)
        return erased_at is not None and erased_at >= self.arrived_at

    @property
    def key_space(self) -> tuple[str | None, str | None]:
        """What Idempotency-Keys are unique within. It outlasts a token, so a refreshed one replays."""
        return (self.token.shelf.owner, self.token.shelf.draft_scope) if self.token else (None, None)

    def shelf(self, owner: str | None, collection: str | None) -> Shelf:
        """Resolve the owner and collection that a request names, or leaves out."""
        if self.token is None:
            return Shelf(owner, None, collection or DEFAULT_COLLECTION)
        scope = self.token.shelf
        if owner not in (None, scope.owner) or collection not in (None, scope.collection):
            raise Forbidden("This token is for another owner or collection. Leave both out to use its own.")
        return scope

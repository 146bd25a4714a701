"""Serving variants' files to browsers, for only as long as the catalog allows it."""

from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from typing import NamedTuple, TypeGuard, TypeVar
from uuid import UUID

from cachetools import TTLCache

from stillroom.backends.storage import Download
from stillroom.rules.audience import Audience
from stillroom.rules.errors import Unavailable, no_such_variant
from stillroom.rules.keys import VersionId, in_private_folder, twin_key
from stillroom.rules.views import View
from stillroom.workflows.library.sightings import Sighting, Sightings
from stillroom.workflows.library.withdrawals import Withdrawals
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep.repair import report_missing

T = TypeVar("T")

MAX_KEPT_BYTES, MAX_KEPT_FILE_BYTES = 32 * 2**20, 2 * 2**20
# A file that is lost, purged or repaired is noticed after this long. Whether it may be sent is asked apart from that.
KEPT_SECONDS = 5


class Admission(NamedTuple):
    popular: bool = False
    moved: bool = False  # The file has been withdrawn, and its URL leads to the live picture.


class Showcase:
    def __init__(self, runtime: Runtime, sightings: Sightings[UUID], withdrawals: Withdrawals) -> None:
        self._runtime, self._sightings, self._withdrawals = runtime, sightings, withdrawals
        self._kept: TTLCache[str, bytes] = TTLCache(MAX_KEPT_BYTES, KEPT_SECONDS, getsizeof=len)
        self._arriving: set[str] = set()  # Other requests for these stream them meanwhile.

    async def admit(self, id: VersionId, key: str, visitor: Audience) -> Admission:
        """Raise unless the visitor may have the file. `visitor` is what its URL's signature, if any, has shown."""

        def may_see(view: View | None) -> TypeGuard[View]:
            return view is not None and view.audience_of(id.number) >= visitor

        def allows(seen: Sighting) -> bool:
            return may_see(seen.view) and not seen.view.has_withdrawn(key, id.number)

        seen = self._sightings.trusted(id.image_id)
        # A refusal is never trusted, since a URL must work from the moment that it is listed.
        if not (seen and allows(seen)):
            seen = await self._sightings.look(id.image_id)
        if not seen or (seen.stale and (allows(seen) or self._may_be_restored(seen))):
            self._withdrawals.check_without_database(key)
            return Admission(popular=bool(seen and seen.popular))
        if allows(seen):
            return Admission(popular=seen.popular)
        if may_see(seen.view) and visitor is Audience.ANYONE:
            return Admission(moved=True)
        raise no_such_variant()

    def _may_be_restored(self, seen: Sighting) -> bool:
        """Whether the list of withdrawn files is newer than this refusal. A deleted image never comes back."""
        return seen.view is not None and self._withdrawals.read_at > seen.asked_at

    async def size(self, key: str) -> int:
        kept = self._kept.get(key)
        return await self._read(key, self._runtime.storage.size) if kept is None else len(kept)

    async def open(self, key: str, byte_range: tuple[int, int] | None, *, popular: bool) -> Download | bytes:
        """Bytes are the whole file. Those of a popular image are kept in memory."""
        if (kept := self._kept.get(key)) is not None:
            return kept
        download = await self._read(key, lambda stored: self._runtime.storage.stream(stored, byte_range))
        if byte_range or not popular or download.size > MAX_KEPT_FILE_BYTES or key in self._arriving:
            return download
        self._arriving.add(key)
        try:
            async with aclosing(download):
                data = self._kept[key] = b"".join([chunk async for chunk in download.chunks()])
        finally:
            self._arriving.remove(key)
        return data

    async def _read(self, key: str, read: Callable[[str], Awaitable[T | None]]) -> T:
        # Just after an image has become private, its public file stands in for the copy that is to come.
        # That file can be purged between two looks, but only once the copy exists.
        for stored in (key, twin_key(key, private=False), key) if in_private_folder(key) else (key,):
            if (found := await read(stored)) is not None:
                return found
        with suppress(Unavailable):
            await report_missing(self._runtime, key)
        raise no_such_variant()

"""Following a lasting link to a file, which may first have to be made."""

import asyncio
from collections.abc import Hashable
from typing import NamedTuple, TypeVar
from uuid import UUID

from stillroom.backends.catalog import names
from stillroom.backends.catalog.names import Name
from stillroom.rules.errors import Busy, NotFound, Unavailable
from stillroom.rules.keys import VersionId
from stillroom.rules.serving import Listed
from stillroom.rules.shares import Turns
from stillroom.rules.states import BlobState
from stillroom.rules.views import View
from stillroom.telemetry import LAZY_REQUESTS, log, start_at_zero
from stillroom.workflows.library.sightings import OneAtATime, Sighting, Sightings
from stillroom.workflows.library.targets import Link, Unmade, target
from stillroom.workflows.library.watch import Watch
from stillroom.workflows.library.withdrawals import Withdrawals
from stillroom.workflows.rendering import lazy
from stillroom.workflows.runtime import Runtime

K = TypeVar("K", bound=Hashable)

# With no stand-in, or one that would be a blur, a late picture is better than none.
LONG_WAIT_SECONDS, BLURRED = 15, 1 / 4
MAX_ASKING = 1000

start_at_zero(LAZY_REQUESTS, ("made", "stand_in", "none"))


class Destination(NamedTuple):
    key: str
    stands_in: bool = False


class Links:
    def __init__(
        self, runtime: Runtime, by_id: Sightings[UUID], watch: Watch, withdrawals: Withdrawals
    ) -> None:
        self._runtime, self._by_id, self._watch, self._withdrawals = runtime, by_id, watch, withdrawals
        self._by_name = Sightings(runtime, self._read_name, OneAtATime())
        # Visitors have no credential, so together they get the connections of one share.
        self._turns = Turns(reading=asyncio.Lock(), writing=asyncio.Lock())
        self._asking: dict[tuple[VersionId, str], asyncio.Task[bool]] = {}

    async def by_id(self, image_id: UUID, link: Link) -> Destination:
        if not (destination := await self._follow(self._by_id, image_id, link)):
            raise NotFound("No public image with this id serves this preset, or not yet.")
        return destination

    async def by_name(
        self, collection: str, owner: str | None, source_id: str | None, link: Link
    ) -> Destination | None:
        rules = self._runtime.config.collections.get(collection)
        if not (rules and rules.public_names):
            raise NotFound("No collection of this name has `public_names = true`.")
        return await self._follow(self._by_name, Name(collection, owner, source_id), link)

    async def _read_name(self, name: Name) -> View | None:
        async with self._runtime.catalog.taking(self._turns).reading() as db:
            return await names.find(db, name)

    async def _follow(self, sightings: Sightings[K], key: K, link: Link) -> Destination | None:
        """Only a popular image is answered from memory, so that any other's new version shows at once."""
        config, seen = self._runtime.config, sightings.trusted(key)
        if not (seen and seen.popular and isinstance(found := target(config, seen.view, link), Listed)):
            if not (seen := await sightings.look(key)):
                raise Unavailable(
                    "The database is needed to find this image's variants, and cannot be reached."
                )
            found = self._target(seen, link)
        if isinstance(found, Unmade) and seen.view:
            found = await self._wait_for(seen.view.id, found, link)
            LAZY_REQUESTS.labels(_outcome(found)).inc()
        if not isinstance(found, Unmade):
            return found and Destination(found.key)
        if found.stand_in:
            return Destination(found.stand_in.key, stands_in=True)
        if found.state == BlobState.ABANDONED:
            raise NotFound("This variant could not be made. The worker's log has the cause.")
        raise Busy("This variant is still being made. Try again in a moment.")

    def _target(self, seen: Sighting, link: Link) -> Listed | Unmade | None:
        found = target(self._runtime.config, seen.view, link)
        if seen.stale and (file := found.stand_in if isinstance(found, Unmade) else found):
            self._withdrawals.check_without_database(file.key, seen.asked_at)
        return found

    async def _wait_for(self, image_id: UUID, unmade: Unmade, link: Link) -> Listed | Unmade | None:
        """The image may be replaced, edited or withdrawn meanwhile, so each look starts afresh."""
        seconds = self._runtime.settings.lazy_wait_seconds
        if not unmade.stand_in or unmade.stand_in.width < BLURRED * unmade.offer.width:
            seconds = max(seconds, LONG_WAIT_SECONDS)
        with self._watch.waiting(image_id, seconds) as waiter:
            while True:
                seen = await self._by_id.look(image_id)
                view, found = (seen.view, self._target(seen, link)) if seen else (None, None)
                if (
                    not (isinstance(found, Unmade) and view and view.live)
                    or found.state == BlobState.ABANDONED
                ):
                    return found
                if not found.state:
                    asking = self._ask(VersionId(image_id, view.live), found.offer.name)
                    if asking:
                        await asyncio.wait([asking], timeout=waiter.seconds_left)
                    if not (asking and asking.done() and asking.result()):
                        return found
                if not await waiter.change():
                    return found

    def _ask(self, id: VersionId, name: str) -> asyncio.Task[bool] | None:
        """Requests for one variant share one transaction, which outlives any that gives up on it."""

        async def ask() -> bool:
            try:
                await lazy.ask(self._runtime.taking(self._turns), id, name)
            except Unavailable as outage:
                log.warning("backend unavailable", cause=outage.detail)
                return False
            finally:
                del self._asking[id, name]
            return True

        if (id, name) not in self._asking and len(self._asking) < MAX_ASKING:
            self._asking[id, name] = asyncio.create_task(ask())
        return self._asking.get((id, name))


def _outcome(found: Listed | Unmade | None) -> str:
    return "made" if isinstance(found, Listed) else "stand_in" if found and found.stand_in else "none"

"""Serving variants to browsers, for only as long as the catalog allows it."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple, TypeVar
from uuid import UUID

from stillroom.rules.errors import NotFound, Unavailable
from stillroom.rules.keys import VersionId, is_private, twin_key, version_of
from stillroom.rules.serving import choose, served_by
from stillroom.rules.variants import preset_of
from stillroom.rules.views import View
from stillroom.workflows.library.heads import Heads
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep.repair import report_missing

T = TypeVar("T")

# Well inside the two seconds within which a withdrawn picture stops being served.
TRUSTED = timedelta(seconds=1)
# A database that takes longer counts as down. Until it has answered again, it is waited for only briefly.
PATIENCE_SECONDS, IN_OUTAGE_SECONDS = 3.0, 0.25
MAX_REMEMBERED = 10_000


class _Seen(NamedTuple):
    asked_at: datetime
    view: View | None


class Showcase:
    """While the database is down, it goes on serving what it does not know to be withdrawn."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._heads = runtime, Heads(runtime.catalog)
        self._seen: OrderedDict[UUID, _Seen] = OrderedDict()
        self._asking: set[asyncio.Task[None]] = set()
        self._patience = PATIENCE_SECONDS

    async def read(self, key: str, read: Callable[[str], Awaitable[T | None]], *, as_blocked: bool) -> T:
        """Return what `read` finds of a variant in storage. A private key's signature has been checked."""
        if (id := version_of(key)) and await self._allows(id, key, as_blocked):
            # Just after an image has become private, its public file stands in for the copy that is to come.
            # That file can be purged between two looks, but only once the copy exists.
            for stored in (key, twin_key(key, private=False), key) if is_private(key) else (key,):
                if (found := await read(stored)) is not None:
                    return found
            with suppress(Unavailable):
                await report_missing(self._runtime, key)
        raise NotFound("There is no such variant.")

    async def choose(self, image_id: UUID, preset: str, accept: str, width: int | None) -> str:
        """Return the key of a live public variant. This always asks, so that a new version shows at once."""
        if not (seen := await self._look(image_id)):
            raise Unavailable("The database is needed to find this image's variants, and cannot be reached.")
        live = served_by(seen.view.live, seen.view.variants()) if seen.view and not seen.view.private else {}
        offered = [
            v for name, v in live.items() if preset in (name, preset_of(name)) and not is_private(v.key)
        ]
        if not offered:
            raise NotFound("No public image with this id serves this preset, or not yet.")
        return choose(offered, accept, width).key

    async def _allows(self, id: VersionId, key: str, as_blocked: bool) -> bool:
        def allows(seen: _Seen) -> bool:
            return seen.view is not None and seen.view.serves(key, id.number, as_blocked=as_blocked)

        seen = self._seen.get(id.image_id)
        # A refusal is never trusted, since a URL must work from the moment that it is listed.
        if not (seen and allows(seen) and timedelta(0) <= self._runtime.now() - seen.asked_at < TRUSTED):
            seen = await self._look(id.image_id)
        return seen is None or allows(seen)

    async def _look(self, image_id: UUID) -> _Seen | None:
        """Return what the catalog says, or else what it said last."""
        self._asking.add(asking := asyncio.create_task(self._ask(image_id)))
        asking.add_done_callback(self._asking.discard)
        await asyncio.wait([asking], timeout=self._patience)
        if asking.done():
            asking.result()
        else:
            self._patience = IN_OUTAGE_SECONDS
        return self._seen.get(image_id)

    async def _ask(self, image_id: UUID) -> None:
        for _ in range(2):  # One broken connection is no outage.
            with suppress(Unavailable):
                asked_at, view = self._runtime.now(), await self._heads.read(image_id)
                self._patience = PATIENCE_SECONDS
                # Callers' text is not needed here, and can be long.
                view = view and view._replace(alt=None, metadata_json="{}", review_reason=None)
                self._seen[image_id] = _Seen(asked_at, view)
                self._seen.move_to_end(image_id)
                if len(self._seen) > MAX_REMEMBERED:
                    self._seen.popitem(last=False)
                return

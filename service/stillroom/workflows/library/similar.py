"""Finding an image's look-alikes. It only reads: nothing is ever merged."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from stillroom.backends.catalog import sketches, views
from stillroom.imaging.likeness import distance, probes
from stillroom.rules.access import Caller, Right
from stillroom.rules.errors import Forbidden
from stillroom.rules.views import View
from stillroom.workflows.library.lookup import each_shown, reached
from stillroom.workflows.runtime import Runtime

# Each is compared in Python, which takes up to a millisecond.
MOST = 40


async def look_alikes(runtime: Runtime, caller: Caller, image_id: UUID) -> list[tuple[View, int]]:
    """Return them nearest first, each with its distance."""
    if caller.scope:
        raise Forbidden("Look-alikes can be anybody's, so only an API key may ask for them.")
    caller.require(Right.READ)
    async with runtime.catalog.reading() as db:
        asked = reached(caller, await views.get(db, image_id))
        if not (own := await sketches.newest(db, image_id)):
            return []
        near = await sketches.near(db, probes(own), MOST + 1, sorted(caller.collections or ()))
    distances = await asyncio.to_thread(_confirmed, own, [each for each in near if each[0] != image_id])
    if not distances:
        return []
    async with runtime.catalog.reading() as db:
        heads = await views.heads(db, list(distances))
    found = sorted(
        heads.values(),
        key=lambda each: (distances[each.id], each.sha256 != asked.sha256, each.id),
    )
    return [(view, distances[view.id]) for view in await each_shown(runtime, caller, found[:MOST])]


def _confirmed(own: bytes, near: Sequence[tuple[UUID, bytes]]) -> dict[UUID, int]:
    """An image can have two sketches, of its live version and of a head that is held. The nearer counts."""
    distances: dict[UUID, int] = {}
    for image_id, other in near:
        with suppress(ValueError):  # A newer release made that sketch.
            if (apart := distance(own, other)) is not None:
                distances[image_id] = min(apart, distances.get(image_id, apart))
    return distances

"""Reading more than a poll does: listings, histories and originals."""

from dataclasses import replace
from itertools import product
from typing import Any
from uuid import UUID

from stillroom.backends.catalog import listing, views
from stillroom.backends.storage import Download
from stillroom.rules.access import Caller, Right
from stillroom.rules.errors import Gone, InvalidRequest, NotFound
from stillroom.rules.listing import Filter, Place
from stillroom.rules.states import WITHHELD
from stillroom.rules.views import View
from stillroom.workflows.library.lookup import each_shown, view
from stillroom.workflows.runtime import Runtime


async def page(
    runtime: Runtime, caller: Caller, wanted: Filter, after: Place | None, limit: int
) -> tuple[list[View], Place | None]:
    """Return a page, and where it ended if there is more."""
    caller.require(Right.READ, *([Right.REVIEW] if wanted.review in WITHHELD else []))
    wanted = within_reach(caller, wanted)
    if wanted.per_owner and not wanted.owners:
        raise InvalidRequest("per_owner needs at least one owner.")
    async with runtime.catalog.reading() as db:
        found = await listing.page(db, wanted, after, limit + 1)
    end = wanted.place_of(found[limit - 1]) if len(found) > limit else None
    return await each_shown(runtime, caller, found[:limit]), end


def within_reach(caller: Caller, wanted: Filter) -> Filter:
    """Refuse a filter that names what the caller does not reach, and narrow any other to what it does."""
    if not caller.scope:
        for name in wanted.collections:
            caller.require_collection(name)
        return replace(wanted, collections=wanted.collections or sorted(caller.collections or ()))
    for named_owner, named_collection in product([None, *wanted.owners], [None, *wanted.collections]):
        caller.shelf(named_owner, named_collection)
    owner, draft_scope, collection = caller.scope
    return replace(wanted, owners=[owner] if owner else [], draft_scope=draft_scope, collections=[collection])


async def history(runtime: Runtime, caller: Caller, image_id: UUID) -> list[Any]:
    caller.require(Right.ORIGINALS)
    await view(runtime, caller, image_id)
    async with runtime.catalog.reading() as db:
        return await views.history(db, image_id)


async def original(
    runtime: Runtime, caller: Caller, image_id: UUID, number: int | None
) -> tuple[View, Download]:
    caller.require(Right.ORIGINALS)
    found = await view(runtime, caller, image_id)
    if number:
        if number > found.number:
            raise NotFound(f"This image has no version {number}. Its head is {found.number}.")
        found = await view(runtime, caller, image_id, number)
    if found.review in WITHHELD:
        caller.require(Right.REVIEW)
    if (download := await runtime.storage.stream(found.original_key)) is None:
        raise Gone(f"The original of version {found.number} is no longer in storage.")
    return found, download

"""Reading more than a poll does: listings, histories and originals."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from stillroom.backends.catalog import views
from stillroom.backends.storage import Download
from stillroom.rules.access import Caller, Right
from stillroom.rules.errors import Gone, InvalidRequest, NotFound
from stillroom.rules.views import Filter, Place, View
from stillroom.workflows.library.lookup import view
from stillroom.workflows.runtime import Runtime


async def page(
    runtime: Runtime, caller: Caller, wanted: Filter, after: Place | None, limit: int
) -> list[View]:
    caller.require(Right.READ)
    if caller.scope:
        for named in (None, *wanted.owners):
            caller.shelf(named, wanted.collection)  # Refuses any but its own.
        owner, draft_scope, collection = caller.scope
        wanted = replace(
            wanted, owners=[owner] if owner else [], draft_scope=draft_scope, collection=collection
        )
    if wanted.per_owner and not wanted.owners:
        raise InvalidRequest("per_owner needs at least one owner.")
    async with runtime.catalog.reading() as db:
        return [found.for_caller(caller) for found in await views.page(db, wanted, after, limit)]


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
    if (download := await runtime.storage.stream(found.original_key)) is None:
        raise Gone(f"The original of version {found.number} is no longer in storage.")
    return found, download

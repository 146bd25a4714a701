"""Finding what a caller names, if the caller may reach it."""

from typing import TypeVar
from uuid import UUID

from stillroom.backends.catalog import erasures, images, receipts, views
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image
from stillroom.rules.access import Caller, Right, Shelf
from stillroom.rules.errors import Gone, NotFound
from stillroom.rules.keys import VersionId
from stillroom.rules.views import View
from stillroom.workflows.runtime import Runtime

Found = TypeVar("Found", Image, View)


def reached(caller: Caller, image: Found | None) -> Found:
    # One answer for both cases, so that a token cannot learn which ids exist.
    if image is None or not caller.reaches(image):
        raise NotFound("There is no image with this id.")
    return image


async def lock_image(db: Db, caller: Caller, image_id: UUID, *rights: Right) -> Image:
    """Every write that names an image starts here, and needs all of `rights`."""
    image = reached(caller, await images.lock(db, image_id))
    for right in rights:
        caller.require(right)
    if caller.if_match:
        reached(caller, await views.get(db, image_id)).for_caller(caller).check_unchanged(caller.if_match)
    return image


async def lock_shelf(db: Db, caller: Caller, shelf: Shelf) -> None:
    """Take the lock under which an owner's or a draft scope's images are added, ordered and erased."""
    await db.lock("holder", shelf.owner, shelf.draft_scope)
    if shelf.owner and caller.predates(await erasures.of_owner(db, shelf.owner)):
        raise Gone("This owner's images were erased after this request or its token was made.")


async def view(runtime: Runtime, caller: Caller, image_id: UUID, number: int | None = None) -> View:
    async with runtime.catalog.reading() as db:
        found = await views.get(db, image_id, number)
    return await shown(runtime, caller, found)


async def shown(runtime: Runtime, caller: Caller, found: View | None) -> View:
    """Leave out what the caller may not see. An uploader can always see what it has uploaded."""
    seen = reached(caller, found).for_caller(caller)
    if seen.private and seen.live and not caller.may(Right.READ):
        async with runtime.catalog.reading() as db:
            if not await receipts.sent_with(db, caller.name, VersionId(seen.id, seen.live)):
                return seen._replace(concealed=True, placeholder_url=None)
    return seen

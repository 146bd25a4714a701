"""Finding what a caller names, if the caller may reach it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar
from uuid import UUID

from stillroom.backends.catalog import blocks, erasures, images, receipts, views
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image
from stillroom.rules.access import Caller, Right, Shelf
from stillroom.rules.audience import Audience
from stillroom.rules.errors import Gone, NotFound
from stillroom.rules.keys import VersionId
from stillroom.rules.states import Review, Status
from stillroom.rules.uploads import check_room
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


async def lock_image_for_upload(db: Db, caller: Caller, image_id: UUID) -> Image:
    """An image that has never been served may have to take up room again, which needs its shelf's lock first."""
    seen = await images.get(db, image_id)
    if seen and not seen.live and caller.reaches(seen) and Shelf.of(seen).ordered:
        await lock_shelf(db, caller, Shelf.of(seen))
    return await lock_image(db, caller, image_id, Right.UPLOAD)


async def check_room_on_shelf(runtime: Runtime, db: Db, shelf: Shelf, image: Image | None) -> None:
    """Call this before an image is added, or is given another chance to be served."""
    collection = runtime.config.collections.get(shelf.collection)
    if not (shelf.ordered and collection and collection.capacity):
        return
    if image is None or (not image.live and await images.count_rejected(db, [image.id])):
        check_room(collection, await images.count(db, shelf) + 1)


async def check_may_follow(runtime: Runtime, caller: Caller, id: VersionId) -> None:
    """Earlier versions tell file names and checksums, so only their senders may ask for them freely."""
    if not (caller.may(Right.ORIGINALS) or caller.may(Right.REVIEW)):
        async with runtime.catalog.reading() as db:
            if not await receipts.sent_with(db, caller.sender, id):
                raise NotFound("This credential has uploaded no such version of an image with this id.")


async def view(runtime: Runtime, caller: Caller, image_id: UUID, number: int | None = None) -> View:
    async with runtime.catalog.reading() as db:
        found = await views.get(db, image_id, number)
        # A form may be saved, and its drafts attached, while their uploader still waits for them.
        left = found and number and not caller.reaches(found) and found.status != Status.SUPERSEDED
        if found and left and await receipts.sent_with(db, caller.sender, VersionId(image_id, found.number)):
            # Whose it is now, and what they have written, is not the uploader's to know.
            found = found._replace(owner=None, source_id=None, alt=None)
            caller = replace(caller, scope=Shelf.of(found), rights=frozenset([Right.UPLOAD]))
    return await shown(runtime, caller, found)


async def shown(runtime: Runtime, caller: Caller, found: View | None) -> View:
    return (await each_shown(runtime, caller, [reached(caller, found)]))[0]


async def each_shown(runtime: Runtime, caller: Caller, found: Sequence[View]) -> list[View]:
    """Leave out what the caller may not see. An uploader can see what it has uploaded, unless that is blocked."""
    reads, reviews = caller.may(Right.READ), caller.may(Right.REVIEW)
    # Drafts are their holder's own, whichever of that holder's tokens sent them.
    previews = reviews or (reads and bool(caller.scope and caller.scope.draft_scope))
    hidden = {VersionId(each.id, each.live) for each in found if each.live and each.private and not reads}
    hidden |= {VersionId(each.id, each.number) for each in found if each.has_previews and not previews}
    if hidden:
        async with runtime.catalog.reading() as db:
            hidden -= await receipts.sent_among(db, caller.sender, hidden)
    found = await _marking_blocked_files(runtime, found)
    if not reviews:
        hidden |= {VersionId(each.id, each.number) for each in found if _only_for_reviewers(each)}

    def as_shown(view: View) -> View:
        if (view.id, view.live) in hidden:
            view = view._replace(concealed=True, placeholder_url=None)
        if view.has_previews and (view.id, view.number) not in hidden:
            view = view._replace(shows_previews=True)
        return view.for_caller(caller)

    return [as_shown(view) for view in found]


async def _marking_blocked_files(runtime: Runtime, found: Sequence[View]) -> Sequence[View]:
    if not (held := {each.sha256 for each in found if each.review == Review.HELD}):
        return found
    async with runtime.catalog.reading() as db:
        blocked = await blocks.among(db, held)
    return [
        each._replace(file_was_blocked=each.review == Review.HELD and each.sha256 in blocked)
        for each in found
    ]


def _only_for_reviewers(view: View) -> bool:
    """A blocked file that is sent again makes a held version, whose previews would show the same picture."""
    return view.file_was_blocked or view.audience_of(view.number) is Audience.REVIEWERS

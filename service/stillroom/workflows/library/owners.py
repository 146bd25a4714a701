"""Attaching images to an owner, and putting them in order."""

from collections import Counter

from stillroom.backends.catalog import images
from stillroom.backends.catalog.tables import Image
from stillroom.rules.access import Caller, Right, Shelf
from stillroom.rules.errors import NotAttachable, NotFound
from stillroom.rules.fields import Order
from stillroom.rules.uploads import check_room
from stillroom.workflows.library.lookup import lock_shelf
from stillroom.workflows.runtime import Runtime


async def attach(runtime: Runtime, caller: Caller, owner: str, collection: str, order: Order) -> None:
    """Put its `ids` first, in that order. The owner's other images follow in their old order."""
    caller.require(Right.ADMIN)
    caller.require_collection(collection)
    ids = order.ids
    rules, shelf = runtime.config.collection(collection), Shelf(owner, None, collection)
    async with runtime.catalog.transaction() as db:
        await lock_shelf(db, caller, shelf)
        named = {image.id: image for image in await images.lock_many(db, ids)}
        for id in ids:
            if id not in named or not caller.reaches(named[id]):
                raise NotFound(f"There is no image {id}.")
            _check_attachable(named[id], shelf, order)
        if joining := [image for image in named.values() if image.owner is None]:
            rejected = await images.count_rejected(db, [image.id for image in joining])
            check_room(rules, await images.count(db, shelf) + len(joining) - rejected)
            sources = [image.source_id for image in joining if image.source_id]
            sources += await images.taken_sources(db, owner, collection, sources)
            if twice := [source_id for source_id, count in Counter(sources).items() if count > 1]:
                raise NotAttachable(f"This owner would have two images with the source_id {twice[0]!r}.")
        for image in joining:
            if image.source_id and not image.draft_scope:
                # So that an import which made it with no owner still knows it.
                await images.add_alias(db, Shelf.of(image), image.source_id, image.id)
        await images.arrange(db, owner, collection, ids)


def _check_attachable(image: Image, shelf: Shelf, order: Order) -> None:
    """The ids come from a user's form, so each must be the owner's already, or be vouched for."""
    if image.owner not in (None, shelf.owner):
        raise NotAttachable(f"Image {image.id} belongs to another owner.")
    if image.collection != shelf.collection:
        raise NotAttachable(f"Image {image.id} is in the collection {image.collection!r}.")
    if image.draft_scope not in (None, order.draft_scope):
        raise NotAttachable(f"Image {image.id} is a draft, and its `draft_scope` is not the one in the body.")
    if not (image.owner or image.draft_scope or order.ownerless):
        raise NotAttachable(
            f'Image {image.id} is no draft and has no owner. To take it, send "ownerless": true.'
        )

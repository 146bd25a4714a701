"""The configuration as desired state: finding the stored images that differ from it, and applying it."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from functools import partial
from typing import Any
from uuid import UUID

from stillroom.backends.catalog import blobs, bookmarks, collections, events, images, versions, withdrawn
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Blob, Version
from stillroom.rules.audience import apply_makes_public, is_private
from stillroom.rules.config import Config
from stillroom.rules.keys import VersionId, in_private_folder, public_prefix
from stillroom.rules.states import Visibility
from stillroom.rules.variants import Wish
from stillroom.workflows.library.withdrawals import keys_to_refuse
from stillroom.workflows.rendering.converge import converge, lock_current
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep import claim
from stillroom.workflows.upkeep.notify import place_events

PAGE = 200


async def privacy_targets(runtime: Runtime) -> dict[str, bool]:
    """Return whether each collection's images should be private, where anybody has said so."""
    async with runtime.catalog.reading() as db:
        stored = await collections.visibilities(db)
    targets = {name: True for name, visibility in stored.items() if visibility is Visibility.PRIVATE}
    configured = runtime.config.collections.items()
    return targets | {name: rules.private for name, rules in configured if rules.private is not None}


async def differing(runtime: Runtime, targets: Mapping[str, bool]) -> AsyncIterator[list[Any]]:
    """Yield pages of the versions that `apply` must look at, each once, and those to withdraw first."""
    for name, private in sorted(targets.items(), key=lambda target: not target[1]):
        ids = [UUID(int=0)]
        while ids:
            async with runtime.catalog.reading() as db:
                ids = await images.with_privacy(db, name, not private, ids[-1], PAGE)
                page = await versions.current_of(db, ids)
            yield page

    def only_here(page: list[Any]) -> list[Any]:
        return [each for each in page if targets.get(each.collection, each.private) == each.private]

    followed = runtime.config.followed_digests
    async for page in _pages(runtime, versions.lacking_variants):
        yield only_here([each for each in page if each.presets_digest in followed])
    async with runtime.catalog.reading() as db:
        in_use = await versions.presets_digests(db)
    for digest in in_use:
        if digest not in followed:
            async for page in _pages(runtime, partial(versions.following_presets, digest)):
                yield only_here(page)


async def _pages(
    runtime: Runtime, read: Callable[[Db, VersionId | None, int], Awaitable[list[Any]]]
) -> AsyncIterator[list[Any]]:
    after = None
    while True:
        async with runtime.catalog.reading() as db:
            page = await read(db, after, PAGE)
        if not page:
            return
        yield page
        after = versions.id_of(page[-1])


async def any_differs(runtime: Runtime) -> bool:
    """A process that has not read the configuration's pictures cannot tell, and says no."""
    if runtime.config.unread_files:
        return False
    async for page in differing(runtime, await privacy_targets(runtime)):
        if page:
            return True
    return False


async def apply(runtime: Runtime) -> AsyncIterator[int]:
    """Yield how many versions of each image changed. Each is one transaction, so this can be run again."""
    targets = await privacy_targets(runtime)
    # From this commit on, a private collection serves nothing in public, however long the rest takes.
    async with runtime.catalog.transaction() as db:
        for name, private in sorted(targets.items()):
            await collections.put(db, name, private=private)
        for name, rules in sorted(runtime.config.collections.items()):
            if rules.review:
                await collections.set_holds(db, name, rules)
        runtime.queue.announce_withdrawn(await keys_to_refuse(db))
    async for page in differing(runtime, targets):
        for image_id, name in dict.fromkeys((version.image_id, version.collection) for version in page):
            if name in runtime.config.collections or name in targets:
                if changed := await _apply_to(runtime, image_id, targets.get(name)):
                    runtime.queue.wake_bulk()
                yield changed


def configured_wishes(config: Config, collection: str, version: Version, rows: Iterable[Blob]) -> list[Wish]:
    asked = {row.name for row in rows}
    return config.wishes(collection, versions.edits_of(version), versions.focal_of(version), asked)


async def _apply_to(runtime: Runtime, image_id: UUID, target: bool | None) -> int:
    config = runtime.config
    async with runtime.catalog.transaction() as db:
        if not (image := await images.lock(db, image_id)):
            return 0
        name, current, wishes = image.collection, await lock_current(db, image), {}
        visibility = await collections.visibility(db, name)
        private = is_private(visibility, image.private) and not apply_makes_public(visibility, target)
        for version, rows in current if name in config.collections else ():
            wishes[version.number] = wished = configured_wishes(config, name, version, rows)
            digests = config.lazy_digests if any(wish.lazy for wish in wished) else config.presets_digests
            followed = digests[name, private]
            await versions.change(db, versions.id_of(version), presets_digest=followed)
        return (
            await converge(runtime, db, image, current, wishes, private=private, visibility=visibility)
        ).changed


async def finish_withdrawals(runtime: Runtime) -> bool:
    """Do a page of what an interrupted `apply` has left, and return whether there may be more."""
    async with runtime.catalog.reading() as db:
        stored = await collections.visibilities(db)
        private = [name for name, visibility in stored.items() if visibility is Visibility.PRIVATE]
        ids = [id for name in private for id in await images.with_privacy(db, name, False, UUID(int=0), PAGE)]
    for image_id in ids:
        async with runtime.catalog.transaction() as db:
            if image := await images.lock(db, image_id):
                await converge(runtime, db, image, await lock_current(db, image))
    return len(ids) >= PAGE


async def list_withdrawn(runtime: Runtime, tell: Callable[[str], None]) -> None:
    """Tell each public key that has been withdrawn since the last call, whatever withdrew it."""
    while await place_events(runtime):
        pass
    while True:
        async with runtime.catalog.reading() as db:
            page = await events.withdrawn_after(db, int(await bookmarks.get(db, "withdrawn") or 0), PAGE)
            heads = await images.heads(db, [event.image_id for event in page])
            rows = await blobs.variants_of_images(db, list(heads))
        if not page:
            return
        for key in sorted(row.key for row in rows if not in_private_folder(row.key)):
            tell(key)
        # The rows of superseded versions and deleted images go in the end, and a CDN keeps their files.
        with_rows = {row.image_id for row in rows}
        for image_id in (id for id, head in heads.items() if head > 1 or id not in with_rows):
            tell(f"{public_prefix(image_id)}*")
        async with runtime.catalog.transaction() as db:
            await bookmarks.put(db, "withdrawn", page[-1].position)


async def any_still_public(runtime: Runtime) -> bool:
    """Raise if there is, and clean-up will never come for it."""
    async with runtime.catalog.reading() as db:
        waiting = bool(await withdrawn.still_stored(db, 1))
    if waiting:
        await claim.require(runtime)
    return waiting


async def some_lacking_variants(runtime: Runtime) -> list[Any]:
    async with runtime.catalog.reading() as db:
        return await versions.lacking_variants(db, None, 20)

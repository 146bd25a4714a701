"""Ending files before their grace period does. Call these in the transaction that decides it."""

from uuid import UUID

from stillroom.backends.catalog import events, images, versions, withdrawn
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import Image, Version
from stillroom.rules.recipes import edits_in
from stillroom.rules.states import EventType
from stillroom.workflows.runtime import Runtime


async def withdraw_public_files(runtime: Runtime, db: Db, image_id: UUID, number: int | None = None) -> None:
    runtime.queue.announce_withdrawn(await withdrawn.of_hidden(db, image_id, number))


async def withdraw_earlier_versions(runtime: Runtime, db: Db, image: Image, live: Version) -> None:
    """Do what `withdraw_earlier` asked for, now that the version which asked, or a later one, is live."""
    if live.number > 1 and (asker := await versions.take_withdrawal(db, versions.id_of(live))):
        keys = await withdrawn.of_versions_before(db, image.id, asker)
        await _record(runtime, db, image, live, keys, through=asker - 1)


async def withdraw_cropped_away(runtime: Runtime, db: Db, image: Image, live: Version) -> None:
    """Withdraw the earlier public files that show something which the live version's crop has removed."""
    if not (edits := versions.edits_of(live)).crop:
        return
    earlier = await withdrawn.earlier_public_files(db, live)
    if revealing := [row.key for row in earlier if edits.hides_part_of(edits_in(row.recipe))]:
        await _record(runtime, db, image, live, await withdrawn.of_keys(db, revealing), through=live.number)


async def _record(
    runtime: Runtime, db: Db, image: Image, live: Version, keys: list[str], *, through: int
) -> None:
    await images.raise_withdrawn_through(db, image.id, through)
    # Even with no file left in the store, a CDN may have one.
    if not image.private:
        await events.record(db, EventType.WITHDRAWN, [versions.id_of(live)], runtime.now())
    runtime.queue.announce_withdrawn(keys)

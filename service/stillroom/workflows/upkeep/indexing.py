"""Making what an earlier release stored searchable."""

from contextlib import aclosing, suppress

from stillroom.backends.catalog import blobs, captions, images, sketches, versions
from stillroom.backends.catalog.tables import Blob, Version
from stillroom.backends.renderer import Placeholder, RendererFailed, RendererPool
from stillroom.rules.errors import ImageTooLarge, Undecodable
from stillroom.rules.recipes import Recipe, UnreadableRecipe
from stillroom.rules.shares import BACKGROUND
from stillroom.rules.states import SERVED, Status
from stillroom.telemetry import log
from stillroom.workflows.runtime import Runtime

CAPTIONS_A_ROUND, SKETCHES_A_ROUND = 200, 20
# A variant of this size gives the sketch that its original would, for far less reading and decoding.
ENOUGH_PIXELS = 256


async def add_captions(runtime: Runtime) -> bool:
    """Do one batch, and return whether there may be more."""
    async with runtime.catalog.reading() as db:
        if not await captions.any_missing(db):
            return False
    async with runtime.catalog.transaction() as db:
        return await captions.add_missing(db, CAPTIONS_A_ROUND) == CAPTIONS_A_ROUND


async def add_sketches(runtime: Runtime, renderers: RendererPool) -> bool:
    """Do one batch, and return whether there may be more. What a fault interrupts waits for the next pass."""
    async with runtime.catalog.reading() as db:
        if not await sketches.any_missing(db):
            return False
    async with runtime.catalog.transaction() as db:
        batch = await sketches.take_missing(db, SKETCHES_A_ROUND)
    for version in batch:
        id, data = versions.id_of(version), await _sketch_of(runtime, renderers, version)
        async with runtime.catalog.transaction() as db:
            now = await images.lock(db, id.image_id) and await versions.lock(db, id)
            if now and now.status == Status.PROCESSED and not now.sketched:
                await versions.change(db, id, sketched=True)
                if data:
                    await sketches.add(db, id, data)
    return len(batch) == SKETCHES_A_ROUND


async def _sketch_of(runtime: Runtime, renderers: RendererPool, version: Version) -> bytes | None:
    async with runtime.catalog.reading() as db:
        rows = await blobs.variants(db, versions.id_of(version))
    whole = sorted((row for row in rows if _stands_for_original(row, version)), key=lambda row: row.size or 0)
    for key in [*(row.key for row in whole[:1]), version.original_key]:
        if data := await runtime.storage.get(key):
            with suppress(Undecodable, ImageTooLarge, RendererFailed):
                async with aclosing(renderers.render(data, [], placeholder=True, line=BACKGROUND)) as made:
                    (sketch,) = [each.sketch async for each in made if isinstance(each, Placeholder)]
                    return sketch
    log.warning("no sketch could be made", image_id=str(version.image_id), version=version.number)
    return None


def _stands_for_original(row: Blob, version: Version) -> bool:
    if row.state not in SERVED or min(row.width or 0, row.height or 0) < ENOUGH_PIXELS:
        return False
    try:
        recipe = Recipe.loads(row.recipe)
    except UnreadableRecipe:
        return False
    if recipe.fit != "inside" or recipe.edits or recipe.watermark:
        return False
    # A JPEG has lost any transparency.
    return recipe.format != "jpeg" or version.mime_type == "image/jpeg"

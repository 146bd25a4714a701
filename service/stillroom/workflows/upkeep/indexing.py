"""Making what an earlier release stored searchable."""

from stillroom.backends.catalog import captions
from stillroom.workflows.runtime import Runtime

CAPTIONS_A_ROUND = 200


async def add_captions(runtime: Runtime) -> bool:
    """Do one batch, and return whether there may be more."""
    async with runtime.catalog.reading() as db:
        if not await captions.any_missing(db):
            return False
    async with runtime.catalog.transaction() as db:
        return await captions.add_missing(db, CAPTIONS_A_ROUND) == CAPTIONS_A_ROUND

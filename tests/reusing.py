"""A database and a store that tests use one after another, with the connections to them.

Copying a database, connecting, compiling each statement and making an S3 client cost more than most tests do.
"""

from contextlib import asynccontextmanager
from copy import copy
from dataclasses import replace

from sqlalchemy import text

from stillroom.backends.catalog.tables import METADATA
from stillroom.rules.config import Config
from stillroom.workflows.runtime import open_runtime
from world import Borrowed, World


@asynccontextmanager
async def reused_world(kept, settings, renderers):
    """Return a new world on the catalog and the storage of the runtime `kept`, which are emptied first."""
    await _empty(kept)
    async with open_runtime(settings.model_copy(update={"storage_url": None}), Config()) as runtime:
        # Copies, so that what a test patches ends with it.
        runtime = replace(runtime, settings=settings, catalog=copy(kept.catalog), storage=copy(kept.storage))
        yield World(runtime, Borrowed(renderers))


async def _empty(runtime):
    deletions = "".join(f'DELETE FROM "{table.name}";' for table in reversed(METADATA.sorted_tables))
    restarts = "PERFORM setval(seqrelid, 1, false) FROM pg_sequence;"
    async with runtime.catalog.transaction() as db:
        await db.run(text(f"DO $$ BEGIN {deletions} {restarts} END $$"))
    await runtime.storage.delete([stored.key async for stored in runtime.storage.scan()])

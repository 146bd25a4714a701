"""Everything that a workflow may touch, opened and closed in one place."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from stillroom.backends.catalog import revision
from stillroom.backends.catalog.database import Catalog
from stillroom.backends.queue import Queue, open_queue
from stillroom.backends.reserve import CatalogWithBallast, Reserve
from stillroom.backends.storage import Storage, open_storage
from stillroom.rules.config import Config
from stillroom.rules.errors import BadSetting, DiskFull
from stillroom.rules.shares import Turns
from stillroom.settings import Settings


@dataclass
class Runtime:
    settings: Settings
    config: Config
    catalog: Catalog
    storage: Storage
    queue: Queue
    reserve: Reserve
    now: Callable[[], datetime] = lambda: datetime.now(UTC)
    claim_seen_at: float = float("-inf")  # by the monotonic clock
    turns: Turns = field(default_factory=Turns)
    stopping: asyncio.Event = field(default_factory=asyncio.Event)

    def taking(self, turns: Turns) -> "Runtime":
        """Return the runtime for one request of a token."""
        return replace(self, catalog=self.catalog.taking(turns), turns=turns)

    def after(self, seconds: float) -> datetime:
        return self.now() + timedelta(seconds=seconds)


def open_catalog(settings: Settings) -> Catalog:
    file = settings.data_dir / "stillroom.db"
    if settings.database_url:
        return Catalog(settings.database_url, file, settings.database_connections)
    try:
        # Originals carry locations, and the API key is kept here too.
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BadSetting(f"STILLROOM_DATA_DIR: {settings.data_dir}: {error.strerror}") from None
    return CatalogWithBallast(file, settings.database_connections)


def _reserve_of(catalog: Catalog) -> Reserve:
    return catalog.ballast if isinstance(catalog, CatalogWithBallast) else Reserve()


async def migrate(catalog: Catalog) -> tuple[str | None, str]:
    from stillroom.backends.catalog import schema  # Importing Alembic is slow.

    try:
        async with _reserve_of(catalog).room():
            return await schema.migrate(catalog)
    except DiskFull as full:
        # Before its first start there is no ballast.
        raise DiskFull(f"{full.detail} Free some room, or enlarge it, and start again.") from full


async def require_schema(catalog: Catalog) -> None:
    # Even opening SQLite takes room, and on a full disk the service has to start before it can delete.
    async with _reserve_of(catalog).room(), catalog.reading() as db:
        await revision.check(db)


@asynccontextmanager
async def open_runtime(settings: Settings, config: Config) -> AsyncIterator[Runtime]:
    """Connections are made when first needed, so an outage cannot make this fail."""
    async with AsyncExitStack() as stack:
        catalog = open_catalog(settings)
        stack.push_async_callback(catalog.close)
        storage = await stack.enter_async_context(open_storage(settings.storage_url, settings.objects_dir))
        queue = await stack.enter_async_context(open_queue(settings.redis_url))
        yield Runtime(settings, config, catalog, storage, queue, _reserve_of(catalog))

"""SQLite, with a reserve beside it that ordinary transactions leave alone."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import func, select

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.database import DEADLINE_SECONDS, Catalog
from stillroom.backends.reserve.lending import DiskReserve

_CHANGES = select(func.total_changes())


class CatalogWithReserve(Catalog):
    def __init__(self, file: Path, connections: int) -> None:
        super().__init__(None, file, connections)
        self.reserve = DiskReserve(file.parent / "reserve", super().scrub)

    @asynccontextmanager
    async def transaction(self, seconds: float = DEADLINE_SECONDS) -> AsyncIterator[Db]:
        await self.reserve.top_up()
        async with super().transaction(seconds) as db:
            before = await db.scalar(_CHANGES) if self.reserve.off_limits() else None
            yield db
            # One that changed nothing, such as the replay of an upload, needs no room.
            if before is None or before != await db.scalar(_CHANGES):
                self.reserve.require_room()

    async def scrub(self) -> None:
        self.reserve.require_room()
        await super().scrub()

"""Reading images for polls, many in one query."""

import asyncio
from uuid import UUID

from stillroom.backends.catalog import views
from stillroom.backends.catalog.database import Catalog
from stillroom.rules.views import View

IDS_A_QUERY = 500


class Heads:
    """Polls that arrive while a query is under way share the next one.

    None joins a query that has already started, so no answer is older than its request.
    """

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._asked: list[tuple[UUID, asyncio.Future[View | None]]] = []
        self._reader: asyncio.Task[None] | None = None

    async def read(self, image_id: UUID) -> View | None:
        answer: asyncio.Future[View | None] = asyncio.get_running_loop().create_future()
        self._asked.append((image_id, answer))
        if self._reader is None or self._reader.done():
            self._reader = asyncio.create_task(self._read_all())
        return await answer

    async def _read_all(self) -> None:
        while batch := self._asked[:IDS_A_QUERY]:
            try:
                async with self._catalog.reading() as db:
                    found = await views.heads(db, [image_id for image_id, _ in batch])
            except Exception as error:
                # Those next in line fail too, and do not wait out a second deadline.
                for _, answer in self._asked:
                    if not answer.done():
                        answer.set_exception(error)
                self._asked.clear()
                return
            del self._asked[: len(batch)]
            for image_id, answer in batch:
                if not answer.done():
                    answer.set_result(found.get(image_id))

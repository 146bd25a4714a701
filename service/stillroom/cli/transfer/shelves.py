"""When a row may be sent, given the earlier rows of its owner and collection, its shelf, that are under way.

Positions keep the order, so rows mostly go together. Order of arrival decides two things only: which of two
rows with the same bytes makes the image, and which rows get the last room on a shelf.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from stillroom.cli.transfer.worklist import Row


class Turns:
    def __init__(self, images_on_shelf: Callable[[Row], int]) -> None:
        self._images_on_shelf = images_on_shelf
        self._under_way: list[Row] = []
        self._changed = asyncio.Condition()

    @asynccontextmanager
    async def under_way(self, row: Row) -> AsyncIterator[None]:
        """Rows must enter in their order."""
        self._under_way.append(row)
        try:
            yield
        finally:
            self._under_way.remove(row)
        async with self._changed:
            self._changed.notify_all()

    async def wait(self, row: Row, capacity: int | None) -> None:
        """Call it once the row's checksum is known."""
        if row.owner:
            async with self._changed:
                self._changed.notify_all()
                await self._changed.wait_for(lambda: self._may_go(row, capacity))

    def _may_go(self, row: Row, capacity: int | None) -> bool:
        ahead = [other for other in self._under_way if other.number < row.number and other.shelf == row.shelf]
        if any(other.entry.sha256 in (None, row.entry.sha256) for other in ahead):
            return False
        if not (ahead and capacity):
            return True
        room = capacity - self._images_on_shelf(row)
        return room > len(ahead) or room <= 0

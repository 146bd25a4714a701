"""Keeping each owner's images in the rows' order, although uploads go in parallel and runs are cut off.

A run numbers an owner's new rows from just after that owner's last image, STEP apart. A row that does not get
in, because it is refused or the run is killed, leaves a gap. The next run reads the gaps, and gives them back to
their rows. Reordering an owner's images closes the gaps, so an order that somebody has chosen is left alone.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import groupby
from sqlite3 import Connection

from stillroom.cli.transfer.rows import Row
from stillroom.cli.transfer.worklist import Worklist
from stillroom.rules.fields import MAX_POSITION

# An upload by somebody else during the import goes just after the last image. With room there, it takes no
# row's position. And a whole number of steps between two images shows that one run made both.
STEP = 1000
_UNPLACED = "image_id IS NULL AND position IS NULL"


def assign_positions(db: Connection) -> None:
    """Place every row that has an owner and no image."""
    images = db.execute("""
        SELECT owner, collection, position, (
            SELECT min(number) FROM row INDEXED BY row_by_source WHERE image_id = image.id
            AND (owner, collection, source_id) = (image.owner, image.collection, image.source_id)
        ) FROM image WHERE owner NOT NULL ORDER BY owner, collection, position
    """)
    for shelf, on_shelf in groupby(images, lambda image: image[:2]):
        below, last_row, last_row_at = -1, 0, 0
        for _, _, position, number in on_shelf:
            if number:
                same_run = (position - last_row_at) % STEP == 0
                if free := range(position - STEP, below, -STEP):
                    _fill_gap(db, shelf, free, last_row if same_run else 0, number)
                last_row, last_row_at = number, position
            below = position
    db.execute(f"""
        UPDATE row SET position = min({MAX_POSITION}, coalesce(last + 1, 0) + {STEP} * (turn - 1)) FROM (
            SELECT number, last, row_number() OVER (PARTITION BY owner, collection ORDER BY number) AS turn
            FROM row LEFT JOIN (SELECT owner, collection, max(position) AS last FROM image GROUP BY 1, 2)
            USING (owner, collection) WHERE owner NOT NULL AND {_UNPLACED}
        ) AS new WHERE row.number = new.number
    """)


def _fill_gap(db: Connection, shelf: tuple[str, str], free: range, after: int, before: int) -> None:
    """Give the free positions, highest first, to the rows between two others. More rows than that are new files."""
    db.execute(
        f"""
        UPDATE row SET position = {free.start} - {STEP} * (turn - 1) FROM (
            SELECT number, row_number() OVER (ORDER BY number DESC) AS turn, count(*) OVER () AS wanting
            FROM row INDEXED BY row_by_shelf
            WHERE owner = ? AND collection = ? AND number > ? AND number < ? AND {_UNPLACED}
        ) AS new WHERE row.number = new.number AND wanting <= {len(free)}
        """,
        (*shelf, after, before),
    )


class Turns:
    """Holds a row back while it could take something from an earlier row of its shelf that is under way.

    That is the making of their image, if they have one source_id or the same bytes, or the last room on the shelf.
    """

    def __init__(self, work: Worklist) -> None:
        self._work = work
        self._under_way: list[Row] = []
        self._changed = asyncio.Condition()

    @asynccontextmanager
    async def under_way(self, row: Row) -> AsyncIterator[None]:
        """Rows must enter in their order. An error that leaves the block ends the whole run."""
        self._under_way.append(row)
        await self._until(lambda: all(other.source_id != row.source_id for other in self._ahead_of(row)))
        yield
        self._under_way.remove(row)
        async with self._changed:
            self._changed.notify_all()

    async def wait(self, row: Row, capacity: int | None) -> None:
        """Call it once the row's checksum is known."""
        if row.owner:
            await self._until(lambda: self._may_go(row, capacity))

    async def _until(self, condition: Callable[[], bool]) -> None:
        async with self._changed:
            self._changed.notify_all()
            await self._changed.wait_for(condition)

    def _ahead_of(self, row: Row) -> list[Row]:
        earlier = self._under_way[: self._under_way.index(row)]
        return [other for other in earlier if (other.owner, other.collection) == (row.owner, row.collection)]

    def _may_go(self, row: Row, capacity: int | None) -> bool:
        ahead = self._ahead_of(row)
        if any(other.sha256 in (None, row.sha256) for other in ahead):
            return False
        if not (ahead and capacity):
            return True
        room: int = capacity - self._work.on_shelf(row, "image", "NOT rejected", select="count(*)")[0]
        return room > len(ahead) or room <= 0

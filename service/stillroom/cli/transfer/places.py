"""Choosing each new image's `position`, so that uploads can arrive in any order.

A run numbers an owner's new rows from just after that owner's last image, STEP apart. A row that does not get
in, because it is refused or the run is killed, leaves a gap. The next run reads the gaps, and gives them back to
their rows. Reordering an owner's images closes the gaps, so an order that somebody has chosen is left alone.
"""

from itertools import groupby
from sqlite3 import Connection

from stillroom.rules.fields import MAX_POSITION

# An upload by somebody else during the import goes just after the last image. With room there, it takes no
# row's position. And a whole number of steps between two images shows that one run made both.
STEP = 1000

_UNPLACED = "image IS NULL AND number NOT IN (SELECT number FROM place)"


def assign_places(db: Connection) -> None:
    """Place every row that has an owner and no image."""
    images = db.execute("""
        SELECT owner, collection, position, (
            SELECT min(number) FROM row INDEXED BY row_by_source WHERE row.image = image.id
            AND (row.owner, row.collection, row.source_id) = (image.owner, image.collection, image.source_id)
        ) FROM image WHERE owner != '' ORDER BY owner, collection, position
    """)
    for shelf, on_shelf in groupby(images, lambda image: image[:2]):
        below, last_row, last_row_at = -1, 0, 0
        for _, _, position, number in on_shelf:
            if number:
                same_run = (position - last_row_at) % STEP == 0
                _fill_gap(
                    db, shelf, range(position - STEP, below, -STEP), last_row if same_run else 0, number
                )
                last_row, last_row_at = number, position
            below = position
    db.execute(f"""
        INSERT INTO place SELECT number, min({MAX_POSITION}, start + {STEP} * (turn - 1)) FROM (
            SELECT number, coalesce(start, 0) AS start,
                row_number() OVER (PARTITION BY owner, collection ORDER BY number) AS turn
            FROM row LEFT JOIN (
                SELECT owner, collection, max(position) + 1 AS start FROM image GROUP BY owner, collection
            ) USING (owner, collection)
            WHERE owner != '' AND {_UNPLACED}
        )
    """)


def _fill_gap(db: Connection, shelf: tuple[str, str], free: range, after: int, before: int) -> None:
    """Give the free positions, highest first, to the rows between two others. More rows than that are new files."""
    if not free:
        return
    between = f"""
        FROM row INDEXED BY row_by_shelf
        WHERE owner = ? AND collection = ? AND number > ? AND number < ? AND {_UNPLACED}
    """
    if db.execute(f"SELECT count(*) {between}", (*shelf, after, before)).fetchone()[0] <= len(free):
        position = f"{free.start} - {STEP} * (row_number() OVER (ORDER BY number DESC) - 1)"
        db.execute(f"INSERT INTO place SELECT number, {position} {between}", (*shelf, after, before))

"""The rows of an import, and what is known of the service's images, in a temporary database.

Nothing that grows with the number of rows is kept in memory. Nothing outlives the run either: the service is
the only record of what has been imported.
"""

import pickle
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Literal

from stillroom.cli.transfer.report import Report
from stillroom.cli.transfer.rows import Row
from stillroom.client import Image, Review, Status
from stillroom.rules.errors import BadSetting

_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA temp_store = FILE;
CREATE TABLE row (
    number INTEGER PRIMARY KEY, owner TEXT, collection TEXT, source_id TEXT, named INT, address TEXT,
    sha256 TEXT, position INT, outcome TEXT, image_id TEXT, pickled BLOB
);
CREATE INDEX row_by_shelf ON row (owner, collection) WHERE owner NOT NULL;
CREATE INDEX row_by_source ON row (owner, collection, source_id);
CREATE INDEX row_by_checksum ON row (owner, collection, sha256, outcome, named) WHERE owner NOT NULL;
CREATE TABLE image (
    id TEXT PRIMARY KEY, owner TEXT, collection TEXT, position INT, source_id TEXT, sha256 TEXT,
    url TEXT, processed INT, private INT, blocked INT, named_by_token INT,
    rejected INT,  -- it failed and was never served, so it takes up no room
    claimed INT  -- by a named row
);
CREATE INDEX image_by_source ON image (owner, collection, source_id);
CREATE INDEX image_by_checksum ON image (owner, collection, sha256, claimed, position);
-- The checksums of all versions of the images that have been replaced.
CREATE TABLE former (id TEXT, owner TEXT, collection TEXT, sha256 TEXT, PRIMARY KEY (id, sha256));
CREATE INDEX former_by_checksum ON former (owner, collection, sha256);
"""
OPEN = "outcome IS NULL"
PAGE = 20

Outcome = Literal["imported", "already_there", "deleted", "refused"]


@contextmanager
def open_worklist() -> Iterator["Worklist"]:
    try:
        # With no name, SQLite makes a file that is gone when the process ends, however it ends.
        with closing(sqlite3.connect("")) as db:
            yield Worklist(db)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")):
            raise no_scratch_space(error) from None
        raise


def no_scratch_space(cause: object) -> BadSetting:
    return BadSetting(f"A temporary file cannot be written: {cause}. Set TMPDIR to a folder with room.")


def is_rejected(image: Image) -> bool:
    return image.status is Status.FAILED and not image.live_version


class Worklist:
    def __init__(self, db: sqlite3.Connection) -> None:
        db.executescript(_SCHEMA)
        db.row_factory = sqlite3.Row
        self.db, self.report = db, Report(db)

    async def add(self, row: Row) -> None:
        row.named = row.source_id is not None
        if not isinstance(row.file, Path):
            row.address, row.source_id = row.file.identity, row.source_id or row.derived_source_id()
        self.db.execute(
            "INSERT INTO row (owner, collection, source_id, named, address, sha256, pickled)"
            " VALUES (:owner, :collection, :source_id, :named, :address, :sha256, :pickled)",
            vars(row) | {"pickled": pickle.dumps(row)},
        )

    def count(self, where: str) -> int:
        return int(self.db.execute(f"SELECT count(*) FROM row WHERE {where}").fetchone()[0])

    def rows(self, where: str) -> Iterator[Row]:
        """Yield some rows in order. They are read a page at a time, so that they may be changed meanwhile."""
        query = f"""
            SELECT pickled, number, source_id, sha256, position, image_id FROM row
            WHERE number > ? AND {where} ORDER BY number LIMIT {PAGE}
        """
        after = 0
        while page := self.db.execute(query, (after,)).fetchall():
            after = page[-1]["number"]
            for pickled, *learnt in page:
                row = pickle.loads(pickled)
                row.number, row.source_id, row.sha256, row.position, row.image_id = learnt
                yield row

    def on_shelf(self, row: Row, table: str, where: str, select: str = "*") -> Any:
        """Return the first match that has the row's owner and collection. `:name` is one of the row's fields."""
        query = f"SELECT {select} FROM {table} WHERE owner IS :owner AND collection = :collection AND {where}"
        return self.db.execute(f"{query} LIMIT 1", vars(row)).fetchone()

    def save(self, row: Row, outcome: Outcome | None = None) -> None:
        self.db.execute(
            "UPDATE row SET (source_id, sha256, image_id, outcome) = (?, ?, ?, ?) WHERE number = ?",
            (row.source_id, row.sha256, row.image_id, outcome, row.number),
        )

    def settle(self, row: Row, outcome: Outcome, image_id: str | None = None) -> None:
        row.image_id = image_id
        self.save(row, outcome)
        self.report.counts[outcome] += 1
        if image_id and row.named:
            self.db.execute("UPDATE image SET claimed = 1 WHERE id = ?", (image_id,))

    def refuse(self, row: Row, reason: str) -> None:
        self.save(row, "refused")
        self.report.add_fault("refused", row.path, reason)

    def image(self, image_id: str | None) -> Any:
        return self.db.execute("SELECT * FROM image WHERE id = ?", (image_id,)).fetchone()

    def had(self, image_id: str, sha256: str | None) -> bool:
        return bool(
            self.db.execute("SELECT 1 FROM former WHERE id = ? AND sha256 = ?", (image_id, sha256)).fetchone()
        )

    def note(self, image: Image, url: str | None, checksums: Iterable[str]) -> None:
        known = (str(image.id), image.owner, image.collection)
        facts = (image.position, image.source_id, image.original.sha256, url)
        guards = (image.private, image.review == Review.BLOCKED, image.named_by_token)
        claimed = "(SELECT claimed FROM image WHERE id = ?)"
        self.db.execute(
            f"REPLACE INTO image VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {claimed})",
            (*known, *facts, image.status is Status.PROCESSED, *guards, is_rejected(image), str(image.id)),
        )
        self.db.executemany("REPLACE INTO former VALUES (?, ?, ?, ?)", [(*known, each) for each in checksums])

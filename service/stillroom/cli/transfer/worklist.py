"""The rows of an import, and what is known of the service's images, in a temporary database.

Nothing that grows with the number of rows is kept in memory. Nothing outlives the run either: the service is
the only record of what has been imported.
"""

import pickle
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import Any

from stillroom.cli.transfer.entry import Entry
from stillroom.cli.transfer.spool import no_scratch_space

# No owner is written as '', so that it can be compared and indexed like any other.
_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA temp_store = FILE;
CREATE TABLE entry (number INTEGER PRIMARY KEY, pickled BLOB);
CREATE TABLE row (
    number INTEGER PRIMARY KEY,
    path BLOB,  -- a file's name need not be valid text
    owner TEXT, collection TEXT, source_id TEXT,
    named INT,  -- whether the manifest gave the source_id
    address TEXT,  -- a remote file's identity
    sha256 TEXT, outcome TEXT, reason TEXT, image TEXT
);
CREATE TABLE place (number INTEGER PRIMARY KEY, position INT);
CREATE TABLE image (
    id TEXT PRIMARY KEY, owner TEXT, collection TEXT, position INT, source_id TEXT, sha256 TEXT,
    processed INT, url TEXT, signed INT, private INT, blocked INT, named_by_token INT,
    rejected INT,  -- it failed and was never served, so it takes up no room
    claimed INT DEFAULT 0  -- by a named row
);
CREATE INDEX image_by_source ON image (owner, collection, source_id);
CREATE INDEX image_by_checksum ON image (owner, collection, sha256, claimed, position);
CREATE TABLE chosen (id TEXT, number INTEGER PRIMARY KEY);
CREATE TABLE former (  -- the checksums of replaced images' versions
    owner TEXT, collection TEXT, sha256 TEXT, image TEXT, PRIMARY KEY (owner, collection, sha256, image)
) WITHOUT ROWID;
"""
# These are quicker to build once the rows are complete.
_INDEXES = """
CREATE INDEX row_by_shelf ON row (owner, collection);
CREATE INDEX row_by_source ON row (owner, collection, source_id);
CREATE INDEX row_by_checksum ON row (owner, collection, sha256, outcome, named) WHERE owner != '';
"""
# Few enough that a folder's files are spread over the threads that read them.
PAGE = 16


class Outcome(StrEnum):
    IMPORTED = "imported"
    ALREADY_THERE = "already_there"
    DELETED = "deleted"
    REFUSED = "refused"
    # It says again what an earlier row says, and will end as that one does.
    REPEAT = "repeat"


@dataclass(slots=True, eq=False)
class Row:
    number: int
    entry: Entry
    owner: str
    collection: str
    source_id: str | None
    position: int | None

    @property
    def shelf(self) -> tuple[str, str]:
        return self.owner, self.collection

    @property
    def named(self) -> bool:
        return self.entry.source_id is not None


@contextmanager
def open_worklist() -> Iterator["Worklist"]:
    try:
        # With no name, SQLite makes a file that is gone when the process ends, however it ends.
        with closing(sqlite3.connect("")) as db:
            db.executescript(_SCHEMA)
            yield Worklist(db)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")):
            raise no_scratch_space(error) from None
        raise


class Worklist:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def value(self, query: str, *parameters: object) -> Any:
        """Return the first column of the first result, or None."""
        return (self.db.execute(query, parameters).fetchone() or [None])[0]

    def add(self, entry: Entry) -> None:
        address = None if isinstance(entry.file, Path) else entry.file.identity
        source_id = entry.source_id or (address and entry.derived_source_id())
        shelf, named = (entry.owner or "", entry.collection), entry.source_id is not None
        number = self.db.execute("INSERT INTO entry (pickled) VALUES (?)", (pickle.dumps(entry),)).lastrowid
        self.db.execute(
            "INSERT INTO row VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL)",
            (number, stored_path(entry.path), *shelf, source_id, named, address, entry.sha256),
        )

    def count_open(self, where: str = "1") -> int:
        return int(self.value(f"SELECT count(*) FROM row WHERE outcome IS NULL AND {where}"))

    def open_rows(self) -> Iterator[Row]:
        return chain.from_iterable(self.open_pages())

    def open_pages(self, where: str = "1") -> Iterator[list[Row]]:
        """Yield the rows that have no outcome yet, in order. They may be changed meanwhile."""
        query = f"""
            SELECT number, pickled, sha256, owner, collection, source_id, position
            FROM row JOIN entry USING (number) LEFT JOIN place USING (number)
            WHERE number > ? AND outcome IS NULL AND {where} ORDER BY number LIMIT {PAGE}
        """
        after = 0
        while page := [_row(*found) for found in self.db.execute(query, (after,))]:
            after = page[-1].number
            yield page

    def identify(self, row: Row) -> None:
        """Note the checksum that the row's file has turned out to have, and the source_id that follows."""
        self.db.execute(
            "UPDATE row SET sha256 = ?, source_id = ? WHERE number = ?",
            (row.entry.sha256, row.source_id or row.entry.derived_source_id(), row.number),
        )

    def settle(self, row: Row, outcome: Outcome, image: str | None = None, reason: str | None = None) -> None:
        self.db.execute(
            "UPDATE row SET outcome = ?, image = ?, reason = ?, sha256 = ? WHERE number = ?",
            (outcome, image, reason, row.entry.sha256, row.number),
        )
        if image and row.named:
            self.db.execute("UPDATE image SET claimed = 1 WHERE id = ?", (image,))

    def refuse(self, row: Row, reason: object) -> None:
        self.settle(row, Outcome.REFUSED, reason=str(reason))

    def set_repeats_aside(self) -> None:
        """Leave one open row for each source_id of a shelf: the first."""
        self.db.executescript(_INDEXES)
        self.db.executescript("""
            CREATE TABLE repeat (number INTEGER PRIMARY KEY, first INT, same_file INT);
            INSERT INTO repeat
            SELECT row.number, first.number, row.sha256 = first.sha256 OR row.address = first.address
            FROM (
                SELECT min(number) AS number FROM row WHERE outcome IS NULL
                GROUP BY owner, collection, source_id HAVING count(*) > 1
            ) CROSS JOIN row first USING (number) CROSS JOIN row USING (owner, collection, source_id)
            WHERE row.number > first.number AND row.outcome IS NULL;

            UPDATE row SET outcome = 'repeat' WHERE number IN (SELECT number FROM repeat WHERE same_file);
            UPDATE row SET outcome = 'refused', reason = 'An earlier row has the same source_id, and another file.'
            WHERE number IN (SELECT number FROM repeat) AND outcome IS NULL;
        """)

    def settle_repeats(self) -> None:
        self.db.execute("""
            UPDATE row SET (outcome, reason, image) = (
                SELECT replace(first.outcome, 'imported', 'already_there'), first.reason, first.image
                FROM repeat JOIN row first ON first.number = repeat.first WHERE repeat.number = row.number
            ) WHERE outcome = 'repeat'
        """)


def stored_path(path: str) -> bytes:
    return path.encode(errors="surrogatepass")


def read_path(stored: bytes) -> str:
    return stored.decode(errors="surrogatepass")


def _row(number: int, pickled: bytes, sha256: str | None, *rest: Any) -> Row:
    entry: Entry = pickle.loads(pickled)
    entry.sha256 = sha256
    return Row(number, entry, *rest)

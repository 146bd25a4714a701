"""What became of each file of an import."""

import json
from collections import Counter
from sqlite3 import Connection

from stillroom.cli.transfer.terminal import show
from stillroom.cli.transfer.worklist import Outcome, read_path, stored_path

PATHS_FOR_A_REASON = 20
HEADINGS = {"refused": "Refused", "failed": "Stored, but not rendered"}


class Report:
    def __init__(self, db: Connection) -> None:
        self.db = db
        self.skipped: Counter[str] = Counter()
        self.counts: Counter[str] = Counter()
        db.execute("CREATE TABLE fault (kind TEXT, reason TEXT, path BLOB)")

    def refuse_folder(self, path: str, reason: str) -> None:
        self.db.execute("INSERT INTO fault VALUES ('refused', ?, ?)", (reason, stored_path(path)))

    def fail(self, number: int, reason: str) -> None:
        """Note that a row's image could not be rendered."""
        self.db.execute(
            "INSERT INTO fault SELECT 'failed', ?, path FROM row WHERE number = ?", (reason, number)
        )

    def close(self) -> None:
        """Add up the rows' outcomes."""
        self.db.executescript("""
            INSERT INTO fault SELECT 'refused', reason, path FROM row WHERE outcome = 'refused';
            CREATE INDEX fault_by_reason ON fault (kind, reason, path);
        """)
        totals = self.db.execute("""
            SELECT outcome, count(*) FROM row WHERE outcome != 'refused' GROUP BY outcome
            UNION ALL SELECT kind, count(*) FROM fault GROUP BY kind
        """)
        self.counts.update(dict(totals))

    def print_json(self) -> None:
        """The lists can be as long as the manifest, so they are written an item at a time."""
        print("{")
        for outcome in (Outcome.IMPORTED, Outcome.ALREADY_THERE, Outcome.DELETED):
            print(f'  "{outcome}": {self.counts[outcome]},')
        print(f'  "skipped": {json.dumps(self.skipped)}', end="")
        for kind in HEADINGS:
            print(f',\n  "{kind}": [', end="")
            faults = self.db.execute("SELECT path, reason FROM fault WHERE kind = ? ORDER BY 1, 2", (kind,))
            for at, (path, reason) in enumerate(faults):
                item = json.dumps({"path": read_path(path), "reason": reason})
                print("," if at else "", item, sep="\n    ", end="")
            print("\n  ]" if self.counts[kind] else "]", end="")
        print("\n}")

    def print_summary(self) -> None:
        for kind in HEADINGS:
            self._print_faults(kind)
        if self.skipped:
            show("Skipped: " + ", ".join(f"{count:,} {kind}" for kind, count in self.skipped.most_common()))
        counts = self.counts
        if counts["deleted"]:
            show("What was deleted since an earlier import is left out. --restore-deleted brings it back.")
        deleted = f", {counts['deleted']:,} deleted earlier" if counts["deleted"] else ""
        failed = f", {counts['failed']:,} not rendered" if counts["failed"] else ""
        show(
            f"{counts['imported']:,} imported, {counts['already_there']:,} already there{deleted}, "
            f"{counts['refused']:,} refused{failed}"
        )

    def _print_faults(self, kind: str) -> None:
        reasons = "SELECT reason, count(*) FROM fault WHERE kind = ? GROUP BY reason ORDER BY min(path)"
        paths = (
            f"SELECT path FROM fault WHERE kind = ? AND reason = ? ORDER BY path LIMIT {PATHS_FOR_A_REASON}"
        )
        for reason, count in self.db.execute(reasons, (kind,)):
            show(f"{HEADINGS[kind]}: {reason}")
            for (path,) in self.db.execute(paths, (kind, reason)):
                show(f"  {read_path(path)}")
            if count > PATHS_FOR_A_REASON:
                show(f"  and {count - PATHS_FOR_A_REASON:,} more, which --json lists")

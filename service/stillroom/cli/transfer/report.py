"""What became of the files of an import."""

import json
from collections import Counter
from sqlite3 import Connection

from stillroom.cli.terminal import show

PATHS_FOR_A_REASON = 20
HEADINGS = {"refused": "Refused", "failed": "Stored, but not rendered"}


class Report:
    def __init__(self, db: Connection) -> None:
        self.db = db
        self.skipped: Counter[str] = Counter()
        self.counts: Counter[str] = Counter()
        db.execute("CREATE TABLE fault (kind TEXT, reason TEXT, path BLOB)")

    def add_fault(self, kind: str, path: str, reason: str) -> None:
        self.counts[kind] += 1
        # A file's name need not be valid text.
        self.db.execute(
            "INSERT INTO fault VALUES (?, ?, ?)", (kind, reason, path.encode(errors="surrogatepass"))
        )

    def print_json(self) -> None:
        """The lists can be as long as the manifest, so they are written an item at a time."""
        print("{")
        for outcome in ("imported", "already_there", "deleted"):
            print(f'  "{outcome}": {self.counts[outcome]},')
        print(f'  "skipped": {json.dumps(self.skipped)}', end="")
        for kind in HEADINGS:
            print(f',\n  "{kind}": [', end="")
            faults = self.db.execute("SELECT path, reason FROM fault WHERE kind = ? ORDER BY 1, 2", (kind,))
            for at, (path, reason) in enumerate(faults):
                item = json.dumps({"path": path.decode(errors="surrogatepass"), "reason": reason})
                print("," if at else "", item, sep="\n    ", end="")
            print("\n  ]" if self.counts[kind] else "]", end="")
        print("\n}")

    def print_summary(self) -> None:
        faults = self.db.execute("""
            SELECT kind, reason, path, row_number() OVER same, count(*) OVER (PARTITION BY kind, reason)
            FROM fault WINDOW same AS (PARTITION BY kind, reason ORDER BY path) ORDER BY kind DESC, reason, 4
        """)
        for kind, reason, path, number, count in faults:
            if number == 1:
                show(f"{HEADINGS[kind]}: {reason}")
            if number <= PATHS_FOR_A_REASON:
                show(f"  {path.decode(errors='surrogatepass')}")
            elif number == count:
                show(f"  and {count - PATHS_FOR_A_REASON:,} more, which --json lists")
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

"""`--map`: the file that says which image each row has become."""

import csv
import os
import tempfile
from pathlib import Path
from sqlite3 import Connection

from stillroom.cli.transfer.address import Address
from stillroom.cli.transfer.files import replacing
from stillroom.cli.transfer.manifest import guarded
from stillroom.cli.transfer.worklist import read_path
from stillroom.rules.errors import BadSetting

COLUMNS = ("source_id", "id", "url", "path")


def check_map(file: Path, imported: Path | Address) -> None:
    """Refuse now what would otherwise fail, or do harm, at the end of a long run."""
    try:
        if file.exists():
            if not file.is_file():
                raise BadSetting(f"--map {file} is not a file.")
            if isinstance(imported, Path) and file.samefile(imported):
                raise BadSetting(f"--map {file} is the file that is being imported. Choose another name.")
            file.open("a").close()
        tempfile.TemporaryFile(dir=file.resolve().parent).close()
    except OSError as error:
        raise _unwritable(file, error) from None


def write_map(file: Path, db: Connection) -> None:
    rows = db.execute("""
        SELECT row.source_id, id, url, path FROM row CROSS JOIN image ON id = row.image ORDER BY number
    """)
    try:
        with (
            replacing(file.resolve()) as part,
            part.open("w", encoding="utf-8", errors="replace", newline="") as opened,
        ):
            writer = csv.writer(opened)
            writer.writerow(COLUMNS)
            writer.writerows(map(guarded, (*cells, read_path(path))) for *cells, path in rows)
            opened.flush()
            os.fsync(opened)
    except OSError as error:
        raise _unwritable(file, error) from None


def _unwritable(file: Path, error: OSError) -> BadSetting:
    return BadSetting(f"--map {file} cannot be written: {error.strerror}.")

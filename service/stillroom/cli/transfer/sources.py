"""From what `import` was given to its rows: one picture, a folder, a prefix of a bucket or a manifest."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import TypeAdapter, ValidationError

from stillroom.cli.terminal import say
from stillroom.cli.transfer import manifest
from stillroom.cli.transfer.address import Address, S3Address, parse_address
from stillroom.cli.transfer.downloads import Downloads
from stillroom.cli.transfer.report import Report
from stillroom.cli.transfer.rows import Row, Unusable
from stillroom.cli.transfer.running import Collections
from stillroom.rules.config import DEFAULT_COLLECTION
from stillroom.rules.errors import BadSetting
from stillroom.rules.fields import MAX_NAME, Label
from stillroom.rules.limits import SVG

MANIFEST_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")
# By name and not by content, because a camera's raw file passes for a TIFF. A file with no suffix is tried.
PICTURE_SUFFIXES = {
    *("", ".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".apng", ".webp", ".gif"),
    *(".avif", ".heic", ".heif", ".hif", ".tif", ".tiff", ".bmp"),
}
# What operating systems, archivers and file servers leave behind, besides names that start with a dot.
CLUTTER = {
    *("thumbs.db", "desktop.ini", "icon\r", "__macosx", "@eadir", "#recycle", "$recycle.bin"),
    *("system volume information", "lost+found"),
}
HIDDEN = "hidden or system"


@dataclass(frozen=True)
class Source:
    path: str
    # For the files that name none.
    owner: str | None
    collection: str | None
    encoding: str
    ignore_other_columns: bool

    def locate(self) -> Path | Address:
        """Return what is to be read. For an export's folder, that is its manifest."""
        try:
            if address := parse_address(self.path):
                return address
        except ValueError as error:
            raise BadSetting(f"PATH: {error}.") from None
        (path := Path(self.path)).stat()
        if manifest.is_export(path):
            path /= manifest.NAME
            say(f"Reading {path}.")
        return path

    async def rows_at(
        self, place: Path | Address, collections: Collections, downloads: Downloads, report: Report
    ) -> Iterator[Row]:
        rules = collections.get((self.collection or DEFAULT_COLLECTION).lower())
        wanted = PICTURE_SUFFIXES | {".svg"} if rules and SVG in rules.types else PICTURE_SUFFIXES
        rows: Iterable[Row]
        if isinstance(place, Path) and place.is_dir():
            rows = _walk(place, place, wanted, report)
        elif _suffix(place.name) in WORKBOOK_SUFFIXES:
            raise BadSetting(f'{place.name} is a workbook. Save the sheet as "CSV UTF-8", and import that.')
        elif _suffix(place.name) in MANIFEST_SUFFIXES:
            if not isinstance(place, Path):
                raise BadSetting(f"A manifest must be a local file. Download {place.shown} first.")
            rows = manifest.read_manifest(
                place, self.encoding, ignore_other_columns=self.ignore_other_columns
            )
        elif isinstance(place, S3Address):
            rows = await _in_bucket(place, wanted, downloads, report)
        else:
            rows = [Row(place.name if isinstance(place, Path) else place.shown, file=place)]
        return self._with_defaults(rows, collections)

    def _with_defaults(self, rows: Iterable[Row], collections: Collections) -> Iterator[Row]:
        try:
            TypeAdapter(Label | None).validate_python(self.owner)
        except ValidationError:
            raise BadSetting(f"--owner must be 1 to {MAX_NAME} characters, with no control codes.") from None
        for row in rows:
            row.owner = row.owner or self.owner
            # The service's names are all in lower case, and spreadsheets capitalise as one types.
            row.collection = (row.collection or self.collection or DEFAULT_COLLECTION).lower()
            if row.collection not in collections:
                raise BadSetting(
                    f"The service has no collection {row.collection!r}, which {row.path} is meant for. "
                    f"It has {', '.join(collections)}."
                )
            yield row


def _walk(root: Path, folder: Path, wanted: set[str], report: Report) -> Iterator[Row]:
    try:
        with os.scandir(folder) as listing:
            children = sorted(listing, key=lambda child: _natural(child.name))
    except OSError as error:
        report.add_fault("refused", str(folder), f"The folder cannot be read: {error.strerror}.")
        return
    for child in children:
        file = folder / child.name
        if _is_hidden(child.name):
            report.skipped[HIDDEN] += 1
        elif child.is_dir(follow_symlinks=False):
            yield from _walk(root, file, wanted, report)
        elif child.is_symlink() and file.is_dir():
            report.skipped["linked folder"] += 1
        elif _suffix(child.name) not in wanted:
            report.skipped[_suffix(child.name)] += 1
        else:
            yield Row(file.relative_to(root).as_posix(), file=file)


async def _in_bucket(
    address: S3Address, wanted: set[str], downloads: Downloads, report: Report
) -> Iterable[Row]:
    """Return the pictures below the address, or else the object that it names."""
    from stillroom.cli.transfer import bucket

    # With the slash, photos does not match photos-old/.
    prefix = S3Address(address.bucket, address.key and address.key.removesuffix("/") + "/")
    s3, db = await downloads.s3(), report.db
    # S3 lists 10.jpg before 2.jpg, and a bucket can be too large to sort in memory.
    db.execute("CREATE TABLE object (place BLOB PRIMARY KEY, path TEXT, etag TEXT) WITHOUT ROWID")
    token, listed, fault = None, False, None
    signs_of_export: set[str] = set()
    try:
        while True:
            page = await downloads.retried(prefix, partial(bucket.list_page, s3, prefix, token))
            for found in page.get("Contents", ()):
                listed, path = True, found["Key"].removeprefix(prefix.key)
                signs_of_export |= {manifest.NAME, "originals"} & {path.partition("/")[0]}
                if not found["Size"] and found["Key"].endswith(("/", "_$folder$")):
                    continue  # That is how consoles and Hadoop write a folder.
                if any(map(_is_hidden, path.split("/"))):
                    report.skipped[HIDDEN] += 1
                elif _suffix(path) not in wanted:
                    report.skipped[_suffix(path)] += 1
                else:
                    place = "\0".join(map(_natural, path.split("/"))).encode()
                    db.execute("INSERT OR REPLACE INTO object VALUES (?, ?, ?)", (place, path, _etag(found)))
            if not page.get("IsTruncated"):
                break
            token = page["NextContinuationToken"]
    except Unusable as error:
        fault = str(error)
    if len(signs_of_export) == 2:
        raise BadSetting(f"{address.shown} is an export. Copy it to a folder, and import that.")
    if listed and not fault:
        objects = db.execute("SELECT path, etag FROM object ORDER BY place")
        return (
            Row(path, file=S3Address(prefix.bucket, prefix.key + path), etag=tag) for path, tag in objects
        )
    if not listed and address != prefix:
        try:  # The right to read one object is enough to import it.
            found = await downloads.retried(address, partial(bucket.describe, s3, address))
            return [Row(address.name, file=address, etag=_etag(found))]
        except Unusable as error:
            fault = fault or f"No object is below it. {error}"
    raise BadSetting(f"{address.shown}: {fault or 'No object is below it.'}")


def _etag(described: dict[str, Any]) -> str:
    return str(described.get("ETag", "")).strip('"')


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name.lower() in CLUTTER


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def _natural(name: str) -> str:
    """Return text that sorts 2.jpg before 10.jpg, and chair.jpg before chair-2.jpg."""

    def by_value(digits: re.Match[str]) -> str:
        number = digits[0].lstrip("0")
        return f"\3{len(number):04}{number}"

    # The separators sort below any letter: the name's end first, then the suffix, then a number.
    pieces = unicodedata.normalize("NFC", name).casefold().rsplit(".", 1)
    return re.sub("[0-9]+", by_value, "\2".join(pieces)) + "\1" + name

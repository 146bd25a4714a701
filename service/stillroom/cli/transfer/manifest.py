"""The CSV file that `export` writes and `import` reads."""

import csv
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import chain, islice, tee
from pathlib import Path
from typing import Any, TextIO

from pydantic import BaseModel, Field, Json, ValidationError

from stillroom.cli.transfer.address import Address, S3Address, WebAddress, parse_address
from stillroom.cli.transfer.entry import Entry
from stillroom.cli.transfer.terminal import say
from stillroom.rules.errors import BadSetting
from stillroom.rules.fields import (
    Alt,
    Checksum,
    CropBox,
    FocalPoint,
    Label,
    Metadata,
    Reason,
    Rotation,
    metadata_text,
)

NAME = "manifest.csv"
# Too many ordinary headings, such as "state", are close to these for that to mean a slip.
EDITS = ("rotate", "crop")
COLUMNS = (
    "path",
    "owner",
    "collection",
    "alt",
    "filename",
    "source_id",
    "metadata",
    "focal",
    "sha256",
    "hold",
    *EDITS,
    "block",
    "block_reason",
    "private",
    "named_by_token",
)
# Excel separates by semicolons where the comma is the decimal mark.
DELIMITERS = ",;\t|"
# Room for a title, notes or a `sep=;` line above the header.
HEADER_WITHIN_ROWS = 20
_FORMULA_STARTS = "=+-@＝＋－＠"
_ROUNDED_NUMBER = re.compile(r"[0-9]([.,][0-9]+)?E\+[0-9]+")


class _Misquoted(ValueError):
    """The text is not CSV, or not with this separator."""


class _Row(BaseModel):
    path: str = Field(pattern=r"^[^\x00]+$")
    owner: Label | None = None
    collection: Label | None = None
    alt: Alt | None = None
    filename: str | None = None
    source_id: Label | None = None
    metadata: Json[Metadata] | None = None
    focal: Json[FocalPoint] | None = None
    sha256: Checksum | None = None
    hold: bool = False
    rotate: Json[Rotation] | None = None
    crop: Json[CropBox] | None = None
    block: bool = False
    block_reason: Reason | None = None
    private: bool = False
    named_by_token: bool = False


def write_manifest(file: TextIO, entries: Iterable[Entry]) -> None:
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for entry in entries:
        values = {name: getattr(entry, name) for name in COLUMNS}
        values["metadata"] = metadata_text(entry.metadata) if entry.metadata else None
        for name in ("focal", "rotate", "crop"):
            values[name] = values[name] and json.dumps(values[name], default=dict)
        for name in ("hold", "block", "private", "named_by_token"):
            values[name] = "true" if values[name] else None
        writer.writerow(map(guarded, values.values()))


def guarded(text: str | None) -> str | None:
    """Return the cell that a spreadsheet shows, and that `import` reads, as this text."""
    return None if text is None else "'" * _needs_guard(text) + text


def is_export(folder: Path) -> bool:
    """Tell whether the folder's manifest, and not its listing, says what it holds."""
    return (folder / NAME).is_file() and (folder / "originals").is_dir()


def read_manifest(file: Path, encoding: str, *, ignore_other_columns: bool) -> Iterator[Entry]:
    """Yield the rows in order. A fault is raised when it is reached, so read them all before using one."""
    try:
        with file.open(encoding=encoding, newline="") as opened:
            lines = chain([opened.readline().removeprefix("\ufeff")], opened)
            yield from _entries(lines, file.absolute().parent, ignore_other_columns)
        return
    except OSError as error:
        reason = f"{error.strerror}."
    except UnicodeError:
        reason = (
            f'it is not {encoding} text. Save it as "CSV UTF-8", or name its encoding: '
            'Excel\'s "CSV" is often --encoding cp1252, and its "Unicode Text" is --encoding utf-16.'
        )
    except LookupError:
        reason = f"there is no text encoding named {encoding!r}."
    except ValueError as error:
        reason = str(error)
    raise BadSetting(f"{file}: {reason}")


def _entries(lines: Iterator[str], folder: Path, ignore_other_columns: bool) -> Iterator[Entry]:
    rows, header = _below_header(lines)
    names = [_column(cell) for cell in header]
    for cell, name in zip(header, names, strict=True):
        if name in COLUMNS and names.count(name) > 1:
            raise ValueError(f"there are two columns named {name}.")
        if name and name not in COLUMNS and not ignore_other_columns:
            # An import overwrites nothing, so a second run could not make up for a column that was missed.
            if "owner" not in names or get_close_matches(name, set(COLUMNS) - {*names, *EDITS}, cutoff=0.7):
                raise ValueError(
                    f"the column {cell!r} is not one of {', '.join(COLUMNS)}. "
                    "Rename it, or pass --ignore-other-columns."
                )
            say(f"The column {cell!r} is not imported.")
    for line, cells in rows:
        if not "".join(cells).strip() or [_column(cell) for cell in cells] == names:
            continue
        unnamed = [cell for at, cell in enumerate(cells) if at >= len(names) or not names[at]]
        if "".join(unnamed).strip() and not ignore_other_columns:
            raise ValueError(f"line {line} has a cell under no heading. Quote text that holds the separator.")
        yield _entry(line, dict(zip(names, cells, strict=False)), folder)


def _below_header(lines: Iterator[str]) -> tuple[Iterator[tuple[int, list[str]]], list[str]]:
    for delimiter in DELIMITERS:
        # The copy that stays behind holds every line that the other reads, and is dropped on return.
        lines, ahead = tee(lines)
        rows = _rows(ahead, delimiter)
        with suppress(_Misquoted):
            for _, cells in islice(rows, HEADER_WITHIN_ROWS):
                if "path" in map(_column, cells):
                    return rows, cells
    raise ValueError("there is no header row with a column named path, such as: path,owner,collection,alt")


def _rows(lines: Iterator[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # Unless it is strict, one open quotation mark swallows the rest of the file.
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise _Misquoted(f"line {line}: {error}. Check its quotation marks.") from None


def _entry(line: int, cells: dict[str, str], folder: Path) -> Entry:
    stated: dict[str, Any] = {name: _text(cell) for name, cell in cells.items() if cell.strip()}
    for name in ("owner", "source_id"):
        if _ROUNDED_NUMBER.fullmatch(cells.get(name, "")):
            raise ValueError(
                f"line {line}: {name} is {cells[name]}, which is how a spreadsheet rounds a long number. "
                "Format the column as text, and enter it again."
            )
    try:
        row = _Row.model_validate(stated)
    except ValidationError as error:
        fault = error.errors()[0]
        where, reason = ".".join(map(str, fault["loc"])), fault["msg"].removeprefix("Value error, ")
        if "x00" in reason:
            reason = "must not be empty or hold control characters"
        raise ValueError(f"line {line}: {where}: {reason}.") from None
    said: dict[str, Any] = dict(row)
    try:
        file, said["path"] = _locate(row.path, line, folder)
    except ValueError as error:
        raise ValueError(f"line {line}: path: {error}.") from None
    return Entry(file, **said)


def _locate(text: str, line: int, folder: Path) -> tuple[Path | Address, str]:
    """Return where the file is, and what to call it."""
    if address := parse_address(text):
        if not address.name and isinstance(address, S3Address):
            raise ValueError("it must name one object. To import a prefix, give it to the command itself")
        # A query is never shown, and may be all that tells this row's URL from the others.
        queried = isinstance(address, WebAddress) and "?" in address.identity
        return address, f"{address.shown} (line {line})" if queried else address.shown
    if re.search(r"\?[\w-]+=", text):  # As a local path it would be shown whole, with any signature.
        raise ValueError("it looks like a URL, but does not start with https://")
    file = Path(os.path.normpath(folder / text.replace("\\", "/")))
    path = file.relative_to(folder) if file.is_relative_to(folder) else Path(text.replace("\\", "/"))
    return folder / path, path.as_posix()


def _column(heading: str) -> str:
    name = re.sub(r"[\s_-]+", "_", heading.strip().lower())
    return {"alt_text": "alt", "file_name": "filename"}.get(name, name)


def _needs_guard(text: str) -> bool:
    """Tell whether a spreadsheet would run the text, or reading would change it. An apostrophe prevents both."""
    bare = text.lstrip("'")
    return (
        not bare
        or bare != bare.strip()
        or bare[0] in _FORMULA_STARTS
        or bool(_ROUNDED_NUMBER.fullmatch(bare))
    )


def _text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell.strip()

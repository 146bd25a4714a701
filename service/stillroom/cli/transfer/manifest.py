"""The CSV file that `export` writes and `import` reads."""

import csv
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import fields
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import TextIO

from pydantic import TypeAdapter, ValidationError

from stillroom.cli.terminal import say
from stillroom.cli.transfer.address import Address, S3Address, WebAddress, parse_address
from stillroom.cli.transfer.rows import Columns, Row
from stillroom.cli.transfer.running import replacing
from stillroom.rules.errors import BadSetting

NAME = "manifest.csv"
COLUMNS = tuple(field.name for field in fields(Columns))
# Too many ordinary headings, such as "state", are close to these for that to mean a slip.
EDITS = ("rotate", "crop")
# Excel separates by semicolons where the comma is the decimal mark.
DELIMITERS = ",;\t|"
# Room for a title, notes or a `sep=;` line above the header.
HEADER_WITHIN_ROWS = 20
_FORMULA_STARTS = "=+-@＝＋－＠"
_ROUNDED_NUMBER = re.compile(r"[0-9]([.,][0-9]+)?E\+[0-9]+")
_COLUMNS = TypeAdapter(Columns)


def is_export(folder: Path) -> bool:
    """Tell whether the folder's manifest, and not its listing, says what it holds."""
    return (folder / NAME).is_file() and (folder / "originals").is_dir()


async def write_manifest(file: Path, rows: Iterable[Columns]) -> None:
    lines = ([getattr(row, name) for name in COLUMNS] for row in rows)
    await write_csv(file, COLUMNS, lines, "utf-8-sig")  # With the mark, Excel knows that it is UTF-8.


async def write_csv(
    file: Path, header: Iterable[str], lines: Iterable[Iterable[object]], encoding: str
) -> None:
    async with replacing(file, "w", encoding=encoding, errors="replace", newline="") as opened:
        writer = csv.writer(opened)
        writer.writerow(header)
        writer.writerows(map(_cell, line) for line in lines)


def read_manifest(file: Path, encoding: str, *, ignore_other_columns: bool) -> Iterator[Row]:
    """Yield the rows in order. A fault is raised when it is reached, so read them all before using one."""
    try:
        with file.open(encoding=encoding, newline="") as opened:
            yield from _rows(opened, file.absolute().parent, ignore_other_columns)
        return
    except UnicodeError:
        reason = (
            f'it is not {encoding.removesuffix("-sig")} text. Save it as "CSV UTF-8", or name its encoding: '
            'Excel\'s "CSV" is often --encoding cp1252, and its "Unicode Text" is --encoding utf-16.'
        )
    except (csv.Error, LookupError, ValueError) as error:
        reason = str(error)
    raise BadSetting(f"{file}: {reason}")


def _rows(file: TextIO, folder: Path, ignore_other_columns: bool) -> Iterator[Row]:
    header, lines = _find_header(file)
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
    for line, cells in lines:
        if not "".join(cells).strip() or list(map(_column, cells)) == names:
            continue
        unnamed = [cell for at, cell in enumerate(cells) if at >= len(names) or not names[at]]
        if "".join(unnamed).strip() and not ignore_other_columns:
            raise ValueError(f"line {line} has a cell under no heading. Quote text that holds the separator.")
        try:
            yield _row(line, dict(zip(names, cells, strict=False)), folder)
        except ValueError as error:
            raise ValueError(f"line {line}: {error}.") from None


def _find_header(file: TextIO) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """Return the header, and the lines below it."""
    for delimiter in DELIMITERS:
        file.seek(0)
        lines = _lines(file, delimiter)
        with suppress(csv.Error):
            for _, cells in islice(lines, HEADER_WITHIN_ROWS):
                if "path" in map(_column, cells):
                    return cells, lines
    raise ValueError("there is no header row with a column named path, such as: path,owner,collection,alt")


def _lines(file: TextIO, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # Unless it is strict, one open quotation mark swallows the rest of the file.
    reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise csv.Error(f"line {line}: {error}. Check its quotation marks.") from None


def _row(line: int, cells: dict[str, str], folder: Path) -> Row:
    for name in ("owner", "source_id"):
        if _ROUNDED_NUMBER.fullmatch(cells.get(name, "")):
            raise ValueError(
                f"{name} is {cells[name]}, which is how a spreadsheet rounds a long number. "
                "Format the column as text, and enter it again"
            )
    try:
        columns = _COLUMNS.validate_python(
            {name: _text(cell) for name, cell in cells.items() if cell.strip()}
        )
        file, columns.path = _locate(columns.path, line, folder)
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        if "x00" in reason:
            reason = "must not be empty or hold control characters"
        raise ValueError(f"{'.'.join(map(str, fault['loc']))}: {reason}") from None
    except ValueError as error:
        raise ValueError(f"path: {error}") from None
    return Row(file=file, **vars(columns))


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
    name = re.sub(r"[\s_\ufeff-]+", " ", heading.lower()).strip().replace(" ", "_")
    return {"alt_text": "alt", "file_name": "filename"}.get(name, name)


def _cell(value: object) -> str:
    """Return the cell that a spreadsheet shows, and that `import` reads, as this value."""
    if isinstance(value, str):
        return "'" * _needs_guard(value) + value
    return json.dumps(value, default=dict, ensure_ascii=False, separators=(",", ":")) if value else ""


def _text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell.strip()


def _needs_guard(text: str) -> bool:
    """Tell whether a spreadsheet would run the text, or reading would change it. An apostrophe prevents both."""
    bare = text.lstrip("'")
    return (
        not bare
        or bare != bare.strip()
        or bare[0] in _FORMULA_STARTS
        or bool(_ROUNDED_NUMBER.fullmatch(bare))
    )

"""From what the command was given to the list of its files."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from pydantic import TypeAdapter, ValidationError

from stillroom.cli.transfer import manifest
from stillroom.cli.transfer.address import Address, S3Address, parse_address
from stillroom.cli.transfer.downloads import Downloads
from stillroom.cli.transfer.entry import Entry
from stillroom.cli.transfer.folder import read_folder
from stillroom.cli.transfer.report import Report
from stillroom.cli.transfer.terminal import say
from stillroom.rules.config import DEFAULT_COLLECTION
from stillroom.rules.errors import BadSetting
from stillroom.rules.fields import MAX_NAME, Label
from stillroom.rules.limits import SVG
from stillroom.schemas import CollectionRules

MANIFEST_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")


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
            (path := Path(self.path)).stat()
            if path.is_dir() and manifest.is_export(path):
                path /= manifest.NAME
                say(f"Reading {path}.")
        except ValueError as error:
            raise BadSetting(f"PATH: {error}.") from None
        except OSError as error:
            raise BadSetting(f"{self.path}: {error.strerror}.") from None
        return path


async def entries_at(
    place: Path | Address,
    source: Source,
    collections: dict[str, CollectionRules],
    downloads: Downloads,
    report: Report,
) -> Iterable[Entry]:
    rules = collections.get((source.collection or DEFAULT_COLLECTION).lower())
    drawings = rules is not None and SVG in rules.types
    if isinstance(place, Path) and place.is_dir():
        return read_folder(place, report.skipped, report.refuse_folder, drawings=drawings)
    suffix = PurePosixPath(place.name).suffix.lower()
    if not isinstance(place, Path):
        if suffix in (*MANIFEST_SUFFIXES, *WORKBOOK_SUFFIXES):
            raise BadSetting(f"A manifest must be a local file. Download {place.shown} first.")
        if isinstance(place, S3Address):
            from stillroom.cli.transfer.prefix import read_prefix

            return await read_prefix(place, downloads, report.db, report.skipped, drawings=drawings)
        return [Entry(place, place.shown)]
    if suffix in MANIFEST_SUFFIXES:
        return manifest.read_manifest(
            place, source.encoding, ignore_other_columns=source.ignore_other_columns
        )
    if suffix in WORKBOOK_SUFFIXES:
        raise BadSetting(f'{place} is a workbook. Save the sheet as "CSV UTF-8", and import that.')
    return [Entry(place, place.name)]


def shelved(
    entries: Iterable[Entry], source: Source, collections: dict[str, CollectionRules]
) -> Iterator[Entry]:
    """Give each entry the command's owner and collection, unless it has its own."""
    try:
        TypeAdapter(Label | None).validate_python(source.owner)
    except ValidationError:
        raise BadSetting(
            f"--owner must be 1 to {MAX_NAME} characters, and none a control character."
        ) from None
    for entry in entries:
        entry.owner = entry.owner or source.owner
        # The service's names are all in lower case, and spreadsheets capitalise as one types.
        entry.collection = (entry.collection or source.collection or DEFAULT_COLLECTION).lower()
        if entry.collection not in collections:
            raise BadSetting(
                f"The service has no collection {entry.collection!r}, which {entry.path} is meant for. "
                f"It has {', '.join(collections)}."
            )
        yield entry

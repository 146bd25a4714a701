"""`import`: from a path to a report."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID

from pydantic import TypeAdapter, ValidationError
from rich.progress import Progress

from stillroom.cli.transfer import manifest
from stillroom.cli.transfer.entry import Entry, checksum_of
from stillroom.cli.transfer.folder import read_folder
from stillroom.cli.transfer.remote import connected, for_each
from stillroom.cli.transfer.report import Report
from stillroom.cli.transfer.shelves import Uploader
from stillroom.cli.transfer.terminal import counting_bar, say
from stillroom.client import Refused
from stillroom.rules.config import DEFAULT_COLLECTION
from stillroom.rules.errors import BadSetting
from stillroom.rules.fields import MAX_NAME, Label
from stillroom.rules.uploads import too_large
from stillroom.schemas import CollectionRules

MANIFEST_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")

Shelves = dict[tuple[str | None, str], list[Entry]]


@dataclass(frozen=True)
class Source:
    path: Path
    # For the files that name none.
    owner: str | None
    collection: str | None
    encoding: str
    ignore_other_columns: bool


async def import_files(source: Source, url: str, *, jobs: int, wait: bool, as_json: bool) -> bool:
    """Return whether every file is in the service."""
    report = Report()
    async with connected(url) as (client, collections):
        shelves = _shelves(source, _entries(source, report), collections)
        try:
            with counting_bar() as bar:
                await _read(shelves, collections, report, bar, jobs)
                task = bar.add_task("Uploading", total=sum(map(len, shelves.values())))
                uploader = Uploader(client, report, jobs, lambda: bar.advance(task))

                async def load(shelf: tuple[str | None, str]) -> None:
                    owner, rules = shelf[0], collections[shelf[1]]
                    if owner is None:
                        await uploader.load_unowned(rules, shelves[shelf])
                    else:
                        await uploader.load_shelf(owner, rules, shelves[shelf])

                await for_each(shelves, load, jobs)
                if wait:
                    await _wait(uploader, bar)
        finally:
            report.print_json() if as_json else report.print_summary()
    return not (report.refused or report.failed)


def _entries(source: Source, report: Report) -> list[Entry]:
    path = source.path
    try:
        path.stat()
        if path.is_dir() and manifest.is_export(path):
            path /= manifest.NAME
            say(f"Reading {path}.")
        if path.is_dir():
            return list(read_folder(path, report.skipped, report.refused))
        if path.suffix.lower() in MANIFEST_SUFFIXES:
            return manifest.read_manifest(
                path, source.encoding, ignore_other_columns=source.ignore_other_columns
            )
    except OSError as error:
        raise BadSetting(f"{path}: {error.strerror}.") from None
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        raise BadSetting(f'{path} is a workbook. Save the sheet as "CSV UTF-8", and import that.')
    return [Entry(path, path.name)]


def _shelves(source: Source, entries: list[Entry], collections: dict[str, CollectionRules]) -> Shelves:
    try:
        TypeAdapter(Label | None).validate_python(source.owner)
    except ValidationError:
        raise BadSetting(
            f"--owner must be 1 to {MAX_NAME} characters, and none a control character."
        ) from None
    shelves: Shelves = defaultdict(list)
    for entry in entries:
        entry.owner = entry.owner or source.owner
        # The service's names are all in lower case, and spreadsheets capitalise as one types.
        entry.collection = (entry.collection or source.collection or DEFAULT_COLLECTION).lower()
        if entry.collection not in collections:
            raise BadSetting(
                f"The service has no collection {entry.collection!r}, which {entry.path} is meant for. "
                f"It has {', '.join(collections)}."
            )
        shelves[entry.owner, entry.collection].append(entry)
    return shelves


async def _read(
    shelves: Shelves, collections: dict[str, CollectionRules], report: Report, bar: Progress, jobs: int
) -> None:
    """Give each entry its checksum and source_id, and drop those that need not be sent to be refused."""
    task = bar.add_task("Reading", total=sum(map(len, shelves.values())))
    faults: dict[Entry, str | None] = {}

    async def examine(item: tuple[Entry, str]) -> None:
        faults[item[0]] = await asyncio.to_thread(_examine, item[0], collections[item[1]].max_bytes)
        bar.advance(task)

    named = {entry for entries in shelves.values() for entry in entries if entry.source_id}
    await for_each(((entry, shelf[1]) for shelf in shelves for entry in shelves[shelf]), examine, jobs)
    for entries in shelves.values():
        first: dict[str | None, Entry] = {}
        for entry in entries:
            if not faults[entry] and first.setdefault(entry.source_id, entry).sha256 != entry.sha256:
                faults[entry] = "An earlier row has the same source_id, and another file."
            if fault := faults[entry]:
                report.refused.append((entry.path, fault))
        entries[:] = [entry for entry in entries if not faults[entry]]
        names = Counter(entry.sha256 for entry in first.values() if entry in named)
        for entry in entries:
            entry.twin = entry in named and names[entry.sha256] > 1


def _examine(entry: Entry, max_bytes: int) -> str | None:
    try:
        size = entry.file.stat().st_size
        if not entry.file.is_file():
            return "It is not a file."
        if size > max_bytes:
            return f"{too_large(max_bytes).detail} (too_large)"
        checksum = checksum_of(entry.file)
    except OSError as error:
        return f"It cannot be read: {error.strerror}."
    if entry.sha256 not in (None, checksum):
        return "Its checksum is not the manifest's sha256, so it is damaged or was changed."
    entry.sha256 = checksum
    entry.source_id = entry.source_id or entry.derived_source_id()
    return None


async def _wait(uploader: Uploader, bar: Progress) -> None:
    task = bar.add_task("Rendering", total=len(uploader.unfinished))

    async def settle(image_id: UUID) -> None:
        try:
            if error := (await uploader.client.wait(image_id)).error:
                uploader.report.failed.append(
                    (uploader.unfinished[image_id], f"{error.detail} ({error.code})")
                )
        except Refused as refusal:
            if refusal.code != "not_found":  # Somebody has deleted it meanwhile.
                raise
        bar.advance(task)

    await for_each(uploader.unfinished, settle, uploader.jobs)

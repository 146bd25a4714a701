"""`import`: its steps, from a path to a report."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from rich.progress import Progress

from stillroom.cli.transfer.blocks import read_blocks
from stillroom.cli.transfer.downloads import Downloads
from stillroom.cli.transfer.entry import Entry, Unusable, check_size, checksum_of, unreadable
from stillroom.cli.transfer.holdings import Holdings
from stillroom.cli.transfer.mapping import check_map, write_map
from stillroom.cli.transfer.places import assign_places
from stillroom.cli.transfer.remote import connected, for_each, unless_not_found
from stillroom.cli.transfer.report import Report
from stillroom.cli.transfer.sources import Source, entries_at, shelved
from stillroom.cli.transfer.terminal import counting_bar
from stillroom.cli.transfer.uploading import Uploader
from stillroom.cli.transfer.worklist import Row, Worklist, open_worklist
from stillroom.client import Client, Image
from stillroom.schemas import CollectionRules

T = TypeVar("T")


@dataclass(frozen=True)
class Options:
    jobs: int
    wait: bool
    as_json: bool
    map_file: Path | None
    restore_deleted: bool


async def import_files(source: Source, url: str, options: Options) -> bool:
    """Return whether every file is in the service, or was deleted from it."""
    async with connected(url) as (client, collections), AsyncExitStack() as resources:
        place = source.locate()
        blocks = read_blocks(place)
        if options.map_file:
            check_map(options.map_file, place)
        work, downloads = resources.enter_context(open_worklist()), Downloads(resources)
        report = Report(work.db)
        entries = await entries_at(place, source, collections, downloads, report)
        with counting_bar() as bar:
            await _each(bar.track(shelved(entries, source, collections), description="Listing"), work.add)
        try:
            with counting_bar() as bar:
                run = _Run(client, collections, work, Holdings(client, work), bar, options)
                await run.read_local_files()
                await run.upload(downloads)
                # Last, or they would hold an exported image that was served with the same bytes.
                await client.add_blocks(blocks)
                if options.wait or options.map_file:
                    await run.wait_for_rendering(report)
                if options.map_file:
                    await run.renew_signed_urls()
                    write_map(options.map_file, work.db)
        finally:
            report.close()
            report.print_json() if options.as_json else report.print_summary()
    return not (report.counts["refused"] or report.counts["failed"])


@dataclass
class _Run:
    client: Client
    collections: dict[str, CollectionRules]
    work: Worklist
    holdings: Holdings
    bar: Progress
    options: Options

    async def read_local_files(self) -> None:
        """Give each its checksum and source_id, and refuse those that need not be sent to be refused."""
        local = "address IS NULL"
        task = self.bar.add_task("Reading", total=self.work.count_open(local))

        def examine(rows: list[Row]) -> list[str | None]:
            return [_examine(row.entry, self.collections[row.collection].max_bytes) for row in rows]

        async def read(rows: list[Row]) -> None:
            for row, fault in zip(rows, await asyncio.to_thread(examine, rows), strict=True):
                self.work.refuse(row, fault) if fault else self.work.identify(row)
            self.bar.advance(task, len(rows))

        await for_each(self.work.open_pages(local), read, self.options.jobs)

    async def upload(self, downloads: Downloads) -> None:
        work, bar, options = self.work, self.bar, self.options
        uploader = Uploader(
            self.client, self.collections, work, self.holdings, downloads, options.restore_deleted
        )
        task = bar.add_task("Comparing", total=None)
        work.set_repeats_aside()
        await self.holdings.survey(options.jobs, lambda: bar.advance(task))
        await _each(work.open_rows(), uploader.settle_if_there)
        assign_places(work.db)
        bar.reset(task, description="Uploading", total=work.count_open())

        async def load(row: Row) -> None:
            await uploader.load(row)
            bar.advance(task)

        await for_each(work.open_rows(), load, options.jobs)
        work.settle_repeats()

    async def wait_for_rendering(self, report: Report) -> None:
        images, count = self.holdings.of_rows("NOT processed")
        task = self.bar.add_task("Rendering", total=count)

        async def settle(item: tuple[str, int]) -> None:
            image = await self._note(item[0], self.client.wait(item[0]))
            if image and image.error:
                report.fail(item[1], f"{image.error.detail} ({image.error.code})")
            self.bar.advance(task)

        await for_each(images, settle, self.options.jobs)

    async def renew_signed_urls(self) -> None:
        """Those that were noted on the way may have expired since."""
        images, _ = self.holdings.of_rows("signed")
        await for_each(images, lambda item: self._note(item[0], self.client.get(item[0])), self.options.jobs)

    async def _note(self, image_id: str, call: Awaitable[Image]) -> Image | None:
        if image := await unless_not_found(call):
            await self.holdings.note(image)
        else:
            self.holdings.forget(image_id)
        return image


async def _each(items: Iterable[T], step: Callable[[T], None]) -> None:
    """Take a step that waits for nothing, for every item. Ctrl-C only takes effect at an await."""
    for count, item in enumerate(items):
        step(item)
        if count % 1000 == 0:
            await asyncio.sleep(0)


def _examine(entry: Entry, max_bytes: int) -> str | None:
    assert isinstance(entry.file, Path)
    try:
        size = entry.file.stat().st_size
        if not entry.file.is_file():
            return "It is not a file."
        check_size(size, max_bytes)
        entry.set_checksum(checksum_of(entry.file))
    except OSError as error:
        return str(unreadable(error))
    except Unusable as fault:
        return str(fault)
    return None

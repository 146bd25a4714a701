"""`import`: its steps, from a path to a report."""

import os
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from stillroom.cli.transfer import manifest
from stillroom.cli.transfer.address import Address
from stillroom.cli.transfer.downloads import Downloads
from stillroom.cli.transfer.exporting import read_blocks
from stillroom.cli.transfer.order import assign_positions
from stillroom.cli.transfer.rows import Row
from stillroom.cli.transfer.running import connected, for_each, unless_not_found
from stillroom.cli.transfer.sources import Source
from stillroom.cli.transfer.uploading import Uploader
from stillroom.cli.transfer.worklist import OPEN, Worklist, open_worklist
from stillroom.client import Image
from stillroom.rules.errors import BadSetting

# The API takes 200 values of a filter, and proxies take 8 kB of URL or less.
MOST_VALUES, MOST_QUERY_BYTES = 200, 4000
_HAS_IMAGE = "EXISTS (SELECT 1 FROM image WHERE id = image_id AND {})"

# A collection, whether the values are owners or else source_ids, and the values.
Question = tuple[str, bool, list[str]]


async def import_files(
    source: Source,
    url: str,
    *,
    jobs: int,
    wait: bool,
    as_json: bool,
    map_file: Path | None,
    restore_deleted: bool,
) -> bool:
    """Return whether every file is in the service, or was deleted from it."""

    async def step(label: str, where: str, work_on: Callable[[Row], Awaitable[object]]) -> None:
        await for_each(label, work.rows(where), work_on, jobs, work.count(where))

    async with connected(url) as (client, collections), Downloads() as downloads:
        place = source.locate()
        blocks = read_blocks(place) if isinstance(place, Path) else []
        if map_file:
            _check_map(map_file, place)
        with open_worklist() as work:
            uploader, report = Uploader(client, collections, work, downloads, restore_deleted), work.report
            rows = await source.rows_at(place, collections, downloads, report)
            await for_each("Listing", rows, work.add, 1)
            try:
                await step("Reading", "address IS NULL", uploader.read)
                await for_each("Asking", _questions(work), partial(_ask, uploader), jobs)
                await step("Comparing", OPEN, uploader.compare)
                assign_positions(work.db)
                await step("Uploading", OPEN, uploader.load)
                # Last, or they would hold an exported image that was served with the same bytes.
                await client.add_blocks(blocks)
                if wait or map_file:
                    await step("Rendering", _HAS_IMAGE.format("NOT processed"), partial(_wait, uploader))
                if map_file:
                    # The signed URLs that were noted on the way may have expired since.
                    await step("Signing", _HAS_IMAGE.format("private"), partial(_look_again, uploader))
                    await _write_map(map_file, work)
            finally:
                report.print_json() if as_json else report.print_summary()
    return not (report.counts["refused"] or report.counts["failed"])


def _questions(work: Worklist) -> Iterator[Question]:
    """Every image of a row's owner matters. Of those with no owner, only the rows' own can."""
    wanted = work.db.execute(f"""
        SELECT DISTINCT collection, owner NOT NULL, coalesce(owner, source_id) FROM row WHERE {OPEN} ORDER BY 1, 2, 3
    """)
    for (collection, owned), group in groupby(wanted, lambda found: found[:2]):
        values: list[str] = []
        length = 0
        for _, _, value in group:
            cost = len("&source_id=" + quote(value, safe=""))
            if values and (len(values) == MOST_VALUES or length + cost > MOST_QUERY_BYTES):
                yield collection, owned, values
                values, length = [], 0
            values.append(value)
            length += cost
        yield collection, owned, values


async def _ask(uploader: Uploader, question: Question) -> None:
    collection, owned, values = question
    owners, source_ids = (values, None) if owned else ([], values)
    async for image in uploader.client.images(*owners, collection=collection, source_id=source_ids):
        if owned or not (image.owner or image.expires_at):
            await uploader.note(image)


async def _wait(uploader: Uploader, row: Row) -> None:
    if (image := await _look_again(uploader, row)) and image.error:
        uploader.work.report.add_fault("failed", row.path, f"{image.error.detail} ({image.error.code})")


async def _look_again(uploader: Uploader, row: Row) -> Image | None:
    """Note the row's image as it is once it has been rendered."""
    if image := await unless_not_found(uploader.client.wait(str(row.image_id))):
        await uploader.note(image)
    else:
        uploader.work.db.execute("DELETE FROM image WHERE id = ?", (row.image_id,))
    return image


def _check_map(file: Path, imported: Path | Address) -> None:
    """Refuse now what would otherwise fail, or do harm, at the end of a long run."""
    if file.exists() and isinstance(imported, Path) and file.samefile(imported):
        raise BadSetting(f"--map {file} is the file that is being imported. Choose another name.")
    replaceable = not file.exists() or (file.is_file() and os.access(file, os.W_OK))
    if not (replaceable and os.access(f"{file.resolve().parent}/", os.W_OK)):
        raise BadSetting(f"--map {file} cannot be written. Name a file in a folder that you can write to.")


async def _write_map(file: Path, work: Worklist) -> None:
    rows = work.rows(_HAS_IMAGE.format("true"))
    lines = ((row.source_id, row.image_id, work.image(row.image_id)["url"], row.path) for row in rows)
    await manifest.write_csv(file.resolve(), ("source_id", "id", "url", "path"), lines, "utf-8")

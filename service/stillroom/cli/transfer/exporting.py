"""`export`: the originals, and a manifest that `import` takes back."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

from pydantic import TypeAdapter, ValidationError
from rich.progress import MofNCompleteColumn

from stillroom.cli.terminal import progress_bar, show
from stillroom.cli.transfer import manifest
from stillroom.cli.transfer.rows import Columns, Unusable, checksum_of
from stillroom.cli.transfer.running import connected, for_each, replacing
from stillroom.client import Client, Image, Refused, Status
from stillroom.rules.access import Right
from stillroom.rules.errors import BadSetting
from stillroom.rules.fields import Block
from stillroom.rules.limits import KINDS
from stillroom.rules.review import block_digest
from stillroom.rules.states import WITHHELD, Review
from stillroom.schemas import VersionFacts

# It lists the blocked files that the manifest does not hold, since they were replaced or deleted.
BLOCKS_NAME, _BLOCKS = "blocks.json", TypeAdapter(list[Block])
SUFFIXES = KINDS | {"image/jpeg": "jpg"}
NEEDED_RIGHTS = (Right.READ, Right.METADATA, Right.ORIGINALS, Right.REVIEW)
ELSEWHERE = "Choose another folder."
REMARKS = {
    "draft": "draft(s) left out, since no owner has taken them yet",
    "deleted": "image(s) left out, since they were deleted during the export",
    "live": "image(s) exported as the version that is served, since their newest has failed or is not approved",
    "withheld": "image(s) that are held or blocked, which an import keeps so",
    "failed": "image(s) exported although they could not be rendered",
    "stale": "file(s) in originals/ left from an earlier export, which the manifest does not list",
}


class Wanted(NamedTuple):
    place: tuple[str, str, int]
    image_id: UUID
    version: int
    columns: Columns


async def export_files(folder: Path, url: str, owners: Sequence[str], *, jobs: int) -> bool:
    """Return whether every original arrived intact."""
    counts: Counter[str] = Counter()
    wanted: dict[UUID, Wanted] = {}
    lost: dict[UUID, str] = {}

    async def fetch(item: Wanted) -> None:
        try:
            counts[await _fetch(client, item, folder / item.columns.path)] += 1
        except (Refused, Unusable) as error:
            if isinstance(error, Refused) and error.status in (401, 403):
                raise
            del wanted[item.image_id]
            if isinstance(error, Refused) and error.code == "not_found":
                counts["deleted"] += 1
            else:
                lost[item.image_id] = str(error)

    async with connected(url) as (client, _):
        await _check_rights(client)
        blocks, earlier = await _blocks(client), _earlier_export(folder, owners)
        with progress_bar(MofNCompleteColumn()) as bar:
            task = bar.add_task("Listing", total=None)
            async for image in client.images(*owners):
                if item := await _choose(client, image, counts):
                    wanted[image.id] = item
                bar.advance(task)
        if earlier and not earlier & set(wanted):
            raise BadSetting(f"{folder} holds an export of other images. {ELSEWHERE}")
        (folder / "originals").mkdir(parents=True, exist_ok=True)
        await for_each("Downloading", list(wanted.values()), fetch, jobs, len(wanted))
        await _write_blocks(folder, list(_not_carried(blocks, wanted, everything=not owners)))
        rows = [item.columns for item in sorted(wanted.values())]
        await manifest.write_manifest(folder / manifest.NAME, rows)
        counts["stale"] = len(set((folder / "originals").iterdir()) - {folder / row.path for row in rows})
    for image_id, reason in lost.items():
        show(f"Not exported: image {image_id}: {reason}")
    for kind, remark in REMARKS.items():
        if counts[kind]:
            show(f"{counts[kind]:,} {remark}")
    show(f"{counts['downloaded']:,} downloaded, {counts['kept']:,} already there, {len(lost):,} not exported")
    return not lost


async def _check_rights(client: Client) -> None:
    """A key that may not see metadata is shown none, and would make an export that only looks whole."""
    me = await client.me()
    if lacking := [right for right in NEEDED_RIGHTS if right not in me.can]:
        raise BadSetting(
            f"An export needs a key that can {', '.join(NEEDED_RIGHTS)}. This one lacks {lacking[0]}."
        )


async def _blocks(client: Client) -> list[Block]:
    try:
        return [block async for block in client.blocks()]
    except Refused as refusal:
        if refusal.code != "not_found":
            raise
        raise BadSetting(
            "The service is too old to say which images are private. Upgrade it first."
        ) from None


async def _write_blocks(folder: Path, blocks: list[Block]) -> None:
    if blocks:
        async with replacing(folder / BLOCKS_NAME, "wb") as file:
            file.write(_BLOCKS.dump_json(blocks, indent=1))
    else:
        (folder / BLOCKS_NAME).unlink(missing_ok=True)


def read_blocks(imported: Path) -> list[Block]:
    """Only the manifest in an export's folder has any."""
    file = imported.parent / BLOCKS_NAME
    if not (imported.name == manifest.NAME and manifest.is_export(imported.parent) and file.exists()):
        return []
    try:
        return _BLOCKS.validate_json(file.read_bytes())
    except ValidationError:
        raise BadSetting(f"{file} is not as `stillroom export` wrote it. Export again.") from None


def _not_carried(
    blocks: Sequence[Block], wanted: Mapping[UUID, Wanted], *, everything: bool
) -> Iterator[Block]:
    """A row of the manifest makes its own block, which an approval can then lift."""
    for block in blocks:
        if item := wanted.get(block.image_id):
            if not (item.columns.block and block_digest(item.columns.sha256 or "") == block.digest):
                yield block
        elif everything:
            yield block


def _earlier_export(folder: Path, owners: Sequence[str]) -> set[UUID]:
    """Return the images that the folder's manifest lists. It is the only copy of what is said about them."""
    if not (file := folder / manifest.NAME).exists():
        return set()
    try:
        rows = list(manifest.read_manifest(file, "utf-8-sig", ignore_other_columns=False))
        ids = {UUID(row.path.removeprefix("originals/").rpartition("-v")[0]) for row in rows}
    except (BadSetting, ValueError):
        raise BadSetting(f"{folder} has a {manifest.NAME} that no export wrote. {ELSEWHERE}") from None
    if owners and any(row.owner not in owners for row in rows):
        raise BadSetting(f"{folder} holds an export of other owners too. {ELSEWHERE}")
    return ids


async def _choose(client: Client, image: Image, counts: Counter[str]) -> Wanted | None:
    if image.expires_at:
        counts["draft"] += 1
        return None
    chosen: VersionFacts = image
    if (image.status is Status.FAILED or image.review in WITHHELD) and image.live_version:
        chosen = next(each for each in await client.versions(image.id) if each.version == image.live_version)
        counts["live"] += 1
    elif image.status is Status.FAILED:
        counts["failed"] += 1
    counts["withheld"] += (hold := chosen.review in WITHHELD)
    original, blocked = chosen.original, chosen.review is Review.BLOCKED
    # A UUID, a number and a suffix from our own table: no caller's text becomes part of a path.
    path = f"originals/{image.id}-v{chosen.version}.{SUFFIXES.get(original.mime_type, 'bin')}"
    columns = Columns(
        path,
        owner=image.owner,
        collection=image.collection,
        alt=image.alt,
        filename=original.filename or "",  # With a blank cell, the import would use the path's name.
        # A later export must name it alike, though it may have been replaced.
        source_id=image.source_id or f"export:{image.id}",
        metadata=image.metadata,
        focal=chosen.focal,
        rotate=chosen.rotate,
        crop=chosen.crop,
        sha256=original.sha256,
        hold=hold,
        block=blocked,
        block_reason=chosen.reviewed.reason if blocked and chosen.reviewed else None,
        private=image.private,
        named_by_token=image.named_by_token,
    )
    return Wanted(
        (image.owner or "", image.collection, image.position or 0), image.id, chosen.version, columns
    )


async def _fetch(client: Client, item: Wanted, file: Path) -> str:
    if file.is_file() and await asyncio.to_thread(checksum_of, file) == item.columns.sha256:
        return "kept"
    async with replacing(file, "wb") as part:
        if await client.download(item.image_id, part, version=item.version) != item.columns.sha256:
            raise Unusable("The stored original is not the one uploaded. Run `stillroom audit --deep`.")
    return "downloaded"

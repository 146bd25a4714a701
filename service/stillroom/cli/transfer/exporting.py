"""`export`: the originals, and a manifest that `import` takes back."""

import asyncio
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

from stillroom.cli.transfer import manifest
from stillroom.cli.transfer.blocks import write_blocks
from stillroom.cli.transfer.entry import Entry, checksum_of
from stillroom.cli.transfer.files import replacing
from stillroom.cli.transfer.remote import connected, for_each, unless_not_found
from stillroom.cli.transfer.terminal import counting_bar, show
from stillroom.client import Client, Image, Refused, Status
from stillroom.rules.access import Right
from stillroom.rules.errors import BadSetting
from stillroom.rules.fields import Block
from stillroom.rules.limits import KINDS
from stillroom.rules.review import block_digest
from stillroom.rules.states import WITHHELD, Review
from stillroom.schemas import VersionFacts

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
    image_id: UUID
    version: int
    position: int
    file: Path
    entry: Entry


async def export_files(folder: Path, url: str, owners: Sequence[str], *, jobs: int) -> bool:
    """Return whether every original arrived intact."""
    counts: Counter[str] = Counter()
    lost: dict[UUID, str] = {}
    async with connected(url) as (client, _):
        await _check_rights(client)
        blocks = await _blocks(client)
        try:
            earlier = _earlier_export(folder, owners)
            with counting_bar() as bar:
                task, wanted = bar.add_task("Listing", total=None), {}
                async for image in client.images(*owners):
                    if item := await _choose(client, image, folder, counts):
                        wanted[image.id] = item
                    bar.advance(task)
                if earlier and not earlier & set(wanted):
                    raise BadSetting(f"{folder} holds an export of other images. {ELSEWHERE}")
                (folder / "originals").mkdir(parents=True, exist_ok=True)
                bar.reset(task, description="Downloading", total=len(wanted))

                async def fetch(item: Wanted) -> None:
                    try:
                        counts[await _fetch(client, item)] += 1
                    except (Refused, ValueError) as error:
                        if isinstance(error, Refused) and error.status in (401, 403):
                            raise
                        del wanted[item.image_id]
                        if isinstance(error, Refused) and error.code == "not_found":
                            counts["deleted"] += 1
                        else:
                            lost[item.image_id] = str(error)
                    bar.advance(task)

                await for_each(list(wanted.values()), fetch, jobs)
            write_blocks(folder, _not_carried(blocks, wanted, everything=not owners))
            entries = [item.entry for item in sorted(wanted.values(), key=_place)]
            # With the mark, Excel knows that it is UTF-8.
            with (
                replacing(folder / manifest.NAME) as part,
                part.open("w", encoding="utf-8-sig", newline="") as file,
            ):
                manifest.write_manifest(file, entries)
            listed = {item.file for item in wanted.values()}
            counts["stale"] = len(set((folder / "originals").iterdir()) - listed)
        except OSError as error:
            raise BadSetting(f"{error.filename or folder}: {error.strerror}.") from None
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
    async def read() -> list[Block]:
        return [block async for block in client.blocks()]

    if (blocks := await unless_not_found(read())) is None:
        raise BadSetting("The service is too old to say which images are private. Upgrade it first.")
    return blocks


def _not_carried(
    blocks: Sequence[Block], wanted: Mapping[UUID, Wanted], *, everything: bool
) -> Iterator[Block]:
    """A row of the manifest makes its own block, which an approval can then lift."""
    for block in blocks:
        if item := wanted.get(block.image_id):
            if not (item.entry.block and block_digest(item.entry.sha256 or "") == block.digest):
                yield block
        elif everything:
            yield block


def _earlier_export(folder: Path, owners: Sequence[str]) -> set[UUID]:
    """Return the images that the folder's manifest lists. It is the only copy of what is said about them."""
    if not (file := folder / manifest.NAME).exists():
        return set()
    try:
        entries = list(manifest.read_manifest(file, "utf-8", ignore_other_columns=False))
        ids = {UUID(entry.path.removeprefix("originals/").rpartition("-v")[0]) for entry in entries}
    except (BadSetting, ValueError):
        raise BadSetting(f"{folder} has a {manifest.NAME} that no export wrote. {ELSEWHERE}") from None
    if owners and any(entry.owner not in owners for entry in entries):
        raise BadSetting(f"{folder} holds an export of other owners too. {ELSEWHERE}")
    return ids


async def _choose(client: Client, image: Image, folder: Path, counts: Counter[str]) -> Wanted | None:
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
    entry = Entry(
        folder / path,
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
    return Wanted(image.id, chosen.version, image.position or 0, folder / path, entry)


async def _fetch(client: Client, item: Wanted) -> str:
    entry = item.entry
    if item.file.is_file() and await asyncio.to_thread(checksum_of, item.file) == entry.sha256:
        return "kept"
    with replacing(item.file) as part:
        with part.open("wb") as file:
            checksum = await client.download(item.image_id, file, version=item.version)
            file.flush()
            await asyncio.to_thread(os.fsync, file)
        if checksum != entry.sha256:
            raise ValueError("The stored original is not the one uploaded. Run `stillroom audit --deep`.")
    return "downloaded"


def _place(item: Wanted) -> tuple[str, str, int, UUID]:
    return item.entry.owner or "", item.entry.collection or "", item.position, item.image_id

"""Giving each row its outcome: finding its image in the service, or making one."""

import asyncio
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import httpx

from stillroom.cli.transfer.downloads import Downloads
from stillroom.cli.transfer.order import Turns
from stillroom.cli.transfer.rows import Row, Unusable, checksum_of
from stillroom.cli.transfer.running import Collections, unless_not_found
from stillroom.cli.transfer.worklist import Worklist, is_rejected
from stillroom.client import Client, Image, Refused, UnexpectedAnswer, Uploaded
from stillroom.client.forms import Details
from stillroom.rules.audience import Guards
from stillroom.rules.errors import AlreadyVisible, Problem
from stillroom.rules.uploads import too_large
from stillroom.rules.variants import preset_of

TAKEN = "Its source_id has another picture, and an import overwrites nothing. Give the row another source_id."
ONE_ONLY = "The collection holds one image for each owner, and this owner has another."
SAME_BYTES = "sha256 = :sha256"
# Another row has the same bytes, and the manifest gives the two different source_ids.
TWIN = f"{SAME_BYTES} AND named = 1 AND source_id != :source_id AND outcome IN ('imported', 'already_there', 'deleted')"


@dataclass
class Uploader:
    client: Client
    collections: Collections
    work: Worklist
    downloads: Downloads
    restore_deleted: bool

    def __post_init__(self) -> None:
        self._turns = Turns(self.work)

    async def read(self, row: Row) -> None:
        """Give a local file its checksum and source_id, or refuse it if that needs no upload."""
        assert isinstance(row.file, Path)
        with self._refusing(row):
            found, max_bytes = row.file.stat(), self.collections[row.collection].max_bytes
            if not stat.S_ISREG(found.st_mode):
                raise Unusable("It is not a file.")
            if found.st_size > max_bytes:
                raise too_large(max_bytes)
            row.set_checksum(await asyncio.to_thread(checksum_of, row.file))
            row.source_id = row.source_id or row.derived_source_id()
            self.work.save(row)

    async def compare(self, row: Row) -> None:
        """Settle the row if its source_id is enough for that, which saves a download and an upload."""
        with self._refusing(row):
            first = self.work.on_shelf(
                row,
                "row INDEXED BY row_by_source",
                "source_id = :source_id AND number < :number AND outcome IS NOT 'refused' ORDER BY number",
                select=f"{SAME_BYTES} OR address = :address AS same_file",
            )
            if first and not first["same_file"]:
                raise Unusable("An earlier row has the same source_id, and another file.")
            self._settle_by_source(row)

    async def load(self, row: Row) -> None:
        async with self._turns.under_way(row):
            with self._refusing(row):
                if self._settle_by_source(row):  # A row that it repeats has made the image since `compare`.
                    return
                if isinstance(row.file, Path):
                    await self._upload_unless_there(row, row.file)
                    return
                max_bytes = self.collections[row.collection].max_bytes
                async with self.downloads.fetched(row.file, max_bytes) as (file, sha256):
                    row.set_checksum(sha256)
                    await self._upload_unless_there(row, file)

    async def note(self, image: Image) -> None:
        history = await unless_not_found(self.client.versions(image.id)) if image.version > 1 else ()
        self.work.note(image, self._url_for_map(image), [each.original.sha256 for each in history or ()])

    def _url_for_map(self, image: Image) -> str | None:
        """A variant's own URL would end when its preset changes."""
        if not image.url or image.private:
            return image.url
        # Where every preset is lazy, the URL ends in a variant's name.
        names = {variant.url: name for name, variant in image.variants.items()}
        name = names.get(image.url) or httpx.URL(image.url).path.rpartition("/")[2]
        return self.client.lasting_url(image.id, preset_of(name))

    async def _upload_unless_there(self, row: Row, file: Path | BinaryIO) -> None:
        def find(table: str, where: str) -> Any:
            """Files with no owner are never matched by their bytes."""
            return row.owner and self.work.on_shelf(row, table, f"owner NOT NULL AND {where}")

        rules = self.collections[row.collection]
        await self._turns.wait(row, 1 if rules.single else rules.max_items)
        if twin := row.named and bool(find("row", TWIN)):
            # Each twin needs an image of its own, but one that is there will do.
            if unclaimed := find("image", f"{SAME_BYTES} AND claimed IS NULL ORDER BY position"):
                return self._settle_as(row, unclaimed["id"])
        # Bytes that an image has now are sent. That adds nothing, but the service learns the row's source_id,
        # and so will know if it is deleted. Bytes that were replaced or deleted would make a new image.
        elif not find("image", SAME_BYTES):
            if replaced := find("former", SAME_BYTES):
                return self._settle_as(row, replaced["id"])
            if find("row", f"{SAME_BYTES} AND outcome = 'deleted'"):
                return self.work.settle(row, "deleted")
        if not (image := await self._send(row, file, dedupe=not twin)):
            return self.work.settle(row, "deleted")
        await self.note(image)
        if image.created:
            return self.work.settle(row, "imported", str(image.id))
        by_name = image.source_id == row.source_id or not rules.single
        return self._settle_as(row, str(image.id), otherwise=TAKEN if by_name else ONE_ONLY)

    def _settle_by_source(self, row: Row) -> bool:
        if image := self.work.on_shelf(row, "image", "source_id = :source_id AND NOT rejected"):
            # A remote file is taken to be what it was, unless the manifest has a checksum for it.
            row.sha256 = row.sha256 or image["sha256"]
            self._settle_as(row, image["id"])
        return bool(image)

    def _settle_as(self, row: Row, image_id: str, otherwise: str = TAKEN) -> None:
        """The file is there if it was ever a version of the image. Otherwise it would have to overwrite it."""
        if (image := self.work.image(image_id))["sha256"] == row.sha256:
            stored = Guards(*(image[name] for name in Guards._fields))
            try:
                Guards(row.private, row.block, row.named_by_token).check_kept_by(stored)
            except AlreadyVisible as refusal:
                raise Unusable(f"{refusal.detail} It is {image_id}.") from None
        elif not self.work.had(image_id, row.sha256):
            raise Unusable(otherwise)
        self.work.settle(row, "already_there", image_id)

    async def _send(self, row: Row, file: Path | BinaryIO, *, dedupe: bool) -> Uploaded | None:
        """Return None if its image was deleted."""
        details: Any = {name: value for name, value in vars(row).items() if name in Details.__annotations__}
        details |= {"priority": "bulk", "filename": row.file.name if row.filename is None else row.filename}
        try:
            image = await self.client.upload(
                file,
                owner=row.owner,
                collection=row.collection,
                source_id=row.source_id,
                position=row.position,
                on_match="keep",
                on_deleted="create" if self.restore_deleted else "refuse",
                dedupe=dedupe,
                **details,
            )
            if is_rejected(image) and image.source_id == row.source_id and not image.created:
                # A mended file overwrites nothing that was ever shown. The same bytes again change nothing.
                return await self.client.replace(image.id, file, if_version=image.version, **details)
        except Refused as refusal:
            if refusal.code == "gone":
                return None
            raise
        return image

    @contextmanager
    def _refusing(self, row: Row) -> Iterator[None]:
        """Refuse the row for a fault of its own. What would stop every row is raised as it is."""
        try:
            yield
        except (Unusable, Refused) as fault:
            if isinstance(fault, Refused) and fault.status in (401, 403):
                raise
            self.work.refuse(row, str(fault))
        except Problem as problem:
            self.work.refuse(row, f"{problem.detail} ({problem.code})")
        except UnexpectedAnswer as answer:
            if answer.status != 413:
                raise
            self.work.refuse(row, "A proxy in front of the service takes no file this large.")
        except OSError as error:
            self.work.refuse(row, f"It cannot be read: {error.strerror}.")

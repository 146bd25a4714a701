"""Giving each row its outcome: finding its image in the service, or making one."""

from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from stillroom.cli.transfer.downloads import Downloads
from stillroom.cli.transfer.entry import Unusable, unreadable
from stillroom.cli.transfer.holdings import Holdings, is_rejected
from stillroom.cli.transfer.shelves import Turns
from stillroom.cli.transfer.worklist import Outcome, Row, Worklist
from stillroom.client import Client, Refused, UnexpectedAnswer, Uploaded
from stillroom.client.forms import Details
from stillroom.rules.audience import Guards
from stillroom.rules.errors import AlreadyVisible
from stillroom.schemas import CollectionRules

TAKEN = "Its source_id has another picture, and an import overwrites nothing. Give the row another source_id."
ONE_ONLY = "The collection holds one image for each owner, and this owner has another."


@dataclass
class Uploader:
    client: Client
    collections: dict[str, CollectionRules]
    work: Worklist
    holdings: Holdings
    downloads: Downloads
    restore_deleted: bool

    def __post_init__(self) -> None:
        self._turns = Turns(self.holdings.count)

    def settle_if_there(self, row: Row) -> None:
        """An image that has the row's source_id saves it a download and an upload."""
        if found := self.holdings.by_source(row):
            image_id, sha256 = found
            # A remote file is taken to be what it was, unless the manifest has a checksum for it.
            row.entry.sha256 = row.entry.sha256 or sha256
            self._settle_as_existing(row, image_id, otherwise=TAKEN)

    async def load(self, row: Row) -> None:
        entry, rules = row.entry, self.collections[row.collection]
        async with self._turns.under_way(row), AsyncExitStack() as kept:
            try:
                file: Path | BinaryIO
                if isinstance(entry.file, Path):
                    file = entry.file
                else:
                    file, sha256 = await kept.enter_async_context(
                        self.downloads.fetched(entry.file, rules.max_bytes)
                    )
                    entry.set_checksum(sha256)
                await self._turns.wait(row, 1 if rules.single else rules.max_items)
                twin = self._is_twin(row)
                if not (row.owner and self._settle_by_bytes(row, twin=twin)):
                    await self._upload(row, file, dedupe=not twin)
            except Unusable as fault:
                self.work.refuse(row, fault)

    def _is_twin(self, row: Row) -> bool:
        """Tell whether another row has its bytes, and the manifest gives the two different source_ids."""
        return row.named and self._has_peer(
            row, "named = 1 AND outcome IN ('imported', 'already_there', 'deleted')"
        )

    def _has_peer(self, row: Row, where: str) -> bool:
        """Tell whether such a row has the same owner, collection and bytes."""
        query = (
            f"SELECT 1 FROM row WHERE owner != '' AND owner = ? AND collection = ? AND sha256 = ? AND {where}"
        )
        return bool(self.work.value(query, *row.shelf, row.entry.sha256))

    def _settle_by_bytes(self, row: Row, *, twin: bool) -> bool:
        """Settle the row if sending it would wrongly add an image, and tell whether it was."""
        if twin:
            # Each twin needs an image of its own, but one that is there will do.
            image_id = self.holdings.with_its_bytes(row, unclaimed=True)
        elif self.holdings.with_its_bytes(row):
            # Sent, it adds nothing. But the service learns its source_id, and so will know if it is deleted.
            return False
        else:
            image_id = self.holdings.once_with_its_bytes(row)
        if image_id:
            self._settle_as_there(row, image_id)
        elif not twin and self._has_peer(row, "outcome = 'deleted'"):
            self.work.settle(row, Outcome.DELETED)
        else:
            return False
        return True

    async def _upload(self, row: Row, file: Path | BinaryIO, *, dedupe: bool) -> None:
        if not (image := await self._send(row, file, dedupe=dedupe)):
            self.work.settle(row, Outcome.DELETED)
            return
        await self.holdings.note(image)
        if image.created:
            self.work.settle(row, Outcome.IMPORTED, str(image.id))
        else:
            by_name = image.source_id == row.source_id or not self.collections[row.collection].single
            self._settle_as_existing(row, str(image.id), otherwise=TAKEN if by_name else ONE_ONLY)

    def _settle_as_existing(self, row: Row, image_id: str, *, otherwise: str) -> None:
        """The file is there if it was ever a version of the image. Otherwise it would have to overwrite it."""
        if self.holdings.ever_was(image_id, row.entry.sha256):
            self._settle_as_there(row, image_id)
        else:
            self.work.refuse(row, otherwise)

    def _settle_as_there(self, row: Row, image_id: str) -> None:
        entry = row.entry
        try:
            if stored := self.holdings.guards_of(image_id, entry.sha256):
                Guards(entry.private, entry.block, entry.named_by_token).check_kept_by(stored)
        except AlreadyVisible as refusal:
            self.work.refuse(row, f"{refusal.detail} It is {image_id}.")
        else:
            self.work.settle(row, Outcome.ALREADY_THERE, image_id)

    async def _send(self, row: Row, file: Path | BinaryIO, *, dedupe: bool) -> Uploaded | None:
        """Return None if its image was deleted. What would stop every file is raised as it is."""
        entry = row.entry
        details: Details = {
            "priority": "bulk",
            "alt": entry.alt,
            "filename": entry.file.name if entry.filename is None else entry.filename,
            "metadata": entry.metadata,
            "focal": entry.focal,
            "rotate": entry.rotate,
            "crop": entry.crop,
            "hold": entry.hold,
            "block": entry.block,
            "block_reason": entry.block_reason,
            "private": entry.private,
            "named_by_token": entry.named_by_token,
        }
        try:
            image = await self.client.upload(
                file,
                owner=entry.owner,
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
            return image
        except Refused as refusal:
            if refusal.status in (401, 403):
                raise
            if refusal.code == "gone":
                return None
            raise Unusable(str(refusal)) from None
        except UnexpectedAnswer as answer:
            if answer.status != 413:
                raise
            raise Unusable("A proxy in front of the service takes no file this large.") from None
        except OSError as error:
            raise unreadable(error) from None

"""Where originals and variants are kept: an S3 bucket, or a folder."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from stillroom.backends.storage.local import open_local
from stillroom.backends.storage.protocol import Download, NotDeleted, OldVersions, Storage, StoredObject

__all__ = ["Download", "NotDeleted", "OldVersions", "Storage", "StoredObject", "open_storage"]


@asynccontextmanager
async def open_storage(url: str | None, folder: Path) -> AsyncIterator[Storage]:
    """Open `s3://bucket[/prefix]`, or `folder` when there is no URL. An outage cannot make this fail."""
    if url:
        # aioboto3 is slow to import and large in memory, and the embedded default has no use for it.
        from stillroom.backends.storage.s3 import open_s3

        async with open_s3(url) as storage:
            yield storage
    else:
        with open_local(folder) as storage:
            yield storage

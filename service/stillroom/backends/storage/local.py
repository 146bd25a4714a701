"""Storage in a folder: one file for each object, at the path that its key spells."""

import asyncio
import errno
import io
import os
import time
import uuid
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import BinaryIO, TypeVar

from stillroom.backends.disk import FULL, floor_bytes, free_bytes, translated
from stillroom.backends.durable import sync, sync_folder
from stillroom.backends.storage.litter import is_litter, remove_sidecars_if_alone
from stillroom.backends.storage.protocol import (
    CHUNK_BYTES,
    Download,
    NotDeleted,
    OldVersions,
    Storage,
    StoredObject,
    checked_chunks,
    deadline,
    is_key,
)
from stillroom.rules.claims import CLAIM_KEYS
from stillroom.rules.errors import DiskFull, Unavailable

T = TypeVar("T")

# Inside the root, because a rename is atomic only within one file system.
TEMPORARIES = ".tmp"
PAGE = 1000
NO_SUCH_FILE = (errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.ENAMETOOLONG)


@contextmanager
def open_local(folder: Path) -> Iterator[Storage]:
    root = folder.resolve()
    with translated():
        root.mkdir(parents=True, exist_ok=True)
        sync_folder(root.parent)
    # Two pools, so that serving a thumbnail never queues behind large writes.
    readers, writers = ThreadPoolExecutor(8, "storage-read"), ThreadPoolExecutor(8, "storage-write")
    try:
        yield LocalStorage(root, readers, writers)
    finally:
        readers.shutdown(wait=False, cancel_futures=True)
        writers.shutdown(wait=False, cancel_futures=True)


class LocalStorage:
    def __init__(self, root: Path, readers: Executor, writers: Executor) -> None:
        self._root = root
        self._readers = readers
        self._writers = writers

    async def put(
        self,
        key: str,
        body: bytes | BinaryIO,
        *,
        content_type: str,
        sha256: str,
        cache_control: str | None = None,
    ) -> None:
        source = io.BytesIO(body) if isinstance(body, bytes) else body
        size = source.seek(0, os.SEEK_END)
        await _run(self._writers, partial(self._write, key, source, size, sha256), size)

    async def get(self, key: str) -> bytes | None:
        return await _run(self._readers, lambda: self._if_present(key, Path.read_bytes))

    async def size(self, key: str) -> int | None:
        def measure(path: Path) -> int | None:
            return None if path.is_dir() else path.stat().st_size

        return await _run(self._readers, lambda: self._if_present(key, measure))

    async def stream(self, key: str, byte_range: tuple[int, int] | None = None) -> Download | None:
        def start(path: Path) -> Download:
            return LocalDownload(path, byte_range, self._readers)

        return await _run(self._readers, lambda: self._if_present(key, start))

    async def delete(self, keys: Sequence[str]) -> None:
        refused: dict[str, Unavailable] = {}

        def remove(key: str) -> None:
            try:
                with translated():
                    self._if_present(key, self._remove)
            except Unavailable as cause:
                self._root.stat()  # With no folder, it is not this one file that is at fault.
                refused[key] = cause

        for key in keys:
            await _run(self._writers, partial(remove, key))
        await _run(self._writers, partial(sync_folder, self._root))
        if refused:
            raise NotDeleted(list(refused), next(iter(refused.values())))

    async def scan(self, after: str = "") -> AsyncIterator[StoredObject]:
        objects = _walk(os.fsencode(self._root), b"", os.fsencode(after))
        while page := await _run(self._readers, lambda: list(islice(objects, PAGE))):
            for stored in page:
                yield stored

    async def check(self) -> None:
        def look() -> None:
            self._require_room(0)
            if not os.access(self._root, os.W_OK):
                raise OSError(errno.EACCES, os.strerror(errno.EACCES))

        await _run(self._readers, look)

    async def old_versions(self, sample_key: str) -> OldVersions:
        return OldVersions.NOT_KEPT

    async def drop_stale_temporaries(self, older_than: float) -> None:
        def drop() -> None:
            for path in (self._root / TEMPORARIES).glob("*"):
                with suppress(FileNotFoundError):
                    if path.is_file() and path.stat().st_mtime < time.time() - older_than:
                        path.unlink()

        await _run(self._writers, drop)

    def _path(self, key: str) -> Path | None:
        """Return the file that a key names, or None if it could not be an object's."""
        if not is_key(key) or key.partition("/")[0] == TEMPORARIES:
            return None
        path = self._root / key
        # A link on the way could lead out of the folder.
        return path if os.path.realpath(path) == str(path) else None

    def _if_present(self, key: str, use: Callable[[Path], T]) -> T | None:
        try:
            path = self._path(key)
            return use(path) if path else None
        except OSError as error:
            if error.errno not in NO_SUCH_FILE:
                raise
        # A folder that has vanished must not read as the loss of each object in it.
        self._root.stat()
        return None

    def _require_room(self, size: int) -> None:
        if free_bytes(self._root) - size < floor_bytes(self._root):
            raise DiskFull(FULL)

    def _write(self, key: str, source: BinaryIO, size: int, sha256: str) -> None:
        path = self._path(key)
        if path is None:
            raise ValueError(f"{key!r} is not a storage key")
        temporary = self._root / TEMPORARIES / uuid.uuid4().hex
        temporary.parent.mkdir(exist_ok=True)
        try:
            with temporary.open("xb") as file:
                for chunk in checked_chunks(source, sha256):
                    # For each chunk, since other writes are using the same room. Clean-up needs the marker.
                    if key not in CLAIM_KEYS:
                        self._require_room(size - file.tell())
                    file.write(chunk)
                file.flush()
                sync(file.fileno())
            _move(temporary, path)
        finally:
            temporary.unlink(missing_ok=True)
        # All of them: one that exists may have been made a moment ago by a writer that has yet to sync it.
        for folder in Path(key).parents[:-1]:
            sync_folder(self._root / folder, flush_drive=False)
        sync_folder(self._root)

    def _remove(self, path: Path) -> None:
        # Going on without the file finishes the work of a delete that was killed halfway.
        path.unlink(missing_ok=True)
        folder = path.parent
        while folder != self._root:
            try:
                remove_sidecars_if_alone(folder)
                folder.rmdir()
            except FileNotFoundError:
                pass
            except OSError:
                break
            folder = folder.parent
        self._root.stat()
        sync_folder(folder, flush_drive=False)


class LocalDownload:
    """Made in a thread, where it reads its first chunk too: most variants need no second hop."""

    def __init__(self, path: Path, byte_range: tuple[int, int] | None, readers: Executor) -> None:
        self._readers = readers
        self._file = path.open("rb", buffering=0)
        self.size = os.fstat(self._file.fileno()).st_size
        first, last = byte_range or (0, self.size - 1)
        self._file.seek(first)
        self._left = last - first + 1
        self._first_chunk = self._read()

    async def chunks(self) -> AsyncIterator[bytes]:
        if self._first_chunk:
            yield self._first_chunk
        while self._left:
            yield await _run(self._readers, self._read)

    async def aclose(self) -> None:
        self._file.close()

    def _read(self) -> bytes:
        chunk = self._file.read(min(CHUNK_BYTES, self._left))
        if self._left and not chunk:
            self._file.close()
            raise Unavailable("A stored file is shorter than it should be.")
        self._left -= len(chunk)
        return chunk


async def _run(pool: Executor, work: Callable[[], T], size: int = 0) -> T:
    with translated():
        async with asyncio.timeout(deadline(size)):
            return await asyncio.get_running_loop().run_in_executor(pool, work)


def _move(source: Path, target: Path) -> None:
    # A delete, here or in another process, may remove an empty folder between the two steps. It cannot
    # remove one with a file in it, so trying again is all the locking that is needed.
    for tries_left in reversed(range(100)):
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
            return
        except (FileNotFoundError, FileExistsError):
            if not tries_left:
                raise


def _walk(root: bytes, prefix: bytes, after: bytes) -> Iterator[StoredObject]:
    # A folder sorts with its slash, as the keys inside it do: "a-b" comes before "a/b".
    with os.scandir(root + b"/" + prefix) as entries:
        keys = sorted(
            prefix + entry.name + (b"/" if entry.is_dir() else b"")
            for entry in entries
            if not (entry.is_symlink() or is_litter(os.fsdecode(entry.name)))
        )
    for key in keys:
        with suppress(FileNotFoundError):
            if not key.endswith(b"/"):
                if key > after:
                    yield StoredObject(os.fsdecode(key), os.lstat(root + b"/" + key).st_size)
            elif key != f"{TEMPORARIES}/".encode() and (key > after or after.startswith(key)):
                yield from _walk(root, key, after)

"""A file as the body of a PutObject."""

import io
from typing import BinaryIO

# aiohttp asks for 256 KiB at a time, in threads, and the allocator keeps that memory for each thread. Fifty large
# uploads then grow the process by more than 100 MB.
READ_BYTES = 64 * 1024


class ShortReads(io.RawIOBase):
    """Any raw file may return less than was asked for. Closing this one leaves the file under it open."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def read(self, size: int = -1) -> bytes:
        return self._file.read(min(size, READ_BYTES))

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._file.seek(offset, whence)

"""One try at a download: its bytes on disk, within limits of size and time."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from typing import BinaryIO

from stillroom.cli.transfer.entry import check_size
from stillroom.rules.errors import BadSetting

# A try has this long, and a second more for each so many bytes that arrive. So a trickle cannot last for ever.
FIRST_BYTES_SECONDS, SLOWEST_BYTES_A_SECOND = 30.0, 20_000


class Passing(Exception):
    """A failure that another try may not meet. `asked` is the seconds of its Retry-After."""

    def __init__(self, reason: str, asked: float = 0, *, unreachable: bool = False) -> None:
        super().__init__(reason)
        self.asked, self.unreachable = asked, unreachable


class Spool:
    def __init__(self, file: BinaryIO, max_bytes: int) -> None:
        self.file, self._max_bytes = file, max_bytes
        self.checksum = hashlib.sha256()
        self.deadline = asyncio.timeout(FIRST_BYTES_SECONDS)
        file.seek(0)
        file.truncate()

    async def fill(self, chunks: AsyncIterator[bytes], announced_size: int) -> None:
        check_size(announced_size, self._max_bytes)
        loop = asyncio.get_running_loop()
        async for chunk in chunks:
            check_size(self.file.tell() + len(chunk), self._max_bytes)
            self.checksum.update(chunk)
            self._write(chunk)
            if not self.deadline.expired():
                earned = (self.deadline.when() or 0) + len(chunk) / SLOWEST_BYTES_A_SECOND
                # Time that a quick start has earned is not to be spent on a stall.
                self.deadline.reschedule(min(earned, loop.time() + FIRST_BYTES_SECONDS))

    def _write(self, chunk: bytes) -> None:
        try:
            self.file.write(chunk)
            self.file.flush()
        except OSError as error:
            raise no_scratch_space(error.strerror) from None


def no_scratch_space(cause: object) -> BadSetting:
    return BadSetting(f"A temporary file cannot be written: {cause}. Set TMPDIR to a folder with room.")

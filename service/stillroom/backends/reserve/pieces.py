"""The files that hold the reserve. They are written in order and given up from the end."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from stillroom.backends.durable import sync, sync_folder

# Separate files, since a copy-on-write file system may free nothing when a file is only shortened.
COUNT = 16
SMALLEST_BYTES, LARGEST_BYTES = 2**15, 2**20


class Pieces:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._paths = [folder / f"{number:02}" for number in range(COUNT)]
        # An eighth of a tiny disk. Rounded down to a power of two, since some file systems' size wavers.
        share = max(SMALLEST_BYTES, shutil.disk_usage(folder.parent).total // (8 * COUNT))
        self._size = min(LARGEST_BYTES, 1 << share.bit_length() - 1)

    def short(self) -> bool:
        """Say whether a reserve is kept here and some of it is gone. It is cheap enough to ask at every write."""
        return self._lacks(self._paths[-1]) > 0 and self.folder.exists()

    def disk_is_nearly_full(self) -> bool:
        disk = shutil.disk_usage(self.folder.parent)
        return disk.free < self._size < disk.total  # Some network file systems give zero for both.

    def whole(self) -> bool:
        return not any(map(self._lacks, self._paths))

    def give_up_one(self, *, keeping: int) -> bool:
        """Return whether there was one to spare."""
        spare = [path for path in self._paths if path.exists()][keeping:]
        if spare:
            spare[-1].unlink()
            # Some file systems hand out freed blocks only after a commit.
            sync_folder(self.folder, flush_drive=False)
        return bool(spare)

    def refill(self) -> None:
        """Take as much of what is missing as the disk has."""
        try:
            self.folder.mkdir(exist_ok=True)
            for path in filter(self._lacks, self._paths):
                with path.open("ab", buffering=0) as file:
                    # Zeros, repeats and fallocate hold no room where the file system compresses or shares blocks.
                    while (lacking := self._size - file.tell()) > 0:
                        file.write(os.urandom(min(lacking, SMALLEST_BYTES)))
                    sync(file.fileno(), flush_drive=False)
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise

    def _lacks(self, path: Path) -> int:
        with suppress(FileNotFoundError):
            return max(0, self._size - path.stat().st_size)
        return self._size

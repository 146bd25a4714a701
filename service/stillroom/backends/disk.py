"""The data folder's disk: how much room it has, and its failures, named."""

import errno
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stillroom.rules.errors import DiskFull, Misconfigured, Unavailable

FULL = "The disk that holds STILLROOM_DATA_DIR is full."
FLOOR_BYTES = 16 * 2**20


def free_bytes(folder: Path) -> int:
    disk = shutil.disk_usage(folder)
    return disk.free if disk.total else sys.maxsize  # Some network file systems give zero for both.


def floor_bytes(folder: Path) -> int:
    """Return the room that uploads must leave free, so that deletes can still be written."""
    return min(FLOOR_BYTES, shutil.disk_usage(folder).total // 8)


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise Unavailable("The storage folder did not answer in time.") from error
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise DiskFull(FULL) from error
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOENT, errno.ENOTDIR):
            raise Misconfigured(f"STILLROOM_DATA_DIR cannot be used: {error.strerror}.") from error
        raise Unavailable(f"The storage folder failed: {error.strerror}.") from error

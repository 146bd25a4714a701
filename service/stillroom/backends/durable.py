"""Making what was written outlast a power cut."""

import errno
import fcntl
import os
from contextlib import suppress
from pathlib import Path

# Network shares and some other file systems have no F_FULLFSYNC.
UNSUPPORTED = (errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOTTY, errno.EINVAL)


def sync(descriptor: int, *, flush_drive: bool = True) -> None:
    """On a Mac, fsync only hands the data to the drive, which may keep it in its cache.

    Flushing that cache is slow, and covers all that was synced before. So only the last of a series needs it.
    """
    if flush_drive and (command := getattr(fcntl, "F_FULLFSYNC", None)):
        try:
            fcntl.fcntl(descriptor, command)
            return
        except OSError as error:
            if error.errno not in UNSUPPORTED:
                raise
    os.fsync(descriptor)


def sync_folder(folder: Path, *, flush_drive: bool = True) -> None:
    # If a delete has removed the folder, nothing in it is left to keep.
    with suppress(FileNotFoundError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor, flush_drive=flush_drive)
        finally:
            os.close(descriptor)

"""The data folder's failures, named."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from stillroom.rules.errors import DiskFull, Misconfigured, Unavailable

FULL = "The disk that holds STILLROOM_DATA_DIR is full."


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

"""A disk that is small enough to fill."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress

import pytest

# An eighth of the disk. The floor is as much again.
RESERVE_BYTES = 2**20


@contextmanager
def mounted(folder, source=("-t", "tmpfs", "-o", "size=8m", "tmpfs")):
    command = ["mount", *source, folder]
    if not shutil.which("mount") or subprocess.run(command, capture_output=True).returncode:
        pytest.skip("this user may not mount")
    try:
        yield folder
    finally:
        subprocess.run(["umount", folder], check=True)


def fill(disk):
    """As another program would, to the last byte."""
    with (disk / "filler").open("ab", buffering=0) as file, suppress(OSError):
        while file.write(os.urandom(2**16)):
            pass


def reserved(disk):
    with suppress(FileNotFoundError):
        return (disk / "data/stillroom.ballast").stat().st_size
    return 0

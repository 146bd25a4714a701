"""A disk that is small enough to fill."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress

import pytest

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
    with (disk / "ballast").open("ab", buffering=0) as file, suppress(OSError):
        while file.write(os.urandom(4096)):
            pass


def reserved(disk):
    return sum(path.stat().st_size for path in (disk / "data/reserve").iterdir())

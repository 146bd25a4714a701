"""What file managers and file systems leave in a folder, and so in a bucket that was copied from one.

None of these names can be part of one of the service's keys.
"""

import os
import re
import shutil
from pathlib import Path

# Notes on a folder and thumbnails of its files, which are worth nothing once the files are gone.
_SIDECAR = re.compile(
    r"""
    \.DS_Store | \._.* | \.AppleDouble | \.localized | Icon\r    # macOS
    | (eh)?Thumbs\.db(:encryptable)? | desktop\.ini              # Windows
    | \.directory                                                # KDE
    | @eaDir | \.@__thumb                                        # Synology and QNAP
    """,
    re.IGNORECASE | re.VERBOSE,
)
# These can hold what somebody wants back, or be in use, so they are never removed.
_OF_THE_SYSTEM = re.compile(
    r"""
    lost\+found | \.Trash(-\d+)? | \.zfs | \.snapshots? | \.nfs[0-9a-f]{4,} | \.fuse_hidden[0-9a-f]+
    | \.Trashes | \.fseventsd | \.Spotlight-V100 | \.TemporaryItems | \.DocumentRevisions-V100
    | \.VolumeIcon\.icns | \.metadata_never_index | \.apdisk | \.smbdelete.+
    | \$RECYCLE\.BIN | System\ Volume\ Information
    | \#recycle | \#snapshot | @Recycle | @Recently-Snapshot
    """,
    re.IGNORECASE | re.VERBOSE,
)


def is_litter(key: str) -> bool:
    """Say whether a file, or a folder that it is in, has one of these names."""
    return any(_SIDECAR.fullmatch(name) or _OF_THE_SYSTEM.fullmatch(name) for name in key.split("/"))


def remove_sidecars_if_alone(folder: Path) -> None:
    """Empty a folder that holds nothing else. A thumbnail must not outlast a picture that was erased."""
    sidecars = []
    with os.scandir(folder) as entries:
        for entry in entries:
            if not _SIDECAR.fullmatch(entry.name):
                return
            sidecars.append(entry)
    for entry in sidecars:
        if entry.is_dir(follow_symlinks=False):
            shutil.rmtree(entry)
        else:
            Path(entry).unlink(missing_ok=True)

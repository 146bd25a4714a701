"""Finding the pictures in a folder."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath

from stillroom.cli.transfer.entry import Entry

# By name and not by content, because a camera's raw file passes for a TIFF. A file with no suffix is tried.
PICTURE_SUFFIXES = {
    *("", ".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".apng", ".webp", ".gif"),
    *(".avif", ".heic", ".heif", ".hif", ".tif", ".tiff", ".bmp"),
}
# What operating systems, archivers and file servers leave behind, besides names that start with a dot.
CLUTTER = {
    *("thumbs.db", "desktop.ini", "icon\r", "__macosx", "@eadir", "#recycle", "$recycle.bin"),
    *("system volume information", "lost+found"),
}
HIDDEN = "hidden or system"


def read_folder(
    root: Path, skipped: Counter[str], refuse: Callable[[str, str], None], *, drawings: bool = False
) -> Iterator[Entry]:
    """Yield the pictures below `root` in a file manager's order, and note what was passed over."""

    def walk(folder: Path) -> Iterator[Entry]:
        try:
            with os.scandir(folder) as listing:
                children = sorted(listing, key=lambda child: natural(child.name))
        except OSError as error:
            refuse(str(folder), f"The folder cannot be read: {error.strerror}.")
            return
        for child in children:
            file = folder / child.name
            if is_hidden(child.name):
                skipped[HIDDEN] += 1
            elif child.is_dir(follow_symlinks=False):
                yield from walk(file)
            elif child.is_symlink() and file.is_dir():
                skipped["linked folder"] += 1
            elif suffix := unwanted_suffix(child.name, drawings=drawings):
                skipped[suffix] += 1
            else:
                yield Entry(file, file.relative_to(root).as_posix())

    return walk(root)


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name.lower() in CLUTTER


def unwanted_suffix(name: str, *, drawings: bool) -> str | None:
    """`drawings` is whether the collection accepts SVG."""
    suffix = PurePosixPath(name).suffix.lower()
    return None if suffix in PICTURE_SUFFIXES or (drawings and suffix == ".svg") else suffix


def natural(name: str) -> str:
    """Return text that sorts 2.jpg before 10.jpg, and chair.jpg before chair-2.jpg."""

    def by_value(digits: re.Match[str]) -> str:
        number = digits[0].lstrip("0")
        return f"\3{len(number):04}{number}"

    # The separators sort below any letter: the name's end first, then the suffix, then a number.
    pieces = unicodedata.normalize("NFC", name).casefold().rsplit(".", 1)
    return re.sub("[0-9]+", by_value, "\2".join(pieces)) + "\1" + name

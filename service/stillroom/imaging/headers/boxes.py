"""The nested boxes of an AVIF or HEIC file, and the items that they describe."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from stillroom.imaging.headers.base import Reader

# Bytes of a box's own fields that come before its children.
OWN_FIELDS = {b"meta": 4, b"iref": 4, b"stsd": 8, b"av01": 78}
MAX_PROPERTIES = 2**15


class Atom(NamedTuple):
    name: bytes
    start: int  # of the content
    end: int


def children(file: Reader, parent: Atom | None, skip: int = 0) -> Iterator[Atom]:
    offset, end = (parent.start + OWN_FIELDS.get(parent.name, skip), parent.end) if parent else (0, file.size)
    while offset + 8 <= end:
        length, name = file.unpack(">I4s", offset)
        start = offset + 8
        if length == 1:
            length, start = file.number(">Q", start), start + 8
        offset = offset + length if length else end
        if offset < start:
            return
        yield Atom(name, start, min(offset, end))


def find(file: Reader, parent: Atom | None, *path: bytes) -> Atom | None:
    for name in path:
        parent = next((atom for atom in children(file, parent) if atom.name == name), None)
        if parent is None:
            break
    return parent


def need(file: Reader, parent: Atom | None, *path: bytes) -> Atom:
    if atom := find(file, parent, *path):
        return atom
    raise ValueError(f"no {path[-1]!r} box")


def tracks(file: Reader) -> Iterator[Atom]:
    if movie := find(file, None, b"moov"):
        yield from (atom for atom in children(file, movie) if atom.name == b"trak")


def primary_item(file: Reader, meta: Atom) -> int:
    start = need(file, meta, b"pitm").start
    return file.number(">I" if file.number("B", start) else ">H", start + 4)


def first_tile(file: Reader, meta: Atom, item: int) -> int:
    """Return the first item that a grid is made from. Any other item is its own first tile."""
    if references := find(file, meta, b"iref"):
        layout = ">IHI" if file.number("B", references.start) else ">HHH"
        for name, start, _ in children(file, references):
            if name == b"dimg" and (link := file.unpack(layout, start))[0] == item:
                return int(link[2])
    return item


def properties_of(file: Reader, meta: Atom, item: int) -> list[Atom]:
    properties = list(islice(children(file, need(file, meta, b"iprp", b"ipco")), MAX_PROPERTIES))
    for links in children(file, need(file, meta, b"iprp")):
        if links.name != b"ipma":
            continue
        wide_items, flags, count = file.unpack(">B2xBI", links.start)
        code, length, mask = ("H", 2, 0x7FFF) if flags & 1 else ("B", 1, 0x7F)
        offset = links.start + 8
        for _ in range(count):
            owner, linked = file.unpack(">IB" if wide_items else ">HB", offset)
            offset += 5 if wide_items else 3
            if owner == item:
                numbers = (number & mask for number in file.unpack(f">{linked}{code}", offset))
                return [properties[number - 1] for number in numbers if number]
            offset += linked * length
    raise ValueError("the picture has no properties")


def data_offset(file: Reader, meta: Atom, item: int) -> int:
    """Return where in the file an item's data begins."""
    offset = need(file, meta, b"iloc").start

    def take(length: int) -> int:
        nonlocal offset
        offset += length
        return int.from_bytes(file.read(offset - length, length))

    version = take(4) >> 24
    (start_bytes, length_bytes), (base_bytes, index_bytes) = divmod(take(1), 16), divmod(take(1), 16)
    id_bytes, index_bytes = 4 if version == 2 else 2, index_bytes if version else 0
    for _ in range(take(id_bytes)):
        owner, in_box = take(id_bytes), version and take(2) & 15
        take(2)  # the data reference
        base, extents = take(base_bytes), take(2)
        if owner == item:
            take(index_bytes)
            return base + take(start_bytes) + (need(file, meta, b"idat").start if in_box else 0)
        offset += extents * (index_bytes + start_bytes + length_bytes)
    raise ValueError("the picture has no data")

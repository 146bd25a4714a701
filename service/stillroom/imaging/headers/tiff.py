"""TIFF, whose directory of tags is also the form of EXIF."""

import struct

from stillroom.imaging.headers.base import Colours, Header, Reader, Splice, UnsupportedFile

SUBFILE_TYPE, WIDTH, HEIGHT, BITS, ORIENTATION, SUB_DIRECTORIES = 254, 256, 257, 258, 274, 330
COMPRESSION, PHOTOMETRIC, XMP, PROFILE, DNG_VERSION = 259, 262, 700, 34675, 50706
EXIF_DIRECTORY, COLOUR_SPACE, INTEROPERABILITY_DIRECTORY, INTEROPERABILITY_INDEX = 34665, 40961, 40965, 1
UNCALIBRATED = 0xFFFF
FAX_COMPRESSIONS = {2, 3, 4, 32771}
# Pillow turns a TIFF as it loads, by either of the first two: a second full-size copy, and an error on odd EXIF.
HIDDEN_TAGS, UNKNOWN_TAG = (ORIENTATION, XMP, EXIF_DIRECTORY, 34853, INTEROPERABILITY_DIRECTORY), b"\xfe\xfe"
ADOBE_RGB = Colours((0.3127, 0.3290, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06), transfer=4)
# By field type. Text and raw bytes are read as numbers too.
INTEGERS = {1: "B", 2: "B", 3: "H", 4: "I", 7: "B", 8: "h", 9: "i", 13: "I", 16: "Q", 17: "q", 18: "Q"}
MAX_TAGS = 1_000


class Directory:
    """The integer tags of one directory, by default the first. Values are read only when asked for."""

    def __init__(self, file: Reader, base: int = 0, offset: int | None = None) -> None:
        self.file, self._base = file, base
        self.order = order = {b"II": "<", b"MM": ">"}[file.read(base, 2)]
        big = file.number(order + "H", base + 2) == 43
        pointer, counter = (order + "Q", order + "Q") if big else (order + "I", order + "H")
        width = struct.calcsize(pointer)
        entry = struct.Struct(f"{order}HH{pointer[1] * 2}")

        start = base + (file.number(pointer, base + width) if offset is None else offset)
        entries = min(file.number(counter, start), MAX_TAGS)
        start += struct.calcsize(counter)
        table = file.up_to(start, entries * entry.size)
        self._tags: dict[int, tuple[str, int, int]] = {}
        self._firsts: dict[int, tuple[int, ...]] = {}
        self.entries: list[tuple[int, int]] = []  # every tag, with where it stands in the file
        for at in range(0, len(table) - entry.size + 1, entry.size):
            tag, kind, count, far = entry.unpack_from(table, at)
            self.entries.append((tag, start + at))
            if code := INTEGERS.get(kind):
                inline = struct.calcsize(order + code) * count <= width
                place = start + at + entry.size - width if inline else base + far
                self._tags.setdefault(tag, (code, count, place))

    def __contains__(self, tag: int) -> bool:
        return tag in self._tags

    def values(self, tag: int, most: int = 2**24) -> tuple[int, ...]:
        """Return nothing for a tag that is missing or broken."""
        code, count, place = self._tags.get(tag, ("B", 0, 0))
        try:
            return self.file.unpack(f"{self.order}{min(count, most)}{code}", place)
        except EOFError:
            return ()

    def first(self, tag: int, default: int = 0) -> int:
        if tag not in self._firsts:  # Asked for again for each strip, which would use up the reader's limit.
            self._firsts[tag] = self.values(tag, 1)
        return next(iter(self._firsts[tag]), default)

    def child(self, tag: int) -> "Directory":
        """Raises LookupError or EOFError if the tag points to no directory."""
        return Directory(self.file, self._base, self.values(tag, 1)[0])


def read(file: Reader) -> Header:
    tags = Directory(file)
    # A RAW file is a TIFF whose first picture is a small preview.
    preview = tags.first(SUBFILE_TYPE) & 1 and SUB_DIRECTORIES in tags
    if preview or DNG_VERSION in tags or file.up_to(8, 3) == b"CR\x02":
        raise UnsupportedFile("a camera RAW file")
    size = (tags.first(WIDTH), tags.first(HEIGHT))
    # Without the tag, decoders take 0 for white, which is right only for a fax.
    if all(size) and PHOTOMETRIC not in tags and tags.first(COMPRESSION) not in FAX_COMPRESSIONS:
        raise UnsupportedFile("a TIFF with no Photometric tag, which must be saved again")
    hidden = tuple(Splice(at, at + 2, UNKNOWN_TAG) for tag, at in tags.entries if tag in HIDDEN_TAGS)
    return Header(
        "tiff", size, orientation(tags), bits=tags.first(BITS, 1), colours=colours(tags), splices=hidden
    )


def exif(file: Reader, start: int) -> Directory | None:
    """Return the EXIF block at `start`, unless it is broken."""
    while file.up_to(start, 6) == b"Exif\0\0":
        start += 6
    try:
        return Directory(file, start)
    except (EOFError, KeyError):
        return None


def orientation(tags: Directory | None) -> int:
    return value if tags and 1 <= (value := tags.first(ORIENTATION)) <= 8 else 1


def colours(tags: Directory | None) -> Colours | None:
    """A camera that is set to Adobe RGB embeds no profile. It says so in this way, which DCF lays down."""
    try:
        if tags and (camera := tags.child(EXIF_DIRECTORY)).first(COLOUR_SPACE) == UNCALIBRATED:
            index = camera.child(INTEROPERABILITY_DIRECTORY).values(INTEROPERABILITY_INDEX, 3)
            return ADOBE_RGB if index == tuple(b"R03") else None
    except (EOFError, LookupError):
        pass
    return None

"""JPEG. Whatever follows the first picture (a second view, a gain map, a video) is never looked at."""

import re

from stillroom.imaging.headers import tiff
from stillroom.imaging.headers.base import Header, Reader, Splice, UnsupportedFile, add_splice

START, END = b"\xff\xd8\xff", b"\xff\xd9"
SEGMENT = re.compile(rb"\xff[\xc0-\xcf\xda-\xef\xfe]")
PADDED_SEGMENT = re.compile(rb"[\0\xff]*?(%s)" % SEGMENT.pattern)
FRAME_HEADER = re.compile(rb"\xff[\xc0-\xc2]\0\x11\x08")
# Among stray bytes a marker proves nothing, so these go on to what such a segment begins with.
SURE_SEGMENT = re.compile(
    rb"\xff([\xc4\xcc\xdb][\0-\x04].[\0-\x03\x10-\x13]|[\xc0-\xcf]\0[\x0b\x0e\x11\x14][\x08\x0c\x10]|\xdd\0\x04"
    rb"|\xda\0[\x08\x0a\x0c\x0e][\x01-\x04]|\xe0..JFIF|\xe1..Exif|\xe2..ICC_PROFILE|\xee..Adobe)",
    re.DOTALL,
)
# Several times the longest segment, since writers overflow one with a large thumbnail.
MAX_STRAY_BYTES, MAX_STRAY_RUNS = 2**20, 100
START_OF_SCAN, EXIF, ADOBE, COMMENT = 0xDA, 0xE1, 0xEE, 0xFE
FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
PROGRESSIVE = {0xC2, 0xCA}
LOSSLESS = {0xC3, 0xCB}
HUFFMAN, ARITHMETIC = {0xC0, 0xC1, 0xC2}, {0xC9, 0xCA, 0xCB}
# libjpeg takes an arithmetic-coded file only in one block.
MAX_ARITHMETIC_BYTES = 16 * 10**6
# The segments that say how to read the colours, with the least length at which they do.
NEEDED = {0xE0: (b"JFIF\0", 16), 0xE2: (b"ICC_PROFILE\0", 17), ADOBE: (b"Adobe", 14)}


def read(file: Reader) -> Header:
    offset, previous, stray_runs, frame, exif = 2, 2, 0, None, None
    says_rgb = False
    splices: list[Splice] = []
    while True:
        if not SEGMENT.match(file.read(offset, 2)):
            if (stray_runs := stray_runs + 1) > MAX_STRAY_RUNS:
                raise ValueError("stray bytes throughout")
            stray, offset = offset, _past_stray_bytes(file, previous, offset)
            add_splice(splices, Splice(stray, offset))
        marker, length = file.unpack(">xBH", offset)
        if marker == START_OF_SCAN:
            break
        end = offset + 2 + max(2, length)
        if marker in FRAMES and frame is None:
            frame = (marker, *file.unpack(">BHHBcB", offset + 4))
        elif 0xE0 <= marker <= 0xEF or marker == COMMENT:
            name = file.up_to(offset + 4, 12)
            if marker == EXIF and exif is None and name.startswith(b"Exif\0"):
                exif = tiff.exif(file, offset + 10)
            says_rgb |= marker == ADOBE and name.startswith(b"Adobe") and name[11:] != b"\1"
            prefix, least = NEEDED.get(marker, (None, 0))
            if not (prefix and name.startswith(prefix) and length >= least):
                add_splice(splices, Splice(offset, end))
        previous, offset = offset, end

    if frame is None:
        raise ValueError("no frame header")
    marker, bits, height, width, channels, first_channel, sampling = frame
    if bits != 8:
        raise UnsupportedFile(f"a {bits}-bit JPEG, which must be saved again with 8 bits")
    if marker in ARITHMETIC and file.size > MAX_ARITHMETIC_BYTES:
        raise UnsupportedFile(
            "an arithmetic-coded JPEG of over 16 MB, which must be saved again as an ordinary one"
        )
    # A file with a scan for each channel, or a lossless one, is held whole, as a progressive one is.
    progressive = marker in PROGRESSIVE | LOSSLESS or file.number("B", offset + 4) < channels
    return Header(
        "jpeg",
        (width, height),
        tiff.orientation(exif),
        progressive=progressive,
        lossless=marker in LOSSLESS,
        subsampled=channels > 1 and sampling != 0x11,
        planar=marker in HUFFMAN and channels == 3 and not says_rgb and first_channel in b"\0\1",
        colours=tiff.colours(exif),
        splices=tuple(splices),
    )


def _past_stray_bytes(file: Reader, previous: int, offset: int) -> int:
    """Return where the first segment from `offset` on begins.

    Stray bytes are most often the rest of the `previous` segment, which has stated too small a length. They
    may then hold a thumbnail, or the end of one, whose segments are not the picture's.
    """
    block = file.up_to(previous, MAX_STRAY_BYTES)
    if padded := PADDED_SEGMENT.match(block, offset - previous):
        return previous + padded.start(1)
    found, outside = SURE_SEGMENT.search(block, offset - previous), 0
    if not found:
        raise EOFError if len(block) < MAX_STRAY_BYTES else ValueError("no further segment")
    while (start := block.rfind(START, outside, found.start() + 1)) >= 0:
        outside = block.find(END, start)
        if len(FRAME_HEADER.findall(block, found.start(), outside if outside >= 0 else len(block))) > 1:
            raise ValueError("a thumbnail with no end")
        if outside < found.start() or not (after := SURE_SEGMENT.search(block, outside)):
            break
        found = after
    return previous + found.start()

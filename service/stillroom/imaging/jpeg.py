"""Decode a JPEG, at a fraction of its size if that is enough, whether or not it has its end mark."""

import io
import re
import struct
import zlib
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from PIL import Image, JpegImagePlugin

from stillroom.imaging.frame import Frame, planes_of
from stillroom.imaging.headers.base import Header
from stillroom.imaging.headers.jpeg import END, FRAMES, PROGRESSIVE, START

SCAN, QUANTISATION, RESTART_INTERVAL = b"\xff\xda", b"\xff\xdb", b"\xff\xdd"
# Within a scan's data, 0xFF is followed by 0 or by fill, or by a restart marker in a file that uses those.
MARKER, MARKER_BUT_RESTART = re.compile(rb"\xff[^\0\xff]"), re.compile(rb"\xff[^\0\xd0-\xd7\xff]")
# The rows and columns of a block's frequencies, in the order of a file's tables.
ZIGZAG = sorted(product(range(8), repeat=2), key=lambda at: (sum(at), at[1 - sum(at) % 2]))
SUBSAMPLING = {"yuvj444p": (1, 1), "yuvj422p": (2, 1), "yuvj440p": (1, 2), "yuvj420p": (2, 2)}


class Scans(NamedTuple):
    end: int  # the offset of the first marker after them, or the file's length
    complete: bool  # whether every frequency of every channel has a scan for its last bit


def planes(data: bytes, header: Header, divisor: int) -> list[Frame] | None:
    """Return brightness and colour as they are stored, or None if anything about the file is irregular.

    This is quicker than `decode`, which is left to judge what damage can be forgiven.
    """
    import av  # It takes 20 MB, which a process that only sees small pictures is spared.

    end, complete = _scans(data)
    if not complete or data[end : end + 2] != END:
        return None
    decoder = av.CodecContext.create("mjpeg", "r")
    decoder.thread_count = 1
    decoder.options = {"err_detect": "explode", "lowres": str(divisor.bit_length() - 1)}
    try:
        (frame,) = decoder.decode(av.Packet(data[: end + 2])) + decoder.decode(None)
    except (av.FFmpegError, ValueError):
        return None
    size = tuple(-(-side // divisor) for side in header.stored)
    if frame.format.name not in SUBSAMPLING or (frame.width, frame.height) != size:
        return None
    profile, colour = _opened(data).info.get("icc_profile"), SUBSAMPLING[frame.format.name]
    return [
        Frame(picture, profile, divisor, subsampling=subsampling)
        for picture, subsampling in zip(planes_of(frame), ((1, 1), colour, colour), strict=True)
    ]


def decode(data: bytes, header: Header, divisor: int) -> Image.Image:
    """`data` has no stray bytes before its first scan."""
    if data.endswith(END):
        with suppress(OSError):  # The mark may be that of a second picture in a trailer.
            return _scaled(data, divisor)
    end, complete = _scans(data)
    if data[end : end + 2] == END:
        return _scaled(data, divisor)
    if not complete:
        raise EOFError
    # Samsung's panoramas have no end mark, and a trailer whose bytes the decoder would take for markers.
    # Just adding the mark would not do, since the decoder fills a file that really is cut off with grey.
    data = data[:end]
    if not header.progressive:
        return _scaled(data + bytes(16), divisor)  # It reads a little ahead.
    # Nothing of a progressive file is shown before its end mark. If that is all it lacks, then what comes
    # just before the mark changes no pixel.
    endings = [data + filler * 256 + END for filler in (b"\x25", b"\xda")]
    if len({zlib.crc32(_scaled(ended, 1).tobytes()) for ended in endings}) > 1:
        raise EOFError
    return _scaled(endings[0], divisor)


def _scans(data: bytes) -> Scans:
    offset, markers, channels, progressive = 2, MARKER, 0, False
    finished: set[tuple[int, int]] = set()  # channels and frequencies whose last bit has come
    while marker := markers.search(data, offset):
        if (complete := 0 < 64 * channels <= len(finished)) or marker[0] in (END, START[:2]):
            return Scans(marker.start(), complete)
        offset = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        if marker[0][1] in FRAMES:
            if channels:  # A second picture has begun.
                return Scans(marker.start(), complete=False)
            channels, progressive = data[marker.end() + 7], marker[0][1] in PROGRESSIVE
        elif marker[0] == RESTART_INTERVAL:
            markers = MARKER_BUT_RESTART
        elif marker[0] == SCAN:
            first, last, bits = data[offset - 3 : offset] if progressive else (0, 63, 0)
            scanned = () if bits & 15 else data[marker.end() + 3 : offset - 3 : 2][:4]
            finished.update(product(scanned, range(first, last + 1)))
    return Scans(len(data), 0 < 64 * channels <= len(finished))


def _opened(data: bytes) -> JpegImagePlugin.JpegImageFile:
    return JpegImagePlugin.JpegImageFile(io.BytesIO(data))


def _scaled(data: bytes, divisor: int) -> Image.Image:
    picture = _opened(_low_passed(data, 8 // divisor) if divisor in (2, 4) else data)
    picture.draft(None, (picture.width // divisor, picture.height // divisor))
    picture.load()
    return picture


def _low_passed(data: bytes, kept: int) -> bytes:
    """Add quantisation tables that drop the frequencies which the smaller picture cannot hold.

    At a half and a quarter libjpeg averages pixels, which turns those frequencies into false coarse stripes.
    """
    first_scan, tables = 2, b""
    while not data.startswith(SCAN, first_scan):
        first_scan += 2 + struct.unpack_from(">H", data, first_scan + 2)[0]
    for number, table in _opened(data).quantization.items():
        steps = (table[8 * row + column] if max(row, column) < kept else 0 for row, column in ZIGZAG)
        tables += QUANTISATION + struct.pack(">HB64H", 131, 0x10 | number, *steps)
    return b"".join((data[:first_scan], tables, memoryview(data)[first_scan:]))

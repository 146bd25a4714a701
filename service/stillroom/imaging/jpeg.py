"""Decode a JPEG, at a fraction of its size if that is enough, whether or not it has its end mark."""

import io
import re
import struct
import zlib
from contextlib import suppress

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile, zigzag_index

from stillroom.imaging.headers.base import Header
from stillroom.imaging.headers.jpeg import END

SCAN, QUANTISATION, RESTART_INTERVAL = b"\xff\xda", b"\xff\xdb", b"\xff\xdd\0\4"
# Within a scan's data, 0xFF is followed by 0 or by fill, or by a restart marker in a file that uses those.
MARKER, MARKER_BUT_RESTART = re.compile(rb"\xff[^\0\xff]"), re.compile(rb"\xff[^\0\xd0-\xd7\xff]")
# Pillow asks libjpeg for 1/n, and is given the fewest eighths that cover it: 1/3 gives 3/8.
DENOMINATORS = {8: 1, 4: 2, 3: 3, 2: 4, 1: 8}


def decode(data: bytes, header: Header, eighths: int) -> Image.Image:
    """`data` has no stray bytes before its first scan."""
    if data.endswith(END):
        with suppress(OSError):  # The mark may be that of a second picture in a trailer.
            return _scaled(data, eighths)
    end = _end_of_scans(data)
    if data[end : end + 2] == END:
        return _scaled(data, eighths)
    # Samsung's panoramas have no end mark, and a trailer whose bytes the decoder would take for markers.
    # Just adding the mark would not do, since the decoder fills a file that really is cut off with grey.
    data = data[:end]
    if not header.progressive:
        return _scaled(data + bytes(16), eighths)  # It reads a little ahead.
    # Nothing of a progressive file is shown before its end mark. If that is all it lacks, then what comes
    # just before the mark changes no pixel.
    endings = [data + filler * 256 + END for filler in (b"\x25", b"\xda")]
    if len({zlib.crc32(_scaled(ended, 8).tobytes()) for ended in endings}) > 1:
        raise EOFError
    return _scaled(endings[0], eighths)


def _opened(data: bytes) -> tuple[JpegImageFile, int]:
    """Return the picture, not yet decoded, and where its first scan begins."""
    file = io.BytesIO(data)
    return JpegImageFile(file), data.rindex(SCAN, 0, file.tell())


def _end_of_scans(data: bytes) -> int:
    """Return the offset of the first marker after the picture, or the length. Raises EOFError if a scan is missing."""
    picture, offset = _opened(data)
    finished: set[tuple[int, int]] = set()  # channels and coefficients whose last bit has come
    markers = MARKER_BUT_RESTART if RESTART_INTERVAL in data[:offset] else MARKER
    while marker := markers.search(data, offset):
        if marker[0] == END or len(finished) >= 64 * picture.layers:
            return marker.start()
        offset = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        if marker[0] == SCAN:
            first, last, bits = data[offset - 3 : offset] if "progressive" in picture.info else (0, 63, 0)
            channels = () if bits & 15 else data[marker.end() + 3 : offset - 3 : 2][:4]
            finished.update((channel, index) for channel in channels for index in range(first, last + 1))
    if len(finished) < 64 * picture.layers:
        raise EOFError
    return len(data)


def _scaled(data: bytes, eighths: int) -> Image.Image:
    picture, first_scan = _opened(data)
    if eighths in (2, 4):
        data = b"".join((data[:first_scan], _low_pass_tables(picture, eighths), data[first_scan:]))
        picture = JpegImageFile(io.BytesIO(data))
    # This is what `draft` does, but that knows only powers of two.
    width, height = picture._size = (-(-picture.width * eighths // 8), -(-picture.height * eighths // 8))
    picture.tile = [picture.tile[0]._replace(extents=(0, 0, width, height))]
    picture.decoderconfig = (DENOMINATORS[eighths], 0)
    picture.decodermaxblock = len(data)  # The decoder of arithmetic coding cannot pause for more.
    picture.load()
    return picture


def _low_pass_tables(picture: JpegImageFile, eighths: int) -> bytes:
    """Return quantisation tables that drop the frequencies which the smaller picture cannot hold.

    At a half and a quarter libjpeg averages pixels, which turns those frequencies into false coarse stripes.
    """
    widest, tallest = (max(channel[axis] for channel in picture.layer) for axis in (1, 2))
    kept: dict[int, int] = {}
    for _, across, down, table in picture.layer:
        # A channel that is stored smaller is shrunk less.
        kept[table] = max(kept.get(table, 0), eighths * min(widest // across, tallest // down))
    segments = b""
    for table in kept.keys() & picture.quantization.keys():
        steps = [0] * 64
        for index, step in enumerate(picture.quantization[table]):
            steps[zigzag_index[index]] = step if max(divmod(index, 8)) < kept[table] else 0
        segments += QUANTISATION + struct.pack(">HB64H", 131, 0x10 | table, *steps)
    return segments

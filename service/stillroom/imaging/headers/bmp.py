"""BMP."""

import struct
from typing import NamedTuple

from stillroom.imaging.headers.base import Header, Reader, UnsupportedFile

START = 14
# Lengths of the header. OS/2's may also stop short at 16.
CORE, INFO, WITH_ALPHA, V5 = 12, 40, 56, 124
PLAIN, RLE8, RLE4, MASKS, ALPHA_MASKS = 0, 1, 2, 3, 6
DEPTHS = {PLAIN: (1, 2, 4, 8, 16, 24, 32), RLE8: (8,), RLE4: (4,), MASKS: (16, 24, 32), ALPHA_MASKS: (16, 32)}


class Layout(NamedTuple):
    bits: int
    compression: int
    direction: int  # 1 if the top row comes first, or -1
    masks: tuple[int, ...]  # of red, green, blue and alpha
    palette: bytes  # as RGB
    pixels_at: int


def read(file: Reader) -> Header:
    length = file.number("<I", START)
    width, height = file.unpack("<HH" if length == CORE else "<ii", START + 4)
    profile_at = None
    if length == V5 and file.read(START + 56, 4) == b"DEBM":
        offset, size = file.unpack("<II", START + 112)
        profile_at = (START + offset, START + offset + size)
    layout = layout_of(file)
    if layout.bits not in DEPTHS.get(layout.compression, ()):
        raise UnsupportedFile("a BMP of a rare depth or compression, which must be saved again")
    return Header("bmp", (width, abs(height)), profile_at=profile_at)


def layout_of(file: Reader) -> Layout:
    pixels_at, length = file.unpack("<II", START - 4)
    fields = file.read(START, length).ljust(INFO, b"\0")
    height, bits, compression, colours = struct.unpack_from("<8xi2xHI12xI", fields)
    if length == CORE:
        height, bits = struct.unpack_from("<6xH2xH", fields)

    masks: tuple[int, ...] = (0x7C00, 0x3E0, 0x1F, 0) if bits == 16 else (0xFF0000, 0xFF00, 0xFF, 0)
    end = START + length
    if compression in (MASKS, ALPHA_MASKS):
        count = 4 if compression == ALPHA_MASKS or length >= WITH_ALPHA else 3
        stated = file.unpack(f"<{count}I", START + INFO)
        masks = (*stated, 0)[:4] if any(stated) else masks
        end = max(end, START + INFO + 4 * count)

    palette = b""
    if bits <= 8:
        step = 3 if length == CORE else 4
        table = file.up_to(end, step * min(colours or 256, 2**bits))
        palette = b"".join(table[at : at + 3][::-1] for at in range(0, len(table) - 2, step))
        if pixels_at <= end:  # Some writers leave the palette out of the offset.
            pixels_at = end + len(table)
    return Layout(bits, compression, 1 if height < 0 else -1, masks, palette, pixels_at or end)

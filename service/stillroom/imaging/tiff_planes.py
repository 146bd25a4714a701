"""Read a TIFF's channels at any depth, for the many forms that Pillow has no mode for.

Each strip or tile goes to libtiff as a grey picture of its own, only to be decompressed.
"""

import io
import struct
import sys
from array import array
from collections.abc import Iterator
from itertools import accumulate, product

from PIL import Image, TiffImagePlugin
from PIL.ExifTags import Base as Tag

from stillroom.imaging import samples
from stillroom.imaging.headers.tiff import Directory
from stillroom.rules.geometry import Size

SIGNED, FLOAT = 2, 3
DIFFERENCES, FLOAT_DIFFERENCES = 2, 3
SEPARATE = 2
NONE, PACKBITS = 1, 32773
PREDICTED = {5, 8, 32946, 34925, 50000}  # LZW, two codes for Deflate, LZMA and Zstandard
BYTE_COMPRESSIONS = {NONE, PACKBITS, *PREDICTED}  # those that know nothing of pixels
ARRAY_CODES = {8: "B", 16: "H", 32: "I", 64: "Q"}
BAND_BYTES = 2**20


def planes(tags: Directory, size: Size, wanted: int) -> list[Image.Image]:
    """Return the first `wanted` channels, each scaled to 8 bits."""
    if (
        tags.first(Tag.Compression, NONE) not in BYTE_COMPRESSIONS
        or len(set(tags.values(Tag.BitsPerSample))) > 1
    ):
        raise ValueError("the samples cannot be told apart")
    separate = tags.first(Tag.PlanarConfiguration) == SEPARATE
    together = 1 if separate else tags.first(Tag.SamplesPerPixel, 1)
    width = tags.first(Tag.TileWidth, size[0])
    height = tags.first(Tag.TileLength) or min(tags.first(Tag.RowsPerStrip) or size[1], size[1])
    offsets = tags.values(Tag.TileOffsets) or tags.values(Tag.StripOffsets)
    lengths = tags.values(Tag.TileByteCounts) or tags.values(Tag.StripByteCounts)
    row_bytes = (width * together * tags.first(Tag.BitsPerSample, 1) + 7) // 8

    result = [Image.new("L", size) for _ in range(wanted)]
    groups = [[plane] for plane in result] if separate else [result]
    places = product(groups, range(0, size[1], height), range(0, size[0], width))
    for index, (group, top, left) in enumerate(places):
        packed = tags.file.read(offsets[index], min(lengths[index], tags.file.size))
        for down, rows, data in _bands(tags, packed, (row_bytes, min(height, size[1] - top))):
            levels = _levels(tags, _restored(tags, data, row_bytes, together), (width * together, rows))
            for channel, plane in enumerate(group):
                plane.paste(
                    Image.frombytes("L", (width, rows), levels[channel::together]), (left, top + down)
                )
    return result


def _bands(tags: Directory, packed: bytes, size: Size) -> Iterator[tuple[int, int, bytes]]:
    """Decompress a strip or tile. Yield a few rows at a time: the first's number, how many, and their bytes."""
    fields = {
        Tag.ImageWidth: size[0],
        Tag.ImageLength: size[1],
        Tag.BitsPerSample: 8,
        Tag.Compression: tags.first(Tag.Compression, NONE),
        Tag.PhotometricInterpretation: 1,
        Tag.FillOrder: tags.first(Tag.FillOrder, 1),
        Tag.StripOffsets: 8,
        Tag.StripByteCounts: len(packed),
    }
    table = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in fields.items())
    head, count = b"II*\0" + struct.pack("<I", 8 + len(packed)), struct.pack("<H", len(fields))
    if fields[Tag.Compression] == NONE and len(packed) < size[0] * size[1]:
        raise EOFError
    block = TiffImagePlugin.TiffImageFile(io.BytesIO(b"".join([head, packed, count, table, bytes(4)])))
    step = max(1, BAND_BYTES // size[0])
    for top in range(0, size[1], step):
        rows = min(step, size[1] - top)
        yield top, rows, block.crop((0, top, size[0], top + rows)).tobytes()


def _restored(tags: Directory, data: bytes, row_bytes: int, together: int) -> bytes:
    """Undo the predictor, and put the most significant byte of each sample first."""
    bits, predictor = tags.first(Tag.BitsPerSample, 1), tags.first(Tag.Predictor)
    if tags.first(Tag.Compression) not in PREDICTED:
        predictor = 0  # The tag means nothing beside other compressions.
    step = bits // 8
    if predictor == FLOAT_DIFFERENCES:
        # A row holds the first byte of every sample, then the second, and so on.
        split, joined = _summed(array("B", data), row_bytes, together).tobytes(), bytearray(len(data))
        count = row_bytes // step
        for row, place in product(range(0, len(data), row_bytes), range(step)):
            start = row + place * count
            joined[row + place : row + row_bytes : step] = split[start : start + count]
        return bytes(joined)
    order = "little" if tags.order == "<" else "big"
    if predictor == DIFFERENCES:
        numbers = array(ARRAY_CODES[bits], data if order == sys.byteorder else _swapped(data, step))
        data, order = _summed(numbers, row_bytes // step, together).tobytes(), sys.byteorder
    return _swapped(data, step) if order == "little" and bits % 8 == 0 else data


def _summed(numbers: "array[int]", row: int, together: int) -> "array[int]":
    wrap = (256**numbers.itemsize - 1).__and__
    for start, channel in product(range(0, len(numbers), row), range(together)):
        run = slice(start + channel, start + row, together)
        numbers[run] = array(numbers.typecode, map(wrap, accumulate(numbers[run])))
    return numbers


def _swapped(data: bytes, step: int) -> bytes:
    result = bytearray(len(data))
    for place in range(step):
        result[place::step] = data[step - 1 - place :: step]
    return bytes(result)


def _levels(tags: Directory, data: bytes, size: Size) -> bytes:
    """Return a byte for each sample. A signed one keeps its sign bit."""
    bits = tags.first(Tag.BitsPerSample, 1)
    if tags.first(Tag.SampleFormat) == FLOAT:
        if bits == 16:
            count = len(data) // 2
            data, bits = struct.pack(f">{count}f", *struct.unpack(f">{count}e", data)), 32
        return samples.narrowed(Image.frombytes("F", size, data, "raw", f"F;{bits}BF"), 0, 1).tobytes()
    if bits % 8 == 0:
        return data[:: bits // 8]
    return samples.narrowed(Image.frombytes("F", size, data, "bit", bits, 8, 0), 0, 2**bits - 1).tobytes()

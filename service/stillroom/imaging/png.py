"""Decode a PNG. Each patch of an APNG goes to the decoder as a PNG of its own."""

import io
import struct
import zlib
from collections.abc import Iterator

from PIL import Image
from PIL.PngImagePlugin import Blend, PngImageFile

from stillroom.imaging import animation, samples
from stillroom.imaging.headers.base import Header, Reader
from stillroom.imaging.headers.png import END

SIGNATURE = b"\x89PNG\r\n\x1a\n"


def frames(file: io.BytesIO, header: Header) -> animation.Timed:
    if header.frames > 1 or header.hides_default:
        yield from animation.composite(_patches(Reader(file), header), header.stored)
    else:
        yield _still(file, header.bits), 0


def _still(file: io.BytesIO, bits: int) -> Image.Image:
    picture = PngImageFile(file)
    if picture.mode == "P" and picture.palette is None:
        raise ValueError("no palette")
    key = picture.info.get("transparency")
    # Pillow scales the samples to 8 bits, but not the colour key.
    if picture.mode == "L" and key is not None:
        top = 2**bits - 1
        picture.info["transparency"] = (key & top) * (255 // top)
    elif picture.mode == "RGB" and key is not None and bits == 16:
        picture.info["transparency"] = tuple(value >> 8 for value in key)
    picture.load()
    return samples.narrowed(picture) if picture.mode == "I;16" else picture


def _patches(file: Reader, header: Header) -> Iterator[animation.Patch]:
    form, colours, control, pixels = b"", b"", b"", list[bytes]()
    for name, content in _chunks(file):
        if name in (b"fcTL", b"IEND"):
            # Pixels before the first control chunk are a default image, for viewers that cannot animate.
            if control:
                width, height, left, top, ticks, rate, disposal, blend = struct.unpack_from(
                    ">4x4I2H2B", control
                )
                box = (left, top, left + width, top + height)
                if box[2] > header.stored[0] or box[3] > header.stored[1]:
                    raise ValueError("a frame is outside the picture")
                parts = (_chunk(b"IHDR", control[4:12] + form), colours, _chunk(b"IDAT", b"".join(pixels)))
                picture = _still(io.BytesIO(b"".join((SIGNATURE, *parts, END))), header.bits)
                yield animation.Patch(
                    picture, box, blend == Blend.OP_OVER, disposal, 1000 * ticks / (rate or 100)
                )
            control, pixels = content, []
        elif name == b"IHDR":
            form = content[8:]
        elif name in (b"PLTE", b"tRNS"):
            colours += _chunk(name, content)
        elif name in (b"IDAT", b"fdAT"):
            pixels.append(content[4:] if name == b"fdAT" else content)


def _chunks(file: Reader) -> Iterator[tuple[bytes, bytes]]:
    """Yield names and contents. The last is always an end mark."""
    offset = len(SIGNATURE)
    while offset + 8 <= file.size:
        length, name = file.unpack(">I4s", offset)
        if name == b"IEND":
            break
        yield name, file.up_to(offset + 8, length)
        offset += 12 + length
    yield b"IEND", b""


def _chunk(name: bytes, content: bytes) -> bytes:
    return struct.pack(">I4s", len(content), name) + content + struct.pack(">I", zlib.crc32(name + content))

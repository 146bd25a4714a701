"""Build whole frames from the patches that GIF and APNG store, as browsers do.

Pillow's own compositing loses transparency that a GIF's first frame lacks, and thins an APNG's opaque pixels
where a translucent patch lies over them.
"""

import io
import struct
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PIL import GifImagePlugin, Image
from PIL.PngImagePlugin import Disposal

from stillroom.imaging.headers import gif as gif_header
from stillroom.imaging.headers.base import Header, Reader
from stillroom.rules.geometry import Box, Size

Timed = Iterator[tuple[Image.Image, float]]  # a picture, and how many milliseconds it is shown

GIF_DISPOSALS = {2: Disposal.OP_BACKGROUND, 3: Disposal.OP_PREVIOUS, 4: Disposal.OP_PREVIOUS}


class Patch(NamedTuple):
    picture: Image.Image
    box: Box
    blends: bool
    disposal: int
    milliseconds: float


def gif(file: io.BytesIO, header: Header) -> Timed:
    patches = _gif_patches(Reader(file), header.stored)
    if header.frames > 1:
        yield from composite(patches, header.stored)
    elif (only := next(patches)).box == (0, 0, *header.stored):
        yield only.picture, 0
    else:
        yield from composite([only], header.stored)


def composite(patches: Iterable[Patch], size: Size) -> Timed:
    canvas = Image.new("RGBA", size)
    for picture, box, blends, disposal, milliseconds in patches:
        before = canvas.crop(box) if disposal == Disposal.OP_PREVIOUS else None
        if blends and picture.has_transparency_data:
            canvas.alpha_composite(picture.convert("RGBA"), box[:2])
        else:
            canvas.paste(picture.convert("RGBA"), box)
        yield canvas, milliseconds
        if disposal != Disposal.OP_NONE:
            canvas.paste(before or (0, 0, 0, 0), box)


def _gif_patches(file: Reader, canvas: Size) -> Iterator[Patch]:
    """Give each image to the decoder as a GIF of its own."""
    palette = file.read(10, gif_header.first_block(file) - 10)
    flags = delay = clear = 0
    for block in gif_header.blocks(file):
        if block.kind == gif_header.EXTENSION:
            if file.up_to(block.start, 2) == gif_header.CONTROL:
                flags, delay, clear = file.unpack("<BHB", block.start + 2)
            continue
        box = gif_header.frame_box(file, block)
        size = (box[2] - box[0], box[3] - box[1])
        if size[0] * size[1] > max(4 * canvas[0] * canvas[1], 2**20):
            raise ValueError("a frame is far larger than the screen")
        picture: Image.Image = Image.new("RGBA", size)
        if all(size):
            screen = b"GIF89a" + struct.pack("<HH", *size) + palette
            image = b",\0\0\0\0" + file.read(block.start + 4, block.end - block.start - 4)
            picture = GifImagePlugin.GifImageFile(io.BytesIO(screen + image + b";"))
            picture.load()
            if flags & 1:
                picture.info["transparency"] = clear
        yield Patch(picture, box, True, GIF_DISPOSALS.get(flags >> 2 & 7, Disposal.OP_NONE), delay * 10)
        flags = delay = 0

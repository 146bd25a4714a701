"""An animated WebP, made of still patches.

libwebp's own animation encoder leaves out what changed little since the frame before. In a fade every change is
little, so it never shows. Here a frame is compared with what the patches so far have put on the screen.
"""

import struct
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from PIL import Image, ImageChops

from stillroom.imaging.encoders import riff, webp
from stillroom.imaging.headers.webp import HAS_ALPHA
from stillroom.rules.geometry import Box, Size
from stillroom.rules.recipes import Recipe

BLOCK = 16  # the side of those that lossy WebP codes
UNSEEN_LEVELS = 2  # A lossy animation may lag this far behind.
# Clear blocks cost bytes and time too, so a patch with only a few unchanged ones is left opaque.
MOSTLY_CHANGED = 0.9
IS_ANIMATED, REPLACES, MAX_MILLISECONDS = 0x02, 0x02, 2**24 - 1


@dataclass
class _Patch:
    box: Box
    chunks: list[riff.Chunk]
    blends: bool
    milliseconds: int


def encode(frames: Iterable[tuple[Image.Image, int]], plays: int, recipe: Recipe) -> bytes:
    patches: list[_Patch] = []
    screen, has_alpha = None, False
    for frame, milliseconds in frames:
        has_alpha |= frame.has_transparency_data
        picture = frame.convert("RGBA")
        if screen is None:
            screen, changed = picture.copy(), _every_block(picture.size)
        else:
            changed = _changed_blocks(picture, screen, 0 if recipe.lossless else UNSEEN_LEVELS)
        if not changed.getbbox():
            if patches[-1].milliseconds + milliseconds <= MAX_MILLISECONDS:
                patches[-1].milliseconds += milliseconds
                continue
            changed = _every_block(picture.size)
        patches.append(_patch(picture, changed, screen, milliseconds, recipe))
    assert screen is not None
    flags = IS_ANIMATED | HAS_ALPHA * (has_alpha or any(patch.blends for patch in patches))
    canvas = struct.pack("<I", flags) + _three_bytes_each(screen.width - 1, screen.height - 1)
    return riff.file_of(
        [(b"VP8X", canvas), (b"ANIM", struct.pack("<4xH", plays)), *map(_frame_chunk, patches)]
    )


def _every_block(size: Size) -> Image.Image:
    return Image.new("L", (-(-size[0] // BLOCK), -(-size[1] // BLOCK)), 255)


def _changed_blocks(picture: Image.Image, screen: Image.Image, unseen: int) -> Image.Image:
    """Return a pixel for each block, which is 255 if any of the block's own differs by more than `unseen`."""
    largest = reduce(ImageChops.lighter, ImageChops.difference(picture, screen).split())
    return _above(_above(largest, unseen).reduce(BLOCK), 0)


def _above(levels: Image.Image, limit: int) -> Image.Image:
    return levels.point([0] * (limit + 1) + [255] * (255 - limit))


def _patch(
    picture: Image.Image, changed: Image.Image, screen: Image.Image, milliseconds: int, recipe: Recipe
) -> _Patch:
    """Encode the changed blocks, and put them on `screen`."""
    left, top, right, bottom = changed.getbbox() or (0, 0, 0, 0)
    changed = changed.crop((left, top, right, bottom))
    box = (left * BLOCK, top * BLOCK, min(right * BLOCK, picture.width), min(bottom * BLOCK, picture.height))
    part, mask = picture.crop(box), None
    if changed.histogram()[255] < MOSTLY_CHANGED * changed.width * changed.height:
        mask = _enlarged(changed, part.size)
        # What is blended over the screen cannot make it clearer.
        if any(part.getchannel("A").histogram(mask)[:255]):
            mask = None
    screen.paste(part, box, mask)
    if mask:
        # A block's mean costs almost nothing to code, and is the least harm to the changed pixels beside it.
        part = Image.composite(part, _enlarged(part.reduce(BLOCK), part.size), mask)
        part.putalpha(mask)
    still = webp.encode_patch(part, picture, recipe, blends=bool(mask))
    return _Patch(
        box, [chunk for chunk in riff.chunks_of(still) if chunk[0] != b"VP8X"], bool(mask), milliseconds
    )


def _enlarged(blocks: Image.Image, size: Size) -> Image.Image:
    return blocks.resize(size, Image.Resampling.NEAREST, (0, 0, size[0] / BLOCK, size[1] / BLOCK))


def _frame_chunk(patch: _Patch) -> riff.Chunk:
    left, top, right, bottom = patch.box
    place = _three_bytes_each(left // 2, top // 2, right - left - 1, bottom - top - 1, patch.milliseconds)
    return b"ANMF", place + bytes([0 if patch.blends else REPLACES]) + riff.joined(patch.chunks)


def _three_bytes_each(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)

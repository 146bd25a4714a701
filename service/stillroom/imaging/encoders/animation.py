"""An animation, in any format that has them."""

import io
import struct
from collections.abc import Iterator
from functools import partial

from PIL import Image

from stillroom.imaging.encoders import webp_animation
from stillroom.imaging.encoders.saving import saved
from stillroom.imaging.encoders.still import avif_options
from stillroom.imaging.headers import boxes
from stillroom.imaging.headers.base import Reader
from stillroom.rules.recipes import Recipe

Frames = Iterator[tuple[Image.Image, int]]  # pictures with their milliseconds

MAX_PLAYS = 65_535
MAX_APNG_MILLISECONDS = 65_535


def encode(frames: Frames, plays: int, recipe: Recipe) -> bytes:
    """Each picture need only last until the next is asked for."""
    plays = min(plays, MAX_PLAYS)
    if recipe.format == "webp":
        return webp_animation.encode(frames, plays, recipe)
    (first, *rest), times = zip(*((_bare(picture), time) for picture, time in frames), strict=True)
    write = partial(saved, first, recipe.format, save_all=True, append_images=rest)
    if recipe.format == "png":
        durations = [min(time, MAX_APNG_MILLISECONDS) for time in times]
        return write(compress_level=recipe.effort, duration=durations, loop=plays)
    # Chromium reads these sequences as limited range, whatever the file says.
    data = write(duration=times, range="limited", **avif_options(recipe))
    return _with_plays(data, plays) if plays else data


def _bare(picture: Image.Image) -> Image.Image:
    copy = picture.convert("RGBA")
    copy.info = {}
    return copy


def _with_plays(avif: bytes, plays: int) -> bytes:
    """Pillow always writes an endless AVIF. One that ends is the same file with finite durations."""
    file, result = Reader(io.BytesIO(avif)), bytearray(avif)
    for track in boxes.tracks(file):
        total = plays * file.number(">Q", boxes.need(file, track, b"edts", b"elst").start + 8)
        struct.pack_into(">Q", result, boxes.need(file, track, b"tkhd").start + 28, total)
        struct.pack_into(">Q", result, boxes.need(file, None, b"moov", b"mvhd").start + 24, total)
    return bytes(result)

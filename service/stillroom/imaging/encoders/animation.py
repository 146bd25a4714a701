"""An animation, in any format that has them."""

import io
import struct
from collections.abc import Iterator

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


def encode(frames: Frames, count: int, plays: int, recipe: Recipe) -> bytes:
    """Each of the `count` pictures need only last until the next is asked for."""
    plays = min(plays, MAX_PLAYS)
    if recipe.format == "webp":
        return webp_animation.encode(frames, plays, recipe)
    return _avif(frames, count, plays, recipe) if recipe.format == "avif" else _apng(frames, plays, recipe)


def _apng(frames: Frames, plays: int, recipe: Recipe) -> bytes:
    held = [(_bare(picture), min(time, MAX_APNG_MILLISECONDS)) for picture, time in frames]
    (first, *rest), times = map(list, zip(*held, strict=True))
    return saved(
        first,
        "png",
        compress_level=recipe.effort,
        save_all=True,
        append_images=rest,
        duration=times,
        loop=plays,
    )


def _avif(frames: Frames, count: int, plays: int, recipe: Recipe) -> bytes:
    first, time = next(frames)
    rest = _Reel(frames, count - 1, [time])
    # Chromium reads these sequences as limited range, whatever the file says.
    options = avif_options(recipe) | {"range": "limited"}
    data = saved(_bare(first), "avif", save_all=True, append_images=[rest], duration=rest.times, **options)
    return _with_plays(data, plays) if plays else data


def _bare(picture: Image.Image) -> Image.Image:
    copy = picture.convert("RGBA")
    copy.info = {}
    return copy


class _Reel(Image.Image):
    """Hands frames to an encoder as it asks for them. Pillow would gather a plain iterator into a list."""

    def __init__(self, frames: Frames, count: int, times: list[int]) -> None:
        super().__init__()
        self._frames, self._index, self._mode = frames, -1, "RGBA"
        self.n_frames, self.times = count, times

    def tell(self) -> int:
        return self._index

    def seek(self, frame: int) -> None:
        if frame >= self.n_frames:
            raise EOFError
        while self._index < frame:
            picture, time = next(self._frames)
            picture = picture.convert("RGBA")
            self.im, self._size = picture.im, picture.size
            self.times.append(time)
            self._index += 1


def _with_plays(avif: bytes, plays: int) -> bytes:
    """Pillow always writes an endless AVIF. One that ends is the same file with finite durations."""
    file, result = Reader(io.BytesIO(avif)), bytearray(avif)
    for track in boxes.tracks(file):
        total = plays * file.number(">Q", boxes.need(file, track, b"edts", b"elst").start + 8)
        struct.pack_into(">Q", result, boxes.need(file, track, b"tkhd").start + 28, total)
        struct.pack_into(">Q", result, boxes.need(file, None, b"moov", b"mvhd").start + 24, total)
    return bytes(result)

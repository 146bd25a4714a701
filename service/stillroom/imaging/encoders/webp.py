"""A still WebP: lossy, or lossless where that is asked for or pays."""

import io
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PIL import Image, WebPImagePlugin

from stillroom.imaging.encoders import graphics
from stillroom.imaging.encoders.deblocking import deblocked
from stillroom.imaging.encoders.saving import saved
from stillroom.rules.recipes import Recipe

# A lossless file is close in size up to this many times the lossy one, and this many bytes more.
CLOSE_TIMES, CLOSE_BYTES = 1.5, 1024
# A lossy file is visibly worse when this many samples are this many levels off, as along a thin coloured line.
VISIBLE_SAMPLES, VISIBLE_LEVELS = 16, 40
# A large picture is first tried on one band of rows in eight, whose sizes foretell the whole's to about a third.
TRIAL_PIXELS, BAND_ROWS, BAND_PERIOD, TRIAL_ERROR = 200_000, 16, 128, 1 / 3
# More lossless effort changes the size by a few percent. With none, it can be several times larger.
TRIAL_EFFORT = 1


class Trial(NamedTuple):
    promising: bool  # whether a lossless file may come close to the lossy one
    least_lossy_bytes: float  # A lossless file within this wins with no lossy one being made.


def encode(picture: Image.Image, recipe: Recipe) -> bytes:
    return _chosen(picture, picture, recipe, CLOSE_BYTES, keep_hidden=False)


def encode_patch(patch: Image.Image, frame: Image.Image, recipe: Recipe, *, blends: bool) -> bytes:
    """A part of an animation's frame. There may be a thousand, so none has bytes to spare."""
    return _chosen(patch, frame, recipe, 0, keep_hidden=blends)


def encode_planes(planes: Sequence[Image.Image], recipe: Recipe) -> bytes | None:
    """A lossy file of brightness and halved colour in limited range, or None if FFmpeg has no libwebp.

    Pillow gives libwebp only RGB.
    """
    import av

    if "libwebp" not in av.codecs_available:
        return None
    frame = av.VideoFrame(*planes[0].size, "yuv420p")
    for target, plane in zip(frame.planes, planes, strict=True):
        target.update(plane.crop((0, 0, target.line_size, plane.height)).tobytes())
    encoder = av.CodecContext.create("libwebp", "w")
    assert isinstance(encoder, av.VideoCodecContext)
    encoder.width, encoder.height, encoder.pix_fmt = frame.width, frame.height, "yuv420p"
    encoder.options = {"quality": str(recipe.quality), "compression_level": str(recipe.effort)}
    (packet,) = encoder.encode(frame) + encoder.encode(None)
    return deblocked(bytes(packet))


def _chosen(
    picture: Image.Image, whole: Image.Image, recipe: Recipe, spare_bytes: int, keep_hidden: bool
) -> bytes:
    """`keep_hidden` spares the colours under clear pixels, which a lossy file smears into those beside them."""
    if recipe.lossless:
        return _lossless(picture, recipe)
    if recipe.lossless is False or not graphics.is_graphic(whole):
        return _lossy(picture, recipe, keep_hidden)
    trial = _trial(picture, recipe)
    if not trial.promising:
        return _lossy(picture, recipe, keep_hidden)
    lossless = _lossless(picture, recipe)
    if len(lossless) <= trial.least_lossy_bytes:
        return lossless
    lossy = _lossy(picture, recipe, keep_hidden)
    close = len(lossless) <= CLOSE_TIMES * len(lossy) + spare_bytes
    return lossless if len(lossless) <= len(lossy) or (close and _visibly_off(lossy, picture)) else lossy


def _lossless(picture: Image.Image, recipe: Recipe) -> bytes:
    # Here `quality` is a second measure of effort.
    return saved(picture, "webp", lossless=True, quality=50, method=recipe.effort)


def _lossy(picture: Image.Image, recipe: Recipe, keep_hidden: bool = False) -> bytes:
    # Exact alpha takes as long again as the colours. At 80 it has 96 levels, with both ends exact.
    qualities = {"quality": recipe.quality, "alpha_quality": max(80, recipe.quality)}
    return deblocked(saved(picture, "webp", method=recipe.effort, exact=keep_hidden, **qualities))


def _trial(picture: Image.Image, recipe: Recipe) -> Trial:
    """A lossless file that loses can take ten times as long as the lossy one."""
    width, height = picture.size
    tops = range((BAND_PERIOD - BAND_ROWS) // 2, height - BAND_ROWS, BAND_PERIOD)
    if width * height <= TRIAL_PIXELS or not tops:
        return Trial(promising=True, least_lossy_bytes=0)
    bands = Image.new(picture.mode, (width, BAND_ROWS * len(tops)))
    for number, top in enumerate(tops):
        bands.paste(picture.crop((0, top, width, top + BAND_ROWS)), (0, BAND_ROWS * number))
    quick = replace(recipe, effort=min(TRIAL_EFFORT, recipe.effort or 0))
    lossless, lossy = len(_lossless(bands, quick)), len(_lossy(bands, recipe))
    # Bands that happen to lie on the detail overstate the whole, so they must favour lossless themselves.
    least = lossy * height / bands.height * (1 - TRIAL_ERROR) if lossless <= lossy else 0
    return Trial(lossless <= CLOSE_TIMES * (1 + TRIAL_ERROR) * lossy + CLOSE_BYTES, least)


def _visibly_off(lossy: bytes, picture: Image.Image) -> bool:
    decoded = WebPImagePlugin.WebPImageFile(io.BytesIO(lossy))
    errors = graphics.differences(graphics.visible(decoded), graphics.visible(picture))
    return sum(errors[VISIBLE_LEVELS + 1 :]) >= VISIBLE_SAMPLES

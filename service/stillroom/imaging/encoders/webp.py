"""A still WebP: lossy, or lossless where that is asked for or pays."""

import io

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
TRIAL_PIXELS, BAND_ROWS, BAND_PERIOD, TRIAL_TIMES = 200_000, 16, 128, CLOSE_TIMES * 4 / 3


def encode(picture: Image.Image, recipe: Recipe) -> bytes:
    return _chosen(picture, picture, recipe, CLOSE_BYTES, keep_hidden=False)


def encode_patch(patch: Image.Image, frame: Image.Image, recipe: Recipe, *, blends: bool) -> bytes:
    """A part of an animation's frame. There may be a thousand, so none has bytes to spare."""
    return _chosen(patch, frame, recipe, 0, keep_hidden=blends)


def _chosen(
    picture: Image.Image, whole: Image.Image, recipe: Recipe, spare_bytes: int, keep_hidden: bool
) -> bytes:
    """`keep_hidden` spares the colours under clear pixels, which a lossy file smears into those beside them."""
    if recipe.lossless:
        return _lossless(picture, recipe)
    lossy = _lossy(picture, recipe, keep_hidden)
    if recipe.lossless is None and graphics.is_graphic(whole) and _promising(picture, recipe):
        lossless = _lossless(picture, recipe)
        close = len(lossless) <= CLOSE_TIMES * len(lossy) + spare_bytes
        if len(lossless) <= len(lossy) or (close and _visibly_off(lossy, picture)):
            return lossless
    return lossy


def _lossless(picture: Image.Image, recipe: Recipe) -> bytes:
    # Here `quality` is a second measure of effort.
    return saved(picture, "webp", lossless=True, quality=50, method=recipe.effort)


def _lossy(picture: Image.Image, recipe: Recipe, keep_hidden: bool = False) -> bytes:
    # Exact alpha takes as long again as the colours. At 80 it has 96 levels, with both ends exact.
    qualities = {"quality": recipe.quality, "alpha_quality": max(80, recipe.quality)}
    return deblocked(saved(picture, "webp", method=recipe.effort, exact=keep_hidden, **qualities))


def _promising(picture: Image.Image, recipe: Recipe) -> bool:
    """A lossless file that loses can take ten times as long as the lossy one."""
    width, height = picture.size
    tops = range((BAND_PERIOD - BAND_ROWS) // 2, height - BAND_ROWS, BAND_PERIOD)
    if width * height <= TRIAL_PIXELS or not tops:
        return True
    bands = Image.new(picture.mode, (width, BAND_ROWS * len(tops)))
    for number, top in enumerate(tops):
        bands.paste(picture.crop((0, top, width, top + BAND_ROWS)), (0, BAND_ROWS * number))
    return len(_lossless(bands, recipe)) <= TRIAL_TIMES * len(_lossy(bands, recipe)) + CLOSE_BYTES


def _visibly_off(lossy: bytes, picture: Image.Image) -> bool:
    decoded = WebPImagePlugin.WebPImageFile(io.BytesIO(lossy))
    errors = graphics.differences(graphics.visible(decoded), graphics.visible(picture))
    return sum(errors[VISIBLE_LEVELS + 1 :]) >= VISIBLE_SAMPLES

"""Detail that is too fine for a variant must vanish, and not turn into coarse false stripes."""

import io
import math

import numpy as np
import pytest
from PIL import Image

from imaging.pictures import at, noise, recipe, saved, shown
from stillroom.imaging import plan, resize
from stillroom.imaging.probe import probe
from stillroom.imaging.render import render
from stillroom.rules.geometry import inside

PERIODS = np.geomspace(2.02, 40, 60)
CONTRAST = 90 / 2**0.5
GREYS, COLOURS = ((38, 38, 38), (218, 218, 218)), ((200, 60, 40), (40, 130, 220))


def stripes(periods, colours, length, ratio):
    """A band for each period, thick enough to be four rows once it is reduced by `ratio`."""
    share = (1 + np.sin(2 * np.pi * np.arange(length) / periods[:, None]))[..., None] / 2
    rows = Image.fromarray(np.round(share * colours[1] + (1 - share) * colours[0]).astype(np.uint8))
    return rows.resize((length, len(periods) * 16 * math.ceil(ratio / 4)), Image.Resampling.NEAREST)


def contrasts(picture, bands, width):
    """Return that of the middle row of each band, resized by Pillow's Lanczos."""
    rows = picture.resize((picture.width, bands), Image.Resampling.NEAREST).convert("RGB")
    return np.asarray(rows.resize((width, bands), Image.Resampling.LANCZOS), float).std(1)


def reduced_width(ratio):
    return 200 if ratio < 12 else 50


def results(original, monkeypatch, **table):
    """Yield a variant by way of RGB, and for a JPEG also those that are made from its planes."""
    monkeypatch.setattr(plan, "PLANAR_PIXELS", math.inf)
    yield shown(original, effort=0, **table)
    if probe(io.BytesIO(original)).planar:
        monkeypatch.setattr(plan, "PLANAR_PIXELS", 0)
        yield shown(original, effort=0, **table)
        yield shown(original, format="webp", quality=100, lossless=False, effort=0, **table)


# Each way of shrinking is at its worst just past the ratio at which it begins.
@pytest.mark.parametrize(
    ("kind", "ratio", "shrinking"),
    [
        *(("jpeg", ratio, (1, 1)) for ratio in (1.3, 2, 2.1, 3, 3.39)),
        *(("jpeg", ratio, (2, 1)) for ratio in (3.41, 4, 4.8, 8, 9.9)),
        *(("jpeg", ratio, (4, 1)) for ratio in (10.1, 16)),
        ("jpeg", 40.1, (8, 1)),
        *(("bmp", ratio, (1, 1)) for ratio in (1.3, 2, 2.1, 3, 4, 8)),
        ("bmp", 16.1, (1, 2)),
        ("bmp", 24.1, (1, 3)),
        ("bmp", 40.1, (1, 5)),
    ],
)
def test_fine_stripes_leave_no_moire_at_any_ratio(kind, ratio, shrinking, monkeypatch):
    width = reduced_width(ratio)
    original = saved(stripes(PERIODS, GREYS, round(width * ratio), ratio), kind, quality=92, subsampling=0)
    header = probe(io.BytesIO(original))
    assert plan.shrinking(header, [inside(header.size, (width, 10**6))]) == shrinking
    wanted = contrasts(Image.open(io.BytesIO(original)), len(PERIODS), width)
    for result in results(original, monkeypatch, width=width):
        assert (contrasts(result, len(PERIODS), width) - wanted).max() < 0.08 * CONTRAST


@pytest.mark.parametrize("across", [False, True])
@pytest.mark.parametrize(
    ("options", "ratio"),
    [
        *(({"subsampling": 0}, ratio) for ratio in (2.1, 3.41, 10.1, 40.1)),
        *(
            ({"subsampling": each}, ratio)
            for each in (1, 2)
            for ratio in (1.3, 2.1, 3.01, 6.01, 8.81, 18.1, 72.1)
        ),
        *(({"progressive": True}, ratio) for ratio in (2.1, 6.01, 18.1)),
    ],
    ids=str,
)
def test_nor_do_coloured_stripes_that_run_either_way(options, ratio, across, monkeypatch):
    def turned(picture):
        return picture.transpose(Image.Transpose.TRANSPOSE) if across else picture

    periods, width = PERIODS[::3], reduced_width(ratio)
    scene = stripes(periods, COLOURS, round(width * ratio), ratio)
    original = saved(turned(scene), "jpeg", quality=92, **options)
    # A full decode blurs colour that is stored smaller, so contrast that the scene had is not false.
    decoded = turned(Image.open(io.BytesIO(original)))
    wanted = np.maximum(*(contrasts(each, len(periods), width) for each in (scene, decoded)))
    for result in results(original, monkeypatch, **{"width": None, "height" if across else "width": width}):
        assert (contrasts(turned(result), len(periods), width) - wanted).max() < 0.08 * CONTRAST


@pytest.mark.parametrize(
    "table", [{"effort": 0}, {"format": "webp", "quality": 95, "lossless": False}], ids=str
)
def test_nor_does_a_size_that_is_drawn_from_the_one_above(table, monkeypatch):
    monkeypatch.setattr(plan, "PLANAR_PIXELS", 0)
    original = saved(stripes(PERIODS, GREYS, 960, 12), "jpeg", quality=92)
    decoded = Image.open(io.BytesIO(original))
    for result in render(original, [recipe(width=width, **table) for width in (480, 320, 200, 80)]):
        pictures = (Image.open(io.BytesIO(result.data)), decoded)
        got, wanted = (contrasts(each, len(PERIODS), result.width) for each in pictures)
        assert (got - wanted).max() < 0.08 * CONTRAST


@pytest.mark.parametrize("width", [500, 370, 160, 40])
@pytest.mark.parametrize("mode", ["L", "RGB", "CMYK"])
def test_a_jpeg_that_is_shrunk_while_decoding_keeps_its_detail_in_place(mode, width):
    scene = noise((width // 2, width // 3)).resize((2003, 1301), Image.Resampling.BICUBIC).convert(mode)
    result = shown(saved(scene, "jpeg", quality=95, subsampling=0), width=width, effort=0).convert("RGB")
    wanted = scene.resize(result.size, Image.Resampling.LANCZOS).convert("RGB")
    assert np.abs(np.asarray(result, float) - wanted).mean() < 3


@pytest.mark.parametrize("table", [{"width": 130}, {"width": 90, "height": 31, "fit": "cover"}], ids=str)
@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "1"])
def test_a_picture_that_is_resized_in_strips_comes_out_the_same(monkeypatch, mode, table):
    original = saved(noise((100, 75)).resize((601, 449), Image.Resampling.BICUBIC).convert(mode), "png")
    whole = np.asarray(shown(original, **table), float)
    monkeypatch.setattr(resize, "WHOLE_PIXELS", 100_000)
    monkeypatch.setattr(resize, "STRIP_PIXELS", 20_000)
    assert np.abs(whole - shown(original, **table)).max() <= 2


@pytest.mark.parametrize("width", [960, 1000, 1337])
def test_grey_comes_out_no_brighter(width):
    picture = noise((2304, 64)).convert("L").point(lambda level: 200 + level // 8)
    result = shown(saved(picture, "png"), width=width).convert("L")
    assert np.mean(result) == pytest.approx(np.mean(picture), abs=0.1)


@pytest.mark.parametrize("width", [3000, 500, 251, 16, 1])
def test_a_plain_colour_stays_exactly_itself(width):
    assert at(shown(saved(Image.new("RGB", (4000, 600), (255, 131, 7)), "png"), width=width)) == (
        255,
        131,
        7,
        255,
    )

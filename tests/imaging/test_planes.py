"""A large JPEG is decoded to planes by FFmpeg. It must look as it does by way of RGB, and be refused alike."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from imaging.pictures import RED, at, near, noise, photo, recipe, rendered, saved, shown, with_segment
from stillroom.imaging import decode, plan
from stillroom.imaging.encoders import webp
from stillroom.imaging.headers.base import Colours
from stillroom.imaging.probe import probe
from stillroom.imaging.profiles import profile_for
from stillroom.rules.edits import Crop, Edits
from stillroom.rules.errors import Undecodable

SCENE = photo((411, 307))
FORMS = [
    {"subsampling": 0},
    {"subsampling": 1},
    {"subsampling": 2},
    {"progressive": True},
    {"restart_marker_rows": 1},
]


@pytest.fixture(autouse=True)
def every_picture_that_has_planes_is_drawn_from_them(monkeypatch):
    monkeypatch.setattr(plan, "in_planes", lambda header, *_: header.planar)


@pytest.fixture
def from_planes(monkeypatch):
    """The brightness of each WebP that has been encoded from planes."""
    seen, encode = [], webp.encode_planes
    monkeypatch.setattr(
        webp, "encode_planes", lambda planes, *rest: seen.append(planes[0]) or encode(planes, *rest)
    )
    return seen


def pixels(original, *recipes):
    files = rendered(original, *recipes)
    return [np.asarray(Image.open(io.BytesIO(file.data)).convert("RGB"), float) for file in files]


def by_rgb(original, *recipes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(plan, "in_planes", lambda *_: False)
        return pixels(original, *recipes)


def has_planes(original):
    header = probe(io.BytesIO(original))
    return header.planar and decode.planes(original, header, 1) is not None


@pytest.mark.parametrize("output", ["webp", "png"])
@pytest.mark.parametrize("options", FORMS, ids=str)
def test_every_size_looks_as_it_does_by_way_of_rgb(options, output, from_planes):
    original = saved(SCENE, "jpeg", quality=95, **options)
    tables = [{"width": 500}, {"width": 200}, {"width": 81}, {"width": 40, "height": 33, "fit": "cover"}]
    recipes = [recipe(format=output, quality=98, **table) for table in tables]
    assert has_planes(original)
    for got, wanted in zip(pixels(original, *recipes), by_rgb(original, *recipes), strict=True):
        assert np.abs(got - wanted).mean() < 2.5
        assert np.abs((got - wanted).mean((0, 1))).max() < 0.7, "the whole picture is tinted"
    assert len(from_planes) == (len(recipes) if output == "webp" else 0)


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_colour_stays_on_its_brightness_however_odd_sides_are_turned(orientation, rotate, from_planes):
    tags = Image.Exif()
    tags[274] = orientation
    scene = noise((19, 13)).resize((303, 207), Image.Resampling.BICUBIC)
    original = saved(scene, "jpeg", quality=98, subsampling=1, exif=tags.tobytes())
    for crop in (None, Crop(0.1, 0.2, 0.7, 0.6)):
        table = {"width": 101, "height": 101, "format": "webp", "quality": 100, "lossless": False}
        wanted = replace(recipe(**table), edits=Edits(rotate, crop))
        exact = by_rgb(original, replace(wanted, lossless=True))[0]
        ours, usual = (np.abs(draw(original, wanted)[0] - exact).mean() for draw in (pixels, by_rgb))
        assert ours < 1.05 * usual
    assert len(from_planes) == 2


def test_a_smaller_size_is_rounded_only_once_on_its_way_to_webp(from_planes):
    """Resizing leaves an error of 0.33 levels. Rounding again makes that 0.40, which shows as bands in a sky."""
    grain = np.random.default_rng(1).normal(0, 8, (600, 1600))
    sky = Image.fromarray((np.linspace(60, 200, 1600) + grain).round().astype(np.uint8))
    original = saved(sky.convert("RGB"), "jpeg", quality=98)
    stored = Image.open(io.BytesIO(original)).convert("L").convert("F")
    exact = np.asarray(stored.resize((200, 75), Image.Resampling.LANCZOS))

    rendered(original, *(recipe(width=width, format="webp", lossless=False) for width in (800, 200)))

    assert np.std(np.asarray(from_planes[1]) - (16 + exact * 219 / 255)) < 0.35


@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 255, 255), (128, 128, 128), RED, (0, 0, 255)])
@pytest.mark.parametrize("table", [{"format": "webp", "lossless": False}, {}], ids=str)
def test_a_plain_colour_is_kept(colour, table):
    original = saved(Image.new("RGB", (300, 200), colour), "jpeg", quality=100)
    assert near(at(shown(original, width=130, **table)), colour, 2)


@pytest.mark.parametrize(
    ("options", "table"),
    [
        ({"icc_profile": profile_for(Colours(12))}, {}),
        ({}, {"fit": "pad", "height": 200}),
        ({}, {"lossless": True}),
        ({}, {"watermark": {"file": "mark.png"}, "mark": saved(noise((20, 20)), "png")}),
    ],
    ids=["profile", "pad", "lossless", "watermark"],
)
def test_no_step_that_needs_rgb_is_left_out(options, table, from_planes):
    original = saved(SCENE, "jpeg", quality=95, **options)
    wanted = recipe(width=200, format="webp", quality=98, **table)
    assert np.abs(pixels(original, wanted)[0] - by_rgb(original, wanted)[0]).mean() < 2
    assert not from_planes


def test_a_cameras_photo_goes_from_planes_to_webp_by_default(monkeypatch):
    monkeypatch.undo()
    monkeypatch.setattr(webp, "_lossy", lambda *_: pytest.fail("it was encoded from RGB"))
    original = saved(SCENE.resize((2800, 2100)), "jpeg", icc_profile=profile_for(Colours()))
    assert shown(original, width=300, format="webp").size == (300, 225)


def test_an_ffmpeg_with_no_libwebp_will_do(monkeypatch):
    monkeypatch.setattr("av.codecs_available", {"mjpeg"})
    assert shown(saved(SCENE, "jpeg"), format="webp").size == SCENE.size


def says_rgb():
    """Only Adobe's segment tells that these channels are not brightness and colour."""
    data = saved(SCENE, "jpeg", subsampling=0)
    return with_segment(data[:2] + data[20:], 0xEE, b"Adobe\0d\0\0\0\0\0")


@pytest.mark.parametrize(
    "original",
    [
        saved(SCENE.convert("L"), "jpeg"),
        saved(SCENE.convert("CMYK"), "jpeg"),
        saved(SCENE, "jpeg", keep_rgb=True),
        says_rgb(),
    ],
    ids=["grey", "CMYK", "RGB", "RGB by Adobe's segment"],
)
def test_other_channels_are_not_taken_for_brightness_and_colour(original):
    wanted = Image.open(io.BytesIO(original)).convert("RGB")
    assert shown(original).convert("RGB").tobytes() == wanted.tobytes()


@pytest.mark.parametrize("share", [0.3, 0.9, 0.995])
@pytest.mark.parametrize("options", FORMS, ids=str)
def test_a_cut_off_file_is_refused_whatever_follows(options, share):
    whole = saved(SCENE, "jpeg", quality=95, **options)
    for trailer in (b"", whole, saved(noise((40, 30)), "jpeg")):
        with pytest.raises(Undecodable):
            shown(whole[: int(len(whole) * share)] + trailer)


@pytest.mark.parametrize("options", FORMS, ids=str)
def test_a_picture_that_ends_early_is_left_to_libjpeg(options):
    """FFmpeg would leave the rest of its planes unwritten."""
    whole = saved(SCENE, "jpeg", **options)
    original = whole[: len(whole) // 2] + b"\xff\xd9"
    assert not has_planes(original)
    assert shown(original).tobytes() == Image.open(io.BytesIO(original)).tobytes()


def test_what_follows_the_end_mark_is_not_decoded():
    whole = saved(SCENE, "jpeg")
    followed = whole + saved(noise(SCENE.size), "jpeg")
    assert has_planes(followed) and shown(followed).tobytes() == shown(whole).tobytes()

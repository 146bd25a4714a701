"""Orientation, rotation, crop, focal point and fit together, against the plainest way of doing each in turn."""

import base64
import io
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps, ImageSequence

from imaging.pictures import (
    BLUE,
    CORNERS,
    GREEN,
    RED,
    YELLOW,
    at,
    corners,
    near,
    noise,
    quarters,
    recipe,
    rendered,
    saved,
)
from stillroom.imaging import resize
from stillroom.imaging.render import render
from stillroom.imaging.results import Found
from stillroom.rules.edits import UNEDITED, Crop, Edits
from stillroom.rules.geometry import lay_out
from stillroom.rules.variants import Wish, as_edited

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=250)
fractions = st.integers(0, 1000).map(lambda n: n / 1000)
points = st.tuples(fractions, fractions)
rotations = st.sampled_from([0, 90, 180, 270])
fits = st.sampled_from(["inside", "cover", "pad"])


@st.composite
def crops(draw, least=1):
    width, height = (draw(st.integers(least, 1000)) for _ in range(2))
    x, y = (draw(st.integers(0, 1000 - side)) for side in (width, height))
    return Crop(x / 1000, y / 1000, width / 1000, height / 1000)


def stored(picture, orientation, kind="png", **options):
    tags = Image.Exif()
    tags[274] = orientation
    return saved(picture, kind, exif=tags.tobytes(), **options)


def edited(edits, focal=None, **table):
    """`focal` is a point of the edited picture, as a caller states it."""
    return as_edited([Wish("one", recipe(**table))], edits, focal and edits.in_original(focal))[0].recipe


def opened(file):
    return Image.open(io.BytesIO(file.data))


def cut(pixels, axis, start, length):
    start = min(max(0, start), pixels.shape[axis] - length)
    return pixels.take(range(start, start + length), axis)


def reference(original, edits, focal, box, fit):
    """Return the pixels that are shown, at the original's resolution."""
    pixels = np.rot90(
        np.asarray(ImageOps.exif_transpose(Image.open(io.BytesIO(original)))), -edits.rotate // 90
    )
    if crop := edits.crop:
        for axis, start, length in ((1, crop.x, crop.width), (0, crop.y, crop.height)):
            side = pixels.shape[axis]
            pixels = cut(pixels, axis, round(side * start), max(1, round(side * length)))
    if fit == "cover":
        scale = min(pixels.shape[1] / box[0], pixels.shape[0] / box[1])
        for axis, centre, side in ((1, focal[0], box[0]), (0, focal[1], box[1])):
            length = max(1, round(side * scale))
            pixels = cut(pixels, axis, round(pixels.shape[axis] * centre - length / 2), length)
    return Image.fromarray(pixels)


@seeded
@given(
    st.tuples(*[st.integers(1, 70)] * 2),
    st.integers(1, 8),
    rotations,
    st.none() | crops(),
    points,
    st.tuples(*[st.integers(70, 300)] * 2),
    fits,
)
def test_at_full_size_every_pixel_is_the_references(size, orientation, rotate, crop, focal, box, fit):
    original, edits = stored(noise(size), orientation), Edits(rotate, crop)
    (file,) = rendered(original, edited(edits, focal, width=box[0], height=box[1], fit=fit))
    wanted = reference(original, edits, focal, box, fit)
    if fit == "pad":
        canvas = Image.new("RGB", box, "white")
        canvas.paste(wanted, ((box[0] - wanted.width) // 2, (box[1] - wanted.height) // 2))
        wanted = canvas
    assert np.array_equal(opened(file).convert("RGB"), wanted)


SCENE = noise((25, 19)).resize((1203, 905), Image.Resampling.BICUBIC)


@cache
def scene_as(kind, orientation):
    return stored(SCENE, orientation, kind, quality=95, compress_level=0)


presets = st.tuples(
    st.tuples(*[st.integers(24, 500)] * 2), st.sampled_from(["inside", "cover"]), st.booleans()
)


@settings(seeded, max_examples=60)
@given(
    st.tuples(st.sampled_from(["jpeg", "png"]), st.integers(1, 8)),
    rotations,
    st.none() | crops(least=80),
    points,
    st.lists(presets, min_size=1, max_size=3),
)
def test_resized_variants_look_as_the_references_do_alone_and_in_company(scene, rotate, crop, focal, tables):
    original, edits = scene_as(*scene), Edits(rotate, crop)
    recipes = [
        edited(edits, focal, width=box[0], height=box[1], fit=fit, enlarge=enlarge, effort=0)
        for box, fit, enlarge in tables
    ]
    for file, (box, fit, enlarge) in zip(rendered(original, *recipes), tables, strict=True):
        whole = reference(original, edits, focal, box, fit)
        scale = min(box[0] / whole.width, box[1] / whole.height, float("inf") if enlarge else 1)
        size = (
            box
            if fit == "cover" and (enlarge or scale < 1)
            else tuple(max(1, round(side * scale)) for side in whole.size)
        )
        assert (file.width, file.height) == opened(file).size == size
        wanted = np.asarray(whole.resize(size, Image.Resampling.LANCZOS), float)
        # Drawing from a larger variant costs up to 2.5 levels in this busy scene, and a wrong turn 60.
        assert np.abs(np.asarray(opened(file).convert("RGB"), float) - wanted).mean() < 3


@seeded
@given(rotations, crops(least=50), rotations, st.none() | crops(least=50), points)
def test_a_focal_point_is_read_back_and_stays_on_its_subject_through_other_edits(
    rotate, crop, then_rotate, then_crop, point
):
    first, then = Edits(rotate, crop), Edits(then_rotate, then_crop)
    spot = first.in_original(point)
    assert first.in_edited(spot) == point

    # Each pixel says where in the original it is.
    rows, columns = np.mgrid[:200, :200]
    original = saved(
        Image.fromarray(np.dstack([columns, rows, rows]).astype(np.uint8)), "png", compress_level=0
    )
    shown = reference(original, then, None, None, "inside")
    x, y = then.in_edited(spot)
    if 0 < x < 1 and 0 < y < 1:
        assert near(at(shown, x, y), (spot[0] * 200, spot[1] * 200), 2)


@seeded
@given(
    st.tuples(*[st.integers(1, 40) | st.integers(1, 100_000)] * 2),
    rotations,
    crops(),
    fits,
    st.booleans(),
    points,
)
def test_no_edit_leaves_the_original_or_makes_a_side_of_nothing(size, rotate, crop, fit, enlarge, focal):
    crop = crop._replace(width=crop.width + 0.0019)  # as a cropping tool may round it
    layout = lay_out(
        edited(Edits(rotate, crop), focal, width=300, height=200, fit=fit, enlarge=enlarge), size
    )
    for axis, bound in enumerate((300, 200)):
        assert 0 <= layout.crop[axis] < layout.crop[axis + 2] <= size[axis]
        assert 1 <= layout.canvas[axis] <= bound and layout.size[axis] >= 1


@pytest.mark.parametrize("kind", ["jpeg", "png"])
@pytest.mark.parametrize("in_strips", [False, True])
def test_a_crop_keeps_detail_that_the_whole_picture_has_no_room_for(kind, in_strips, monkeypatch):
    if in_strips:
        monkeypatch.setattr(resize, "WHOLE_PIXELS", 1000)
    stripes = Image.fromarray(np.tile(np.array([0, 255], np.uint8), (2400, 1600)))
    recipes = [edited(Edits(0, Crop(0.5, 0.5, 0.05, 0.05)), width=200), recipe(width=200)]
    crop, whole = (np.asarray(opened(file).convert("L")) for file in rendered(saved(stripes, kind), *recipes))
    assert crop.shape == (120, 160) and crop[:, ::2].max() < 20 and crop[:, 1::2].min() > 235
    assert np.ptp(whole[:, 5:-5]) < 20


@pytest.mark.parametrize("kind", ["webp", "png", "avif"])
def test_every_frame_of_an_animation_is_turned_and_cropped_alike(kind):
    first, *rest = (quarters((120, 80)).rotate(180 * (number % 2)) for number in range(3))
    original = saved(first, "gif", save_all=True, append_images=rest, duration=[50, 120, 70], loop=0)
    (file,) = rendered(original, edited(Edits(90, Crop(0, 0, 1, 0.5)), format=kind))
    frames = [
        (frame.size, corners(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(opened(file))
    ]
    upright, flipped = [BLUE, RED] * 2, [GREEN, YELLOW] * 2
    assert frames == [((80, 60), upright, 50), ((80, 60), flipped, 120), ((80, 60), upright, 70)]


def test_the_placeholder_shows_the_edits_and_the_sketch_does_not():
    original, edits = saved(quarters((900, 600)), "jpeg"), Edits(90, Crop(0, 0, 0.5, 1))
    (plain,), (turned,) = (render(original, [], placeholder=True, edits=each) for each in (UNEDITED, edits))
    tiny = Image.open(io.BytesIO(base64.b64decode(turned.data_url.partition(",")[2])))
    assert tiny.size == (5, 16) and near(at(tiny, y=0.2), BLUE, 30) and near(at(tiny, y=0.8), YELLOW, 30)
    assert near(bytes.fromhex(turned.color[1:]), np.mean([BLUE, YELLOW], axis=0))
    assert (
        np.abs(
            np.frombuffer(turned.sketch, np.uint8).astype(int) - np.frombuffer(plain.sketch, np.uint8)
        ).mean()
        < 1
    )


@pytest.mark.parametrize(
    ("fit", "size"), [("inside", (300, 200)), ("cover", (300, 300)), ("pad", (300, 300))]
)
def test_enlarging_fills_the_box(fit, size):
    (file,) = rendered(saved(quarters((30, 20)), "png"), recipe(width=300, height=300, fit=fit, enlarge=True))
    assert opened(file).size == size and near(at(opened(file), 0.01, 0.3), RED)
    assert corners(opened(file)) == CORNERS


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("kind", ["png", "gif"])
def test_a_point_is_found_once_in_the_edited_picture_and_every_crop_centres_on_it(rotate, kind):
    scene = Image.new("RGB", (1600, 400), "white")
    scene.paste(BLUE, (20, 100, 220, 300))  # cropped away
    scene.paste(RED, (1360, 100, 1560, 300))
    later = {"save_all": True, "append_images": [ImageOps.invert(scene)]} if kind == "gif" else {}
    far_end = {0: (0.25, 0, 0.75, 1), 90: (0, 0.25, 1, 0.75), 180: (0, 0, 0.75, 1), 270: (0, 0, 1, 0.75)}
    edits = Edits(rotate, Crop(*far_end[rotate]))
    recipes = [edited(edits, width=side, height=side, fit="cover") for side in (40, 200)]
    found, *files = render(saved(scene, kind, **later), recipes)
    assert isinstance(found, Found) and found.edits == edits and len(files) == 2
    for file in files:
        red = np.abs(np.asarray(opened(file).convert("RGB"), int) - RED).max(axis=2) < 60
        assert red.mean() == pytest.approx(0.25, abs=0.03)
    # Given that point, nothing is looked for.
    again = [replace(each, focal=found.focal) for each in recipes]
    assert [type(each) for each in render(saved(scene, kind, **later), again)] == [type(files[0])] * 2


@pytest.mark.parametrize("mode", ["RGB", "CMYK"])
def test_nothing_from_outside_a_crop_bleeds_into_it(mode):
    picture = Image.new("RGB", (400, 400), "black")
    picture.paste("white", (100, 100, 300, 300))
    (file,) = rendered(
        saved(picture.convert(mode), "tiff"), edited(Edits(0, Crop(0.25, 0.25, 0.5, 0.5)), width=70)
    )
    assert np.asarray(opened(file).convert("L")).min() > 252

import io

import numpy as np
import pytest
from PIL import Image, ImageSequence

from imaging.pictures import BLUE, CORNERS, RED, animated, at, near, photo, quarters, recipe, rendered, saved
from imaging.test_edits import edited, opened, stored
from stillroom.imaging.render import render
from stillroom.rules.edits import Edits

LOGO = saved(Image.new("RGB", (100, 50), RED), "png")
WHITE = saved(Image.new("RGB", (1000, 600), "white"), "png")


def marked(original, logo=LOGO, preset={}, **mark):  # noqa: B006
    (file,) = rendered(original, recipe(logo, watermark={"file": "logo", **mark}, **preset))
    return opened(file)


def box_of(picture):
    return picture.convert("L").point(lambda level: 255 * (level < 200)).getbbox()


@pytest.mark.parametrize(
    ("corner", "box"),
    [
        ("top-left", (9, 9, 109, 59)),
        ("top-right", (391, 9, 491, 59)),
        ("bottom-left", (9, 241, 109, 291)),
        ("bottom-right", (391, 241, 491, 291)),
        ("centre", (200, 125, 300, 175)),
    ],
)
def test_the_mark_has_its_corner_and_its_share_of_the_variants_width(corner, box):
    assert box_of(marked(WHITE, preset={"width": 500}, corner=corner)) == box
    assert box_of(marked(WHITE, preset={"width": 1000}, corner=corner)) == tuple(2 * edge for edge in box)


def test_opacity_multiplies_the_files_own():
    logo = Image.new("RGBA", (100, 50), (*RED, 255))
    logo.paste((*RED, 128), (50, 0, 100, 50))
    picture = marked(WHITE, saved(logo, "png"), corner="centre", width=1, opacity=0.5)
    for x, share in ((0.25, 0.5), (0.75, 0.25)):
        assert near(at(picture, x), [255 + (level - 255) * share for level in RED], 2)


def test_a_grey_or_clear_picture_gets_the_marks_colours_and_keeps_its_transparency():
    assert near(at(marked(saved(Image.new("L", (90, 90), 9), "jpeg"), corner="centre")), (*RED, 255), 1)
    clear = marked(saved(Image.new("LA", (90, 90)), "png"), corner="centre", opacity=0.5)
    assert near(at(clear), (*RED, 128), 1) and at(clear, 0.1, 0.1)[3] == 0


@pytest.mark.parametrize("size", [(1, 1), (2, 300), (3000, 2), (1000, 40)])
def test_a_mark_fits_a_picture_of_any_shape(size):
    picture = marked(saved(Image.new("RGB", size, "white"), "png"), width=1)
    left, top, right, bottom = box_of(picture)
    assert abs((right - left) - 2 * (bottom - top)) <= 1


def test_the_mark_is_upright_on_a_turned_picture_and_so_is_a_file_with_an_orientation():
    logo = stored(quarters((60, 60)).transpose(Image.Transpose.ROTATE_90), 6)
    table = {"mark": logo, "watermark": {"file": "logo", "corner": "top-left", "width": 0.5}}
    (file,) = rendered(WHITE, edited(Edits(90), **table))
    assert [at(opened(file), x, y)[:3] for y in (0.08, 0.25) for x in (0.15, 0.4)] == CORNERS


def test_every_frame_is_marked():
    logo = saved(Image.new("RGB", (9, 9), "black"), "png")
    picture = marked(animated("gif", [50] * 3), logo, {"format": "webp"}, corner="centre")
    frames = [(at(frame), at(frame, 0.1, 0.1)) for frame in ImageSequence.Iterator(picture)]
    assert [
        near(mark, (0, 0, 0)) and near(rest, colour)
        for (mark, rest), colour in zip(frames, CORNERS[:3], strict=True)
    ] == [True] * 3


def test_a_drawing_makes_a_sharp_mark():
    logo = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><path d="M1 0h2v2H1z" fill="#3246c8"/></svg>'
    row = np.asarray(marked(WHITE, logo, corner="centre", width=0.8).convert("RGB"))[300]
    assert (row[300:700] == BLUE).all() and (row[:300] == 255).all() and (row[700:] == 255).all()


def test_the_placeholder_and_the_other_presets_do_not_change():
    original, plain = saved(photo((900, 600)), "jpeg"), [recipe(width=width) for width in (600, 200)]
    with_mark = [recipe(LOGO, width=600, watermark={"file": "logo"}), *plain]
    *before, placeholder = render(original, plain, placeholder=True)
    mark, *after, same = render(original, with_mark, placeholder=True)
    assert [each.data for each in after] == [each.data for each in before] and same == placeholder
    assert near(at(Image.open(io.BytesIO(mark.data)), 0.9, 0.9), RED)

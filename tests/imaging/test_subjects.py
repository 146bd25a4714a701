"""With no model, a crop keeps a head, and a product on a plain background stays centred and whole."""

import io
import random
import subprocess
import sys

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from rig.bench.subjects import Verdict, kept
from stillroom.imaging.subjects import bounds, find_focal

TALL, WIDE = (400, 600), (600, 400)
SKINS = [(250, 222, 200), (224, 172, 138), (160, 108, 76), (96, 62, 44), (54, 36, 28)]


def focal(picture):
    return find_focal(ImageOps.contain(picture, bounds(None), Image.Resampling.LANCZOS), None)


def compressed(picture):
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=80)
    return Image.open(file)


def foliage(size):
    grain = Image.frombytes("L", (24, 24), random.Random(1).randbytes(24 * 24)).resize(size)
    return ImageOps.colorize(grain, (40, 80, 50), (110, 150, 110))


def shaded(size):
    return ImageOps.colorize(Image.linear_gradient("L").resize(size), (240, 240, 244), (195, 195, 200))


BACKGROUNDS = {
    "white": lambda size: Image.new("RGB", size, "white"),
    "coloured": lambda size: Image.new("RGB", size, (240, 190, 60)),
    "shaded": lambda size: compressed(shaded(size)),
    "transparent": lambda size: Image.new("RGBA", size),
}


def with_person(picture, x, y, skin=SKINS[1]):
    """A head of 90 x 120 pixels around x and y, on a body that runs out of the frame."""
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((x - 90, y + 60, x + 90, picture.height + 50), 40, (40, 60, 120))
    draw.ellipse((x - 45, y - 60, x + 45, y + 50), (25, 20, 20))
    draw.ellipse((x - 40, y - 40, x + 40, y + 60), skin)
    shade = tuple(level // 3 for level in skin)
    for left, top, width in ((-26, -8, 16), (10, -8, 16), (-16, 30, 32)):
        draw.ellipse((x + left, y + top, x + left + width, y + top + 10), shade)
    return picture


def with_product(picture, box, colour=(60, 70, 80)):
    """A box with a bright label in one corner."""
    left, top, right, bottom = box
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((left, top, right - 1, bottom - 1), 16, colour)
    draw.rectangle((left + 15, top + 15, left + 70, top + 60), (255, 120, 60))
    return picture


@pytest.mark.parametrize("skin", SKINS)
def test_a_head_of_any_skin_tone_is_found_against_a_busy_background(skin):
    assert focal(with_person(foliage(WIDE), 450, 130, skin)) == pytest.approx((0.75, 0.325), abs=0.08)


@pytest.mark.parametrize("background", BACKGROUNDS)
@pytest.mark.parametrize("y", [100, 260])
def test_a_person_against_a_plain_wall_is_not_taken_for_a_product(background, y):
    x, found = focal(with_person(BACKGROUNDS[background](TALL), 200, y))

    assert x == 0.5
    # A link's preview shows 210 of these 600 pixels, which leaves 45 on each side of the head.
    assert found * 600 == pytest.approx(y, abs=45)


@pytest.mark.parametrize("mode", ["L", "LA"])
def test_a_square_keeps_the_head_in_black_and_white(mode):
    _, y = focal(with_person(foliage(TALL), 200, 90).convert(mode))

    assert y * 600 - 200 <= 30


def test_a_mirrored_picture_gives_the_mirrored_point():
    picture = with_person(foliage(WIDE), 450, 130)
    x, y = focal(picture)

    assert focal(ImageOps.mirror(picture)) == pytest.approx((1 - x, y), abs=0.005)


def test_a_picture_that_is_alike_all_over_stays_near_the_centre():
    x, y = focal(foliage(WIDE))

    assert x == 0.5
    assert 0.3 < y <= 0.5


@pytest.mark.parametrize("background", BACKGROUNDS)
@pytest.mark.parametrize(("size", "box"), [(TALL, (130, 60, 270, 540)), (WIDE, (110, 120, 490, 280))])
def test_a_centred_product_gives_the_centre_whatever_its_label(background, size, box):
    assert focal(with_product(BACKGROUNDS[background](size), box)) == (0.5, 0.5)


@pytest.mark.parametrize("background", BACKGROUNDS)
def test_a_product_to_one_side_gives_its_middle(background):
    picture = with_product(BACKGROUNDS[background](WIDE), (330, 160, 570, 360))

    assert focal(picture) == pytest.approx((0.75, 0.65), abs=0.01)


def test_a_pale_product_counts_beyond_its_label():
    picture = with_product(BACKGROUNDS["white"](WIDE), (30, 100, 330, 300), (246, 246, 246))

    assert focal(compressed(picture)) == pytest.approx((0.3, 0.5), abs=0.01)


@pytest.mark.parametrize("colour", [(60, 70, 80), (246, 246, 246)])
def test_a_soft_shadow_does_not_move_a_centred_product(colour):
    picture = BACKGROUNDS["white"](WIDE)
    ImageDraw.Draw(picture).ellipse((220, 270, 500, 330), (190, 190, 190))
    picture = with_product(picture.filter(ImageFilter.GaussianBlur(16)), (200, 100, 400, 300), colour)

    assert focal(picture) == (0.5, 0.5)


def test_a_product_near_the_centre_is_not_centred_if_a_square_would_cut_it():
    picture = with_product(BACKGROUNDS["white"](WIDE), (130, 100, 520, 300))

    assert focal(picture) == pytest.approx((325 / 600, 0.5), abs=0.01)


def test_a_product_trimmed_to_touch_the_frame_stays_centred():
    picture = BACKGROUNDS["white"](TALL)
    ImageDraw.Draw(picture).polygon([(200, 0), (399, 300), (200, 599), (0, 300)], (60, 70, 80))
    ImageDraw.Draw(picture).rectangle((170, 80, 230, 150), (255, 120, 60))

    assert focal(picture) == (0.5, 0.5)


def test_colours_that_transparency_hides_are_not_seen():
    hidden = foliage(WIDE)
    hidden.putalpha(0)

    assert focal(with_person(hidden, 450, 130)) == focal(with_person(Image.new("RGBA", WIDE), 450, 130))


@pytest.mark.parametrize("mode", ["L", "LA", "RGB", "RGBA"])
@pytest.mark.parametrize("size", [(1, 1), (96, 1), (1, 96), (5, 5), (5, 96), (96, 5), (64, 96)])
def test_every_mode_and_size_gives_a_point_and_is_left_unchanged(mode, size):
    pixels = random.Random(2).randbytes(size[0] * size[1] * len(mode))
    noise = Image.frombytes(mode, size, pixels)

    assert all(0 <= place <= 1 and place == round(place, 3) for place in find_focal(noise, None))
    assert noise.tobytes() == pixels
    assert find_focal(Image.new(mode, size), None) == (0.5, 0.5)
    assert find_focal(Image.new(mode, size, "white"), None) == (0.5, 0.5)


def test_with_no_model_neither_numpy_nor_opencv_is_imported():
    script = (
        "import sys; from PIL import Image; from stillroom.imaging.subjects import find_focal;"
        "find_focal(Image.effect_noise((64, 96), 60), None); print({'numpy', 'cv2'} & set(sys.modules))"
    )

    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_the_benchmark_tells_which_boxes_a_crop_keeps(tmp_path):
    Image.new("RGB", TALL).save(tmp_path / "a.png")
    rows = ["file x0 y0 x1 y1 kind", "a.png 0.3 0.1 0.7 0.4 face", "a.png 0 0.16 1 0.84 subject"]
    (tmp_path / "boxes.tsv").write_text("\n".join(rows).replace(" ", "\t"))

    verdicts = kept(tmp_path, lambda _: (0.5, 0.5), (100, 100))

    assert verdicts == [Verdict("a.png", "face", False), Verdict("a.png", "subject", True)]

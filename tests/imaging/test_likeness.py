"""Copies of a picture are found and confirmed from sketches alone, and other pictures are not."""

import random
from itertools import permutations

import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from imaging.pictures import RED, animated, quarters, recipe, saved
from stillroom.imaging.likeness import distance, hash_of, keys_of, probes
from stillroom.imaging.render import render


def colour(chance):
    return tuple(chance.randbytes(3))


def words(chance, count):
    return " ".join("".join(chance.choices("etaoinshrdlu", k=chance.randint(2, 9))) for _ in range(count))


def clouds(chance):
    return Image.frombytes("RGB", (12, 9), chance.randbytes(12 * 9 * 3)).resize((480, 360))


def shapes(chance):
    picture = Image.new("RGB", (480, 360), colour(chance))
    for _ in range(8):
        x, y = chance.randrange(400), chance.randrange(280)
        box = (x, y, x + chance.randint(30, 200), y + chance.randint(30, 200))
        ImageDraw.Draw(picture).ellipse(box, colour(chance))
    return picture


def gradient(chance):
    return Image.frombytes("RGB", (2, 2), chance.randbytes(12)).resize((480, 360), Image.Resampling.BILINEAR)


def plain(chance):
    return Image.new("RGB", (480, 360), colour(chance))


def bottle(chance, label=""):
    picture = Image.new("RGB", (400, 400), "white")
    draw, glass = ImageDraw.Draw(picture), colour(chance)
    draw.rounded_rectangle((130, 110, 270, 350), 20, glass)
    draw.rectangle((180, 60, 220, 110), glass)
    draw.rectangle((130, 190, 270, 280), "#eee")
    draw.text((200, 235), label, "black", ImageFont.load_default(36), "mm")
    return picture


def page(chance):
    picture = Image.new("RGB", (420, 594), "white")
    for top in range(40, 550, 17):
        line = words(chance, 20)[: chance.randint(45, 60)]
        ImageDraw.Draw(picture).text((40, top), line, "black", ImageFont.load_default(12))
    return picture


KINDS = [clouds, shapes, gradient, plain, bottle, page]


def cropped(picture, left, top, right, bottom):
    width, height = picture.size
    return picture.crop((width * left, height * top, width * (1 - right), height * (1 - bottom)))


def sketch(original, *recipes):
    data = original if isinstance(original, bytes) else saved(original, "png", compress_level=0)
    (found,) = (each.sketch for each in render(data, recipes, placeholder=True) if hasattr(each, "sketch"))
    return found


def is_looked_up(asked, stored):
    """Whether one of the stored keys begins with the same quarter as that key of a probe."""
    keys = keys_of(hash_of(stored))
    return any(
        sought >> 48 == key >> 48
        for probe in probes(asked)
        for sought, key in zip(keys_of(probe), keys, strict=True)
    )


@pytest.mark.parametrize("kind", KINDS)
def test_copies_are_found_from_the_original_and_the_original_from_them(kind):
    picture = kind(random.Random(1))
    copies = {
        "small": saved(ImageOps.contain(picture, (200, 200)), "jpeg"),
        "rough": saved(picture, "jpeg", quality=30),
        "webp": saved(picture, "webp", quality=50, method=0),
        "cut all round": cropped(picture, 0.05, 0.05, 0.05, 0.05),
        "cut unevenly": saved(cropped(picture, 0.01, 0.04, 0.03, 0), "jpeg"),
        "cut at the left": cropped(picture, 0.1, 0, 0, 0),
        "cut at the foot": cropped(picture, 0, 0, 0, 0.1),
    }
    original = sketch(picture)

    for name, copy in copies.items():
        for asked, stored in permutations([original, sketch(copy)]):
            assert is_looked_up(asked, stored), name
            assert distance(asked, stored) is not None, name


def test_different_pictures_do_not_match_even_of_one_kind():
    sketches = [sketch(kind(random.Random(seed))) for kind in KINDS for seed in range(5)]

    assert {distance(a, b) for a, b in permutations(sketches, 2)} == {None}


def test_products_that_differ_only_in_their_label_do_not_match():
    sketches = [sketch(bottle(random.Random(1), label)) for label in ("LEMON", "PEACH", "MINT")]

    assert {distance(a, b) for a, b in permutations(sketches, 2)} == {None}


def test_pale_products_on_white_match_only_their_copies():
    mug, plate = (Image.new("RGB", (500, 500), "white") for _ in range(2))
    ImageDraw.Draw(mug).rectangle((190, 190, 310, 310), "#f6f6f6", "#e1e1e1", 2)
    ImageDraw.Draw(plate).ellipse((160, 160, 340, 340), "#f6f6f6", "#e1e1e1", 2)

    assert {distance(a, b) for a, b in permutations([sketch(mug), sketch(plate)])} == {None}
    assert distance(sketch(mug), sketch(saved(mug, "jpeg", quality=30))) == 0


def test_close_greys_do_not_match():
    sketches = [sketch(Image.new("L", (40, 30), level)) for level in (0, 8, 120, 128, 247, 255)]

    assert {distance(a, b) for a, b in permutations(sketches, 2)} == {None}


@pytest.mark.parametrize("kind", [plain, bottle])
def test_pictures_of_one_outline_are_spread_over_the_index(kind):
    hashes = [hash_of(sketch(kind(random.Random(seed)).reduce(8))) for seed in range(40)]

    assert len(set(hashes)) == len(hashes)


def test_a_shape_elsewhere_on_a_plain_ground_is_another_picture():
    picture = bottle(random.Random(1))

    assert distance(sketch(cropped(picture, 0.08, 0, 0, 0)), sketch(cropped(picture, 0, 0, 0.08, 0))) is None


def test_two_crops_of_one_detailed_picture_match():
    picture = clouds(random.Random(1))

    assert distance(sketch(cropped(picture, 0.04, 0, 0, 0)), sketch(cropped(picture, 0, 0, 0.04, 0)))


def test_the_distance_grows_with_what_was_cut_and_is_about_the_same_both_ways():
    picture = clouds(random.Random(2))
    original = sketch(picture)
    copies = [sketch(cropped(picture, cut, 0, 0, 0)) for cut in (0, 0.02, 0.05, 0.1)]
    there = [distance(original, copy) for copy in copies]

    assert there[0] == 0 and there == sorted(set(there))
    assert [distance(copy, original) for copy in copies] == pytest.approx(there, abs=2)
    assert distance(original, sketch(cropped(picture, 0.4, 0, 0, 0))) is None


@pytest.mark.parametrize("ink", ["black", "white"])
def test_a_logo_on_transparency_keeps_its_shape(ink):
    disc, square = (Image.new("RGBA", (200, 200), (255, 0, 0, 0)) for _ in range(2))
    ImageDraw.Draw(disc).ellipse((40, 40, 160, 160), ink)
    ImageDraw.Draw(square).rectangle((40, 40, 160, 160), ink)

    assert distance(sketch(disc), sketch(square)) is None
    assert distance(sketch(disc), sketch(disc.reduce(2))) is not None


def test_a_cut_out_matches_its_copy_on_white():
    cut_out = Image.new("RGBA", (200, 200))
    cut_out.paste(quarters((120, 90)), (40, 50))
    on_white = Image.alpha_composite(Image.new("RGBA", cut_out.size, "white"), cut_out).convert("RGB")

    assert distance(sketch(cut_out), sketch(saved(on_white, "jpeg"))) is not None


@pytest.mark.parametrize("size", [(200, 150), (1600, 1200), (2000, 200)])
@pytest.mark.parametrize(
    "table", [{"width": 600}, {"width": 24}, {"width": 150, "height": 150, "fit": "cover"}]
)
def test_the_sketch_hardly_depends_on_what_else_is_rendered(size, table):
    original = saved(shapes(random.Random(3)).resize(size), "jpeg")
    alone, beside = sketch(original), sketch(original, recipe(format="jpeg", **table))

    assert is_looked_up(alone, beside) and distance(alone, beside) <= 2


def test_the_sketch_is_of_the_upright_picture():
    picture, exif = shapes(random.Random(4)), Image.Exif()
    exif[0x0112] = 6
    turned = saved(picture.transpose(Image.Transpose.ROTATE_90), "jpeg", exif=exif)

    assert distance(sketch(picture), sketch(turned)) is not None


def test_an_animation_is_sketched_by_its_first_frame():
    original = animated("gif", [100, 100])

    assert distance(sketch(original, recipe(format="webp")), sketch(Image.new("RGB", (96, 64), RED))) == 0


@pytest.mark.parametrize("size", [(1, 1), (5000, 1), (2, 3000)])
def test_a_picture_of_any_shape_can_be_compared(size):
    odd, usual = sketch(quarters(size)), sketch(clouds(random.Random(1)))

    assert distance(odd, usual) is None and distance(usual, odd) is None
    assert probes(odd)[0] == hash_of(odd)


def test_each_key_is_a_signed_rotation_of_the_hash():
    assert keys_of(0x0001_8002_0003_0004) == [
        0x0001_8002_0003_0004,
        0x8002_0003_0004_0001 - 2**64,
        0x0003_0004_0001_8002,
        0x0004_0001_8002_0003,
    ]


def test_a_stored_sketch_keeps_its_hash():
    stored = bytes([1, 0, 0]) + random.Random(1).randbytes(1072)

    assert hash_of(stored) == -8773788025705541054


def test_a_sketch_of_another_format_is_refused():
    with pytest.raises(ValueError, match="format 1"):
        hash_of(b"\x02" + sketch(quarters())[1:])

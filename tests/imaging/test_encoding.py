"""How a still is compressed: photos smoothly, and graphics exactly where that pays."""

import io

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from imaging.pictures import near, noise, photo, recipe, saved, shown, variant
from rig.bench import butteraugli
from stillroom.imaging import plan
from stillroom.imaging.encoders import deblocking, webp
from stillroom.imaging.encoders.graphics import is_graphic
from stillroom.imaging.probe import probe


def blocks(count, colours, scale):
    """A QR code, or pixel art."""
    dice = np.random.default_rng(count)
    palette = (
        np.uint8([[0] * 3, [255] * 3]) if colours == 2 else dice.integers(0, 256, (colours, 3), np.uint8)
    )
    picture = Image.fromarray(palette[dice.integers(0, colours, (count, count))])
    return picture.resize((count * scale,) * 2, Image.Resampling.NEAREST)


def page(size=(900, 600), ground="white"):
    picture = Image.new("RGB", size, ground)
    for number, top in enumerate(range(10, size[1], 22)):
        colour = ("#e01010", "#1060e0", "#10a030")[number % 3]
        ImageDraw.Draw(picture).text((10, top), f"Order {number**5} has been sent " * 4, colour, font_size=15)
    return picture


def logo():
    picture = Image.new("RGBA", (1600, 800))
    ImageDraw.Draw(picture).ellipse((40, 100, 640, 700), "#e01010")
    ImageDraw.Draw(picture).text((680, 260), "Acme", "#103050", font_size=300)
    return picture.resize((800, 400), Image.Resampling.LANCZOS)


def product():
    picture = Image.new("RGB", (800, 800), "white")
    picture.paste(photo((400, 300)), (200, 250))
    return picture


def is_lossless(data):
    return data[12:16] == b"VP8L"


@pytest.mark.parametrize("output", ["webp", "png"])
@pytest.mark.parametrize(
    "shape", [(37, 2, 10), (57, 2, 13), (32, 16, 12), (64, 16, 1), (48, 200, 4)], ids=str
)
def test_a_qr_code_or_pixel_art_is_exact_and_no_heavier(shape, output):
    picture = blocks(*shape)
    original = saved(picture.quantize(shape[1], Image.Quantize.MEDIANCUT), "png")
    data = variant(original, format=output)
    assert Image.open(io.BytesIO(data)).convert("RGB").tobytes() == picture.tobytes()
    assert len(data) <= 1.1 * len(original)


@pytest.mark.parametrize("picture", [page(), page(ground="#202020"), logo()], ids=["light", "dark", "logo"])
def test_a_screenshot_or_a_logo_is_exact(picture):
    result = shown(saved(picture, "png"), format="webp").convert("RGBA")
    assert result.convert("RGBa").tobytes() == picture.convert("RGBA").convert("RGBa").tobytes()


@pytest.mark.parametrize("output", ["webp", "avif", "jpeg"])
@pytest.mark.parametrize("upright", [True, False])
@pytest.mark.parametrize(
    ("colour", "ground"), [((255, 0, 0), "white"), ((0, 0, 255), "black"), ((0, 200, 0), "red")]
)
def test_a_thin_line_keeps_its_colour(colour, ground, upright, output):
    picture = Image.new("RGB", (700, 500), ground)
    picture.paste(colour, (301, 0, 302, 500) if upright else (0, 201, 700, 202))
    assert near(shown(saved(picture, "png"), format=output).convert("RGB").getpixel((301, 201)), colour, 50)


@pytest.mark.parametrize("size", [(400, 200), (600, 400)])
def test_so_does_one_on_a_drawn_gradient(size):
    y, x = np.indices(size[::-1])
    pixels = np.uint8(np.dstack([150 + 102 * x // size[0], 230 - 60 * y // size[1], 255 + 0 * x]))
    pixels[:, 101] = (255, 0, 0)
    assert shown(saved(Image.fromarray(pixels), "png"), format="webp").getpixel((101, 50)) == (255, 0, 0)


def test_a_graphic_stays_lossy_where_lossless_is_far_larger():
    picture = page()
    picture.paste("white", (300, 0, 900, 600))
    picture.paste(photo((200, 300)), (680, 100))
    original = saved(picture, "png")
    assert is_graphic(picture)
    assert variant(original, format="webp") == variant(original, format="webp", lossless=False)


@pytest.mark.parametrize(
    ("extra_bytes", "picture", "wanted"),
    [
        (1, page(), True),
        (1, page().convert("L").point(lambda v: 200 + v // 6), False),
        (10**5, page(), False),
    ],
    ids=["close and better", "close and no better", "far larger"],
)
def test_a_larger_lossless_file_must_be_close_in_size_and_visibly_better(
    monkeypatch, extra_bytes, picture, wanted
):
    original = saved(picture.crop((0, 0, 400, 300)), "png")
    lossy, exact = variant(original, format="webp", lossless=False), webp._lossless
    monkeypatch.setattr(
        webp, "_lossless", lambda *given: exact(*given).ljust(len(lossy) + extra_bytes, b"\0")
    )
    assert is_lossless(variant(original, format="webp")) is wanted


def test_a_preset_can_rule_lossless_out():
    assert not is_lossless(variant(saved(blocks(37, 2, 10), "png"), format="webp", lossless=False))


@pytest.mark.parametrize("kind", ["jpeg", "png"])
@pytest.mark.parametrize(
    "picture",
    [photo((900, 600)), photo((900, 600)).convert("L"), product(), noise((300, 200))],
    ids=lambda p: p.mode,
)
def test_a_photo_is_never_tried_as_lossless(monkeypatch, picture, kind):
    monkeypatch.setattr(webp, "_lossless", lambda *_: pytest.fail("a photo was encoded twice"))
    for width in (1920, 200):
        assert variant(saved(picture, kind), format="webp", width=width)[12:16] == b"VP8 "


def block_edges(data):
    """How sharply the brightness bends at the edges of blocks."""
    luma = np.asarray(Image.open(io.BytesIO(data)).convert("L"), float)
    return np.sqrt(np.mean(np.diff(luma, 2)[:, 2::4] ** 2))


@pytest.mark.parametrize("quality", [76, 80, 88])
def test_smooth_areas_show_no_more_blocks_than_at_libwebps_default_effort(quality):
    picture = (
        noise((16, 12)).resize((1400, 1000), Image.Resampling.BICUBIC).filter(ImageFilter.GaussianBlur(12))
    )
    ours = variant(saved(picture, "bmp"), format="webp", quality=quality)
    thorough, quick = (saved(picture, "webp", quality=quality, method=method) for method in (4, 2))
    assert block_edges(ours) <= min(1.05 * block_edges(thorough), 0.95 * block_edges(quick))


@pytest.mark.parametrize("quality", [1, 40, 80, 95, 100])
@pytest.mark.parametrize("method", [0, 2, 4])
@pytest.mark.parametrize(
    "picture",
    [photo((200, 150)), Image.new("RGB", (1, 1)), logo(), noise((33, 17))],
    ids=lambda p: str(p.size),
)
def test_rewriting_the_header_changes_nothing_but_the_filter(monkeypatch, picture, method, quality):
    before = saved(picture, "webp", quality=quality, method=method)
    monkeypatch.setattr(deblocking, "STRENGTH", 0)
    assert (
        Image.open(io.BytesIO(deblocking.deblocked(before))).tobytes()
        == Image.open(io.BytesIO(before)).tobytes()
    )


def test_the_default_quality_of_each_format_looks_alike():
    picture = photo((800, 600))
    distances = {
        output: butteraugli.distance(variant(saved(picture, "png"), format=output), [picture])
        for output in ("webp", "avif", "jpeg")
    }
    assert all(0.75 <= distance / distances["webp"] <= 1.05 for distance in distances.values()), distances


def test_effort_follows_from_the_output_and_not_from_the_original():
    def efforts(size, kind):
        header = probe(io.BytesIO(saved(Image.new("L", size), kind)))
        recipes = [recipe(width=width, format="webp") for width in (1920, 800)]
        return [plan.encoding(output).effort for output in plan.outputs(header, dict(enumerate(recipes)))]

    assert (
        efforts((4000, 3000), "jpeg")
        == efforts((2000, 1500), "jpeg")
        == efforts((4000, 3000), "png")
        == [2, 3]
    )


@pytest.mark.parametrize(("output", "efforts"), [("webp", (0, 6)), ("avif", (0, 5)), ("png", (0, 9))])
def test_a_presets_effort_is_obeyed(output, efforts):
    original = saved(photo((300, 200)), "png")
    quick, thorough = (variant(original, format=output, effort=effort) for effort in efforts)
    assert len(thorough) < len(quick)


def test_a_graphic_that_is_far_smaller_as_lossless_is_not_encoded_whole_as_lossy(monkeypatch):
    picture, sizes, lossy = blocks(57, 2, 13), [], webp._lossy
    monkeypatch.setattr(webp, "_lossy", lambda tried, *rest: sizes.append(tried.size) or lossy(tried, *rest))
    assert is_lossless(variant(saved(picture, "png"), format="webp"))
    assert picture.size not in sizes

import base64
import io
import shutil
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageFilter, PngImagePlugin
from playwright.async_api import async_playwright

from imaging.pictures import (
    BLUE,
    CORNERS,
    GREEN,
    RED,
    animated,
    at,
    chunk,
    corners,
    near,
    noise,
    quarters,
    raw_png,
    recipe,
    saved,
    shown,
    variant,
    with_chunks,
    with_segment,
)
from stillroom.imaging.render import measure, render
from stillroom.rules.errors import Undecodable

INPUTS = ["jpeg", "png", "webp", "gif", "avif", "heif", "tiff", "bmp"]
OUTPUTS = ["webp", "avif", "jpeg", "png"]


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("kind", INPUTS)
def test_every_input_becomes_every_output(kind, output):
    picture = shown(saved(quarters((192, 128)), kind), width=96, format=output)
    assert (picture.format.lower(), picture.size, corners(picture)) == (output, (96, 64), CORNERS)


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("kind", ["jpeg", "png", "webp", "gif", "avif", "heif", "tiff"])
def test_no_metadata_is_published(kind, output):
    tags, text = Image.Exif(), PngImagePlugin.PngInfo()
    tags[270] = "SECRET"
    text.add_text("Comment", "SECRET")
    original = saved(
        quarters(), kind, exif=tags.tobytes(), xmp=b"<x>SECRET</x>", comment=b"SECRET", pnginfo=text
    )
    assert b"SECRET" in original
    assert b"SECRET" not in variant(original, format=output)


@pytest.mark.parametrize(
    "extra",
    [chunk(b"zTXt", b"XMP\0\0" + zlib.compress(bytes(2**22))), chunk(b"tEXt", b"a\0b")[:-1] + b"!"],
    ids=["huge text", "bad checksum"],
)
def test_odd_png_metadata_fails_nothing(extra):
    assert corners(shown(with_chunks(saved(quarters(), "png"), extra))) == CORNERS


@pytest.mark.parametrize(
    ("marker", "content"), [(0xE2, b"ICC_PROFILE\0"), (0xE2, b"MPF\0junk"), (0xE0, b"JFIF")]
)
def test_odd_jpeg_segments_fail_nothing(marker, content):
    assert corners(shown(with_segment(saved(quarters(), "jpeg"), marker, content))) == CORNERS


@pytest.mark.parametrize(("kind", "ending"), [("jpeg", 2), ("png", 12), ("gif", 1)])
def test_a_file_that_lacks_only_its_end_mark_is_whole(kind, ending):
    assert corners(shown(saved(quarters(), kind)[:-ending])) == CORNERS


@pytest.mark.parametrize("kind", INPUTS)
def test_what_follows_the_picture_is_ignored(kind):
    assert corners(shown(saved(quarters(), kind) + b"\0\0\0\x18ftypmp42" + bytes(range(256)))) == CORNERS


@pytest.mark.parametrize("kind", ["mpo", "tiff", "heif"])
def test_further_pictures_are_not_an_animation(kind):
    picture = shown(saved(quarters(), kind, save_all=True, append_images=[noise((96, 64))]), format="webp")
    assert (picture.n_frames, corners(picture)) == (1, CORNERS)


@pytest.mark.parametrize("kind", INPUTS)
def test_a_cut_off_file_is_undecodable(kind):
    data = saved(noise((200, 200)), kind)
    with pytest.raises(Undecodable, match="cut off"):
        variant(data[: len(data) * 2 // 3])


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize(
    "original", [saved(noise((90, 60)), "png"), animated("gif", [50] * 3)], ids=["still", "reel"]
)
def test_measure_tells_a_whole_variant_from_a_cut_one(original, output):
    data = variant(original, width=45, format=output)
    assert measure(data) == (45, 30)
    assert [measure(data[:length]) for length in (0, len(data) // 2, -13, -1)] == [None] * 4


@pytest.mark.parametrize("width", [1000, 300, 20])
@pytest.mark.parametrize(("kind", "mode"), [("png", "RGBA"), ("png", "LA"), ("png", "P"), ("tiff", "RGBA")])
def test_hidden_colours_leave_no_halo(kind, mode, width):
    stripes = np.zeros((64, 2400, 4), np.uint8)
    stripes[:, np.arange(2400) % 200 < 101] = 255
    picture = Image.fromarray(stripes)
    picture = picture.quantize() if mode == "P" else picture.convert(mode)
    pixels = np.asarray(shown(saved(picture, kind), width=width).convert("RGBA"))
    assert pixels[..., 3].min() < 200
    assert pixels[pixels[..., 3] > 16][:, :3].min() >= 240


@pytest.mark.parametrize("output", ["webp", "avif", "png"])
@pytest.mark.parametrize("kind", ["png", "webp", "avif", "heif", "tiff", "gif"])
def test_transparency_is_kept(kind, output):
    picture = quarters().convert("RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, 48, 64))
    result = shown(saved(picture, kind), width=48, format=output)
    assert at(result, 0.2)[3] < 4 and near(at(result, 0.8, 0.2), (*GREEN, 255), 12)


@pytest.mark.parametrize(
    ("bits", "colour_type", "row", "key"),
    [
        (1, 0, b"\xf0", (1,)),
        (2, 0, b"\x55\xaa", (1,)),
        (4, 0, b"\x55\x55\xaa\xaa", (5,)),
        (8, 0, b"\5" * 4 + b"\6" * 4, (5,)),
        (16, 0, b"\5\1" * 4 + b"\5\2" * 4, (0x501,)),
        (8, 2, b"\1\2\3" * 4 + b"\1\2\4" * 4, (1, 2, 3)),
        (16, 2, b"\5\1" * 12 + b"\6\1" * 12, (0x501,) * 3),
    ],
)
def test_a_colour_key_clears_exactly_its_colour(bits, colour_type, row, key):
    picture = shown(
        raw_png((8, 8), bits, colour_type, row, chunk(b"tRNS", struct.pack(f">{len(key)}H", *key)))
    )
    assert (at(picture, 0.2)[3], at(picture, 0.8)[3]) == (0, 255)


@pytest.mark.parametrize("mode", ["RGBA", "LA"])
def test_jpeg_is_flattened_on_the_background(mode):
    clear = saved(Image.new(mode, (32, 32)), "png")
    assert near(at(shown(clear, format="jpeg")), (255, 255, 255))
    assert near(at(shown(clear, format="jpeg", background="#3246c8")), BLUE)
    assert shown(clear, format="jpeg").info["progressive"]


def test_pad_fills_the_bars_and_enlarges_nothing():
    original = saved(Image.new("RGB", (40, 20), RED), "png")
    picture = shown(original, width=80, height=80, fit="pad", background="#3246c8")
    assert sorted(picture.convert("RGB").getcolors()) == [(800, RED), (5600, BLUE)] and at(picture)[:3] == RED
    assert at(shown(original, width=80, height=80, fit="pad", background="transparent"), 0, 0)[3] == 0


@pytest.mark.parametrize("width", [500, 50])
@pytest.mark.parametrize("mode", ["1", "P"])
def test_dithering_is_resized_smoothly(mode, width):
    chequers = Image.fromarray(np.indices((200, 2000)).sum(0) % 2 == 0).convert(mode)
    darkest, lightest = shown(saved(chequers, "png"), width=width).convert("L").getextrema()
    assert 115 < darkest <= lightest < 140


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize(("size", "table"), [((8, 70_000), {}), ((70_000, 2), {"width": None, "height": 9})])
def test_an_encoders_size_limit_fails_nothing(size, table, output):
    picture = shown(saved(Image.new("RGB", size, RED), "png"), format=output, **table)
    assert max(picture.size) > 16_000 and near(at(picture), RED)


@pytest.mark.parametrize("kind", ["jpeg", "png"])
@pytest.mark.parametrize("size", [(1, 1), (5000, 1), (1, 5000), (3, 2), (17, 4001)])
def test_slivers_render_in_every_fit(size, kind):
    original = saved(Image.new("RGB", size, RED), kind)
    for fit in ("inside", "cover", "pad"):
        assert near(at(shown(original, width=33, height=21, fit=fit)), RED)


def test_lossless_webp_is_exact():
    picture = noise((40, 30))
    assert shown(saved(picture, "png"), format="webp", lossless=True).tobytes() == picture.tobytes()


@pytest.mark.parametrize("kind", ["jpeg", "png"])
def test_a_variant_looks_the_same_alone_and_in_company(kind):
    scene = noise((201, 151)).resize((1603, 1205), Image.Resampling.BICUBIC).filter(ImageFilter.SHARPEN)
    original = saved(scene, kind, compress_level=1)
    recipes = [
        recipe(width=960, effort=0),
        recipe(width=400, effort=0),
        recipe(width=160, height=160, fit="cover", effort=0).with_focal((0.4, 0)),
    ]
    for together in render(original, recipes):
        (alone,) = render(original, [recipes[together.index]])
        a, b = (np.asarray(Image.open(io.BytesIO(each.data)), float) for each in (together, alone))
        assert np.abs(a - b).mean() < 4  # Unrelated pictures of this kind differ by about 60.


def test_recipes_with_the_same_output_are_encoded_once():
    first, second, other = render(
        saved(quarters(), "png"), [recipe(width=800), recipe(), recipe(format="webp")]
    )
    assert first.data is second.data and other.data != first.data


def test_the_placeholder_is_tiny_and_has_the_visible_colour():
    picture = Image.new("RGBA", (400, 200), (0, 255, 0, 0))
    picture.paste((*RED, 255), (0, 0, 200, 200))
    (placeholder,) = render(saved(picture, "png"), [], placeholder=True)
    head, _, data = placeholder.data_url.partition(",")

    assert near(bytes.fromhex(placeholder.color[1:]), RED, 4)
    assert head == "data:image/webp;base64" and len(data) < 400
    assert Image.open(io.BytesIO(base64.b64decode(data))).size == (16, 8)


@pytest.mark.parametrize("size", [(100, 75), (400, 300), (777, 333)])
def test_the_placeholder_of_a_plain_picture_has_exactly_its_colour(size):
    (placeholder,) = render(saved(Image.new("RGB", size, "#1e80dd"), "png"), [], placeholder=True)
    assert placeholder.color == "#1e80dd"


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
async def test_chromium_decodes_every_output_format():
    draw = """async (url) => {
        const image = Object.assign(new Image(), {src: url});
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        return [image.width, image.height, ...context.getImageData(10, 10, 1, 1).data];
    }"""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page()
        for original in (saved(quarters(), "png"), animated("gif", [9000, 9000], loop=1)):
            for output in OUTPUTS:
                data = base64.b64encode(variant(original, format=output)).decode()
                width, height, *colour = await page.evaluate(draw, f"data:image/{output};base64,{data}")
                assert (width, height) == (96, 64) and near(colour, (*RED, 255), 10), output
        await browser.close()

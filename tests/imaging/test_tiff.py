"""Ways of laying out a TIFF's samples. `test_colour` has what the samples may mean."""

import struct
import zlib

import numpy as np
import pytest

from imaging.pictures import at, near, noise, quarters, raw_tiff, saved, shown, tiff_of
from stillroom.rules.errors import Undecodable

SIZE = (37, 21)
PIXELS = np.asarray(noise(SIZE))


def differences(block: np.ndarray, predictor: int) -> bytes:
    """Take rows of pixels of samples."""
    if predictor == 1:
        return block.tobytes()
    if predictor == 3:
        octets = block.astype(block.dtype.newbyteorder(">")).view(np.uint8)
        by_place = octets.reshape(len(block), -1, block.itemsize).transpose(0, 2, 1)
        block = by_place.reshape(len(block), -1, block.shape[2])
    return np.diff(block, axis=1, prepend=np.zeros_like(block[:, :1])).astype(block.dtype).tobytes()


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("separate", [False, True])
@pytest.mark.parametrize("tiled", [False, True])
@pytest.mark.parametrize(("dtype", "predictor"), [("f4", 1), ("f4", 3), ("f2", 3), ("u4", 2)])
def test_deep_colour_is_read_in_every_layout(order, separate, tiled, dtype, predictor):
    pixels = PIXELS / 255 if dtype[0] == "f" else PIXELS.astype("u4") * 0x01010101
    if tiled:
        pixels = np.pad(pixels, ((0, 11), (0, 11), (0, 0)))
    width = 16 if tiled else SIZE[0]
    blocks = [
        plane[top : top + 16, left : left + width].astype(order + dtype)
        for plane in (np.dsplit(pixels, 3) if separate else [pixels])
        for top in (0, 16)
        for left in range(0, SIZE[0], width)
    ]
    tags = {258: [8 * int(dtype[1])] * 3, 259: [8], 262: [2], 277: [3], 284: [1 + separate], 317: [predictor]}
    tags |= {339: [3 if dtype[0] == "f" else 1] * 3} | ({322: [16], 323: [16]} if tiled else {278: [16]})
    strips = [zlib.compress(differences(block, predictor)) for block in blocks]

    assert shown(tiff_of(strips, SIZE, order, tags)).tobytes() == PIXELS.tobytes()


@pytest.mark.parametrize("bits", [2, 4, 6, 10, 12, 14])
def test_samples_that_straddle_bytes_are_scaled(bits):
    top = 2**bits - 1
    row = f"{top // 3:0{bits}b}{top:0{bits}b}{0:0{bits}b}" * 3
    row += "0" * (-len(row) % 8)
    strip = int(row, 2).to_bytes(len(row) // 8) * 2
    picture = shown(tiff_of([strip], (3, 2), "<", {258: [bits] * 3, 262: [2], 277: [3]}))
    assert picture.convert("RGB").getcolors() == [(6, (85, 255, 0))]


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")  # Pillow tries it first.
def test_a_big_endian_bigtiff_is_read():
    tags = {256: 1, 257: 1, 258: 8, 262: 1, 273: 16, 279: 1}
    table = b"".join(struct.pack(">HHQH6x", tag, 3, 1, value) for tag, value in tags.items())
    original = b"MM" + struct.pack(">HH2xQBxQ", 43, 8, 18, 77, len(tags)) + table + bytes(8)
    assert at(shown(original))[0] == 77


def test_a_strip_for_each_row_is_not_too_many(monkeypatch):
    monkeypatch.setattr("stillroom.imaging.headers.base.MAX_READS", 200)
    strips = [struct.pack("<e", 0.5)] * 100
    original = tiff_of(strips, (1, 100), "<", {258: [16], 262: [1], 278: [1], 339: [3]})
    assert near(at(shown(original)), (128,), 1)


def test_a_palette_of_8_bit_colours_is_not_black():
    assert at(shown(raw_tiff([0], "<u1", 3, {320: [200] * 256 + [100] * 256 + [50] * 256})))[:3] == (
        200,
        100,
        50,
    )


def test_missing_samples_are_not_made_up():
    with pytest.raises(Undecodable):
        shown(raw_tiff([0.5] * 3, "<f4", 2, {257: [9]}))


def test_floating_point_lab_is_refused_and_not_shown_as_white():
    with pytest.raises(Undecodable):
        shown(raw_tiff([50, 20, -30], "<f4", 8))


@pytest.mark.parametrize("dtype", ["<u1", ">u2"])
@pytest.mark.parametrize(
    ("pixel", "tags", "wanted"),
    [
        ([64], {}, (64, 64, 64, 255)),
        ([64, 128], {338: [2]}, (64, 64, 64, 128)),
        ([200, 40, 90], {}, (200, 40, 90, 255)),
        ([200, 40, 90], {284: [2]}, (200, 40, 90, 255)),
        ([200, 40, 90, 128], {338: [2]}, (200, 40, 90, 128)),
        ([255, 0, 0, 0], {}, (0, 255, 255, 255)),
    ],
)
def test_the_photometric_tag_may_be_missing(dtype, pixel, tags, wanted):
    original = raw_tiff([value * (257 if dtype == ">u2" else 1) for value in pixel], dtype, None, tags)
    assert near(at(shown(original)), wanted, 1)


def test_a_palette_needs_no_photometric_tag():
    colours = [200 * 257] * 256 + [100 * 257] * 256 + [50 * 257] * 256
    assert at(shown(raw_tiff([0], "<u1", None, {320: colours}))) == (200, 100, 50, 255)


def untagged(mode, compression):
    whole = saved(quarters().convert(mode), "tiff", compression=compression)
    entry = struct.pack("<HHI", 262, 3, 1)
    assert entry in whole
    return whole.replace(entry, struct.pack("<HHI", 263, 3, 1))


@pytest.mark.parametrize("compression", ["raw", "tiff_lzw", "jpeg"])
@pytest.mark.parametrize("mode", ["L", "RGB", "CMYK"])
def test_nor_does_a_file_that_is_otherwise_ordinary(mode, compression):
    assert near(at(shown(untagged(mode, compression)), 0.2, 0.2), at(quarters().convert(mode), 0.2, 0.2), 3)


@pytest.mark.parametrize("compression", ["raw", "jpeg"])
def test_ycbcr_without_it_is_refused_and_not_shown_as_rgb(compression):
    with pytest.raises(Undecodable, match="rare form"):
        shown(untagged("YCbCr", compression))

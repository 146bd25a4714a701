"""Ways of laying out a TIFF's samples. `test_colour` has what the samples may mean."""

import struct
import zlib

import numpy as np
import pytest
from PIL import ImageChops

from imaging.pictures import at, near, noise, quarters, raw_tiff, saved, shown, tiff_of
from stillroom.rules.errors import Undecodable, UnsupportedType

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


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("compression", [1, 8])
@pytest.mark.parametrize(
    ("dtype", "white"), [("u2", 2**16 - 1), ("i2", 2**15 - 1), ("i4", 2**31 - 1), ("f4", 1)]
)
def test_deep_grey_is_read_in_either_byte_order(order, compression, dtype, white):
    data = (PIXELS[..., 0] / 255 * white).astype(order + dtype).tobytes()
    tags = {258: [8 * int(dtype[1])], 259: [compression], 262: [1], 339: ["uif".index(dtype[0]) + 1]}
    original = tiff_of([zlib.compress(data) if compression == 8 else data], SIZE, order, tags)
    assert shown(original).getchannel(0).tobytes() == PIXELS[..., 0].tobytes()


@pytest.mark.parametrize(
    ("dtype", "channels", "tags"),
    [("u2", 4, {262: [5]}), ("u1", 4, {262: [2], 338: [1]}), ("u1", 3, {262: [8]})],
    ids=["deep CMYK", "premultiplied alpha", "Lab"],
)
def test_uncompressed_planes_look_as_interleaved_samples_do(dtype, channels, tags):
    pixels = np.dstack([PIXELS // 2, np.full(PIXELS.shape[:2], 200)])[..., :channels]
    pixels = (pixels * (257 if dtype == "u2" else 1)).astype("<" + dtype)
    tags = tags | {258: [8 * int(dtype[1])] * channels, 277: [channels]}
    planes = [plane.tobytes() for plane in np.dsplit(pixels, channels)]

    separate = shown(tiff_of(planes, SIZE, "<", tags | {284: [2]}))
    assert separate.tobytes() == shown(tiff_of([pixels.tobytes()], SIZE, "<", tags)).tobytes()


def test_uncompressed_ycbcr_with_halved_colour_is_read():
    red = bytes([76] * 4 + [85, 255])  # Four samples of brightness share two of colour.
    original = tiff_of([red * 16], (8, 8), "<", {258: [8] * 3, 262: [6], 277: [3], 530: [2, 2]})
    assert near(at(shown(original)), (255, 0, 0), 2)


def test_missing_strips_are_not_shown_as_black():
    with pytest.raises(Undecodable):
        shown(tiff_of([bytes([200]) * 16] * 2, (8, 8), "<", {258: [8], 262: [1], 278: [2]}))


def test_missing_samples_are_not_made_up():
    with pytest.raises(Undecodable):
        shown(raw_tiff([0.5] * 3, "<f4", 2, {257: [9]}))


def test_floating_point_lab_is_refused_and_not_shown_as_white():
    with pytest.raises(Undecodable):
        shown(raw_tiff([50, 20, -30], "<f4", 8))


def untagged(mode, compression):
    whole = saved(quarters().convert(mode), "tiff", compression=compression)
    entry = struct.pack("<HHI", 262, 3, 1)
    assert entry in whole
    return whole.replace(entry, struct.pack("<HHI", 263, 3, 1))


@pytest.mark.parametrize("mode", ["L", "P", "RGB", "YCbCr"])
def test_a_missing_photometric_tag_is_named(mode):
    with pytest.raises(UnsupportedType, match="no Photometric tag"):
        shown(untagged(mode, "raw"))


def test_a_fax_needs_none():
    # It was written with 0 for black, and a fax has 0 for white.
    picture = shown(untagged("1", "group4")).convert("L")
    assert picture.tobytes() == ImageChops.invert(quarters().convert("1").convert("L")).tobytes()


@pytest.mark.parametrize("tags", [{274: [6], 34665: [9999]}, {274: [6], 700: list(b'tiff:Orientation="3"')}])
def test_it_is_turned_once_whatever_else_its_metadata_says(tags):
    picture = shown(tiff_of([b"\0\xff"], (2, 1), "<", {258: [8], 262: [1]} | tags)).convert("L")
    assert (picture.size, picture.tobytes()) == ((1, 2), b"\0\xff")

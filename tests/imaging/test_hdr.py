"""PQ and HLG, and the places where a HEIF may declare them."""

import io
import struct

import numpy as np
import pillow_heif
import pytest
from PIL import Image

from imaging.pictures import animated, at, chunk, near, saved, shown, with_chunks
from stillroom.imaging.headers import boxes
from stillroom.imaging.headers.base import Colours, Reader
from stillroom.imaging.probe import probe

PQ, HLG = 16, 18
TO_2020 = np.array([(0.6274, 0.3293, 0.0433), (0.0691, 0.9195, 0.0114), (0.0164, 0.0880, 0.8956)])
BRICK = (180, 60, 40)


def linear(colour):
    return np.where(
        (signal := np.array(colour) / 255) <= 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4
    )


def signal(colour, nits, transfer=PQ):
    """Return an sRGB colour, on a screen whose white has `nits`, as BT.2100 codes it."""
    light = TO_2020 @ linear(colour) * nits
    if transfer == PQ:
        power = (light / 1e4) ** 0.1593017578125
        return ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375
    scene = light / 1000 * (light @ (0.2627, 0.6780, 0.0593) / 1000) ** (1 / 1.2 - 1)
    logarithmic = 0.17883277 * np.log(np.maximum(12 * scene - 0.28466892, 1e-9)) + 0.55991073
    return np.where(scene <= 1 / 12, np.sqrt(3 * scene), logarithmic)


def hdr_png(colour, nits, transfer=PQ, alpha=()):
    levels = (*(round(255 * value) for value in signal(colour, nits, transfer)), *alpha)
    picture = Image.new("RGBA" if alpha else "RGB", (32, 32), levels)
    return with_chunks(saved(picture, "png"), chunk(b"cICP", bytes([9, transfer, 0, 1])))


@pytest.mark.parametrize(("transfer", "nits"), [(PQ, 300), (PQ, 600), (PQ, 4000), (HLG, 300), (HLG, 600)])
@pytest.mark.parametrize(
    "colour", [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (0, 255, 255)], ids=str
)
def test_a_bright_colour_stays_pure(colour, transfer, nits):
    assert near(at(shown(hdr_png(colour, nits, transfer))), colour, 40)


@pytest.mark.parametrize("nits", [400, 1000, 4000])
def test_a_bright_colour_keeps_its_hue(nits):
    red, green, blue = linear(at(shown(hdr_png((255, 160, 90), nits)))[:3])
    assert red > 0.85 and (green / red, blue / red) == pytest.approx(linear((160, 90)), abs=0.03)


@pytest.mark.parametrize("transfer", [PQ, HLG])
def test_a_colour_of_ordinary_brightness_stays_as_it_is_under_its_alpha(transfer):
    assert near(at(shown(hdr_png(BRICK, 203, transfer, (99,)))), (*BRICK, 99), 4)


def without_colr(data, *, on_tiles):
    """Unlink the `colr` boxes from the primary item, and from the tiles too unless they stay `on_tiles`."""
    file, result = Reader(io.BytesIO(data)), bytearray(data)
    if not on_tiles:
        return data.replace(b"colr", b"free")
    meta = boxes.need(file, None, b"meta")
    names = [atom.name for atom in boxes.children(file, boxes.need(file, meta, b"iprp", b"ipco"))]
    links = boxes.need(file, meta, b"iprp", b"ipma")
    offset = links.start + 8
    while offset < links.end:
        item, count = struct.unpack_from(">HB", data, offset)
        for link in range(offset + 3, offset := offset + 3 + count):
            if item == boxes.primary_item(file, meta) and names[(data[link] & 127) - 1] == b"colr":
                result[link] = 0
    assert result != data
    return bytes(result)


@pytest.mark.parametrize("transfer", [PQ, HLG])
def test_a_grid_takes_its_colours_from_its_tiles(transfer):
    pixel = struct.pack("<3H", *(round(65535 * value) for value in signal(BRICK, 203, transfer)))
    declared = {"color_primaries": 9, "transfer_characteristics": transfer, "matrix_coefficients": 9}
    pillow_heif.from_bytes("RGB;16", (128, 128), pixel * 128**2).save(
        file := io.BytesIO(), quality=95, tile_size=64, full_range_flag=1, **declared
    )
    assert near(at(shown(without_colr(file.getvalue(), on_tiles=True))), BRICK, 8)


@pytest.mark.parametrize("subsampling", ["4:0:0", "4:2:0", "4:2:2", "4:4:4"])
@pytest.mark.parametrize("frames", [1, 3])
@pytest.mark.parametrize("timing", ["unspecified", "constant", "model"])
def test_an_avif_with_no_colr_takes_its_colours_from_its_stream(frames, subsampling, timing):
    options = {"color-primaries": "9", "transfer-characteristics": "16", "timing-info": timing}
    data = animated("avif", [50] * frames, subsampling=subsampling, advanced=options)
    assert probe(io.BytesIO(without_colr(data, on_tiles=False))).colours == Colours(9, PQ)


def test_so_does_one_whose_colr_leaves_them_unspecified():
    data = animated("avif", [50], advanced={"color-primaries": "9", "transfer-characteristics": "16"})
    start = data.index(b"nclx") + 4
    assert probe(io.BytesIO(data[:start] + b"\0\2\0\2" + data[start + 4 :])).colours == Colours(9, PQ)

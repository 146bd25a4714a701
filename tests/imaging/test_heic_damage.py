"""A HEIC with a part missing is refused, and so is one that asks for unbounded work."""

import contextlib
import io
import os
import random
import subprocess
import sys
from dataclasses import replace
from itertools import product

import pytest
from PIL import Image

from imaging import heics
from imaging.heics import Item, coded, derived, grid, heic, ispe
from imaging.pictures import photo, recipe, shown
from stillroom.imaging.heic import assembly
from stillroom.imaging.memory import expected_memory
from stillroom.imaging.probe import probe
from stillroom.rules.errors import ImageTooLarge, Undecodable, UnsupportedType

SIZE = (256, 256)
PHOTO = photo(SIZE)
WHOLE = coded(PHOTO, options="qp=25:wpp=0")
LARGE = coded(Image.new("RGB", (640, 640)))


def refused(item: Item) -> bool:
    try:
        shown(heic(item))
    except Undecodable:
        return True
    return False


def slices_of(item: Item) -> list[bytes]:
    slices, data = [], item.data
    while data:
        end = 4 + int.from_bytes(data[:4])
        slices.append(data[4:end])
        data = data[end:]
    return slices


def made_of(item: Item, slices: list[bytes]) -> Item:
    return replace(item, data=b"".join(len(each).to_bytes(4) + each for each in slices))


def without_slice(item: Item, index: int) -> Item:
    slices = slices_of(item)
    del slices[index]
    assert slices
    return made_of(item, slices)


@pytest.mark.parametrize("form", [("420", 8), ("420", 10), ("400", 8), ("444", 8, 0)])
def test_a_missing_slice_is_not_filled_from_an_earlier_tile(form):
    tile = coded(PHOTO, *form, options="qp=25:slices=3")
    assert not refused(grid([tile] * 3, 3, (768, 256)))
    for place, index in product(range(3), repeat=2):
        tiles = [tile] * 3
        tiles[place] = without_slice(tile, index)
        assert refused(grid(tiles, 3, (768, 256)))


def test_a_missing_slice_is_not_filled_from_memory_that_held_something_else():
    # With this variable, glibc fills the memory that it hands out with a byte that is not zero.
    script = """
import io, sys
from stillroom.imaging.heic.assembly import Assembly
Assembly(io.BytesIO(sys.stdin.buffer.read())).decoded()
"""
    data = heic(without_slice(coded(PHOTO, options="qp=25:slices=2"), 1))
    dirty = os.environ | {"MALLOC_PERTURB_": "85"}
    result = subprocess.run([sys.executable, "-c", script], input=data, env=dirty, capture_output=True)
    assert b"a part of the picture is missing" in result.stderr


def test_a_slice_that_ffmpeg_finds_cut_short_is_refused():
    grey = coded(PHOTO, "400", options="qp=25")
    (whole,) = slices_of(grey)
    assert refused(made_of(grey, [whole[: len(whole) // 3]]))


@pytest.mark.parametrize("colour", ["black", "yellow", "cyan", "lime"])
@pytest.mark.parametrize("matrix", [0, 6, 8])
def test_a_colour_with_a_plane_of_zeros_is_not_taken_for_a_gap(colour, matrix):
    assert not refused(coded(Image.new("RGB", (64, 64), colour), "444", matrix=matrix))


def test_a_gap_in_the_padding_beyond_the_picture_fails_nothing():
    tile = coded(PHOTO, options="qp=25:slices=2")
    whole, padded = (shown(heic(grid([each], 1, (256, 64)))) for each in (tile, without_slice(tile, 1)))
    assert padded.tobytes() == whole.tobytes()


def test_true_black_is_not_taken_for_a_missing_slice():
    black = coded(Image.new("L", SIZE), "400", options="lossless=1:slices=2")
    assert shown(heic(grid([black] * 4, 2, (512, 512)))).getextrema() == (0, 0)
    assert refused(WHOLE.beside(without_slice(black, 1)))


@pytest.mark.parametrize("share", [0.1, 0.5, 0.95])
def test_data_that_a_failed_copy_left_blank_is_refused(share):
    data, start = WHOLE.data, int(len(WHOLE.data) * share)
    assert refused(replace(WHOLE, data=data[:start].ljust(len(data), b"\0")))
    assert refused(replace(WHOLE, data=data[:start] + bytes(8) + data[start + 8 :]))
    assert refused(replace(WHOLE, data=data[:start] + b"\0\0\1" + data[start + 3 :]))
    assert refused(replace(WHOLE, data=data[:start]))


@pytest.mark.parametrize(
    "data",
    [
        WHOLE.data + bytes(64),
        (len(WHOLE.data) + 60).to_bytes(4) + WHOLE.data[4:] + bytes(64),
        b"\0\0\0\5\x4e\1\5\xff\xff" + WHOLE.data,
    ],
    ids=["zeros after the slice", "zeros at its end", "a broken message"],
)
def test_padding_and_messages_fail_nothing(data):
    assert shown(heic(replace(WHOLE, data=data))).tobytes() == shown(heic(WHOLE)).tobytes()


@pytest.mark.parametrize(
    "item",
    [
        grid([WHOLE] * 2, 2, (513, 256)),
        replace(grid([WHOLE] * 4, 2, (512, 512)), sources=(WHOLE,) * 3),
        grid([WHOLE, coded(PHOTO, bits=10)], 2, (512, 256)),
        grid([WHOLE, coded(PHOTO.reduce(2))], 2, (384, 256)),
        replace(grid([WHOLE], 1, (200, 200)), properties=(ispe(SIZE),)),
        replace(WHOLE, properties=(WHOLE.properties[0], ispe((258, 256)))),
        replace(WHOLE, properties=(WHOLE.properties[0], ispe((200, 200)))),
        replace(LARGE, properties=(LARGE.properties[0], ispe((16, 16)))),
        replace(WHOLE, properties=(ispe(SIZE),)),
        replace(WHOLE, kind=b"vvc1"),
    ],
    ids=[
        "uncovered",
        "a tile short",
        "two depths",
        "two sizes",
        "a smaller grid",
        "a smaller stream",
        "a larger stream",
        "a far larger stream",
        "no parameters",
        "another codec",
    ],
)
def test_parts_that_do_not_fit_together_are_refused(item):
    assert refused(item)


def test_a_picture_that_is_derived_from_itself_is_refused():
    data = heic(derived(WHOLE, SIZE))
    with pytest.raises(Undecodable):
        shown(data.replace(b"dimg\0\1\0\1\0\2", b"dimg\0\1\0\1\0\1"))


def test_naming_one_tile_many_times_over_is_bounded(monkeypatch):
    monkeypatch.setattr(assembly, "MAX_PARTS", 100)
    tile = coded(Image.new("RGB", (64, 64)))
    layers = heics.overlay({(x, 0): tile for x in range(10)}, (64, 64), (0, 0, 0))
    assert not refused(layers)
    assert refused(heics.overlay({(x, 0): layers for x in range(10)}, (64, 64), (0, 0, 0)))
    assert refused(grid([tile] * 121, 11, (64, 64)))


def test_a_small_picture_cannot_hide_a_vast_layer():
    vast = heics.overlay({(0, 0): WHOLE}, (60_000, 60_000), (0, 0, 0))
    assert refused(heics.overlay({(0, 0): vast}, (64, 64), (0, 0, 0)))


def test_the_memory_estimate_counts_what_a_crop_hides():
    size = (8192, 8192)
    item = derived(grid([WHOLE] * 1024, 32, size), size).having(heics.clap((0, 0, 64, 64), size))
    assert expected_memory(probe(io.BytesIO(heic(item))), [recipe()], 0) > 8 * size[0] * size[1]


def test_any_damage_is_a_refusal_or_a_picture():
    small = PHOTO.resize((100, 70))
    whole, dice = (
        heic(heics.tiled(small, options="qp=35").beside(coded(small, "400", options="qp=35"))),
        random.Random(1),
    )
    for _ in range(400):
        data = bytearray(whole)
        data[dice.randrange(len(data))] ^= 1 << dice.randrange(8)
        with contextlib.suppress(UnsupportedType, ImageTooLarge, Undecodable):
            assert shown(bytes(data), width=50).width <= 50

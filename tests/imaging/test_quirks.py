"""Files that stray from their specification, or use a corner of it, and that viewers show."""

import struct

import pytest

from imaging.pictures import (
    CORNERS,
    animated,
    at,
    chunk,
    corners,
    noise,
    quarters,
    raw_png,
    saved,
    shown,
    with_chunks,
)
from stillroom.rules.errors import Undecodable, UnsupportedType


def segment(marker: int, content: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, marker, len(content) + 2) + content


@pytest.mark.parametrize(
    "stray", [b"junk\0\xff\0", b"\xff" * 700, b"\xff\x01", b"\xff\xd8", b"\xff\xe5\0\0"], ids=len
)
def test_stray_bytes_between_jpeg_segments_are_passed_over(stray):
    original = saved(quarters(), "jpeg").replace(b"\xff\xdb", stray + b"\xff\xdb", 1)
    assert corners(shown(original)) == CORNERS


def test_a_progressive_jpeg_may_lack_its_end_mark_but_nothing_more():
    whole = saved(noise((90, 60)), "jpeg", progressive=True)
    assert shown(whole[:-2]).tobytes() == shown(whole).tobytes()
    for end in (-40, whole.rindex(b"\xff\xc4")):  # in the last scan, and before it
        with pytest.raises(Undecodable):
            shown(whole[:end])


def test_a_large_lossless_jpeg_is_shrunk():
    frame = segment(0xC3, struct.pack(">BHHB", 8, 400, 400, 1) + b"\1\x11\0")
    no_difference = segment(0xC4, b"\0\1" + bytes(16))
    scan = segment(0xDA, b"\1\1\0\1\0\0") + bytes(400 * 400 // 8)
    assert at(shown(b"\xff\xd8" + frame + no_difference + scan + b"\xff\xd9", width=16))[0] == 128


def test_a_long_jpeg_with_arithmetic_coding_is_read_up_to_a_named_limit():
    # Any bytes are a valid arithmetic code. The fill bytes put them past the decoder's first helping.
    head = segment(0xDB, b"\0" + b"\1" * 64) + segment(0xC9, struct.pack(">BHHB", 8, 8, 8, 1) + b"\1\x11\0")
    scan = segment(0xDA, b"\1\1\0\0\x3f\0") + b"\xff" * 15_999_000
    assert shown(b"\xff\xd8" + head + scan + b"\xff\xd9").size == (8, 8)
    with pytest.raises(UnsupportedType, match="arithmetic-coded JPEG of over 16 MB"):
        shown(b"\xff\xd8" + head + scan + b"\xff" * 1000 + b"\xd9")


@pytest.mark.parametrize(
    "extra",
    [
        chunk(b"tRNS", b"\0"),
        chunk(b"tRNS", bytes(6))[:-1] + b"!",
        chunk(b"acTL", b"\0"),
        chunk(b"acTL", struct.pack(">II", 2, 0)),
    ],
    ids=["short key", "key with a bad checksum", "short animation header", "no frames"],
)
def test_a_broken_optional_png_chunk_is_ignored(extra):
    assert corners(shown(with_chunks(saved(quarters(), "png"), extra))) == CORNERS


def test_more_alphas_than_a_palette_can_hold_are_ignored():
    original = raw_png((8, 8), 8, 3, bytes(8), chunk(b"PLTE", b"\1\2\3"), chunk(b"tRNS", bytes(300)))
    assert at(shown(original)) == (1, 2, 3, 255)


def test_a_png_that_lacks_its_palette_is_undecodable():
    with pytest.raises(Undecodable):
        shown(raw_png((8, 8), 8, 3, bytes(8)))


@pytest.mark.parametrize("ending", [b"", b";"])
def test_the_last_block_of_a_gif_may_lack_its_end(ending):
    assert corners(shown(saved(quarters(), "gif")[:-2] + ending)) == CORNERS


def test_stray_bytes_before_a_gifs_first_frame_are_passed_over():
    original = saved(quarters(), "gif").replace(b",\0\0\0\0", b"\x99,\0\0\0\0", 1)
    assert corners(shown(original)) == CORNERS


def test_a_heic_with_only_the_general_brand_is_known():
    original = saved(quarters(), "heif")
    end = int.from_bytes(original[:4])
    assert corners(shown(original[:end].replace(b"heic", b"mif1") + original[end:])) == CORNERS


def test_an_avif_sequence_has_the_size_of_its_track():
    data = bytearray(animated("avif", [50, 50]))
    start = data.index(b"tkhd") - 4
    struct.pack_into(">H2xH2x", data, start + int.from_bytes(data[start : start + 4]) - 8, 48, 64)
    assert shown(bytes(data)).size == (48, 64)

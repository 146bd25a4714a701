"""JPEGs that are whole but badly wrapped, and those that really lack a part."""

import random
import struct

import pytest
from PIL import Image

from imaging.pictures import CORNERS, corners, noise, quarters, saved, shown
from stillroom.rules.errors import Undecodable

FORMS = [{}, {"progressive": True}, {"restart_marker_rows": 1}, {"subsampling": 0, "optimize": True}]
THUMBNAIL = saved(noise((40, 30)), "jpeg")


def trailers():
    """As Samsung's phones append them: a named block, which holds a video or a picture, then a directory."""
    videos = (b"\0\0\0\x18ftypmp42" + random.Random(seed).randbytes(20_000) for seed in range(12))
    for content in (*videos, THUMBNAIL):
        yield (
            b"\0\0\xe1\x08\x17\0\0\0Motion_Panorama_MP4_000"
            + content
            + b"SEFH"
            + bytes(20)
            + b"\x18\0\0\0SEFT"
        )


@pytest.mark.parametrize("options", FORMS, ids=str)
def test_a_trailer_may_stand_in_place_of_the_end_mark(options):
    whole = saved(noise((160, 90)), "jpeg", **options)
    for trailer in (*trailers(), THUMBNAIL):
        assert shown(whole[:-2] + trailer).tobytes() == shown(whole).tobytes()


@pytest.mark.parametrize("share", [0.3, 0.6, 0.9])
@pytest.mark.parametrize("options", FORMS, ids=str)
def test_a_trailer_does_not_hide_that_a_file_is_cut_off(options, share):
    whole = saved(noise((480, 270)), "jpeg", **options)
    for trailer in (b"", *trailers()):
        with pytest.raises(Undecodable, match="cut off"):
            shown(whole[: int(len(whole) * share)] + trailer)


@pytest.mark.parametrize("first", [True, False], ids=["first", "after JFIF"])
@pytest.mark.parametrize("marker", [0xE1, 0xE2, 0xED, 0xFE])
@pytest.mark.parametrize(
    ("content", "stated"),
    [
        (b"Photoshop 3.0\0" + b"8BIM" * 3, 14),
        (random.Random(1).randbytes(30_000), 20),
        (bytes(30) + THUMBNAIL + bytes(9), 20),
        (bytes(30) + THUMBNAIL + bytes(9), 30),
        (bytes(30) + THUMBNAIL + bytes(9), 100),
        (bytes(30) + THUMBNAIL + THUMBNAIL, 900),
    ],
    ids=["text", "binary", "before a thumbnail", "at a thumbnail", "in its tables", "in its scan"],
)
def test_a_metadata_segment_may_state_too_small_a_length(content, stated, marker, first):
    whole = saved(quarters(), "jpeg")
    segment = struct.pack(">BBH", 0xFF, marker, stated + 2) + content
    picture = shown(whole[: 2 if first else 20] + segment + whole[20:])
    assert (picture.size, corners(picture)) == ((96, 64), CORNERS)


def test_the_orientation_after_a_short_segment_still_counts():
    tags = Image.Exif()
    tags[274] = 6
    whole = saved(quarters(), "jpeg", exif=tags.tobytes())
    assert shown(whole[:2] + b"\xff\xed\0\4 longer than it says" + whole[20:]).size == (64, 96)


@pytest.mark.parametrize("padding", [b"\xff", bytes(2), bytes(300_000)], ids=len)
def test_padding_may_come_before_any_amount_of_metadata(padding):
    whole, large = saved(quarters(), "jpeg"), b"\xff\xe1\xff\xff" + b"A" * 65_533
    assert corners(shown(whole[:20] + padding + large * 20 + whole[20:])) == CORNERS


def test_a_stray_thumbnail_with_no_end_is_not_taken_for_the_picture():
    whole = saved(quarters(), "jpeg")
    with pytest.raises(Undecodable, match="damaged header"):
        shown(whole[:20] + b"\xff\xe1\0\4text" + THUMBNAIL[:-2] + whole[20:])

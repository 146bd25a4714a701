import io
import struct
import zlib
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageSequence
from PIL.PngImagePlugin import Blend, Disposal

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
    photo,
    quarters,
    recipe,
    saved,
    shown,
    variant,
)
from stillroom.imaging.probe import probe
from stillroom.imaging.render import render
from stillroom.rules.errors import Undecodable


def frames(picture: Image.Image) -> list[Image.Image]:
    return [frame.convert("RGBA") for frame in ImageSequence.Iterator(picture)]


def durations(picture: Image.Image) -> list[int]:
    return [round(frame.info["duration"]) for frame in frames(picture)]


@pytest.mark.parametrize("output", ["webp", "avif", "png"])
@pytest.mark.parametrize("kind", ["gif", "png", "webp", "avif"])
def test_frames_and_timing_are_kept(kind, output):
    picture = shown(animated(kind, [70, 100, 300]), width=48, format=output)

    assert (picture.size, durations(picture)) == ((48, 32), [70, 100, 300])
    assert all(
        near(at(frame), colour) for frame, colour in zip(frames(picture), (RED, GREEN, BLUE), strict=True)
    )


@pytest.mark.parametrize(
    ("kind", "options", "plays"),
    [
        ("gif", {}, 1),
        ("gif", {"loop": 0}, 0),
        ("gif", {"loop": 2}, 3),  # A GIF counts repeats.
        ("gif", {"loop": 65535}, 65535),
        ("png", {"loop": 2}, 2),
        ("webp", {"loop": 1}, 1),
        ("avif", {}, 0),
    ],
)
@pytest.mark.parametrize("output", ["webp", "avif", "png"])
def test_the_number_of_plays_is_kept(kind, options, plays, output):
    # Through WebP again, because Pillow does not report an AVIF's.
    assert (
        shown(variant(animated(kind, [50, 50], **options), format=output), format="webp").info["loop"]
        == plays
    )


@pytest.mark.parametrize("kind", ["gif", "png", "webp"])
def test_frames_with_no_delay_run_as_in_a_browser(kind):
    assert durations(shown(animated(kind, [0, 10, 20]), format="webp")) == [100, 100, 20]


def test_fractions_of_a_millisecond_do_not_add_up():
    assert sum(durations(shown(animated("png", [1000 / 30] * 30), format="webp"))) == 1000


@pytest.mark.parametrize("table", [{"format": "jpeg"}, {"format": "webp", "still": True}, {"still": True}])
def test_a_still_is_the_first_frame(table):
    picture = shown(animated("gif", [50] * 3), **table)
    assert len(frames(picture)) == 1 and near(at(picture), RED)


def test_the_default_image_of_an_apng_is_not_a_frame():
    pictures = [Image.new("RGB", (32, 32), colour) for colour in (RED, GREEN, BLUE)]
    original = saved(
        pictures[0], "png", save_all=True, append_images=pictures[1:], default_image=True, duration=50
    )

    assert probe(io.BytesIO(original)).frames == 2
    assert [at(frame)[:3] for frame in frames(shown(original))] == [GREEN, BLUE]


@pytest.mark.parametrize("output", ["webp", "avif", "jpeg", "png"])
def test_nor_is_it_shown_when_there_is_only_one_frame(output):
    hidden = Image.new("RGB", (96, 64), "black")
    original = saved(hidden, "png", save_all=True, append_images=[quarters()], default_image=True)
    assert corners(shown(original, format=output)) == CORNERS


def test_a_translucent_patch_leaves_an_opaque_frame_opaque():
    veil = Image.new("RGBA", (32, 32), (0, 0, 0, 128))
    original = saved(
        Image.new("RGBA", (32, 32), RED), "png", save_all=True, append_images=[veil], blend=Blend.OP_OVER
    )
    assert near(at(frames(shown(original))[1]), (100, 20, 20, 255), 1)


@pytest.mark.parametrize("output", ["webp", "avif", "png"])
def test_a_gif_may_become_transparent_after_its_first_frame(output):
    first, second = Image.new("RGBA", (64, 64), RED), Image.new("RGBA", (64, 64))
    second.paste(GREEN, (32, 0, 64, 64))
    original = saved(first, "gif", save_all=True, append_images=[second], disposal=2, duration=50)
    last = frames(shown(original, format=output))[1]
    assert at(last, 0.2)[3] < 8 and near(at(last, 0.8), (*GREEN, 255), 10)


def test_every_frame_is_cropped_alike():
    original = saved(quarters(), "gif", save_all=True, append_images=[quarters().rotate(180)], duration=50)
    (result,) = render(original, [recipe(width=8, height=32, fit="cover").with_focal((0, 0))])
    first, second = frames(Image.open(io.BytesIO(result.data)))
    assert near(at(first, 0.9, 0.1), RED) and near(at(second, 0.9, 0.9), GREEN)


def test_an_interlaced_apng_keeps_every_frame():
    passes = [
        (0, 0, 8, 8),
        (4, 0, 8, 8),
        (0, 4, 4, 8),
        (2, 0, 4, 4),
        (0, 2, 2, 4),
        (1, 0, 2, 2),
        (0, 1, 1, 2),
    ]
    pictures = [noise((16, 16)).rotate(turn) for turn in (0, 90, 180)]
    original = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBB2xB", 16, 16, 8, 2, 1))
    original += chunk(b"acTL", struct.pack(">II", 3, 0))
    for index, pixels in enumerate(map(np.asarray, pictures)):
        rows = (row for x, y, across, down in passes for row in pixels[y::down, x::across])
        data = zlib.compress(b"".join(b"\0" + row.tobytes() for row in rows))
        original += chunk(b"fcTL", struct.pack(">3I8xHH2x", max(0, 2 * index - 1), 16, 16, 1, 10))
        original += chunk(b"fdAT", struct.pack(">I", 2 * index) + data) if index else chunk(b"IDAT", data)

    seen = frames(shown(original + chunk(b"IEND", b"")))
    assert [frame.convert("RGB").tobytes() for frame in seen] == [each.tobytes() for each in pictures]


@pytest.mark.parametrize("disposal", Disposal)
def test_the_patches_of_an_apng_are_placed_and_disposed_of(disposal):
    pictures = [quarters() for _ in range(4)]
    for step, picture in enumerate(pictures):
        picture.paste(GREEN, (9 * step, 5, 9 * step + 7, 20))
    first, *rest = (each.convert("RGBA") for each in pictures)
    original = saved(first, "png", save_all=True, append_images=rest, duration=40, disposal=disposal)
    got, wanted = (timeline(each) for each in (shown(original), Image.open(io.BytesIO(original))))
    assert np.array_equal(got, wanted)


def test_every_patch_has_the_files_palette_and_its_alpha():
    first, second = (Image.new("P", (8, 8), index) for index in (0, 1))
    for each in (first, second):
        each.putpalette([*RED, *BLUE])
    original = saved(first, "png", save_all=True, append_images=[second], transparency=b"\xff\x80")
    assert [at(frame) for frame in frames(shown(original))] == [(*RED, 255), (*BLUE, 128)]


@pytest.mark.parametrize("lost", [25, 60, 130])
def test_a_cut_off_apng_is_undecodable(lost):
    with pytest.raises(Undecodable):
        shown(animated("png", [50] * 3)[:-lost])


def test_an_apng_that_promises_more_frames_than_it_holds_is_shown():
    original = animated("png", [50] * 3)
    promised, more = (chunk(b"acTL", struct.pack(">II", count, 0)) for count in (3, 5000))
    assert promised in original
    assert len(frames(shown(original.replace(promised, more)))) == 3


def timeline(picture: Image.Image) -> list[np.ndarray]:
    """What is on the screen every 40 ms, weighted by its alpha."""
    return [
        np.asarray(frame.convert("RGBa"), float)
        for frame in frames(picture)
        for _ in range(round(frame.info["duration"] / 40))
    ]


def fading_caption(step):
    frame = photo((160, 96))
    draw = ImageDraw.Draw(frame, "RGBA")
    draw.rectangle((20, 10, 120, 50), (255, 255, 255, 240 - 4 * step))
    draw.ellipse((2 * step, 70, 2 * step + 16, 86), "black")
    return frame


def two_movers(step):
    frame = photo((203, 117))
    for corner in ((step, 4), (180 - step, 95)):
        frame.paste("white", (*corner, corner[0] + 12, corner[1] + 12))
    return frame


def moving_hole(step):
    frame = two_movers(step).convert("RGBA")
    frame.paste((0, 0, 0, 0), (2 * step, 40, 2 * step + 20, 60))
    return frame


def fading_away(step):
    frame = quarters().convert("RGBA")
    frame.putalpha(240 - 4 * step)
    return frame


@cache
def reel(scene, count):
    first, *rest = map(scene, range(count))
    return saved(first, "png", save_all=True, append_images=rest, duration=40, compress_level=0)


SCENES = [
    fading_caption,
    two_movers,
    moving_hole,
    fading_away,
    lambda step: photo((160, 96)).point(lambda level: level * (60 - step) // 60),
    lambda step: Image.new("RGB", (40, 40), (90 + step, 200 - step, 30)),
]


@pytest.mark.parametrize(
    "table", [{"format": "webp"}, {"format": "webp", "quality": 70}, {"format": "avif"}], ids=str
)
@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
def test_every_frame_matches_however_slowly_it_changes(scene, table):
    original = reel(scene, 61)
    got, wanted = timeline(shown(original, **table)), timeline(Image.open(io.BytesIO(original)))
    for seen, right in zip(got, wanted, strict=True):
        # Over 8 x 8 pixels the noise of compression cancels out, and a change that was left out does not.
        height, width = (side // 8 * 8 for side in right.shape[:2])
        errors = (seen - right)[:height, :width].reshape(height // 8, 8, width // 8, 8, 4).mean((1, 3))
        assert np.abs(errors).max() < 18 and np.abs(errors).mean() < 3


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
def test_a_lossless_animation_is_exact(scene):
    original = reel(scene, 12)
    got = timeline(shown(original, format="webp", lossless=True))
    assert np.array_equal(got, timeline(Image.open(io.BytesIO(original))))


def test_what_stands_still_is_coded_once():
    original = reel(two_movers, 30)
    assert len(variant(original, format="webp")) < 8 * len(variant(original, format="webp", still=True))


def test_like_frames_are_merged_only_as_far_as_a_duration_can_be_stated():
    frame = b"!\xf9\4\0\xff\xff\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0"
    original = b"GIF89a\1\0\1\0\x80\0\0" + bytes(6) + frame * 30 + b";"
    assert durations(shown(original, format="webp")) == [25 * 655_350, 5 * 655_350]


def test_the_patches_of_a_graphic_may_be_lossless_and_those_of_a_photo_are_not():
    def made_of(scene):
        return b"VP8L" in variant(reel(scene, 8), format="webp")

    assert made_of(lambda step: quarters().rotate(90 * step)) and not made_of(two_movers)

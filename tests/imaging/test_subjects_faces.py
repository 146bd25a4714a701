"""With a model, faces decide. OpenCV runs a made-up model here, and a real one if TEST_FACE_MODEL names it."""

import os
import struct
import subprocess
import sys

import pytest
from PIL import Image, ImageDraw

from stillroom.imaging.subjects import check_model, faces, find_focal, yunet
from stillroom.imaging.subjects.faces import Face

TALL, WIDE = (200, 300), (300, 200)


def face(x, y=0.4, height=0.2, score=0.9, turn=0):
    return Face(x, y, height / 2, height, score, turn)


def field(number, *parts):
    """One field of a protocol buffer: a whole number, or text and other fields joined."""

    def varint(n):
        return bytes([n]) if n < 128 else bytes([n & 127 | 128]) + varint(n >> 7)

    if isinstance(parts[0], int):
        return varint(number << 3) + varint(parts[0])
    body = b"".join(part.encode() if isinstance(part, str) else part for part in parts)
    return varint(number << 3 | 2) + varint(len(body)) + body


def made_up_model(folder, outputs=("cls", "obj", "bbox", "kps")):
    """An ONNX file with YuNet's outputs and fixed input, to which each red cell of 32 pixels is a face."""

    def tensor(name, shape, values):
        data = struct.pack(f"<{len(values)}f", *values)
        return field(5, *(field(1, n) for n in shape), field(2, 1), field(8, name), field(9, data))

    def node(kind, inputs, output, **lists):
        settings = (field(5, field(1, k), *(field(8, n) for n in v), field(20, 7)) for k, v in lists.items())
        return field(1, *(field(1, name) for name in inputs), field(2, output), field(4, kind), *settings)

    def port(number, name, shape):
        sides = field(2, *(field(1, field(1, n)) for n in shape))
        return field(number, field(1, name), field(2, field(1, field(1, 1), sides)))

    graph = [port(11, "input", (1, 3, 640, 640))]
    for stride in (8, 16, 32):
        graph.append(
            node("AveragePool", ["input"], f"p{stride}", kernel_shape=[stride] * 2, strides=[stride] * 2)
        )
        for output in outputs:
            name, count = f"{output}_{stride}", {"bbox": 4, "kps": 10}.get(output, 1)
            redness = [-1 / 255, 0, 1 / 255] if count == 1 and stride == 32 else [0, 0, 0]
            graph += [
                tensor(f"w{name}", (count, 3, 1, 1), redness * count),
                tensor(f"b{name}", (count,), [0 if count == 1 else 0.5] * count),
                node("Conv", [f"p{stride}", f"w{name}", f"b{name}"], name, kernel_shape=[1, 1]),
                port(12, name, (1, count, 640 // stride, 640 // stride)),
            ]
    path = folder / "model"
    path.write_bytes(field(1, 6) + field(7, *graph) + field(8, field(2, 11)))
    return str(path)


def test_the_point_is_the_middle_of_the_head_with_its_hair():
    assert faces.focal_of([face(0.8)], WIDE) == pytest.approx((0.8, 0.372))


def test_a_profile_keeps_the_back_of_its_head():
    assert faces.focal_of([face(0.5, turn=0.4)], WIDE)[0] == pytest.approx(0.48)


def test_a_group_that_fits_a_square_is_kept_together():
    assert faces.focal_of([face(0.15), face(0.3), face(0.65, score=0.7)], WIDE)[0] == pytest.approx(0.4)


def test_of_a_group_too_wide_for_a_square_the_larger_part_is_kept():
    assert faces.focal_of([face(0.08), face(0.7), face(0.9)], WIDE)[0] == pytest.approx(0.8)


def test_a_passer_by_is_left_out():
    assert faces.focal_of([face(0.3), face(0.7, height=0.08)], WIDE)[0] == pytest.approx(0.3)


def test_a_large_doubtful_face_does_not_displace_a_sure_one():
    found = [face(0.1, height=0.1), face(0.8, height=0.3, score=0.62)]

    assert faces.focal_of(found, WIDE)[0] == pytest.approx(0.1)


def test_a_square_gives_its_spare_room_to_the_hair():
    _, y = faces.focal_of([face(0.5, y=0.5, height=0.36)], TALL)

    assert y - 1 / 3 == pytest.approx(0.32 - 0.65 * 0.36)


def test_a_close_up_loses_hair_and_not_its_chin():
    _, y = faces.focal_of([face(0.5, y=0.55, height=0.6)], TALL)

    assert y + 1 / 3 == pytest.approx(0.85 + 0.07 * 0.6)


@pytest.mark.parametrize(("score", "expected"), [(0.7, (0.5, 0.5)), (0.9, (0.4, 0.372))])
def test_only_a_sure_face_moves_a_product(monkeypatch, score, expected):
    monkeypatch.setattr(yunet, "detect", lambda *_: [face(0.4, score=score)])
    picture = Image.new("RGB", WIDE, "white")
    picture.paste("navy", (90, 40, 210, 160))

    assert find_focal(picture, "model") == expected


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_opencv_finds_a_face_in_a_picture_of_another_size_than_the_models(tmp_path, mode):
    picture = Image.new(mode, (320, 213), "grey")
    picture.paste("red", (256, 64, 288, 96))
    picture.paste("blue", (32, 128, 64, 160))

    # The made-up face is 53 pixels tall, so with its hair the middle is 7.4 pixels above the cell's.
    assert find_focal(picture, made_up_model(tmp_path)) == (272 / 320, round(72.6 / 213, 3))


@pytest.mark.parametrize("size", [(1, 1), (320, 1), (3, 320), (213, 320)])
def test_with_no_face_the_point_is_the_one_found_with_no_model(tmp_path, size):
    picture = Image.effect_mandelbrot(size, (-2, -1, 0, 0.5), 30)

    assert find_focal(picture, made_up_model(tmp_path)) == find_focal(picture, None)


def test_opencv_prints_nothing_and_starts_no_thread(tmp_path):
    script = (
        "import sys, psutil; from stillroom.imaging.subjects import check_model;"
        "check_model(sys.argv[1]); print(psutil.Process().num_threads())"
    )
    command = [sys.executable, "-c", script, made_up_model(tmp_path)]

    assert subprocess.check_output(command, stderr=subprocess.STDOUT, text=True) == "1\n"


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "cannot be read: No such file"),
        (b"", "is empty"),
        (b"version https://git-lfs.github.com/spec/v1\n", "is a Git LFS pointer"),
        (b"\n\n<!DOCTYPE html>", "is a web page"),
        (b"\x08\x06" * 2**21 + b"\x08", "is too large"),
        (b"Entry not found", "is not a YuNet model"),
    ],
    ids=["missing", "empty", "pointer", "page", "large", "text"],
)
def test_a_wrong_file_is_named_with_where_to_get_the_right_one(tmp_path, content, complaint):
    path = tmp_path / "yunet.onnx"
    if content is not None:
        path.write_bytes(content)

    with pytest.raises(ValueError, match=f"yunet.onnx {complaint}.*opencv/face_detection_yunet"):
        check_model(str(path))


def test_a_model_of_another_kind_is_refused(tmp_path):
    with pytest.raises(ValueError, match="is not a YuNet model"):
        check_model(made_up_model(tmp_path, outputs=["logits"]))


def test_without_the_extra_the_message_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)

    with pytest.raises(ValueError, match=r"pip install '\.\[faces\]'"):
        check_model(made_up_model(tmp_path))


@pytest.mark.skipif("TEST_FACE_MODEL" not in os.environ, reason="TEST_FACE_MODEL names no YuNet file")
def test_the_real_model_finds_a_drawn_face():
    picture = Image.new("RGB", (320, 213), (120, 150, 170))
    draw = ImageDraw.Draw(picture)
    draw.ellipse((205, 30, 295, 130), (40, 30, 25))
    draw.ellipse((212, 50, 288, 150), (224, 172, 138))
    for box in ((227, 86, 243, 94), (257, 86, 273, 94), (244, 109, 256, 114), (236, 124, 264, 132)):
        draw.ellipse(box, (90, 50, 45))

    [found] = yunet.detect(picture, os.environ["TEST_FACE_MODEL"])

    assert (found.x, found.y) == pytest.approx((250 / 320, 100 / 213), abs=0.04)

"""Run a YuNet face detector through OpenCV, which is imported only when a model is first used.

OpenCV reshapes a model to each picture. onnxruntime would refuse the published file, whose input is fixed at 640 x 640.
"""

import os
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image

from stillroom.imaging.subjects.faces import Face
from stillroom.rules.geometry import inside

# OpenCV, numpy and the model were measured at 52 to 69 MB resident.
MODEL_BYTES = 100 * 2**20

LEAST_SCORE = 0.6
# YuNet's files are under 1 MB, so a much larger one is refused without being read to its end.
LARGEST_FILE = 4 * 2**20
# The network halves the picture five times, so its input is a multiple of this.
STRIDE = 32
# The cost grows with the area, so a picture that is nearly square is run smaller, to cost what a 4:5 one does.
LARGEST_SQUARE = (288, 288)
WHERE = "Get face_detection_yunet_2023mar.onnx from https://huggingface.co/opencv/face_detection_yunet."


def check_model(path: str) -> None:
    """Load the model for this process and run it once. Raises ValueError, saying what to do, if it is unusable."""
    _detector(path)


def detect(picture: Image.Image, path: str) -> list[Face]:
    """Return the faces in an RGB picture."""
    if min(picture.size) > LARGEST_SQUARE[0] - STRIDE:
        picture = picture.resize(inside(picture.size, LARGEST_SQUARE).size, Image.Resampling.BILINEAR)
    return _run(_detector(path), picture)


def _run(detector: Any, picture: Image.Image) -> list[Face]:
    import numpy

    width, height = picture.size
    padded = picture.crop((0, 0, width + -width % STRIDE, height + -height % STRIDE))
    pixels = numpy.frombuffer(padded.tobytes("raw", "BGR"), numpy.uint8)
    detector.setInputSize(padded.size)
    _, rows = detector.detect(pixels.reshape(padded.height, padded.width, 3))
    return [] if rows is None else [_face(row, picture) for row in rows.tolist() if min(row[2:4]) > 0]


def _face(row: list[float], picture: Image.Image) -> Face:
    # A row is the box, then x and y of both eyes, the nose and both ends of the mouth, then the score.
    left, top, width, height = row[:4]
    x, y = left + width / 2, top + height / 2
    across, down = picture.size
    turn = min(max(-0.5, (row[8] - x) / width), 0.5)
    return Face(x / across, y / down, width / across, height / down, row[14], turn)


@cache
def _detector(path: str) -> Any:
    model = _read(path)
    cv2 = _opencv()
    import numpy

    try:
        # Given a path, OpenCV would go by its ending, and a mounted secret or a cached download may have none.
        weights, no_config = numpy.frombuffer(model, numpy.uint8), numpy.empty(0, numpy.uint8)
        detector = cv2.FaceDetectorYN.create("onnx", weights, no_config, (STRIDE, STRIDE), LEAST_SCORE)
        # A model of another kind can load, and fail only when it is run.
        _run(detector, Image.new("RGB", (3 * STRIDE, 2 * STRIDE)))
    except cv2.error as error:
        raise ValueError(f"{path} is not a YuNet model from 2023 or later, or is damaged. {WHERE}") from error
    return detector


def _read(path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            model = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise ValueError(f"The face model {path} cannot be read: {error.strerror}. {WHERE}") from error
    start = model[:64].lstrip()
    if start.startswith(b"version https://git-lfs"):
        raise ValueError(f"{path} is a Git LFS pointer to the face model, and not the model itself. {WHERE}")
    if start.startswith(b"<"):
        raise ValueError(f"{path} is a web page, and not the face model that the page links to. {WHERE}")
    if not model:
        raise ValueError(f"The face model {path} is empty. {WHERE}")
    if len(model) > LARGEST_FILE:
        raise ValueError(f"{path} is too large to be a YuNet model, which is under 1 MB. {WHERE}")
    return model


def _opencv() -> Any:
    # numpy and OpenCV each bring an OpenBLAS, which starts a thread and reserves memory for every core on import.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ["OPENCV_LOG_LEVEL"] = "SILENT"
    try:
        import cv2
    except ImportError as error:
        raise ValueError(
            f"A face model needs the faces extra: pip install '.[faces]' in Stillroom's folder ({error})."
        ) from error
    cv2.setNumThreads(0)
    cv2.ocl.setUseOpenCL(False)
    return cv2

"""Run a YuNet face detector through OpenCV, which is imported only when a model is first used.

OpenCV reshapes a model to each picture. onnxruntime would refuse the published file, whose input is fixed at 640 x 640.
"""

import os
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image

from stillroom.imaging.subjects.faces import Face

# OpenCV, numpy and the model were measured at about 60 MB resident.
MODEL_BYTES = 100 * 2**20

LEAST_SCORE = 0.6
# YuNet's files are under 1 MB, so a much larger one is refused before it is read into a renderer's memory.
LARGEST_FILE = 16 * 2**20
# The network halves the picture five times, so its input is a multiple of this.
STRIDE = 32
WHERE = "Get face_detection_yunet_2023mar.onnx from https://huggingface.co/opencv/face_detection_yunet."


def check_model(path: str) -> None:
    """Load the model for this process and run it once. Raises ValueError, saying what to do, if it is unusable."""
    _detector(path)


def detect(picture: Image.Image, path: str) -> list[Face]:
    """Return the faces in an RGB picture."""
    return _run(_detector(path), picture)


def _run(detector: Any, picture: Image.Image) -> list[Face]:
    import numpy

    width, height = picture.size
    padded = picture.crop((0, 0, width + -width % STRIDE, height + -height % STRIDE))
    pixels = numpy.frombuffer(padded.tobytes("raw", "BGR"), numpy.uint8)
    detector.setInputSize(padded.size)
    _, rows = detector.detect(pixels.reshape(padded.height, padded.width, 3))
    return [
        Face((left + across / 2) / width, (top + down / 2) / height, across / width, down / height, score)
        for left, top, across, down, *_, score in ([] if rows is None else rows.tolist())
    ]


@cache
def _detector(path: str) -> Any:
    _check_file(path)
    cv2 = _opencv()
    try:
        detector = cv2.FaceDetectorYN.create(path, "", (STRIDE, STRIDE), LEAST_SCORE)
        # A model of another kind can load, and fail only when it is run.
        _run(detector, Image.new("RGB", (3 * STRIDE, 2 * STRIDE)))
    except cv2.error as error:
        raise ValueError(f"{path} is not a YuNet model from 2023 or later, or is damaged. {WHERE}") from error
    return detector


def _check_file(path: str) -> None:
    try:
        with Path(path).open("rb") as file:
            start, size = file.read(64).lstrip(), os.fstat(file.fileno()).st_size
    except OSError as error:
        raise ValueError(f"The face model {path} cannot be read: {error.strerror}. {WHERE}") from error
    if start.startswith(b"version https://git-lfs"):
        raise ValueError(f"{path} is a Git LFS pointer to the face model, and not the model itself. {WHERE}")
    if start.startswith(b"<"):
        raise ValueError(f"{path} is a web page, and not the face model that the page links to. {WHERE}")
    if not start:
        raise ValueError(f"The face model {path} is empty. {WHERE}")
    if size > LARGEST_FILE:
        raise ValueError(f"{path} is too large to be a YuNet model, which is under 1 MB. {WHERE}")


def _opencv() -> Any:
    # numpy and OpenCV each bring an OpenBLAS, which starts a thread and reserves memory for every core on import.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ["OPENCV_LOG_LEVEL"] = "SILENT"
    try:
        import cv2
    except ImportError as error:
        raise ValueError(
            f"A face model needs the faces extra: pip install 'stillroom[faces]' ({error})."
        ) from error
    cv2.setNumThreads(0)
    cv2.ocl.setUseOpenCL(False)
    return cv2

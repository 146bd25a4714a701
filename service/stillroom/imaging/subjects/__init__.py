"""Find the point that a picture's crops should centre on."""

from stillroom.imaging.subjects.finder import bounds, find_focal
from stillroom.imaging.subjects.yunet import MODEL_BYTES, check_model

__all__ = ["MODEL_BYTES", "bounds", "check_model", "find_focal"]

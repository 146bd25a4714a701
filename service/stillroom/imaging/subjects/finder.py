"""The ways of finding a focal point, in the order in which they are asked."""

from PIL import Image

from stillroom.imaging.subjects import yunet
from stillroom.rules.geometry import Size
from stillroom.rules.recipes import CENTRE, Focal


def bounds(face_model: str | None) -> Size:
    """The size that a picture should fit inside before it is given to `find_focal`."""
    return (320, 320) if face_model else (96, 96)


def find_focal(picture: Image.Image, face_model: str | None) -> Focal:
    """Return one point for crops of every shape. `picture` is sRGB in L, LA, RGB or RGBA, and is not changed."""
    if face_model and (faces := yunet.detect(picture.convert("RGB"), face_model)):
        face = max(faces, key=lambda face: face.height)
        return round(min(1, max(0, face.x)), 3), round(min(1, max(0, face.y)), 3)
    return (0.5, 0.38) if picture.height > picture.width else CENTRE

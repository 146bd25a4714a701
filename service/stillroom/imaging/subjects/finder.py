"""The ways of finding a focal point, in the order in which they are asked."""

from PIL import Image

from stillroom.imaging.samples import flattened
from stillroom.imaging.subjects import faces, guess, product, yunet
from stillroom.rules.edits import Focal
from stillroom.rules.geometry import Size, inside

SMALL: Size = (96, 96)
# YuNet finds faces from about 10 pixels, so at this size it sees a whole figure's. Its cost grows with the area.
FOR_FACES: Size = (320, 320)


def bounds(face_model: str | None) -> Size:
    """The size that a picture should fit inside before it is given to `find_focal`."""
    return FOR_FACES if face_model else SMALL


def find_focal(picture: Image.Image, face_model: str | None) -> Focal:
    """Return one point for crops of every shape. `picture` is sRGB in L, LA, RGB or RGBA, and is not changed."""
    x, y = _find(picture, face_model)
    return round(min(max(0.0, x), 1.0), 3), round(min(max(0.0, y), 1.0), 3)


def _find(picture: Image.Image, face_model: str | None) -> Focal:
    found = yunet.detect(flattened(picture, "white"), face_model) if face_model else []
    if any(face.score >= faces.SURE for face in found):
        return faces.focal_of(found, picture.size)

    small = picture.resize(inside(picture.size, SMALL).size, Image.Resampling.HAMMING)
    colours = flattened(small, "white")
    # A doubtful face on a product is more likely to be its laces or buttons.
    if focal := product.focal_of(colours, small.getchannel("A") if "A" in small.mode else None):
        return focal
    return faces.focal_of(found, picture.size) if found else guess.focal_of(colours)

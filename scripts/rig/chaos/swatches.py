"""Pictures whose middle band says which upload they came from, and whose edges say how they were turned and cut."""

import hashlib
import io
import math
from typing import NamedTuple

from PIL import Image, ImageChops

SIDE = 64
# Each channel has this many levels, far enough apart to survive two lossy encodings.
LEVELS, STEP, DARKEST = 13, 18, 20
COLOURS = LEVELS**3
# The greys of each column. The ramp tells left from right, and the wave shows a shift of a few pixels.
RAMP = bytes(32 + x for x in range(3 * SIDE))
WAVE = bytes(round(128 + 108 * math.sin(x / 10)) for x in range(3 * SIDE))
# However a swatch is turned, these leave its colour in the centre, and it stays longest along the greys.
CROPS = (
    {"x": 0.1875, "y": 0, "width": 0.75, "height": 1},
    {"x": 0, "y": 0.0625, "width": 1, "height": 0.75},
)
# Pictures are compared by the brightness of small squares. Encoding and rounding move none by this much.
SQUARE, TOLERANCE = 2, 28


class Swatch(NamedTuple):
    data: bytes
    colour: int
    good: bool

    @property
    def sha256(self):
        return hashlib.sha256(self.data).hexdigest()


def paint(colour, good=True):
    """A bad one has a whole header, so it is accepted, and then it will not decode."""
    rgb = tuple(DARKEST + STEP * (colour // LEVELS**channel % LEVELS) for channel in range(3))
    image, edge = Image.new("RGB", (3 * SIDE, SIDE), rgb), SIDE // 4
    for top, greys in ((0, RAMP), (SIDE - edge, WAVE)):
        image.paste(Image.frombytes("L", (image.width, edge), greys * edge), (0, top))
    file = io.BytesIO()
    image.save(file, "JPEG", quality=95, comment=str(colour))
    data = file.getvalue()
    start_of_scan = data.index(b"\xff\xda")
    return Swatch(data if good else data[: (start_of_scan + len(data)) // 2], colour, good)


def decode(data):
    """Return None if it is no whole picture."""
    try:
        return Image.open(io.BytesIO(data)).convert("RGB")
    except OSError:
        return None


def colour_of(picture):
    x, y = picture.width // 2, picture.height // 2
    centre = picture.resize((1, 1), Image.Resampling.BOX, (x - 4, y - 4, x + 4, y + 4)).getpixel((0, 0))
    return sum(round((value - DARKEST) / STEP) * LEVELS**channel for channel, value in enumerate(centre))


def alike(one, other):
    if one.size != other.size:
        return False
    squares = (each.convert("L").reduce(SQUARE) for each in (one, other))
    return ImageChops.difference(*squares).getextrema()[1] < TOLERANCE

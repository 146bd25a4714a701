"""Small pictures whose colour says which upload they came from."""

import io
import random

from PIL import Image

COLOURS = {
    "red": (220, 30, 30),
    "green": (30, 200, 60),
    "blue": (30, 60, 220),
    "yellow": (230, 220, 40),
}


def picture(colour, size=(400, 300), format="JPEG"):
    return encoded(Image.new("RGB", size, COLOURS.get(colour, colour)), format)


def halves(left, right, size=(1200, 400)):
    """Wide enough that a square crop at either end shows one colour."""
    image = Image.new("RGB", size, COLOURS[left])
    image.paste(COLOURS[right], (size[0] // 2, 0, *size))
    return encoded(image, "JPEG")


def encoded(image, format):
    file = io.BytesIO()
    image.save(file, format)
    return file.getvalue()


def mean_colour(data):
    return Image.open(io.BytesIO(data)).convert("RGB").resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))


def colour_name(data):
    mean = mean_colour(data)
    near = (
        name for name, rgb in COLOURS.items() if max(abs(a - b) for a, b in zip(rgb, mean, strict=True)) < 20
    )
    return next(near, "mixed")


RED, GREEN, BLUE, YELLOW = map(picture, COLOURS)
# The header is whole, so it is accepted, and then it will not decode.
_NOISE = encoded(Image.linear_gradient("L").resize((800, 600)).convert("RGB"), "JPEG")
CUT_OFF = _NOISE[: len(_NOISE) // 2]


def noise(size=(200, 150), seed=0):
    """A PNG that does not compress, of about three bytes a pixel."""
    return encoded(Image.frombytes("RGB", size, random.Random(seed).randbytes(size[0] * size[1] * 3)), "PNG")

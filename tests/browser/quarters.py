"""A picture whose four colours say how it has been turned and cropped."""

import io

from PIL import Image

from browser.backend import unique
from pictures import COLOURS, colour_name, encoded

# The corners, in reading order.
UPRIGHT = "red green blue yellow"
TURNED_RIGHT = "blue red yellow green"
UPSIDE_DOWN = "yellow blue green red"
TURNED_LEFT = "green yellow red blue"


def quartered(size=(800, 600), colours=UPRIGHT):
    image = Image.new("RGB", (2, 2))
    image.putdata([COLOURS[name] for name in colours.split()])
    return image.resize(size, Image.Resampling.NEAREST)


def quarters(size=(800, 600)):
    return unique(encoded(quartered(size), "JPEG"))


def corners(data, frame=0):
    image = Image.open(io.BytesIO(data))
    image.seek(frame)
    image = image.convert("RGB")
    spots = [(int(x * image.width), int(y * image.height)) for y in (0.1, 0.9) for x in (0.1, 0.9)]
    return " ".join(colour_name(encoded(image.crop((x, y, x + 1, y + 1)), "PNG")) for x, y in spots)


async def served(api, image, name="card", field="variants"):
    """Return the size and the corners of one of an image's files."""
    data = (await api.get(image[field][name]["url"])).raise_for_status().content
    return Image.open(io.BytesIO(data)).size, corners(data)

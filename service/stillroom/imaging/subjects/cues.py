"""Maps of what hints at a subject. Each takes a small RGB picture, and returns a grey one of the same size."""

from math import sqrt

from PIL import Image, ImageChops, ImageFilter


def _ramp(zero: int, full: int, fading: int, gone: int) -> list[int]:
    shares = (min(1, (n - zero) / (full - zero), (gone - n) / (gone - fading)) for n in range(256))
    return [round(255 * max(0, share)) for share in shares]


# Skin of every tone has much the same hue and saturation, so lightness is asked only to rule out black.
# Hue is a circle of 256 steps. Skin's runs from -20 to 42 degrees, across red at 0, so the table is turned.
_HUES = _ramp(0, 18, 32, 44)
SKIN_HUE = _HUES[14:] + _HUES[:14]
SKIN_SATURATION = _ramp(20, 56, 153, 217)
NOT_BLACK = _ramp(8, 32, 256, 257)

# Lifts the shadows, so that the features of a dark face count for about as much as those of a light one.
LIFTED = [round(sqrt(255 * level)) for level in range(256)]
# Faint detail would be rounded away by a blur, and more than 32 levels of it says no more than 32.
AMPLIFIED = [min(255, 8 * level) for level in range(256)]
# Clothes and shade differ in lightness for no reason, so colour counts double.
DISTANCE = (1, 2, 2, 0)


def skin(picture: Image.Image) -> Image.Image:
    """How much each pixel's colour is like skin."""
    hue, saturation, value = picture.convert("HSV").point(SKIN_HUE + SKIN_SATURATION + NOT_BLACK).split()
    return ImageChops.multiply(ImageChops.multiply(hue, saturation), value)


def detail(picture: Image.Image) -> Image.Image:
    """How much each pixel differs from its neighbours. A subject is in focus, and a sky or a wall is smooth."""
    lifted = picture.convert("L").point(LIFTED)
    return ImageChops.difference(lifted, lifted.filter(ImageFilter.BoxBlur(1))).point(AMPLIFIED)


def apartness(picture: Image.Image) -> Image.Image:
    """How much each pixel differs from both ends of its row, which are usually background."""
    width, height = picture.size
    # A conversion by matrix takes only RGB, and does not care what the bands mean.
    bands = Image.merge("RGB", picture.convert("YCbCr").split())

    def distance(start: int) -> Image.Image:
        end = bands.crop((start, 0, start + 2, height)).reduce((2, 1))
        background = end.resize(bands.size, Image.Resampling.NEAREST)
        return ImageChops.difference(bands, background).convert("L", DISTANCE)

    return ImageChops.darker(distance(0), distance(width - 2))

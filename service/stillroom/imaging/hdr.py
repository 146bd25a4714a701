"""Show PQ and HLG pictures on an ordinary screen.

The three channels of a pixel are dimmed by one factor, in sRGB's primaries, so a bright colour keeps its hue
and its saturation. A profile's curves cannot do that: they dim each channel alone, which washes it out.
"""

import math
import struct
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from PIL import Image, ImageMath

from stillroom.imaging.headers.base import Colours
from stillroom.imaging.profiles import Matrix, matrix_to_srgb

PQ, HLG = 16, 18
PAPER_WHITE_NITS, HLG_PEAK_NITS = 203, 1_000  # BT.2408
HLG_SYSTEM_GAMMA, SRGB_LUMINANCE = 1.2, (0.2126, 0.7152, 0.0722)
KNEE = 0.6  # of paper white. Shadows and mid-tones, below it, stay as they are.
LEVELS = 65_535
BAND_PIXELS = 2**16  # Each step makes a copy in floating point, and these stay in the CPU's cache.


def tone_mapped(picture: Image.Image, colours: Colours) -> Image.Image:
    """Take L or RGB, and return the same mode in sRGB."""
    matrix, result = matrix_to_srgb(colours), Image.new("RGB", picture.size, None)
    rows = max(1, BAND_PIXELS // picture.width)
    for top in range(0, picture.height, rows):
        band = picture.crop((0, top, picture.width, min(top + rows, picture.height))).convert("RGB")
        light = [_as_light(channel, colours.transfer) for channel in band.split()]
        levels = _dimmed(light, matrix, colours.transfer)
        result.paste(Image.merge("RGB", [each.point(_srgb_signals(), "L") for each in levels]), (0, top))
    return result.convert(picture.mode)


def _as_light(channel: Image.Image, transfer: int) -> Image.Image:
    """Pillow has no look-up table that gives floats, but a palette's four bytes can hold one."""
    channel.putpalette(_light(transfer), "RGBA")
    return Image.frombytes("F", channel.size, channel.convert("RGBA").tobytes(), "raw", "F;32F")


def _dimmed(light: Sequence[Image.Image], matrix: Matrix, transfer: int) -> list[Image.Image]:
    """Return linear sRGB from 0 to LEVELS."""
    # A colour that sRGB lacks has a channel below 0.
    channels = [ImageMath.lambda_eval(partial(_in_srgb, row), **_named(light)) for row in matrix]
    gain = ImageMath.lambda_eval(partial(_gain, transfer), **_named(channels))
    return [
        ImageMath.lambda_eval(
            lambda names: names["int"](names["light"] * names["gain"]), light=each, gain=gain
        )
        for each in channels
    ]


def _named(channels: Sequence[Image.Image]) -> dict[str, Image.Image]:
    return dict(zip("rgb", channels, strict=True))


def _mixed(weights: Sequence[float], names: dict[str, Any]) -> Any:
    return names["r"] * weights[0] + names["g"] * weights[1] + names["b"] * weights[2]


def _in_srgb(weights: Sequence[float], names: dict[str, Any]) -> Any:
    return names["max"](_mixed(weights, names), 0)


def _gain(transfer: int, names: dict[str, Any]) -> Any:
    larger, screen = names["max"], 1
    if transfer == HLG:  # It holds the scene's light, which a screen brightens by its luminance.
        screen = _mixed(SRGB_LUMINANCE, names) ** (HLG_SYSTEM_GAMMA - 1) * (HLG_PEAK_NITS / PAPER_WHITE_NITS)
    brightest = larger(larger(larger(names["r"], names["g"]), names["b"]) * screen, KNEE)
    rolled_off = 1 - (1 - KNEE) ** 2 / (brightest + (1 - 2 * KNEE))
    return rolled_off / brightest * (screen * LEVELS)


def _pq(signal: float) -> float:
    """Return light, where paper white is 1."""
    power = math.pow(signal, 1 / 78.84375)
    ratio = max(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)
    return 10_000 / PAPER_WHITE_NITS * math.pow(ratio, 1 / 0.1593017578125)


def _hlg(signal: float) -> float:
    return (
        signal**2 / 3 if signal <= 0.5 else (math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    )


TRANSFERS: dict[int, Callable[[float], float]] = {PQ: _pq, HLG: _hlg}


@cache
def _light(transfer: int) -> bytes:
    return struct.pack("<256f", *(TRANSFERS[transfer](level / 255) for level in range(256)))


@cache
def _srgb_signals() -> bytes:
    lights = (level / LEVELS for level in range(LEVELS + 1))
    return bytes(
        round(255 * (12.92 * x if x <= 0.0031308 else 1.055 * x ** (1 / 2.4) - 0.055)) for x in lights
    )

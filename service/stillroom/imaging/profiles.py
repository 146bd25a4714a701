"""Write an ICC profile for a colour space that is declared by numbers, so that one engine converts all."""

import math
import struct
from collections.abc import Callable, Sequence

from stillroom.imaging.headers.base import Colours

Vector = Sequence[float]
Matrix = Sequence[Vector]  # by rows

D65 = (0.3127, 0.3290)
D50_XYZ = (0.9642, 1.0, 0.8249)
# By H.273 code: x and y of white, red, green and blue.
PRIMARIES: dict[int, tuple[float, ...]] = {
    1: (*D65, 0.640, 0.330, 0.300, 0.600, 0.150, 0.060),  # sRGB
    4: (0.310, 0.316, 0.670, 0.330, 0.210, 0.710, 0.140, 0.080),  # NTSC of 1953
    5: (*D65, 0.640, 0.330, 0.290, 0.600, 0.150, 0.060),  # PAL
    6: (*D65, 0.630, 0.340, 0.310, 0.595, 0.155, 0.070),  # NTSC
    7: (*D65, 0.630, 0.340, 0.310, 0.595, 0.155, 0.070),  # SMPTE 240M
    9: (*D65, 0.708, 0.292, 0.170, 0.797, 0.131, 0.046),  # BT.2020
    11: (0.314, 0.351, 0.680, 0.320, 0.265, 0.690, 0.150, 0.060),  # DCI-P3
    12: (*D65, 0.680, 0.320, 0.265, 0.690, 0.150, 0.060),  # Display P3
}
BRADFORD = ((0.8951, 0.2664, -0.1614), (-0.7502, 1.7135, 0.0367), (0.0389, -0.0685, 1.0296))


def profile_for(colours: Colours) -> bytes:
    """Unknown codes are read as sRGB's. Raises ArithmeticError or struct.error for impossible primaries."""
    red, green, blue = _colorants(colours)
    levels = [round(65_535 * _light(colours, step / 1020)) for step in range(1021)]
    curve = b"curv" + struct.pack(f">4xI{len(levels)}H2x", len(levels), *levels)
    tags = {b"wtpt": _xyz(D50_XYZ), b"rXYZ": _xyz(red), b"gXYZ": _xyz(green), b"bXYZ": _xyz(blue)}
    tags |= dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), curve)

    table, offset = struct.pack(">I", len(tags)), 132 + 12 * len(tags)
    for name, content in tags.items():
        table += struct.pack(">4sII", name, offset, len(content))
        offset += len(content)
    head = struct.pack(
        ">I4xI12s12x4s28x12s48x", offset, 0x02400000, b"mntrRGB XYZ ", b"acsp", _xyz(D50_XYZ)[8:]
    )
    return head + table + b"".join(tags.values())


def matrix_to_srgb(colours: Colours) -> Matrix:
    """Return what turns linear light in these primaries into linear sRGB."""
    srgb = list(zip(*_colorants(Colours()), strict=True))
    return list(zip(*(_solve(srgb, xyz) for xyz in _colorants(colours)), strict=True))


def _light(colours: Colours, signal: float) -> float:
    if colours.gamma:
        # Relative to 2.2, so that the usual value of 1/2.2 means sRGB, as its writers intend.
        return _srgb(math.pow(signal, 1 / (2.2 * colours.gamma)))
    # Browsers show the television curves as sRGB's.
    return TRANSFERS.get(colours.transfer, _srgb)(signal)


def _srgb(signal: float) -> float:
    return signal / 12.92 if signal <= 0.04045 else math.pow((signal + 0.055) / 1.055, 2.4)


TRANSFERS: dict[int, Callable[[float], float]] = {
    4: lambda signal: math.pow(signal, 2.2),
    5: lambda signal: math.pow(signal, 2.8),
    8: lambda signal: signal,
    17: lambda signal: math.pow(signal, 2.6),
}


def _colorants(colours: Colours) -> Matrix:
    """Return the XYZ of red, green and blue, adapted to the white that profiles use."""
    stated = colours.primaries
    xy = PRIMARIES.get(stated, PRIMARIES[1]) if isinstance(stated, int) else stated
    white, *primaries = ((x / y, 1, (1 - x - y) / y) for x, y in zip(xy[::2], xy[1::2], strict=True))
    amounts = _solve(list(zip(*primaries, strict=True)), white)
    gains = [to / of for to, of in zip(_times(BRADFORD, D50_XYZ), _times(BRADFORD, white), strict=True)]
    return [
        _solve(
            BRADFORD, [amount * gain * cone for gain, cone in zip(gains, _times(BRADFORD, xyz), strict=True)]
        )
        for amount, xyz in zip(amounts, primaries, strict=True)
    ]


def _times(matrix: Matrix, vector: Vector) -> Vector:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def _solve(matrix: Matrix, vector: Vector) -> Vector:
    """Cramer's rule."""
    return [
        _determinant([(*row[:at], value, *row[at + 1 :]) for row, value in zip(matrix, vector, strict=True)])
        / _determinant(matrix)
        for at in range(3)
    ]


def _determinant(matrix: Matrix) -> float:
    (a, b, c), (d, e, f), (g, h, i) = matrix
    return a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)


def _xyz(values: Vector) -> bytes:
    return b"XYZ " + struct.pack(">4x3i", *(round(value * 65_536) for value in values))

"""A drawing's own size, and where its coordinates lie in it."""

import re
from dataclasses import dataclass

from stillroom.rules.errors import Undecodable

NUMBER = r"[+-]?(?:\d++(?:\.\d*+)?|\.\d++)(?:[eE][+-]?\d++)?"
PIXELS_IN = {
    **{"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6, "pt": 96 / 72, "pc": 16},
    **{"em": 16, "rem": 16, "ex": 8, "ch": 8},
}
# The rasteriser counts in 32-bit floats, and multiplies sizes.
LEAST, MOST = 1e-9, 1e12

Rectangle = tuple[float, float, float, float]  # left, top, width, height


@dataclass(frozen=True)
class Viewport:
    extent: tuple[float, float]  # in CSS pixels
    view_box: Rectangle
    fit: str  # as in preserveAspectRatio


def pixels(length: str) -> float | None:
    """Return None for a length that depends on the page, such as 100% or auto."""
    found = re.fullmatch(rf"({NUMBER})([a-z]*)", length.strip().lower(), re.ASCII)
    return float(found[1]) * PIXELS_IN[found[2]] if found and found[2] in PIXELS_IN else None


def viewport_of(attributes: dict[str, str]) -> Viewport:
    width, height = (pixels(attributes.get(side, "")) for side in ("width", "height"))
    box = _view_box(attributes.get("viewBox", ""))
    if box:
        if width is None:
            width = box[2] if height is None else height * box[2] / box[3]
        if height is None:
            height = width * box[3] / box[2]
    if width is None or height is None:
        raise Undecodable(
            "The SVG does not say how large it is. Export it again with a viewBox, or a width and a height."
        )
    if not (LEAST <= width <= MOST and LEAST <= height <= MOST):
        raise Undecodable(f"The SVG's size is {width:g} x {height:g}. Export it again at an ordinary size.")
    box = box or (0, 0, width, height)
    # Exporters round the size and the viewBox apart, which would leave a clear sliver along two edges.
    mismatch = abs(width * box[3] / (height * box[2]) - 1)
    rounded = mismatch < 0.01 and mismatch * min(width, height) < 1
    fit = "none" if rounded else attributes.get("preserveAspectRatio", "xMidYMid")
    return Viewport((width, height), box, fit)


def _view_box(text: str) -> Rectangle | None:
    """One that makes no sense is ignored, as in a browser."""
    if not (found := re.fullmatch(r"[\s,]*+".join([f"((?>{NUMBER}))"] * 4), text.strip(), re.ASCII)):
        return None
    left, top, width, height = map(float, found.groups())
    sound = min(width, height) >= LEAST and max(abs(left), abs(top), width, height) <= MOST
    return (left, top, width, height) if sound else None

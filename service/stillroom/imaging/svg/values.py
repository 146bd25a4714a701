"""A property's value, rewritten in the plain form that the rasteriser reads as a browser would."""

import math
import re
from collections.abc import Callable
from typing import Any

import tinycss2
from tinycss2.color4 import parse_color

from stillroom.imaging.svg.css import url_of
from stillroom.imaging.svg.refusals import outside
from stillroom.imaging.svg.viewport import PIXELS_IN

MARKERS = ("marker-start", "marker-mid", "marker-end")
PAINTS = ("fill", "stroke")
COLOURS = ("color", "stop-color", "flood-color", "lighting-color", "background-color")
LINKING = (*PAINTS, *MARKERS, "clip-path", "mask", "filter")
GEOMETRY = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")
OPACITIES = ("opacity", "fill-opacity", "stroke-opacity", "stop-opacity", "flood-opacity")
LENGTHS = (*GEOMETRY, "stroke-width", "stroke-dashoffset", "stroke-dasharray", "stroke-miterlimit")
KEYWORDS = {
    "fill-rule": "nonzero evenodd",
    "clip-rule": "nonzero evenodd",
    "stroke-linecap": "butt round square",
    "stroke-linejoin": "miter round bevel",
    "visibility": "visible hidden collapse",
    "overflow": "visible hidden scroll auto",
    "mask-type": "luminance alpha",
    "mix-blend-mode": (
        "normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light "
        "difference exclusion hue saturation color luminosity"
    ),
    "isolation": "auto isolate",
    "shape-rendering": "auto optimizeSpeed crispEdges geometricPrecision",
    "image-rendering": "auto optimizeQuality pixelated crisp-edges",
    "color-interpolation-filters": "auto sRGB linearRGB",
}
OTHERS = (
    *("display", "font-size", "paint-order", "vector-effect"),
    *("transform", "transform-origin", "transform-box"),
)
PROPERTIES = frozenset((*LINKING, *COLOURS, *OPACITIES, *LENGTHS, *KEYWORDS, *OTHERS))
FILTERS = "blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia"
DEGREES_IN = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
LINK = re.compile(r"url\(#([^)]*)\)")


class Unknown(Exception):
    """A browser could draw this value, and the rasteriser cannot."""


def rewrite(name: str, tokens: list[Any], link: Callable[[str], str]) -> str | None:
    """Return None for a value that a browser ignores. `link` gives the new id for an id."""
    tokens = [token for token in tokens if token.type != "whitespace"]
    if not tokens or any(token.type == "error" for token in tokens):
        return None
    word: str | None = tokens[0].lower_value if len(tokens) == 1 and tokens[0].type == "ident" else None
    if word == "inherit":
        return word
    if word in ("unset", "revert") and name.startswith(("fill", "stroke", "marker", "color", "visibility")):
        return "inherit"
    if word in ("initial", "unset", "revert"):
        return _initial(name)
    if name == "mix-blend-mode" and word == "plus-lighter":
        raise Unknown
    if name in KEYWORDS:
        return next((each for each in KEYWORDS[name].split() if each.lower() == word), None)
    if name in LINKING and word == "none":
        return word
    if name in PAINTS and word in ("context-fill", "context-stroke"):
        return word
    if name in LINKING and url_of(tokens[0]) is not None and name != "filter":
        fallback = rewrite(name, tokens[1:2], link) if name in PAINTS else None
        return f"{_link(tokens[0], link)} {fallback or ''}".strip()
    if name == "background-color":  # which may come from the shorthand, among other words
        if any(url_of(token) is not None for token in tokens):
            raise Unknown
        return next(filter(None, map(_colour, tokens)), None)
    if name in PAINTS or name in COLOURS:
        return _colour(tokens[0])
    if name == "filter":
        return " ".join(_filter(token, link) for token in tokens) if not word else None
    if name == "transform":
        return "scale(1)" if word == "none" else _transform(tokens)
    if any(token.type == "function" for token in tokens):
        raise Unknown
    if name in LINKING or (word and name in (*OPACITIES, *LENGTHS) and word not in ("none", "auto")):
        return None
    text = " ".join(_plain(token) for token in tokens if token != ",")
    return text if text.isprintable() else None


def _initial(name: str) -> str | None:
    if name in KEYWORDS:
        return KEYWORDS[name].split()[0]
    if name in ("fill", "color", "stop-color", "flood-color"):
        return "black"
    if name in (*OPACITIES, "stroke-width"):
        return "1"
    return "none" if name in (*LINKING, "stroke-dasharray") else "inline" if name == "display" else None


def _link(token: Any, link: Callable[[str], str]) -> str:
    if (url := url_of(token) or "#")[0] != "#":
        raise outside(url)
    return f"url(#{link(url[1:])})"


def _colour(token: Any) -> str | None:
    colour = parse_color(token)
    if colour is None:
        if token.type == "function" and token.lower_name not in ("rgb", "rgba", "hsl", "hsla"):
            raise Unknown
        return None
    if isinstance(colour, str):
        return "currentColor"
    if colour.space not in ("srgb", "hsl", "hwb"):
        raise Unknown
    red, green, blue = (round(255 * min(1, max(0, each or 0))) for each in colour.to("srgb").coordinates)
    return f"#{red:02x}{green:02x}{blue:02x}" + (
        f"{round(255 * colour.alpha):02x}" if colour.alpha < 1 else ""
    )


def _plain(token: Any) -> str:
    if token.type == "dimension" and token.lower_unit not in ("em", "ex"):
        if token.lower_unit not in PIXELS_IN:
            raise Unknown
        return str(token.value * PIXELS_IN[token.lower_unit])
    return str(token.serialize()).lower()


def _filter(token: Any, link: Callable[[str], str]) -> str:
    if url_of(token) is not None:
        return _link(token, link)
    if token.type != "function" or token.lower_name not in FILTERS.split():
        raise Unknown
    parts = (
        _colour(each) if each.type in ("function", "hash", "ident") else tinycss2.serialize([each]).lower()
        for each in token.arguments
        if each.type in ("function", "hash", "ident", "number", "percentage", "dimension")
    )
    return f"{token.lower_name}({' '.join(filter(None, parts))})"


def _transform(tokens: list[Any]) -> str | None:
    """From CSS's syntax to that of the attribute."""
    steps = []
    for token in tokens:
        if token.type != "function":
            return None
        name, numbers = token.lower_name, []
        for each in token.arguments:
            if each.type == "dimension" and (scale := (PIXELS_IN | DEGREES_IN).get(each.lower_unit)):
                numbers.append(str(each.value * scale))
            elif each.type == "number":
                if each.value and name.startswith(("translate", "rotate", "skew")):
                    return None  # CSS needs a unit here.
                numbers.append(str(each.value))
            elif each.type != "whitespace" and each != ",":
                raise Unknown
        if (form := _TRANSFORMS.get(name)) is None:
            raise Unknown
        steps.append(form.format(" ".join(numbers)))
    return " ".join(steps)


_TRANSFORMS = {
    **{name: name + "({})" for name in ("matrix", "translate", "scale", "rotate")},
    **{"translatex": "translate({} 0)", "translatey": "translate(0 {})", "translatez": ""},
    **{"scalex": "scale({} 1)", "scaley": "scale(1 {})", "rotatez": "rotate({})"},
    **{"skewx": "skewX({})", "skewy": "skewY({})"},
}

"""Turns and mirrors a filter with its shape.

The rasteriser applies a filter along the canvas's axes, so a mirrored shape's shadow would fall on the wrong side.
"""

import math
import re
from collections.abc import Iterator

from stillroom.imaging.svg.markup import Element
from stillroom.imaging.svg.reach import Reach
from stillroom.imaging.svg.refusals import Allowance, undrawable
from stillroom.imaging.svg.values import LINK
from stillroom.imaging.svg.viewport import NUMBER
from stillroom.rules.errors import Undecodable

MAX_STEPS = 100_000
OFFSETS = ("feOffset", "feDropShadow")
# Attributes that may have one number for each axis.
PAIRS = ("stdDeviation", "radius")
LIGHTS = ("feDiffuseLighting", "feSpecularLighting")
REMEDY = "Apply the effect after rotating or flipping, to a group"

# As a, b, c and d in matrix(), without the scale along the canvas's axes, which the rasteriser does apply.
Turn = tuple[float, float, float, float]
UPRIGHT: Turn = (1, 0, 0, 1)


def turned_filters(
    root: Element, reach: Reach, by_id: dict[str, Element], hrefs: dict[Element, Element]
) -> list[Element]:
    """Give each turned shape a turned copy of its filter, and return the new elements."""
    steps, drawn = Allowance("steps in placing its effects", MAX_STEPS), set(reach.drawn)
    directed = {each for each in drawn if each.tag == "filter" and any(map(_has_direction, each.children))}
    if not directed:
        return []
    turns: dict[Element, Turn] = {}
    # A pattern's tile is drawn upright, and only then turned.
    waiting = [(each, UPRIGHT) for each in reach.drawn if each is root or each.tag in ("pattern", "marker")]
    while waiting:
        element, turn = waiting.pop()
        attributes = element.attributes
        inner = [each for each in element.children if each in reach.in_place]
        inner += (by_id[id] for id in LINK.findall(attributes.get("mask", "")))
        inner += [hrefs[element]] if element.tag == "use" and element in hrefs else []
        filters = [by_id[id] for id in LINK.findall(attributes.get("filter", ""))]
        steps.spend(1 + len(element.children) // 2 + len(filters))
        if inner or filters:
            transform = attributes.get("transform", "")
            steps.spend(transform.count(")") + len(transform) // 200)
            turn = _after(turn, transform)
        if not directed.isdisjoint(filters) and turns.setdefault(element, turn) != turn:
            raise undrawable("a shadow or blur on clones that are turned differently", "Unlink the clones")
        waiting += ((each, turn) for each in inner if each in drawn)

    copies: list[Element] = []
    for element, turn in turns.items():
        if turn == UPRIGHT:
            continue
        for id in set(LINK.findall(value := element.attributes["filter"])):
            steps.spend(len(value) // 32)
            if (original := by_id[id]) in directed:
                copy, *parts = _copied(original, original.parent or root, drawn, steps)
                copy.attributes["id"] = new_id = f"t{len(copies)}"
                copies += [copy, *parts]
                for part in copy.children:
                    _turn(part, turn, copy.attributes.get("primitiveUnits") == "objectBoundingBox")
                value = value.replace(f"(#{id})", f"(#{new_id})")
        element.attributes["filter"] = value
    return copies


def _numbers(text: str) -> list[float]:
    return [float(each) for each in re.findall(NUMBER, text[:200], re.ASCII)]


def _offset(effect: Element) -> list[float]:
    default = 2 if effect.tag == "feDropShadow" else 0
    return [(_numbers(effect.attributes.get(name, "")) or [default])[0] for name in ("dx", "dy")]


def _uneven(effect: Element) -> dict[str, list[float]]:
    """Return its sizes that differ between the axes by more than would show."""
    pairs = {name: _numbers(effect.attributes[name]) for name in PAIRS if name in effect.attributes}
    return {
        name: pair for name, pair in pairs.items() if len(pair) == 2 and not math.isclose(*pair, rel_tol=0.25)
    }


def _has_direction(effect: Element) -> bool:
    return effect.tag in LIGHTS or (effect.tag in OFFSETS and any(_offset(effect))) or bool(_uneven(effect))


def _after(turn: Turn, transform: str) -> Turn:
    for step in transform.split(")"):
        name, _, arguments = step.partition("(")
        match name.strip(" ,\t\r\n"), _numbers(arguments):
            case "matrix", [e, f, g, h, _, _]:
                pass
            case "scale", [e, *rest]:
                f, g, h = 0, 0, rest[0] if rest else e
            case "rotate", [degrees, *_] if math.isfinite(degrees):
                e, f = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
                g, h = -f, e
            case "skewX" | "skewY" as skew, [degrees] if math.isfinite(degrees):
                slope = math.tan(math.radians(degrees))
                e, f, g, h = (1, 0, slope, 1) if skew == "skewX" else (1, slope, 0, 1)
            case _:
                continue
        a, b, c, d = turn
        a, b, c, d = a * e + c * f, b * e + d * f, a * g + c * h, b * g + d * h
        x, y = math.hypot(a, c), math.hypot(b, d)
        if x and y and math.isfinite(x + y):
            turn = round(a / x, 4), round(b / y, 4), round(c / x, 4), round(d / y, 4)
    return turn


def _copied(element: Element, parent: Element, drawn: set[Element], steps: Allowance) -> Iterator[Element]:
    steps.spend(2 + (len(element.attributes) + len(element.children)) // 4)
    attributes = {name: value for name, value in element.attributes.items() if name != "id"}
    parent.children.append(copy := Element(element.tag, attributes, parent))
    yield copy
    for child in filter(drawn.__contains__, element.children):
        if child.tag == "feImage":
            raise _unturnable()
        yield from _copied(child, copy, drawn, steps)


def _turn(effect: Element, turn: Turn, relative_to_box: bool) -> None:
    a, b, c, d = turn
    along, across = max(abs(b), abs(c)) < 0.1, max(abs(a), abs(d)) < 0.1
    if effect.tag in LIGHTS or (_has_direction(effect) and relative_to_box and not along):
        raise _unturnable()
    if effect.tag in OFFSETS:
        x, y = _offset(effect)
        effect.attributes |= {"dx": str(a * x + c * y), "dy": str(b * x + d * y)}
    for name, (x, y) in _uneven(effect).items() if not along else ():
        if not across:
            raise _unturnable()
        effect.attributes[name] = f"{y} {x}"


def _unturnable() -> Undecodable:
    return undrawable("a lighting, image or one-way blur effect on a rotated or flipped shape", REMEDY)

"""Which elements a CSS selector picks.

Matching can take exponential time, and no library bounds it, so each step is counted here.
"""

from collections.abc import Iterator

from stillroom.imaging.svg.markup import Element
from stillroom.imaging.svg.refusals import Allowance, quoted, undrawable
from stillroom.imaging.svg.selector_syntax import Condition, Selector

# Nobody points at a picture or follows its links.
NEVER = {"hover", "active", "focus", "focus-within", "focus-visible", "visited", "target", "host", "checked"}
# The specificity of an id, and of a tag. Any number of the weaker kinds counts for less than one stronger.
WEIGHTS, CLASS_WEIGHT = {"#": 1 << 40, "": 1}, 1 << 20


def specificity(selector: Selector) -> int:
    return sum(_weight(condition) for compound in selector for condition in compound.conditions)


def _weight(condition: Condition) -> int:
    match condition:
        case ":", "where", _:
            return 0
        case ":", "is" | "not", selectors:
            return max(map(specificity, selectors), default=0)
    return WEIGHTS.get(condition.sign, CLASS_WEIGHT)


def key_of(selector: Selector) -> str:
    """Return one of the `keys` that an element must have to match."""
    named = (sign + name for sign, name, _ in reversed(selector[-1].conditions) if sign in ("#", ".", ""))
    return next(named, "*")


def keys(element: Element) -> set[str]:
    classes = element.attributes.get("class", "").split()
    return {"*", element.tag, f"#{element.attributes.get('id', '')}", *(f".{name}" for name in classes)}


def matches(selector: Selector, element: Element, steps: Allowance, place: int = -1) -> bool:
    """Whether the selector, as far as its compound at `place` from the end, picks the element."""
    steps.spend()
    combinator, conditions = selector[place]
    return all(_meets(each, element, steps) for each in conditions) and (
        place == -len(selector)
        or any(matches(selector, other, steps, place - 1) for other in _related(element, combinator))
    )


def _meets(condition: Condition, element: Element, steps: Allowance) -> bool:
    steps.spend()
    sign, name, arguments = condition
    match sign:
        case "":
            return name == element.tag
        case "#":
            return name == element.attributes.get("id")
        case ".":
            return name in _value(element, "class", steps).split()
        case "[":
            operator, wanted, flag = arguments
            steps.spend(len(wanted) // 32)
            value = _value(element, name, steps)
            if flag == "i":
                value, wanted = value.lower(), wanted.lower()
            return name in element.attributes and _compare(value, operator, wanted)
        case ":":
            return _has_pseudo_class(condition, element, steps)
    return False  # SVG draws no pseudo-elements.


def _has_pseudo_class(condition: Condition, element: Element, steps: Allowance) -> bool:
    _, name, arguments = condition
    if name in NEVER:
        return False
    if name in ("is", "where", "not"):
        return any(matches(each, element, steps) for each in arguments) != (name == "not")
    if name == "root":
        return not element.parent
    if name == "last-child":
        return not element.parent or element.parent.children[-1] is element
    if name == "first-child":
        return not element.previous
    if name in ("nth-child", "nth-of-type") and arguments:
        before = list(_related(element, "~"))
        steps.spend(len(before) // 8)
        place = 1 + sum(name == "nth-child" or other.tag == element.tag for other in before)
        step, first = arguments
        return bool((place - first) % step == 0 and (place - first) * step >= 0 if step else place == first)
    raise undrawable(f"the CSS selector {quoted(f':{name}')}", "Export it with presentation attributes")


def _value(element: Element, name: str, steps: Allowance) -> str:
    value = element.attributes.get(name, "")
    steps.spend(len(value) // 32)
    return value


def _related(element: Element, combinator: str) -> Iterator[Element]:
    other: Element | None = element
    while other and (other := other.parent if combinator in " >" else other.previous):
        yield other
        if combinator in ">+":
            return


def _compare(value: str, operator: str, wanted: str) -> bool:
    match operator:
        case "":
            return True
        case "=":
            return value == wanted
        case "~=":
            return wanted in value.split()
        case "|=":
            return f"{value}-".startswith(f"{wanted}-")
        case "^=":
            return bool(wanted) and value.startswith(wanted)
        case "$=":
            return bool(wanted) and value.endswith(wanted)
    return bool(wanted) and wanted in value

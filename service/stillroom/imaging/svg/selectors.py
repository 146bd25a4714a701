"""Which elements a CSS selector picks.

cssselect2 only parses here. Its own matching compiles a selector to Python, and can take exponential time.
"""

from collections.abc import Iterator
from typing import Any

from cssselect2 import parser
from tinycss2.nth import parse_nth

from stillroom.imaging.svg.markup import Element
from stillroom.imaging.svg.refusals import Allowance, quoted, undrawable

# Nobody points at a picture or follows its links.
NEVER = {"hover", "active", "focus", "focus-within", "focus-visible", "visited", "target", "host", "checked"}


def key_of(selector: Any) -> str:
    """Return one of the `keys` that an element must have to match."""
    last = selector.right if isinstance(selector, parser.CombinedSelector) else selector
    for part in reversed(last.simple_selectors):
        match part:
            case parser.IDSelector():
                return f"#{part.ident}"
            case parser.ClassSelector():
                return f".{part.class_name}"
            case parser.LocalNameSelector():
                return str(part.local_name)
    return "*"


def keys(element: Element) -> set[str]:
    classes = element.attributes.get("class", "").split()
    return {"*", element.tag, f"#{element.attributes.get('id', '')}", *(f".{name}" for name in classes)}


def matches(selector: Any, element: Element, steps: Allowance) -> bool:
    steps.spend()
    match selector:
        case parser.CompoundSelector():
            return all(matches(part, element, steps) for part in selector.simple_selectors)
        case parser.ClassSelector():
            return selector.class_name in _value(element, "class", steps).split()
        case parser.IDSelector():
            return bool(selector.ident == element.attributes.get("id"))
        case parser.LocalNameSelector():
            return bool(selector.local_name == element.tag)
        case parser.NamespaceSelector():
            return True
        case parser.CombinedSelector():
            return matches(selector.right, element, steps) and any(
                matches(selector.left, other, steps) for other in _related(element, selector.combinator)
            )
        case parser.AttributeSelector():
            steps.spend(len(selector.value or "") // 32)
            return selector.name in element.attributes and _compare(
                _value(element, selector.name, steps), selector.operator, selector.value
            )
        case parser.NegationSelector() | parser.MatchesAnySelector() | parser.SpecificityAdjustmentSelector():
            found = any(matches(each.parsed_tree, element, steps) for each in selector.selector_list)
            return found != isinstance(selector, parser.NegationSelector)
    return _has_pseudo_class(selector, element, steps)


def _has_pseudo_class(selector: Any, element: Element, steps: Allowance) -> bool:
    name = getattr(selector, "name", "has")
    if name in NEVER:
        return False
    if name == "root":
        return not element.parent
    if name == "last-child":
        return not element.parent or element.parent.children[-1] is element
    if name == "first-child":
        return not element.previous
    if name in ("nth-child", "nth-of-type") and (formula := parse_nth(selector.arguments)):
        before = list(_related(element, "~"))
        steps.spend(len(before) // 8 + len(selector.arguments))
        place = 1 + sum(name == "nth-child" or other.tag == element.tag for other in before)
        step, first = formula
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


def _compare(value: str, operator: str | None, wanted: str) -> bool:
    match operator:
        case None:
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

"""Turns all CSS into attributes, so that the rasteriser, which knows little of it, is given none."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from operator import attrgetter

from stillroom.imaging.svg import selectors, values
from stillroom.imaging.svg.css import Css, Declaration, Rule
from stillroom.imaging.svg.markup import Element
from stillroom.imaging.svg.refusals import Allowance, quoted, undrawable
from stillroom.imaging.svg.viewport import NUMBER, pixels

MAX_STEPS = 1_000_000
MAX_VARIABLES = 32  # in one value, with those that they refer to
# An attribute that says why its element cannot be drawn. No file can have this name in it.
FAULT = " fault"
ALIASES = {"marker": values.MARKERS, "background": ("background-color",), "mask-image": ("mask",)}
# These would change the picture, and the rasteriser ignores them.
UNDRAWN = ("rotate", "scale", "translate", "offset-path", "background-image")
# A browser ignores these as attributes.
STYLES_ONLY = ("mix-blend-mode", "isolation", "background-color", "transform-box")
# All that later checks read of an element in another namespace. The rest is unchecked, so it is dropped.
OF_FOREIGN = ("href", "src", "style")
SIZED = ("svg", "rect", "circle", "ellipse", "image")
# Most values need no tokenizer.
READY = re.compile(rf"{NUMBER}(?:px|%)?", re.ASCII)
NUMERIC = {*values.LENGTHS, *values.OPACITIES, "font-size"}
COLOURED = {*values.PAINTS, *values.COLOURS}
COLOUR = re.compile(
    r"#[0-9a-fA-F]{6}|rgb\((\d{1,3}, ?){2}\d{1,3}\)|rgb\((\d+(\.\d+)?%, ?){2}\d+(\.\d+)?%\)", re.ASCII
)
SIMPLE_LINK = re.compile(r"url\(#([\w.:-]+)\)")
VARIABLE = re.compile(r"var\(\s*+(--[\w-]++)\s*+(?:,((?:[^()]++|\([^()]*+\))*+))?\)", re.IGNORECASE)


def apply_styles(elements: list[Element], link: Callable[[str], str]) -> None:
    """`link` gives the new id for an id that a url() names."""
    cascade = _Cascade(elements, link)
    # Selectors look at the attributes as they were written, so none changes before all have been matched.
    for element, attributes in [(each, cascade.attributes_of(each)) for each in elements]:
        element.attributes = attributes


class _Cascade:
    def __init__(self, elements: list[Element], link: Callable[[str], str]) -> None:
        self._css, self._link = Css(), link
        self._steps = Allowance("steps in applying its styles", MAX_STEPS)
        self._rules: dict[str, list[tuple[int, int, Rule]]] = defaultdict(list)
        self._variables: dict[Element | None, dict[str, str]] = {None: {}}
        self._rewritten: dict[tuple[str, str], str | None] = {}
        sheets = (each for each in elements if each.tag in ("style", "html:style"))
        rules = (
            rule for each in sheets for rule in self._css.sheet(each.text, each.attributes.get("media", ""))
        )
        for order, rule in enumerate(rules):
            key = selectors.key_of(rule.selector)
            self._rules[key].append((selectors.specificity(rule.selector), order, rule))

    def attributes_of(self, element: Element) -> dict[str, str]:
        styled = sorted(self._declarations(element), key=attrgetter("important"))
        variables = self._variables[element.parent]
        if ":" in element.tag:
            self._variables[element] = variables
            return {name: element.attributes[name] for name in OF_FOREIGN if name in element.attributes}
        attributes, declarations = {}, []
        for name, value in element.attributes.items():
            if name in values.GEOMETRY and not (element.parent and element.tag in SIZED):
                attributes[name] = value.strip()
            elif name in values.PROPERTIES and name != "transform" and name not in STYLES_ONLY:
                declarations.append(Declaration(name, value.strip()))
            elif name in ("cursor", "marker", "color-profile"):
                self._css.tokens(value)
            elif name not in STYLES_ONLY:
                attributes[name] = value
        if own := {name: value for name, value, _ in styled if name.startswith("--")}:
            self._steps.spend(len(variables))
            variables = variables | own
            if element.tag == "use":
                attributes[FAULT] = "CSS variables on a <use> element"
        self._variables[element] = variables
        faults = {}
        for name, value, _ in declarations + styled:
            self._steps.spend(len(value) // 32)
            for target in ALIASES.get(name, (name,)):
                try:
                    self._set(attributes, element, target, value, variables)
                except values.Unknown:
                    # Figma writes an sRGB colour before each wide one, for programs that know no other.
                    if not (value.startswith("color(") and target in attributes):
                        faults[target] = f"the style {quoted(f'{name}: {value}')}"
                else:
                    faults.pop(target, None)
        if faults:
            attributes[FAULT] = next(iter(faults.values()))
        return attributes

    def _declarations(self, element: Element) -> Iterator[Declaration]:
        """From the weakest to the strongest."""
        lists = []
        if self._rules:
            self._steps.spend(len(element.attributes.get("class", "")) // 2)
            candidates = sorted(each for key in selectors.keys(element) for each in self._rules.get(key, ()))
            lists = [
                rule.declarations
                for *_, rule in candidates
                if selectors.matches(rule.selector, element, self._steps)
            ]
        if style := element.attributes.get("style"):
            lists.append(self._css.style(style))
        for declarations in lists:
            self._steps.spend(len(declarations))
            yield from declarations

    def _set(
        self, attributes: dict[str, str], element: Element, name: str, value: str, variables: dict[str, str]
    ) -> None:
        if name not in values.PROPERTIES:
            if name == "d" and (path := re.fullmatch(r"""path\(\s*["']([^"']*)["']\s*\)""", value)):
                self._steps.spend(len(value) // 8)
                attributes["d"] = path[1]
            elif value != "none" and (
                name in UNDRAWN or (name in ("animation", "animation-name") and self._css.has_keyframes)
            ):
                raise values.Unknown
            return
        if name in values.GEOMETRY and element.tag not in SIZED:
            return
        if name == ("background-color" if element.parent else "display"):
            return  # Only the root has a background, and a browser shows a root that is not displayed.
        if name in NUMERIC and READY.fullmatch(value):
            rewritten: str | None = value
        else:
            if "(" in value:
                value = self._without_variables(value, variables).strip() or "unset"
            if (key := (name, value)) not in self._rewritten:
                self._rewritten[key] = self._rewrite(name, value)
            rewritten = self._rewritten[key]
        # On the root, a size that depends on the page leaves the drawing's own in force.
        if rewritten and (element.parent or name not in values.GEOMETRY or pixels(rewritten)):
            attributes[name] = rewritten

    def _rewrite(self, name: str, value: str) -> str | None:
        if name in COLOURED and COLOUR.fullmatch(value):
            return value
        if name in values.LINKING and (found := SIMPLE_LINK.fullmatch(value)):
            return f"url(#{self._link(found[1])})"
        return values.rewrite(name, self._css.tokens(value), self._link)

    def _without_variables(self, value: str, variables: dict[str, str]) -> str:
        for _ in range(MAX_VARIABLES):
            if not (found := VARIABLE.search(value)):
                return value
            value = value[: found.start()] + variables.get(found[1], found[2] or "") + value[found.end() :]
            self._steps.spend(1 + len(value))
        raise undrawable("CSS variables that refer to each other without end")

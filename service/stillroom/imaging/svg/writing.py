"""Writes what was checked as a new SVG, which is all that the rasteriser ever sees."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from xml.sax.saxutils import quoteattr

from stillroom.imaging.svg.document import Document
from stillroom.imaging.svg.markup import Element, lineage
from stillroom.imaging.svg.reach import GRAPHICS

# The rasteriser reads these only from a style.
STYLES = ("mix-blend-mode", "isolation", "image-rendering")
LEFT_OUT = {"style", "class", "systemLanguage", "requiredFeatures", "requiredExtensions", "background-color"}
OF_THE_VIEWPORT = {"x", "y", "width", "height", "viewBox", "preserveAspectRatio", "overflow", "id"}
# On the root these work in the page's pixels, outside the viewBox.
OF_THE_BOX = {"transform", "transform-origin", "clip-path", "mask", "filter", "opacity"}
NAME = re.compile(r"(?!on)[a-zA-Z][a-zA-Z0-9-]*")


def write(document: Document, photo_urls: Mapping[Element, str]) -> str:
    """Return an element that fills the rectangle from the origin to the drawing's extent."""
    drawn = set(document.drawn)
    kept: set[Element] = set()
    for each in drawn:
        kept.update(takewhile(lambda holder: holder not in kept, lineage(each)))

    def content(parent: Element) -> Iterator[str]:
        for element in filter(kept.__contains__, parent.children):
            attributes = dict(element.attributes)
            # The rasteriser takes an href that names no element for the path of a file.
            if element in drawn and (target := document.hrefs.get(element)) and target in drawn:
                attributes["href"] = f"#{target.attributes['id']}"
            if element in photo_urls:
                attributes["href"] = photo_urls[element]
            tag = "g" if element.tag in ("a", "switch") else element.tag
            if element not in drawn:
                tag = "defs"  # It only holds something that is used elsewhere.
                attributes.pop("id", None)
            aside = tag in GRAPHICS and parent in drawn and element not in document.in_place
            yield "<defs>" * aside + f"<{tag}{_attributes(attributes)}>"
            yield from content(element)
            yield f"</{tag}>" + "</defs>" * aside

    root, viewport = document.root.attributes, document.viewport
    size = {"width": str(viewport.extent[0]), "height": str(viewport.extent[1]), "overflow": "visible"}
    box = {name: root[name] for name in root.keys() & OF_THE_BOX}
    if "transform" in box:
        box.setdefault("transform-origin", "center")
    view = size | {"viewBox": " ".join(map(str, viewport.view_box)), "preserveAspectRatio": viewport.fit}
    inheritance = {name: root[name] for name in root.keys() - OF_THE_BOX - OF_THE_VIEWPORT}
    background = ""
    if colour := root.get("background-color"):
        background = f'<rect x="-50%" y="-50%" width="200%" height="200%" fill={quoteattr(colour)}/>'
    return (
        f"<svg{_attributes(size)}>{background}<g{_attributes(box)}><svg{_attributes(view)}>"
        f"<g{_attributes(inheritance)}>{''.join(content(document.root))}</g></svg></g></svg>"
    )


def _attributes(attributes: dict[str, str]) -> str:
    plain = {
        name: value for name, value in attributes.items() if name not in LEFT_OUT and NAME.fullmatch(name)
    }
    words = ((name, plain.pop(name)) for name in STYLES if name in plain)
    if style := ";".join(f"{name}:{word}" for name, word in words if NAME.fullmatch(word)):
        plain["style"] = style
    return "".join(f" {name}={quoteattr(value)}" for name, value in plain.items())

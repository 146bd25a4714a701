"""The one check of an SVG, which runs at upload and again before drawing."""

from dataclasses import dataclass
from urllib.parse import unquote

from stillroom.imaging.svg.cascade import apply_styles
from stillroom.imaging.svg.markup import Element, is_outside, parse
from stillroom.imaging.svg.photos import Photo, embedded
from stillroom.imaging.svg.reach import TARGETS, Reach
from stillroom.imaging.svg.refusals import outside
from stillroom.imaging.svg.viewport import Viewport, viewport_of

HTML_LOADERS = ("html:img", "html:iframe", "html:link", "html:script")


@dataclass(frozen=True)
class Document:
    """Its ids are new, each `href` names an element in `drawn` or nothing, and CSS has become attributes."""

    root: Element
    viewport: Viewport
    drawn: list[Element]
    in_place: set[Element]  # drawn where they stand, and not only through a reference
    photos: dict[Element, Photo]
    layers: int  # the most that are open at once while it is drawn


def check(data: bytes) -> Document:
    """Raises Undecodable or ImageTooLarge."""
    elements = parse(data)
    ids: dict[str, str] = {}
    by_id: dict[str, Element] = {}
    for element in elements:
        if ":" not in element.tag and (id := element.attributes.get("id")) and id not in ids:
            ids[id] = f"e{len(ids)}"
            by_id[ids[id]] = element

    def link(id: str) -> str:
        return ids.get(id) or ids.get(unquote(id[:1000]), "missing")

    apply_styles(elements, link)
    photos = {}
    for element in elements:
        element.attributes.pop("id", None)
        href = element.attributes.pop("href", "")
        if element.tag in HTML_LOADERS and is_outside(url := element.attributes.get("src", href)):
            raise outside(url)
        if not href or element.tag == "a" or ":" in element.tag:
            continue
        if element.tag == "image" or (element.tag == "feImage" and href[0] != "#"):
            photos[element] = embedded(href)
        elif href[0] != "#":
            raise outside(href)
        elif (target := by_id.get(id := link(href[1:]))) and target.tag in TARGETS.get(element.tag, ()):
            element.attributes["href"] = f"#{id}"
    for id, element in by_id.items():
        element.attributes["id"] = id
    root = elements[0]
    viewport = viewport_of(root.attributes)
    reach = Reach(root, by_id, photos)
    photos = {each: photos[each] for each in reach.drawn if each in photos}
    return Document(root, viewport, reach.drawn, reach.in_place, photos, reach.layers)

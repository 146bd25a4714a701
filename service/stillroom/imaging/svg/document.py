"""The one check of an SVG, which runs at upload and again before drawing."""

from dataclasses import dataclass
from urllib.parse import unquote

from stillroom.imaging.svg.cascade import apply_styles
from stillroom.imaging.svg.filters import turned_filters
from stillroom.imaging.svg.markup import Element, is_outside, parse
from stillroom.imaging.svg.photos import Photo, Photos
from stillroom.imaging.svg.reach import HREF_TARGETS, TARGETS, Reach
from stillroom.imaging.svg.refusals import outside
from stillroom.imaging.svg.values import LINK
from stillroom.imaging.svg.viewport import Viewport, viewport_of
from stillroom.rules.errors import Undecodable

HTML_LOADERS = ("html:img", "html:iframe", "html:link", "html:script")


@dataclass(frozen=True)
class Document:
    """Its elements have new ids and no href, and their CSS has become attributes."""

    root: Element
    viewport: Viewport
    drawn: list[Element]
    in_place: set[Element]  # drawn where they stand, and not only through a reference
    hrefs: dict[Element, Element]
    photos: dict[Element, Photo]
    layers: int  # the most that are open at once while it is drawn


def check(data: bytes) -> Document:
    """Raises Undecodable or ImageTooLarge."""
    elements = parse(data)
    new_ids: dict[str, str] = {}
    by_id: dict[str, Element] = {}
    for element in elements:
        if ":" not in element.tag and (id := element.attributes.get("id")) and id not in new_ids:
            new_ids[id] = f"e{len(new_ids)}"
            by_id[new_ids[id]] = element

    def link(id: str) -> str:
        return new_ids.get(id) or new_ids.get(unquote(id[:200]), "missing")

    try:
        apply_styles(elements, link)
    except (RecursionError, ValueError, ArithmeticError) as error:  # an endless selector or number
        raise Undecodable("The SVG's styles cannot be read. Export it again.") from error

    hrefs, photos, embedded = {}, {}, Photos()
    for element in elements:
        _drop_idle_effects(element, by_id)
        element.attributes.pop("id", None)
        href = element.attributes.pop("href", "")
        if element.tag in HTML_LOADERS and is_outside(url := element.attributes.get("src", href)):
            raise outside(url)
        if not href or element.tag == "a" or ":" in element.tag:
            continue
        if element.tag == "image" or (element.tag == "feImage" and href[0] != "#"):
            photos[element] = embedded.read(href)
        elif href[0] != "#":
            raise outside(href)
        elif (target := by_id.get(link(href[1:]))) and target.tag in HREF_TARGETS.get(element.tag, ()):
            hrefs[element] = target
    for id, element in by_id.items():
        element.attributes["id"] = id

    root = elements[0]
    viewport, reach = viewport_of(root.attributes), Reach(root, by_id, hrefs, photos)
    photos = {each: photos[each] for each in reach.drawn if each in photos}
    drawn = reach.drawn + turned_filters(root, reach, by_id, hrefs)
    return Document(root, viewport, drawn, reach.in_place, hrefs, photos, reach.layers)


def _drop_idle_effects(element: Element, by_id: dict[str, Element]) -> None:
    """A browser ignores a clip, mask or filter that does not exist. The rasteriser would hide the element."""
    for name in ("clip-path", "mask", "filter"):
        ids = LINK.findall(element.attributes.get(name, ""))
        if any(id not in by_id or by_id[id].tag not in TARGETS[name] for id in ids):
            del element.attributes[name]

"""From bytes to a tree of elements, with no DTD and within bounds."""

import codecs
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from stillroom.imaging.svg.refusals import Allowance, outside, quoted, too_complex
from stillroom.rules.errors import ImageTooLarge, Undecodable
from stillroom.rules.limits import MAX_SVG_ATTRIBUTES, MAX_SVG_BYTES, MAX_SVG_DEPTH, MAX_SVG_ELEMENTS

NAMESPACE = "http://www.w3.org/2000/svg"
XHTML = "http://www.w3.org/1999/xhtml"
XINCLUDE = re.compile(r"http://www\.w3\.org/200[13]/XInclude")
MAX_PREFIXES = 200
STANDARD_DTD = re.compile(
    r"-//W3C//DTD SVG (1\.[01]( Tiny| Basic)?|20010904)//EN "
    r"https?://www\.w3\.org/(Graphics/SVG|TR)/[\w./-]+/DTD/svg1[01](-tiny|-basic|-flat(-\d+)?)?\.dtd"
)
# Python's other codecs are no character sets, and some of them take quadratic time.
CHARSETS = re.compile(r"utf-8|ascii|iso8859-\d+|cp\d+|mac-\w+|koi8-\w|shift_jis|euc_\w+|gb\w+|big5")


@dataclass(eq=False, slots=True)
class Element:
    tag: str  # "html:div" for XHTML, and "other:name" for any other namespace but SVG's
    attributes: dict[str, str]  # those of no namespace, and `href`
    parent: "Element | None" = None
    previous: "Element | None" = None
    children: "list[Element]" = field(default_factory=list)
    text: str = ""  # all that is directly inside it


def lineage(element: Element | None) -> Iterator[Element]:
    """Yield the element, and then each one that it is inside."""
    while element:
        yield element
        element = element.parent


def inherited(line: Iterable[Element], name: str) -> str | None:
    values = (each.attributes.get(name, "inherit") for each in line)
    return next((value for value in values if value != "inherit"), None)


def check_length(length: int) -> None:
    if length > MAX_SVG_BYTES:
        raise ImageTooLarge(
            f"The SVG is larger than the limit of {MAX_SVG_BYTES // 2**20} MB for a drawing. "
            "Make any photos in it smaller, or upload a PNG.",
            limit=MAX_SVG_BYTES,
        )


def is_outside(url: str) -> bool:
    return bool(url) and not url.startswith("#") and url[:5].lower() != "data:"


def encoding_of(head: bytes) -> str:
    """Tell UTF-16 from the encodings that agree with ASCII."""
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return {b"<\0": "utf-16-le", b"\0<": "utf-16-be"}.get(head[:2], "utf-8-sig")


def parse(data: bytes) -> list[Element]:
    """Return the elements in the file's order, so the root is first."""
    check_length(len(data))
    text = _decode(data).lstrip()
    # Counted beforehand, since expat collects all of an element's attributes before it reports any.
    if text.count("=") > MAX_SVG_ATTRIBUTES:
        raise too_complex("attributes", MAX_SVG_ATTRIBUTES)
    # Expat's own handling of namespaces copies a URI for each name, which a long URI makes quadratic.
    builder, parser = _Builder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _check_doctype
    parser.ProcessingInstructionHandler = builder.check_instruction
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.add_text
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise Undecodable(
            f"The SVG is damaged or cut off: {expat.ErrorString(error.code)} in line {error.lineno}. "
            "Export it again."
        ) from None
    if builder.elements[0].tag != "svg":
        raise Undecodable(f'The file is not in SVG\'s namespace, xmlns="{NAMESPACE}". Export it again.')
    return builder.elements


def _decode(data: bytes) -> str:
    encoding = encoding_of(data)
    declared = re.match(rb"""<\?xml[^>]*?encoding\s*=\s*["']([\w.-]+)""", data[:200])
    # Some programs declare UTF-16 and write UTF-8.
    if declared and not declared[1].lower().startswith(b"utf"):
        name = declared[1].decode()
        try:
            encoding = codecs.lookup(name).name
        except LookupError:
            encoding = ""
        if not CHARSETS.fullmatch(encoding):
            raise Undecodable(f"The SVG is in the unknown encoding {quoted(name)}. Save it as UTF-8.")
    # A stray byte in a layer's name or a comment changes no picture.
    return data.decode(encoding, "replace")


def _check_doctype(name: str, system: str | None, public: str | None, has_subset: bool) -> None:
    if has_subset or ((system or public) and not STANDARD_DTD.fullmatch(f"{public} {system}")):
        raise Undecodable(
            "The SVG has a DTD (a DOCTYPE with definitions of its own), which is not accepted. Export it as "
            'plain SVG. In Illustrator, use Export As, or turn off "Preserve Illustrator Editing Capabilities".'
        )


class _Builder:
    def __init__(self) -> None:
        self.elements: list[Element] = []
        self._open: list[tuple[Element, dict[str, str], list[str]]] = []
        self._count = Allowance("elements", MAX_SVG_ELEMENTS)

    def check_instruction(self, target: str, data: str) -> None:
        self._count.spend()
        if target.lower() == "xml-stylesheet":
            href = re.search(r"""href\s*=\s*["']([^"']*)""", data[:1000])
            raise outside(href[1] if href else target)

    def start(self, name: str, given: dict[str, str]) -> None:
        self._count.spend()
        if len(self._open) >= MAX_SVG_DEPTH:
            raise too_complex("levels of nesting", MAX_SVG_DEPTH)
        # Markup that was copied from a web page lacks xmlns.
        parent, prefixes, _ = self._open[-1] if self._open else (None, {"": NAMESPACE}, None)
        attributes, declared, hrefs = {}, {}, []
        for key, value in given.items():
            if key == "xmlns" or key.startswith("xmlns:"):
                declared[key[6:]] = value
            elif ":" not in key:
                attributes[key] = value
            elif key == "xml:base":
                raise outside(value)
            elif key.endswith(":href"):
                hrefs.append(value.strip())
        if "href" in attributes:
            hrefs.insert(0, attributes["href"].strip())
        if hrefs:
            # The plain one wins, as in a browser. But any that points outside is kept, to be refused.
            attributes["href"] = next((href for href in hrefs if is_outside(href)), hrefs[0])
        if declared and len(prefixes := prefixes | declared) > MAX_PREFIXES:
            raise too_complex("namespaces", MAX_PREFIXES)
        prefix, _, tag = name.rpartition(":")
        if (namespace := prefixes.get(prefix, "")) != NAMESPACE:
            if XINCLUDE.match(namespace):
                raise outside(attributes.get("href", name))
            tag = f"html:{tag}" if namespace == XHTML else f"other:{tag}"
        element = Element(tag, attributes, parent)
        if parent:
            element.previous = parent.children[-1] if parent.children else None
            parent.children.append(element)
        self.elements.append(element)
        self._open.append((element, prefixes, []))

    def add_text(self, text: str) -> None:
        self._open[-1][2].append(text)

    def end(self, name: str) -> None:
        element, _, texts = self._open.pop()
        element.text = "".join(texts).strip()

"""What an SVG may not do. The probe and the drawing refuse alike."""

import base64
import gzip
import io
import time

import pytest
import resvg_py
from PIL import Image

from drawings import HALVES, STANDARD_DOCTYPE, data_url, svg
from stillroom.imaging.probe import probe
from stillroom.imaging.svg.drawing import Drawing
from stillroom.rules.errors import ImageTooLarge, Undecodable, UnsupportedType


def refused(data, error, words):
    for read in (lambda: probe(io.BytesIO(data)), lambda: Drawing(data)):
        with pytest.raises(error, match=words):
            read()


@pytest.fixture
def secret(tmp_path):
    Image.new("RGB", (8, 8), "lime").save(path := tmp_path / "secret.png")
    return path


@pytest.mark.parametrize(
    "content",
    [
        '<image href="PATH"/>',
        '<image xlink:href=" file://PATH"/>',
        '<image xmlns:q="http://www.w3.org/1999/xlink" q:href="PATH"/>',
        f'<image href="{data_url(Image.new("L", (1, 1)))}" xlink:href="PATH"/>',
        '<image href="#/../PATH"/>',
        '<defs><image href="PATH"/></defs>',
        '<filter><feImage href="PATH"/></filter>',
        '<use href="PATH#a"/>',
        '<use href="data:image/svg+xml,%3Csvg/%3E#a"/>',
        '<pattern href="PATH#a"/>',
        '<linearGradient href="PATH#a"/>',
        '<script href="PATH"/>',
        '<g xml:base="PATH"/>',
        '<include xmlns="http://www.w3.org/2001/XInclude" href="PATH"/>',
        '<rect fill="url(PATH#a)"/>',
        '<rect cursor="url(PATH)"/>',
        "<rect style=\"mask:URL( 'PATH' )\"/>",
        r'<rect style="fill:/**/\75rl(PATH)"/>',
        '<rect style="--a:url(PATH)"/>',
        "<style>.unused{background:image-set('PATH' 1x)}</style>",
        r"<style>@\69mport 'PATH';</style>",
        "<style>@im<!-- -->port 'PATH';</style>",
        "<style>@font-face{src:url(PATH)}</style>",
        '<?xml-stylesheet href="PATH"?>',
        '<foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="PATH"/></foreignObject>',
    ],
)
def test_an_outside_reference(content, secret):
    refused(svg(content.replace("PATH", str(secret))), Undecodable, "outside the file")


@pytest.mark.parametrize("target", ["", '<g id="#a" display="none"/>', '<title id="a"/>', '<text id="a"/>'])
def test_a_fragment_is_never_taken_for_a_file_s_name(target, secret, monkeypatch):
    secret.rename(secret.with_name("#a"))
    monkeypatch.chdir(secret.parent)
    seen, draw = [], resvg_py.svg_to_bytes
    monkeypatch.setattr(
        resvg_py, "svg_to_bytes", lambda text, **options: seen.append(text) or draw(text, **options)
    )
    content = '<filter id="f"><feImage href="#a"/></filter><rect width="100" height="50" filter="url(#f)"/>'
    assert Drawing(svg(target + content)).draw((0, 0, 1, 1), (20, 10)).getbbox() is None
    assert "href" not in seen[0]


def test_an_embedded_file_that_could_name_another(secret):
    inner = svg(f'<image href="{secret}"/>')
    for url in (
        f"data:image/svg+xml;base64,{base64.b64encode(inner).decode()}",
        f"data:image/png;base64,{base64.b64encode(gzip.compress(inner)).decode()}",
        f"data:/..{secret}",
    ):
        refused(svg(f'<image href="{url}"/>'), Undecodable, "no PNG, JPEG, GIF or WebP")


@pytest.mark.parametrize(
    "doctype",
    [
        '<!DOCTYPE svg [<!ENTITY a SYSTEM "PATH">]>',
        '<!DOCTYPE svg SYSTEM "PATH">',
        '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "PATH">',
        STANDARD_DOCTYPE.replace(">", ' [<!ENTITY ns_ai "x">]>'),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_dtd(doctype, encoding, secret):
    refused(
        svg(before=doctype.replace("PATH", str(secret))).decode().encode(encoding),
        Undecodable,
        "DTD.*Export As",
    )


XHTML = 'xmlns="http://www.w3.org/1999/xhtml"'


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("<text><tspan>Acme</tspan></text>", '"Acme".*outlines'),
        ("<flowRoot><flowPara>Acme</flowPara></flowRoot>", "outlines"),
        ('<defs fill="none"><text id="a">Acme</text></defs><use href="#a" fill="red"/>', "outlines"),
        ('<clipPath id="a"><text fill="none">Acme</text></clipPath><g clip-path="url(#a)"/>', "outlines"),
        ('<g visibility="hidden"><text visibility="visible">Acme</text></g>', "outlines"),
        ("<switch><foreignObject>a</foreignObject><text>Acme</text></switch>", "outlines"),
        (f"<foreignObject><p {XHTML}>Acme</p></foreignObject>", "foreignObject"),
        (
            f'<foreignObject><div {XHTML} style="background:conic-gradient(red,blue)"/></foreignObject>',
            "angular",
        ),
        ('<pattern id="a" width="90" height="90"/><rect fill="url(#a)"/>', "tile is far larger"),
        ('<filter id="f"><feDisplacementMap/></filter><g filter="url(#f)"/>', "texture"),
        ('<filter id="f"><feTile/></filter><g filter="url(#f)"/>', "repeats"),
        (
            '<filter id="f"><feGaussianBlur stdDeviation="9 0"/></filter><g filter="url(#f)" transform="rotate(45)"/>',
            "one-way blur",
        ),
        (
            '<filter id="f"><feDropShadow/></filter><g id="a" filter="url(#f)"/><use href="#a" transform="scale(-1)"/>',
            "clones",
        ),
        ('<meshgradient id="a"/><rect fill="url(#a)"/>', "mesh gradient"),
        ('<rect><animate attributeName="width" to="9"/></rect>', "animation"),
        ("<style>@keyframes a{to{opacity:1}} rect{animation:a 1s}</style><rect/>", "animation"),
        ("<style>@media (min-width:9px){rect{fill:red}}</style>", "min-width"),
        ("<style>svg:has(rect){fill:red}</style>", ":has"),
        ('<rect fill="oklch(.6 .2 30)"/>', "oklch"),
        ('<rect width="calc(100% - 1px)"/>', "calc"),
        ('<rect style="clip-path:circle(40%)"/>', "clip-path"),
        ('<path stroke="red" vector-effect="non-scaling-stroke"/>', "non-scaling"),
        ('<path pathLength="1" stroke-dasharray=".5"/>', "pathLength"),
        ('<rect style="--a:var(--a);fill:var(--a)"/>', "variables"),
        ('<g id="a"><use href="#a"/></g>', "refers to itself"),
        ('<g fill="url(#a)"><pattern id="a"><rect/></pattern><rect/></g>', "refers to itself"),
        ('<image href="data:image/png;base64,iVBORw0KGgo="/>', "embedded in the SVG is damaged"),
        ("<g>", "damaged or cut off: mismatched tag in line 1"),
    ],
)
def test_what_would_be_drawn_wrongly(content, words):
    refused(svg(content), Undecodable, words)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (svg(root='width="100%"'), "how large"),
        (svg(root='width="0" height="5"'), "0 x 5"),
        (svg(root='width="1e999" height="5"'), "ordinary size"),
        (b'<svg xmlns="urn:other"/>', "namespace"),
        (svg(before='<?xml version="1.0" encoding="punycode"?>'), "encoding"),
    ],
)
def test_a_root_that_makes_no_picture(data, words):
    refused(data, Undecodable, words)


def test_a_web_page_with_a_drawing_is_no_drawing():
    with pytest.raises(UnsupportedType, match="HTML"):
        probe(io.BytesIO(b"<!DOCTYPE html><body>" + svg()))


def multiplied(level, first, last):
    return "<defs>" + first + "".join(level.format(n + 1, n) for n in range(12)) + "</defs>" + last


TOO_MUCH = {
    "bytes": (f"<!--{' ' * 10 * 2**20}-->", "10 MB"),
    "elements": ("<g/>" * 25_000, "25,000 elements"),
    "instructions": ("<?a?>" * 25_000, "25,000 elements"),
    "attributes": ("<g " + " ".join(f'a{n}=""' for n in range(200_000)) + "/>", "attributes"),
    "depth": ("<g>" * 100 + "</g>" * 100, "100 levels"),
    "chain": ("".join(f'<use id="a{n + 1}" href="#a{n}"/>' for n in range(500)), "100 levels"),
    "use": (
        multiplied(
            '<g id="a{0}">' + '<use href="#a{1}"/>' * 9 + "</g>", '<g id="a0"/>', '<use href="#a12"/>'
        ),
        "repeat",
    ),
    "mask": (
        multiplied(
            '<mask id="a{0}">' + '<g mask="url(#a{1})"/>' * 9 + "</mask>", "", '<g mask="url(#a12)"/>'
        ),
        "repeat",
    ),
    "inherited-pattern": (
        multiplied(
            '<g fill="url(#a{1})"><pattern id="a{0}">' + "<rect/>" * 9 + "</pattern></g>",
            "",
            '<rect fill="url(#a12)"/>',
        ),
        "repeat",
    ),
    "marker": (
        multiplied(
            '<marker id="a{0}"><path style="marker:url(#a{1})" d="M0 0' + "h1" * 20 + '"/></marker>',
            "",
            '<path marker-end="url(#a12)"/>',
        ),
        "repeat",
    ),
    "photo": (f'<image href="{data_url(Image.new("1", (8000, 7000)))}"/>', "50 megapixels"),
    "repeated-photo": (
        f'<image id="a" href="{data_url(Image.new("1", (1000, 1000)))}"/>' + '<use href="#a"/>' * 50,
        "50 megapixels",
    ),
    "css": (f"<style>{'a{b:c}' * 50_000}</style>", "characters of CSS"),
    "selectors": (f"<style>{'a,' * 20_000}a{{}}</style>", "CSS selectors"),
    **{
        f"long-{name}": (f"<style>{rule}</style>" + f"<a>{'<g/>' * 9}</a>" * 2_000, "steps")
        for name, rule in {
            "compound": f"g{':is(g)' * 9_000}{{fill:red}}",
            "path": f"g{{d:path('{'a' * 99_000}') a}}",
            "unknown-value": f"g{{rotate:{'a' * 99_000}}}",
            "attribute-selector": f"[a|={'a' * 99_000}]{{fill:red}}",
        }.items()
    },
    "selector": (f"<style>a {'g ' * 30}{{fill:red}}</style>" + "<g>" * 90 + "</g>" * 90, "steps"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused_quickly(name):
    content, words = TOO_MUCH[name]
    started = time.process_time()
    with pytest.raises(ImageTooLarge, match=words):
        probe(io.BytesIO(svg(content)))
    assert time.process_time() - started < 5


def test_an_element_of_another_namespace_passes_nothing_on():
    holder = f'<x:a mask="{"url(#" * 100_000}" fill="blue"><rect id="a" width="100" height="50"/></x:a>'
    started = time.process_time()
    drawing = Drawing(svg(holder + '<use href="#a"/>'))
    assert time.process_time() - started < 5
    assert drawing.draw((0, 0, 1, 1), (1, 1)).tobytes() == b"\0\0\0\xff"


def test_a_drawing_near_the_limits_is_drawn():
    data = svg("<g>" * 98 + HALVES + "</g>" * 98 + "<g/>" * 24_000)
    assert Drawing(data).draw((0, 0, 1, 1), (2, 1)).tobytes() == b"\xff\0\0\xff\0\0\xff\xff"

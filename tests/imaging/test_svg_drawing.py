"""What an accepted SVG looks like."""

import io

import pytest
import resvg_py
from PIL import Image, ImageCms

from drawings import EXPORTS, HALVES, data_url, svg
from stillroom.imaging.headers.base import Colours
from stillroom.imaging.probe import probe
from stillroom.imaging.profiles import profile_for
from stillroom.imaging.svg.drawing import Drawing
from stillroom.rules.errors import Undecodable

ALL = (0, 0, 1, 1)
RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)
BOX = '<rect width="100" height="50" {}/>'


def sides(data):
    picture = Drawing(data).draw(ALL, (200, 100))
    return picture.getpixel((50, 50)), picture.getpixel((150, 50))


def nested(content, levels):
    clip = '<clipPath id="c"><rect x="-9999" y="-9999" width="99999" height="99999"/></clipPath>'
    return clip + '<g clip-path="url(#c)">' * levels + content + "</g>" * levels


@pytest.mark.parametrize("name", EXPORTS)
def test_a_drawing_program_s_export(name):
    header = probe(io.BytesIO(EXPORTS[name]))
    assert (header.mime_type, header.extension, header.size) == ("image/svg+xml", "svg", (100, 50))
    assert sides(EXPORTS[name]) == (RED, BLUE)


@pytest.mark.parametrize(
    ("root", "extent", "size"),
    [
        ('width="1in" height="36pt"', (96, 48), (96, 48)),
        ('width="100%" height="100%" viewBox="5,5,30.4,10"', (30.4, 10), (30, 10)),
        ('height="20" viewBox="0 0 3 1"', (60, 20), (60, 20)),
        ('width="9" height="9" style="width:40px;height:auto"', (40, 9), (40, 9)),
        ('viewBox="0 0 .2 .1"', (0.2, 0.1), (1, 1)),
        ('viewBox="0 0 4e6 1e6"', (4e6, 1e6), (31_464, 7_866)),
        ('viewBox="0 0 1e9 1"', (1e9, 1), (1_000_000, 1)),
    ],
)
def test_its_own_size(root, extent, size):
    header = probe(io.BytesIO(svg(root=root)))
    assert (header.extent, header.size) == (pytest.approx(extent), size)


TITLED = svg(f"<title>é</title>{HALVES}").decode()
FORMS = {
    "bom": TITLED.encode("utf-8-sig"),
    "utf-16": f'<?xml version="1.0" encoding="UTF-16"?>{TITLED}'.encode("utf-16"),
    "utf-16-be": TITLED.encode("utf-16-be"),
    "falsely-utf-16": f'<?xml version="1.0" encoding="UTF-16"?>{TITLED}'.encode(),
    "latin-1": f'<?xml version="1.0" encoding="ISO-8859-1"?>{TITLED}'.encode("latin-1"),
    "long-comment": svg(before=f"<!-- {'licence ' * 9000} -->\n"),
    "no-xmlns": f'<svg viewBox="0 0 100 50">{HALVES}</svg>'.encode(),
    "hyperlink": svg(f'<a xlink:href="https://example.com/">{HALVES}</a>'),
    "script": svg(
        f"<script>document.documentElement.remove()</script>{HALVES}", 'viewBox="0 0 100 50" onload="x()"'
    ),
    "percent": svg(
        '<rect width="50%" height="100%" fill="red"/><rect x="50%" width="50%" height="100%" fill="blue"/>'
    ),
    "slice": svg(root='width="200" height="100" viewBox="25 0 50 50" preserveAspectRatio="xMidYMin slice"'),
    "background": svg(
        '<rect width="50" height="50"/>', 'viewBox="0 0 100 50" fill="red" style="background:blue"'
    ),
    "unseen-text": svg(
        f'{HALVES}<text opacity="0">a</text><text fill="none">b</text><defs><text>c</text></defs><text>&#8203;</text>'
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_other_ways_to_write_the_same_picture(name):
    assert probe(io.BytesIO(FORMS[name])).kind == "svg"
    assert sides(FORMS[name]) == (RED, BLUE)


@pytest.mark.parametrize(
    ("sheet", "attributes"),
    [
        (":root{--a:red;--b:var(--a)} rect{fill:var(--b)}", ""),
        ("", 'fill="var(--unset, rgb(255, 0, 0))"'),
        ("rect{fill:red!important}", 'style="fill:blue"'),
        ("#a{fill:red} .b{fill:blue}", 'id="a" class="b" fill="blue"'),
        ("svg>rect:not(.b):nth-child(2){FILL:RED} g rect,rect:hover{fill:blue}", ""),
        ("rect{fill:red} @media (prefers-color-scheme: dark){rect{fill:white}}", ""),
        ("svg{color:hsl(0deg 100% 50%)}", 'fill="currentcolor"'),
        ("rect{fill:red;fill:nonsense} svg|{fill:blue}", r'x="0 a\d800 "'),
        ("rect{transform:translateX(-200px)}", 'x="200" fill="rgb(100%, 0%, 0%)"'),
        ("", 'fill="red" filter="url(#none)" clip-path="url(#none)"'),
        ("@font-face{font-family:a;src:url(data:font/woff2;base64,AAAA)}", 'fill="url(#none) red"'),
    ],
)
def test_css_is_applied_as_in_a_browser(sheet, attributes):
    assert sides(svg(f"<style>{sheet}</style>{BOX.format(attributes)}")) == (RED, RED)


def painted(sheet):
    """Return the numbers of the squares that a sheet paints red."""
    squares = (
        '<g class="a"><rect id="x" class="b" k="en-GB"/><rect x="1" k="v w"/>'
        '<g><title/><rect x="2" class="a b"/></g></g><rect x="3"/>'
    )
    data = svg(f"<style>rect{{width:1px;height:1px}}{sheet}</style>{squares}", 'viewBox="0 0 4 1"')
    picture = Drawing(data).draw(ALL, (4, 1))
    return "".join(str(x) for x in range(4) if picture.getpixel((x, 0)) == RED)


@pytest.mark.parametrize(
    ("selector", "squares"),
    [
        ("svg|rect#x, *|*.a.b", "02"),
        (".a rect", "012"),
        (".a>rect, :root > rect", "013"),
        ("#x + *", "1"),
        ("#x/**/ ~ g", "2"),
        ("[k]", "01"),
        ("[k|=en], [ k = 'v' ]", "0"),
        ("[k~=w], [k$=gb]", "1"),
        ("[k$=gb i], [k^=w], [k*='']", "0"),
        ("rect:first-child, rect:last-child", "023"),
        ("rect:nth-child(2n)", "12"),
        ("rect:nth-of-type(-n + 1)", "023"),
        ("rect:not(.a, [k])", "3"),
        (":is(, #x, 1), rect:where(g g *)", "02"),
        ("#x, rect::before, rect:after, rect:hover", "0"),
    ],
)
def test_what_a_selector_picks(selector, squares):
    assert painted(f"{selector}{{fill:red}}") == squares


@pytest.mark.parametrize(
    "invalid",
    [
        "",
        ".",
        "#1",
        "> g",
        "g >",
        "g + > g",
        "[k]g",
        "[k=1]",
        "q|g",
        "svg|",
        ":not()",
        ":nth-child(n+)",
        ":nth-child(+)",
    ],
)
def test_an_invalid_selector_voids_its_rule(invalid):
    assert painted(f"rect, {invalid}{{fill:red}} #x{{fill:red}}") == "0"


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [("#x", ".b" * 300), ("[id]", "svg g rect"), (":is(#y, [id])", ".b.b"), ("rect", ":where(#x)")],
)
def test_the_more_specific_selector_wins(stronger, weaker):
    assert "0" in painted(f"{stronger}{{fill:red}} {weaker}{{fill:blue}}")


@pytest.mark.parametrize("paint", ["url(#a{})", "rgb(0.{}%, 0%, 0%)", "rgba(0,0,0,.{})"])
def test_thousands_of_shapes_may_each_have_a_style_of_their_own(paint):
    style = (
        f"fill:{paint};fill-opacity:1;fill-rule:evenodd;stroke:none;stroke-width:0.264583;stroke-opacity:1"
    )
    assert sides(svg("".join(f'<path style="{style.format(n)}"/>' for n in range(4000)) + HALVES)) == (
        RED,
        BLUE,
    )


def test_a_tiled_photo_keeps_its_spacing():
    photo = Image.new("RGB", (8, 8), "red")
    photo.paste("blue", (4, 0, 8, 8))
    tile = (
        '<pattern id="p" patternUnits="userSpaceOnUse" width="5.2" height="5.2">'
        f'<image width="5.2" height="5.2" href="{data_url(photo)}"/></pattern>'
    )
    picture = Drawing(svg(tile + BOX.format('fill="url(#p)"'))).draw(ALL, (200, 100))
    assert picture.getpixel((int(18.25 * 10.4), 55))[0] > 200


def test_only_what_is_used_of_a_hidden_group_is_drawn():
    hidden = f'<g display="none"><rect id="a" width="50" height="50"/>{BOX.format("")}</g>'
    assert sides(svg(f'{hidden}<use href="#a" fill="red"/>')) == (RED, CLEAR)


@pytest.mark.parametrize(
    ("turn", "offset"),
    [
        ("matrix(-1 0 0 1 0 0)", 'dx="-50" dy="0"'),
        ("rotate(90)", 'dx="0" dy="-50"'),
        ("scale(2,1) rotate(-90)scale(1 -1)", 'dx="0" dy="-25"'),
        ("rotate(45)", 'dx="35" dy="-35"'),
    ],
)
def test_a_shadow_turns_with_its_shape(turn, offset):
    shadow = (
        f'<filter id="f" x="-9" y="-9" width="19" height="19"><feDropShadow {offset} stdDeviation="0"'
        ' flood-color="blue"/></filter>'
    )
    shape = '<defs><circle id="a" r="6" fill="red" filter="url(#f)"/></defs>'
    assert sides(svg(f'{shadow}{shape}<use href="#a" transform="translate(25 25) {turn}"/>')) == (RED, BLUE)


def test_alpha_is_straight():
    assert sides(svg(BOX.format('fill="red" opacity=".5"')))[0] == (255, 0, 0, 128)


FULL_BLEED = {
    "plain": svg(BOX.format("")),
    "rounded-size": svg(BOX.format(""), 'width="100" height="50.3" viewBox="0 0 100 50"'),
    "layers": svg(nested(BOX.format(""), 3)),
    "photo": svg(f'<image width="100" height="50" href="{data_url(Image.new("RGB", (14, 7)))}"/>'),
    "photo-fill": svg(
        '<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1"><image width="1" height="1" '
        f'preserveAspectRatio="none" href="{data_url(Image.new("RGB", (14, 7)))}"/></pattern>'
        + BOX.format('fill="url(#p)"')
    ),
}


@pytest.mark.parametrize("name", FULL_BLEED)
@pytest.mark.parametrize("window", [ALL, (0.63, 0.29, 1, 1), (0, 0, 0.37, 0.71)])
@pytest.mark.parametrize("size", [(1, 1), (333, 167), (16_383, 3)])
def test_a_full_bleed_drawing_has_no_seam(name, window, size):
    picture = Drawing(FULL_BLEED[name]).draw(window, size)
    assert (picture.mode, picture.size, picture.getchannel("A").getextrema()) == ("RGBA", size, (255, 255))


@pytest.mark.parametrize("levels", [0, 2])
def test_a_tiny_window_is_sharp(levels):
    picture = Drawing(svg(nested(HALVES, levels))).draw((0.4995, 0.5, 0.5005, 0.501), (900, 40))
    assert sorted(picture.getcolors()) == [(18_000, BLUE), (18_000, RED)]


def test_tiles_meet_without_a_seam():
    picture = Drawing(svg(nested(HALVES, 1))).draw((0.45, 0.5, 0.55, 0.6), (900, 900))
    assert sorted(picture.getcolors()) == [(405_000, BLUE), (405_000, RED)]


@pytest.mark.parametrize(
    "content",
    [
        nested(BOX.format('fill="red"'), 4),
        f'<pattern id="p" width="1" height="1" fill="red">{BOX.format("")}</pattern>'
        + BOX.format('fill="url(#p)"'),
    ],
    ids=["layers", "pattern"],
)
def test_a_tiny_window_of_what_must_be_drawn_whole(content):
    assert Drawing(svg(content)).draw((0.9, 0.9, 0.901, 0.901), (50, 50)).getcolors() == [(2500, RED)]


def test_nested_layers_that_reach_far_outside_are_drawn():
    far = '<rect x="-900" y="-900" width="2000" height="2000" fill="red"/>'
    assert sides(svg(nested(far, 3))) == (RED, RED)


def photo_drawing(url):
    return svg(f'<image width="100" height="50" preserveAspectRatio="none" href="{url}"/>')


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP"])
def test_an_embedded_photo_is_known_by_its_content(format):
    url = data_url(Image.new("RGB", (16, 16), "red"), format).replace(f"image/{format.lower()}", "text/plain")
    assert sides(photo_drawing(url))[0] == pytest.approx(RED, abs=3)


def test_an_embedded_photo_is_upright_and_in_srgb():
    photo, exif = Image.new("RGB", (32, 32), (200, 100, 50)), Image.Exif()
    photo.paste("black", (0, 0, 32, 16))
    exif[274] = 6
    wide = profile_for(Colours(primaries=12))
    expected = ImageCms.profileToProfile(photo, io.BytesIO(wide), ImageCms.createProfile("sRGB")).getpixel(
        (0, 31)
    )
    left, right = sides(photo_drawing(data_url(photo, "JPEG", exif=exif, icc_profile=wide, quality=100)))
    assert left[:3] == pytest.approx(expected, abs=3) and expected[0] > 210
    assert right == pytest.approx((0, 0, 0, 255), abs=3)


def test_a_reduced_photo_has_no_false_stripes():
    stripes = Image.frombytes("L", (900, 30), b"\xff\0\0" * 9000)
    low, high = (
        Drawing(photo_drawing(data_url(stripes))).draw(ALL, (140, 70)).crop((4, 4, 136, 66)).getextrema()[0]
    )
    assert 75 < low <= high < 95


def test_a_cut_off_photo_is_not_left_out_in_silence():
    url = data_url(Image.effect_noise((64, 64), 50), "JPEG")
    with pytest.raises(Undecodable, match="embedded in the SVG is damaged"):
        Drawing(photo_drawing(url[: len(url) // 8 * 4 + 3]))


def test_a_panic_is_undecodable(monkeypatch):
    def panic(*args, **options):
        raise type("PanicException", (BaseException,), {})

    monkeypatch.setattr(resvg_py, "svg_to_bytes", panic)
    with pytest.raises(Undecodable, match="could not be drawn"):
        sides(svg())

"""SVG files, written as drawing programs write them. Each export is red on the left and blue on the right."""

import base64
import io

from PIL import Image

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
HALVES = '<rect width="50" height="50" fill="red"/><rect x="50" width="50" height="50" fill="blue"/>'
STANDARD_DOCTYPE = (
    '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">'
)


def svg(content=HALVES, root='viewBox="0 0 100 50"', before=""):
    return f"{before}<svg {NAMESPACES} {root}>{content}</svg>".encode()


def data_url(picture, format="PNG", **options):
    picture.save(file := io.BytesIO(), format, **options)
    return f"data:image/{format.lower()};base64,{base64.b64encode(file.getvalue()).decode()}"


FIGMA = svg(
    f"""<g clip-path="url(#clip0_1_2)">
<mask id="mask0_1_2" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" width="50" height="50">
<path d="M0 0H50V50H0V0Z" fill="#010101"/></mask>
<g mask="url(#mask0_1_2)"><g filter="url(#filter0_i_1_2)">
<path d="M0 0H100V50H0Z" fill="#FF0000" style="fill:#FF0000;fill:color(display-p3 0.9175 0.2003 0.1386);"/>
</g></g>
<foreignObject x="46" y="-4" width="58" height="58"><div xmlns="http://www.w3.org/1999/xhtml"
style="backdrop-filter:blur(2px);clip-path:url(#bgblur_0_clip_path);height:100%;width:100%"></div></foreignObject>
<rect data-figma-bg-blur-radius="4" x="50" width="50" height="50" fill="url(#pattern0_1_2)"/></g>
<defs><filter id="filter0_i_1_2" x="0" y="0" width="100" height="51" filterUnits="userSpaceOnUse"
color-interpolation-filters="sRGB"><feFlood flood-opacity="0" result="BackgroundImageFix"/>
<feBlend mode="normal" in="SourceGraphic" in2="BackgroundImageFix" result="shape"/>
<feColorMatrix in="SourceAlpha" type="matrix" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0" result="hardAlpha"/>
<feOffset dy="1"/><feGaussianBlur stdDeviation="1"/>
<feComposite in2="hardAlpha" operator="arithmetic" k2="-1" k3="1"/>
<feBlend mode="normal" in2="shape" result="effect1_innerShadow_1_2"/></filter>
<pattern id="pattern0_1_2" patternContentUnits="objectBoundingBox" width="1" height="1">
<use xlink:href="#image0_1_2" transform="scale(0.015625)"/></pattern>
<clipPath id="clip0_1_2"><rect width="100" height="50" fill="white"/></clipPath>
<image id="image0_1_2" width="64" height="64" preserveAspectRatio="none"
xlink:href="{data_url(Image.new("RGB", (64, 64), "blue"))}"/></defs>""",
    'width="100" height="50" viewBox="0 0 100 50" fill="none"',
)
ILLUSTRATOR_SAVE_AS = svg(
    """<style type="text/css"><![CDATA[
	.st0{fill:url(#SVGID_1_);}
	.st1{clip-path:url(#SVGID_3_);fill:#0000FF;enable-background:new    ;}
	.st2{display:none;}
	.st3{font-family:'MyriadPro-Regular';}
]]></style><switch>
<foreignObject requiredExtensions="http://ns.adobe.com/AdobeIllustrator/10.0/" x="0" y="0" width="1" height="1">
<i:pgfRef xlink:href="#adobe_illustrator_pgf"></i:pgfRef></foreignObject>
<g i:extraneous="self"><linearGradient id="SVGID_1_" gradientUnits="userSpaceOnUse" x1="0" x2="50">
<stop  offset="0" style="stop-color:#FF0000"/><stop  offset="1" style="stop-color:#FF0000"/></linearGradient>
<rect class="st0" width="50" height="50"/>
<g><defs><rect id="SVGID_2_" x="50" width="50" height="50"/></defs>
<clipPath id="SVGID_3_"><use xlink:href="#SVGID_2_"  style="overflow:visible;"/></clipPath>
<rect class="st1" width="100" height="50"/></g>
<g id="Notes" class="st2"><text class="st3">Draft</text></g></g></switch>
<i:pgf id="adobe_illustrator_pgf"><![CDATA[eJzs]]></i:pgf>""",
    'version="1.1" id="Layer_1" xmlns:i="http://ns.adobe.com/AdobeIllustrator/10.0/" x="0px" y="0px" '
    'viewBox="0 0 100 50" style="enable-background:new 0 0 100 50;" xml:space="preserve"',
    f'<?xml version="1.0" encoding="iso-8859-1"?>\n<!-- Generator: Adobe Illustrator -->\n{STANDARD_DOCTYPE}\n',
)
ILLUSTRATOR_EXPORT_AS = svg(
    """<defs><style>.cls-1{fill:red;}.cls-1,.cls-2{stroke-width:0px;}.cls-2{fill:url(#Dégradé_2);}</style>
<linearGradient id="Dégradé_1"><stop offset="0" stop-color="blue"/><stop offset="1" stop-color="blue"/>
</linearGradient><linearGradient id="Dégradé_2" xlink:href="#Dégradé_1"/></defs><title>Logo</title>
<rect class="cls-1" width="50" height="50"/><polygon class="cls-2" points="50 0 100 0 100 50 50 50"/>""",
    'id="Layer_1" data-name="Layer 1" viewBox="0 0 100 50"',
)
INKSCAPE = b"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg:svg width="26.458332mm" height="13.229166mm" viewBox="0 0 26.458332 13.229167" sodipodi:docname="logo.svg"
 inkscape:export-filename="/home/me/logo.png" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
 xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" xmlns:svg="http://www.w3.org/2000/svg"
 xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:dc="http://purl.org/dc/elements/1.1/">
<sodipodi:namedview pagecolor="#ffffff" inkscape:document-units="mm"/>
<svg:defs><inkscape:path-effect effect="spiro" id="path-effect1"/></svg:defs>
<svg:metadata><rdf:RDF><dc:type rdf:resource="http://purl.org/dc/dcmitype/StillImage"/>
<dc:title>Logo</dc:title></rdf:RDF></svg:metadata>
<svg:g inkscape:groupmode="layer" transform="translate(-10,-20)">
<svg:rect style="fill:#ff0000;stroke:none;-inkscape-font-specification:'Sans, Bold';paint-order:markers fill stroke"
 width="13.229166" height="13.229167" x="10" y="20"/>
<svg:path style="fill:#0000ff;vector-effect:none;marker:none" d="m 23.229166,20 h 13.229166 v 13.229167 H 23.229166 Z"/>
<svg:text xml:space="preserve"><svg:tspan sodipodi:role="line"> </svg:tspan></svg:text>
<svg:flowRoot><svg:flowRegion><svg:rect width="99" height="99"/></svg:flowRegion><svg:flowPara/></svg:flowRoot>
</svg:g></svg:svg>"""
EXPORTS = {
    "figma": FIGMA,
    "illustrator-save-as": ILLUSTRATOR_SAVE_AS,
    "illustrator-export-as": ILLUSTRATOR_EXPORT_AS,
    "inkscape": INKSCAPE,
}

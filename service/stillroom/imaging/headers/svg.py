"""Telling an SVG by its start. It has no header, so its size comes from checking all of it."""

import math
import re

from stillroom.imaging.headers.base import Header, Reader
from stillroom.imaging.svg.document import check
from stillroom.imaging.svg.markup import check_length, encoding_of
from stillroom.rules.limits import MAX_PIXELS, MAX_SIDE

_PROLOG = r"(?:\s++|<\?.*?\?>|<!--.*?-->)*+"
_START = re.compile(_PROLOG + r"(?:<!DOCTYPE\s+|<)(?:[\w.-]++:)?svg[\s/>\[]", re.DOTALL)


def is_svg(head: bytes) -> bool:
    return bool(_START.match(head.decode(encoding_of(head), "replace")))


def read(reader: Reader) -> Header:
    check_length(reader.size)
    width, height = check(reader.read(0, reader.size)).viewport.extent
    # A drawing has no pixels of its own, so a huge one is only stated smaller.
    scale = min(1, MAX_SIDE / max(width, height), math.sqrt(0.99 * MAX_PIXELS / (width * height)))
    stored = max(1, round(width * scale)), max(1, round(height * scale))
    return Header("svg", stored, extent=(width, height))

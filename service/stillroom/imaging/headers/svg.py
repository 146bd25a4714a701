"""Telling an SVG by its start. It has no header, so its size comes from checking all of it."""

import math
import re

from stillroom.imaging.headers.base import Header, Reader
from stillroom.imaging.svg.markup import check_length, encoding_of
from stillroom.rules.limits import MAX_PIXELS, MAX_SIDE

MAX_PROLOG_BYTES = 2**20
_PROLOG = r"(?:\s++|<\?.*?\?>|<!--.*?-->)*+"
_UNFINISHED = re.compile(_PROLOG + r"(?:<\?.*|<!--.*|<[^>]{0,20})?", re.DOTALL)
_START = re.compile(_PROLOG + r"(?:<!DOCTYPE\s+|<)(?:[\w.-]++:)?svg[\s/>\[]", re.DOTALL)


def is_svg(head: bytes) -> bool:
    return bool(_START.match(_text(head)))


def may_follow(head: bytes) -> bool:
    """Whether the head holds only what comes before a root element, such as a licence in a comment."""
    return bool(_UNFINISHED.fullmatch(_text(head)))


def _text(head: bytes) -> str:
    return head.decode(encoding_of(head), "ignore")


def read(reader: Reader) -> Header:
    from stillroom.imaging.svg.document import check

    check_length(reader.size)
    width, height = check(reader.read(0, reader.size)).viewport.extent
    # A drawing has no pixels of its own, so a huge one is only stated smaller.
    scale = min(1, MAX_SIDE / max(width, height), math.sqrt(0.99 * MAX_PIXELS / (width * height)))
    stored = max(1, round(width * scale)), max(1, round(height * scale))
    return Header("svg", stored, extent=(width, height))

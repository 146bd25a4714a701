"""The colours that an AV1 stream declares in its sequence header. The names are those of its specification."""

from contextlib import suppress

from stillroom.imaging.headers.base import Colours, Reader
from stillroom.imaging.headers.bits import Bits

SEQUENCE_HEADER = 1
STREAM_BYTES = 512  # The sequence header is the first unit, or follows an empty one.


def colours(file: Reader, stream_start: int) -> Colours | None:
    bits = Bits(file.up_to(stream_start, STREAM_BYTES))
    with suppress(EOFError):
        while True:
            kind, extended, sized = bits.take(5), bits.take(1), bits.take(2) >> 1
            bits.take(8 * extended)
            size = _leb128(bits) if sized else 0
            if kind == SEQUENCE_HEADER:
                return _sequence_colours(bits)
            bits.take(8 * size)
    return None


def _leb128(bits: Bits) -> int:
    value, shift, more = 0, 0, 1
    while more:
        more = bits.take(1)
        value, shift = value | bits.take(7) << shift, shift + 7
    return value


def _sequence_colours(bits: Bits) -> Colours | None:
    profile, reduced = bits.take(3), bits.take(2) & 1
    if reduced:
        bits.take(5)  # level
    else:
        _pass_operating_points(bits)
    bits.take(bits.take(4) + bits.take(4) + 2)  # the largest width and height
    if not reduced:
        bits.optional(7)  # frame ids
    bits.take(3)  # superblock size and intra tools
    if not reduced:
        order_hint = bits.take(5) & 1  # after four inter tools
        bits.take(2 * order_hint)
        if (bits.take(1) or bits.take(1)) and not bits.take(1):  # screen content tools
            bits.take(1)  # integer motion vectors
        bits.take(3 * order_hint)
    bits.take(3)  # filters
    if bits.take(1) and profile == 2:  # high bit depth
        bits.take(1)  # twelve bits
    if profile != 1:
        bits.take(1)  # monochrome
    return Colours(bits.take(8), bits.take(8)) if bits.take(1) else None


def _pass_operating_points(bits: Bits) -> None:
    delay_bits = 0
    if bits.take(1):  # timing
        bits.take(64)
        if bits.take(1):  # an equal interval, whose length has as many bits as there are zeros before it
            zeros = 0
            while not bits.take(1):
                zeros += 1
            bits.take(zeros)
        if bits.take(1):  # decoder model
            delay_bits = bits.take(5) + 1
            bits.take(42)
    display_delays = bits.take(1)
    for _ in range(bits.take(5) + 1):
        bits.take(12)
        if bits.take(5) > 7:  # level
            bits.take(1)  # tier
        if delay_bits:
            bits.optional(2 * delay_bits + 1)
        if display_delays:
            bits.optional(4)

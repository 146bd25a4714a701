"""Strengthen the filter with which a decoder smooths the edges of a lossy WebP's blocks.

Below effort 3 libwebp asks for almost none in smooth areas, where blocks show most, and Pillow has no setting
for it. The strength is only a field of the frame's header (RFC 6386, section 9), and no coded pixel depends on
it. The header is arithmetic-coded, but at even odds, which leaves its fields as plain bits.
"""

from stillroom.imaging.encoders import riff
from stillroom.imaging.headers.bits import Bits

# Of the quantiser, as blocks grow with it. More than this smooths no better, and loses fine detail.
STRENGTH = 0.5
MAX_LEVEL, SEGMENTS = 63, 4
PARTITION_AT, MAX_PARTITION_BYTES = 10, 2**19 - 1


def deblocked(webp: bytes) -> bytes:
    return riff.file_of(
        (name, _frame(data) if name == b"VP8 " else data) for name, data in riff.chunks_of(webp)
    )


def _frame(frame: bytes) -> bytes:
    length, flags = divmod(int.from_bytes(frame[:3], "little"), 32)
    partition = _first_partition(frame[PARTITION_AT : PARTITION_AT + length])
    if len(partition) > MAX_PARTITION_BYTES:
        return frame
    tag = (32 * len(partition) + flags).to_bytes(3, "little")
    return tag + frame[3:PARTITION_AT] + partition + frame[PARTITION_AT + length :]


def _first_partition(partition: bytes) -> bytes:
    """Copy the header as far as its filter levels, with new ones. The rest moves along by the bits they add."""
    old, new = Bits(partition), 1  # The leading 1 keeps count of leading zeros.

    def put(value: int, count: int) -> int:
        nonlocal new
        new = new << count | value
        return value

    def copy(count: int) -> int:
        return put(old.take(count), count)

    copy(2)  # colour space and clamping
    if copy(1):  # Segments, each with a quantiser and a level. libwebp always states them, and as absolutes.
        has_map = copy(3) >> 2
        quantisers = [copy(1) and copy(8) >> 1 for _ in range(SEGMENTS)]
        for quantiser in quantisers:
            put(1, 1)
            put(_level(old.optional(7) >> 1, quantiser) << 1, 7)
        for _ in range((SEGMENTS - 1) * has_map):
            copy(8 * copy(1))
    copy(1)  # the kind of filter
    # Between the whole frame's level and its quantiser lie the sharpness, an unset flag and the partitions.
    level, between, quantiser = old.take(6), old.take(6), old.take(7)
    put(_level(level, quantiser), 6)
    put(between, 6)
    put(quantiser, 7)
    copy(old.left)
    put(0, -(new.bit_length() - 1) % 8)
    return new.to_bytes(new.bit_length() // 8 + 1)[1:]


def _level(asked: int, quantiser: int) -> int:
    return min(MAX_LEVEL, max(asked, round(STRENGTH * quantiser)))

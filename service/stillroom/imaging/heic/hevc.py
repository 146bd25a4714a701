"""Decode one HEVC picture, and refuse it if FFmpeg reports damage or its bytes show some."""

import re
from collections.abc import Iterator
from typing import Any

import av
from av.codec.context import Flags

from stillroom.imaging.frame import planes_of
from stillroom.rules.geometry import Size

PADDING = 512  # the most that a stream may code beyond its picture, along a side
VIDEO_PARAMETERS, PICTURE_PARAMETERS = 32, 34  # Units of lower types are slices.
START = b"\0\0\1"  # of each unit in a packet
# No encoder writes these inside a slice. A failed copy leaves runs of zeros.
FORBIDDEN = re.compile(rb"\x00\x00(?:\x00\x00|\x01)")


def units_of(configuration: bytes, data: bytes) -> list[bytes]:
    """Return an item's parameter sets and slices. Its messages, which could only fail it, are left out."""
    found = [*_in_configuration(configuration), *_in_data(data, (configuration[21] & 3) + 1)]
    kept = [unit for unit in found if len(unit) > 2 and unit[0] >> 1 <= PICTURE_PARAMETERS]
    if any(FORBIDDEN.search(unit.rstrip(b"\0")) for unit in kept if unit[0] >> 1 < VIDEO_PARAMETERS):
        raise ValueError("a part of a slice is blank or overwritten")
    return [unit if unit[0] >> 1 < VIDEO_PARAMETERS else unit.rstrip(b"\0") for unit in kept]


def packet_of(units: list[bytes]) -> "av.Packet[Any]":
    return av.Packet(START.join([b"", *units]))


def decode(units: list[bytes], size: Size) -> av.VideoFrame:
    """Raises ValueError or one of PyAV's errors. `gaps` finds the missing slices that FFmpeg does not report."""
    frame = _decoded(units, size)
    # Zeros at the end of a slice are padding or lost data. Other bytes in place of padding change nothing.
    if any(unit.endswith(b"\0") for unit in units):
        refilled = _decoded([unit.rstrip(b"\0").ljust(len(unit), b"\5") for unit in units], size)
        if [each.tobytes() for each in planes_of(refilled)] != [each.tobytes() for each in planes_of(frame)]:
            raise ValueError("the end of a slice is blank")
    return frame


def _decoded(units: list[bytes], size: Size) -> av.VideoFrame:
    # A decoder that had seen another picture would show that one wherever this one has a gap.
    context = av.CodecContext.create("hevc", "r")
    context.thread_count = 1
    context.flags |= Flags.unaligned  # Without it, a stream's crop of the left edge is not exact.
    context.options = {
        "err_detect": "explode",  # By default FFmpeg skips a slice that it finds damaged.
        "max_pixels": str((size[0] + PADDING) * (size[1] + PADDING)),
    }
    try:
        (frame,) = context.decode(packet_of(units)) + context.decode(None)
    except MemoryError:  # FFmpeg also says this of a picture that is past `max_pixels`.
        _check_size((context.width, context.height), size)
        raise
    _check_size((frame.width, frame.height), size)
    if frame.is_corrupt or frame.decode_error_flags:
        raise ValueError("the picture is damaged, or depends on one that is missing")
    return frame


def _check_size(coded: Size, declared: Size) -> None:
    """A stream whose colour is halved has even sides, though its item's may be odd."""
    if not {coded[0] - declared[0], coded[1] - declared[1]} <= {0, 1}:
        raise ValueError("the picture's size is not its item's")


def _in_configuration(record: bytes) -> Iterator[bytes]:
    offset = 23
    for _ in range(record[22]):
        count, offset = int.from_bytes(record[offset + 1 : offset + 3]), offset + 3
        for _ in range(count):
            unit, offset = _unit_at(record, offset, 2)
            yield unit


def _in_data(data: bytes, length_bytes: int) -> Iterator[bytes]:
    offset, end = 0, len(data.rstrip(b"\0"))
    while offset < end:
        unit, offset = _unit_at(data, offset, length_bytes)
        yield unit


def _unit_at(data: bytes, offset: int, length_bytes: int) -> tuple[bytes, int]:
    """Return the unit whose length is written at `offset`, and the offset of what follows it."""
    start = offset + length_bytes
    end = start + int.from_bytes(data[offset:start])
    if end > len(data):
        raise EOFError
    return data[start:end], end

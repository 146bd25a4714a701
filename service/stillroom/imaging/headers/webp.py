"""WebP."""

from stillroom.imaging.headers import tiff
from stillroom.imaging.headers.base import Header, Reader, Splice
from stillroom.rules.limits import MAX_FRAMES

FLAGS_AT, HAS_ALPHA = 20, 0x10


def read(file: Reader) -> Header:
    first = file.read(12, 4)
    if first == b"VP8 ":
        width, height = file.unpack("<HH", 26)
        return Header("webp", (width & 0x3FFF, height & 0x3FFF))
    if first == b"VP8L":
        packed = file.number("<I", 21)
        return Header("webp", ((packed & 0x3FFF) + 1, (packed >> 14 & 0x3FFF) + 1))
    if first != b"VP8X":
        raise ValueError("no picture chunk")

    width, height = (int.from_bytes(side, "little") + 1 for side in file.unpack("3s3s", 24))
    offset, end = 12, min(file.size, file.number("<I", 4) + 8)
    frames, plays, orientation = 0, 0, 1
    splices: tuple[Splice, ...] = ()
    while offset + 8 <= end and frames <= MAX_FRAMES:
        name, length = file.unpack("<4sI", offset)
        if name in (b"EXIF", b"XMP ") and offset + 8 + length > end:
            # The decoder would refuse the whole file, so end it before this chunk.
            splices = (Splice(4, 8, (offset - 8).to_bytes(4, "little")), Splice(offset, file.size))
        if name == b"ANMF":
            frames += 1
        elif name == b"ANIM":
            plays = file.number("<H", offset + 12)
        elif name == b"EXIF":
            orientation = tiff.orientation(tiff.exif(file, offset + 8))
        offset += 8 + length + length % 2
    if frames:
        # Opaque frames can leave parts of the canvas clear, which encoders do not count as alpha.
        flags = bytes([file.number("B", FLAGS_AT) | HAS_ALPHA])
        splices = tuple(sorted([*splices, Splice(FLAGS_AT, FLAGS_AT + 1, flags)]))
    return Header("webp", (width, height), orientation, frames=max(1, frames), plays=plays, splices=splices)

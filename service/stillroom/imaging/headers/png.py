"""PNG and APNG."""

import zlib

from stillroom.imaging.headers import tiff
from stillroom.imaging.headers.base import Colours, Header, Reader, Splice, UnsupportedFile, add_splice

END = b"\0\0\0\0IEND\xaeB`\x82"
PIXEL_CHUNKS = {b"IHDR", b"PLTE", b"IDAT", b"fcTL", b"fdAT"}
# The lengths that a tRNS chunk may have, by colour type.
KEY_LENGTHS = {0: range(2, 3), 2: range(6, 7), 3: range(1, 257)}
# The chunks that are read here, with the least length at which they make sense.
READ_CHUNKS = {b"eXIf": 8, b"iCCP": 3, b"cICP": 4, b"sRGB": 1, b"gAMA": 4, b"cHRM": 32, b"acTL": 8}


def read(file: Reader) -> Header:
    name, width, height, bits, colour_type = file.unpack(">4sIIBB", 12)
    if name == b"CgBI":
        raise UnsupportedFile(
            "a PNG in the CgBI form of Apple's apps, which must be saved again as an ordinary PNG"
        )
    if name != b"IHDR":
        raise ValueError("no IHDR chunk")

    offset, has_pixels, ended, patches, default_shown = 8, False, False, 0, False
    found: dict[bytes, tuple[int, int]] = {}
    splices: list[Splice] = []
    while offset + 8 <= file.size:
        length, name = file.unpack(">I4s", offset)
        end = offset + 12 + length
        if name == b"IEND" or end > file.size or not name.isalpha():
            # Whether any pixels are missing is for the decoder to say.
            has_pixels, ended = has_pixels or name == b"IDAT", name == b"IEND"
            if name not in PIXEL_CHUNKS:
                add_splice(splices, Splice(offset, file.size, END))
            break
        if length >= READ_CHUNKS.get(name, length + 1) and (name == b"eXIf" or not has_pixels):
            found.setdefault(name, (offset + 8, end - 4))
        key = name == b"tRNS" and length in KEY_LENGTHS.get(colour_type, ()) and _intact(file, offset, end)
        if not (name in PIXEL_CHUNKS or key or found.get(b"acTL") == (offset + 8, end - 4)):
            add_splice(splices, Splice(offset, end))
        patches += name == b"fcTL"
        default_shown |= name == b"fcTL" and not has_pixels
        has_pixels |= name == b"IDAT"
        offset = end
    if not has_pixels:
        raise EOFError

    frames, plays = file.unpack(">II", found[b"acTL"][0]) if b"acTL" in found else (1, 0)
    if ended:  # A whole file has the frames that it holds, whatever it promises.
        frames = min(frames, patches)
    return Header(
        "png",
        (width, height),
        tiff.orientation(tiff.exif(file, found[b"eXIf"][0])) if b"eXIf" in found else 1,
        frames=max(1, frames),
        plays=plays,
        hides_default=b"acTL" in found and frames > 0 and not default_shown,
        bits=bits,
        colours=_colours(file, found),
        profile_at=None if b"cICP" in found else found.get(b"iCCP"),
        splices=tuple(splices),
    )


def _intact(file: Reader, start: int, end: int) -> bool:
    return zlib.crc32(file.read(start + 4, end - start - 8)) == file.number(">I", end - 4)


def _colours(file: Reader, found: dict[bytes, tuple[int, int]]) -> Colours | None:
    """The order is the specification's: cICP, a profile, sRGB, then gAMA with cHRM."""
    if b"cICP" in found:
        return Colours(*file.unpack("BB", found[b"cICP"][0]))
    if b"iCCP" in found or b"sRGB" in found or b"gAMA" not in found:
        return None
    gamma = file.number(">I", found[b"gAMA"][0]) / 100_000
    if not 0.1 <= gamma <= 10:
        return None
    if b"cHRM" not in found:
        return Colours(gamma=gamma)
    return Colours(tuple(value / 100_000 for value in file.unpack(">8I", found[b"cHRM"][0])), gamma=gamma)

"""Files for the imaging tests to render, including the forms that Pillow cannot write."""

import io
import struct
import zlib
from collections import defaultdict
from functools import cache
from itertools import accumulate
from typing import Any

import numpy as np
import pillow_heif
from PIL import Image

from rig.bench import inputs
from stillroom.imaging.render import render
from stillroom.imaging.results import Rendered
from stillroom.rules.presets import Preset
from stillroom.rules.recipes import CENTRE, Recipe

RED, GREEN, BLUE, YELLOW = (200, 40, 40), (40, 170, 60), (50, 70, 200), (220, 200, 60)
CORNERS = [RED, GREEN, BLUE, YELLOW]


def quarters(size: tuple[int, int] = (96, 64)) -> Image.Image:
    """A colour for each corner, so that every turn and mirroring looks different."""
    picture = Image.new("RGB", (2, 2))
    picture.putdata(CORNERS)
    return picture.resize(size, Image.Resampling.NEAREST)


def noise(size: tuple[int, int]) -> Image.Image:
    return Image.fromarray(np.random.default_rng(1).integers(0, 256, (size[1], size[0], 3), np.uint8))


_photo = cache(inputs.photo)


def photo(size: tuple[int, int]) -> Image.Image:
    return _photo(size, seed=1).copy()


def saved(picture: Image.Image, kind: str, **options: Any) -> bytes:
    if kind == "heif":
        pillow_heif.register_heif_opener()
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def animated(kind: str, durations: list[float], size: tuple[int, int] = (96, 64), **options: Any) -> bytes:
    first, *rest = (Image.new("RGB", size, CORNERS[index % 4]) for index in range(len(durations)))
    return saved(first, kind, save_all=True, append_images=rest, duration=durations, **options)


def recipe(mark: bytes = b"", **table: Any) -> Recipe:
    """`mark` is the file of the table's watermark. A crop is centred, unless the table fixes a point."""
    files = defaultdict(lambda: mark)
    return Preset(**{"width": 1920, "format": "png", **table}).recipes("one", files)["one"].with_focal(CENTRE)


def rendered(original: bytes, *recipes: Recipe) -> list[Rendered]:
    """Return the files, in the recipes' order."""
    files = (result for result in render(original, recipes) if isinstance(result, Rendered))
    return sorted(files, key=lambda file: file.index)


def variant(original: bytes, **table: Any) -> bytes:
    (result,) = rendered(original, recipe(**table))
    assert Image.open(io.BytesIO(result.data)).size == (result.width, result.height)
    return result.data


def shown(original: bytes, **table: Any) -> Image.Image:
    return Image.open(io.BytesIO(variant(original, **table)))


def at(picture: Image.Image, x: float = 0.5, y: float = 0.5) -> tuple[int, ...]:
    return picture.convert("RGBA").getpixel((int(picture.width * x), int(picture.height * y)))


def near(seen: tuple[int, ...], wanted: tuple[int, ...], within: int = 6) -> bool:
    return all(abs(a - b) <= within for a, b in zip(seen, wanted, strict=False))


def corners(picture: Image.Image) -> list[tuple[int, ...]]:
    """Return each corner's colour, as the one of CORNERS that it is close to."""
    seen = [at(picture, x, y) for y in (0.25, 0.75) for x in (0.25, 0.75)]
    return [next((known for known in CORNERS if near(colour, known, 12)), colour) for colour in seen]


def chunk(name: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + name + content + struct.pack(">I", zlib.crc32(name + content))


def with_chunks(png: bytes, *chunks: bytes) -> bytes:
    return png[:33] + b"".join(chunks) + png[33:]


def raw_png(size: tuple[int, int], bits: int, colour_type: int, row: bytes, *chunks: bytes) -> bytes:
    head = chunk(b"IHDR", struct.pack(">IIBB3x", *size, bits, colour_type))
    pixels = chunk(b"IDAT", zlib.compress((b"\0" + row) * size[1]))
    return b"\x89PNG\r\n\x1a\n" + head + b"".join(chunks) + pixels + chunk(b"IEND", b"")


def with_segment(jpeg: bytes, marker: int, content: bytes) -> bytes:
    return jpeg[:2] + struct.pack(">BBH", 0xFF, marker, len(content) + 2) + content + jpeg[2:]


def raw_tiff(
    pixel: list[float], dtype: str, photometric: int | None, tags: dict[int, list[int]] | None = None
) -> bytes:
    """An 8 x 8 TIFF of one colour. `dtype` is NumPy's, and gives the byte order too."""
    order, sample, tags = dtype[0], np.dtype(dtype), tags or {}
    pixels = np.full((64, len(pixel)), pixel, sample)
    strips = [plane.tobytes() for plane in pixels.T] if tags.get(284) == [2] else [pixels.tobytes()]
    described = {
        258: [8 * sample.itemsize] * len(pixel),
        277: [len(pixel)],
        339: ["uif".index(sample.kind) + 1] * len(pixel),
    }
    return tiff_of(
        strips, (8, 8), order, described | ({} if photometric is None else {262: [photometric]}) | tags
    )


def tiff_of(strips: list[bytes], size: tuple[int, int], order: str, tags: dict[int, list[int]]) -> bytes:
    """The strips are tiles if `tags` gives a tile's width."""
    offsets, lengths = (324, 325) if 322 in tags else (273, 279)
    tags = {
        256: [size[0]],
        257: [size[1]],
        offsets: list(accumulate(map(len, strips[:-1]), initial=8)),
        lengths: [len(strip) for strip in strips],
    } | tags
    body, table = b"".join(strips), b""
    for tag, values in sorted(tags.items()):
        value = struct.pack(f"{order}{len(values)}H", *values)
        if len(value) > 4:
            value, body = struct.pack(order + "I", 8 + len(body)), body + value
        table += struct.pack(order + "HHI4s", tag, 3, len(values), value)
    head = (b"II" if order == "<" else b"MM") + struct.pack(order + "HI", 42, 8 + len(body))
    return head + body + struct.pack(order + "H", len(tags)) + table + bytes(4)


def icc(kind: bytes, space: bytes, connection: bytes, tags: dict[bytes, bytes]) -> bytes:
    white = struct.pack(">3i", 63190, 65536, 54061)
    tags = {b"wtpt": b"XYZ \0\0\0\0" + white, **tags}
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, content in tags.items():
        table += struct.pack(">4sII", name, start + len(body), len(content))
        body += content + bytes(-len(content) % 4)
    names = kind + space + connection
    return (
        struct.pack(">I4xI12s12x4s28x12s48x", start + len(body), 0x02100000, names, b"acsp", white)
        + table
        + body
    )

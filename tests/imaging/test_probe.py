import base64
import contextlib
import gzip
import io
import quopri
import random
import struct
import tracemalloc

import pytest
from PIL import Image

from imaging.pictures import animated, chunk, quarters, raw_png, raw_tiff, saved, with_chunks
from stillroom.imaging.probe import probe
from stillroom.rules.errors import ImageTooLarge, Undecodable, UnsupportedType
from stillroom.rules.limits import PHOTO_TYPES

STILLS = {kind: saved(quarters(), kind.replace("heic", "heif")) for kind in PHOTO_TYPES}


def gif(size: tuple[int, int], frames: int) -> bytes:
    dot = b",\0\0\0\0\1\0\1\0\0\2\2\x44\1\0"
    return b"GIF89a" + struct.pack("<HH", *size) + b"\x80\0\0" + bytes(6) + dot * frames + b";"


@pytest.mark.parametrize("kind", PHOTO_TYPES)
def test_each_type_is_known_by_its_content(kind):
    header = probe(file := io.BytesIO(STILLS[kind]))
    assert (header.mime_type, header.width, header.height, header.frames) == (PHOTO_TYPES[kind], 96, 64, 1)
    assert not file.closed


@pytest.mark.parametrize(("kind", "options"), [("webp", {"lossless": True}), ("tiff", {"big_tiff": True})])
def test_the_other_forms_of_header(kind, options):
    assert probe(io.BytesIO(saved(quarters(), kind, **options))).size == (96, 64)


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"", "empty"),
        (b"BMW is a make of car, and this is text.", "not an image"),
        (b"<!DOCTYPE html><svg>", "HTML"),
        (b"%PDF-1.7", "PDF"),
        (b"\xff\x0a\0\0", "JPEG XL"),
        (b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom", "video"),
        (raw_tiff([1], "<u1", 1, {50706: [1]}), "RAW"),
        (STILLS["png"][:8] + chunk(b"CgBI", b"P\0 \6") + STILLS["png"][8:], "CgBI"),
        (b"\0\0\0\x10ftypmif3avif\0\0\0\x20mini" + bytes(24), "`mini`"),
        (b"\0\0\0\x10ftypmif3heic\0\0\0\x20mini" + bytes(24), "`mini`"),
        *((base64.encodebytes(still), "base64 text") for still in STILLS.values()),
        (b'{"image": "%s"}' % base64.b64encode(STILLS["png"]), "base64 text"),
        (b'{"image": "%s"}' % base64.b64encode(STILLS["jpeg"]).replace(b"/", b"\\/"), "base64 text"),
        (b"file=" + base64.b64encode(STILLS["jpeg"]).replace(b"/", b"%2F"), "base64 text"),
        (b"metadata: this is not base64", "not an image"),
        (b"A preamble\r\n--b\r\nContent-Disposition: form-data", "boundary"),
        (b"\0\0\0\x14ftypavif\0\0\0\0mif3\0\0\0\x20mini" + bytes(24), "`mini`"),
        (b"data:image/png;base64," + base64.b64encode(STILLS["png"]), "data URL"),
        (b"file=data%3Aimage%2Fpng%3Bbase64%2CiVBO", "data URL"),
        (quopri.encodestring(STILLS["jpeg"]), "quoted-printable"),
        (gzip.compress(STILLS["png"]), "gzip"),
        (gzip.compress(b"<svg/>"), "svgz"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_type_is_named_beside_the_accepted_ones(data, name):
    with pytest.raises(UnsupportedType, match=f"{name}.*JPEG, PNG, WebP"):
        probe(io.BytesIO(data))


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (raw_png((60_000, 60_000), 1, 0, b""), "250 megapixels"),
        (raw_png((2_000_000, 1), 1, 0, b""), "1,000,000"),
        (gif((1, 1), 10_000), "1,000 frames"),
        (gif((1920, 1080), 300), "500 megapixels in all"),
    ],
    ids=["pixels", "side", "frames", "animation"],
)
def test_a_picture_past_a_limit_is_refused_from_its_header(data, limit):
    with pytest.raises(ImageTooLarge, match=limit):
        probe(io.BytesIO(data))


def test_a_picture_at_the_limits_is_accepted():
    assert probe(io.BytesIO(raw_png((20_000, 12_500), 1, 0, b""))).width == 20_000
    assert probe(io.BytesIO(gif((1000, 500), 1000))).frames == 1000


def test_a_file_of_endless_empty_blocks_is_given_up_on():
    with pytest.raises(Undecodable, match="too many blocks"):
        probe(io.BytesIO(with_chunks(STILLS["png"], chunk(b"IDAT", b"") * 300_000)))


def test_large_metadata_is_never_read():
    file = io.BytesIO(with_chunks(STILLS["png"], chunk(b"eXIf", bytes(2**24)), chunk(b"iCCP", bytes(2**24))))
    tracemalloc.start()
    probe(file)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2**20


@pytest.mark.parametrize(
    "whole",
    [
        *STILLS.values(),
        *(animated(kind, [50, 50]) for kind in ("gif", "png", "webp", "avif")),
        saved(Image.new("RGB", (33, 21)), "heif"),
    ],
    ids=lambda data: str(len(data)),
)
def test_damage_raises_only_the_three_refusals(whole):
    dice = random.Random(1)
    for _ in range(1500):
        data = bytearray(whole[: dice.choice([len(whole), dice.randrange(1, len(whole))])])
        for _ in range(dice.randrange(4)):
            data[dice.randrange(min(len(data), 900))] = dice.choice([0, 1, 255, dice.randrange(256)])
        with contextlib.suppress(UnsupportedType, ImageTooLarge, Undecodable):
            assert min(probe(io.BytesIO(data)).size) > 0

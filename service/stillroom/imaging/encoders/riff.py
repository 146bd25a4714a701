"""The chunks that a WebP file is made of."""

import struct
from collections.abc import Iterable, Iterator

Chunk = tuple[bytes, bytes]  # name and content


def chunks_of(webp: bytes) -> Iterator[Chunk]:
    offset = 12
    while offset < len(webp):
        name, length = struct.unpack_from("<4sI", webp, offset)
        yield name, webp[offset + 8 : offset + 8 + length]
        offset += 8 + length + length % 2


def joined(chunks: Iterable[Chunk]) -> bytes:
    return b"".join(
        name + struct.pack("<I", len(content)) + content + bytes(len(content) % 2) for name, content in chunks
    )


def file_of(chunks: Iterable[Chunk]) -> bytes:
    return joined([(b"RIFF", b"WEBP" + joined(chunks))])

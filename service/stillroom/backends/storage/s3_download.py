"""The answer to a GetObject."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from stillroom.backends.storage.protocol import CHUNK_BYTES, deadline
from stillroom.backends.storage.s3_errors import translated
from stillroom.rules.errors import Unavailable


def stated_size(answer: dict[str, Any]) -> int | None:
    """Return the length of the whole object, if the headers give it."""
    if not _is_part(answer):
        return answer.get("ContentLength")
    total = answer.get("ContentRange", "").rpartition("/")[2]
    return int(total) if total.isdecimal() else None


def _is_part(answer: dict[str, Any]) -> bool:
    return "ContentRange" in answer or answer["ResponseMetadata"]["HTTPStatusCode"] == 206


class S3Download:
    def __init__(self, answer: dict[str, Any], size: int, byte_range: tuple[int, int] | None) -> None:
        self._body = answer["Body"]
        self.size = size
        # Of the body that is to come.
        self.length = byte_range[1] - byte_range[0] + 1 if byte_range and _is_part(answer) else size

    async def chunks(self) -> AsyncIterator[bytes]:
        received = 0
        while chunk := await self._read():
            received += len(chunk)
            if received > self.length:
                break
            yield chunk
        # With no Content-Length, only this count tells a broken connection from the end of the body.
        if received != self.length:
            raise Unavailable("The storage sent more or fewer bytes than it should have.")

    async def aclose(self) -> None:
        self._body.close()

    async def _read(self) -> bytes:
        with translated():
            async with asyncio.timeout(deadline()):
                chunk: bytes = await self._body.read(CHUNK_BYTES)
        return chunk

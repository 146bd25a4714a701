"""Reading an upload, raw or multipart, to a temporary file while capping and hashing it."""

import asyncio
import errno
import hashlib
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO, cast
from urllib.parse import unquote

from fastapi import Request
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import MultipartParser, parse_options_header

from stillroom.api.limits import MAX_JSON_BYTES, allow_file
from stillroom.rules.errors import BadBody, DiskFull
from stillroom.rules.uploads import too_large

IN_MEMORY_BYTES = 256 * 1024
MAX_PARTS = 64


class Body:
    def __init__(self, file: BinaryIO, max_bytes: int) -> None:
        self.file, self.size, self.hash = file, 0, hashlib.sha256()
        self.filename: str | None = None
        self.fields: list[tuple[str, str]] = []
        self._max_bytes = max_bytes

    async def read(self, request: Request, turn: asyncio.Lock) -> None:
        kind, options = parse_options_header(request.headers.get("content-type"))
        boundary = options.get(b"boundary") if kind.lower() == b"multipart/form-data" else None
        allow_file(request.scope, self._max_bytes, in_form=bool(boundary))
        try:
            form = _Form(self, boundary) if boundary else None
            async for chunk in request.stream():
                # One chunk for each round of the event loop, however many uploads there are, keeps polls prompt.
                async with turn:
                    (form or self).write(chunk)
                    await asyncio.sleep(0)
            self.file.flush()
        except FormParserError as error:
            raise BadBody(f"The multipart body is malformed: {error}") from None
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise DiskFull("The disk for temporary files is full.") from error
            raise
        if form:
            form.check_complete()

    def write(self, data: bytes | memoryview) -> None:
        self.size += len(data)
        if self.size > self._max_bytes:
            raise too_large(self._max_bytes)
        self.hash.update(data)
        self.file.write(data)


@contextmanager
def temporary_body(max_bytes: int) -> Iterator[Body]:
    # The file has no name, so not even kill -9 can leave it behind.
    file = tempfile.SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115
    try:
        yield Body(cast(BinaryIO, file), max_bytes)
    finally:
        with suppress(OSError):  # Closing flushes, which fails again on a full disk.
            file.close()


class _Form:
    """Sends the `file` part to the body, and collects the others."""

    def __init__(self, body: Body, boundary: bytes) -> None:
        self._body = body
        self._header, self._value, self._text = bytearray(), bytearray(), bytearray()
        self._name: str | None = None
        self._parts = self._text_bytes = 0
        self._has_file = self._ended = False
        self._parser = MultipartParser(
            boundary,
            {
                "on_header_field": lambda data, start, end: self._header.extend(data[start:end]),
                "on_header_value": lambda data, start, end: self._value.extend(data[start:end]),
                "on_header_end": self._end_header,
                "on_part_data": self._take,
                "on_part_end": self._end_part,
                "on_end": self._end,
            },
        )

    def write(self, chunk: bytes) -> None:
        self._parser.write(chunk)

    def check_complete(self) -> None:
        if not self._ended:
            raise BadBody("The multipart body ends before its closing boundary.")
        if not self._has_file:
            raise BadBody("The multipart body has no part named `file`.")

    def _end_header(self) -> None:
        if self._header.lower() == b"content-disposition":
            options = parse_options_header(bytes(self._value))[1]
            self._name = options.get(b"name", b"").decode(errors="replace")
            if self._name == "file":
                if self._has_file:
                    raise BadBody("The body has two parts named `file`. Send one file in each request.")
                self._has_file = True
                self._body.filename = _filename(bytes(self._value), options)
        self._header.clear()
        self._value.clear()

    def _take(self, data: bytes, start: int, end: int) -> None:
        if self._name == "file":
            self._body.write(memoryview(data)[start:end])
            return
        self._text_bytes += end - start
        if self._text_bytes > MAX_JSON_BYTES:
            raise BadBody(
                f"The parts other than `file` exceed {MAX_JSON_BYTES} bytes. Is the picture's part named `file`?",
                limit=MAX_JSON_BYTES,
            )
        self._text += data[start:end]

    def _end_part(self) -> None:
        self._parts += 1
        if self._parts > MAX_PARTS:
            raise BadBody(f"The body has more than {MAX_PARTS} parts.", limit=MAX_PARTS)
        # A form sends its blank fields too.
        if self._name and self._text:
            self._body.fields.append((self._name, self._text.decode(errors="replace")))
        self._name = None
        self._text.clear()

    def _end(self) -> None:
        self._ended = True


def _filename(disposition: bytes, options: dict[bytes, bytes]) -> str:
    # RFC 7578 forbids this form, but it is the only readable one that .NET sends for a name with accents.
    if extended := re.search(rb"""; *filename\*=utf-8''([^;"]+)$""", disposition, re.IGNORECASE):
        return unquote(extended[1])
    # Browsers escape a quotation mark in this way, and nothing else that can be in a name.
    return options.get(b"filename", b"").decode(errors="replace").replace("%22", '"')

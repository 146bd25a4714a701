"""Reading an upload, raw or multipart."""

import asyncio
import re
from urllib.parse import unquote

from fastapi import Request
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import MultipartParser, parse_options_header

from stillroom.api.limits import MAX_JSON_BYTES, allow_file
from stillroom.rules.errors import BadBody
from stillroom.rules.shares import Turn
from stillroom.workflows.uploads.receive import Spool

MAX_PARTS = 64
COMPRESSIONS = re.compile(r"\b(gzip|deflate|br|zstd|compress)\b")


async def read_body(request: Request, spool: Spool, share_turn: Turn, turn: Turn) -> list[tuple[str, str]]:
    """Write the file to the spool, and return a form's other fields."""
    if compression := COMPRESSIONS.search(request.headers.get("content-encoding", "").lower()):
        raise BadBody(f"The body is compressed with {compression[0]}. Send it with no Content-Encoding.")
    kind, options = parse_options_header(request.headers.get("content-type"))
    boundary = options.get(b"boundary") if kind.lower() == b"multipart/form-data" else None
    allow_file(request.scope, spool.max_bytes, in_form=bool(boundary))
    try:
        form = _Form(spool, boundary) if boundary else None
        async for chunk in request.stream():
            # One chunk for each round of the event loop, however many uploads there are, keeps polls prompt.
            async with share_turn, turn:
                (form or spool).write(chunk)
                await asyncio.sleep(0)
    except FormParserError as error:
        raise BadBody(f"The multipart body is malformed: {error}") from None
    if not form:
        return []
    form.check_complete()
    return form.fields


class _Form:
    """Sends the `file` part to the spool, and collects the others."""

    def __init__(self, spool: Spool, boundary: bytes) -> None:
        self._spool = spool
        self.fields: list[tuple[str, str]] = []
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
                self._spool.filename = _filename(bytes(self._value), options)
        self._header.clear()
        self._value.clear()

    def _take(self, data: bytes, start: int, end: int) -> None:
        if self._name == "file":
            self._spool.write(memoryview(data)[start:end])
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
            self.fields.append((self._name, self._text.decode(errors="replace")))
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

"""Finding the file and the fields in a multipart form."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from urllib.parse import unquote

from python_multipart import MultipartParser
from python_multipart.multipart import parse_options_header

from stillroom.api.limits import MAX_JSON_BYTES
from stillroom.imaging.headers.svg import is_svg
from stillroom.imaging.probe import HEAD_BYTES, is_picture
from stillroom.rules.errors import BadBody
from stillroom.workflows.uploads.receive import Spool

MAX_PARTS = 64


@dataclass(eq=False)
class _Part:
    name: str = ""
    filename: str = ""
    data: bytearray = field(default_factory=bytearray)


class Form:
    """Sends the file to the spool, and collects the text.

    The file is the part that starts as a picture does. Nothing else tells: each widget has its own name for it,
    some clients give it no file name, and some give one to text. But a file in a part named `file` comes first, and
    a small one beside it, such as a preview, is passed over.
    """

    def __init__(self, spool: Spool, boundary: bytes, field_names: Container[str]) -> None:
        self._spool, self._field_names = spool, field_names
        self._header, self._value = bytearray(), bytearray()
        self._parts: list[_Part] = []
        self._file: _Part | None = None
        self._text_bytes, self._ended = 0, False
        self._parser = MultipartParser(
            boundary,
            {
                "on_part_begin": self._begin_part,
                "on_header_field": lambda data, start, end: self._header.extend(data[start:end]),
                "on_header_value": lambda data, start, end: self._value.extend(data[start:end]),
                "on_header_end": self._end_header,
                "on_part_data": self._take,
                "on_part_end": self._spool_if_file,
                "on_end": self._end,
            },
        )

    @property
    def file_part(self) -> str | None:
        return self._file.name if self._file else None

    def write(self, chunk: bytes) -> None:
        self._parser.write(chunk)

    def finish(self, *, needs_file: bool) -> list[tuple[str, str]]:
        """Return the fields. A form sends its blank ones too, and FilePond sends text under the file's name."""
        if not self._ended:
            raise BadBody("The multipart body ends before its closing boundary.")
        if needs_file and not self._file:
            if not (meant := [part for part in self._parts if self._is_meant_as_file(part)]):
                raise BadBody("The multipart body has no file part.")
            self._spool_part(max(meant, key=lambda part: bool(part.filename)))
        texts = (part for part in self._parts if not (self._file and part.name == self._file.name))
        return [(part.name, part.data.decode(errors="replace")) for part in texts if part.data]

    def _is_meant_as_file(self, part: _Part) -> bool:
        """With no picture in the form, such a part is spooled all the same, so that the refusal says what it is."""
        if part.name in self._field_names:
            return False
        return part.name == "file" or bool(part.filename) or is_svg(bytes(part.data[:HEAD_BYTES]))

    def _begin_part(self) -> None:
        if len(self._parts) >= MAX_PARTS:
            raise BadBody(f"The body has more than {MAX_PARTS} parts.", limit=MAX_PARTS)
        self._parts.append(_Part())

    def _end_header(self) -> None:
        if self._header.lower() == b"content-disposition":
            options, part = parse_options_header(bytes(self._value))[1], self._parts[-1]
            part.name = options.get(b"name", b"").decode(errors="replace")
            part.filename = _filename(bytes(self._value), options)
        self._header.clear()
        self._value.clear()

    def _take(self, data: bytes, start: int, end: int) -> None:
        part = self._parts[-1]
        if part is self._file:
            self._spool.write(memoryview(data)[start:end])
            return
        had = len(part.data)
        part.data += data[start:end]
        self._text_bytes += end - start
        if had < HEAD_BYTES <= len(part.data):
            self._spool_if_file()
        if self._text_bytes > MAX_JSON_BYTES:
            if self._file or not self._is_meant_as_file(part):
                raise BadBody(
                    f"The parts other than the file exceed {MAX_JSON_BYTES} bytes.", limit=MAX_JSON_BYTES
                )
            self._spool_part(part)

    def _spool_if_file(self) -> None:
        part, file = self._parts[-1], self._file
        if part is file or (file and file.name == "file" != part.name):
            return
        head = bytes(part.data[:HEAD_BYTES])
        # A page's own field can hold SVG markup, so beside a photo only an SVG with a file name counts.
        if is_picture(head) or (part.filename and (part.name == "file" or is_svg(head))):
            self._spool_part(part)

    def _spool_part(self, part: _Part) -> None:
        if self._file:
            if self._file.name == "file" or part.name != "file" or self._spool.size > MAX_JSON_BYTES:
                raise BadBody("The body has two files. Send one in each request.")
            self._spool.clear()
        self._file, self._spool.filename = part, part.filename
        self._spool.write(bytes(part.data))
        self._text_bytes -= len(part.data)
        part.data.clear()

    def _end(self) -> None:
        self._ended = True


def _filename(disposition: bytes, options: dict[bytes, bytes]) -> str:
    # RFC 7578 forbids this form, but it is the only readable one that .NET sends for a name with accents.
    if extended := re.search(rb"""; *filename\*=utf-8''([^;"]+)$""", disposition, re.IGNORECASE):
        return unquote(extended[1])
    # Browsers escape a quotation mark in this way, and nothing else that can be in a name.
    return options.get(b"filename", b"").decode(errors="replace").replace("%22", '"')

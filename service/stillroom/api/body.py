"""Reading an upload, raw or multipart."""

import asyncio
import re
from collections.abc import Callable, Container
from typing import NamedTuple

from python_multipart.exceptions import FormParserError
from python_multipart.multipart import parse_options_header
from starlette.requests import ClientDisconnect

from stillroom import tracing
from stillroom.api.context import Context
from stillroom.api.form import Form
from stillroom.api.limits import allow_file
from stillroom.rules.errors import BadBody, BodyCutOff
from stillroom.workflows.uploads.receive import Spool

COMPRESSIONS = re.compile(r"\b(gzip|deflate|br|zstd|compress)\b")


class Body(NamedTuple):
    fields: list[tuple[str, str]]
    file_part: str | None  # its name in a form


async def read_body(call: Context, spool: Spool, field_names: Container[str], *, needs_file: bool) -> Body:
    """Write the file to the spool, and return a form's other fields."""
    kind, options = parse_options_header(call.request.headers.get("content-type"))
    if kind.lower() != b"multipart/form-data" or not (boundary := options.get(b"boundary")):
        await read_raw(call, spool)
        return Body([], None)
    allow_file(call.request.scope, spool.max_bytes, in_form=True)
    try:
        form = Form(spool, boundary, field_names)
        await _stream(call, form.write)
    except FormParserError as error:
        raise BadBody(f"The multipart body is malformed: {error}") from None
    return Body(form.finish(needs_file=needs_file), form.file_part)


async def read_raw(call: Context, spool: Spool) -> None:
    allow_file(call.request.scope, spool.max_bytes, in_form=False)
    await _stream(call, spool.write)


async def _stream(call: Context, write: Callable[[bytes], None]) -> None:
    if compression := COMPRESSIONS.search(call.request.headers.get("content-encoding", "").lower()):
        raise BadBody(f"The body is compressed with {compression[0]}. Send it with no Content-Encoding.")
    try:
        with tracing.stage("receive"):
            async for chunk in call.request.stream():
                # One chunk for each round of the event loop, however many uploads there are, keeps polls prompt.
                async with call.runtime.turns.receiving, call.service.body_turn:
                    write(chunk)
                    await asyncio.sleep(0)
    except ClientDisconnect:
        raise BodyCutOff("The connection closed before the body was complete.") from None

"""What the pool and a renderer send each other.

The pool sends a pickle of (Request, Limits, the file's length), and then the file. Each answer is two lengths, a
JSON object and raw bytes. It is never a pickle, because a renderer handles hostile files and its answers must not
be able to run code.
"""

import struct
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from stillroom.imaging.results import Found, Placeholder, Rendered, Result
from stillroom.rules.edits import UNEDITED, Edits
from stillroom.rules.recipes import Recipe

Fields = dict[str, Any]

LENGTHS = struct.Struct(">II")


class Request(NamedTuple):
    task: Literal["render", "measure", "check_model"]
    recipes: Sequence[Recipe] | None = None
    placeholder: bool = False
    edits: Edits = UNEDITED
    face_model: str | None = None


class Limits(NamedTuple):
    seconds: float  # of CPU
    memory: int


def answer_of(result: Result) -> tuple[Fields, bytes]:
    if isinstance(result, Rendered):
        return {"is": "variant", "index": result.index, "size": [result.width, result.height]}, result.data
    if isinstance(result, Found):
        return {"is": "found", "edits": result.edits.dumps(), "focal": result.focal}, b""
    return {"is": "placeholder", "color": result.color, "data_url": result.data_url}, result.sketch


def result_of(request: Request, fields: Fields, data: bytes) -> Result:
    if fields["is"] == "variant":
        return Rendered(fields["index"], data, *fields["size"])
    if fields["is"] == "found":
        return Found(Edits.loads(fields["edits"]), tuple(fields["focal"]))
    return Placeholder(fields["color"], fields["data_url"], data, request.edits)

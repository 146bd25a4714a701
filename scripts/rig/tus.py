"""The headers of a tus request."""

import base64

TUS = {"Tus-Resumable": "1.0.0"}
PIECE = {"Content-Type": "application/offset+octet-stream"}


def upload_metadata(**fields):
    return ",".join(
        f"{name} {base64.b64encode(str(value).encode()).decode()}" for name, value in fields.items()
    )


def creation(length, **fields):
    return {**TUS, "Upload-Length": str(length), "Upload-Metadata": upload_metadata(**fields)}


def piece_at(offset):
    return {**TUS, **PIECE, "Upload-Offset": str(offset)}


def path_of(location):
    return "/v1/" + location.partition("/v1/")[2]

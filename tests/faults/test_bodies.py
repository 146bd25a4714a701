"""Bodies that are refused. Where one is left unfinished, any answer proves that the server did not wait."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from PIL import Image

from faults.outside import API_KEY, answer_on, begin_request, eventually
from faults.sites import Site
from pictures import BLUE, RED, encoded
from stillroom.backends.storage.local import TEMPORARIES
from stillroom.rules.claims import MARKER_KEY

LIMIT = 2**20
UPLOAD = "POST /v1/images"
FORM = {"Content-Type": "multipart/form-data; boundary=edge"}
PART = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="a.jpg"\r\n\r\n'
either_body = pytest.mark.parametrize(("headers", "start"), [({}, b""), (FORM, PART)], ids=["raw", "form"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"STILLROOM_MAX_UPLOAD_BYTES": LIMIT, "STILLROOM_BODY_TIMEOUT_SECONDS": 3}
    with Site() as site:
        yield site.serve(TMPDIR=tmp_path_factory.mktemp("bodies"), **settings)


def temporary_files(server):
    """They have no names, so they show only among the process's descriptors."""
    targets = []
    for descriptor in Path(f"/proc/{server.process.pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            targets.append(descriptor.readlink())
    return [target for target in targets if target.is_relative_to(server.env["TMPDIR"])]


def traces(server):
    data = server.folder / "stillroom-data"
    with closing(sqlite3.connect(data / "stillroom.db")) as db:
        rows = [
            row
            for table in ("image", "blob", "idempotency_key")
            for row in db.execute(f"SELECT * FROM {table}")
        ]
    folders = (data / "objects", server.env["TMPDIR"])
    files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    # Renewing the marker makes a file here for a moment. Everything else was listed without waiting.
    being_written = data / "objects" / TEMPORARIES
    eventually(lambda: not any(being_written.glob("*")))
    marker = data / "objects" / MARKER_KEY
    return rows + [path for path in files if path != marker and path.parent != being_written]


def test_a_wrong_credential_is_refused_before_the_body_is_asked_for(server):
    headers = {"Authorization": "Bearer wrong", "Content-Length": 9999, "Expect": "100-continue"}
    with begin_request(server, UPLOAD, headers) as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 401")


@pytest.mark.parametrize("headers", [{}, FORM], ids=["raw", "form"])
def test_a_body_that_is_declared_too_large_is_refused_unread(server, headers):
    with begin_request(server, UPLOAD, {**headers, "Content-Length": 2 * LIMIT}) as connection:
        status, problem = answer_on(connection)

    assert (status, problem["code"], problem["limit"]) == (413, "too_large", LIMIT)


@pytest.mark.parametrize("connection_header", ["close", "keep-alive"])
def test_a_client_that_sends_all_before_it_reads_still_gets_the_refusal(server, connection_header):
    headers = {"Connection": connection_header, "Content-Length": 50 * LIMIT}
    with begin_request(server, UPLOAD, headers) as connection:
        connection.sendall(bytes(50 * LIMIT))
        assert answer_on(connection)[0] == 413


@either_body
def test_a_chunked_body_is_refused_once_it_passes_the_limit(server, headers, start):
    chunk = start + RED.ljust(LIMIT + 100)
    with begin_request(server, UPLOAD, {**headers, "Transfer-Encoding": "chunked"}) as connection:
        connection.sendall(b"%x\r\n%b\r\n" % (len(chunk), chunk))
        status, problem = answer_on(connection)

    assert (status, problem["code"], problem["limit"]) == (413, "too_large", LIMIT)
    assert not traces(server)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@either_body
@pytest.mark.parametrize("ending", ["stalled", "dropped"])
def test_an_unfinished_body_leaves_nothing(server, headers, start, ending):
    with begin_request(server, UPLOAD, {**headers, "Content-Length": LIMIT}) as connection:
        # A whole picture, which would be accepted if the server took the body as ended.
        connection.sendall(start + RED.ljust(LIMIT // 2))
        eventually(lambda: connection.send(b" ") and temporary_files(server))
        if ending == "stalled":
            status, problem = answer_on(connection)
            assert (status, problem["code"]) == (408, "body_timeout")
            assert connection.recv(1) == b""

    eventually(lambda: not temporary_files(server))
    assert not traces(server)
    assert "Traceback" not in server.log()


def test_a_body_survives_an_offer_to_upgrade(embedded, tmp_path):
    server = embedded.serve()
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
    with httpx.Client(base_url=server.url, headers={**offer, "Authorization": f"Bearer {API_KEY}"}) as http:
        minted = http.post("/v1/upload-tokens", json={"owner": "a", "max_files": 3}).json()
        headers = {"Authorization": f"Bearer {minted['token']}"}
        large = encoded(Image.effect_noise((1500, 1500), 60), "PNG")
        for number, (data, body) in enumerate([(large, large), (RED, iter([RED[:99], RED[99:]]))]):
            image = http.post("/v1/images", content=body, headers={**headers, "Idempotency-Key": str(number)})
            assert (image.json()["owner"], image.json()["original"]["bytes"]) == ("a", len(data))
        assert len(http.get("/v1/images").json()["items"]) == 2

    (tmp_path / "blue.jpg").write_bytes(BLUE)
    curl = ["curl", "-sS", "--http2", "--noproxy", "*", f"{server.url}/v1/images", "-F", "file=@blue.jpg"]
    curl += ["-H", f"Authorization: Bearer {API_KEY}", "-H", "Idempotency-Key: k"]
    image = json.loads(subprocess.check_output(curl, cwd=tmp_path))
    assert image["original"]["bytes"] == len(BLUE)

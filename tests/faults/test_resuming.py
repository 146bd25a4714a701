"""Resumable uploads on real processes and sockets."""

import asyncio
import json
import subprocess
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from consuming import until
from docs.guide import Guide
from faults.outside import API_KEY, PATIENCE, eventually
from pictures import noise
from resuming import Tus
from rig.daemon import clean_environment
from rig.ports import HOST
from rig.tus import piece_at

FILE = noise((1000, 1000))


@pytest.fixture(params=["site", "embedded"])
def either(request):
    return request.getfixturevalue(request.param)


def unread(connection):
    """Return whether the kernel holds bytes at either end of a connection."""
    port = f":{connection.get_extra_info('sockname')[1]:04X}"
    sockets = map(str.split, Path("/proc/net/tcp").read_text().splitlines())
    return any(int(each[4].replace(":", ""), 16) for each in sockets if port in each[1] + each[2])


async def open_patch(api, path, offset, body):
    """Send the start of a PATCH that promises the rest of the file, and wait until the service has read it."""
    headers = {**piece_at(offset), "Authorization": f"Bearer {API_KEY}", "Content-Length": len(FILE) - offset}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    answers, connection = await asyncio.open_connection(HOST, api.port)
    connection.write(f"PATCH {path} HTTP/1.1\r\nHost: {HOST}\r\nExpect: 100-continue\r\n{head}\r\n".encode())
    assert b"100 Continue" in await answers.readline()
    connection.write(body)
    await connection.drain()
    await until(lambda: not connection.transport.get_write_buffer_size() and not unread(connection))
    return closing(connection)


@pytest.mark.parametrize(("end", "kept"), [("kill", 1_000_000), ("terminate", 1_500_000)])
async def test_acknowledged_bytes_outlast_the_process(either, end, kept):
    api = either.serve()
    async with httpx.AsyncClient(base_url=api.url, timeout=60) as http:
        tus = Tus(http, API_KEY)
        path = await tus.start(FILE, 1_000_000)
        with await open_patch(api, path, 1_000_000, FILE[1_000_000:1_500_000]):
            getattr(api, end)()
        api.start()

        assert await tus.offset(path) == kept
        image = await tus.finish(path, FILE)
        assert (await tus.get(f"/v1/images/{image['id']}/original")).content == FILE


async def test_a_file_that_is_no_picture_is_refused_while_it_is_still_being_sent(embedded):
    api = embedded.serve(STILLROOM_BODY_TIMEOUT_SECONDS=10 * PATIENCE)
    async with httpx.AsyncClient(base_url=api.url) as http:
        tus = Tus(http, API_KEY)
        path = await tus.start(FILE)
        with await open_patch(api, path, 0, bytes(10_000)):
            client = embedded.client(api)
            eventually(lambda: client.get(path).status_code == 404)


def test_the_manual_s_commands_work(embedded, tmp_path):
    (tmp_path / "first.jpg").write_bytes(FILE)
    env = clean_environment() | {"STILLROOM_URL": embedded.serve().url, "STILLROOM_API_KEY": API_KEY}
    script = Guide("resumable.md").commands
    subprocess.run(["bash", "-euo", "pipefail", "-c", script], cwd=tmp_path, env=env, check=True, timeout=120)

    image = json.loads((tmp_path / "image.json").read_text())
    assert (image["owner"], image["status"], image["original"]["bytes"]) == (
        "listing:42",
        "processed",
        len(FILE),
    )

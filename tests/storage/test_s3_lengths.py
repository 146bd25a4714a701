"""A store, or a proxy in front of it, whose answers have no Content-Length."""

import asyncio
import os
import re
from types import SimpleNamespace

import pytest

from stillroom.rules.errors import Unavailable

CONTENT = os.urandom(600_000)
LISTED = f"<Contents><Key>key</Key><Size>{len(CONTENT)}</Size></Contents>"


@pytest.fixture(params=["chunked", "ended by closing"])
async def store(request, aws, monkeypatch):
    """It holds CONTENT under `key`. A test may change how it answers."""
    store = SimpleNamespace(content=CONTENT, listed=LISTED, total=len(CONTENT), takes_ranges=True)

    async def answer(reader, writer):
        asked = (await reader.readuntil(b"\r\n\r\n")).decode()
        status, headers, body = "200 OK", ["Connection: close"], store.content
        if "list-type=2" in asked:
            body = f"<ListBucketResult>{store.listed}</ListBucketResult>".encode()
        elif store.takes_ranges and (wanted := re.search(r"bytes=(\d+)-(\d+)", asked)):
            first, last = map(int, wanted.groups())
            status, body = "206 Partial Content", body[first : last + 1]
            if store.total:
                headers.append(f"Content-Range: bytes {first}-{last}/{store.total}")
        if request.param == "chunked":
            headers.append("Transfer-Encoding: chunked")
            body = b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body)
        writer.write("\r\n".join([f"HTTP/1.1 {status}", *headers, "", ""]).encode() + body)
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1") as server:
        monkeypatch.setenv("AWS_ENDPOINT_URL", "http://{}:{}".format(*server.sockets[0].getsockname()))
        yield store


@pytest.fixture
def store_url(store):
    return "s3://bucket"


async def read(storage, byte_range=None):
    download = await storage.stream("key", byte_range)
    try:
        return download.size, b"".join([chunk async for chunk in download.chunks()])
    finally:
        await download.aclose()


async def test_a_whole_object_comes_with_its_size(storage):
    assert await storage.get("key") == CONTENT
    assert await read(storage) == (len(CONTENT), CONTENT)


@pytest.mark.parametrize("total", [len(CONTENT), "*", None], ids=["stated", "unknown", "no Content-Range"])
async def test_a_range_comes_with_the_whole_size(store, storage, total):
    store.total = total

    assert await read(storage, (5, 9)) == (len(CONTENT), CONTENT[5:10])
    assert await storage.size("key") == len(CONTENT)


async def test_a_whole_object_is_not_taken_for_a_range(store, storage):
    store.takes_ranges = False

    assert await storage.size("key") == len(CONTENT)
    with pytest.raises(Unavailable, match="asked for a range"):
        await storage.stream("key", (5, 9))


@pytest.mark.parametrize("content", [CONTENT[:-1], CONTENT + b"x"], ids=["cut short", "too long"])
async def test_a_body_of_another_length_is_an_outage(store, storage, content):
    store.content = content

    with pytest.raises(Unavailable, match="more or fewer bytes"):
        await storage.get("key")


async def test_an_object_whose_size_cannot_be_learnt_is_not_missing(store, storage):
    store.listed = LISTED.replace(">key<", ">key2<")

    with pytest.raises(Unavailable, match="no Content-Length"):
        await storage.get("key")

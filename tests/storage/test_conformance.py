"""What every storage must do."""

import asyncio
import os
import tempfile
import threading
import tracemalloc

import pytest

from stillroom.backends.storage import StoredObject, local, s3
from stillroom.rules.errors import Unavailable

LARGE = os.urandom(1_300_001)


async def keys(storage, after=""):
    return [stored.key async for stored in storage.scan(after)]


async def read(download):
    try:
        return b"".join([chunk async for chunk in download.chunks()])
    finally:
        await download.aclose()


@pytest.mark.parametrize("content", [b"", b"x", LARGE], ids=len)
async def test_what_was_put_comes_back(storage, put, content):
    await put(storage, "a/b/c.webp", content)

    assert await storage.get("a/b/c.webp") == content
    assert await storage.size("a/b/c.webp") == len(content)
    assert await read(await storage.stream("a/b/c.webp")) == content
    assert [stored async for stored in storage.scan()] == [StoredObject("a/b/c.webp", len(content))]


@pytest.mark.parametrize("key", ["a/b/other", "a/b", "a/b/c/d", "elsewhere"])
async def test_a_missing_key_is_none(storage, put, key):
    await put(storage, "a/b/c")

    assert await storage.get(key) is None
    assert await storage.size(key) is None
    assert await storage.stream(key) is None


@pytest.mark.parametrize(
    "key",
    ["images/../originals/a", "./originals/a", "/originals/a", "", "a\0", "\ud800", "x/" * 600 + "x"],
    ids=range(7),
)
async def test_text_that_is_not_a_key_reaches_no_object(storage, put, key):
    await put(storage, "originals/a")

    assert await storage.get(key) is None
    assert await storage.size(key) is None
    await storage.delete([key])
    with pytest.raises(ValueError, match="not a storage key"):
        await put(storage, key)

    assert await keys(storage) == ["originals/a"]


@pytest.mark.parametrize("spool_limit", [1, 10_000_000], ids=["on disk", "in memory"])
async def test_a_file_is_read_from_its_start_and_can_be_put_again(storage, put, spool_limit):
    with tempfile.SpooledTemporaryFile(spool_limit) as file:
        file.write(LARGE)
        await put(storage, "first", LARGE, body=file)
        await put(storage, "second", LARGE, body=file)

    assert await storage.get("first") == await storage.get("second") == LARGE


async def test_a_file_is_read_in_pieces_and_off_the_event_loop(storage, put):
    readers = set()

    class Watched(tempfile.SpooledTemporaryFile):
        def read(self, *args):
            readers.add(threading.current_thread())
            return super().read(*args)

    content = LARGE * 16
    await put(storage, "warm-up")
    with Watched(1) as file:
        file.write(content)
        tracemalloc.start()
        try:
            await put(storage, "large", content, body=file)
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()

    assert await storage.size("large") == len(content)
    assert peak < len(content) / 8
    assert readers
    assert threading.current_thread() not in readers


@pytest.mark.parametrize("content", [b"damaged", LARGE], ids=len)
async def test_bytes_that_do_not_match_their_checksum_replace_nothing(storage, put, content):
    await put(storage, "key", b"good")

    with pytest.raises(Unavailable):
        await put(storage, "key", b"meant", body=content)

    assert await storage.get("key") == b"good"


async def test_a_reader_sees_one_whole_write_among_racing_ones(storage, put):
    contents = [bytes([n]) * 600_000 for n in range(6)]
    await put(storage, "key", contents[0])

    writes = asyncio.gather(*(put(storage, "key", content) for content in contents))
    while not writes.done():
        assert await storage.get("key") in contents
    await writes

    assert await storage.get("key") in contents


@pytest.mark.parametrize("first, last", [(0, 0), (5, 9), (100, 900_000), (len(LARGE) - 1, len(LARGE) - 1)])
async def test_a_range_is_inclusive_and_knows_the_whole_size(storage, put, first, last):
    await put(storage, "key", LARGE)

    download = await storage.stream("key", (first, last))

    assert download.size == len(LARGE)
    assert await read(download) == LARGE[first : last + 1]


async def test_idle_downloads_do_not_hold_up_a_put(storage, put):
    await put(storage, "large", LARGE)
    downloads = [await storage.stream("large") for _ in range(110)]

    await put(storage, "another")

    assert await read(downloads.pop()) == LARGE
    for download in downloads:
        await download.aclose()
    assert await storage.get("another") == b"picture"


async def test_delete_removes_only_what_it_names(storage, put, monkeypatch):
    monkeypatch.setattr(s3, "PAGE", 2)
    for key in ("a/v1/x", "a/v1/y", "a/v10/x", "b/x"):
        await put(storage, key)

    await storage.delete([])
    await storage.delete(["a/v1/x", "never/there", "a/v10", "a/v1/x", "b/x"])

    assert await keys(storage) == ["a/v1/y", "a/v10/x"]


async def test_scan_is_in_key_order_across_pages_from_any_point(storage, put, monkeypatch):
    monkeypatch.setattr(s3, "PAGE", 2)
    monkeypatch.setattr(local, "PAGE", 2)
    stored = sorted(
        [f"images/{image}/v{n}/{name}" for image in "ab" for n in (1, 2, 10) for name in ("c-1.x", "c2-1.x")]
        + ["Z", "originals/a/1.jpg", "private/é +%.webp"]
    )
    for key in reversed(stored):
        await put(storage, key)

    for after in ["", *stored, "images/", "images/a/v1/d", "images/a/v11/x", "j", "zz"]:
        assert await keys(storage, after) == [key for key in stored if key > after], after


async def test_housekeeping_neither_adds_nor_removes_objects(storage, put):
    await storage.check()
    assert await keys(storage) == []

    await put(storage, "key")
    await storage.drop_stale_temporaries(0)
    assert await keys(storage) == ["key"]

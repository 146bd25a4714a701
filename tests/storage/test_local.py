"""What only a folder can get wrong."""

import asyncio
import errno
import os
import shutil
import threading

import pytest

from stillroom.backends import disk
from stillroom.backends.storage import open_storage, protocol
from stillroom.rules.claims import MARKER_KEY
from stillroom.rules.errors import DiskFull, Misconfigured, Unavailable


@pytest.fixture
def store_url():
    return None


@pytest.fixture
def root(tmp_path):
    return tmp_path / "objects"


def contents(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


@pytest.mark.parametrize("key", ["../secret", "a/../../secret", "{outside}/secret", "link/secret", ".tmp/x"])
async def test_no_key_leads_out_of_the_folder(storage, put, root, tmp_path, key):
    key = key.format(outside=tmp_path)
    (tmp_path / "secret").write_bytes(b"secret")
    (root / "link").symlink_to(tmp_path)
    await put(storage, "a/b")
    (root / ".tmp/x").write_bytes(b"half")

    assert await storage.get(key) is None
    assert await storage.size(key) is None
    assert await storage.stream(key) is None
    await storage.delete([key])
    with pytest.raises(ValueError, match="not a storage key"):
        await put(storage, key)

    assert (tmp_path / "secret").read_bytes() == b"secret"
    assert [stored.key async for stored in storage.scan()] == ["a/b"]


async def test_a_name_too_long_for_a_file_is_missing(storage):
    assert await storage.stream("x" * 300) is None


async def test_a_folder_sorts_as_its_keys_do(storage, put):
    keys = ["a-b", "a.b/c", "a/b", "a0"]
    for key in keys:
        await put(storage, key)

    assert [stored.key async for stored in storage.scan()] == keys
    assert [stored.key async for stored in storage.scan("a")] == keys


async def test_the_file_is_synced_before_it_appears_and_its_folders_after(storage, put, root, monkeypatch):
    synced = {}
    monkeypatch.setattr(
        os, "fsync", lambda fd: synced.update({os.fstat(fd).st_ino: (root / "a/b/c").exists()})
    )

    await put(storage, "a/b/c")

    expected = {"a/b/c": False, "a/b": True, "a": True, ".": True}
    assert synced == {(root / name).stat().st_ino: visible for name, visible in expected.items()}


async def test_delete_removes_the_folders_that_it_empties(storage, put, root):
    await put(storage, "images/a/v1/x")
    await put(storage, "images/b/v1/x")

    await storage.delete(["images/a/v1/x"])

    assert contents(root / "images") == ["b", "b/v1", "b/v1/x"]


async def test_a_put_survives_a_delete_that_takes_its_new_folder(storage, put, root, monkeypatch):
    replace, taken = os.replace, []

    def replace_after_a_delete(source, target):
        if not taken:
            taken.append(shutil.rmtree(root / "images"))
        replace(source, target)

    monkeypatch.setattr(os, "replace", replace_after_a_delete)
    await put(storage, "images/a/x")

    assert taken
    assert await storage.get("images/a/x") == b"picture"


async def test_racing_puts_and_deletes_in_one_folder_lose_nothing(storage, put, root):
    async def churn(key):
        for _ in range(25):
            await put(storage, key)
            assert await storage.get(key) == b"picture"
            await storage.delete([key])

    await asyncio.gather(*(churn(f"images/a/v1/{n}") for n in range(3)))

    assert contents(root) == [".tmp"]


async def test_only_old_temporaries_are_dropped(storage, put, root):
    await put(storage, "key")
    (root / ".tmp/old").touch()
    (root / ".tmp/new").touch()
    os.utime(root / ".tmp/old", (0, 0))

    await storage.drop_stale_temporaries(3600)

    assert contents(root) == [".tmp", ".tmp/new", "key"]


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EDQUOT])
async def test_a_full_disk_is_named_and_keeps_nothing(storage, put, root, monkeypatch, number):
    def full(_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(DiskFull):
        await put(storage, "a/b")

    assert contents(root) == [".tmp"]


async def test_a_disk_at_its_floor_is_not_ready_and_takes_only_the_marker(storage, put, root, monkeypatch):
    usage = shutil.disk_usage(root)._replace(total=2**40, free=disk.FLOOR_BYTES - 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)

    for call in (storage.check(), put(storage, "key")):
        with pytest.raises(DiskFull):
            await call
    await put(storage, MARKER_KEY)

    assert contents(root) == [".tmp", MARKER_KEY]


async def test_a_share_that_reports_no_size_takes_writes(storage, put, root, monkeypatch):
    usage = shutil.disk_usage(root)._replace(total=0, used=0, free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)

    await put(storage, "key")

    assert await storage.get("key") == b"picture"


async def test_a_hung_disk_is_an_outage(storage, put, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(protocol, "BASE_SECONDS", 0.05)
    monkeypatch.setattr(os, "fsync", lambda _: released.wait(30))

    with pytest.raises(Unavailable, match="in time"):
        await put(storage, "key")
    released.set()


async def test_a_vanished_folder_is_not_an_empty_one(storage, put, root):
    root.rmdir()

    calls = storage.get("k"), storage.size("k"), storage.delete(["k"]), anext(storage.scan()), storage.check()
    for call in (*calls, put(storage, "k")):
        with pytest.raises(Misconfigured, match="STILLROOM_DATA_DIR"):
            await call


async def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(Misconfigured, match="STILLROOM_DATA_DIR"):
        async with open_storage(None, tmp_path / "file/objects"):
            pass

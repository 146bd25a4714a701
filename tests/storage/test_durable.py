"""On a Mac, only F_FULLFSYNC makes the drive write out its cache."""

import errno
import os

import pytest

from stillroom.backends import durable
from stillroom.cli.daemons import _generated_key
from stillroom.rules.errors import Unavailable


class Mac:
    """Stands in for fcntl, with a drive that holds what was synced in its cache. Files are known by inode."""

    F_FULLFSYNC = 51

    def __init__(self):
        self.cached, self.safe, self.flushes, self.error = set(), set(), 0, None

    def fsync(self, descriptor):
        self.cached.add(os.fstat(descriptor).st_ino)

    def fcntl(self, descriptor, command):
        assert command == self.F_FULLFSYNC
        if self.error:
            raise OSError(self.error, os.strerror(self.error))
        self.fsync(descriptor)
        self.cached, self.safe, self.flushes = set(), self.safe | self.cached, self.flushes + 1


@pytest.fixture
def store_url():
    return None


@pytest.fixture
def mac(storage, monkeypatch):
    mac = Mac()
    monkeypatch.setattr(durable, "fcntl", mac)
    monkeypatch.setattr(os, "fsync", mac.fsync)
    return mac


def inodes(root, *names):
    return {(root / name).stat().st_ino for name in names}


async def test_a_put_is_safe_before_it_appears_and_costs_two_flushes(
    storage, put, mac, tmp_path, monkeypatch
):
    replace, safe_when_moved = os.replace, set()

    def watched(source, target):
        safe_when_moved.update(mac.safe)
        replace(source, target)

    monkeypatch.setattr(os, "replace", watched)
    await put(storage, "a/b/c")

    assert safe_when_moved == inodes(tmp_path / "objects", "a/b/c")
    assert mac.safe == inodes(tmp_path / "objects", "a/b/c", "a/b", "a", ".")
    assert mac.flushes == 2


async def test_a_delete_of_many_objects_costs_one_flush(storage, put, mac, tmp_path):
    for key in ("a/1", "a/2", "a/kept", "b/1", "b/kept"):
        await put(storage, key)
    mac.safe, mac.flushes = set(), 0

    await storage.delete(["a/1", "a/2", "b/1"])

    assert mac.safe >= inodes(tmp_path / "objects", "a", "b")
    assert mac.flushes == 1


async def test_a_share_that_cannot_flush_gets_a_plain_sync(storage, put, mac, tmp_path):
    mac.error = errno.ENOTSUP

    await put(storage, "a/b")

    assert mac.cached == inodes(tmp_path / "objects", "a/b", "a", ".")


async def test_a_flush_that_fails_stores_nothing(storage, put, mac):
    mac.error = errno.EIO

    with pytest.raises(Unavailable):
        await put(storage, "key")

    assert await storage.get("key") is None


async def test_a_generated_key_is_safe_with_its_name(mac, tmp_path):
    _generated_key(tmp_path / "api-key")

    assert mac.safe == inodes(tmp_path, "api-key", ".")

"""What file managers and file systems leave in a store."""

import os

import pytest

from pictures import RED
from stillroom.backends.storage import open_storage
from stillroom.workflows.upkeep import claim
from stillroom.workflows.upkeep.audit import Kind, audit
from world import open_world

LITTER = [
    ".DS_Store",
    "._stillroom.json",
    ".Trash-1000/files/photo.jpg",
    "images/.DS_Store",
    "images/@eaDir/a.webp/SYNOFILE_THUMB_M.jpg",
    "images/a/v1/._hero.webp",
    "lost+found/#12",
    "originals/.DS_Store",
    "originals/.nfs000000000a1b2c3d00000001",
    "originals/Thumbs.db",
    "originals/desktop.ini",
    "private/Desktop.ini",
]


def leave(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(b"litter")


def contents(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


@pytest.fixture
async def folder(tmp_path):
    async with open_storage(None, tmp_path) as storage:
        yield storage


async def test_the_audit_passes_over_litter_and_reports_strays(world):
    await world.processed(RED)
    strays = {
        ".hidden": Kind.UNKNOWN_OBJECT,
        "images/my.DS_Store": Kind.UNKNOWN_OBJECT,
        "originals/Thumbs.db.jpg": Kind.STRAY_ORIGINAL,
    }
    for key in (*LITTER, *strays):
        await world.plant(key, b"left here")

    pages = [page async for page in audit(world.runtime, world.renderers, deep=True)]

    assert {key: kind for page in pages for kind, key in page.findings} == strays


async def test_litter_does_not_keep_a_new_database_from_its_claim(settings):
    async with open_world(settings) as world:
        for key in LITTER:
            await world.plant(key, b"left here")

        assert await claim.check(world.runtime) is None


async def test_a_folder_of_the_file_system_is_not_entered(folder, put, tmp_path, monkeypatch):
    await put(folder, "key")
    leave(tmp_path, "lost+found/#12", "Icon\r")
    scandir = os.scandir

    def as_anyone_but_root(path):
        if b"lost+found" in os.fsencode(path):
            raise PermissionError
        return scandir(path)

    monkeypatch.setattr(os, "scandir", as_anyone_but_root)

    assert [stored.key async for stored in folder.scan()] == ["key"]


async def test_a_folder_goes_with_its_last_object_and_takes_its_thumbnails(folder, put, tmp_path):
    for key in ("images/a/v1/x", "images/b/x", "images/b/y", "images/c/x"):
        await put(folder, key)
    leave(tmp_path / "images", "a/.DS_Store", "a/v1/._x", "a/v1/Thumbs.db", "a/v1/@eaDir/x/small.jpg")
    leave(tmp_path / "images", "b/.DS_Store", "c/lost+found/#12")

    await folder.delete(["images/a/v1/x", "images/b/x", "images/c/x"])

    kept = ["b", "b/.DS_Store", "b/y", "c", "c/lost+found", "c/lost+found/#12"]
    assert contents(tmp_path / "images") == kept


async def test_a_folder_among_the_temporaries_does_not_stop_their_removal(folder, tmp_path):
    leave(tmp_path / ".tmp", "@eaDir/index", "old")
    for name in ("@eaDir", "old"):
        os.utime(tmp_path / ".tmp" / name, (0, 0))

    await folder.drop_stale_temporaries(3600)

    assert contents(tmp_path / ".tmp") == ["@eaDir", "@eaDir/index"]

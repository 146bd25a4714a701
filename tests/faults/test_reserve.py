"""Who gets the room that is set aside on SQLite's disk."""

import asyncio
import json
import lzma
import os
import shutil

import pytest
from sqlalchemy import update

from faults.disks import RESERVE_BYTES, fill, mounted, reserved
from pictures import BLUE, RED
from rig.tus import creation
from stillroom.backends import reserve
from stillroom.backends.catalog.tables import Image
from stillroom.rules.config import Config
from stillroom.rules.errors import Unavailable
from stillroom.settings import Settings
from stillroom.workflows.library import named_keys
from stillroom.workflows.runtime import open_runtime
from stillroom.workflows.upkeep import sweep
from world import bearer


@pytest.fixture
def disk(tmp_path):
    with mounted(tmp_path):
        yield tmp_path


@pytest.fixture
def settings(disk, monkeypatch):
    for name in [name for name in os.environ if name.startswith("STILLROOM_")]:
        monkeypatch.delenv(name)
    return Settings(data_dir=disk / "data")


@pytest.fixture(autouse=True)
async def kept(world):
    await world.runtime.reserve.keep()


async def fill_with_an_empty_log(world, disk):
    """The worst case, since SQLite has no old log to write over."""
    await world.runtime.catalog.scrub()
    fill(disk)


async def test_an_erasure_that_is_larger_than_the_reserve_goes_through_in_parts(world, disk):
    for number in range(40):
        await world.upload(RED + bytes(number), owner="ann")
        await world.runtime.catalog.scrub()  # The log of twenty uploads would fill this disk too early.
    # Deleted text is overwritten, so erasing all of this at once would put more in the log than the reserve holds.
    async with world.runtime.catalog.transaction() as db:
        await db.run(update(Image), metadata_json=json.dumps({"note": "x" * 30_000}))
    await fill_with_an_empty_log(world, disk)

    erased = (await world.http.delete("/v1/owners/ann")).raise_for_status().json()
    fill(disk)
    await sweep.expire(world.runtime)
    await fill_with_an_empty_log(world, disk)
    await world.clean()

    assert erased["deleted"] == 40
    assert await world.objects() == []
    assert await world.sql("SELECT DISTINCT state FROM blob") == [("purged",)]
    (disk / "filler").unlink()
    assert await world.colour_of(await world.processed(BLUE)) == "blue"


async def test_many_deletes_at_once_are_done_and_reach_the_feed(world, disk):
    images = [await world.upload(RED + bytes(number)) for number in range(20)]
    await fill_with_an_empty_log(world, disk)

    await asyncio.gather(*map(world.delete, images))
    await sweep.expire(world.runtime)

    assert {event["image_id"] for event in await world.events("image.deleted")} == {i["id"] for i in images}


async def test_drafts_expire_on_a_full_disk(world, disk):
    await world.upload(RED, token=(await world.token())["token"])
    world.advance(days=2)
    await fill_with_an_empty_log(world, disk)

    await sweep.expire(world.runtime)
    await world.clean()

    assert await world.objects() == []


async def test_a_block_and_a_revocation_work_on_a_full_disk(world, disk):
    image, key = await world.processed(RED), await world.key("ci", "read")
    await fill_with_an_empty_log(world, disk)

    (await world.decide(image, "block")).raise_for_status()
    fill(disk)
    await named_keys.revoke(world.runtime, "ci")

    world.advance(seconds=3)
    assert (await world.browser.get(image["variants"]["hero"]["url"])).status_code == 404
    assert (await world.browser.get("/v1/images", headers=bearer(key))).status_code == 401


@pytest.mark.parametrize("free", [0, RESERVE_BYTES // 4], ids=["full", "nearly full"])
async def test_what_would_store_more_is_refused_and_leaves_nothing(world, disk, free):
    image = await world.upload(RED, key="first")
    await fill_with_an_empty_log(world, disk)
    os.truncate(disk / "filler", (disk / "filler").stat().st_size - free)
    rows = await world.sql("SELECT key FROM blob")

    assert (await world.post(BLUE)).status_code == 507
    assert (await world.http.post("/v1/uploads", headers=creation(100))).status_code == 507
    assert (await world.http.patch(f"/v1/images/{image['id']}", json={"alt": "a"})).status_code == 507
    assert await world.drain() == ["outage"]
    assert (await world.upload(RED, key="first"))["id"] == image["id"]

    assert await world.sql("SELECT key FROM blob") == rows
    assert len(await world.objects()) == len(await world.listed()) == 1
    assert (reserved(disk), shutil.disk_usage(disk).free) == (RESERVE_BYTES, free)


async def test_an_upload_that_would_pass_the_floor_is_refused(world, disk):
    too_large = RED + bytes(shutil.disk_usage(disk).free - RESERVE_BYTES)

    assert (await world.post(too_large)).status_code == 507
    assert await world.objects() == []
    assert await world.colour_of(await world.processed(BLUE)) == "blue"


async def test_an_idle_service_gives_up_none_of_the_ballast(world, disk):
    await world.upload(RED)
    await sweep.expire(world.runtime)
    await fill_with_an_empty_log(world, disk)
    ballast = (disk / "data/stillroom.ballast").read_bytes()

    await sweep.expire(world.runtime)
    await world.clean()
    assert (await world.http.get("/v1/events")).status_code == 200

    assert (disk / "data/stillroom.ballast").read_bytes() == ballast


async def test_a_delete_works_after_another_program_took_the_room_of_the_last(world, disk):
    image = await world.upload(RED)
    await fill_with_an_empty_log(world, disk)
    async with world.runtime.reserve.room():
        fill(disk)

    await world.delete(image)

    assert await world.listed() == []


async def test_another_process_does_not_take_back_room_that_is_in_use(world, disk, settings, monkeypatch):
    await fill_with_an_empty_log(world, disk)
    monkeypatch.setattr(reserve, "WAIT_SECONDS", 0.05)

    async with open_runtime(settings, Config()) as other, world.runtime.reserve.room():
        with pytest.raises(Unavailable, match="in time"):
            await other.reserve.keep()
        assert shutil.disk_usage(disk).free == RESERVE_BYTES // 2

    assert reserved(disk) == RESERVE_BYTES


async def test_the_ballast_cannot_be_compressed(disk):
    assert len(lzma.compress((disk / "data/stillroom.ballast").read_bytes(), preset=1)) >= RESERVE_BYTES

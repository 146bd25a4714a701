"""Who gets the room that is set aside on SQLite's disk."""

import asyncio
import json
import os
import shutil
import zlib

import pytest

from faults.disks import RESERVE_BYTES, fill, mounted, reserved
from pictures import BLUE, RED
from stillroom.backends.reserve.pieces import Pieces
from stillroom.rules.claims import MARKER_KEY
from stillroom.rules.config import Config
from stillroom.rules.errors import DiskFull
from stillroom.settings import Settings
from stillroom.workflows.runtime import open_runtime
from stillroom.workflows.upkeep import sweep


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
    await world.runtime.reserve.draw(world.runtime.catalog.scrub)
    fill(disk)


async def renewals(world):
    return json.loads(await world.storage.get(MARKER_KEY))["renewals"]


async def test_an_erasure_that_is_larger_than_the_reserve_goes_through_in_parts(world, disk):
    for number in range(520):
        await world.upload(RED + bytes(number), owner="ann")
        await world.runtime.catalog.scrub()  # The log of twenty uploads would fill this disk too early.
    before = await renewals(world)
    world.advance(seconds=5)
    await fill_with_an_empty_log(world, disk)

    erased = (await world.http.delete("/v1/owners/ann")).raise_for_status().json()
    fill(disk)
    await sweep.expire(world.runtime)
    await fill_with_an_empty_log(world, disk)
    await world.clean()

    assert erased["deleted"] == 520
    assert await world.objects() == []
    assert await renewals(world) > before
    assert await world.sql("SELECT DISTINCT state FROM blob") == [("purged",)]
    assert reserved(disk) == RESERVE_BYTES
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


async def test_other_writes_leave_the_reserve_alone_on_a_full_disk(world, disk):
    image = await world.upload(RED)
    await fill_with_an_empty_log(world, disk)

    assert (await world.post(BLUE)).status_code == 507
    assert await world.drain() == ["outage"]
    assert (await world.http.patch(f"/v1/images/{image['id']}", json={"alt": "a"})).status_code == 507
    assert reserved(disk) == RESERVE_BYTES


async def test_ordinary_writes_stop_short_of_the_last_byte(world, disk):
    image = await world.upload(RED)
    fill(disk)
    os.truncate(disk / "ballast", (disk / "ballast").stat().st_size - 2**15)

    with pytest.raises(DiskFull):
        await world.plant("images/stray", b"small")
    assert (await world.http.patch(f"/v1/images/{image['id']}", json={"alt": "a"})).status_code == 507
    assert shutil.disk_usage(disk).free == 2**15


async def test_room_that_the_reserve_is_owed_goes_to_no_other_write(world, disk, monkeypatch):
    image, put = await world.upload(RED, key="first"), world.plant("images/stray", b"small")
    # As when a piece is lent just after a write has looked at the reserve.
    monkeypatch.setattr(Pieces, "refill", lambda _: None)
    max((disk / "data/reserve").iterdir()).unlink()

    with pytest.raises(DiskFull):
        await put
    assert (await world.post(BLUE)).status_code == 507
    assert (await world.upload(RED, key="first"))["id"] == image["id"]
    assert len(await world.objects()) == len(await world.listed()) == 1


async def test_another_process_does_not_take_back_what_is_lent(world, disk, settings):
    lent, tries, seen = asyncio.Event(), [], []
    await fill_with_an_empty_log(world, disk)

    async def work():
        tries.append(reserved(disk))
        if len(tries) == 1:
            raise DiskFull("The disk is full.")
        lent.set()
        await asyncio.wait([keeping], timeout=0.2)
        seen.append(reserved(disk))

    async def keep_once_lent(other):
        await lent.wait()
        await other.reserve.keep()

    async with open_runtime(settings, Config()) as other:
        keeping = asyncio.create_task(keep_once_lent(other))
        await world.runtime.reserve.draw(work)
        await keeping

    assert seen == tries[1:] and seen[0] < reserved(disk) == RESERVE_BYTES


async def test_the_reserve_cannot_be_compressed_or_shared(disk):
    pieces = [path.read_bytes() for path in (disk / "data/reserve").iterdir()]

    assert len(zlib.compress(b"".join(pieces))) >= RESERVE_BYTES
    assert len(set(pieces)) == len(pieces)

"""Each test holds one transaction at its worst moment and runs a rival. Only a lock keeps the result right."""

import asyncio

import httpx
import pytest

from consuming import until
from pictures import BLUE, RED
from stillroom.backends.catalog import blobs, events, images, receipts
from stillroom.backends.catalog.connection import Db
from stillroom.workflows.upkeep.audit import Finding, Kind
from stillroom.workflows.upkeep.repair import start_repair
from stillroom.workflows.upkeep.webhooks import Courier
from world import key_of

# SQLite has one writer at a time.
pytestmark = pytest.mark.parametrize("settings", ["main"], indirect=True)


async def rival(world, work):
    """Start `work`, and return its task once it has ended or waits for a lock."""

    async def waiting():
        ours = (
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )
        return len(await world.sql(ours))

    before, task = await waiting(), asyncio.ensure_future(work)
    while not task.done() and await waiting() <= before:
        await asyncio.sleep(0.01)
    return task


async def test_two_readers_of_the_feed_give_an_event_one_place(world):
    await world.processed(RED)
    world.advance(seconds=1)
    async with world.paused(world.http.get("/v1/events"), Db, "run_each") as slow:
        world.advance(seconds=-1)
        quick = await rival(world, world.http.get("/v1/events"))
    for page in (slow.result().json(), (await quick).json()):
        rest = (await world.http.get("/v1/events", params={"after": page["next_cursor"]})).json()
        assert len(page["items"] + rest["items"]) == 1


async def test_two_workers_owe_a_webhook_an_event_once(world):
    world.configure(f'webhooks = [{{ url = "http://receiver.test/", secret = "whsec_{"c2VjcmV0" * 4}" }}]')
    received = []
    transport = httpx.MockTransport(lambda request: received.append(request) or httpx.Response(204))
    first, second = (
        Courier(world.runtime, httpx.AsyncClient(transport=transport), world.runtime.config.webhooks[0])
        for _ in range(2)
    )
    await world.processed(RED)
    async with world.paused(first.deliver(), events, "owe") as slow:
        quick = await rival(world, second.deliver())
    await asyncio.gather(slow, quick)
    await asyncio.gather(*first.attempts, *second.attempts)
    assert len(received) == 1


async def test_an_erasure_waits_for_an_upload_that_is_about_to_commit(world):
    async with world.paused(world.post(RED, owner="a"), receipts, "add"):
        erasure = await rival(world, world.http.delete("/v1/owners/a"))
    assert ((await erasure).json()["deleted"], await world.listed()) == (1, [])


async def test_one_owner_s_erasure_does_not_let_an_upload_past_another_s(world):
    async with world.paused(world.http.delete("/v1/owners/a"), images, "lock_of_owner"):
        world.advance(seconds=5)
        other = await rival(world, world.http.delete("/v1/owners/b"))
        upload = await rival(world, world.post(BLUE, owner="a"))
    assert ((await other).status_code, (await upload).status_code, await world.listed()) == (200, 410, [])


async def test_clean_up_passes_over_a_crop_that_is_being_revived(world, monkeypatch):
    image = await world.processed(RED)
    await world.patch(image, focal={"x": 0, "y": 0})
    await world.drain()
    world.advance(days=8)
    delete, deleting, arrives = world.storage.delete, asyncio.Event(), asyncio.Event()

    async def late_delete(keys):
        deleting.set()
        await arrives.wait()
        await delete(keys)

    monkeypatch.setattr(world.storage, "delete", late_delete)
    async with world.paused(world.patch(image, focal=None), blobs, "follow"):
        cleaning = asyncio.create_task(world.clean())
        await until(lambda: cleaning.done() or deleting.is_set())
    await world.drain()
    arrives.set()
    await cleaning
    assert await world.colour_of(image, "thumb") == "red"


async def test_a_second_report_of_a_lost_variant_waits_for_its_repair(world):
    image = await world.processed(RED)
    lost = Finding(Kind.VARIANT_MISSING, key_of(image["variants"]["hero"]))
    await world.storage.delete([lost.key])
    await start_repair(world.runtime, lost)
    async with world.paused(world.run(image), blobs, "change_if_still") as repairing:
        again = await rival(world, start_repair(world.runtime, lost))
    await again
    assert (repairing.result(), await world.colour_of(image)) == ("done", "red")

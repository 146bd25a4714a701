import asyncio
from unittest.mock import Mock

import pytest

from pictures import BLUE, RED
from stillroom.backends.renderer import RendererFailed
from stillroom.rules.errors import Unavailable
from stillroom.workflows.rendering import output, publish
from stillroom.workflows.upkeep import claim
from world import key_of


async def die(task):
    """Stop a job as a crash does, with no chance to hand its lease back."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            "stillroom.workflows.rendering.lease.Lease.hand_back", lambda *_, **__: asyncio.sleep(0)
        )
        task.cancel()
        await asyncio.wait([task])


async def test_a_slow_job_cannot_publish_over_a_replacement(world):
    image = await world.upload(RED)
    async with world.paused(world.run(image), publish, "finish") as slow:
        await world.run(await world.replace(image, BLUE))
    assert slow.result() == "overtaken"
    assert await world.colour_of(image) == "blue"
    assert [version["status"] for version in await world.history(image)] == ["superseded", "processed"]


async def test_a_crash_after_two_variants_renders_only_the_third(world, monkeypatch):
    image = await world.upload(RED)
    async with world.paused(world.run(image), world.storage, "put", call=3) as job:
        await die(job)
    crashed = await world.get(image)
    assert (crashed["status"], crashed["progress"]["done"], crashed["variants"]) == ("processing", 2, {})
    assert await world.run(image) == "nothing_to_do"

    monkeypatch.setattr(world.renderers, "render", render := Mock(wraps=world.renderers.render))
    world.advance(seconds=21)
    assert await world.drain() == ["done"]
    [(_, asked)] = [call.args for call in render.call_args_list]
    assert (len(asked), len(world.writes), (await world.get(image))["status"]) == (1, 4, "processed")
    assert (await world.get(image))["placeholder"]


async def test_a_worker_that_was_taken_over_changes_nothing_when_it_wakes(world):
    image = await world.upload(RED)
    async with world.paused(world.run(image), world.storage, "put") as frozen:
        world.advance(seconds=21)
        await world.drain()
        taken_over = await world.get(image)
    assert frozen.result() == "overtaken"
    await world.settle_for_good()
    assert (await world.get(image), len(await world.objects())) == (taken_over, 4)


async def test_a_job_in_flight_cannot_bring_back_a_deleted_image(world):
    image = await world.upload(RED)
    async with world.paused(world.run(image), world.storage, "put"):
        await world.delete(image)
        await world.settle_for_good()
    await world.clean()
    assert (await world.objects(), await world.listed(), await world.run(image)) == ([], [], "deleted")


async def test_a_repeated_job_writes_nothing(world):
    image = await world.processed(RED)
    assert (await world.run(image), len(world.writes), await world.get(image)) == ("nothing_to_do", 4, image)


async def test_a_cancelled_job_is_due_again_at_once(world):
    image = await world.upload(RED)
    async with world.paused(world.run(image), world.storage, "put") as job:
        job.cancel()
    assert await world.drain() == ["done"]


async def test_an_outage_backs_off_and_never_fails_an_image(world, monkeypatch):
    image = await world.upload(RED)

    async def down(_):
        raise Unavailable("down")

    with monkeypatch.context() as patch:
        patch.setattr(world.storage, "get", down)
        for _ in range(8):
            world.advance(seconds=30)
            assert await world.drain() == ["outage"]
        world.advance(seconds=10)
        assert (await world.due(), await world.run(image)) == ([], "nothing_to_do")
    world.advance(seconds=30)
    await world.drain()
    assert (await world.get(image))["status"] == "processed"


async def test_a_picture_that_keeps_crashing_is_a_suspect_and_then_fails(world, monkeypatch):
    image, runs = await world.upload(RED, owner="a"), []

    async def crash(*_, **options):
        runs.append((options["suspect"], options["line"].dear))
        raise RendererFailed("render_crashed", "It crashed.")
        yield

    with monkeypatch.context() as patch:
        patch.setattr(world.renderers, "render", crash)
        await world.settle_for_good()
    assert runs == [(False, False), (True, True), (True, True)]
    assert (await world.get(image))["error"]["code"] == "render_crashed"

    again = await world.post(RED, owner="a")
    assert (again.status_code, again.json()["status"]) == (200, "pending")
    assert await world.drain() == ["done"]


async def test_a_lost_original_fails_the_version_and_the_same_bytes_mend_it(world):
    image = await world.upload(RED)
    await world.storage.delete(await world.objects())
    await world.settle_for_good()
    assert (await world.get(image))["error"]["code"] == "original_missing"
    assert (await world.replace(image, RED))["version"] == 2
    await world.drain()
    assert await world.colour_of(image) == "red"


async def test_a_404_for_a_listed_variant_has_it_rendered_again(world):
    image = await world.processed(RED)
    hero = image["variants"]["hero"]
    await world.storage.delete([key_of(hero)])
    world.writes.clear()
    missing = await world.browser.get(hero["url"])
    assert (missing.status_code, missing.headers["cache-control"]) == (404, "no-store")
    assert await world.get(image) == image
    await world.drain()
    assert (await world.colour_of(image), world.writes) == ("red", [key_of(hero)])


async def test_a_quick_render_takes_three_transactions(world, monkeypatch):
    monkeypatch.setattr(output, "PROGRESS_SECONDS", 3600)
    image, catalog = await world.upload(RED), world.runtime.catalog
    monkeypatch.setattr(catalog, "transaction", counted := Mock(wraps=catalog.transaction))
    assert (await world.run(image), counted.call_count) == ("done", 3)


async def test_progress_advances_while_the_next_variant_is_slow(world):
    image = await world.upload(RED)
    async with world.paused(world.run(image), world.storage, "put", call=2), asyncio.timeout(30):
        while not (done := (await world.get(image))["progress"]["done"]):
            await asyncio.sleep(0.05)
    assert done == 1


@pytest.mark.parametrize("ending", ["goes on", "is cancelled"])
async def test_every_file_that_waits_for_its_row_is_cleaned_up_if_the_image_has_gone(
    world, monkeypatch, ending
):
    monkeypatch.setattr(output, "PROGRESS_SECONDS", 3600)
    image = await world.upload(RED)
    written = asyncio.Event()

    async def stay(*_):
        written.set()
        await asyncio.Future()

    if ending == "is cancelled":
        monkeypatch.setattr(output.Output, "keep", stay)
    job = asyncio.create_task(world.run(image))
    async with world.paused(asyncio.sleep(0), world.storage, "put"):
        await world.delete(image)
        await world.settle_for_good()
    if ending == "is cancelled":
        await written.wait()
        job.cancel()
    await asyncio.wait([job])
    assert len(await world.objects()) == 2
    await world.clean()
    assert await world.objects() == []


@pytest.mark.parametrize("crashed", [False, True])
async def test_backfill_asks_the_store_about_its_rows_only_after_a_crash(world, monkeypatch, crashed):
    monkeypatch.setattr(output, "PROGRESS_SECONDS", 3600)
    world.configure("presets.kept.width = 20\npresets.hero.width = 30")
    image = await world.processed(RED)
    await world.apply("presets.kept.width = 20\npresets.hero.width = 40")
    world.writes.clear()
    if crashed:
        async with world.paused(world.run(image), publish, "finish") as job:
            await die(job)
        world.advance(seconds=21)
    await claim.require(world.runtime)
    for name in ("get", "size"):
        monkeypatch.setattr(world.storage, name, Mock(wraps=getattr(world.storage, name)))

    assert await world.drain() == ["done"]
    [read] = world.storage.get.call_args_list
    assert read.args[0].startswith("images/" if crashed else "originals/")
    assert (world.storage.size.call_count, len(world.writes)) == (crashed, 1)

"""What an API process serves while it cannot ask the database. `tests/faults` has this with real outages."""

import asyncio
from contextlib import contextmanager
from unittest.mock import AsyncMock

import pytest

from consuming import until
from pictures import BLUE, GREEN, RED, YELLOW
from stillroom.backends.catalog import views
from stillroom.backends.tasks import cancel_all
from stillroom.rules.errors import Unavailable
from stillroom.workflows.library import withdrawals
from stillroom.workflows.upkeep import backfill
from watching import calls_of
from world import both_stacks, key_of

pytestmark = pytest.mark.main_stack_only


PAPERS = "collections.papers.private = %s"


@contextmanager
def outage(world, frozen=False):
    thawed = asyncio.Event()

    async def down(*_):
        if frozen:
            await thawed.wait()
        raise Unavailable("down")

    world.advance(seconds=13)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(views, "heads", down)
        for name in ("PATIENCE_SECONDS", "IN_OUTAGE_SECONDS"):
            patch.setattr(f"stillroom.workflows.library.sightings.{name}", 0.01)
        yield
        thawed.set()


async def shown(world, image):
    return [await world.shows(url) for url in (image["url"], f"/i/{image['id']}/hero")]


@pytest.mark.parametrize("frozen", [False, True], ids=["down", "frozen"])
@both_stacks
async def test_the_list_that_was_read_last_says_what_has_been_withdrawn(world, frozen):
    world.configure("[collections.papers]")
    seen, unseen, deleted, cropped, replaced = [await world.processed(RED) for _ in range(5)]
    blocked, paper = await world.processed(GREEN), await world.processed(RED, collection="papers")
    withdrawn = [deleted, cropped, replaced, blocked, paper]
    for image in (seen, *withdrawn):
        assert 404 not in await shown(world, image)
    await world.patch(cropped, crop={"x": 0, "y": 0, "width": 0.5, "height": 1})
    await world.replace(replaced, BLUE, withdraw_earlier=True)
    await world.drain()
    await world.delete(deleted)
    await world.decide(blocked, "block")
    async with world.paused(world.apply(PAPERS % "true"), backfill, "_apply_to") as applying:
        applying.cancel()
    present = await world.get(replaced)

    await world.service.withdrawals.read()
    with outage(world, frozen):
        assert [await shown(world, image) for image in withdrawn] == [[404, 404]] * 5
        assert (await shown(world, seen), await shown(world, unseen)) == (["red", "red"], ["red", 503])
        assert await world.shows(present["url"]) == "blue"


async def test_a_lasting_url_does_not_lead_to_a_file_that_has_left_the_list_by_being_purged(world):
    image = await world.processed(RED)
    await shown(world, image)
    await world.delete(image)
    for _ in range(2):
        await world.service.withdrawals.read()
        await world.clean()
        world.advance(minutes=1)
    await world.service.withdrawals.read()
    with outage(world):
        assert (await world.browser.get(f"/i/{image['id']}/hero")).status_code == 404


async def test_a_picture_that_was_held_or_blocked_is_served_once_it_is_approved(world):
    held, blocked = await world.processed(RED, hold=True), await world.processed(YELLOW)
    await world.decide(blocked, "block")
    await world.service.withdrawals.read()
    assert (await world.shows(held["previews"]["hero"]["url"]), await world.shows(blocked["url"])) == (
        "red",
        404,
    )
    live = [await world.reviewed(held, "approve"), await world.reviewed(blocked, "approve", was="blocked")]
    world.advance(seconds=10)
    await world.service.withdrawals.read()
    with outage(world):
        assert [await world.shows(image["url"]) for image in live] == ["red", "yellow"]


async def test_no_private_file_is_served_on_a_guess(world):
    world.configure(PAPERS % "true")
    urls = [(await world.processed(RED, collection="papers"))["url"]]
    urls.append((await world.processed(RED, hold=True))["previews"]["hero"]["url"])
    assert {await world.shows(url) for url in urls} == {"red"}
    await world.service.withdrawals.read()
    with outage(world):
        assert {await world.shows(url) for url in urls} == {503}


async def test_nothing_is_served_on_a_guess_with_no_list_or_only_part_of_it(world, monkeypatch):
    image, deleted = await world.processed(RED), await world.processed(BLUE)
    with outage(world):
        assert await world.shows(image["url"]) == 503
    monkeypatch.setattr(withdrawals, "MAX_KEYS", 2)
    await world.delete(deleted)
    await world.service.withdrawals.read()
    with outage(world):
        assert {await world.shows(each["url"]) for each in (image, deleted)} == {503}


async def test_a_block_that_a_process_has_seen_holds_before_its_list_has_it(world):
    image = await world.processed(RED)
    await world.service.withdrawals.read()
    await world.decide(image, "block")
    world.advance(seconds=2)
    assert await world.shows(image["url"]) == 404
    with outage(world):
        assert await world.shows(image["url"]) == 404


@pytest.mark.parametrize("settings", ["main"], indirect=True)
async def test_a_process_that_starts_in_an_outage_is_not_stopped_by_a_long_list_of_long_ago(
    world, monkeypatch
):
    key = key_of((await world.processed(RED))["variants"]["hero"])

    async def check_in_a_new_process(once_it_has_heard):
        new = withdrawals.Withdrawals(world.runtime)
        new.read = AsyncMock(side_effect=Unavailable("down"))
        heard, running = calls_of(monkeypatch, new, "_note"), asyncio.create_task(new.run())
        await until(lambda: any(once_it_has_heard in keys for (keys,) in heard))
        await cancel_all(running)
        new.check_without_database(key)

    listens = calls_of(monkeypatch, world.runtime.queue, "listen_for_withdrawn")
    listening = asyncio.create_task(world.service.withdrawals.run())
    await until(lambda: listens)
    world.runtime.queue.announce_withdrawn([withdrawals.TOO_MANY])
    with pytest.raises(Unavailable):
        await check_in_a_new_process(withdrawals.TOO_MANY)
    await cancel_all(listening)

    world.advance(minutes=1)
    await world.service.withdrawals.read()
    await check_in_a_new_process(withdrawals.FEW_AGAIN)

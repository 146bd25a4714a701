"""A database put back from a dump, beside a bucket that has moved on."""

from contextlib import asynccontextmanager

import pytest

from pictures import BLUE, RED
from stillroom.workflows.upkeep import backfill, sweep
from stillroom.workflows.upkeep.repair import Patrol
from world import open_world

pytestmark = pytest.mark.parametrize("settings", ["main"], indirect=True)
PRIVATE = "collections.default.private = true"


@pytest.fixture
def restored(settings, postgres):
    @asynccontextmanager
    async def restored(dump):
        url = postgres.create_database()
        postgres.sql(dump, url)
        async with open_world(settings.model_copy(update={"database_url": url})) as world:
            yield world
        postgres.drop_database(url)

    return restored


async def make_private(world):
    world.configure(PRIVATE)
    async for _ in backfill.apply(world.runtime, print):
        pass
    await world.drain()
    await world.clean()


async def test_a_draft_that_was_attached_since_the_backup_is_not_deleted(world, settings, postgres, restored):
    draft = await world.processed(RED, token=(await world.token())["token"])
    await sweep.expire(world.runtime)

    async with restored(postgres.dump(settings.database_url)) as later:
        later.advance(days=2)
        await sweep.expire(later.runtime)
        await later.upload(BLUE, token=(await later.token())["token"])
        later.advance(days=2)
        await sweep.expire(later.runtime)
        await later.clean()
        assert [image["id"] for image in await later.listed()] == [draft["id"]]
        assert await later.colour_of(draft) == "red"


async def test_a_cursor_from_after_the_backup_skips_no_event(world, settings, postgres, restored):
    dump = postgres.dump(settings.database_url)
    await world.delete(await world.processed(RED))
    cursor = (await world.http.get("/v1/events")).json()["next_cursor"]

    async with restored(dump) as later:
        image = await later.processed(BLUE)
        events = (await later.http.get("/v1/events", params={"after": cursor})).json()["items"]
    assert [event["data"]["image_id"] for event in events] == [image["id"]]


async def test_files_that_became_private_since_the_backup_are_not_published_again(
    world, settings, postgres, restored
):
    image = await world.processed(RED)
    dump = postgres.dump(settings.database_url)
    await make_private(world)

    async with restored(dump) as later:
        later.configure(PRIVATE)
        assert (await later.browser.get(image["variants"]["hero"]["url"])).status_code == 404
        await Patrol(later.runtime, later.renderers).step()
        await later.drain()
        await make_private(later)
        assert await later.colour_of(image) == "red"
        assert not [key for key in later.writes if key.startswith("images/")]

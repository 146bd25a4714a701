"""A popular image is answered from memory, and is withdrawn as promptly as any other."""

from datetime import UTC, datetime, timedelta

import pytest

from pictures import picture
from stillroom.backends.catalog.database import Catalog
from stillroom.workflows.library.sightings import POPULAR

pytestmark = pytest.mark.main_stack_only


CONFIG = "presets.hero.width = 32\ncollections.default.public_names = true\n"
RED, BLUE = (picture(colour, (64, 48), "PNG") for colour in ("red", "blue"))


@pytest.fixture
async def popular(world):
    """Return an image and its URLs, on a clock that stands still."""
    world.configure(CONFIG)
    image, now = await world.processed(RED, owner="a"), datetime.now(UTC)
    world.runtime.now = lambda: now
    urls = [image["url"], f"/i/{image['id']}/hero", "/by/default/hero?owner=a"]
    for url in urls * (POPULAR + 1):
        await world.browser.get(url)
    return image, urls


def pass_a_second(world):
    later = world.runtime.now() + timedelta(seconds=1)
    world.runtime.now = lambda: later


async def test_it_needs_neither_the_database_nor_storage(world, popular, monkeypatch):
    image, urls = popular
    data = await world.storage.get(world.writes[-1])
    for owner, name in ((Catalog, "reading"), (world.storage, "stream"), (world.storage, "size")):
        monkeypatch.setattr(owner, name, None)

    for url in urls:
        assert (await world.browser.get(url, follow_redirects=True)).content == data
    part = await world.browser.get(image["url"], headers={"Range": "bytes=2-5"})
    assert (part.status_code, part.content) == (206, data[2:6])
    assert part.headers["content-range"] == f"bytes 2-5/{len(data)}"
    assert (
        await world.browser.get(image["url"], headers={"If-None-Match": part.headers["etag"]})
    ).status_code == 304


@pytest.mark.parametrize("withdrawal", ["delete", "block", "private"])
async def test_it_is_withdrawn_within_a_second(world, popular, withdrawal):
    image, urls = popular

    if withdrawal == "private":
        await world.apply(CONFIG + "collections.default.private = true")
    else:
        await (world.delete(image) if withdrawal == "delete" else world.decide(image, "block"))
    pass_a_second(world)

    assert [(await world.browser.get(url)).status_code for url in urls] == [404] * 3


async def test_its_replacement_shows_within_a_second(world, popular):
    image, urls = popular

    await world.run(await world.replace(image, BLUE))
    pass_a_second(world)

    for url in urls[1:]:
        assert "/v2/" in (await world.browser.get(url)).headers["location"]


async def test_a_file_past_the_bound_is_not_kept(world, popular, monkeypatch):
    monkeypatch.setattr("stillroom.workflows.library.serve.MAX_KEPT_FILE_BYTES", 10)
    image = await world.processed(BLUE)
    for _ in range(POPULAR + 2):
        await world.browser.get(image["url"])

    await world.storage.delete([world.writes[-1]])

    assert (await world.browser.get(image["url"])).status_code == 404

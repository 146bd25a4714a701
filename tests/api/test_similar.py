import random

from PIL import Image

from imaging.test_likeness import bottle, clouds
from pictures import BLUE, GREEN, RED, encoded
from stillroom.backends.catalog import sketches
from stillroom.workflows.upkeep import indexing
from world import API_KEY, bearer, key_of

PHOTO = clouds(random.Random(1))
ORIGINAL, CROPPED = encoded(PHOTO, "PNG"), encoded(PHOTO.crop((20, 10, 465, 350)), "WEBP")
SMALL = encoded(PHOTO.resize((200, 150), Image.Resampling.LANCZOS), "JPEG")


async def similar(world, image, token=API_KEY):
    answer = await world.browser.get(f"/v1/images/{image['id']}/similar", headers=bearer(token))
    return answer.raise_for_status().json()["items"]


async def similar_ids(world, image, token=API_KEY):
    return [each["id"] for each in await similar(world, image, token)]


async def test_copies_are_found_under_any_owner_nearest_first_and_nothing_else_is(world):
    chance = random.Random(2)
    others = [
        RED,
        GREEN,
        BLUE,
        *(encoded(make(chance), "JPEG") for make in (clouds, bottle) for _ in range(3)),
    ]
    cropped, small, same, image, *others = [
        await world.upload(data, owner=str(n))
        for n, data in enumerate([CROPPED, SMALL, ORIGINAL, ORIGINAL, *others])
    ]
    assert await similar(world, image) == []
    await world.drain()
    before, found = await world.listed(), await similar(world, image)
    assert [each["id"] for each in found] == [same["id"], small["id"], cropped["id"]]
    assert found[0] == await world.get(same) | {"distance": 0} and found[2]["distance"] > found[1]["distance"]
    assert image["id"] in await similar_ids(world, cropped)
    assert [await similar(world, other) for other in others] == [[]] * len(others)
    assert await world.listed() == before


async def test_look_alikes_follow_replacements_reviews_deletes_and_the_key_s_reach(world):
    world.configure("[collections.other]")
    image, copy = await world.processed(ORIGINAL), await world.processed(SMALL, collection="other")
    assert await similar(world, image, await world.key("narrow", "read", collections=["default"])) == []

    await world.run(held := await world.replace(copy, RED, hold=True))
    [still_served] = await similar(world, image, await world.key("reader", "read"))
    assert (still_served["id"], still_served["previews"]) == (copy["id"], {})
    assert await similar_ids(world, await world.processed(RED)) == [copy["id"]]
    await world.reviewed(held, "approve")
    assert await similar(world, image) == []

    await world.delete(copy)
    assert (await world.http.get(f"/v1/images/{copy['id']}/similar")).status_code == 404
    assert len(await world.sql("SELECT version FROM sketch")) == 2


async def test_copies_beyond_a_key_s_reach_crowd_out_none_within_it(world, monkeypatch):
    monkeypatch.setattr("stillroom.workflows.library.similar.MOST", 2)
    world.configure("[collections.other]")
    *_, copy, image = [
        await world.processed(SMALL, collection=name) for name in ["default"] * 4 + ["other"] * 2
    ]
    assert len(await similar(world, image)) == 2
    assert await similar_ids(world, image, await world.key("narrow", "read", collections=["other"])) == [
        copy["id"]
    ]


async def test_a_worker_sketches_what_an_earlier_release_stored(world, monkeypatch):
    monkeypatch.setattr(indexing, "SKETCHES_A_ROUND", 2)
    world.configure('presets = { hero.width = 400, thumb = { width = 300, height = 300, fit = "cover" } }')
    image, small, cropped, lost, _ = [
        await world.processed(data) for data in (ORIGINAL, SMALL, CROPPED, RED, BLUE)
    ]
    await world.sql("DELETE FROM sketch")
    await world.sql("UPDATE version SET sketched = false")
    await world.plant(key_of(cropped["variants"]["hero"]), b"damaged")
    gone = [key for key in await world.objects() if lost["id"] in key or f"originals/{image['id']}" in key]
    await world.storage.delete(gone)
    before = await world.listed()

    while await indexing.add_sketches(world.runtime, world.renderers):
        pass
    assert (await similar_ids(world, image), await world.listed()) == ([small["id"], cropped["id"]], before)
    async with world.runtime.catalog.reading() as db:
        assert not await sketches.any_missing(db)

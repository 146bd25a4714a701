import asyncio

import pytest

from pictures import BLUE, RED, picture
from world import open_world

SHADES = [picture((30 * n, 0, 0)) for n in range(8)]


async def test_a_broken_rule_is_refused_with_its_limit(world):
    world.configure(
        'collections.c = { presets = ["thumb"], max_bytes = 9000, min_width = 300, types = ["jpeg"] }'
    )
    for data, code, limit in [
        (picture("red", (3000, 3000)), "too_large", 9000),
        (picture("red", (299, 400)), "image_too_small", 300),
        (picture("red", format="PNG"), "unsupported_type", ["image/jpeg"]),
    ]:
        problem = (await world.post(data, collection="c")).json()
        assert (problem["code"], problem["limit"]) == (code, limit)
    image = await world.processed(RED, collection="c")
    assert list(image["variants"]) == ["thumb"]
    assert (await world.put(image, picture("red", (3000, 3000)))).json()["code"] == "too_large"
    assert len(world.writes) == 2


async def test_max_items_holds_under_a_race(world):
    world.configure("collections.default.max_items = 3")
    answers = await asyncio.gather(*(world.post(data, owner="a") for data in SHADES))
    assert sorted(answer.status_code for answer in answers) == [202] * 3 + [409] * 5
    assert [image["position"] for image in await world.listed(owner="a")] == [0, 1, 2]
    one_more = {"ids": [(await world.upload(BLUE))["id"]], "ownerless": True}
    assert (await world.http.put("/v1/owners/a/default", json=one_more)).json()["code"] == "collection_full"


async def test_racing_uploads_to_a_single_collection_are_versions_of_one_image(world):
    world.configure("collections.avatar.single = true")
    made = await asyncio.gather(*(world.upload(data, owner="a", collection="avatar") for data in SHADES))
    assert sorted((image["id"], image["version"]) for image in made) == [
        (made[0]["id"], n) for n in range(1, 9)
    ]
    await world.settle_for_good()
    assert [key.split("/")[1] for key in await world.objects()] == [made[0]["id"]] * 4


@pytest.mark.parametrize("settings", ["main"], indirect=True)
@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
async def test_max_items_holds_whatever_the_database_s_default_isolation(settings, postgres, level):
    name = settings.database_url.rpartition("/")[2]
    postgres.sql(f"ALTER DATABASE {name} SET default_transaction_isolation = '{level}'")
    async with open_world(settings) as world:
        world.configure("collections.default.max_items = 2")
        answers = await asyncio.gather(*(world.post(data, owner="a") for data in SHADES))
        assert sorted(answer.status_code for answer in answers) == [202] * 2 + [409] * 6

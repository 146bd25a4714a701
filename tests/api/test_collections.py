import asyncio

import pytest

from pictures import BLUE, GREEN, RED, halves, picture
from stillroom.workflows.upkeep import sweep
from world import bearer, key_of, open_world

SHADES = [picture((30 * n, 0, 0)) for n in range(8)]


async def attach(world, images, owner="a", collection="default"):
    return await world.http.put(
        f"/v1/owners/{owner}/{collection}", json={"ids": [image["id"] for image in images]}
    )


async def order(world, owner="a"):
    return [image["id"] for image in await world.listed(owner=owner)]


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
    assert (await attach(world, [await world.upload(BLUE)])).json()["code"] == "collection_full"


async def test_racing_uploads_to_a_single_collection_are_versions_of_one_image(world):
    world.configure("collections.avatar.single = true")
    made = await asyncio.gather(*(world.upload(data, owner="a", collection="avatar") for data in SHADES))
    assert sorted((image["id"], image["version"]) for image in made) == [
        (made[0]["id"], n) for n in range(1, 9)
    ]
    await world.settle_for_good()
    assert [key.split("/")[1] for key in await world.objects()] == [made[0]["id"]] * 4


async def test_drafts_are_attached_in_order_or_expire(world):
    old = [await world.upload(data, owner="a") for data in SHADES[:3]]
    minted = await world.token()
    kept, forgotten = [await world.upload(data, token=minted["token"]) for data in (RED, BLUE)]
    ownerless = await world.upload(GREEN)
    assert kept["expires_at"] and not ownerless["expires_at"]

    refreshed = bearer((await world.token(draft_scope=minted["draft_scope"]))["token"])
    seen = (await world.browser.get("/v1/images", headers=refreshed)).json()["items"]
    assert [image["id"] for image in seen] == [kept["id"], forgotten["id"]]

    answer = await attach(world, [old[2], kept])
    expected = [image["id"] for image in (old[2], kept, old[0], old[1])]
    assert [image["id"] for image in answer.json()["items"]] == await order(world) == expected
    assert (await world.browser.get(f"/v1/images/{kept['id']}", headers=refreshed)).status_code == 404

    world.advance(hours=23)
    await sweep.expire(world.runtime)
    assert len(await world.listed()) == 6
    world.advance(hours=2)
    await sweep.expire(world.runtime)
    assert {image["id"] for image in await world.listed()} == {*expected, ownerless["id"]}


async def test_attaching_is_all_or_nothing(world):
    world.configure("[collections.other]")
    free, deleted = await world.upload(RED), await world.upload(RED)
    await world.delete(deleted)
    for other, status in [
        (await world.upload(RED, owner="b"), 409),
        (await world.upload(RED, collection="other"), 409),
        (deleted, 404),
        (free, 422),
    ]:
        assert (await attach(world, [free, other])).status_code == status
    assert await order(world) == []

    answers = await asyncio.gather(attach(world, [free], "x/1"), attach(world, [free], "y"))
    assert sorted(answer.status_code for answer in answers) == [200, 409]


async def test_a_patch_sets_what_it_names_within_bounds(world):
    image = await world.upload(RED, alt="before")
    metadata = {"nul": "\x00", "big": 10**30, "nested": {"list": [1.5, None]}}
    assert (await world.patch(image, metadata=metadata))["alt"] == "before"
    edited = await world.patch(image, alt=None)
    assert (edited["alt"], edited["metadata"]) == (None, metadata)

    for body, status in [
        ('{"metadata": {"a": ' + "[" * 8 + "]" * 8 + "}}", 422),
        ('{"metadata": {"a": "' + "x" * 17000 + '"}}', 422),
        ('{"metadata": {"a": NaN}}', 422),
        ('{"metadata": {"a": "\\ud800"}}', 422),
        ('{"alt": "\\ud800"}', 422),
        ('{"\\ud800": 1}', 422),
        ('{"focal": {"x": 2, "y": 0}}', 422),
        ("[" * 100_000, 400),
        ('{"alt": "' + "x" * 300_000 + '"}', 413),
    ]:
        answer = await world.http.patch(
            f"/v1/images/{image['id']}", content=body, headers={"Content-Type": "application/json"}
        )
        assert answer.status_code == status, answer.text
    assert await world.get(image) == edited


async def test_a_focal_point_renders_only_crops_with_no_gap_and_new_bytes_reset_it(world):
    image = await world.processed(halves("red", "blue"))
    world.configure("presets.thumb.width = 50")  # A focal point is no way of applying other changes.
    world.writes.clear()
    moved = await world.patch(image, focal={"x": 0.9, "y": 0.5})
    assert (moved["status"], moved["variants"], moved["progress"]["done"]) == (
        "processed",
        image["variants"],
        2,
    )
    await world.drain()
    assert await world.colour_of(image, "thumb") == "blue"
    assert world.writes == [key_of((await world.get(image))["variants"]["thumb"])]
    assert (await world.browser.get(image["variants"]["thumb"]["url"])).status_code == 200

    assert (await world.replace(image, halves("green", "yellow")))["focal"] is None


async def test_a_focal_point_cannot_fill_the_bucket_with_crops(world, monkeypatch):
    monkeypatch.setattr("stillroom.rules.variants.MAX_EARLIER_CROPS", 3)
    image = await world.processed(halves("red", "blue"))
    for x in (0.1, 0.2, 0.9):
        await world.patch(image, focal={"x": x, "y": 0.5})
        await world.drain()

    move = {"alt": "Refused with it", "focal": {"x": 0, "y": 0.5}}
    refusal = (await world.http.patch(f"/v1/images/{image['id']}", json=move)).json()
    assert (refusal["status"], refusal["code"], refusal["limit"]) == (409, "too_many_crops", 3)
    assert (await world.get(image))["alt"] is None
    assert (await world.patch(image, alt="Kept", focal={"x": 0.9, "y": 0.5}))["alt"] == "Kept"

    await world.settle_for_good()
    await world.patch(image, **move)
    await world.drain()
    assert await world.colour_of(image, "thumb") == "red"


async def test_a_focal_point_reaches_the_live_version_and_the_head(world):
    image = await world.processed(halves("red", "blue"))
    head = await world.replace(image, halves("green", "yellow"))
    await world.patch(image, focal={"x": 0, "y": 0})
    await world.run(image)
    assert await world.colour_of(image, "thumb") == "red"
    await world.run(head)
    assert await world.colour_of(image, "thumb") == "green"


async def test_a_rollback_is_the_next_version_until_the_original_is_purged(world):
    image = await world.processed(RED)
    await world.replace(image, BLUE)
    await world.drain()

    async def roll_back(version, key):
        path = f"/v1/images/{image['id']}/rollback"
        return await world.http.post(path, json={"version": version}, headers={"Idempotency-Key": key})

    assert (await roll_back(1, "k")).json()["version"] == 3
    await world.settle_for_good()
    assert await world.colour_of(image) == "red"
    assert [version["retained"] for version in await world.history(image)] == [False, False, True]
    assert (await roll_back(1, "k")).headers["idempotent-replayed"] == "true"
    assert [(await roll_back(n, str(n))).status_code for n in (2, 3, 4)] == [410, 200, 404]


async def test_erasure_leaves_nothing_and_cannot_be_undone(world):
    owner, words = (
        "user/secret-name",
        {"alt": "secret alt", "filename": "secret.jpg", "source_id": "secret-source"},
    )
    await world.delete(earlier := await world.processed(GREEN, owner=owner))
    await world.clean()
    world.advance(minutes=61)
    await world.clean()
    token = (await world.token(owner=owner))["token"]
    image = await world.processed(RED, key="secret-key", owner=owner, metadata='{"secret": 1}', **words)
    bystander = await world.processed(RED, owner="user")

    async with world.paused(world.post(BLUE, owner=owner), world.storage, "put") as in_flight:
        assert (await world.http.delete("/v1/owners/user/default")).status_code == 405
        erased = (await world.http.delete(f"/v1/owners/{owner}")).json()
    prefixes = [f"http://test/media/images/{each['id']}/" for each in (earlier, image)]
    urls = sorted(variant["url"] for variant in image["variants"].values())
    assert erased == {"deleted": 1, "urls": urls, "url_prefixes": prefixes}
    assert (await world.http.delete("/v1/owners/user%2Fsecret-name")).json() == {**erased, "deleted": 0}
    for file in world.runtime.settings.data_dir.glob("stillroom.db*"):
        assert b"secret" not in file.read_bytes()
    assert in_flight.result().status_code == 410
    assert (
        await world.post(RED, key="secret-key", owner=owner, metadata='{"secret": 1}', **words)
    ).status_code == 410
    assert (await world.post(GREEN, token=token)).status_code == 401

    await world.clean()
    assert {key.split("/")[1] for key in await world.objects()} == {bystander["id"]}
    for table in ("image", "version", "blob", "idempotency_key", "event", "erasure"):
        assert "secret" not in str(await world.sql(f"SELECT * FROM {table}"))
    assert (await world.post(GREEN, token=(await world.token(owner=owner))["token"])).status_code == 202


@pytest.mark.parametrize("settings", ["main"], indirect=True)
@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
async def test_max_items_holds_whatever_the_database_s_default_isolation(settings, postgres, level):
    name = settings.database_url.rpartition("/")[2]
    postgres.sql(f"ALTER DATABASE {name} SET default_transaction_isolation = '{level}'")
    async with open_world(settings) as world:
        world.configure("collections.default.max_items = 2")
        answers = await asyncio.gather(*(world.post(data, owner="a") for data in SHADES))
        assert sorted(answer.status_code for answer in answers) == [202] * 2 + [409] * 6

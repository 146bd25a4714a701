import asyncio

import pytest
from structlog.testing import capture_logs

from pictures import BLUE, GREEN, RED
from stillroom.rules.errors import Unavailable
from stillroom.workflows.library import named_keys
from world import bearer, both_stacks

pytestmark = pytest.mark.main_stack_only


async def status(world, credential, path="/v1/me"):
    return (await world.browser.get(path, headers=bearer(credential))).status_code


@both_stacks
async def test_a_key_works_at_once_and_ends_with_its_tokens(world):
    await status(world, await world.key("earlier", "read"))
    key = await world.key("backend", "admin")
    token = (await world.browser.post("/v1/upload-tokens", headers=bearer(key))).json()["token"]
    assert [await status(world, each) for each in (key, token, key[:-1])] == [200, 200, 401]
    assert key.rpartition("_")[2] not in str(await world.sql("SELECT * FROM named_key"))

    await named_keys.revoke(world.runtime, "backend")
    world.advance(seconds=2)
    successor = await world.key("backend", "read")
    assert [await status(world, each) for each in (key, token, successor)] == [401, 401, 200]


@both_stacks
async def test_requests_share_the_reading_of_keys_and_outlast_an_outage(world, monkeypatch):
    key, every, reads = await world.key("scraper", "metrics"), named_keys.every, []

    async def counted(runtime):
        reads.append(1)
        return await every(runtime)

    async def down(_):
        raise Unavailable("down")

    await status(world, key)
    monkeypatch.setattr(named_keys, "every", counted)
    moment = world.runtime.now() + named_keys.TRUSTED
    world.runtime.now = lambda: moment
    assert set(await asyncio.gather(*(status(world, key) for _ in range(20)))) == {200}
    assert (await status(world, key), len(reads)) == (200, 1)

    monkeypatch.setattr(named_keys, "every", down)
    moment += named_keys.TRUSTED
    assert (await status(world, key, "/metrics"), await status(world, f"{key}0")) == (200, 503)


@both_stacks
async def test_a_key_for_some_collections_finds_and_makes_nothing_elsewhere(world):
    world.configure("collections = { a = {}, b = {} }")
    outside = await world.upload(RED, owner="x", alt="chair")
    one, both = (
        await world.key("one", "admin", collections=["a"]),
        await world.key("both", "admin", collections=["a", "b"]),
    )
    made = [
        await world.upload(RED, token=one, owner="x", alt="chair"),
        await world.upload(RED, token=both, collection="b"),
    ]
    assert (made[0]["collection"], (await world.post(BLUE, token=both)).json()["limit"]) == ("a", ["a", "b"])
    for query in (
        {},
        {"owner": "x"},
        {"q": "chair"},
        {"sha256": outside["original"]["sha256"]},
        {"owner_prefix": "x"},
    ):
        assert await world.listed(one, **query) == made[:1]
    assert await world.listed(both) == made[::-1]
    attach = await world.browser.put("/v1/owners/x/a", json={"ids": [outside["id"]]}, headers=bearer(one))
    assert attach.status_code == 404
    rules = (await world.browser.get("/v1/collections", headers=bearer(one))).json()["items"]
    me = (await world.browser.get("/v1/me", headers=bearer(one))).json()
    assert ([each["name"] for each in rules], me["collections"], me["all_collections"]) == (
        ["a"],
        ["a"],
        False,
    )
    token = (await world.browser.post("/v1/upload-tokens", headers=bearer(one))).json()["token"]
    assert (await world.upload(GREEN, token=token))["collection"] == "a"


async def test_a_retry_with_another_key_has_one_effect(world):
    world.configure("collections.default.private = true")
    old, new = await world.key("old", "upload"), await world.key("new", "upload")
    image = await world.processed(RED, key="k", token=old)
    assert (await world.get(image, new))["variants"] == {}
    for more in ({"token": new}, {"token": new}, {}, {}):
        assert (await world.upload(RED, key="k", **more))["variants"] == image["variants"]


async def test_keys_for_other_collections_share_nothing_even_under_one_name(world):
    world.configure("collections = { a.private = true, b = {} }")
    image = await world.processed(RED, key="k", token=await world.key("shop", "upload", collections=["a"]))
    await named_keys.revoke(world.runtime, "shop")
    successor = await world.key("shop", "upload", collections=["b"])
    assert await status(world, successor, f"/v1/images/{image['id']}?version=1") == 404
    assert (await world.upload(BLUE, key="k", token=successor))["collection"] == "b"


async def test_logs_and_events_say_who_did_it(world):
    key, token = await world.key("ann", "admin"), (await world.token(owner="c", can=["delete"]))["token"]
    a, b, c = [await world.upload(RED, owner=owner) for owner in "abc"]
    with capture_logs() as logs:
        await world.decide(a, "block", token=key, reason="Personal words")
        await world.browser.delete(f"/v1/images/{a['id']}", headers=bearer(key))
        await world.http.delete("/v1/owners/b")
        await world.browser.delete(f"/v1/images/{c['id']}", headers=bearer(token))
    who = [(a["id"], "ann"), (b["id"], "STILLROOM_API_KEYS"), (c["id"], "token")]
    assert [(data["image_id"], data["by"]) for data in await world.events("image.deleted")] == who
    assert await world.events("image.blocked") == [{"image_id": a["id"], "version": 1, "by": "ann"}]
    assert [(line["event"], line["image_id"], line["by"]) for line in logs if "by" in line] == [
        (f"image {what}", *each)
        for what, each in zip(("reviewed", "deleted", "erased", "deleted"), [who[0], *who], strict=True)
    ]
    assert "Personal" not in str(logs) and key not in str(logs)

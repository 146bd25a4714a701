import asyncio

import pytest

from pictures import BLUE, GREEN, RED
from stillroom.workflows.upkeep import sweep
from world import bearer


async def attach(world, images, owner="a", collection="default", **body):
    return await world.http.put(
        f"/v1/owners/{owner}/{collection}", json={"ids": [image["id"] for image in images], **body}
    )


async def order(world, owner="a"):
    return [image["id"] for image in await world.listed(owner=owner)]


async def test_drafts_are_attached_in_order_or_expire(world):
    old = [await world.upload(data, owner="a") for data in (RED, GREEN, BLUE)]
    minted = await world.token()
    kept, forgotten = [await world.upload(data, token=minted["token"]) for data in (RED, BLUE)]
    ownerless = await world.upload(GREEN)
    assert kept["expires_at"] and not ownerless["expires_at"]

    refreshed = bearer((await world.token(draft_scope=minted["draft_scope"]))["token"])
    seen = (await world.browser.get("/v1/images", headers=refreshed)).json()["items"]
    assert [image["id"] for image in seen] == [kept["id"], forgotten["id"]]

    answer = await attach(world, [old[2], kept], draft_scope=minted["draft_scope"])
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
        assert (await attach(world, [free, other], ownerless=True)).status_code == status
    assert await order(world) == []

    answers = await asyncio.gather(
        attach(world, [free], "x/1", ownerless=True), attach(world, [free], "y", ownerless=True)
    )
    assert sorted(answer.status_code for answer in answers) == [200, 409]


async def test_attach_takes_only_what_the_body_vouches_for(world):
    mine, theirs = await world.token(), await world.token()
    draft, foreign = [await world.upload(RED, token=minted["token"]) for minted in (mine, theirs)]
    logo, scope = await world.upload(BLUE), {"draft_scope": mine["draft_scope"]}
    for images, body in [
        ([draft], {}),
        ([draft], {"ownerless": True}),
        ([draft, foreign], scope),
        ([draft, logo], scope),
    ]:
        assert (await attach(world, images, **body)).json()["code"] == "not_attachable"
    assert await order(world) == []

    for _ in range(2):  # The form is saved twice.
        assert (await attach(world, [logo, draft], ownerless=True, **scope)).status_code == 200
        assert await order(world) == [logo["id"], draft["id"]]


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


@pytest.mark.parametrize("erased_before", [False, True])
async def test_an_erasure_stops_an_upload_in_flight_whatever_the_clocks_say(world, erased_before):
    world.advance(seconds=5)  # The process that takes the upload is ahead of the one that erases.
    if erased_before:
        await world.http.delete("/v1/owners/a")
    token = (await world.token(owner="a"))["token"]
    async with world.paused(world.post(RED, owner="a"), world.storage, "put") as in_flight:
        world.advance(seconds=-5)
        await world.http.delete("/v1/owners/a")
    assert (in_flight.result().status_code, (await world.post(RED, token=token)).status_code) == (410, 401)
    assert await world.listed() == []

    world.advance(seconds=-60)  # One that is behind takes what comes after the erasure.
    assert (await world.post(BLUE, owner="a")).status_code == 202


async def test_an_erasure_that_is_refused_voids_no_token_and_a_name_may_hold_a_slash(world):
    for owner, statuses in {"shop/default": (405, 202), "shop/7": (200, 401)}.items():
        token = (await world.token(owner=owner))["token"]
        erasure = await world.http.delete(f"/v1/owners/{owner}")
        assert (erasure.status_code, (await world.post(RED, token=token)).status_code) == statuses
    assert (await world.http.delete("/v1/owners/shop/default")).json()["deleted"] == 1

"""Room, order and names within one collection of an owner or a draft scope."""

import asyncio
import random

import pytest
from sqlalchemy import event

from pictures import BLUE, CUT_OFF, GREEN, RED, YELLOW, picture
from stillroom.rules import uploads
from stillroom.workflows.upkeep import sweep
from world import bearer


def code(answer):
    return answer.json().get("code")


async def test_a_deleted_photo_gives_back_its_room_and_its_token_s_file(world):
    world.configure("collections.default.max_items = 2")
    token = (await world.token(max_files=2))["token"]
    first, _ = [await world.upload(data, token=token) for data in (RED, GREEN)]

    await world.delete(first)

    assert (await world.post(BLUE, token=token)).status_code == 202
    world.configure("")
    assert code(await world.post(YELLOW, token=token)) == "token_used_up"


async def test_a_rejected_photo_takes_no_room_and_is_no_cover(world):
    world.configure("collections.default.max_items = 1")
    token = (await world.token(owner="a", max_files=1))["token"]
    rejected = await world.processed(CUT_OFF, token=token)

    good = await world.processed(RED, token=token)

    assert await world.listed(owner="a", per_owner=1) == [good]
    assert await world.listed(owner="a", per_owner=1, status="failed") == [rejected]
    retry = f"/v1/images/{rejected['id']}/retry"
    assert code(await world.put(rejected, BLUE)) == code(await world.http.post(retry)) == "collection_full"
    await world.run(await world.replace(good, CUT_OFF))
    assert code(await world.post(GREEN, owner="a")) == "collection_full"  # It is still served.
    await world.delete(good)
    answers = await asyncio.gather(world.put(rejected, BLUE), world.post(GREEN, owner="a"))
    assert sorted(answer.status_code for answer in answers) == [202, 409]


async def test_a_rejected_draft_does_not_stop_its_form_being_saved(world):
    world.configure("collections.default.max_items = 1")
    minted = await world.token()
    ids = [(await world.processed(data, token=minted["token"]))["id"] for data in (CUT_OFF, RED)]

    order = {"ids": ids, "draft_scope": minted["draft_scope"]}
    (await world.http.put("/v1/owners/a/default", json=order)).raise_for_status()
    assert [image["id"] for image in await world.listed(owner="a", per_owner=1)] == ids[1:]


async def test_a_rejected_draft_does_not_get_in_the_way_of_an_owner_s_one_image(world):
    world.configure("collections.default.single = true")
    minted, avatar = await world.token(), await world.processed(RED, owner="a")
    order = {
        "ids": [(await world.processed(CUT_OFF, token=minted["token"]))["id"]],
        "draft_scope": minted["draft_scope"],
    }
    (await world.http.put("/v1/owners/a/default", json=order)).raise_for_status()

    assert (await world.upload(BLUE, owner="a"))["id"] == avatar["id"]


async def test_a_draft_that_is_picked_again_has_its_whole_time_and_is_attached_once(world):
    scope = (await world.token())["draft_scope"]
    ids = []
    for hours in (23, 2):
        ids.append((await world.upload(RED, token=(await world.token(draft_scope=scope))["token"]))["id"])
        world.advance(hours=hours)
    await sweep.expire(world.runtime)

    attached = await world.http.put("/v1/owners/a/default", json={"ids": ids, "draft_scope": scope})
    assert [image["id"] for image in attached.raise_for_status().json()["items"]] == ids[:1] == ids[1:]


async def test_a_token_cannot_store_damaged_files_without_end(world, monkeypatch):
    monkeypatch.setattr(uploads, "FREE_FAILURES", 2)
    token = (await world.token(max_files=1))["token"]
    for extra in range(3):
        await world.processed(CUT_OFF + bytes(extra), token=token)

    assert code(await world.post(RED, token=token)) == "token_used_up"


async def test_its_sender_can_follow_a_draft_that_has_been_attached(world):
    world.configure("collections.default.private = true")
    minted = await world.token(can=["upload", "read", "metadata"])
    other = await world.token(draft_scope=minted["draft_scope"])
    image = await world.upload(RED, token=minted["token"])
    await world.http.put(
        "/v1/owners/a/default", json={"ids": [image["id"]], "draft_scope": minted["draft_scope"]}
    )
    await world.patch(image, alt="The owner's words", metadata={"secret": 1})
    await world.drain()

    async def poll(token, **params):
        return await world.browser.get(
            f"/v1/images/{image['id']}", params=params, headers=bearer(token["token"])
        )

    followed = (await poll(minted, version=1, wait=5)).json()
    assert followed["url"] and (followed["status"], followed["metadata"]) == ("processed", {})
    assert [followed[field] for field in ("owner", "position", "source_id", "alt")] == [None] * 4
    await world.run(await world.replace(image, BLUE))
    assert (await poll(minted, version=1)).status_code == 404
    for refused in (
        poll(minted),
        poll(minted, version=2),
        poll(other, version=1),
        poll(await world.token(owner="a"), version=1),
    ):
        assert (await refused).status_code == 404


async def test_positions_give_the_order_however_uploads_arrive(world):
    places = random.Random(1).sample(range(8), 8)
    await asyncio.gather(
        *(world.upload(picture((9 * at, 0, 0)), owner="a", alt=str(at), position=at * 2) for at in places)
    )
    await world.upload(RED, owner="a", alt="in a gap", position=1)
    await world.upload(BLUE, owner="a", alt="pushed in", position=4)
    await world.upload(GREEN, owner="a", alt="last")
    await world.upload(GREEN, owner="a", position=0)

    listed = await world.listed(owner="a")
    assert [image["alt"] for image in listed] == ["0", "in a gap", "1", "pushed in", *"234567", "last"]
    assert len({image["position"] for image in listed}) == len(listed)
    uploader = (await world.token(owner="a"))["token"]
    assert code(await world.post(YELLOW, token=uploader, position=0)) == "forbidden"


async def test_images_are_listed_by_source_id(world):
    first, second, _ = [
        await world.upload(RED, owner=owner, source_id=name) for owner, name in ("as", "bs", "ct")
    ]

    assert await world.listed(source_id=["s", "none"]) == [second, first]
    await world.upload(RED, owner="a", source_id="further")
    assert await world.listed(source_id="s", owner="a") == await world.listed(source_id="further") == [first]
    assert await world.listed(source_id="further", owner="b") == []
    await world.delete(first)
    assert await world.listed(source_id=["further", "s"]) == [second]
    own = bearer((await world.token(owner="c", can=["read"]))["token"])
    assert (await world.browser.get("/v1/images?source_id=s", headers=own)).json()["items"] == []


@pytest.mark.parametrize("settings", ["embedded"], indirect=True)
@pytest.mark.parametrize(
    "others", [{}, {"collection": "default"}, {"owner": "a", "collection": "default"}, {"status": "failed"}]
)
async def test_a_source_id_is_found_by_its_index_whatever_else_is_asked(world, others):
    plans = []

    def explain(connection, cursor, statement, parameters, *_):
        cursor.execute(f"EXPLAIN QUERY PLAN {statement}", parameters)
        plans.extend(row[3] for row in cursor.fetchall() if {"image", "alias"} & set(row[3].split()))

    event.listen(world.runtime.catalog.reader.sync_engine, "before_cursor_execute", explain)
    await world.listed(source_id=["s", "t"], **others)

    assert plans and all("(source_" in step or "(id=?)" in step for step in plans), plans


async def test_a_deleted_source_id_can_be_refused(world):
    await world.delete(await world.upload(RED, source_id="deleted"))
    await world.upload(RED, owner="a", source_id="erased")
    await world.http.delete("/v1/owners/a")

    for names in (
        {"source_id": "deleted"},
        {"owner": "a", "source_id": "erased"},
        {"owner": "a", "source_id": "never seen"},
    ):
        assert code(await world.post(RED, on_deleted="refuse", on_match="keep", **names)) == "gone"
    assert await world.listed() == []
    assert (await world.post(RED, on_deleted="refuse", source_id="deleted", owner="b")).status_code == 202
    again = await world.upload(RED, source_id="deleted", on_match="keep")
    assert (await world.upload(RED, source_id="deleted", on_deleted="refuse"))["id"] == again["id"]


async def test_a_page_can_learn_its_limits(world):
    world.configure('collections.avatar = { single = true, max_bytes = 900, types = ["png"] }')

    async def limits(**scope):
        token = (await world.token(collection="avatar", **scope))["token"]
        return (await world.browser.get("/v1/upload-limits", headers=bearer(token))).raise_for_status().json()

    first, second, other = (
        await limits(owner="a"),
        await limits(owner="a", max_bytes=500),
        await limits(owner="b"),
    )
    assert (first["single"], first["types"], first["max_bytes"], second["max_bytes"]) == (
        True,
        ["image/png"],
        900,
        500,
    )
    assert first["shelf"] == second["shelf"] != other["shelf"]
    assert (await world.http.get("/v1/upload-limits")).json()["shelf"] is None

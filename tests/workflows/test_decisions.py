"""Two reviewers of one picture, and who sees it once it is blocked."""

import pytest

from pictures import BLUE, RED
from world import both_stacks

pytestmark = pytest.mark.main_stack_only


HOLD = 'collections.default.review = "hold"'


def refusal(answer):
    return answer.status_code, answer.json().get("code")


@pytest.mark.parametrize("seen", [{"was": "held"}, {"was": None}, {"was": "approved"}, {}], ids=str)
async def test_an_approval_overturns_no_block_that_it_has_not_seen(world, seen):
    world.configure(HOLD)
    ann, bob = [await world.key(name, "review") for name in ("ann", "bob")]
    image = await world.processed(RED)
    await world.reviewed(image, "block", token=ann, reason="Stolen")

    assert refusal(await world.decide(image, "approve", token=bob, **seen)) == (409, "review_changed")
    await world.drain()
    now = await world.get(image)
    assert (now["review"], now["reviewed"]["by"], now["reviewed"]["reason"]) == ("blocked", "ann", "Stolen")
    assert (await world.shows(f"/i/{image['id']}/hero"), await world.events("image.approved")) == (404, [])

    await world.reviewed(image, "approve", token=bob, was="blocked")
    assert await world.shows(f"/i/{image['id']}/hero") == "red"


async def test_a_block_needs_no_was_and_is_refused_only_for_a_stale_one(world):
    world.configure(HOLD)
    image = await world.reviewed(await world.processed(RED), "approve", was="held")
    assert refusal(await world.decide(image, "block", was="held")) == (409, "review_changed")
    assert (await world.reviewed(image, "block"))["review"] == "blocked"


async def test_a_retry_is_harmless_and_a_colleague_s_same_decision_is_stale(world):
    ann, bob = [await world.key(name, "review") for name in ("ann", "bob")]
    image = await world.processed(RED)
    answers = [await world.decide(image, "block", token=by, was=None) for by in (ann, ann, bob)]
    assert [answer.status_code for answer in answers] == [200, 200, 409]
    assert [event["by"] for event in await world.events("image.blocked")] == ["ann"]


@pytest.mark.parametrize("scope", [{"owner": "a"}, {}], ids=["owner", "drafts"])
@pytest.mark.parametrize("config", ["", HOLD])
async def test_an_uploader_gets_no_preview_of_a_blocked_picture_however_it_asks(world, config, scope):
    world.configure(config)
    token = (await world.token(**scope))["token"]
    image = await world.processed(RED, token=token, key="first")
    assert (await world.reviewed(image, "block"))["previews"]

    answers = [await world.get(image, token)]
    for again in ({"key": "first"}, {}, {"dedupe": False}, {"rotate": 90}):
        sent = await world.upload(RED, token=token, **again)
        await world.drain()
        answers += [sent, await world.get(sent, token)]
    assert {answer["review"] for answer in answers} == {"blocked", "held"}
    assert "/media/" not in str(answers)

    await world.run(await world.replace(image, BLUE, token=token))
    assert await world.shows((await world.get(image, token))["previews"]["hero"]["url"]) == "blue"


async def test_an_upload_can_begin_blocked_or_private_only_with_the_right_credential(world):
    token, backend = (await world.token(owner="a"))["token"], await world.key("backend", "upload")
    refused = [(token, {"private": True}), (token, {"block": True}), (backend, {"block": True})]
    assert [(await world.post(RED, token=by, **said)).status_code for by, said in refused] == [403] * 3
    assert (await world.post(RED, block_reason="No")).status_code == 422

    image = await world.processed(RED)
    await world.run(await world.replace(image, BLUE, private=True))
    assert (await world.shows(image["url"]), (await world.get(image))["private"]) == (404, True)
    assert not (await world.processed(RED))["private"]


@pytest.mark.parametrize("guard", ["private", "block", "named_by_token"])
@both_stacks
async def test_a_duplicate_does_not_seem_to_hide_the_picture_that_is_there(world, guard):
    await world.processed(RED, owner="a", source_id="a")
    refused = await world.post(RED, owner="a", source_id="a", **{guard: True})
    assert (refused.status_code, refused.json()["code"]) == (409, "already_visible")
    answers = [await world.post(RED, owner="b", source_id="b", **{guard: True}) for _ in range(2)]
    assert [answer.is_success for answer in answers] == [True, True]


async def test_a_reviewer_is_told_that_a_held_file_was_blocked_before(world):
    await world.decide(blocked := await world.processed(RED), "block")
    again, other = await world.processed(RED), await world.processed(BLUE, hold=True)
    marked = {image["id"]: image["file_was_blocked"] for image in await world.listed()}
    assert marked == {blocked["id"]: False, again["id"]: True, other["id"]: False}


async def test_blocks_are_listed_in_pages_and_within_a_key_s_collections(world, monkeypatch):
    for module in ("api.routes.blocks", "workflows.library.review"):
        monkeypatch.setattr(f"stillroom.{module}.MAX_BLOCKS", 1)
    world.configure("[collections.other]")
    images = [await world.upload(RED, block=True, collection=name) for name in ("default", "other")]

    async def listed(**request):
        page = (await world.http.get("/v1/blocks", **request)).raise_for_status().json()
        rest = page["next_cursor"] and await listed(**request | {"params": {"cursor": page["next_cursor"]}})
        return [block["image_id"] for block in page["items"]] + (rest or [])

    key = await world.key("ann", "review", collections=["other"])
    assert await listed() == [image["id"] for image in images]
    assert await listed(headers={"Authorization": f"Bearer {key}"}) == [images[1]["id"]]

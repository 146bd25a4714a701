"""Nothing that is held or blocked is served, and no other road leads round the review."""

import io
import uuid

import pytest
from PIL import Image

from pictures import BLUE, CUT_OFF, GREEN, RED, YELLOW, halves
from stillroom.workflows.rendering import publish
from stillroom.workflows.upkeep.forecast import forecast
from stillroom.workflows.upkeep.repair import Patrol
from world import bearer, both_stacks, key_of

pytestmark = pytest.mark.main_stack_only


HOLD = 'collections.default.review = "hold"\n'
PRIVATE = "collections.default.private = true\n"


def public_writes(world, number=""):
    return [key for key in world.writes if key.startswith("images/") and f"/v{number}" in key]


async def public_objects(world):
    return [key for key in await world.objects() if key.startswith("images/")]


def lasting(image):
    return f"/i/{image['id']}/hero"


def hero(image, among="variants"):
    return image[among]["hero"]["url"]


async def roll_back(world, image, number):
    path, headers = f"/v1/images/{image['id']}/rollback", {"Idempotency-Key": str(uuid.uuid4())}
    return (await world.http.post(path, json={"version": number}, headers=headers)).raise_for_status().json()


async def test_a_held_picture_is_rendered_privately_and_goes_live_when_approved(world):
    world.configure(HOLD)
    image = await world.processed(RED)
    assert (image["status"], image["review"], image["live_version"]) == ("processed", "held", None)
    assert not (image["url"] or image["variants"] or image["srcset"] or image["placeholder"])
    assert (set(image["previews"]), await world.shows(hero(image, "previews"))) == (
        {"thumb", "card", "hero"},
        "red",
    )
    unsigned = hero(image, "previews").partition("?")[0]
    assert await world.shows(unsigned) == 403
    assert {
        await world.shows(url) for url in (lasting(image), unsigned.replace("/private/", "/images/"))
    } == {404}
    about = {"image_id": image["id"], "version": 1}
    assert (await world.events("image.held"), await world.events("image.processed")) == ([about], [])

    approving = (await world.decide(image, "approve", token=await world.key("ann", "review"))).json()
    assert (approving["status"], approving["variants"], public_writes(world)) == ("pending", {}, [])
    await world.drain()
    live = await world.get(image)
    assert (live["status"], live["review"], live["previews"], live["reviewed"]["by"]) == (
        "processed",
        "approved",
        {},
        "ann",
    )
    assert "?" not in hero(live) and {await world.shows(url) for url in (hero(live), lasting(live))} == {
        "red"
    }
    assert (await world.events("image.approved"), await world.events("image.processed")) == (
        [{**about, "by": "ann"}],
        [about],
    )
    await world.settle_for_good()
    assert sorted(key.partition("/")[0] for key in await world.objects()) == ["images"] * 3 + ["originals"]


async def test_the_last_approved_version_is_served_while_the_next_is_held_or_blocked(world):
    world.configure(HOLD)
    first = await world.reviewed(await world.processed(RED), "approve")
    await world.run(second := await world.replace(first, BLUE))
    for _ in range(2):
        image = await world.get(first)
        assert (image["variants"], await world.shows(hero(image, "previews"))) == (first["variants"], "blue")
        await world.reviewed(second, "block")
        await world.settle_for_good()
        assert (await world.shows(lasting(first)), public_writes(world, 2)) == ("red", [])
    assert await world.events("image.withdrawn") == []
    await world.reviewed(second, "approve", was="blocked")
    assert await world.shows(lasting(first)) == "blue"


async def test_an_approval_is_not_lost_to_an_upload_that_comes_before_its_job(world):
    world.configure(HOLD)
    await world.decide(image := await world.processed(RED), "approve")
    await world.replace(image, BLUE)
    await world.replace(image, GREEN)
    await world.drain()
    assert (await world.shows(lasting(image)), (await world.get(image))["review"]) == ("red", "held")


async def test_an_approval_that_is_taken_back_at_once_leaves_the_version_before_served(world):
    world.configure(HOLD)
    image = await world.reviewed(await world.processed(RED), "approve")
    await world.run(second := await world.replace(image, BLUE))
    await world.decide(second, "approve")
    await world.reviewed(second, "block")
    assert (await world.shows(lasting(image)), public_writes(world, 2)) == ("red", [])


async def test_only_the_version_that_was_looked_at_can_be_approved(world):
    world.configure(HOLD)
    image = await world.processed(RED)
    await world.replace(image, BLUE)
    for decision, version in (("approve", 1), ("block", 1), ("approve", 3)):
        refusal = await world.decide(image, decision, version=version)
        assert (refusal.status_code, refusal.json()["code"]) == (412, "version_mismatch")
    await world.drain()
    assert ([each["review"] for each in await world.history(image)], public_writes(world)) == (
        ["held"] * 2,
        [],
    )
    await world.settle_for_good()
    assert len(await world.objects()) == 4, "a replaced version's files go, though none ever went live"


@pytest.mark.parametrize("config", ["", PRIVATE])
async def test_a_block_ends_every_url_with_no_worker_and_can_be_undone(world, config):
    world.configure(config)
    first = await world.processed(BLUE)
    await world.run(await world.replace(first, RED))
    image = await world.get(first)
    assert (await world.shows(hero(first)), await world.shows(hero(image))) == ("blue", "red")

    blocked = (await world.decide(image, "block", reason="Not theirs")).json()
    world.advance(seconds=1)
    assert {await world.shows(url) for url in (hero(first), hero(image), lasting(image))} == {404}
    assert await world.shows(f"{hero(image)}{'&' if config else '?'}blocked=1") == (403 if config else 404)
    assert (blocked["review"], blocked["variants"], blocked["placeholder"]) == ("blocked", {}, None)
    assert await world.shows(hero(blocked, "previews")) == "red"
    prefixes = [data["url_prefixes"] for data in await world.events("image.withdrawn")]
    assert prefixes == ([] if config else [[f"http://test/media/images/{image['id']}/"]])
    await world.drain()
    await world.clean()
    assert await public_objects(world) == []

    await world.settle_for_good()
    assert (await world.http.get(f"/v1/images/{image['id']}/original")).content == RED
    again = await world.reviewed(image, "approve", was="blocked")
    assert (await world.shows(hero(again)), "?" in hero(again)) == ("red", bool(config))
    assert (await world.processed(RED, owner="another"))["review"] is None


async def test_a_block_that_is_undone_at_once_keeps_the_urls(world):
    image = await world.processed(RED)
    await world.decide(image, "block")
    again = await world.reviewed(image, "approve", was="blocked")
    await world.settle_for_good()
    assert (again["variants"], await world.shows(hero(image))) == (image["variants"], "red")


async def test_a_block_ends_a_held_version_s_previews(world):
    world.configure(HOLD)
    image = await world.processed(RED)
    await world.decide(image, "block")
    world.advance(seconds=1)
    assert await world.shows(hero(image, "previews")) == 404


async def test_a_replaced_version_that_is_still_served_can_be_blocked_alone(world):
    first = await world.processed(RED)
    await world.run(await world.replace(first, BLUE))
    assert (await world.reviewed(first, "block"))["review"] is None
    assert (await world.shows(hero(first)), await world.shows(lasting(first))) == (404, "blue")
    await world.clean()
    assert all("/v2/" in key for key in await public_objects(world))
    assert (await roll_back(world, first, 1))["review"] == "held"


async def test_the_live_version_can_be_blocked_and_approved_behind_a_held_one(world):
    world.configure(HOLD)
    first = await world.reviewed(await world.processed(RED), "approve")
    await world.run(await world.replace(first, BLUE))
    await world.reviewed(first, "block")
    await world.settle_for_good()
    assert (await world.shows(lasting(first)), await public_objects(world)) == (404, [])
    image = await world.reviewed(first, "approve", was="blocked")
    assert (await world.shows(lasting(first)), image["review"], public_writes(world, 2)) == (
        "red",
        "held",
        [],
    )


@pytest.mark.parametrize("named", [1, 2])
@pytest.mark.parametrize(
    ("head", "more"), [(CUT_OFF, {}), (BLUE, {}), (BLUE, {"hold": True})], ids=["failed", "pending", "held"]
)
async def test_a_new_head_shields_nothing_from_a_block(world, named, head, more):
    world.configure("collections.default.max_items = 1")
    image = await world.processed(RED, owner="a")
    await world.replace(image, head, **more)
    if head == CUT_OFF:
        await world.drain()
    blocked = await world.reviewed(image, "block", version=named)
    await world.clean()
    assert (
        await world.shows(hero(image)),
        await world.shows(lasting(image)),
        await public_objects(world),
    ) == (404, 404, [])
    assert blocked["review"] == ("held" if (named, head) == (1, BLUE) else "blocked")
    assert (await world.post(GREEN, owner="a")).status_code == 409

    await world.reviewed(image, "approve", was="blocked", version=named)
    assert await world.shows(lasting(image)) == ("blue" if (named, head) == (2, BLUE) else "red")


@pytest.mark.parametrize("replacement", [BLUE, CUT_OFF], ids=["good", "damaged"])
async def test_a_blocked_version_that_is_replaced_before_its_job_gets_no_grace(world, replacement):
    await world.decide(image := await world.processed(RED), "block")
    await world.replace(image, replacement)
    await world.clean()
    assert await public_objects(world) == []


async def test_an_approved_version_whose_files_are_lost_takes_no_served_one_s_place(world):
    image = await world.processed(RED)
    before = set(await world.objects())
    await world.run(held := await world.replace(image, BLUE, hold=True))
    await world.storage.delete(sorted(set(await world.objects()) - before))
    await world.decide(held, "approve")
    await world.settle_for_good()
    assert (await world.shows(lasting(image)), (await world.get(image))["status"]) == ("red", "failed")


async def test_a_blocked_image_comes_back_even_if_its_original_is_lost(world):
    world.configure("presets.hero.width = 300")
    image = await world.processed(RED)
    await world.storage.delete([key for key in await world.objects() if key.startswith("originals/")])
    await world.apply("presets = { hero.width = 300, more.width = 50 }")
    for decision, was in (("block", None), ("approve", "blocked")):
        await world.decide(image, decision, was=was)
        await world.settle_for_good()
    again = await world.get(image)
    assert (again["status"], again["error"]["code"]) == ("processed", "original_missing")
    assert await world.shows(hero(again)) == "red"


async def test_blocked_bytes_and_a_blocked_image_s_next_version_are_held(world):
    world.configure("[collections.other]")
    image = await world.reviewed(await world.processed(RED, owner="a"), "block")
    world.writes.clear()
    assert (await world.upload(RED, owner="a"))["review"] == "blocked"
    held = [await world.upload(RED, owner="b", collection="other"), await world.replace(image, BLUE)]
    held.append(await roll_back(world, image, 1))
    await world.http.delete("/v1/owners/a")
    held.append(await world.upload(RED, owner="a"))
    await world.drain()
    assert ({each["review"] for each in held}, public_writes(world)) == ({"held"}, [])
    assert (await world.processed(GREEN, owner="a"))["review"] is None


async def test_no_edit_retry_repair_or_change_of_configuration_publishes(world):
    world.configure(HOLD + PRIVATE)
    held, blocked = await world.processed(RED), await world.reviewed(await world.processed(BLUE), "block")
    for image in (held, blocked):
        await world.patch(image, focal={"x": 0, "y": 0}, alt="x")
        await world.http.post(f"/v1/images/{image['id']}/retry")
        await world.storage.delete([key_of(image["previews"]["hero"])])
    await world.apply('presets.hero.width = 700\ncollections.default = { private = false, review = "off" }')
    await Patrol(world.runtime, world.renderers).step()
    await world.settle_for_good()
    assert public_writes(world) == []
    for image, colour in ((held, "red"), (blocked, "blue")):
        now = await world.get(image)
        assert (now["review"], now["variants"]) == (image["review"], {})
        assert await world.shows(hero(now, "previews")) == colour
    assert "?" not in hero(await world.reviewed(held, "approve"))


async def test_a_rollback_to_an_approved_version_is_reviewed_again(world):
    world.configure(HOLD)
    image = await world.reviewed(await world.processed(RED), "approve")
    await world.reviewed(await world.replace(image, BLUE), "approve")
    assert (await roll_back(world, image, 1))["review"] == "held"
    await world.drain()
    assert (await world.shows(lasting(image)), public_writes(world, 3)) == ("blue", [])


@pytest.mark.parametrize("config", ["", PRIVATE])
async def test_a_reviewer_sees_what_a_new_focal_point_could_bring_into_a_crop(world, config):
    world.configure(HOLD + config + 'presets.hero = { width = 64, height = 64, fit = "cover" }')
    image = await world.processed(halves("red", "blue"), focal='{"x": 0, "y": 0.5}')
    whole = (await world.browser.get(image["previews"]["whole.preview"]["url"])).content
    assert (await world.shows(hero(image, "previews")), Image.open(io.BytesIO(whole)).size) == (
        "red",
        (1200, 400),
    )
    assert list((await world.reviewed(image, "approve"))["variants"]) == ["hero"]
    await world.settle_for_good()
    assert len(await world.objects()) == 2


@pytest.mark.parametrize(("config", "decision", "shown"), [("", "block", 404), (HOLD, "approve", "red")])
@pytest.mark.parametrize("moment", ["put", "finish"])
@both_stacks
async def test_a_decision_during_the_render_counts(world, config, decision, shown, moment):
    world.configure(config)
    image = await world.upload(RED)
    async with world.paused(world.run(image), world.storage if moment == "put" else publish, moment):
        await world.decide(image, decision)
    assert (await world.shows(lasting(image)), (await world.get(image))["status"]) == (shown, "processed")
    await world.clean()
    assert len(await public_objects(world)) == (0 if decision == "block" else 3)


@both_stacks
async def test_an_approval_does_not_wait_for_a_crop_s_lease(world):
    world.configure(HOLD)
    image = await world.patch(await world.processed(RED), focal={"x": 0, "y": 0})
    async with world.paused(world.run(image), world.storage, "put"):
        await world.reviewed(image, "approve")
        assert await world.shows(lasting(image)) == "red"
    await world.settle_for_good()
    assert len(await world.objects()) == 4


async def test_only_review_off_and_apply_end_the_holding(world):
    before = await world.processed(YELLOW)
    await world.apply(HOLD)
    assert await world.get(before) == before
    await world.apply("")
    assert ((await world.upload(RED))["review"], (await forecast(world.runtime)).still_holding) == (
        "held",
        {"default": None},
    )
    world.configure(off := 'collections.default.review = "off"')
    assert (await world.upload(RED))["review"] == "held"
    await world.apply(off)
    assert [(await world.upload(RED, **more))["review"] for more in ({}, {"hold": True})] == [None, "held"]


@both_stacks
async def test_previews_are_for_the_uploader_and_for_reviewers(world):
    world.configure(HOLD)
    sender, reader = [(await world.token(owner="a", can=["upload", "read"]))["token"] for _ in range(2)]
    backend, viewer = (
        await world.key("backend", "upload", "read"),
        await world.key("viewer", "read", "originals"),
    )
    reviewer, drafts = await world.key("reviewer", "review"), await world.token()
    images = [
        await world.processed(data, owner="a", token=by) for data, by in ((RED, sender), (BLUE, backend))
    ]
    await world.decide(images[0], "block", reason="A secret")
    for credential, seen in ((sender, []), (backend, [1]), (reader, []), (viewer, []), (reviewer, [0, 1])):
        polled = [await world.get(image, credential) for image in images]
        listed = [
            each for review in ("blocked", "held") for each in await world.listed(credential, review=review)
        ]
        assert polled == listed and [at for at in (0, 1) if polled[at]["previews"]] == seen
        assert ("A secret" in str(polled)) == (credential == reviewer)
    original = await world.browser.get(f"/v1/images/{images[1]['id']}/original", headers=bearer(viewer))
    assert original.status_code == 403

    draft = await world.processed(GREEN, token=drafts["token"])
    assert (await world.get(draft, (await world.token(draft_scope=drafts["draft_scope"]))["token"]))[
        "previews"
    ]


async def test_the_queue_is_oldest_first_and_a_repeated_decision_is_no_news(world):
    world.configure(HOLD)
    red, _, blue, green = [await world.processed(data, owner="a") for data in (RED, CUT_OFF, BLUE, GREEN)]
    await world.replace(red, YELLOW)
    assert [each["id"] for each in await world.listed(review="held")] == [blue["id"], green["id"], red["id"]]
    for _ in range(2):
        await world.reviewed(blue, "block", reason="No")
        await world.reviewed(green, "approve")
    for review, image in (("held", red), ("blocked", blue), ("approved", green)):
        assert [each["id"] for each in await world.listed(review=review)] == [image["id"]]
        assert len(await world.events(f"image.{review}")) == (4 if review == "held" else 1)
    assert [each["id"] for each in await world.listed(owner="a", per_owner=1)] == [green["id"]]
    assert (await world.http.get("/v1/stats")).json()["held"] == 1


async def test_an_editor_that_needs_an_address_is_told_of_the_review(world):
    world.configure(HOLD)
    token = (await world.token(owner="a"))["token"]
    await world.processed(RED, token=token)
    answer = await world.browser.post("/v1/images", files={"upload": RED}, headers=bearer(token))
    assert (answer.status_code, "approved" in answer.json()["error"]["message"]) == (409, True)


async def test_a_block_during_a_change_of_preset_lists_that_preview_once_it_is_made(world):
    presets = "presets.thumb = { width = 16 }\npresets.hero = { width = %d }"
    await world.apply(presets % 40)
    image = await world.processed(RED)
    await world.apply(presets % 30)

    await world.decide(image, "block")

    assert "hero" not in (await world.get(image))["previews"]
    await world.drain()
    assert (await world.get(image))["previews"]["hero"]["width"] == 30

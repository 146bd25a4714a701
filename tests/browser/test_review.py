"""Reviewing in the console, and what a site shows of a photo that is held."""

import json

import pytest
from playwright.async_api import expect

from browser.backend import unique
from browser.quarters import UPRIGHT, UPSIDE_DOWN, corners, quarters, served
from pictures import BLUE, CUT_OFF, GREEN, RED, YELLOW, colour_name, halves
from stillroom.rules.claims import Unclaimed

# It has the shape of the whole picture.
RED_QUARTER = json.dumps({"x": 0, "y": 0, "width": 0.5, "height": 0.5})


@pytest.fixture
async def hold(api, owner):
    """Empty the queue, and return a function that adds a photo to it."""
    for image in (await api.get("/v1/images", params={"review": "held"})).json()["items"]:
        await api.delete(f"/v1/images/{image['id']}")
    place = {"owner": owner, "collection": "forum"}
    return lambda name, photo, **fields: api.upload(unique(photo), filename=name, **place, **fields)


@pytest.fixture
async def moderator(keys):
    return await keys.get("moderator", "review", "forum")


async def ready_to_judge(console, name):
    """Return the colour of the queue's picture, once that one can be approved."""
    await expect(console.page.locator("#queue-title")).to_have_text(name)
    await expect(console.button("Approve")).to_have_attribute("aria-disabled", "false")
    return await console.colour_of(console.page.locator("#queue-stage .whole"))


async def test_the_queue_is_worked_by_keyboard_alone(console, page, moderator, hold, api):
    photos = {"wide.jpg": halves("red", "blue"), "green.jpg": GREEN, "<b>.jpg": YELLOW}
    wide, green, yellow = [await hold(name, photo) for name, photo in photos.items()]
    await console.open(moderator)
    await ready_to_judge(console, "wide.jpg")
    # The collection's one preset is a square crop.
    await expect(page.locator("#queue-stage .whole")).to_have_js_property("naturalWidth", 1200)

    await page.keyboard.press("j")
    assert await ready_to_judge(console, "green.jpg") == "green"
    await page.reload()
    await ready_to_judge(console, "green.jpg")
    await page.keyboard.press("k")
    await ready_to_judge(console, "wide.jpg")
    await page.keyboard.press("a")
    await ready_to_judge(console, "green.jpg")
    await page.keyboard.press("b")
    await page.keyboard.press("Escape")
    await ready_to_judge(console, "green.jpg")
    await page.keyboard.press("b")
    await page.keyboard.type("a bad joke\n")
    await ready_to_judge(console, "<b>.jpg")
    await page.keyboard.press("b")
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("The queue is empty")).to_be_visible()
    await expect(page.locator("#queue-last")).to_have_text("Blocked “<b>.jpg”.")
    await page.keyboard.press("u")
    await expect(page.locator("#queue-last")).to_have_text("Approved “<b>.jpg”.")

    found = [await api.image(image, wait=30) for image in (wide, green, yellow)]
    assert [(image["review"], image["live_version"]) for image in found] == [
        ("approved", 1),
        ("blocked", None),
        ("approved", 1),
    ]
    assert (found[1]["reviewed"]["by"], found[1]["reviewed"]["reason"]) == ("moderator", "a bad joke")
    await page.get_by_role("link", name="Library").press("Enter")
    await expect(console.names.first).to_have_text("green.jpg")


async def test_a_picture_that_has_not_loaded_cannot_be_approved(console, page, relay, moderator, hold, api):
    image = await hold("red.jpg", RED)
    loading = relay.hold("GET", "whole.preview", times=1000)
    await page.clock.install()
    await console.open(moderator)
    await loading.until_reached()

    await page.keyboard.press("a")
    loading.released.set()

    assert await ready_to_judge(console, "red.jpg") == "red"
    assert (relay.writes, (await api.image(image))["review"]) == ([], "held")


async def test_a_picture_that_is_swapped_under_an_approval_is_shown_first(
    console, page, relay, moderator, hold, api
):
    image = await hold("red.jpg", RED)
    await hold("green.jpg", GREEN)
    await console.open(moderator)
    await ready_to_judge(console, "red.jpg")
    approving = relay.hold("POST", "/review")
    await page.keyboard.press("a")
    await approving.until_reached()

    await api.replace(image, unique(BLUE), filename="blue.jpg")
    approving.released.set()

    await expect(console.notices).to_contain_text("It has been replaced")
    assert await ready_to_judge(console, "blue.jpg") == "blue"
    assert (await api.image(image))["review"] == "held"
    await page.keyboard.press("a")
    await ready_to_judge(console, "green.jpg")
    await expect(console.notices).to_be_hidden()
    assert (await api.image(image, wait=30))["live_version"] == 2


async def test_an_approval_in_the_queue_overturns_no_colleague_s_block(
    console, page, relay, moderator, hold, api
):
    image = await hold("red.jpg", RED)
    await console.open(moderator)
    await ready_to_judge(console, "red.jpg")
    approving = relay.hold("POST", "/review")
    await page.keyboard.press("a")
    await approving.until_reached()

    await api.decide(image, "block")
    approving.released.set()

    await expect(console.notices).to_contain_text("Somebody else has just decided")
    assert (await api.image(image))["review"] == "blocked"


async def test_a_block_that_comes_while_an_image_is_open_is_lifted_only_by_a_second_press(
    console, page, hold, api
):
    image = await hold("red.jpg", RED)
    await console.open(image=image["id"])
    await expect(page.locator("#verdict")).to_contain_text("Held for review.")
    await api.decide(image, "block")
    await expect(page.locator("#verdict")).to_contain_text("Blocked")

    await console.press("Approve")
    await expect(console.notices).to_contain_text("Somebody else has just decided")
    assert (await api.image(image))["review"] == "blocked"

    await console.press("Approve")
    await console.live_version_is(1)


async def test_the_queue_says_that_a_file_was_blocked_before(console, page, moderator, hold, api):
    photo = unique(RED)
    await api.decide(await api.upload(photo), "block")
    await hold("blue.jpg", BLUE)
    await api.upload(photo, collection="forum")
    await console.open(moderator)
    await ready_to_judge(console, "blue.jpg")
    await expect(page.locator("#queue-was-blocked")).to_be_hidden()
    await page.keyboard.press("a")
    await expect(page.locator("#queue-was-blocked")).to_be_visible()


async def test_a_reviewer_is_told_what_to_run_while_the_store_is_unclaimed(console, page, moderator):
    unclaimed = {"status": 503, "code": "unclaimed", "detail": Unclaimed.because("It has moved").detail}
    await page.route("**/statusz", lambda route: route.fulfill(status=503, json=unclaimed))
    await console.open(moderator)
    await expect(console.notices).to_contain_text("run `stillroom storage claim`")

    await page.unroute("**/statusz")
    await expect(console.notices).to_be_hidden()


async def test_an_open_image_shows_its_held_head_and_embeds_only_what_is_live(console, page, hold, api):
    image = await api.decide(await hold("red.jpg", RED), "approve")
    await api.replace(image, unique(BLUE))
    await console.open(image=image["id"])

    await expect(page.locator("#verdict")).to_have_text("Held for review. Version 1 is still served.")
    assert await console.colour_of(console.whole) == "blue"
    snippet = await page.locator("#snippet").input_value()
    assert ("/v1/thumb" in snippet, "/v2/" in snippet, "signature" in snippet) == (True, False, False)

    await console.press("Block live version 1")
    await console.press("Block it")
    await expect(page.locator("#verdict")).to_have_text("Held for review. Nothing is served.")
    await expect(page.locator("#snippet")).to_have_value("")
    await console.press("Approve")
    await console.live_version_is(2)
    assert (await api.image(image))["review"] == "approved"


async def test_any_image_can_be_blocked_and_so_can_a_version_that_it_had(console, page, api, owner):
    image = await api.upload(unique(RED), owner=owner)
    await api.replace(image, unique(BLUE))
    await console.open(image=image["id"])

    await console.press("Block version 1")
    await console.press("Block it")
    await expect(page.locator("#versions .badge")).to_have_text(["live", "blocked"])
    await console.press("Block")
    await page.get_by_label("Reason").fill("<i>Stolen</i>")
    await console.press("Block it")

    await expect(page.locator("#verdict")).to_contain_text("Nothing is served. Reason: <i>Stolen</i>")
    assert await console.colour_of(console.whole) == "blue"
    assert (await api.image(image))["live_version"] is None


async def test_the_queue_shows_what_a_crop_hides(editor, console, page, moderator, hold):
    await hold("cropped.jpg", quarters((600, 600)), crop=RED_QUARTER)
    await console.open(moderator)

    await ready_to_judge(console, "cropped.jpg")

    await editor.shows(UPRIGHT, page.locator("#queue-stage .frame"))
    assert await console.colour_of(page.locator("#queue-edited img")) == "red"


async def test_a_held_picture_is_shown_whole_first_and_can_be_edited_before_its_approval(
    editor, console, keys, hold, api
):
    key = await keys.get("curator", "read,review,edit")
    await editor.open(await hold("turned.jpg", quarters(), rotate=180), key)
    await editor.shows(UPRIGHT)
    await editor.usable("Approve")

    await editor.begin_crop()
    await editor.drag((0.05, 0.05), (0.45, 0.95))
    await editor.after(console.press("Apply"))
    await editor.shows("yellow yellow green green")
    await console.press("Show it unedited")
    await editor.shows(UPRIGHT)
    await console.press("Approve")

    await expect(console.status).to_have_text("processed")
    assert (await served(api, await editor.complete(), "thumb"))[1] == "yellow yellow green green"


async def test_an_edited_picture_cannot_be_approved_until_the_whole_one_has_loaded(
    editor, console, page, relay, keys, api, owner
):
    image = await api.upload(quarters(), owner=owner, crop=RED_QUARTER, hold=True)
    loading = relay.hold("GET", "whole.preview", times=1000)
    await editor.open(image, await keys.get("curator", "read,review,edit"))

    await console.press("Show it edited")
    await editor.shows("red red red red")
    await page.clock.run_for(600)  # Twice the glance that a picture is given.
    await editor.usable("Approve", False)

    loading.released.set()
    await console.press("Show it unedited")
    await editor.usable("Approve")
    await editor.shows(UPRIGHT)


async def test_a_cropped_picture_that_was_blocked_is_shown_whole_before_it_comes_back(
    editor, keys, api, owner
):
    image = await api.decide(await api.upload(quarters(), owner=owner, crop=RED_QUARTER), "block")
    await editor.open(image, await keys.get("curator", "read,review,edit"))

    await editor.usable("Approve")

    await editor.shows(UPRIGHT)


async def test_a_blocked_image_whose_head_has_failed_can_be_approved(editor, console, keys, api, owner):
    image = await api.upload(quarters(), owner=owner)
    for _ in range(2):
        image = await api.replace(image, unique(CUT_OFF))
    await api.decide(image, "block")
    await editor.open(image, await keys.get("curator", "read,review,edit"))

    await editor.usable("Approve")
    await editor.shows(UPRIGHT)
    await console.press("Approve")

    await expect(editor.page.locator("#failure-text")).to_contain_text("Version 1 is still served.")
    assert (await api.image(image))["review"] == "approved"


async def test_a_blocked_image_that_never_had_a_picture_can_be_approved(editor, console, api, owner):
    await editor.open(await api.decide(await api.upload(unique(CUT_OFF), owner=owner), "block"))

    await console.press("Approve")

    await expect(editor.page.locator("#verdict")).to_contain_text("Approved")
    assert (await api.image(editor.image))["review"] == "approved"


async def test_a_preview_has_its_edits_unless_the_whole_one_is_asked_for(run, page):
    await run(
        """
        const image = await upload(file(photo), {token: tokenFor({collection: "forum"}), rotate: 180});
        document.body.append(preview(image), preview(image, {preset: "whole"}));
        await Promise.all([...document.images].map(img => img.decode()));
        """,
        photo=quarters((400, 400)),
    )

    shown = [corners(await img.screenshot()) for img in await page.locator("img").all()]
    assert shown == [UPSIDE_DOWN, UPRIGHT]


async def test_a_site_shows_uploaders_their_held_photo_only_by_asking_for_a_preview(run, page):
    review, public, crop = await run(
        """
        const image = await upload(file(red), {token: tokenFor({collection: "forum"})});
        document.body.append(preview(image));
        await document.querySelector("img").decode();
        return [image.review, picture(image), preview(image, {preset: "thumb"}).lastChild.getAttribute("width")];
        """,
        red=unique(RED),
    )

    assert (review, public, crop) == ("held", None, "300")
    assert colour_name(await page.locator("img").screenshot()) == "red"

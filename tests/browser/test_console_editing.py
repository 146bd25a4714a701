"""Turning and cropping in the console."""

import io
import json

import pytest
from PIL import Image
from playwright.async_api import expect

from browser.editor import box
from browser.quarters import (
    TURNED_LEFT,
    TURNED_RIGHT,
    UPRIGHT,
    UPSIDE_DOWN,
    corners,
    quartered,
    quarters,
    served,
)
from pictures import CUT_OFF

TOP_HALF = json.dumps({"x": 0, "y": 0, "width": 1, "height": 0.5})


async def test_turns_add_up_even_before_the_first_is_answered(editor, console, relay, api, owner):
    await editor.open(await api.upload(quarters(), owner=owner))

    image = await editor.after(console.press("Turn left"))
    assert (image["rotate"], await served(api, image)) == (270, ((600, 800), TURNED_LEFT))
    await editor.shows(TURNED_LEFT)

    saving = relay.hold("PATCH", image["id"])
    for _ in range(3):
        await console.press("Turn right")
    await editor.usable("Crop", False)
    saving.released.set()
    await editor.usable("Crop")
    image = await editor.complete()
    assert (image["rotate"], await served(api, image)) == (180, ((800, 600), UPSIDE_DOWN))

    image = await editor.after(console.press("Undo turn"))
    assert (image["rotate"], await served(api, image)) == (None, ((800, 600), UPRIGHT))
    await expect(console.button("Crop")).to_be_focused()


async def test_a_box_is_drawn_moved_and_resized_and_a_second_crop_is_within_the_first(
    editor, console, page, api, owner
):
    await editor.open(await api.upload(quarters(), owner=owner))
    await editor.begin_crop()
    await editor.usable("Apply", False)

    await editor.drag((0.5, 0.6), (0.1, 0.2))
    await editor.drag((0.3, 0.4), (1.2, 0.4))  # It stops at the picture's edge.
    await editor.drag((0.8, 0.6), (0.8, 0.8))
    await expect(editor.size).to_have_text("320 × 360 pixels")
    image = await editor.after(console.press("Apply"))

    assert (image["crop"], image["focal"]) == (box(0.6, 0.2, 0.4, 0.6), None)
    assert await served(api, image) == ((320, 360), "green green yellow yellow")
    await expect(page.locator("#facts")).to_contain_text("320 × 360")

    await editor.begin_crop()
    await editor.drag((0.25, 0.6), (1.1, 1.1))
    await expect(editor.size).to_have_text("240 × 144 pixels")
    image = await editor.after(console.press("Apply"))
    assert image["crop"] == box(0.7, 0.56, 0.3, 0.24)
    assert await served(api, image) == ((240, 144), "yellow yellow yellow yellow")

    image = await editor.after(console.press("Remove crop"))
    assert (image["crop"], await served(api, image)) == (None, ((800, 600), UPRIGHT))
    await editor.shows(UPRIGHT)


async def test_a_crop_is_made_by_keyboard_alone(editor, console, page, api, owner):
    await editor.open(await api.upload(quarters(), owner=owner))
    await editor.usable("Crop")

    async def press(*keys):
        for key in keys:
            await page.keyboard.press(key)

    await press("Tab", "Tab", "Tab", "Enter")
    await expect(page.get_by_role("application", name="Crop box")).to_be_focused()
    await press("Tab", "ArrowRight", "Shift+ArrowDown")
    await expect(editor.size).to_have_text("760 × 594 pixels")
    await press("Escape")
    await expect(console.button("Crop")).to_be_focused()
    assert (await editor.complete())["crop"] is None

    await press("Enter", *["Shift+Tab"] * 3, "ArrowRight")
    await expect(page.get_by_role("radio", name="1:1")).to_be_checked()
    await expect(editor.size).to_have_text("600 × 600 pixels")
    await press(*["Tab"] * 7)
    await expect(page.get_by_role("application", name="Bottom right corner")).to_be_focused()
    await press(*["ArrowUp"] * 12, *["Shift+Tab"] * 4, *["ArrowLeft"] * 3, *["ArrowDown"] * 12)
    image = await editor.after(press("Enter"))

    assert image["crop"] == box(0, 0.6, 0.3, 0.4, within=1e-6)
    assert await served(api, image) == ((240, 240), "blue blue blue blue")
    await expect(console.button("Crop")).to_be_focused()


async def test_a_finger_draws_a_box_of_a_chosen_shape_and_scrolls_nothing(editor, console, page, api, owner):
    await page.set_viewport_size({"width": 375, "height": 667})
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    await editor.open(await api.upload(quarters(), owner=owner))
    await editor.begin_crop()
    await page.get_by_role("radio", name="4:3").check()

    for kind, at in (("touchStart", (0.45, 0.9)), ("touchMove", (0.3, 0.7)), ("touchMove", (0.15, 0.6))):
        x, y = await editor.spot(*at)
        await devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    await devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    await expect(editor.size).to_have_text("240 × 180 pixels")
    assert await page.locator("#detail-body").evaluate("b => [b.scrollTop, b.scrollWidth]") == [0, 375]
    image = await editor.after(console.press("Apply"))
    assert await served(api, image) == ((240, 180), "blue blue blue blue")


async def test_a_cropped_picture_keeps_its_part_and_its_focal_point_as_it_turns(
    editor, console, page, api, owner
):
    await editor.open(await api.upload(quarters(), owner=owner, crop=TOP_HALF))
    await expect(page.locator("#marker")).to_be_visible()
    image = await editor.after(page.mouse.click(*await editor.spot(0.9, 0.5)))
    assert (await served(api, image, "thumb"))[1] == "green green green green"

    image = await editor.after(console.press("Turn right"))
    assert (image["rotate"], image["crop"]) == (90, box(0.5, 0, 0.5, 1))
    assert await served(api, image) == ((300, 800), "red red green green")
    await expect(page.locator("#focal-text")).to_have_text("Focal point: 50% across, 90% down")

    image = await editor.after(console.press("Undo turn"))
    assert (image["rotate"], image["crop"]) == (None, box(0, 0, 1, 0.5))
    assert (await served(api, image, "thumb"))[1] == "green green green green"


async def test_the_automatic_focal_point_is_shown_and_the_arrows_start_from_it(editor, page, api, owner):
    image = await api.upload(quarters((1200, 400)), owner=owner)
    x, y = image["auto_focal"]["x"], image["auto_focal"]["y"]
    await editor.open(image)

    await expect(page.locator("#focal-text")).to_contain_text("automatic, ")
    ring = await page.locator("#marker").bounding_box()
    assert (ring["x"] + 16, ring["y"] + 16) == pytest.approx(await editor.spot(x, y), abs=1)
    image = await editor.after(page.locator("#marker").press("ArrowLeft"))

    assert image["focal"] == pytest.approx({"x": max(0, x - 0.05), "y": y}, abs=0.001)
    await expect(page.locator("#focal-text")).not_to_contain_text("automatic")


async def test_an_animation_is_turned_and_cropped_in_every_frame(editor, console, api, owner):
    file = io.BytesIO()
    quartered().save(file, "GIF", save_all=True, append_images=[quartered(colours=UPSIDE_DOWN)], duration=200)
    await editor.open(await api.upload(file.getvalue(), owner=owner))

    await console.press("Turn right")
    await editor.begin_crop()
    await editor.drag((0.1, 0.1), (0.9, 0.4))
    image = await editor.after(console.press("Apply"))

    card = (await api.get(image["variants"]["card"]["url"])).content
    assert Image.open(io.BytesIO(card)).size == (480, 240)
    assert [corners(card, frame) for frame in (0, 1)] == ["blue red blue red", "green yellow green yellow"]


async def test_a_refused_crop_says_why_and_keeps_its_box(editor, console, api, owner):
    await editor.open(await api.upload(quarters(), owner=owner, collection="poster"))
    await editor.begin_crop()
    await editor.drag((0.1, 0.1), (0.3, 0.3))

    async with editor.page.expect_response(lambda answer: answer.status == 422) as refusal:
        await console.press("Apply")

    await expect(console.notices).to_contain_text((await (await refusal.value).json())["detail"])
    assert (await editor.complete())["crop"] is None
    await editor.drag((0.3, 0.3), (0.9, 0.9))
    image = await editor.after(console.press("Apply"))
    assert await served(api, image) == ((640, 480), UPRIGHT)
    await expect(console.notices).to_be_hidden()


async def test_a_padded_variant_is_not_taken_for_the_picture(editor, console, api, owner):
    image = await api.upload(quarters((600, 600)), owner=owner, collection="poster")

    await editor.open(image)

    await expect(console.whole).to_have_js_property("naturalWidth", 600)


async def test_where_every_preset_crops_the_original_is_edited_in_its_place(editor, console, api, owner):
    await editor.open(await api.upload(quarters((1200, 600)), owner=owner, collection="avatar", rotate=90))
    await editor.shows(TURNED_RIGHT)
    await expect(console.whole).to_have_js_property("naturalWidth", 1200)

    await editor.begin_crop()
    await editor.drag((0.1, 0.05), (0.9, 0.3))
    image = await editor.after(console.press("Apply"))

    assert (await served(api, image, "thumb"))[1] == "blue red blue red"
    await editor.shows("blue red blue red")


async def test_with_no_whole_picture_a_key_can_turn_and_cannot_crop(editor, console, page, keys, api, owner):
    image = await api.upload(quarters(), owner=owner, collection="avatar")
    await editor.open(image, await keys.get("retoucher", "read,edit"))

    image = await editor.after(console.press("Turn right"))

    await expect(page.locator("#tools-note")).to_have_text("Cropping needs a view of the whole picture.")
    await editor.usable("Crop", False)
    await editor.shows(TURNED_RIGHT)


async def test_behind_a_failed_replacement_the_served_picture_is_edited(editor, console, api, owner):
    image = await api.replace(await api.upload(quarters(), owner=owner), CUT_OFF)
    await editor.open(image)

    for wanted in (TURNED_RIGHT, UPSIDE_DOWN):
        await console.press("Turn right")
        await editor.shows(wanted)

    assert (await api.image(image, version=1))["rotate"] == 180


async def test_a_key_without_edit_sees_the_edits_and_no_tools(editor, page, keys, api, owner):
    image = await api.upload(quarters(), owner=owner, rotate=90, crop=TOP_HALF)
    await editor.open(image, await keys.get("reader", "read"))

    await editor.shows("blue red blue red")
    await expect(page.locator("#facts")).to_contain_text("Turned90° rightCropped to600 × 400")
    await expect(page.locator(".easel").get_by_role("button")).to_have_count(0)
    await expect(page.locator("#marker")).to_be_hidden()


async def test_nothing_is_picked_on_a_picture_of_an_earlier_edit(editor, console, page, keys, api, owner):
    image = await api.upload(quarters(), owner=owner, crop=TOP_HALF)
    image = json.loads(json.dumps(image).replace(str(api.base_url).rstrip("/"), console.url))
    # A real worker would not hold still for this: the new edit is stated, and the old files are listed.
    midway = {**image, "progress": {"done": 0, "total": 3}}
    answer = dict(image)
    await page.route(f"**/v1/images/{image['id']}", lambda route: route.fulfill(json=answer))
    await editor.open(image, await keys.get("retoucher", "read,edit"))
    await editor.usable("Crop")

    # Half a turn keeps the shape. The old file holds all of the new picture, so the console turns it.
    answer.update(midway, rotate=180, crop={"x": 0, "y": 0.5, "width": 1, "height": 0.5})
    await editor.shows("green red green red")
    await editor.usable("Crop")

    for crop, arrive in ((image["crop"], None), (answer["crop"], page.reload)):
        answer.update(crop=crop)
        if arrive:
            await arrive()
        await expect(page.locator("#tools-note")).to_have_text("The new picture is being made…")
        await editor.usable("Crop", False)
        await expect(page.locator("#marker")).to_be_hidden()


async def test_the_crop_tool_closes_when_somebody_else_turns_the_picture(editor, console, api, owner):
    image = await api.upload(quarters(), owner=owner)
    await editor.open(image)
    await editor.begin_crop()
    await editor.drag((0.1, 0.1), (0.4, 0.4))

    await api.patch(f"/v1/images/{image['id']}", json={"rotate": 180})

    await expect(console.notices).to_contain_text("The picture has changed")
    await expect(console.button("Apply")).to_be_hidden()
    await editor.shows(UPSIDE_DOWN)

"""What can be seen in the console: on a phone, in the dark, and of awkward pictures."""

import io
import re

import pytest
from PIL import Image
from playwright.async_api import expect

from pictures import encoded, picture


async def test_on_a_phone_the_tray_hides_no_tile_and_each_image_opens_at_its_top(console, page, owner):
    await page.set_viewport_size({"width": 375, "height": 667})
    await console.open(owner=owner)
    await console.drop({f"{number}.png": picture((number, 9, 0), (8, 8), "PNG") for number in range(6)})
    await expect(console.summary).to_have_text("6 processed")
    await expect(console.tiles.locator("img")).to_have_count(6)

    await console.tiles.first.focus()
    for tile in await console.tiles.all():
        await expect(tile).to_be_focused()
        assert await console.is_on_top(tile.locator(".photo"))
        await page.keyboard.press("ArrowRight")

    await console.tiles.first.click()
    await page.locator("#snippet").scroll_into_view_if_needed()
    await expect(console.whole).not_to_be_in_viewport()
    await console.press("Close")
    await console.tiles.last.click()
    await expect(page.locator("#detail-title")).to_have_text("5.png")
    assert await page.locator("#detail-body").evaluate("body => body.scrollTop") == 0


@pytest.mark.parametrize(("scheme", "ink"), [("dark", 0), ("light", 255)])
async def test_a_transparent_picture_stands_out_from_the_page(console, page, api, owner, scheme, ink):
    logo = Image.new("RGBA", (400, 400))
    logo.paste((ink, ink, ink, 255), (0, 0, 200, 400))
    await api.upload(encoded(logo, "PNG"), owner=owner)
    await page.emulate_media(color_scheme=scheme)
    await console.open(owner=owner)

    async def contrast(img):
        await expect(img).not_to_have_js_property("naturalWidth", 0)
        await expect(img).not_to_have_attribute("style", re.compile("background"))
        shot = Image.open(io.BytesIO(await img.screenshot())).convert("L")
        left, right = shot.resize((2, 1), Image.Resampling.BOX).tobytes()
        return abs(left - right)

    assert await contrast(console.tiles.locator("img")) > 60
    await console.tiles.click()
    assert await contrast(console.whole) > 60


@pytest.mark.parametrize(("size", "end"), [((400, 8000), "End"), ((8000, 400), "ArrowRight")])
async def test_a_very_long_picture_is_legible_and_scrolls(console, page, api, owner, size, end):
    image = await api.upload(picture("red", size), owner=owner)
    await console.open(image=image["id"])

    await expect(console.whole).to_have_js_property("naturalWidth", size[0])
    box = await console.whole.bounding_box()
    assert min(box["width"], box["height"]) > 150
    await expect(console.button("Replace")).to_be_in_viewport()
    await page.locator("#stage").press(end)
    await expect(page.locator("#stage")).not_to_have_js_property(
        "scrollTop" if end == "End" else "scrollLeft", 0
    )

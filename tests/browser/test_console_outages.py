"""What the console says when the service or a change fails, and how it recovers."""

import asyncio
import re

import pytest
from aiohttp import web
from playwright.async_api import expect

from pictures import BLUE, CUT_OFF, GREEN, RED

# Retries run out soon. Only their pauses have jitter, and so a fraction.
HURRY = "const real = setTimeout; window.setTimeout = (work, ms) => real(work, ms % 1 ? ms / 100 : ms)"


async def down(request):
    return web.Response(status=502)


async def test_a_hang_is_reported_above_the_open_image_within_seconds(console, page, relay, api, owner):
    image = await api.upload(RED, owner=owner)
    await page.clock.install()
    await console.open(image=image["id"])
    await expect(console.status).to_have_text("processed")
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 3600"))
    hang = relay.hold("GET", "/v1/", times=1000)
    await page.evaluate("dispatchEvent(new Event('online'))")
    await hang.until_reached()

    await page.clock.run_for(5000)

    await expect(page.locator("#outage")).to_contain_text("not answering")
    assert await console.is_on_top(page.locator("#outage"))
    # The requests that hang are never answered, so the page has to give them up.
    relay.intercept = None
    await page.clock.run_for(12_000)
    await page.clock.resume()
    await expect(page.locator("#outage")).to_be_hidden()


async def test_pictures_errors_and_uploads_recover_with_the_service(console, page, relay, api, owner):
    image = await api.upload(RED, owner=owner, filename="red.jpg")
    await api.upload(BLUE, owner=owner, filename="blue.jpg")

    async def pictures_down(request):
        return await down(request) if "/media/" in request.path else None

    relay.intercept = pictures_down
    await page.add_init_script(HURRY)
    await console.open(owner=owner)
    await expect(console.tiles.locator("img")).to_have_count(2)
    relay.intercept = down
    await console.drop({"green.jpg": GREEN})
    await expect(console.summary).to_have_text("1 failed")
    await console.tiles.first.click()
    await expect(page.locator("#detail #outage")).to_contain_text("not working")
    assert await console.is_on_top(page.locator("#outage"))

    relay.intercept = None

    await expect(console.notices).to_be_hidden()
    assert await console.colour_of(console.whole) == "red"
    await console.press("Close")
    await expect(console.summary).to_have_text("1 processed")
    await expect(console.tiles.locator("img")).to_have_count(3)
    colours = [await console.colour_of(img) for img in await console.tiles.locator("img").all()]
    assert colours == ["red", "blue", "green"]
    assert (await api.listed(owner))[0]["id"] == image["id"]


async def test_alt_text_that_fails_after_closing_is_reported_and_kept(console, page, relay, api, owner):
    image = await api.upload(RED, owner=owner, filename="red.jpg")
    await page.add_init_script(HURRY)
    await console.open(owner=owner, image=image["id"])
    closed = asyncio.Event()

    async def fail_once_closed(request):
        await closed.wait()
        return await down(request)

    await page.locator("#alt").click()
    await page.keyboard.type("A red square")
    relay.intercept = fail_once_closed
    await console.press("Save")
    await console.press("Close")
    closed.set()

    await expect(console.notices).to_contain_text("Could not save the alt text of “red.jpg”")
    await expect(page.locator("#outage")).to_be_visible()
    relay.intercept = None
    await expect(console.notices).not_to_contain_text("not working")
    await console.press("Open")
    await expect(page.locator("#alt")).to_have_value("A red square")
    await expect(page.get_by_text("(not saved)")).to_be_visible()
    await console.press("Try again")
    await expect(page.locator("#alt-save")).to_have_text("Saved")
    await expect(console.notices).to_be_hidden()
    assert (await api.image(image))["alt"] == "A red square"


@pytest.mark.parametrize("data", [b"plain words", CUT_OFF], ids=["refused", "damaged"])
async def test_a_replacement_that_fails_after_closing_is_reported(console, page, relay, api, owner, data):
    image = await api.upload(RED, owner=owner, filename="red.jpg")
    await console.open(owner=owner, image=image["id"])
    sending = relay.hold("PUT", "/original")
    await console.choose("Replace", "bad.jpg", data)
    await sending.until_reached()
    await console.press("Close")
    await expect(page).not_to_have_url(re.compile("image="))

    sending.released.set()

    await expect(console.notices).to_contain_text("Could not replace “red.jpg”")
    assert (await api.image(image))["live_version"] == 1
    await console.press("Dismiss")
    await expect(console.notices).to_be_hidden()

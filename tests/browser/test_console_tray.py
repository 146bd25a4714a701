"""The console's tray tells what became of each file."""

import asyncio

import pytest
from playwright.async_api import expect

from browser.scripts import padded
from browser.sites import LOSE_ANSWER
from pictures import BLUE, GREEN, RED

LARGE = padded(RED, 2_100_000)


async def filenames(api, owner):
    return [image["original"]["filename"] for image in await api.listed(owner)]


async def test_a_file_that_is_on_its_way_is_not_called_cancelled(console, page, relay, api, owner):
    await console.open(owner=owner)
    sending = relay.hold("POST", "/v1/images")
    await console.drop({"red.jpg": RED, "blue.jpg": BLUE})
    await sending.until_reached()

    await console.press("Cancel")
    await expect(console.summary).to_have_text("1 to go, 1 cancelled")
    sending.released.set()

    await expect(console.summary).to_have_text("1 processed, 1 cancelled")
    await expect(console.row("red.jpg")).to_contain_text("It arrived before it could be cancelled")
    assert await filenames(api, owner) == ["red.jpg"]
    await console.press("Open it")
    await expect(page.locator("#detail-title")).to_have_text("red.jpg")


async def test_a_cancel_after_a_lost_answer_says_that_the_file_may_be_there(console, page, relay, api, owner):
    await page.clock.install()
    await console.open(owner=owner)
    # With the clock stopped, no second attempt settles it first.
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 3600"))
    relay.faults = [LOSE_ANSWER]
    await console.drop({"red.jpg": RED})
    await expect(console.row("red.jpg")).to_contain_text("retrying")
    await page.clock.run_for(20)

    await console.press("Cancel")

    await expect(console.row("red.jpg")).to_contain_text("may have arrived")
    await page.clock.resume()
    await console.press("Try again")
    await expect(console.summary).to_have_text("1 processed")
    assert await filenames(api, owner) == ["red.jpg"]


@pytest.mark.parametrize("arrived", [False, True])
async def test_a_cancelled_large_file_is_asked_after(console, page, relay, api, owner, arrived):
    await console.open(owner=owner)
    sent = asyncio.Event()

    async def keep_the_last_answer(request):
        if request.method == "PATCH" and int(request.headers["upload-offset"]):
            if arrived:
                await relay.forward(request)
            sent.set()
            await asyncio.Future()

    relay.intercept = keep_the_last_answer
    await console.drop({"large.jpg": LARGE})
    await asyncio.wait_for(sent.wait(), 60)

    await console.press("Cancel")

    await expect(console.summary).to_have_text("1 processed" if arrived else "1 cancelled")
    assert await filenames(api, owner) == ["large.jpg"] * arrived


async def test_the_same_file_again_is_already_there(console, page, api, owner):
    await api.upload(GREEN, owner=owner, filename="green.jpg")
    await console.open(owner=owner)

    await console.drop({"a.jpg": BLUE, "b.jpg": BLUE, "c.jpg": GREEN, "large.jpg": LARGE, "d.jpg": LARGE})

    await expect(console.summary).to_have_text("2 processed, 3 already there")
    for repeat, first in {"b.jpg": "a.jpg", "c.jpg": "green.jpg", "d.jpg": "large.jpg"}.items():
        await expect(console.row(repeat)).to_contain_text(f"Already there as {first}")
    assert await filenames(api, owner) == ["green.jpg", "a.jpg", "large.jpg"]

    await page.reload()
    await console.drop({"e.jpg": LARGE})
    await expect(console.row("e.jpg")).to_contain_text("Already there as large.jpg")


async def test_uploads_go_on_with_a_new_key(console, page, relay, keys, api, owner):
    prompts = []
    page.on("dialog", lambda prompt: prompts.append(prompt.type))
    await console.open(await keys.get("rotated", "upload,read"), owner=owner)
    sending = relay.hold("POST", "/v1/images")
    await console.drop({"red.jpg": RED, "blue.jpg": BLUE})
    await sending.until_reached()

    await keys.revoke("rotated")
    await expect(page.locator("#sign-in-error")).to_contain_text("no longer accepts")
    sending.released.set()
    for _ in range(2):
        await page.keyboard.press("Escape")
    await page.get_by_label("API key").fill(await keys.get("uploader", "upload"))
    await console.press("Sign in")

    await expect(console.summary).to_have_text("2 processed")
    assert await filenames(api, owner) == ["red.jpg", "blue.jpg"]
    await expect(page.locator("#key-name")).to_have_text("uploader")
    await expect(page.get_by_text("This key cannot list images")).to_be_visible()
    assert prompts == []


async def test_a_folder_can_be_chosen_by_keyboard(console, page, api, owner, tmp_path):
    (tmp_path / ".cache").mkdir()
    for name, data in {"10.jpg": RED, "9.jpg": BLUE, ".cache/green.jpg": GREEN, ".DS_Store": b"junk"}.items():
        (tmp_path / name).write_bytes(data)

    # Playwright takes a moment to start catching choosers, so it begins before the page does.
    async with page.expect_file_chooser() as chooser:
        await console.open(owner=owner)
        await console.field("Review").press("Tab")
        await page.keyboard.press("Enter")
    await (await chooser.value).set_files(tmp_path)

    await expect(console.summary).to_have_text("2 processed")
    assert await filenames(api, owner) == ["9.jpg", "10.jpg"]

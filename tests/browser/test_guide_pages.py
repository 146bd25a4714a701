"""Each guide's page, with the guide's configuration, on an origin of its own."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from aiohttp import web
from playwright.async_api import expect

from browser.backend import API_KEY, Api
from browser.scripts import padded
from browser.sites import listening, relay_to
from docs.guide import Guide
from pictures import BLUE, CUT_OFF, GREEN, RED, colour_name, picture
from rig.processes import serve


def backend(guide, api, service):
    """The endpoints that the guides ask for, for one signed-in user."""
    session = {}

    async def handle(request):
        if request.path in ("/avatar-token", "/gallery-token") and request.method == "POST":
            minted = (await api.post("/v1/upload-tokens", json=guide.token_request | session)).json()
            if minted.get("draft_scope"):
                session["draft_scope"] = minted["draft_scope"]
            return web.Response(text=minted["token"])
        if request.path == "/listings":
            ids = (await request.post()).getall("ids")
            answer = await api.put("/v1/owners/listing:42/gallery", json={"ids": ids, **session})
            return web.Response(text="Saved" if answer.is_success else answer.text)
        return web.Response(text=f"<!doctype html>{guide.page(service)}", content_type="text/html")

    return handle


@pytest.fixture
def follow(page, shop_port, tmp_path):
    @asynccontextmanager
    async def follow(name):
        guide, shop = Guide(name), f"http://shop.test:{shop_port}"
        with serve(guide.configure(tmp_path, shop) | {"STILLROOM_API_KEYS": API_KEY}) as service:
            async with (
                Api(service.url) as api,
                relay_to(service.url) as relay,
                listening(backend(guide, api, relay.url), shop_port),
            ):
                await page.goto(shop)
                yield SimpleNamespace(api=api, relay=relay)

    return follow


async def pick(page, *photos):
    chooser = page.locator("[type=file]")
    await expect(chooser).to_be_enabled()
    await chooser.set_input_files(
        [{"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": p} for p in photos]
    )


async def colour_of(api, image):
    return colour_name((await api.get(image["url"])).content)


async def test_the_avatar_page_shows_the_last_pick_and_says_why_one_is_refused(follow, page):
    async with follow("avatars.md") as site:
        hold = site.relay.hold("PATCH", "/v1/uploads/")
        await pick(page, padded(RED, 3_000_000))
        await hold.until_reached()
        await pick(page, BLUE)
        await expect(page.get_by_alt_text("Your photo")).to_have_js_property("naturalWidth", 256)
        hold.released.set()

        await pick(page, padded(GREEN, 25_000_000))
        await expect(page.get_by_role("status")).to_have_text("This photo is 25 MB, and the limit is 20 MB.")

        [image] = await site.api.listed("user:7")
        assert await colour_of(site.api, image) == "blue"
        assert colour_name(await page.get_by_alt_text("Your photo").screenshot()) == "blue"
        await expect(page.locator("progress")).to_be_hidden()


async def test_a_gallery_has_room_after_a_removal_and_gives_none_to_a_damaged_photo(follow, page):
    async with follow("gallery.md") as site:
        shown, notes = page.locator("li img"), page.locator("[role=status]:not(:empty)")
        await pick(page, CUT_OFF)
        await expect(notes).to_contain_text("damaged")
        await pick(page, *(picture((20 * number, 0, 0)) for number in range(12)))
        await expect(shown).to_have_count(12)
        await pick(page, GREEN)
        await expect(notes).to_have_count(2)
        await expect(notes.last).to_contain_text("12")

        await page.locator("li", has=page.locator("img")).first.get_by_text("Remove").click()
        await expect(shown).to_have_count(11)
        await pick(page, BLUE)
        await expect(shown).to_have_count(12)

        await page.reload()
        await expect(shown).to_have_count(12)
        await expect(page.locator("li")).to_have_count(12)
        drafts = (await site.api.get("/v1/images", params={"status": "processed"})).json()["items"]
        [blue] = [image for image in drafts if await colour_of(site.api, image) == "blue"]
        await (
            page.locator("li", has=page.locator(f"[value='{blue['id']}']")).get_by_text("Make cover").click()
        )
        await page.get_by_text("Save").click()
        await expect(page.locator("body")).to_have_text("Saved")

        listed = await site.api.listed("listing:42")
        assert (len(listed), listed[0]["id"]) == (12, blue["id"])


async def test_a_gallery_saved_while_its_first_photo_turns_out_damaged_has_the_next_as_its_cover(
    follow, page
):
    async with follow("gallery.md") as site:
        ids, save = page.locator("[name=ids][value]"), page.get_by_text("Save")
        sending = site.relay.hold("POST", "/v1/images")
        await pick(page, CUT_OFF)
        await sending.until_reached()
        await expect(save).to_be_disabled()
        polls = site.relay.hold("GET", "/v1/images/", times=9)
        sending.released.set()
        await expect(ids).to_have_count(1)
        await pick(page, RED, RED)
        await expect(save).to_be_enabled()
        await expect(ids).to_have_count(2)

        await save.click()
        await expect(page.locator("body")).to_have_text("Saved")
        polls.released.set()

        settle = (
            site.api.get(f"/v1/images/{image['id']}?wait=30") for image in await site.api.listed("listing:42")
        )
        assert [answer.json()["status"] for answer in await asyncio.gather(*settle)] == [
            "failed",
            "processed",
        ]
        [cover] = (await site.api.get("/v1/images?owner=listing:42&per_owner=1")).json()["items"]
        assert await colour_of(site.api, cover) == "red"

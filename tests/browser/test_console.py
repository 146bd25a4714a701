"""The console, driven as an operator would, behind a path prefix."""

import re

import pytest
from playwright.async_api import expect

from browser.backend import API_KEY, Api
from browser.sites import relay_to
from pictures import BLUE, CUT_OFF, RED, colour_name, halves, picture
from rig.processes import serve

HOSTILE_NAME = "\"><img src=x onerror=alert(1)>&amp;'.jpg"
HOSTILE_ALT = '"></textarea><script>alert(2)</script>'


async def test_an_image_with_hostile_text_from_drop_to_delete(console, page, api, owner):
    await console.open(owner=owner)
    await expect(page.get_by_text("No images match")).to_be_visible()
    await console.drop({HOSTILE_NAME: RED, "cut.jpg": CUT_OFF, "notes.txt": b"plain words"})

    await expect(page.locator("#tray-summary")).to_have_text("1 processed, 1 failed, 1 refused")
    await expect(page.locator("#tray li", has_text="notes.txt")).to_contain_text("JPEG")
    await expect(console.tiles.filter(has_text="cut.jpg")).to_contain_text("failed")
    await console.press("Clear")
    tile = console.tiles.filter(has_text=HOSTILE_NAME)
    assert await console.colour_of(tile.locator("img")) == "red"
    await tile.click()
    await expect(page.locator("#detail-title")).to_have_text(HOSTILE_NAME)
    [image] = [image for image in await api.listed(owner) if image["original"]["filename"] == HOSTILE_NAME]
    saving = int(100 * (1 - image["variants"]["thumb"]["bytes"] / len(RED)))
    await expect(page.locator("#variants tr", has_text="thumb").locator("td").last).to_have_text(f"{saving}%")

    await page.get_by_role("textbox", name="Alt text").fill(HOSTILE_ALT)
    await console.press("Save")
    await expect(page.locator("#snippet")).to_have_value(re.compile("alert"))
    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await console.press("Copy")
    await expect(page.locator("#snippet-copy")).to_have_text("Copied")
    snippet = await page.evaluate("navigator.clipboard.readText()")
    async with await page.context.new_page() as blank:
        await blank.set_content(snippet)
        await expect(blank.locator("body *")).to_have_count(2)
        await expect(blank.locator("picture > img")).to_have_attribute("alt", HOSTILE_ALT)
        await expect(blank.locator("img")).to_have_css("max-width", "100%")
        assert image["id"] in await blank.locator("img").get_attribute("srcset")

    hero = page.locator("#variants a", has_text="hero").locator("img")
    await console.choose("Replace", "blue.jpg", BLUE)
    await console.live_version_is(2)
    assert colour_name((await api.get(await hero.get_attribute("src"))).content) == "blue"
    await console.press("Roll back to version 1")
    await console.live_version_is(3)
    assert await console.colour_of(console.whole) == "red"
    async with page.expect_download() as download:
        await console.press("Download original")
    assert (await (await download.value).path()).read_bytes() == RED

    await console.press("Delete")
    await console.press("Keep it")
    assert len(await api.listed(owner)) == 2
    await console.press("Delete")
    await console.press("Delete for good")
    await expect(page.locator("#detail")).to_be_hidden()
    await expect(console.tiles).to_have_count(1)
    assert (await api.get(f"/v1/images/{image['id']}")).status_code == 404


async def test_the_focal_point_moves_by_click_and_by_keyboard(console, page, api, owner):
    # Its one preset is a crop, so the console has to show the original.
    image = await api.upload(halves("red", "blue"), owner=owner, collection="passport")
    await console.open(owner=owner)
    await console.tiles.press("Enter")
    await expect(console.whole).to_have_js_property("naturalWidth", 1200)
    box = await console.whole.bounding_box()

    click = page.mouse.click(box["x"] + 0.1 * box["width"], box["y"] + 0.5 * box["height"])
    assert await console.after_new_crop(click) == "red"
    assert (await api.image(image))["focal"] == pytest.approx({"x": 0.1, "y": 0.5}, abs=0.01)

    for _ in range(20):
        await page.keyboard.press("ArrowRight")
    # Closing at once must not lose the move.
    await page.keyboard.press("Escape")
    await expect(page).not_to_have_url(re.compile("image="))
    await expect(console.tiles).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(page.locator("#focal-text")).to_contain_text("100% across")
    await expect(console.status).to_have_text("processed")
    assert await console.colour_of(page.locator("#variants img")) == "blue"

    await console.after_new_crop(console.press("Use automatic"))
    await expect(page.locator("#focal-text")).to_contain_text("automatic")
    assert (await api.image(image))["focal"] is None


async def test_a_failure_is_shown_and_a_retry_mends_it_after_an_outage(console, page):
    with serve({"STILLROOM_API_KEYS": API_KEY, "STILLROOM_RENDER_SECONDS": 0.001}) as service:
        # Another origin stands in for a CDN, which the policy has to let through.
        async with Api(service.url) as api, relay_to(service.url) as cdn:
            console.url, console.allowed = service.url, (f"{service.url}/", f"{cdn.url}/media/", "data:")
            service.env = {"STILLROOM_API_KEYS": API_KEY, "STILLROOM_PUBLIC_URL": f"{cdn.url}/media"}
            await console.open()
            await expect(page.get_by_text("No images yet")).to_be_visible()
            await console.choose("Upload images", "red.jpg", picture("red", (2400, 1800)))
            await page.get_by_role("link", name="Show them").click()
            await console.tiles.click()
            [image] = (await api.get("/v1/images")).json()["items"]
            await expect(page.locator("#failure-text")).to_have_text(image["error"]["detail"])

            service.kill()
            await page.keyboard.press("Escape")
            await expect(page.locator("#outage")).to_contain_text("cannot be reached")
            service.start()
            await expect(page.locator("#outage")).to_be_hidden()

            await page.reload()
            await console.tiles.click()
            await console.press("Retry")
            await expect(console.status).to_have_text("processed")
            await expect(console.whole).to_have_attribute("src", re.compile(re.escape(cdn.url)))
            assert await console.colour_of(console.whole) == "red"


async def test_many_files_at_once_fill_pages_that_can_be_filtered(console, page, api, owner):
    await api.upload(RED, owner=owner, filename="default.jpg")
    await console.open(collection="passport")
    await console.field("Owner").fill(owner)
    await expect(page.locator("#destination")).to_contain_text(owner)
    await console.drop({f"{number}.png": picture((number, 0, 0), (8, 8), "PNG") for number in range(61)})

    await expect(page.locator("#tray-summary")).to_have_text("61 processed")
    await console.press("Clear")
    await expect(console.tiles).to_have_count(60)
    names = await console.tiles.locator(".name").all_inner_texts()
    await console.tiles.first.press("ArrowRight")
    await expect(console.tiles.nth(1)).to_be_focused()
    await console.press("Next")
    await expect(console.tiles).to_have_count(1)
    names.append(await console.tiles.locator(".name").inner_text())
    assert names == [f"{number}.png" for number in range(61)]

    await console.field("Collection").select_option("default")
    await expect(console.tiles.locator(".name")).to_have_text(["default.jpg"])
    await console.field("Status").select_option("failed")
    await expect(page.get_by_text("No images match")).to_be_visible()


async def test_a_dropped_folder_is_uploaded_without_its_hidden_files(console, page, api, owner, tmp_path):
    (tmp_path / "inner").mkdir()
    for name, data in {"red.jpg": RED, "inner/blue.jpg": BLUE, ".DS_Store": b"junk"}.items():
        (tmp_path / name).write_bytes(data)
    await console.open(owner=owner)

    # Only a drag that the browser itself makes can hold a folder.
    devtools = await page.context.new_cdp_session(page)
    drag = {"x": 300, "y": 300, "data": {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}}
    for step in ("dragEnter", "dragOver", "dragOver"):
        await devtools.send("Input.dispatchDragEvent", {"type": step, **drag})
    await expect(page.get_by_text("Drop to upload")).to_be_visible()
    await devtools.send("Input.dispatchDragEvent", {"type": "drop", **drag})

    await expect(page.locator("#tray-summary")).to_have_text("2 processed")
    await expect(page.get_by_text("Drop to upload")).to_be_hidden()
    assert {image["original"]["filename"] for image in await api.listed(owner)} == {"red.jpg", "blue.jpg"}


async def test_a_backlog_shows_in_the_figures_and_the_grid_follows_it(console, page, api, owner):
    image = await api.upload(RED, owner=owner)
    stats = (await api.get("/v1/stats")).json()
    stats.update(images=12, backlog=7, oldest_unfinished_seconds=600, failed=2, held=5)
    stats.update(original_bytes=3_000_000_000, variant_bytes=400_000_000)
    waiting = {"items": [{**image, "status": "pending", "variants": {}}], "next_cursor": None}
    # A real worker would not hold still for this.
    await page.route("**/v1/stats", lambda route: route.fulfill(json=stats))
    await page.route("**/v1/images?*", lambda route: route.fulfill(json=waiting))
    await console.open(owner=owner)

    await expect(page.locator(".figure")).to_have_text(["12", "7", "10 min", "2", "5", "3.4 GB"])
    await expect(page.locator("#stats")).to_contain_text("Is a worker running?")
    await expect(console.tiles).to_contain_text("pending")
    await page.unroute_all()
    await expect(console.tiles.locator("img")).to_be_visible()
    await expect(console.tiles).not_to_contain_text("pending")


async def test_the_key_leaves_the_address_and_lasts_until_signing_out(console, page, api):
    await page.goto(f"{console.url}/console/#key={API_KEY}")
    await expect(page.locator("#app")).to_be_visible()
    assert page.url == f"{console.url}/console"
    await page.reload()
    await console.press("Sign out")

    for key, reason in (
        ("wrong", "does not accept"),
        (await api.token(), "upload token"),
        ("ключ", "not accept"),
    ):
        await page.get_by_label("API key").fill(key)
        await console.press("Sign in")
        await expect(page.locator("#sign-in-error")).to_contain_text(reason)
    assert await page.evaluate("sessionStorage.length + localStorage.length") == 0
    await page.get_by_label("API key").fill(API_KEY)
    await console.press("Sign in")
    await expect(page.locator("#app")).to_be_visible()


async def test_long_text_does_not_widen_a_phone_and_dark_mode_is_dark(console, page, api, owner):
    owner += "w" * 200
    await api.upload(RED, owner=owner, filename="w" * 250, metadata=f'{{"note": "{"w" * 300}"}}')
    await page.set_viewport_size({"width": 320, "height": 640})
    await page.emulate_media(color_scheme="dark")
    await console.open(owner=owner)
    await console.tiles.click()
    await expect(console.status).to_have_text("processed")
    # Fonts differ between machines, so the layout must hold for one wider than any of them.
    await page.evaluate("document.querySelectorAll('*').forEach(part => part.style.letterSpacing = '0.15em')")

    for part in ("html", "#detail", "#detail-body"):
        assert await page.locator(part).evaluate("part => part.scrollWidth") <= 320
    background = await page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert max(map(int, re.findall(r"\d+", background))) < 50


async def test_the_policy_stops_markup_and_requests_to_other_origins(page, service, relay):
    await page.goto(f"{service.url}/console")

    stopped = await page.evaluate(
        """async url => {
            const stopped = [];
            const all = new Promise(done =>
                addEventListener("securitypolicyviolation", e => stopped.push(e.effectiveDirective) === 3 && done()));
            try { document.body.innerHTML = "<b>markup</b>" } catch {}
            new Image().src = `${url}/console/icon.svg`;
            fetch(`${url}/healthz`).catch(() => {});
            await Promise.race([all, new Promise(done => setTimeout(done, 30_000))]);
            return stopped.sort();
        }""",
        relay.url,
    )

    assert stopped == ["connect-src", "img-src", "require-trusted-types-for"]

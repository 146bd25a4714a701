"""The console's address, its search and its look-alikes."""

import io
import re

from PIL import Image
from playwright.async_api import expect

from browser.backend import unique
from pictures import BLUE, CUT_OFF, RED, encoded, picture
from rig.landscapes import PALETTES, landscape


async def test_back_undoes_one_step_and_a_reload_keeps_the_view(console, page, api, owner):
    await api.upload(RED, owner=owner, filename="red.jpg")
    await api.upload(CUT_OFF, owner=owner, filename="cut.jpg")
    await console.open(owner=owner)
    await console.field("Status").select_option("failed")
    await expect(console.names).to_have_text(["cut.jpg"])
    for typed in ("cu", "cut"):
        await console.field("Search").fill(typed)
        await expect(page).to_have_url(re.compile(f"q={typed}&"))
    await console.tiles.click()

    await page.reload()
    await expect(console.status).to_have_text("failed")
    await expect(page.locator("#failure-text")).to_be_visible()
    await expect(console.button("Retry")).to_be_hidden()
    await page.go_back()
    await expect(page.locator("#detail")).to_be_hidden()
    await expect(console.field("Search")).to_have_value("cut")
    await page.go_back()
    await expect(console.field("Search")).to_have_value("")
    await expect(console.field("Status")).to_have_value("failed")
    await page.go_back()
    await expect(console.names).to_have_text(["red.jpg", "cut.jpg"])


async def test_the_address_holds_the_page(console, page, api, owner):
    for number in range(3):
        await api.upload(picture((number, 9, 9), (8, 8), "PNG"), owner=owner, filename=f"{number}.png")
    # Pages of one image, so that three of them are quick to fill.
    await page.route(
        "**/v1/images?*", lambda route: route.continue_(url=route.request.url.replace("limit=60", "limit=1"))
    )
    await console.open(owner=owner)
    for name in ("0.png", "1.png"):
        await expect(console.names).to_have_text([name])
        await console.press("Next")

    await page.reload()
    await expect(console.names).to_have_text(["2.png"])
    await expect(page.locator("#page-number")).to_have_text("Page 3")
    link = page.url
    await console.press("Previous")
    await expect(console.names).to_have_text(["1.png"])
    await page.go_back()
    await expect(console.names).to_have_text(["2.png"])

    await page.goto("about:blank")
    await page.goto(link)
    await expect(console.names).to_have_text(["2.png"])
    await console.press("First page")
    await expect(console.names).to_have_text(["0.png"])


async def test_an_address_that_the_service_refuses_is_no_outage_and_can_be_left(console, page, api, owner):
    await api.upload(RED, owner=owner)
    await console.open(status="lost", cursor="nonsense")
    await expect(page.get_by_text("This address cannot be shown")).to_be_visible()
    await expect(console.notices).to_be_hidden()

    await console.press("Clear the filters")

    await expect(console.tiles.first).to_contain_text(owner)


async def test_search_finds_names_alt_text_ids_and_checksums(console, page, api, owner):
    word, id_as_name = owner.partition(":")[2], "0b1e5c3a-7d21-4f4e-9a1b-2c3d4e5f6a7b"
    chair = await api.upload(unique(RED), filename=f"Chair-{word}.jpg")
    table = await api.upload(unique(BLUE), filename="table.jpg", alt=f"An oak table, 50% {word}")
    await api.upload(RED, owner=owner, filename=f"{id_as_name}.jpg")
    await console.open()
    await page.keyboard.press("/")
    await page.keyboard.type(f"chair-{word}")
    await expect(console.names).to_have_text([f"Chair-{word}.jpg"])
    await console.field("Search").fill(f"50% {word.upper()}")
    await expect(console.names).to_have_text(["table.jpg"])

    await console.field("Owner").fill(owner)
    await expect(page.get_by_text("No images match")).to_be_visible()
    for pasted, name in (
        (f" {chair['id']} ", f"Chair-{word}.jpg"),
        (table["original"]["sha256"].upper(), "table.jpg"),
        (chair["url"], f"Chair-{word}.jpg"),
        (id_as_name, f"{id_as_name}.jpg"),
    ):
        await console.field("Search").fill(pasted)
        await console.field("Search").press("Enter")
        await expect(console.names).to_have_text([name])


async def test_a_look_alike_is_shown_beside_an_image_and_opens_in_its_place(console, page, api, owner):
    scene, other = (Image.open(io.BytesIO(landscape(name))) for name in list(PALETTES)[:2])
    first = await api.upload(encoded(scene.reduce(2), "JPEG"), owner=owner, filename="first.jpg")
    await api.upload(encoded(scene.reduce(4), "JPEG"), owner=owner, filename="smaller.jpg")
    await api.upload(encoded(other.reduce(4).rotate(180), "JPEG"), owner=owner, filename="other.jpg")
    await console.open(image=first["id"])
    alike = page.locator("#look-alikes .tile")
    await expect(alike.locator(".name")).to_have_text(["smaller.jpg"])

    await alike.press("Enter")

    await expect(page.locator("#detail-title")).to_have_text("smaller.jpg")
    await expect(alike.locator(".name")).to_have_text(["first.jpg"])
    await page.go_back()
    await expect(page.locator("#detail-title")).to_have_text("first.jpg")

"""The console offers a named key what it may do, and nothing else."""

import pytest
from playwright.async_api import expect

from browser.backend import unique
from pictures import BLUE, CUT_OFF, RED


@pytest.fixture(autouse=True)
def nothing_is_forbidden(page):
    refused = []
    page.on("response", lambda answer: answer.status == 403 and refused.append(answer.url))
    yield
    assert refused == []


async def buttons_in(part):
    return await part.get_by_role("button").filter(has_not=part.page.locator(".photo")).all_inner_texts()


async def test_a_reader_can_only_look(console, page, keys, api, owner):
    image = await api.upload(RED, owner=owner, alt="Red")
    await api.replace(image, CUT_OFF)
    await api.upload(unique(BLUE), owner=owner, collection="forum", filename="held.jpg")
    await console.open(await keys.get("reader", "read"), owner=owner)
    await expect(console.tiles).to_have_count(2)
    await console.drop({"blue.jpg": BLUE})

    assert await buttons_in(page.locator("#app")) == ["Sign out"]
    await expect(page.locator("#stats")).to_be_hidden()
    await expect(page.get_by_role("link", name="Review")).to_be_hidden()
    await console.tiles.first.click()
    assert await console.colour_of(console.whole) == "red"
    assert await buttons_in(page.locator("#detail")) == ["Close", "Copy"]
    await expect(page.locator("#alt")).not_to_be_editable()
    await expect(page.locator("#marker")).to_be_hidden()
    await console.press("Close")
    await console.tiles.last.click()
    await expect(page.locator("#stage")).to_contain_text("Only a reviewer can see")
    assert len(await api.listed(owner)) == 2


async def test_an_editor_of_some_collections_gets_those_and_has_to_choose_one(
    console, page, keys, api, owner
):
    await api.upload(RED, owner=owner)
    key = await keys.get("editor", "read,upload,edit,delete,metrics", "gallery", "forum")
    await console.open(key, owner=owner)
    await expect(page.get_by_text("No images match")).to_be_visible()
    await expect(page.locator("#stats")).to_be_hidden()
    await expect(console.field("Collection").locator("option")).to_have_text(["Any", "gallery", "forum"])
    await expect(console.button("Upload images")).to_be_disabled()
    await console.drop({"blue.jpg": BLUE})
    await expect(console.notices).to_contain_text("Choose a collection")

    await console.field("Collection").select_option("gallery")
    await console.choose("Upload images", "blue.jpg", BLUE)

    await expect(console.summary).to_have_text("1 processed")
    await console.tiles.click()
    await expect(console.status).to_have_text("processed")
    assert await buttons_in(page.locator("#detail")) == [
        "Close",
        "Turn left",
        "Turn right",
        "Crop",
        "Use automatic",
        "Replace",
        "Delete",
        "Save",
        "Copy",
    ]
    assert {image["collection"] for image in await api.listed(owner)} == {"default", "gallery"}


async def test_an_uploader_sees_only_what_became_of_its_files(console, page, keys, api, owner):
    await console.open(await keys.get("uploader", "upload"), owner=owner, collection="forum")
    await expect(page.get_by_text("This key cannot list images")).to_be_visible()
    await expect(console.field("Search")).to_be_hidden()

    await console.drop({"red.jpg": unique(RED)})

    await expect(console.summary).to_have_text("1 held")
    assert [image["review"] for image in await api.listed(owner)] == ["held"]

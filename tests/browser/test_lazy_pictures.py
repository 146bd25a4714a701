"""Lazy presets in the browser module and the console."""

from playwright.async_api import expect

from pictures import picture

RED = picture("red", (300, 150))


async def test_a_picture_of_a_lazy_preset_loads_the_width_that_the_page_needs(run, page, api, owner):
    image = await api.upload(RED, owner=owner, collection="pages")

    async with page.expect_response(lambda answer: "/media/" in answer.url) as loaded:
        size = await run(
            """
            const img = document.body.appendChild(picture(image, {preset: "web", sizes: "150px"})).lastChild;
            await img.decode();
            return [img.getAttribute("width"), img.getAttribute("height")];
            """,
            image=image,
        )

    assert size == ["300", "150"]
    assert "/web.200.avif-" in (await loaded.value).url


async def test_the_console_shows_and_embeds_an_image_that_has_only_lazy_presets(console, page, api, owner):
    image = await api.upload(RED, owner=owner, collection="sparse")
    await console.open(owner=owner)

    assert await console.colour_of(console.tiles.locator("img")) == "red"
    await console.tiles.click()
    assert await console.colour_of(console.whole) == "red"
    await expect(page.locator("#snippet")).to_contain_text(f"/i/{image['id']}/web.400.avif?v=1 300w")


async def test_the_console_embeds_a_lazy_preset_beside_others(console, page, api, owner):
    image = await api.upload(RED, owner=owner, collection="pages")
    await console.open(image=image["id"])

    await page.locator("#snippet-preset").select_option("web")

    await expect(page.locator("#snippet")).to_contain_text(f"/i/{image['id']}/web.400.jpeg?v=1 300w")
    await expect(page.locator("#snippet-note")).to_contain_text("follow replacements")

"""SVGs in the console and the browser module. Their own size is nominal, and the file is never a document."""

import re

from playwright.async_api import expect

from browser.editor import box
from browser.quarters import UPRIGHT, quarters, served
from pictures import COLOURS

_SQUARES = "".join(
    f'<rect x="{index % 2 * 12.2}" y="{index // 2 * 6}" width="12.2" height="6" fill="rgb{COLOURS[name]}"/>'
    for index, name in enumerate(UPRIGHT.split())
)
# Its width is no whole number, so its files do not quite have the shape that the API states.
ICON = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24.4 12">{_SQUARES}</svg>'.encode()


async def test_a_small_drawing_is_cropped_more_finely_than_its_own_size(editor, console, api, owner):
    await editor.open(await api.upload(ICON, owner=owner, collection="logo"))
    await expect(editor.page.locator("#facts")).to_contain_text("SVG, 24 × 12")
    await editor.begin_crop()

    await editor.drag((0.51, 0.1), (0.9, 0.9))
    await expect(editor.size).to_have_text("39% × 80%")
    image = await editor.after(console.press("Apply"))

    assert image["crop"] == box(0.51, 0.1, 0.39, 0.8)
    assert (await served(api, image))[1] == "green green yellow yellow"
    await expect(console.whole).to_have_attribute(
        "src", re.compile(image["variants"]["card"]["url"].split("/")[-1])
    )
    await editor.usable("Crop")


async def test_a_drawing_gets_a_url_only_to_be_saved(editor, console, page, api, owner):
    await page.add_init_script(
        """window.blobTypes = [];
        const create = URL.createObjectURL;
        URL.createObjectURL = blob => (blobTypes.push(blob.type), create(blob));"""
    )
    # Its one preset is a crop, so a photo would be shown from its original.
    await editor.open(await api.upload(ICON, owner=owner, collection="badge", filename="icon.svg"))
    await editor.shows(UPRIGHT)

    async with page.expect_download() as download:
        await console.press("Download original")

    assert (await (await download.value).path()).read_bytes() == ICON
    assert await page.evaluate("blobTypes") == ["application/octet-stream"]


async def test_the_module_leaves_types_and_least_sizes_to_the_service(run):
    outcomes = await run(
        """
        const send = (data, collection, edits) => upload(file(data), {token: tokenFor({collection}), ...edits});
        const sent = [send(icon, "logo"), send(icon, "default")];
        sent.push(send(tall, "poster"), send(tall, "poster", {rotate: 90}));
        return Promise.all(sent.map(each => each.then(({status}) => status, ({code}) => code)));
        """,
        icon=ICON,
        tall=quarters((400, 500)),
    )

    assert outcomes == ["processed", "unsupported_type", "image_too_small", "processed"]

"""The console as an operator handles it."""

import base64
import re

from playwright.async_api import Error, expect

from browser.backend import API_KEY
from pictures import colour_name

DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of files)
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), c => c.charCodeAt())], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""

ON_TOP = """part => {
    const {x, y, width, height} = part.getBoundingClientRect();
    return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


class Console:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.allowed = (f"{url}/", "data:", "blob:")
        self.tiles, self.status = page.locator("#grid .tile"), page.locator("#detail-status")
        self.names, self.whole = self.tiles.locator(".name"), page.locator("#stage .whole")
        self.summary, self.notices = page.locator("#tray-summary"), page.locator("#notices")

    async def open(self, key=API_KEY, **place):
        fragment = "".join(f"&{name}={value}" for name, value in place.items())
        await self.page.goto(f"{self.url}/console#key={key}{fragment}")
        await expect(self.page.locator("#app")).to_be_visible()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.locator("#filters").get_by_label(re.compile(f"^{label}"))

    def row(self, filename):
        return self.page.locator("#tray li", has=self.page.get_by_title(filename, exact=True))

    async def press(self, name):
        await self.button(name).click()

    async def is_on_top(self, part):
        return await part.evaluate(ON_TOP)

    async def choose(self, button, name, data):
        async with self.page.expect_file_chooser() as chooser:
            await self.press(button)
        await (await chooser.value).set_files({"name": name, "mimeType": "image/jpeg", "buffer": data})

    async def drop(self, files):
        await self.page.evaluate(
            DROP, [(name, base64.b64encode(data).decode()) for name, data in files.items()]
        )

    async def colour_of(self, img):
        while True:
            try:
                await img.scroll_into_view_if_needed()
                await expect(img).not_to_have_js_property("naturalWidth", 0)
                await img.evaluate("img => img.decode()")
                return colour_name(await img.screenshot())
            except Error as error:
                # The stage takes a new element when a better picture has loaded.
                if "not attached" not in error.message:
                    raise

    async def live_version_is(self, number):
        live = self.page.locator("#versions li", has=self.page.get_by_text("live", exact=True))
        await expect(live.locator(".number")).to_have_text(f"v{number}")

    async def after_new_crop(self, action):
        """Return the colour of the thumbnail that `action` leads to."""
        thumb = self.page.locator("#variants a", has_text="thumb").locator("img")
        before = await thumb.get_attribute("src")
        await action
        await expect(thumb).not_to_have_attribute("src", before)
        return await self.colour_of(thumb)

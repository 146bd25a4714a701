"""The console's open image, as somebody who turns and crops it handles it."""

import asyncio

import pytest
from playwright.async_api import expect

from browser.backend import API_KEY
from browser.quarters import corners
from rig.daemon import PATIENCE


def box(x, y, width, height, within=0.005):
    return pytest.approx({"x": x, "y": y, "width": width, "height": height}, abs=within)


class Editor:
    def __init__(self, console, api):
        self.console, self.page, self.api, self.image = console, console.page, api, None
        self.frame, self.size = self.page.locator("#frame"), self.page.locator("#crop-size")

    async def open(self, image, key=API_KEY):
        self.image = image
        await self.console.open(key, image=image["id"])

    async def usable(self, name, usable=True):
        await expect(self.console.button(name)).to_have_attribute("aria-disabled", str(not usable).lower())

    async def begin_crop(self):
        await self.usable("Crop")
        await self.console.press("Crop")

    async def spot(self, x, y):
        frame = await self.frame.bounding_box()
        return frame["x"] + x * frame["width"], frame["y"] + y * frame["height"]

    async def drag(self, start, end):
        await self.page.mouse.move(*await self.spot(*start))
        await self.page.mouse.down()
        await self.page.mouse.move(*await self.spot(*end), steps=3)
        await self.page.mouse.up()

    async def after(self, action):
        """Return the image once `action` has changed it and all of its files are made."""
        async with self.page.expect_response(lambda answer: answer.request.method == "PATCH"):
            await action
        return await self.complete()

    async def complete(self):
        async with asyncio.timeout(PATIENCE):
            while (image := await self.api.image(self.image))["progress"]["done"] < image["progress"][
                "total"
            ]:
                await asyncio.sleep(0.1)
        return image

    async def shows(self, wanted, frame=None):
        """Wait until the picture on the screen has these corners."""
        found = None
        try:
            async with asyncio.timeout(PATIENCE):
                while (found := corners(await (frame or self.frame).screenshot())) != wanted:
                    await asyncio.sleep(0.1)
        except TimeoutError:
            pytest.fail(f"The screen shows {found}, not {wanted}.")

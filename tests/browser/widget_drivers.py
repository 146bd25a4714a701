"""Each widget as a shopper handles it."""

import asyncio

from playwright.async_api import expect

from rig.daemon import PATIENCE


class Widget:
    """A subclass has its recipe's heading as `name`, and selectors for the parts of the widget."""

    def __init__(self, page, folder):
        self.page, self._folder = page, folder

    async def pick(self, data, name="photo.jpg"):
        """Uppy knows a file by its name, size and date, so a file that is picked again is left as it is."""
        if not (path := self._folder / name).exists():
            path.write_bytes(data)
        await self.page.locator("[type=file]").first.set_input_files(path)

    async def until_uploaded(self, count=1):
        await expect(self.page.locator(self.uploaded)).to_have_count(count)

    async def refusal(self):
        """Wait for a failure, and return what the shopper can read about it."""
        return await self.page.locator(self.reason).inner_text()

    async def remove(self):
        await self.page.locator(self.remove_button).first.click()

    async def form_ids(self):
        return await self.page.evaluate("new FormData(document.querySelector('form')).getAll('ids')")

    async def kept(self):
        return await self.page.evaluate("[...kept.values()]")


class Uppy(Widget):
    name = "Uppy"
    uploaded = ".uppy-Dashboard-Item.is-complete"
    remove_button = ".uppy-Dashboard-Item-action--remove"

    async def refusal(self):
        return await self.page.locator(".uppy-Dashboard-Item-errorDetails").first.get_attribute("aria-label")


class UppyTus(Uppy):
    name = "Uppy with tus"


class TusClient(Widget):
    name = "tus-js-client"
    uploaded = "output:text-is('Uploaded')"
    reason = "output:not(:empty)"


class FilePond(Widget):
    name = "FilePond"
    uploaded = "[data-filepond-item-state=processing-complete]"
    reason = "[data-filepond-item-state=processing-error] .filepond--file-status-main"
    remove_button = ".filepond--action-revert-item-processing"


class Dropzone(Widget):
    name = "Dropzone"
    uploaded = ".dz-success"
    reason = ".dz-error .dz-error-message"
    remove_button = ".dz-remove"


class CKEditor(Widget):
    name = "CKEditor 5"
    uploaded = ".ck-content img[src^=http]"  # Until then it shows the local file, from a data URL.

    def __init__(self, page, folder):
        super().__init__(page, folder)
        self._alerts = asyncio.Queue()
        page.on("dialog", self._read_alert)

    async def _read_alert(self, dialog):
        await dialog.accept()
        self._alerts.put_nowait(dialog.message)

    async def refusal(self):
        return await asyncio.wait_for(self._alerts.get(), PATIENCE)

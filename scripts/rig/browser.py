"""The Chromium on the PATH, driven by Playwright and kept off the network."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from rig.ports import HOST

# The first has no windows or toolbars, and drawing those costs the others two seconds for each new profile.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    # Names under .test lead to this host. Unlike its address, they are not a secure context.
    f"--host-resolver-rules=MAP *.test {HOST}, MAP * ~NOTFOUND, EXCLUDE {HOST}",
    "--no-proxy-server",
]


@asynccontextmanager
async def chromium():
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if not path:
        raise RuntimeError(f"None of {', '.join(NAMES)} is on the PATH. Install Chromium.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=FLAGS)
        try:
            yield browser
        finally:
            await browser.close()

"""The Next.js guide's own files, rendered by the real next/image and loaded by Chromium."""

import asyncio
import io
import json
import os
import subprocess
from contextlib import contextmanager

import pytest
from aiohttp import web
from PIL import Image

from browser.backend import API_KEY, Api
from browser.sites import listening
from browser.widget_pages import NPM, SERVICE
from docs.guide import Guide
from pictures import colour_name, picture
from rig.processes import serve
from stillroom.rules.presets import DEFAULT_PRESETS

GUIDE = Guide("nextjs.md")
PHOTO = picture("red", (1500, 500))
# On a busy machine, a first request could otherwise get a stand-in.
SETTINGS = {"STILLROOM_API_KEYS": API_KEY, "STILLROOM_LAZY_WAIT_SECONDS": 60}


def node(*args):
    # In development, next/image also checks its props and its loader, and warns.
    env = os.environ | {"NODE_ENV": "development", "NEXT_TELEMETRY_DISABLED": "1"}
    done = subprocess.run(["node", *args], cwd=NPM, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.fixture(scope="module")
def new_install():
    with serve(SETTINGS) as service:
        yield service


@pytest.fixture(scope="module")
def configured(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nextjs")
    (folder / "nobody.png").write_bytes(picture("green", (64, 64), "PNG"))
    with serve(GUIDE.configure(folder) | SETTINGS) as service:
        yield service


@pytest.fixture
def render(tmp_path):
    async def render(service, component, **props):
        for block in (*GUIDE.blocks("js"), *GUIDE.blocks("jsx")):
            name = block.splitlines()[0].removeprefix("// ")
            (tmp_path / name).write_text(block.replace(SERVICE, service.url))
        return await asyncio.to_thread(node, "render-next.cjs", tmp_path, component, json.dumps(props))

    return render


@contextmanager
def pictures_loaded_by(page):
    answers = []

    def note(answer):
        if answer.request.resource_type == "image" and answer.ok and answer.url.startswith("http"):
            answers.append(answer)

    page.on("response", note)
    yield answers
    page.remove_listener("response", note)


async def seen(page, html, window=700):
    """Return the format, width and colour of the one file that a window of this width loads."""

    async def handle(_):
        head = '<!doctype html><link rel="icon" href="data:,">'
        return web.Response(text=head + html, content_type="text/html")

    await page.goto("about:blank")
    await page.set_viewport_size({"width": window, "height": 600})
    async with listening(handle) as port:
        with pictures_loaded_by(page) as answers:
            await page.goto(f"http://shop.test:{port}")
            await page.locator("img").evaluate("img => img.decode()")
    [answer] = answers
    file = Image.open(io.BytesIO(data := await answer.body()))
    return file.format, file.width, colour_name(data)


async def test_web_has_the_widths_that_next_asks_for():
    script = "JSON.stringify(require('next/dist/shared/lib/image-config').imageConfigDefault)"
    defaults = json.loads(node("--print", script))
    assert sorted(defaults["imageSizes"] + defaults["deviceSizes"]) == list(DEFAULT_PRESETS["web"].widths)


async def test_the_loader_works_on_a_new_install(new_install, render, page):
    async with Api(new_install.url) as api:
        image = await api.upload(PHOTO)
    html = await render(new_install, "photo.jsx", image=image)

    assert await seen(page, html, window=700) == ("AVIF", 750, "red")
    assert await seen(page, html, window=1600) == ("AVIF", 1080, "red")


async def test_the_blur_shows_while_the_photo_is_missing(new_install, render, page):
    async with Api(new_install.url) as api:
        image = await api.upload(PHOTO)
    await page.route(f"{new_install.url}/**", lambda route: route.abort())
    await page.set_content(await render(new_install, "photo.jsx", image=image | {"alt": "A wall"}))

    async with asyncio.timeout(30):
        while colour_name(await page.locator("img").screenshot()) != "red":
            await asyncio.sleep(0.1)


async def test_an_avatar_is_found_by_its_owner_and_others_get_the_fallback(configured, render, page):
    async with Api(configured.url) as api:
        await api.upload(picture("blue", (600, 400)), collection="avatar", owner="user:a&b")
    known, unknown = [
        await render(configured, "avatar.jsx", user={"id": id, "name": id}) for id in ("a&b", "a")
    ]

    assert await seen(page, known) == ("WEBP", 320, "blue")
    assert (await seen(page, unknown))[2] == "green"


async def test_a_private_image_is_shown_by_its_srcset_and_not_by_the_loader(configured, render, page):
    async with Api(configured.url) as api:
        image = await api.upload(PHOTO, collection="receipts")
        assert (await api.get(f"/i/{image['id']}/web?w=750")).status_code == 404

    assert await seen(page, await render(configured, "private-photo.jsx", image=image)) == (
        "AVIF",
        750,
        "red",
    )


@pytest.mark.parametrize("html", GUIDE.blocks("html"), ids=["img", "picture"])
async def test_plain_html(new_install, page, html):
    async with Api(new_install.url) as api:
        html = html.replace(SERVICE, new_install.url).replace("IMAGE_ID", (await api.upload(PHOTO))["id"])

    assert await seen(page, html, window=600) == ("AVIF", 640, "red")
    assert await seen(page, html, window=1100) == ("AVIF", 1200, "red")

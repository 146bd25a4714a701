"""`picture()` of a private image, with a service whose signed URLs expire within seconds."""

import asyncio
import time
from urllib.parse import parse_qs, urlsplit

from browser.backend import API_KEY, Api
from browser.scripts import runner
from browser.sites import listening, shop
from pictures import colour_name, picture
from rig.processes import serve

CONFIG = """
[presets]
scan = { widths = [200, 800], formats = ["jpeg", "webp"] }

[collections]
default = { presets = ["scan"], private = true }
"""


async def test_it_shows_after_its_urls_have_expired(page, shop_port, owner, tmp_path):
    (config := tmp_path / "stillroom.toml").write_text(CONFIG)
    origin = f"http://shop.test:{shop_port}"
    env = {"STILLROOM_API_KEYS": API_KEY, "STILLROOM_CONFIG": config, "STILLROOM_CORS_ORIGINS": origin}
    with serve(env | {"STILLROOM_SIGNED_URL_SECONDS": 3}) as service:
        async with Api(service.url) as api, listening(shop(api, owner), shop_port):
            await page.set_viewport_size({"width": 200, "height": 400})
            run = await runner(page, origin, service.url)
            await run(
                "window.uploaded = await upload(file(green), {token})", green=picture("green", (800, 600))
            )
            await run("[window.listed] = (await request('GET', '/v1/images', {token})).items")
            # The page has no credential for these two, which its backend gave it.
            red, blue = [await api.upload(picture(colour, (800, 600))) for colour in ("red", "blue")]
            red, blue = await api.image(red), await api.image(blue)
            await run(
                """
                const below = picture(blue, {alt: "below the fold", loading: "lazy"});
                below.style = "display: block; margin-top: 20000px";
                document.body.append(picture(red, {alt: "resized"}), below);
                """,
                red=red,
                blue=blue,
            )

            [expires] = parse_qs(urlsplit(blue["url"]).query)["expires"]
            await asyncio.sleep(int(expires) + 0.1 - time.time())
            assert (await api.get(blue["url"])).status_code == 403
            await page.set_viewport_size({"width": 900, "height": 700})
            await run(
                "document.body.append(picture(uploaded, {alt: 'uploaded'}), picture(listed, {alt: 'listed'}))"
            )

            for alt, colour in {
                "resized": "red",
                "below the fold": "blue",
                "uploaded": "green",
                "listed": "green",
            }.items():
                img = page.get_by_alt_text(alt)
                await img.scroll_into_view_if_needed()
                await page.wait_for_function(
                    "img => img.complete && img.naturalWidth", arg=await img.element_handle()
                )
                # The placeholder has the same colour, and must not be what shows.
                await img.evaluate("img => (img.style.background = 'none')")
                assert colour_name(await img.screenshot()) == colour

"""One browser and one embedded service for all these tests. Each test keeps to an owner of its own."""

import uuid

import pytest
from playwright.async_api import expect

from browser.backend import API_KEY, Api, Keys
from browser.driver import Console
from browser.editor import Editor
from browser.scripts import runner
from browser.sites import listening, relay_to, shop
from rig.browser import chromium
from rig.daemon import PATIENCE
from rig.link import Link
from rig.ports import claim_port
from rig.processes import serve

CONFIG = """
[presets]
thumb = { width = 320, height = 320, fit = "cover" }
card = { width = 800, height = 800 }
hero = { width = 1920, height = 1920 }
boxed = { width = 900, height = 900, fit = "pad" }
gallery = { widths = [100, 200], formats = ["jpeg", "webp"] }
web = { widths = [100, 200, 400], formats = ["avif", "jpeg"], lazy = true }

[collections]
pages = { presets = ["thumb", "web"] }
sparse = { presets = ["web"] }
default = { presets = ["thumb", "card", "hero"] }
gallery = { presets = ["gallery"], max_bytes = 100_000 }
avatar = { presets = ["thumb"], single = true, max_bytes = 20_000_000 }
passport = { presets = ["thumb"], private = true }
forum = { presets = ["thumb"], review = "hold" }
poster = { presets = ["card", "boxed"], min_width = 500, min_height = 400 }
logo = { presets = ["thumb", "card"], types = ["image/svg+xml"], min_width = 500, min_height = 400 }
badge = { presets = ["thumb"], types = ["image/svg+xml"] }
"""
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="session")
def shop_port():
    with claim_port() as claim:
        yield claim.getsockname()[1]


@pytest.fixture(scope="session")
def service(tmp_path_factory, shop_port):
    config = tmp_path_factory.mktemp("browser") / "stillroom.toml"
    config.write_text(CONFIG)
    env = {
        "STILLROOM_API_KEYS": API_KEY,
        "STILLROOM_CONFIG": config,
        "STILLROOM_CORS_ORIGINS": f"http://shop.test:{shop_port}",
    }
    with serve(env) as service:
        yield service


@pytest.fixture(scope="session")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest.fixture
async def page(browser):
    """A page in a new profile. An uncaught error in it fails the test."""
    async with await browser.new_context(locale="en-US") as context:
        context.set_default_timeout(PATIENCE * 1000)
        page, errors = await context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


@pytest.fixture
async def api(service):
    async with Api(service.url) as api:
        yield api


@pytest.fixture
async def relay(service):
    async with relay_to(service.url) as relay:
        yield relay


@pytest.fixture
async def link(service):
    async with Link([service.port]) as link:
        yield link


@pytest.fixture
async def run(page, api, owner, relay, shop_port):
    """Run scripts on the shop's page, which has imported the module through the relay."""
    async with listening(shop(api, owner), shop_port):
        yield await runner(page, f"http://shop.test:{shop_port}", relay.url)


@pytest.fixture
async def console(page, relay):
    """Any breach of the policy, script's dialog or request to another place fails the test."""
    faults, urls = [], []
    await page.expose_function("reportFault", lambda fault: faults.append(fault))
    await page.add_init_script(
        """addEventListener("securitypolicyviolation", e => reportFault(`${e.violatedDirective} ${e.blockedURI}`));
        window.alert = reportFault"""
    )
    page.on("request", lambda request: urls.append(request.url))
    console = Console(page, relay.url)
    yield console
    assert faults == []
    assert [url for url in urls if not url.startswith(console.allowed)] == []


@pytest.fixture
def editor(console, api):
    return Editor(console, api)


@pytest.fixture(scope="session")
def keys(service):
    return Keys(service)


@pytest.fixture
def owner():
    return f"listing:{uuid.uuid4().hex[:8]}"

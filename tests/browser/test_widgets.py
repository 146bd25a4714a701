"""The stock widgets, from npm, on a page of another origin. Their tokens make drafts."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from aiohttp import web
from playwright.async_api import expect

from browser import widget_pages
from browser.sites import LOSE_ANSWER, listening
from browser.widget_drivers import CKEditor, Dropzone, FilePond, TusClient, Uppy, UppyTus
from pictures import BLUE, CUT_OFF, RED, colour_name

WIDGETS = [Uppy, UppyTus, TusClient, FilePond, Dropzone, CKEditor]
NAME = "Chaise d’été.jpg"
# More than the sockets hold, so that the browser is still sending when the service answers.
LARGE = RED.ljust(8_000_000, b"\0")
TRY_AGAIN = "The photo could not be sent. Please try again."
TUS = {"Tus-Resumable": "1.0.0"}


class Shop:
    def __init__(self, page, api, port, servers, folder):
        self._page, self._api, self._port, self._servers = page, api, port, servers
        self._folder = folder

    async def open(self, kind, *, bare=False, through=None, **limits):
        files = await asyncio.to_thread(widget_pages.files, kind.name, bare)
        service = through.url if through else str(self._api.base_url).rstrip("/")
        self._minted = (await self._api.post("/v1/upload-tokens", json=limits)).raise_for_status().json()

        async def handle(request):
            if request.path == "/upload-token":
                return web.Response(text=self._minted["token"])
            text, content_type = files.get(request.path, ("", "text/plain"))
            return web.Response(text=text.replace(widget_pages.SERVICE, service), content_type=content_type)

        await self._servers.enter_async_context(listening(handle, self._port))
        await self.load()
        return kind(self._page, self._folder)

    async def load(self):
        await self._page.goto(f"http://shop.test:{self._port}")
        await self._page.wait_for_function("window.kept")

    async def drafts(self):
        headers = {"Authorization": f"Bearer {self._minted['token']}"}
        return (await self._api.get("/v1/images", headers=headers)).raise_for_status().json()["items"]

    async def attach(self, ids, owner):
        body = {"ids": ids, "draft_scope": self._minted["draft_scope"]}
        (await self._api.put(f"/v1/owners/{owner}/default", json=body)).raise_for_status()

    async def original(self, image):
        return (await self._api.get(f"/v1/images/{image['id']}/original")).raise_for_status().content


@pytest.fixture
async def shop(page, api, shop_port, tmp_path):
    async with AsyncExitStack() as servers:
        yield Shop(page, api, shop_port, servers, tmp_path)


async def shown_colour(page):
    img = page.locator(CKEditor.uploaded)
    await img.evaluate("img => img.decode()")
    return colour_name(await img.screenshot())


@pytest.mark.parametrize("kind", WIDGETS)
async def test_a_url_and_a_token_are_enough(shop, page, kind):
    widget = await shop.open(kind, bare=True)
    await widget.pick(RED, NAME)
    await widget.until_uploaded()

    [image] = await shop.drafts()
    assert await shop.original(image) == RED
    # tus-js-client sends no name unless it is given one.
    assert image["original"]["filename"] == (None if kind is TusClient else NAME)
    if kind is CKEditor:
        await expect(page.locator(CKEditor.uploaded)).to_have_attribute("src", image["url"])
        assert await shown_colour(page) == "red"


@pytest.mark.parametrize("kind", WIDGETS)
async def test_a_recipe_gives_the_page_the_image_and_the_form_its_id(shop, api, owner, kind):
    widget = await shop.open(kind)
    await widget.pick(RED, NAME)
    await widget.until_uploaded()

    [image], [kept] = await shop.drafts(), await widget.kept()
    assert (await shop.original(image), image["original"]["filename"]) == (RED, NAME)
    await shop.attach(await widget.form_ids(), owner)
    assert [attached["id"] for attached in await api.listed(owner)] == [kept["id"]] == [image["id"]]
    assert colour_name((await api.get(kept["url"])).content) == "red"


async def test_ckeditors_recipe_saves_a_url_that_lasts(shop, page, service):
    widget = await shop.open(CKEditor)
    await widget.pick(RED)
    await widget.until_uploaded()

    [image] = await shop.drafts()
    assert await shown_colour(page) == "red"
    saved = await page.locator(".ck-content").evaluate("editable => editable.ckeditorInstance.getData()")
    assert f'src="{service.url}/i/{image["id"]}/hero"' in saved


@pytest.mark.parametrize("kind", WIDGETS)
@pytest.mark.parametrize(
    ("data", "words", "left"),
    [
        pytest.param(LARGE, "This photo is 8 MB, and the limit is 1 MB.", [], id="too large"),
        pytest.param(b"%PDF-1.7\n" + bytes(5000), "PDF", [], id="no picture"),
        pytest.param(CUT_OFF, "damaged", ["failed"], id="damaged"),
    ],
)
async def test_a_recipe_shows_a_refusal_in_the_shoppers_words(shop, kind, data, words, left):
    widget = await shop.open(kind, max_bytes=1_000_000)
    await widget.pick(data)

    shown = await widget.refusal()
    assert words in shown
    assert "{" not in shown, "the shopper sees JSON"
    await widget.until_uploaded(0)
    assert await widget.form_ids() == []
    assert [image["status"] for image in await shop.drafts()] == left


@pytest.mark.parametrize("kind", WIDGETS)
async def test_a_bare_widget_shows_a_refusal_as_a_failure(shop, kind):
    widget = await shop.open(kind, bare=True)
    await widget.pick(b"Only some text. " * 100)

    assert await widget.refusal()
    await widget.until_uploaded(0)
    assert await shop.drafts() == []


@pytest.mark.parametrize("kind", WIDGETS)
async def test_a_lost_answer_and_a_second_try_make_one_image(shop, page, relay, kind):
    resumes = kind in (UppyTus, TusClient)
    relay.faults = [None, LOSE_ANSWER] if resumes else [LOSE_ANSWER]
    widget = await shop.open(kind, through=relay)
    await widget.pick(RED)
    if kind is FilePond:
        assert await widget.refusal() == TRY_AGAIN
        await page.locator(".filepond--action-retry-item-processing").click()
    elif kind in (Dropzone, CKEditor):
        await widget.refusal()
        await widget.pick(RED)
    await widget.until_uploaded()

    [image] = await shop.drafts()
    assert (image["version"], await widget.form_ids()) == (1, [image["id"]])
    assert [answer.status_code for _, answer in relay.writes] == ([201, 204] if resumes else [202, 200])


async def test_uppy_can_ask_again_for_the_image_of_a_finished_tus_upload(shop, page, relay):
    async def drop_reads(request):
        if request.method == "GET":
            request.transport.abort()

    relay.intercept = drop_reads
    widget = await shop.open(UppyTus, through=relay)
    await widget.pick(RED)
    assert await widget.refusal() == TRY_AGAIN

    relay.intercept = None
    await page.get_by_label("Retry upload").first.click()
    await page.wait_for_function("kept.size === 1")

    [image] = await shop.drafts()
    assert await widget.form_ids() == [image["id"]]


@pytest.mark.parametrize("kind", [Uppy, UppyTus, FilePond, Dropzone])
async def test_a_removed_file_leaves_the_form_and_stays_a_draft(shop, page, kind):
    widget = await shop.open(kind)
    await widget.pick(RED)
    await widget.until_uploaded()
    [image] = await shop.drafts()
    assert await widget.form_ids() == [image["id"]]

    await widget.remove()
    await page.wait_for_function("kept.size === 0")

    assert await widget.form_ids() == []
    assert await shop.drafts() == [image]


async def test_a_photo_that_is_added_twice_is_in_the_form_once_until_both_are_removed(shop):
    widget = await shop.open(Dropzone)
    for count, name in enumerate(["chair.jpg", "copy of chair.jpg"], 1):
        await widget.pick(RED, name)
        await widget.until_uploaded(count)
    [image] = await shop.drafts()
    assert await widget.form_ids() == [image["id"]]

    await widget.remove()
    await widget.until_uploaded(1)
    assert await widget.form_ids() == [image["id"]]


async def test_fileponds_default_revert_deletes_nothing(shop, page):
    widget = await shop.open(FilePond, bare=True)
    await widget.pick(RED)
    await widget.until_uploaded()

    async with page.expect_response(lambda answer: answer.request.method == "DELETE") as reverted:
        await widget.remove()

    assert (await reverted.value).status == 405
    assert len(await shop.drafts()) == 1


async def test_cancelling_in_uppy_drops_the_tus_upload(shop, page, api, link):
    link.stall_at = 1_000_000
    widget = await shop.open(UppyTus, through=link)
    async with page.expect_response(lambda answer: answer.status == 201) as created:
        await widget.pick(LARGE)
    upload = "/v1/uploads/" + (await created.value).headers["location"].rpartition("/")[2]
    await link.until_stalled()
    assert (await api.get(upload)).json()["code"] == "upload_incomplete"

    async with page.expect_response(lambda answer: answer.request.method == "DELETE"):
        await widget.remove()

    assert (await api.head(upload, headers=TUS)).status_code == 404
    assert (await shop.drafts(), await widget.form_ids()) == ([], [])


@pytest.mark.parametrize("since", ["attached", "deleted", "replaced"])
async def test_uppy_sends_a_remembered_file_again_if_its_image_has_moved_on(shop, page, api, owner, since):
    widget = await shop.open(UppyTus)
    await widget.pick(RED)
    await widget.until_uploaded()
    [first] = await widget.form_ids()
    if since == "attached":
        await shop.attach([first], owner)
    elif since == "deleted":
        await api.delete(f"/v1/images/{first}")
    else:
        await api.put(f"/v1/images/{first}/original", content=BLUE, headers={"Idempotency-Key": owner})

    await shop.load()
    async with page.expect_request(lambda request: request.method == "HEAD"):
        await widget.pick(RED)
    await widget.until_uploaded()

    [second] = await widget.kept()
    assert second["id"] != first
    assert await shop.original(second) == RED

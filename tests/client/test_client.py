import asyncio
import hashlib
import io
import subprocess
import sys
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from types import SimpleNamespace

import httpx
import pytest

from pictures import BLUE, CUT_OFF, GREEN, RED, colour_name, picture
from stillroom import retrying
from stillroom.client import (
    Client,
    CropBox,
    FocalPoint,
    Refused,
    Review,
    Unavailable,
    UnexpectedAnswer,
    calls,
    connection,
)
from stillroom.retrying import retry_after


class Network(httpx.AsyncHTTPTransport):
    """Reaches the real service, and passes its next answers through `faults`, one each."""

    def __init__(self):
        super().__init__()
        self.faults, self.requests = [], []

    async def handle_async_request(self, request):
        self.requests.append(request)
        response = await super().handle_async_request(request)
        if not self.faults:
            return response
        await response.aread()
        return self.faults.pop(0)(response)


def lost(_):
    raise httpx.ReadError("The connection was reset.")


def answering(status, **options):
    return lambda _: httpx.Response(status, **options)


def cut_short(response):
    async def half():
        yield response.content[:100]
        raise httpx.ReadError("The connection was reset.")

    return httpx.Response(200, content=half())


@pytest.fixture
def network():
    return Network()


@pytest.fixture
async def client(site, network):
    async with Client(site.url, site.env["STILLROOM_API_KEY"], transport=network) as client:
        yield client


async def test_an_image_goes_through_its_whole_life(client, owner, tmp_path):
    (file := tmp_path / 'chaise "é".jpg').write_bytes(RED)
    metadata = {"notes": "ü" * 7000}
    first = await client.upload(file, owner=owner, alt="", metadata=metadata, focal=FocalPoint(x=0, y=1))
    assert (first.created, first.alt, first.metadata, first.focal.pair) == (True, "", metadata, (0, 1))
    assert first.original.filename == file.name
    assert (await client.wait(first.id)).variants["thumb"].width == 16
    assert not (await client.upload(RED, owner=owner)).created

    assert (await client.replace(first.id, io.BytesIO(BLUE), if_version=1)).version == 2
    assert (await client.roll_back(first.id, 1)).original.sha256 == first.original.sha256
    assert [each.version for each in await client.versions(first.id)] == [1, 2, 3]
    edited = await client.edit(first.id, alt=None, focal=FocalPoint(x=1, y=1))
    assert (edited.alt, edited.metadata, edited.focal.pair) == (None, metadata, (1, 1))
    assert (await client.stats()).images
    half = CropBox(x=0, y=0, width=0.5, height=1)
    turned = await client.edit(first.id, rotate=90, crop=half, wait=30)
    assert (turned.rotate, turned.crop, turned.progress.done) == (90, half, turned.progress.total)
    turned = await client.replace(first.id, BLUE, rotate=180, crop=half)
    assert (turned.rotate, turned.crop) == (180, half)

    await client.delete(first.id)
    assert (await client.events(limit=1000)).items[-1].data.image_id == first.id
    with pytest.raises(Refused) as refusal:
        await client.delete(first.id)
    assert (refusal.value.status, refusal.value.code) == (404, "not_found")


@pytest.mark.parametrize("owner", ["..", "shop/7?a=b#c %2F", "é"])
async def test_drafts_are_attached_listed_and_erased_under_any_owner(site, client, owner, monkeypatch):
    monkeypatch.setattr(calls, "PAGE", 2)
    minted = await client.upload_token(can=("upload",), max_files=3, max_bytes=10**6)
    async with Client(site.url, minted.token) as browser:
        ids = [(await browser.upload(data)).id for data in (RED, GREEN, BLUE)][::-1]
    await client.attach(owner, "default", ids, draft_scope=minted.draft_scope)

    assert [image.id async for image in client.images(owner)] == ids
    assert (await client.erase(owner)).deleted == 3


async def test_images_are_placed_found_by_source_id_and_not_brought_back(client, owner):
    last = await client.upload(RED, owner=owner, source_id="a", position=20)
    first = await client.upload(GREEN, owner=owner, source_id="b&c", position=10)
    await client.upload(BLUE, owner=owner, source_id="d")

    async def found(source_id):
        return [image.id async for image in client.images(owner, source_id=source_id)]

    assert await found(["a", "b&c"]) == [first.id, last.id]
    assert (await found("b&c"), await found([])) == ([first.id], [])
    await client.delete(last.id)
    with pytest.raises(Refused, match="gone"):
        await client.upload(RED, owner=owner, source_id="a", on_deleted="refuse")
    with pytest.raises(TypeError, match="position"):
        await client.replace(first.id, RED, position=1)


async def test_the_service_fetches_an_upload_and_its_replacement(start_site, origin):
    red, blue = origin.serve("/in/red.jpg?a=1&b=2", RED), origin.serve("/in/blue.jpg", BLUE)
    with start_site(more_config=f'[fetch]\nallow = ["{origin.url}/in/"]') as site:
        async with Client(site.url, site.env["STILLROOM_API_KEY"]) as client:
            first = await client.upload_from_url(red, owner="a", alt="Red", metadata={"from": "web"})
            second = await client.replace_from_url(first.id, blue, if_version=1)
            with pytest.raises(Refused, match="url_not_allowed"):
                await client.upload_from_url(origin.serve("/out.jpg", RED))
            await client.wait(first.id)
            shown = httpx.get(client.lasting_url(first.id, "thumb"), follow_redirects=True)

    assert (first.original.bytes, first.alt, first.metadata) == (len(RED), "Red", {"from": "web"})
    assert (second.version, colour_name(shown.content)) == (2, "blue")


async def test_an_upload_whose_answers_are_lost_has_one_effect(site, client, network, owner):
    network.faults = [lost, answering(502, text="Bad Gateway")]
    # With no owner, only the key can prevent a second image.
    image = await client.upload(io.BytesIO(RED), alt=owner)

    assert image.created and image.replayed
    assert [each["id"] for each in site.images() if each["alt"] == owner] == [str(image.id)]


async def test_a_delete_whose_answer_is_lost_succeeds(site, client, network, owner):
    image = await client.upload(RED, owner=owner)
    network.faults = [lost]
    await client.delete(image.id)
    assert site.images(owner=owner) == []


async def test_an_erasure_whose_urls_are_lost_says_so(client, network, owner):
    await client.upload(RED, owner=owner)
    network.faults = [lost]
    with pytest.raises(Unavailable):
        await client.erase(owner)


async def test_a_broken_download_starts_again(client, network):
    image, file = await client.upload(GREEN), io.BytesIO()
    network.faults = [cut_short]
    assert await client.download(image.id, file) == hashlib.sha256(GREEN).hexdigest()
    assert file.getvalue() == GREEN


async def test_it_pauses_for_retry_after_and_gives_up_if_that_is_too_long(client, network, monkeypatch):
    pauses, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: pauses.append(seconds) or sleep(0))
    network.faults = [answering(429, headers={"Retry-After": wait}) for wait in ("17", "3600")]
    with pytest.raises(Unavailable, match="429"):
        await client.stats()
    assert [int(pause) for pause in pauses if pause] == [17]


@pytest.mark.parametrize(("status", "others_get_through"), [(429, True), (429, False), (503, True)])
async def test_a_call_waits_for_its_turn_for_as_long_as_others_get_through(
    monkeypatch, status, others_get_through
):
    now, sleep = [0.0], asyncio.sleep

    async def pause(seconds):
        now[0] += seconds
        await (client.collections() if others_get_through else sleep(0))

    def answer(request):
        refused = request.url.params.get("limit") == "7" and now[0] < 600
        return httpx.Response(status if refused else 200, json={"items": [], "next_cursor": "c"})

    for module in (connection, retrying):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(retrying, "asyncio", SimpleNamespace(sleep=pause))
    async with Client("http://stillroom.test", "token", transport=httpx.MockTransport(answer)) as client:
        with suppress(Unavailable):
            await client.events(limit=7)
    assert now[0] >= 600 if (status, others_get_through) == (429, True) else now[0] <= 60


def test_retry_after_can_be_a_date_or_nonsense():
    date = format_datetime(datetime.now(UTC) + timedelta(hours=2), usegmt=True)
    waits = [retry_after(httpx.Response(503, headers={"Retry-After": text})) for text in (date, "soon", "-1")]
    assert [round(wait / 3600) for wait in waits] == [2, 0, 0]


async def test_a_refusal_is_not_retried(client, network):
    with pytest.raises(Refused) as refusal:
        await client.upload(RED, collection="small")
    assert (refusal.value.code, refusal.value.limit, len(network.requests)) == ("too_large", 2000, 1)


async def test_waiting_outlasts_an_unsettled_answer_and_ends_on_a_failure(client, network):
    image = await client.upload(CUT_OFF)
    network.faults = [lambda real: httpx.Response(200, json=real.json() | {"status": "processing"})]
    assert (await client.wait(image.id)).error.code == "undecodable"
    assert not network.faults and len(network.requests) == 3
    assert (await client.retry(image.id)).id == image.id


async def test_fields_from_a_newer_service_are_passed_over(client, network):
    def newer(real):
        body = real.json() | {"faces": 2, "focal": {"x": 0.5, "y": 0.5, "zoom": 2}}
        return httpx.Response(202, json=body | {"original": body["original"] | {"depth": 10}})

    network.faults = [newer]
    assert (await client.upload(RED)).focal == FocalPoint(x=0.5, y=0.5)


async def test_another_site_is_told_from_the_service(client, network):
    network.faults = [answering(200, html="<p>Welcome"), answering(301, headers={"Location": "/login"})]
    for words in ("answered 200", "a redirect to /login"):
        with pytest.raises(UnexpectedAnswer, match=words):
            await client.stats()


def test_the_client_and_its_commands_import_none_of_the_server():
    code = (
        "import sys, stillroom.cli.transfer.importing, stillroom.cli.transfer.exporting; print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "stillroom.client" in loaded
    assert not loaded & {"fastapi", "sqlalchemy", "PIL", "aioboto3", "arq", "prometheus_client", "structlog"}


async def test_reviewing_and_searching(site, owner):
    async with Client(site.url, site.key("admin")) as client:
        image = await client.upload(RED, owner=owner, alt="Oak chair", hold=True)
        copy = await client.wait((await client.upload(picture("red", (200, 150)), owner=owner)).id)
        day = timedelta(days=1)
        times = {"created_after": image.created_at - day, "created_before": (image.created_at + day).date()}
        found = [
            each async for each in client.images(owner_prefix=owner, q="OAK", review=Review.HELD, **times)
        ]
        assert [each.id for each in found] == [image.id]
        assert [each async for each in client.images(id=[])] == []
        with pytest.raises(Refused, match="held now"):
            await client.review(image.id, 1, "approve", was=None)
        approved = await client.review(image.id, 1, "approve", reason="Fine", was=image.review)
        assert approved.reviewed.reason == "Fine"
        assert (await client.wait(image.id)).url
        assert ((await client.stats(owner)).images, (await client.me()).all_collections) == (2, True)
        assert copy.id in [each.id for each in await client.similar(image.id)]

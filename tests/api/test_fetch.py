"""Uploads by `url`, from servers of the test's own."""

import asyncio
import gzip
from contextlib import asynccontextmanager

import httpx
import pytest
from aiohttp import web

from browser.sites import listening
from pictures import BLUE, RED
from rig.ports import HOST, claim_port
from stillroom.rules import fetching
from stillroom.rules.errors import BadSetting
from stillroom.settings import load_config


class Origin:
    def __init__(self):
        self.asked, self.photo = [], RED

    async def handle(self, request):
        self.asked.append(request)
        match request.path.rpartition("/")[2]:
            case "to":
                raise web.HTTPFound(request.query["to"])
            case "nonsense":
                return web.Response(status=302, headers={"Location": "http://xn--/a"})
            case "loop":
                raise web.HTTPFound("loop")
            case "404" | "503" as status:
                return web.Response(status=int(status))
            case "page":
                return web.Response(text="<!doctype html>Sign in")
            case "gzip":
                return web.Response(body=gzip.compress(bytes(10**7)), headers={"Content-Encoding": "gzip"})
            case "huge":
                return web.Response(body=bytes(200_000))
            case "endless" | "slow" | "short" as way:
                response = web.StreamResponse(headers={"Content-Length": "9999"} if way == "short" else {})
                await response.prepare(request)
                while way != "short":
                    await response.write(bytes(1 if way == "slow" else 50_000))
                    await asyncio.sleep(0.01)
                await response.write(RED[:1000])
                request.transport.close()
                return response
        return web.Response(body=self.photo)


@asynccontextmanager
async def serving():
    origin = Origin()
    async with listening(origin.handle) as port:
        origin.url = f"http://{HOST}:{port}"
        yield origin


@pytest.fixture
async def origin(world):
    async with serving() as origin:
        world.configure(f'fetch.allow = ["{origin.url}/shop"]')
        yield origin


async def test_a_picture_is_fetched_through_redirects_and_never_twice(world, origin):
    url = f"{origin.url}/shop/to?to=/shop/a.jpg"
    image = await world.processed(b"", key="k", url=url, owner="a")
    assert await world.colour_of(image) == "red"
    assert not any("authorization" in request.headers for request in origin.asked)

    origin.photo = BLUE
    assert (await world.upload(b"", key="k", url=url, owner="a")) == image and len(origin.asked) == 2
    assert (await world.post(b"", key="k", url=f"{url}2", owner="a")).json()[
        "code"
    ] == "idempotency_key_reused"
    replaced = await world.replace(image, b"", url=f"{origin.url}/shop/Frühling 1.jpg?v=2")
    await world.drain()
    assert (await world.colour_of(image), replaced["original"]["filename"]) == ("blue", "Frühling 1.jpg")


async def test_nothing_is_fetched_by_default_or_for_a_token(world, origin):
    url = f"{origin.url}/shop/a.jpg"
    assert (await world.post(b"", url=url, token=(await world.token())["token"])).json()[
        "code"
    ] == "forbidden"
    assert (await world.post(RED, url=url)).json()["code"] == "invalid_request"
    world.configure("")
    assert (await world.post(b"", url=url)).json()["code"] == "url_not_allowed"
    assert origin.asked == [] and await world.listed() == []


async def test_a_redirect_cannot_leave_the_list(world, origin):
    async with serving() as other:
        for target in (f"{other.url}/shop/a.jpg", "/private/a.jpg", "/shop/%2e%2e/a.jpg"):
            answer = await world.post(b"", url=str(httpx.URL(f"{origin.url}/shop/to", params={"to": target})))
            assert answer.json()["code"] == "url_not_allowed", target
        assert other.asked == [] and {request.path for request in origin.asked} == {"/shop/to"}


async def test_a_failure_names_its_cause_and_keeps_nothing(world, origin):
    world.set(max_upload_bytes=100_000, fetch_seconds=2)
    with claim_port() as closed:
        nobody = f"http://{HOST}:{closed.getsockname()[1]}"
        world.configure(f'fetch.allow = ["{origin.url}", "{nobody}"]')
        for url, status, cause in [
            (f"{origin.url}/404", 422, "404 Not Found"),
            (f"{origin.url}/503", 502, "503 Service Unavailable"),
            (f"{origin.url}/loop", 422, "redirects more than 5"),
            (f"{origin.url}/nonsense", 422, "no URL"),
            (f"{origin.url}/page", 415, "a web page"),
            (f"{origin.url}/gzip", 415, "gzip"),
            (f"{origin.url}/huge", 413, "200 kB"),
            (f"{origin.url}/endless", 413, "100 kB"),
            (f"{origin.url}/slow", 502, "within 2 seconds"),
            (f"{origin.url}/short", 502, "complete"),
            (f"{nobody}/a.jpg", 502, "connect"),
            ("photos.example/a.jpg", 422, "must look like"),
        ]:
            answer = await world.post(b"", key="k", url=f"{url}?signature=secret")
            assert answer.status_code == status and cause in answer.text and "secret" not in answer.text, (
                answer.text
            )
    assert await world.objects() == []


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://photos.example/shop/a.jpg?x=/../", True),
        ("HTTPS://Photos.Example:443/sh%6Fp/a..b.jpg", True),
        ("https://photos.example/shopping/a.jpg", False),
        ("https://photos.example/shop/../a.jpg", False),
        ("https://photos.example/shop/..%2Fa.jpg", False),
        ("https://photos.example/shop/%252e%252e/a.jpg", False),
        ("https://photos.example/shop/..;/a.jpg", False),
        ("https://photos.example/shop/..\\a.jpg", False),
        ("https://photos.example.other.example/shop/a.jpg", False),
        ("https://photos.example@other.example/shop/a.jpg", False),
        ("https://photos.example:8443/shop/a.jpg", False),
        ("http://photos.example/shop/a.jpg", False),
    ],
)
def test_a_prefix_covers_whole_hosts_and_segments(url, allowed):
    assert fetching.is_allowed(httpx.URL(url), ["https://photos.example/shop"]) is allowed


@pytest.mark.parametrize(
    "prefix", ["*", "https://", "https://*.example", "photos.example", "https://a.example/?x=1"]
)
def test_a_prefix_that_would_not_do_what_it_seems_to_is_refused(tmp_path, prefix):
    (file := tmp_path / "stillroom.toml").write_text(f'[fetch]\nallow = ["{prefix}"]')
    with pytest.raises(BadSetting, match=r"fetch\.allow"):
        load_config(file)

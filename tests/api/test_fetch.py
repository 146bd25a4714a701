"""Uploads by `url`, from servers of the test's own."""

import asyncio
import gzip
import hashlib
import tracemalloc
import zlib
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
            case "packed":
                return web.Response(body=self.photo, headers={"Content-Encoding": request.query["as"]})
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
    world.set(max_upload_bytes=100_000)
    with claim_port() as closed:
        nobody = f"http://{HOST}:{closed.getsockname()[1]}"
        world.configure(f'fetch.allow = ["{origin.url}", "{nobody}"]')
        for url, status, cause in [
            (f"{origin.url}/404", 422, "404 Not Found"),
            (f"{origin.url}/503", 502, "503 Service Unavailable"),
            (f"{origin.url}/loop", 422, "redirects more than 5"),
            (f"{origin.url}/nonsense", 422, "not a web address"),
            (f"{origin.url}/page", 415, "a web page"),
            (f"{origin.url}/huge", 413, "200 kB"),
            (f"{origin.url}/endless", 413, "100 kB"),
            (f"{origin.url}/short", 502, "broke off"),
            (f"{nobody}/a.jpg", 502, "cannot be reached"),
            ("photos.example/a.jpg", 422, "must look like"),
        ]:
            answer = await world.post(b"", key="k", url=f"{url}?signature=secret")
            assert answer.status_code == status and cause in answer.text and "secret" not in answer.text, (
                answer.text
            )
        world.set(fetch_seconds=0.2)
        answer = await world.post(b"", url=f"{origin.url}/slow?signature=secret")
        assert (
            answer.status_code == 502 and "within 0.2 seconds" in answer.text and "secret" not in answer.text
        )
    assert await world.objects() == []


async def test_a_compressed_picture_is_stored_unpacked_and_only_if_it_is_whole(world, origin):
    photo = RED + bytes(300_000)  # It unpacks in several pieces.
    packed = gzip.compress(photo)
    world.set(max_upload_bytes=len(photo))
    for encoding, origin.photo in [("gzip", packed), ("deflate", zlib.compress(photo)), ("utf-8", photo)]:
        image = await world.upload(b"", url=f"{origin.url}/shop/packed?as={encoding}")
        assert image["original"]["sha256"] == hashlib.sha256(photo).hexdigest()
    for origin.photo, code in [
        (packed[:-8], "fetch_failed"),
        (photo, "fetch_failed"),
        (packed * 2, "fetch_refused"),
        (gzip.compress(photo + b"x"), "too_large"),
    ]:
        assert (await world.post(b"", url=f"{origin.url}/shop/packed?as=gzip")).json()["code"] == code


async def test_a_file_that_unpacks_to_far_more_than_the_limit_is_never_in_memory(world, origin):
    world.set(max_upload_bytes=20 * 10**6)
    origin.photo, url = gzip.compress(bytes(40 * 10**6)), f"{origin.url}/shop/packed?as=gzip"
    await world.post(b"", url=url)  # What is loaded at first use does not count.
    tracemalloc.start()
    answer = await world.post(b"", url=url)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert answer.json()["code"] == "too_large" and peak < 3 * 10**6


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

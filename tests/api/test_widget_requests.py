"""Requests as upload widgets make them: any part name, no Idempotency-Key, and no polling."""

import asyncio

import pytest

from pictures import BLUE, CUT_OFF, RED, noise, picture
from world import API_KEY, ORIGIN, bearer, both_stacks

pytestmark = pytest.mark.main_stack_only


async def send(world, token, parts, headers=None, **params):
    return await world.browser.post(
        "/v1/images", files=parts, params=params, headers=bearer(token) | (headers or {})
    )


async def while_rendering(world, request):
    sending = asyncio.create_task(request)
    while not sending.done():
        await world.drain()
        await asyncio.sleep(0.02)
    return sending.result()


@pytest.mark.parametrize("data", [RED, noise((400, 300))], ids=["small", "large"])
async def test_the_file_is_found_under_any_name(world, data):
    token, file = (await world.token())["token"], ("a.jpg", data)
    for parts in (
        [("upload", file)],
        [("photo", (None, data))],
        [("name", (None, "a.jpg")), ("files[]", file), ("url", (None, "https://shop.example/"))],
        [("file", (None, "{}")), ("file", file)],
        [("file", file), ("file", (None, "{}"))],
        [("collection", (None, "{}")), ("collection", file)],
        [
            ("other", ("", b"")),
            ("alt", ("blob", b"GIF89a, explained")),
            ("notes", ("n.txt", b"x")),
            ("image", file),
        ],
    ):
        image = (await send(world, token, parts, wait=0)).raise_for_status().json()
        assert (await world.http.get(f"/v1/images/{image['id']}/original")).content == data
        await world.delete(image)
    assert (image["alt"], image["original"]["filename"]) == ("GIF89a, explained", "a.jpg")


@pytest.mark.parametrize("size", [100, 1_000_000])
async def test_a_file_that_is_no_picture_is_named(world, size):
    parts = [("filepond", (None, "{}")), ("filepond", ("a.pdf", b"%PDF" + bytes(size)))]
    answer = await send(world, (await world.token())["token"], parts)

    assert answer.status_code == 415 and "a PDF document" in answer.json()["detail"]


async def test_a_part_named_file_comes_before_a_preview(world):
    token, preview = (await world.token())["token"], ("preview", ("p.jpg", BLUE))
    for order in (list, reversed):
        image = (await send(world, token, list(order([("file", ("a.jpg", RED)), preview])), wait=0)).json()
        refusal = await send(world, token, list(order([("file", ("a.pdf", b"%PDF")), preview])), wait=0)

        assert (await world.http.get(f"/v1/images/{image['id']}/original")).content == RED
        assert refusal.status_code == 415


async def test_two_pictures_are_refused_rather_than_one_lost(world):
    answer = await send(world, (await world.token())["token"], [("file[0]", RED), ("file[1]", BLUE)])

    assert answer.status_code == 400 and await world.listed() == []


@pytest.mark.parametrize("scope", [{}, {"owner": "a"}], ids=["drafts", "owner"])
@both_stacks
async def test_with_a_token_a_repeat_needs_no_key(world, scope):
    token = (await world.token(max_files=1, **scope))["token"]
    answers = await asyncio.gather(*(send(world, token, {"file": RED}, wait=0) for _ in range(4)))

    assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 202]
    assert len(await world.listed()) == 1
    assert (await send(world, (await world.token())["token"], {"file": RED}, wait=0)).status_code == 202
    assert (await send(world, API_KEY, {"file": RED})).json()["code"] == "idempotency_key_invalid"


async def test_a_widget_s_one_answer_has_the_url_or_the_failure(world):
    token = (await world.token())["token"]

    image = (await while_rendering(world, send(world, token, {"upload": RED}))).json()
    assert (await world.browser.get(image["url"])).status_code == 200
    answer = await while_rendering(world, send(world, token, {"upload": CUT_OFF}))
    assert (answer.status_code, answer.json()["code"]) == (422, "not_rendered")
    assert "damaged" in answer.json()["error"]["message"]
    refusal = await send(world, "wrong", {"file": RED}, {"X-Requested-With": "XMLHttpRequest"})
    assert (refusal.json()["error"], refusal.headers["content-type"]) == (
        refusal.json()["detail"],
        "application/json",
    )


async def test_ckeditor_is_not_left_with_a_picture_that_has_no_address(world, monkeypatch):
    monkeypatch.setattr("stillroom.api.routes.uploads.WIDGET_WAIT_SECONDS", 0.1)
    token = (await world.token())["token"]

    assert "still being prepared" in (await send(world, token, {"upload": RED})).json()["error"]["message"]
    assert (await send(world, token, {"file": RED})).json()["status"] == "pending"


async def test_an_allowed_origin_may_send_any_header(world):
    asked = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "cache-control,x-csrf-token",
    }
    allowed = await world.browser.options("/v1/images", headers={**asked, "Origin": ORIGIN})
    other = await world.browser.options("/v1/images", headers={**asked, "Origin": "https://other.example"})

    assert allowed.raise_for_status().headers["access-control-allow-headers"] == "cache-control,x-csrf-token"
    assert other.is_error and "access-control-allow-origin" not in other.headers


async def test_the_url_is_the_largest_whole_picture_that_any_browser_shows(world):
    world.configure("""
        presets.banner = { width = 900, height = 500, fit = "cover" }
        presets.modern = { width = 800, format = "avif" }
        presets.photo = { widths = [200, 400], formats = ["jpeg", "webp"] }
        collections.crops = { presets = ["banner"], private = true }
    """)
    pending = await world.upload(picture("red", (1000, 800)))
    cropped = await world.processed(RED, collection="crops")
    image = await world.get(pending)

    (chosen,) = (variant for variant in image["variants"].values() if variant["url"] == image["url"])
    assert (pending["url"], chosen["width"], chosen["format"]) == (None, 400, "webp")
    assert cropped["url"] == cropped["variants"]["banner"]["url"] and "signature=" in cropped["url"]


async def test_refusals_use_a_shopper_s_words(world):
    world.configure(
        'collections.default = { max_items = 1, max_bytes = 50_000, types = ["jpeg", "webp"], min_width = 100 }'
    )
    token, spent = (await world.token())["token"], (await world.token(max_files=1, owner="a"))["token"]
    files = [
        bytes(2_500_000),
        picture("red", format="PNG"),
        b"PK\3\4" + bytes(99),
        picture("red", (50, 50)),
        RED,
        BLUE,
    ]
    said = [(await send(world, token, {"file": file}, wait=0)).json().get("detail") for file in files]
    world.configure("")
    said += [(await send(world, spent, {"file": file}, wait=0)).json().get("detail") for file in (RED, BLUE)]

    assert list(filter(None, said)) == [
        "This photo is 2.5 MB, and the limit is 50 kB.",
        "This photo is in PNG format. Choose one in JPEG or WebP.",
        "The file is in ZIP format. Choose a photo in JPEG or WebP.",
        "This photo is 50 pixels wide, and it needs to be at least 100.",
        "There is room for only one photo. Remove one to add another.",
        "You can upload only one photo here.",
    ]

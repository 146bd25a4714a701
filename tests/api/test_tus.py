"""The protocol, as a client sees it."""

import random
from email.utils import parsedate_to_datetime
from itertools import pairwise

import pytest

from pictures import BLUE, GREEN, RED, noise, picture
from rig.tus import PIECE, upload_metadata
from world import ORIGIN, bearer

FILE = noise()


def refusal(answer):
    return answer.status_code, answer.json()["code"]


async def original_of(world, image):
    return (await world.http.get(f"/v1/images/{image['id']}/original")).raise_for_status().content


async def test_anyone_may_ask_what_is_supported(world):
    headers = (
        (await world.browser.options("/v1/uploads", headers={"Origin": ORIGIN})).raise_for_status().headers
    )

    assert (headers["tus-version"], headers["tus-max-size"]) == ("1.0.0", "100000000")
    assert headers["tus-extension"] == "creation,creation-with-upload,expiration,termination"
    assert {"Upload-Offset", "Location"} <= set(headers["access-control-expose-headers"].split(", "))


@pytest.mark.parametrize("seed", range(3))
async def test_pieces_of_any_size_make_the_file(world, seed):
    tus, fields = world.tus(), {"owner": "é", "alt": "a, b", "name": "Ö.png", "relativePath": "null"}
    path = await tus.start(FILE, **fields, metadata='{"n": 1}')
    cuts = [0, *sorted({*random.Random(seed).sample(range(1, len(FILE)), 4), seed + 1}), len(FILE)]
    for start, end in pairwise(cuts):
        assert refusal(await tus.get(path)) == (409, "upload_incomplete")
        answer = await tus.patch(path, start, FILE[start:end])
        assert (answer.status_code, answer.headers["upload-offset"]) == (204, str(end))
        assert await tus.offset(path) == end

    image = (await tus.get(path)).raise_for_status().json()
    assert (image["owner"], image["alt"], image["metadata"]) == ("é", "a, b", {"n": 1})
    assert image["original"]["filename"] == "Ö.png" and await original_of(world, image) == FILE
    headers = (await tus.head(path)).headers
    assert headers["upload-metadata"] == upload_metadata(**fields, metadata='{"n": 1}')
    assert (headers["tus-resumable"], headers["cache-control"]) == ("1.0.0", "no-store")
    await world.clean()
    assert [key.partition("/")[0] for key in await world.objects()] == ["originals"]
    stats = (await world.http.get("/v1/stats")).json()
    assert (stats["original_bytes"], stats["variant_bytes"]) == (len(FILE), 0)


async def test_a_file_in_one_request_is_stored_once(world):
    answer = await world.tus().post(len(FILE), FILE)

    assert (answer.status_code, answer.headers["upload-offset"]) == (201, str(len(FILE)))
    assert [key.partition("/")[0] for key in world.writes] == ["originals"]


async def test_a_client_that_cannot_send_patch_overrides_the_method(world):
    tus = world.tus()
    path = await tus.start(RED)
    headers = {**tus.headers, **PIECE, "Upload-Offset": "0", "X-HTTP-Method-Override": "PATCH"}

    assert (await world.browser.post(path, headers=headers, content=RED)).status_code == 204
    assert await original_of(world, (await tus.get(path)).json()) == RED


async def test_it_ends_in_the_same_decisions_as_any_upload(world):
    tus, image = world.tus(), await world.processed(RED, owner="a")

    duplicate = await tus.finish(await tus.start(RED, 100, owner="a"), RED)
    replaced = await tus.finish(await tus.start(BLUE, 100, replace=image["id"], if_version=1), BLUE)

    assert [(each["id"], each["version"]) for each in (duplicate, replaced)] == [
        (image["id"], 1),
        (image["id"], 2),
    ]
    assert refusal(await tus.post(9, replace=image["id"], if_version=1)) == (412, "version_mismatch")
    await world.drain()
    assert await world.colour_of(image) == "blue"


async def test_one_key_has_one_upload_and_one_effect(world):
    tus = world.tus()
    path = await tus.start(FILE, 5000, key="k")

    again = await tus.post(len(FILE), FILE, key="k")
    assert again.headers["location"].endswith(path) and again.headers["upload-offset"] == "5000"
    assert refusal(await tus.post(len(FILE), key="k", alt="x")) == (422, "idempotency_key_reused")
    image = await tus.finish(path, FILE)
    assert (await world.post(FILE, key="k")).headers["idempotent-replayed"] == "true"
    await world.delete(image)
    assert refusal(await tus.post(len(FILE), FILE, key="k")) == (410, "gone")
    assert await world.listed() == []


async def test_a_malformed_request_is_refused_and_loses_nothing(world):
    tus = world.tus()
    path = await tus.start(FILE, 5000)

    async def chunked():
        yield FILE[5000:]
        yield b"x"

    good = {**tus.headers, **PIECE, "Upload-Offset": "5000", "Upload-Length": "9"}
    for method, url, headers, body, expected in [
        ("PATCH", path, {"Tus-Resumable": "0.2.2"}, b"x", (412, "tus_version_unsupported")),
        ("PATCH", path, {"Upload-Offset": "4999"}, b"x", (409, "offset_mismatch")),
        ("PATCH", path, {"Upload-Offset": "-1"}, b"x", (400, "tus_header_invalid")),
        ("PATCH", path, {"Content-Type": "image/png"}, b"x", (415, "unsupported_type")),
        ("PATCH", path, {"Content-Encoding": "gzip"}, b"x", (400, "body_invalid")),
        ("PATCH", path, {}, FILE, (413, "too_large")),
        ("PATCH", path, {}, chunked(), (413, "too_large")),
        (
            "POST",
            "/v1/uploads",
            {"Upload-Length": "", "Upload-Defer-Length": "1"},
            b"",
            (400, "tus_header_invalid"),
        ),
        ("POST", "/v1/uploads", {"Upload-Length": "0"}, b"", (415, "unsupported_type")),
        ("POST", "/v1/uploads", {"Upload-Length": "9" * 18}, b"", (413, "too_large")),
        ("POST", "/v1/uploads", {"Upload-Metadata": "alt not*base64"}, b"", (400, "tus_header_invalid")),
        (
            "POST",
            "/v1/uploads",
            {"Upload-Metadata": upload_metadata(owner="\0")},
            b"",
            (422, "invalid_request"),
        ),
        (
            "POST",
            "/v1/uploads",
            {"Upload-Metadata": upload_metadata(collection="x")},
            b"",
            (422, "unknown_collection"),
        ),
    ]:
        answer = await world.browser.request(method, url, headers=good | headers, content=body)
        assert refusal(answer) == expected, headers
        assert answer.headers["tus-resumable"] == "1.0.0"
    assert await tus.offset(path) == 5000
    assert await original_of(world, await tus.finish(path, FILE)) == FILE
    assert refusal(await tus.patch(path, 5000, FILE[5000:])) == (409, "offset_mismatch")


@pytest.mark.parametrize("size", [100, 50_000])
async def test_what_may_not_be_uploaded_is_refused_at_its_first_piece(world, size):
    world.configure('[collections.default]\ntypes = ["jpeg"]')
    tus = world.tus()
    for data, cause in ((b"%PDF" + bytes(99_000), "PDF"), (FILE, "PNG")):
        path = await tus.start(data)
        answer = await tus.patch(path, 0, data[:size])

        assert answer.status_code == 415 and cause in answer.json()["detail"]
        assert (await tus.head(path)).status_code == 404
    assert world.writes == []


async def test_a_refusal_at_the_end_never_looks_like_success(world):
    world.configure("[collections.default]\nmin_width = 1000")
    tus = world.tus()
    path = await tus.start(FILE, 5000)

    assert refusal(await tus.patch(path, 5000, FILE[5000:])) == (422, "image_too_small")
    assert (await tus.head(path)).status_code == 404
    await world.clean()
    assert await world.objects() == []


async def test_a_remembered_upload_does_not_stand_for_a_picture_that_has_been_replaced(world):
    world.configure("[collections.default]\nsingle = true")
    tus = world.tus((await world.token(owner="a"))["token"])
    first = await tus.start(RED, len(RED))
    assert await tus.offset(first) == len(RED)

    await tus.start(BLUE, len(BLUE))

    assert (await tus.head(first)).status_code == 410
    assert (await tus.get(first)).json()["status"] == "superseded"


async def test_only_its_scope_reaches_an_upload_and_a_new_token_goes_on(world):
    async def tus_of(**scope):
        return world.tus((await world.token(**scope))["token"])

    path = await (await tus_of(owner="a", expires_in=5)).start(FILE, 5000)
    world.advance(seconds=10)
    for tus, status in (
        (await tus_of(owner="b"), 404),
        (await tus_of(), 404),
        (await tus_of(owner="a", can=["read", "edit", "delete"]), 403),
        (world.tus("wrong"), 401),
    ):
        answers = [
            await tus.head(path),
            await tus.patch(path, 5000, b"x"),
            await tus.get(path),
            await tus.delete(path),
        ]
        assert [answer.status_code for answer in answers] == [status] * 4

    renewed = await tus_of(owner="a")
    assert (
        refusal(await renewed.post(9, metadata="{}"))
        == refusal(await renewed.post(9, owner="b"))
        == (403, "forbidden")
    )
    assert (await renewed.finish(path, FILE))["owner"] == "a"


async def test_limits_are_met_before_a_byte_is_sent(world):
    world.configure("[collections.default]\nmax_items = 1")
    tus = world.tus((await world.token(owner="a", max_bytes=20_000_000))["token"])

    assert (await tus.post(25_000_000)).json()["detail"] == "This photo is 25 MB, and the limit is 20 MB."
    await world.upload(RED, owner="a", source_id="s")
    assert refusal(await tus.post(9)) == (409, "collection_full")
    assert (await tus.post(9, source_id="s")).status_code == 201


async def test_pieces_count_against_a_token_s_files_until_their_upload_ends(world):
    token = (await world.token(owner="a", max_files=2))["token"]
    tus = world.tus(token)
    first, second, third = [await tus.start(data) for data in (RED, GREEN, BLUE)]
    await tus.patch(first, 0, RED[:100])
    await tus.patch(second, 0, GREEN[:100])

    assert (
        refusal(await tus.patch(third, 0, BLUE[:100])) == refusal(await tus.post(9)) == (403, "token_used_up")
    )
    assert (await tus.delete(second)).status_code == 204
    await tus.finish(first, RED)
    await tus.finish(await tus.start(BLUE, 100), BLUE)
    assert refusal(await world.post(picture("yellow"), token=token)) == (403, "token_used_up")
    await world.clean()
    assert [key for key in await world.objects() if key.startswith("uploads/")] == []


async def test_the_repeat_of_an_upload_that_took_the_last_place_finds_its_image(world):
    world.configure("collections.default.max_items = 1")
    tus = world.tus((await world.token(max_files=1))["token"])
    first = await tus.finish(await tus.start(RED), RED)

    assert (await tus.finish(await tus.start(RED), RED))["id"] == first["id"]
    other = RED[:-1] + b"x"
    assert (
        refusal(await tus.post(len(other), other)) == refusal(await tus.post(9)) == (409, "collection_full")
    )


async def test_a_gallery_that_fills_meanwhile_costs_no_bytes(world):
    world.configure("collections.default.max_items = 1")
    tus = world.tus()
    path = await tus.start(FILE, 5000, owner="a")
    other = await world.upload(RED, owner="a")

    assert refusal(await tus.patch(path, 5000, FILE[5000:])) == (409, "collection_full")
    narrow = world.tus((await world.token(owner="a", max_bytes=10))["token"])
    assert refusal(await narrow.patch(path, len(FILE) - 1, FILE[-1:])) == (413, "too_large")
    await world.delete(other)
    assert await tus.offset(path) == len(FILE) - 1
    assert await original_of(world, await tus.finish(path, FILE)) == FILE


async def test_an_upload_s_text_is_only_for_who_could_have_sent_it_and_is_not_kept_at_length(world):
    tus, fields = (
        world.tus(),
        {"owner": "a", "metadata": '{"secret": 1}', "padding": "x" * 40_000, "key": "k"},
    )
    path = await tus.start(RED, **fields)

    assert (await world.tus((await world.token(owner="a"))["token"]).head(path)).status_code == 403
    await tus.finish(path, RED)
    assert await world.sql("SELECT upload_metadata FROM resumable") == [("",)]
    assert await tus.start(RED, **fields) == path


async def test_a_file_is_sent_again_once_its_original_is_lost(world):
    tus = world.tus()
    path = await tus.start(RED, len(RED))
    await world.storage.delete(await world.objects())
    for _ in range(3):
        await world.drain()
        world.advance(minutes=1)

    assert (await tus.head(path)).status_code == 410


async def test_a_token_can_leave_only_a_few_empty_uploads(world):
    tus = world.tus((await world.token(max_files=1))["token"])

    assert [(await tus.post(9)).status_code for _ in range(12)] == [201] * 11 + [403]


async def test_a_limit_that_passes_is_a_423_once_there_is_something_to_lose(world):
    world.set(scope_writes_a_minute=2)
    token = (await world.token())["token"]
    tus = world.tus(token)
    path = await tus.start(FILE, 5000)

    answer = await tus.patch(path, 5000, FILE[5000:])
    assert refusal(answer) == (423, "upload_locked") and int(answer.headers["retry-after"]) > 0
    assert refusal(await tus.post(9)) == (429, "rate_limited")
    assert await tus.offset(path) == 5000
    assert (await world.browser.get("/v1/images", headers=bearer(token))).json()["items"] == []


async def test_an_upload_expires_when_it_says(world):
    tus = world.tus()
    path = await tus.start(FILE, 5000)
    left = parsedate_to_datetime((await tus.head(path)).headers["upload-expires"]) - world.runtime.now()

    world.advance(seconds=left.total_seconds() - 60)
    await world.clean()
    assert await tus.offset(path) == 5000 and len(await world.objects()) == 1
    world.advance(seconds=62)
    await world.clean()
    assert (await tus.head(path)).status_code == 410 and await world.objects() == []

import asyncio
import base64
import gzip
import hashlib
import io
import zlib

import pytest
from PIL import Image

from pictures import BLUE, CUT_OFF, GREEN, RED, mean_colour, picture

KEY = {"Idempotency-Key": "k"}


async def test_an_upload_becomes_three_variants(world):
    photo = picture("red", (3000, 2000))
    answer = await world.post(photo, owner="listing:42", alt="Oak chair", filename="chair.jpg")
    image = answer.json()
    assert answer.status_code == 202
    assert answer.headers["location"] == f"http://test/v1/images/{image['id']}"
    assert (image["status"], image["variants"], image["progress"]) == ("pending", {}, {"done": 0, "total": 3})
    assert image["original"] == {
        "sha256": hashlib.sha256(photo).hexdigest(),
        "bytes": len(photo),
        "mime_type": "image/jpeg",
        "filename": "chair.jpg",
        "width": 3000,
        "height": 2000,
    }

    await world.drain()
    image = await world.get(image)
    assert (image["status"], image["live_version"], image["progress"]["done"]) == ("processed", 1, 3)
    assert image["created_at"] <= image["processing_started_at"] <= image["processed_at"]
    assert image["placeholder"]["data_url"].startswith("data:image/")
    for name, size in {"thumb": (320, 320), "card": (800, 533), "hero": (1920, 1280)}.items():
        variant = image["variants"][name]
        data = (await world.browser.get(variant["url"])).content
        assert Image.open(io.BytesIO(data)).size == size == (variant["width"], variant["height"])
        assert (len(data), "webp") == (variant["bytes"], variant["format"])
    assert (await world.http.get(f"/v1/images/{image['id']}/original")).content == photo


async def test_a_form_carries_the_same_fields_as_the_query(world):
    fields = {
        "owner": "ü:1",
        "alt": "A chair",
        "metadata": '{"a": [1]}',
        "focal": '{"x": 0, "y": 1}',
        "extra": "x",
    }
    answer = await world.http.post("/v1/images", files={"file": ("é 🪑.jpg", RED)}, data=fields, headers=KEY)
    image = answer.json()
    assert (image["owner"], image["alt"], image["metadata"]) == ("ü:1", "A chair", {"a": [1]})
    assert (image["focal"], image["original"]["filename"]) == ({"x": 0, "y": 1}, "é 🪑.jpg")

    del fields["extra"]
    raw = await world.post(RED, key="k", **fields)
    assert (raw.headers["idempotent-replayed"], raw.json()["id"]) == ("true", image["id"])


@pytest.mark.parametrize(
    "content_type", ["application/x-www-form-urlencoded", "application/json", "image/png"]
)
async def test_a_raw_body_is_the_file_whatever_its_type_says(world, content_type):
    answer = await world.http.post("/v1/images", content=RED, headers={**KEY, "Content-Type": content_type})
    assert answer.json()["original"]["mime_type"] == "image/jpeg"


async def test_any_file_name_is_harmless(world):
    names = {
        b'"a\x00b.jpg"': "ab.jpg",
        b'"../../etc/passwd"': "passwd",
        b'"C:\\\\photos\\\\x.jpg"': "x.jpg",
        b'"say %22hi%22; x=y.jpg"': 'say "hi"; x=y.jpg',
        b'"caf\xe9.jpg"': "caf\ufffd.jpg",
        b"\"=?utf-8?B?Y2Fmw6kuanBn?=\"; filename*=utf-8''caf%C3%A9.jpg": "café.jpg",
        b'""': None,
        b'"' + b"n" * 900 + b'.jpg"': "n" * 251 + ".jpg",
    }
    for number, (sent, kept) in enumerate(names.items()):
        body = b'--b\r\nContent-Disposition: form-data; name="file"; filename=%s\r\n\r\n%s\r\n--b--\r\n' % (
            sent,
            RED,
        )
        headers = {"Idempotency-Key": str(number), "Content-Type": "multipart/form-data; boundary=b"}
        image = (await world.http.post("/v1/images", content=body, headers=headers)).raise_for_status().json()
        assert image["original"]["filename"] == kept
        original = await world.http.get(f"/v1/images/{image['id']}/original")
        assert original.content == RED and original.headers["content-disposition"].isascii()


async def test_bad_requests_name_their_cause_and_keep_nothing(world):
    form = {**KEY, "Content-Type": "multipart/form-data; boundary=b"}
    part = b'--b\r\nContent-Disposition: form-data; name="file"\r\n\r\n' + RED + b"\r\n"
    world.set(max_upload_bytes=50_000)

    async def chunked():
        for _ in range(100):
            yield b"\xff" * 1000

    cases = [
        ({"content": RED, "headers": {}}, 400, "idempotency_key_invalid"),
        ({"content": RED, "headers": {"Idempotency-Key": "k" * 256}}, 400, "idempotency_key_invalid"),
        ({"content": b"<html>no</html>"}, 415, "unsupported_type"),
        ({"content": b""}, 415, "unsupported_type"),
        ({"content": b"x" * 50_001}, 413, "too_large"),
        ({"content": chunked()}, 413, "too_large"),
        ({"files": {"file": b"x" * 50_001}}, 413, "too_large"),
        ({"files": {"photo": (None, "text")}}, 400, "body_invalid"),
        ({"content": part, "headers": form}, 400, "body_invalid"),
        ({"content": part + part + b"--b--", "headers": form}, 400, "body_invalid"),
        ({"content": RED, "params": {"owner": "a\x00"}}, 422, "invalid_request"),
        ({"content": RED, "params": {"colection": "x"}}, 422, "invalid_request"),
        ({"content": RED, "params": {"metadata": "[" * 5000}}, 422, "invalid_request"),
        ({"content": RED, "params": {"collection": "nope"}}, 422, "unknown_collection"),
        ({"files": {"file": RED}, "data": {"owner": "a"}, "params": {"owner": "b"}}, 422, "invalid_request"),
    ]
    for request, status, code in cases:
        answer = await world.http.post("/v1/images", **{"headers": KEY, **request})
        assert (answer.status_code, answer.json()["code"]) == (status, code), answer.text
        assert answer.headers["content-type"] == "application/problem+json"
    assert await world.objects() == []
    assert (await world.post(RED, key="k")).status_code == 202


async def test_too_many_uploads_at_once_are_told_to_come_back(world):
    world.set(max_uploads=1)
    async with world.paused(world.post(RED), world.storage, "put"):
        answer = await world.post(BLUE, key="k")
    assert (answer.status_code, answer.json()["code"], answer.headers["retry-after"]) == (503, "busy", "2")
    assert (await world.post(BLUE, key="k")).status_code == 202


async def test_bytes_are_matched_within_an_owner_and_collection_only(world):
    world.configure("[collections.other]")
    first = await world.upload(RED, owner="a")
    again = await world.post(RED, owner="a")
    assert (again.status_code, again.json()["id"], len(world.writes)) == (200, first["id"], 1)
    others = [{"owner": "b"}, {"owner": "a", "collection": "other"}, {}, {}]
    assert len({first["id"], *[(await world.upload(RED, **other))["id"] for other in others]}) == 5


async def test_only_the_head_is_compared_on_replacement(world):
    image = await world.processed(RED)
    same = await world.put(image, RED)
    assert (same.status_code, same.json()["version"], await world.due()) == (200, 1, [])
    await world.replace(image, BLUE)
    assert (await world.replace(image, RED))["version"] == 3
    assert [v["status"] for v in await world.history(image)] == ["processed", "superseded", "pending"]


async def test_if_version_guards_a_replacement(world):
    image = await world.upload(RED)
    assert (await world.put(image, BLUE, if_version=1, key="k")).status_code == 202
    stale = await world.put(image, GREEN, if_version=1)
    assert (stale.status_code, stale.json()["code"]) == (412, "version_mismatch")
    assert (await world.put(image, BLUE, if_version=1, key="k")).json()["version"] == 2


@pytest.mark.parametrize("owner", [{"owner": "a"}, {}])
async def test_a_source_id_names_one_image_for_good(world, owner):
    answers = await asyncio.gather(*(world.post(RED, source_id="sku-1", **owner) for _ in range(6)))
    assert sorted(answer.status_code for answer in answers) == [200] * 5 + [202]
    image = answers[0].json()
    kept = await world.post(BLUE, source_id="sku-1", on_match="keep", **owner)
    assert (kept.status_code, kept.json()["version"]) == (200, 1)
    replaced = await world.upload(BLUE, source_id="sku-1", **owner)
    assert (replaced["id"], replaced["version"]) == (image["id"], 2)
    assert (await world.upload(BLUE, source_id="sku-1", owner="b"))["id"] != image["id"]


async def test_a_replay_answers_for_its_own_version_and_has_no_effect(world):
    image = await world.upload(RED, key='"the key"')
    await world.replace(image, BLUE)
    writes = len(world.writes)
    replay = await world.post(RED, key="the key", wait=1)
    assert (replay.status_code, replay.headers["idempotent-replayed"]) == (202, "true")
    assert (replay.json()["version"], replay.json()["status"]) == (1, "superseded")
    assert ((await world.get(image))["version"], len(world.writes)) == (2, writes)
    await world.delete(image)
    assert (await world.post(RED, key="the key")).status_code == 410


async def test_a_duplicate_records_its_key_too(world):
    image = await world.upload(RED)
    assert (await world.put(image, RED, key="k")).status_code == 200
    await world.replace(image, BLUE)
    replay = await world.put(image, RED, key="k")
    assert (replay.status_code, replay.json()["version"], (await world.get(image))["version"]) == (200, 1, 2)


async def test_a_key_with_another_request_is_refused(world):
    image = await world.upload(RED, key="k", owner="a")
    for answer in (
        await world.post(BLUE, key="k", owner="a"),
        await world.post(RED, key="k", owner="b"),
        await world.post(RED, key="k", owner="a", alt="x"),
        await world.put(image, RED, key="k"),
    ):
        assert (answer.status_code, answer.json()["code"]) == (422, "idempotency_key_reused")
    assert (await world.post(RED, key="k", owner="a", collection="default")).status_code == 202
    assert len(await world.listed()) == 1


async def test_twenty_requests_at_once_with_one_key_make_one_image(world):
    answers = await asyncio.gather(*(world.post(RED, key="k") for _ in range(20)))
    assert {(answer.status_code, answer.json()["id"]) for answer in answers} == {
        (202, answers[0].json()["id"])
    }
    assert sum("idempotent-replayed" not in answer.headers for answer in answers) == 1
    await world.drain()
    await world.clean()
    assert (len(await world.listed()), len(await world.objects())) == (1, 4)


async def test_twenty_racing_replacements_leave_no_gap_and_serve_the_last(world):
    image = await world.processed(RED)
    shades = [(12 * n, 240 - 12 * n, 128) for n in range(20)]

    async def replace(shade):
        version = await world.replace(image, picture(shade))
        await world.run(version)
        return version["version"]

    numbers = await asyncio.gather(*map(replace, shades))
    assert sorted(numbers) == list(range(2, 22))
    hero = await world.browser.get((await world.get(image))["variants"]["hero"]["url"])
    assert mean_colour(hero.content) == pytest.approx(shades[numbers.index(21)], abs=4)
    assert [v["status"] for v in await world.history(image)] == ["superseded"] * 20 + ["processed"]


async def test_a_failed_replacement_leaves_the_old_version_served(world):
    image = await world.processed(RED)
    await world.replace(image, CUT_OFF)
    await world.settle_for_good()
    failed = await world.get(image)
    assert (failed["status"], failed["error"]["code"], failed["live_version"]) == ("failed", "undecodable", 1)
    assert failed["failed_at"] and "cut off" in failed["error"]["detail"]
    assert await world.colour_of(image) == "red"

    again = await world.put(image, CUT_OFF)
    assert (again.status_code, again.json()["status"]) == (200, "failed")
    retried = (await world.http.post(f"/v1/images/{image['id']}/retry")).json()
    assert (retried["status"], retried["error"], retried["failed_at"]) == ("pending", None, None)


async def test_only_a_failed_head_can_be_retried(world):
    image = await world.processed(RED)
    assert (await world.http.post(f"/v1/images/{image['id']}/retry")).json()["code"] == "not_failed"


async def test_a_deleted_image_is_gone_from_every_route(world):
    image = await world.processed(RED, owner="a")
    await world.delete(image)
    path = f"/v1/images/{image['id']}"
    for method, suffix in [
        ("GET", ""),
        ("DELETE", ""),
        ("GET", "/versions"),
        ("GET", "/original"),
        ("POST", "/retry"),
    ]:
        assert (await world.http.request(method, path + suffix)).status_code == 404
    assert (await world.put(image, BLUE)).status_code == 404
    assert await world.listed() == await world.listed(owner="a") == []
    assert (await world.upload(RED, owner="a"))["id"] != image["id"]


async def test_a_second_name_for_the_same_bytes_is_remembered_but_replaces_nothing(world):
    image = await world.upload(RED, owner="a", source_id="one")
    assert (await world.upload(RED, owner="a", source_id="two"))["id"] == image["id"]
    await world.replace(image, BLUE)
    assert (await world.upload(RED, owner="a", source_id="two", on_match="keep"))["id"] == image["id"]
    assert (await world.upload(GREEN, owner="a", source_id="two"))["id"] != image["id"]


async def test_json_sent_as_a_form_is_told_so(world):
    answer = await world.http.post(
        "/v1/upload-tokens", content='{"owner": "a"}', headers={"Content-Type": "text/plain"}
    )
    assert "Content-Type: application/json" in answer.json()["detail"]


async def test_a_picture_in_a_wrapping_is_refused_with_the_wrappings_name(world):
    def form(content, header=b""):
        return b'--b\r\nContent-Disposition: form-data; name="file"\r\n%s\r\n%s\r\n--b--\r\n' % (
            header,
            content,
        )

    as_form, text = {"Content-Type": "multipart/form-data; boundary=b"}, base64.b64encode(RED)
    cases = [
        (form(text, b"Content-Transfer-Encoding: base64\r\n"), as_form, "base64"),
        (form(b"data:image/jpeg;base64," + text), as_form, "data URL"),
        (gzip.compress(form(RED)), {**as_form, "Content-Encoding": "gzip"}, "gzip"),
        (zlib.compress(RED), {"Content-Encoding": "Deflate"}, "deflate"),
        (form(RED), {"Content-Type": "multipart/form-data"}, "boundary"),
        (form(RED), {"Content-Type": "application/json"}, "multipart/form-data"),
    ]
    for body, headers, cause in cases:
        answer = await world.http.post("/v1/images", content=body, headers=KEY | headers)
        assert answer.is_client_error and cause in answer.json()["detail"], answer.text
    assert await world.objects() == []

    mislabelled = {"Content-Type": "multipart/form-data", "Content-Encoding": "binary"}
    assert (await world.http.post("/v1/images", content=RED, headers=KEY | mislabelled)).status_code == 202

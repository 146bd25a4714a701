import asyncio

import pytest

from pictures import BLUE, GREEN, RED, halves
from world import both_stacks, key_of

pytestmark = pytest.mark.main_stack_only


async def test_a_patch_sets_what_it_names_within_bounds(world):
    image = await world.upload(RED, alt="before")
    metadata = {"nul": "\x00", "big": 10**30, "nested": {"list": [1.5, None]}}
    assert (await world.patch(image, metadata=metadata))["alt"] == "before"
    edited = await world.patch(image, alt=None)
    assert (edited["alt"], edited["metadata"]) == (None, metadata)

    for body, status in [
        ('{"metadata": {"a": ' + "[" * 8 + "]" * 8 + "}}", 422),
        ('{"metadata": {"a": "' + "x" * 17000 + '"}}', 422),
        ('{"metadata": {"a": NaN}}', 422),
        ('{"metadata": {"a": "\\ud800"}}', 422),
        ('{"alt": "\\ud800"}', 422),
        ('{"\\ud800": 1}', 422),
        ('{"focal": {"x": 2, "y": 0}}', 422),
        ("[" * 100_000, 400),
        ('{"alt": "' + "x" * 300_000 + '"}', 413),
    ]:
        answer = await world.http.patch(
            f"/v1/images/{image['id']}", content=body, headers={"Content-Type": "application/json"}
        )
        assert answer.status_code == status, answer.text
    assert await world.get(image) == edited


async def test_a_focal_point_renders_only_crops_with_no_gap_and_new_bytes_reset_it(world):
    image = await world.processed(halves("red", "blue"))
    world.configure("presets.thumb.width = 50")  # A focal point is no way of applying other changes.
    world.writes.clear()
    moved = await world.patch(image, focal={"x": 0.9, "y": 0.5})
    assert (moved["status"], moved["variants"], moved["progress"]["done"]) == (
        "processed",
        image["variants"],
        2,
    )
    await world.drain()
    assert await world.colour_of(image, "thumb") == "blue"
    assert world.writes == [key_of((await world.get(image))["variants"]["thumb"])]
    assert (await world.browser.get(image["variants"]["thumb"]["url"])).status_code == 200

    assert (await world.replace(image, halves("green", "yellow")))["focal"] is None


async def test_a_focal_point_cannot_fill_the_bucket_with_crops(world, monkeypatch):
    monkeypatch.setattr("stillroom.rules.variants.MAX_EARLIER_CROPS", 3)
    image = await world.processed(halves("red", "blue"))
    for x in (0.1, 0.2, 0.9):
        await world.patch(image, focal={"x": x, "y": 0.5})
        await world.drain()

    move = {"alt": "Refused with it", "focal": {"x": 0, "y": 0.5}}
    refusal = (await world.http.patch(f"/v1/images/{image['id']}", json=move)).json()
    assert (refusal["status"], refusal["code"], refusal["limit"]) == (409, "too_many_crops", 3)
    assert (await world.get(image))["alt"] is None
    assert (await world.patch(image, alt="Kept", focal={"x": 0.9, "y": 0.5}))["alt"] == "Kept"

    await world.settle_for_good()
    await world.patch(image, **move)
    await world.drain()
    assert await world.colour_of(image, "thumb") == "red"


async def test_a_focal_point_reaches_the_live_version_and_the_head(world):
    image = await world.processed(halves("red", "blue"))
    head = await world.replace(image, halves("green", "yellow"))
    await world.patch(image, focal={"x": 0, "y": 0})
    await world.run(image)
    assert await world.colour_of(image, "thumb") == "red"
    await world.run(head)
    assert await world.colour_of(image, "thumb") == "green"


async def test_a_rollback_is_the_next_version_until_the_original_is_purged(world):
    image = await world.processed(RED)
    await world.replace(image, BLUE)
    await world.drain()

    async def roll_back(version, key):
        path = f"/v1/images/{image['id']}/rollback"
        return await world.http.post(path, json={"version": version}, headers={"Idempotency-Key": key})

    assert (await roll_back(1, "k")).json()["version"] == 3
    await world.settle_for_good()
    assert await world.colour_of(image) == "red"
    assert [version["retained"] for version in await world.history(image)] == [False, False, True]
    assert (await roll_back(1, "k")).headers["idempotent-replayed"] == "true"
    assert [(await roll_back(n, str(n))).status_code for n in (2, 3, 4)] == [410, 200, 404]


async def test_a_rollback_brings_back_that_version_s_focal_point(world):
    data, right = halves("red", "blue"), {"x": 1, "y": 0.5}
    image = await world.processed(data)
    await world.patch(image, focal=right)
    path = f"/v1/images/{image['id']}/rollback"
    # The second time round, the head has the same bytes and only the focal point differs.
    for key, replacements in enumerate([[GREEN], [GREEN, data]]):
        for replacement in replacements:
            await world.run(await world.replace(image, replacement))
        answer = await world.http.post(path, json={"version": 1}, headers={"Idempotency-Key": str(key)})
        await world.drain()
        assert (answer.json()["focal"], await world.colour_of(image, "thumb")) == (right, "blue")


async def test_a_stale_if_match_refuses_every_write(world):
    image = await world.processed(RED, owner="a")
    path = f"/v1/images/{image['id']}"
    stale = (await world.http.get(path)).headers["etag"]
    image = await world.patch(image, alt="by somebody else")
    writes = [
        ("PATCH", path, {"json": {"alt": "mine"}}),
        ("PUT", f"{path}/original", {"content": BLUE}),
        ("POST", f"{path}/rollback", {"json": {"version": 1}}),
        ("DELETE", path, {}),
    ]
    untagged = [("PUT", "/v1/owners/a/default", {"json": {"ids": []}}), ("DELETE", "/v1/owners/a", {})]
    for method, url, body in writes + untagged:
        answer = await world.http.request(
            method, url, headers={"If-Match": stale, "Idempotency-Key": "k"}, **body
        )
        assert (answer.status_code, answer.json()["code"]) == (412, "precondition_failed"), (method, url)
    assert await world.listed() == [image]

    etag = (await world.http.get(path)).headers["etag"]
    for method, url, body in writes:
        headers = {"If-Match": f'"other", {etag}', "Idempotency-Key": method}
        etag = (
            (await world.http.request(method, url, headers=headers, **body))
            .raise_for_status()
            .headers.get("etag")
        )
        await world.drain()  # Rendering is no reason to refuse the next one.
    assert await world.listed() == []


@both_stacks
async def test_of_writes_at_once_under_one_etag_only_one_goes_through(world):
    path = f"/v1/images/{(await world.upload(RED))['id']}"
    headers = {"If-Match": (await world.http.get(path)).headers["etag"]}
    answers = await asyncio.gather(
        *(world.http.patch(path, json={"alt": str(n)}, headers=headers) for n in range(6))
    )
    assert sorted(answer.status_code for answer in answers) == [200] + [412] * 5


@both_stacks
async def test_a_crop_that_fails_for_good_says_so_and_can_be_retried(world):
    data = halves("red", "blue")
    image = await world.processed(data)
    (original,) = [key for key in await world.objects() if key.startswith("originals/")]
    await world.storage.delete([original])

    async def retry():
        return await world.http.post(f"/v1/images/{image['id']}/retry")

    await world.patch(image, focal={"x": 1, "y": 0.5})
    for failures in (1, 2):
        await world.settle_for_good()
        failed = await world.get(image)
        assert (failed["status"], failed["error"]["code"]) == ("processed", "original_missing")
        assert (failed["variants"], failed["progress"]["done"]) == (image["variants"], 2)
        assert await world.events("image.failed") == [{"image_id": image["id"], "version": 1}] * failures
        for _ in range(2):
            assert [(await retry()).json()[field] for field in ("status", "error")] == ["processed", None]

    await world.plant(original, data)
    await world.drain()
    assert (await world.colour_of(image, "thumb"), (await retry()).status_code) == ("blue", 409)


async def test_a_repair_that_keeps_failing_is_one_event_and_ends_when_it_works(world):
    image = await world.processed(RED)
    (original,) = [key for key in await world.objects() if key.startswith("originals/")]
    hero = image["variants"]["hero"]
    await world.storage.delete([original, key_of(hero)])
    for _ in range(2):
        await world.browser.get(hero["url"])
        await world.settle_for_good()
    assert ((await world.get(image))["error"]["code"], len(await world.events("image.failed"))) == (
        "original_missing",
        1,
    )

    await world.apply("")  # It has nothing to change, and so mends nothing.
    assert (await world.get(image))["error"]

    await world.plant(original, RED)
    await world.browser.get(hero["url"])
    await world.drain()
    assert (await world.get(image), await world.colour_of(image)) == (image, "red")

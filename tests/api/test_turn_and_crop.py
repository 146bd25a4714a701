import asyncio
import base64
import io
import json

import pytest
from PIL import Image

from imaging.pictures import BLUE, CORNERS, GREEN, RED, YELLOW, animated, corners, photo, quarters, saved
from pictures import CUT_OFF, halves
from stillroom.workflows.rendering import publish
from world import bearer, both_stacks, key_of

pytestmark = pytest.mark.main_stack_only


PHOTO, OTHER = (saved(quarters(size), "jpeg", quality=95) for size in ((600, 400), (300, 200)))
TURNED = [BLUE, RED, YELLOW, GREEN]
TOP = {"x": 0, "y": 0, "width": 1, "height": 0.5}


async def shown(world, variant):
    picture = Image.open(io.BytesIO((await world.browser.get(variant["url"])).raise_for_status().content))
    assert picture.size == (variant["width"], variant["height"])
    return picture.size, corners(picture)


async def hero(world, image):
    return await shown(world, (await world.get(image))["variants"]["hero"])


async def changed(world, image, **body):
    await world.patch(image, **body)
    await world.drain()
    return await world.get(image)


def placeholder_size(image):
    return Image.open(io.BytesIO(base64.b64decode(image["placeholder"]["data_url"].partition(",")[2]))).size


async def test_edits_replace_the_variants_with_no_gap_and_null_undoes_each(world):
    image = await world.processed(PHOTO)
    asked = await world.patch(image, rotate=90, crop=TOP)
    assert (asked["rotate"], asked["crop"], asked["version"], asked["status"]) == (90, TOP, 1, "processed")
    assert (asked["variants"], asked["placeholder"], asked["progress"]["done"]) == (
        image["variants"],
        image["placeholder"],
        0,
    )

    await world.drain()
    edited = await world.get(image)
    assert await hero(world, image) == ((400, 300), [BLUE, RED] * 2)
    assert (edited["original"], placeholder_size(edited)) == (image["original"], (16, 12))
    assert (await world.http.get(f"/v1/images/{image['id']}/original")).content == PHOTO

    assert (await changed(world, image, crop=None))["rotate"] == 90
    assert await hero(world, image) == ((400, 600), TURNED)
    undone = await changed(world, image, rotate=None)
    # The crop has withdrawn the first files, so the same picture has new URLs.
    assert undone | {name: image[name] for name in ("url", "variants", "srcset")} == image
    assert await hero(world, image) == ((600, 400), CORNERS)


async def test_an_upload_takes_edits_and_new_bytes_reset_them(world):
    image = await world.processed(PHOTO, rotate=270, crop=json.dumps(TOP), focal='{"x": 1, "y": 0.25}')
    assert (image["rotate"], image["crop"], image["focal"]) == (270, TOP, {"x": 1, "y": 0.25})
    assert await hero(world, image) == ((400, 300), [GREEN, YELLOW] * 2) and placeholder_size(image) == (
        16,
        12,
    )
    assert (await shown(world, image["variants"]["thumb"]))[1] == [GREEN, YELLOW] * 2

    replaced = await world.replace(image, OTHER)
    assert (replaced["rotate"], replaced["crop"]) == (None, None)
    resumed = await world.tus().finish(await world.tus().start(PHOTO, rotate=180, crop="null"), PHOTO)
    assert (resumed["rotate"], resumed["crop"]) == (180, None)


async def test_the_same_bytes_are_a_duplicate_unless_they_state_other_edits(world):
    image = await world.processed(PHOTO, owner="a", rotate=90, key="k")
    assert (await world.post(PHOTO, owner="a", rotate=180, key="k")).json()[
        "code"
    ] == "idempotency_key_reused"
    for fields, status, version, rotate in [
        ({}, 200, 1, 90),
        ({"rotate": 90}, 200, 1, 90),
        ({"rotate": 180, "on_match": "keep"}, 200, 1, 90),
        ({"rotate": 180}, 202, 2, 180),
        ({"rotate": 0}, 202, 3, None),
    ]:
        answer = await world.post(PHOTO, owner="a", **fields)
        assert [answer.status_code, *map(answer.json().get, ("id", "version", "rotate"))] == [
            status,
            image["id"],
            version,
            rotate,
        ]


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("rotate", 45, "90, 180 or 270"),
        ("rotate", -90, "90, 180 or 270"),
        ("rotate", False, "90, 180 or 270"),
        ("rotate", "left", "90, 180 or 270"),
        ("crop", TOP | {"x": 0.5}, "x + width can be 1 at most"),
        ("crop", TOP | {"height": 0}, "crop.height"),
        ("crop", TOP | {"width": 400}, "crop.width"),
        ("crop", TOP | {"y": float("nan")}, "crop.y"),
        ("crop", {"x": 0, "y": 0}, "crop.width"),
        ("crop", [0, 0, 1, 1], "crop"),
    ],
    ids=str,
)
@pytest.mark.parametrize("settings", ["embedded"], indirect=True)
async def test_a_wrong_edit_is_named_and_changes_nothing(world, field, value, words):
    image = await world.upload(PHOTO)
    body, headers = json.dumps({field: value, "alt": "lost"}), {"Content-Type": "application/json"}
    for answer in (
        await world.http.patch(f"/v1/images/{image['id']}", content=body, headers=headers),
        await world.post(OTHER, **{field: value if isinstance(value, str) else json.dumps(value)}),
    ):
        assert answer.status_code == 422 and words in answer.json()["detail"]
    assert await world.listed() == [image]


async def test_a_collections_least_size_holds_for_the_edited_picture(world):
    world.configure("collections.default = { min_width = 250, min_height = 500 }")
    assert (await world.post(PHOTO)).json()["code"] == "image_too_small"
    image = await world.upload(PHOTO, rotate=90)
    refusal = (await world.http.patch(f"/v1/images/{image['id']}", json={"crop": TOP})).json()
    assert refusal["detail"] == "This crop is 300 pixels high, and it needs to be at least 500."
    assert (await world.patch(image, rotate=None))["rotate"] is None


async def test_a_focal_point_stays_on_its_subject(world):
    image = await world.processed(halves("red", "blue"), focal='{"x": 0.9, "y": 0.25}')
    assert (await changed(world, image, rotate=90))["focal"] == {"x": 0.75, "y": 0.9}
    assert await world.colour_of(image, "thumb") == "blue"

    hidden = await changed(world, image, crop=TOP)
    assert hidden["focal"] == {"x": 0.75, "y": 1}
    assert await changed(world, image, focal=hidden["focal"], crop=TOP) == hidden
    assert (await changed(world, image, crop=None, rotate=None))["focal"] == image["focal"]

    assert (await changed(world, image, rotate=180, focal={"x": 1, "y": 0}))["focal"] == {"x": 1, "y": 0}
    assert await world.colour_of(image, "thumb") == "red"


async def test_an_edit_is_for_the_head_and_for_what_is_served_if_that_has_failed(world):
    image = await world.processed(PHOTO)
    await world.replace(image, OTHER, hold=True)
    await world.drain()
    held = await changed(world, image, rotate=90)
    assert held["variants"] == image["variants"]
    assert await shown(world, held["previews"]["hero"]) == ((200, 300), TURNED)

    other = await world.processed(PHOTO)
    await world.run(await world.replace(other, CUT_OFF))
    assert (await changed(world, other, rotate=90))["rotate"] == 90
    assert await hero(world, other) == ((400, 600), TURNED)


@pytest.mark.parametrize("step", ["put", "finish"])
@both_stacks
async def test_an_edit_during_the_first_render_is_not_lost(world, step):
    image = await world.upload(PHOTO)
    async with world.paused(world.run(image), world.storage if step == "put" else publish, step):
        await world.patch(image, rotate=90)
    assert await hero(world, image) == ((400, 600), TURNED) and not await world.due()
    assert placeholder_size(await world.get(image)) == (11, 16)
    await world.settle_for_good()
    assert len(await world.objects()) == 4


async def test_edits_outlast_a_rollback_new_presets_privacy_and_a_repair(world):
    image = await changed(world, await world.processed(PHOTO), rotate=90, crop=TOP)
    # The second time round, the head has the same bytes and only the edits differ.
    for key, replacements in enumerate([[OTHER], [OTHER, PHOTO]]):
        for replacement in replacements:
            await world.run(await world.replace(image, replacement))
        await world.http.post(
            f"/v1/images/{image['id']}/rollback", json={"version": 1}, headers={"Idempotency-Key": str(key)}
        )
        await world.drain()
        assert await hero(world, image) == ((400, 300), [BLUE, RED] * 2)
    assert [each["rotate"] for each in await world.history(image)] == [90, None, 90, None, None, 90]

    await world.apply("presets.hero.width = 200\ncollections.default.private = true")
    await world.drain()
    variant = (await world.get(image))["variants"]["hero"]
    await world.clean()
    await world.storage.delete([key_of(variant)])
    assert (await world.browser.get(variant["url"])).status_code == 404
    await world.drain()
    assert await shown(world, variant) == ((200, 150), [BLUE, RED] * 2)


async def test_an_edit_changes_the_etag_and_needs_the_right(world):
    image = await world.processed(PHOTO, owner="a")
    path, token = f"/v1/images/{image['id']}", (await world.token(owner="a"))["token"]
    assert (await world.http.patch(path, json={"rotate": 90}, headers=bearer(token))).status_code == 403
    stale = {"If-Match": (await world.http.get(path)).headers["etag"]}
    assert [
        (await world.http.patch(path, json={"crop": TOP}, headers=stale)).status_code for _ in range(2)
    ] == [200, 412]


async def test_a_patch_can_wait_for_its_variants(world):
    image = await world.processed(PHOTO)
    watching = asyncio.create_task(world.service.watch.run())
    waiting = asyncio.create_task(world.http.patch(f"/v1/images/{image['id']}?wait=30", json={"rotate": 90}))
    while not await world.due():
        await asyncio.sleep(0.01)
    await world.drain()
    answer = (await waiting).json()
    watching.cancel()
    assert answer == await world.get(image) and placeholder_size(answer) == (11, 16)


async def test_no_edit_hides_anything_from_a_reviewer_or_blows_up_a_speck_afterwards(world):
    world.configure('collections.default.review = "hold"')
    token, speck = (await world.token())["token"], TOP | {"width": 0.1}
    image = await world.processed(PHOTO, token=token, rotate=90, crop=json.dumps(speck))
    assert await shown(world, image["previews"]["hero"]) == ((40, 300), [BLUE] * 4)
    assert await shown(world, image["previews"]["whole.preview"]) == ((600, 400), CORNERS)
    assert sorted((await world.reviewed(image, "approve"))["variants"]) == ["card", "hero", "thumb"]

    async def status(**body):
        return (
            await world.http.patch(f"/v1/images/{image['id']}", json=body, headers=bearer(token))
        ).status_code

    assert [await status(crop=speck | {"x": 0.9}), await status(rotate=180), await status(crop=TOP)] == [
        403,
        403,
        200,
    ]
    assert (await world.patch(image, crop=speck))["crop"] == speck
    assert [await status(focal={"x": 1, "y": 1}), await status(alt="A speck"), await status(crop=None)] == [
        403,
        200,
        200,
    ]


async def test_an_edited_copy_is_still_a_look_alike(world):
    data = saved(photo((900, 600)), "jpeg")
    image, copy = await world.processed(data), await world.processed(data, rotate=90, crop=json.dumps(TOP))
    await changed(world, image, rotate=180)
    (alike,) = (await world.http.get(f"/v1/images/{image['id']}/similar")).json()["items"]
    assert (alike["id"], alike["distance"] <= 1) == (copy["id"], True)


@pytest.mark.parametrize("cropped", ["before", "after"])
async def test_a_blocked_picture_is_shown_whole_to_whoever_may_bring_it_back(world, cropped):
    image = await world.processed(PHOTO, **({"crop": json.dumps(TOP)} if cropped == "before" else {}))
    previews = (await world.reviewed(image, "block"))["previews"]
    assert sorted(previews) == ([] if cropped == "before" else ["card", "hero", "thumb"])
    await world.clean()
    assert not [key for key in await world.objects() if key.startswith("images/")]
    if cropped == "after":
        await world.patch(image, crop=TOP)
    await world.drain()
    assert await shown(world, (await world.get(image))["previews"]["whole.preview"]) == ((600, 400), CORNERS)
    assert sorted((await world.reviewed(image, "approve", was="blocked"))["variants"]) == [
        "card",
        "hero",
        "thumb",
    ]


@both_stacks
async def test_a_private_replacement_that_a_block_holds_is_shown_whole_too(world):
    world.configure("collections.default.private = true")
    image = await world.processed(PHOTO)
    await world.replace(image, OTHER, crop=json.dumps(TOP))
    head = await world.reviewed(image, "block")
    assert await shown(world, head["previews"]["whole.preview"]) == ((300, 200), CORNERS)


@pytest.mark.parametrize("first", ["edit", "block"])
async def test_no_edit_keeps_a_blocked_pictures_public_files_in_the_store(world, first):
    image = await world.processed(PHOTO)
    steps = {"edit": lambda: world.patch(image, rotate=90), "block": lambda: world.decide(image, "block")}
    for step in sorted(steps, key=lambda name: name != first):
        await steps[step]()
    await world.clean()
    assert [key.partition("/")[0] for key in await world.objects()] == ["originals"]


async def test_a_token_cannot_put_off_making_its_picture_private(world):
    token = (await world.token())["token"]
    image = await world.processed(PHOTO, token=token)
    await world.apply("collections.default.private = true")
    for status in (503, 200):
        answer = await world.http.patch(
            f"/v1/images/{image['id']}", json={"rotate": 90}, headers=bearer(token)
        )
        assert answer.status_code == status
        await world.drain()


@both_stacks
async def test_a_tiny_picture_is_dear_if_it_is_enlarged_to_a_huge_one(world):
    world.configure("presets.wide = { width = 1920, enlarge = true }")
    _, cropped = [await world.upload(PHOTO) for _ in range(2)]
    await world.patch(cropped, crop=TOP | {"width": 0.05})
    await world.upload(saved(quarters((2, 17)), "png"))
    await world.upload(animated("gif", [50] * 10, (6, 4)))
    assert [dear for (dear,) in await world.sql("SELECT dear FROM version ORDER BY created_at")] == [
        False,
        True,
        True,
        True,
    ]

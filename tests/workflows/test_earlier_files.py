"""What a crop or `withdraw_earlier` removes stops being public, and pages that name it go on working."""

import json
import random

import pytest

from pictures import BLUE, CUT_OFF, GREEN, RED, halves
from stillroom.rules.edits import ROTATIONS, Crop, Edits
from stillroom.workflows.upkeep.repair import Patrol
from visiting import ALL_LAZY, PRESETS, ask, impatient, made
from world import both_stacks, key_of

pytestmark = pytest.mark.main_stack_only


# Its left half is what the seller means to show.
PLATE = halves("red", "blue", (400, 200))
LEFT = {"x": 0, "y": 0, "width": 0.4, "height": 1}


def hero(image):
    return image["variants"]["hero"]["url"]


async def status_of(world, url):
    world.advance(seconds=1)
    return (await world.browser.get(url)).status_code


async def cropped(world, image, crop=LEFT, **more):
    await world.patch(image, crop=crop, **more)
    await world.drain()
    world.advance(seconds=1)
    return await world.get(image)


async def test_a_crop_withdraws_the_earlier_files_once_the_new_ones_are_stored(world):
    image = await world.processed(PLATE)
    await world.patch(image, focal={"x": 1, "y": 0.5})
    await world.drain()
    urls = {each["url"] for then in (image, await world.get(image)) for each in then["variants"].values()}

    await world.patch(image, crop=LEFT)
    assert (await world.shows(hero(image)), await world.events("image.withdrawn")) == ("mixed", [])
    await world.drain()
    world.advance(seconds=1)

    assert {await world.shows(url) for url in urls} == {"red"}
    moved = await world.browser.get(hero(image))
    assert (moved.status_code, moved.headers["cache-control"]) == (302, "public, max-age=60")
    assert str(moved.next_request.url) == hero(await world.get(image))
    assert await world.events("image.withdrawn") == [
        {"image_id": image["id"], "version": 1, "url_prefixes": [f"http://test/media/images/{image['id']}/"]}
    ]
    await world.clean()
    assert len(await world.objects()) == 4
    await world.settle_for_good()
    assert {await world.shows(url) for url in urls} == {"red"}
    assert len(await world.events("image.withdrawn")) == 1


async def test_an_edit_that_removes_nothing_withdraws_nothing(world):
    image = await world.processed(PLATE, crop=json.dumps(LEFT))
    turned = await cropped(world, image, {"x": 0, "y": 0, "width": 1, "height": 0.4}, rotate=90)
    wider = await cropped(world, image, {**LEFT, "width": 0.6}, rotate=None)
    await cropped(world, image, None)
    assert [await status_of(world, hero(each)) for each in (image, turned, wider)] == [200] * 3
    assert await world.events("image.withdrawn") == []


async def test_a_crop_that_is_undone_before_it_is_made_or_comes_before_the_first_files_is_no_news(world):
    image = await world.processed(PLATE)
    await world.patch(image, crop=LEFT)
    assert (await cropped(world, image, None))["variants"] == image["variants"]
    await cropped(world, await world.upload(PLATE))
    assert await world.events("image.withdrawn") == []


async def test_undoing_a_crop_gives_new_urls_and_leaves_the_cropped_ones_their_grace(world):
    image = await world.processed(PLATE)
    narrow = await cropped(world, image)
    whole = await cropped(world, image, None)
    assert [await status_of(world, hero(each)) for each in (image, narrow, whole)] == [302, 200, 200]
    assert [await world.shows(hero(each)) for each in (image, narrow, whole)] == ["mixed", "red", "mixed"]


async def test_withdrawn_crops_count_towards_a_version_s_limit(world, monkeypatch):
    monkeypatch.setattr("stillroom.rules.variants.MAX_EARLIER_CROPS", 3)
    image = await world.processed(PLATE)
    for crop in (LEFT, None) * 3:
        answer = await world.http.patch(f"/v1/images/{image['id']}", json={"crop": crop})
        await world.settle_for_good()
    assert (answer.status_code, answer.json()["code"]) == (409, "too_many_crops")


async def test_the_same_file_sent_again_with_a_crop_withdraws_it_and_not_another_photo(world):
    other = await world.processed(GREEN)
    await world.run(await world.replace(other, PLATE))
    whole = await world.get(other)
    await world.run(await world.replace(other, PLATE, crop=json.dumps(LEFT)))
    world.advance(seconds=1)
    assert [await world.shows(hero(each)) for each in (other, whole)] == ["green", "red"]


@pytest.mark.parametrize("config", [PRESETS, ALL_LAZY], ids=["some lazy", "all lazy"])
async def test_a_lazy_file_is_withdrawn_too(world, monkeypatch, config):
    impatient(world, monkeypatch).configure(config)
    image = await world.processed(PLATE)
    await made(world, image, "web.80.jpeg")
    url = str((await ask(world, image, "web.80.jpeg")).next_request.url)

    await cropped(world, image)
    assert await world.shows(url) in ("red", 503)
    await made(world, image, "web.80.jpeg")
    answer = await world.browser.get(url, follow_redirects=True)
    assert (await world.shows(url), answer.headers["content-type"]) == ("red", "image/jpeg")


async def test_a_withdrawn_file_that_a_stalled_worker_writes_back_is_not_served(world):
    image = await world.processed(PLATE)
    data = await world.storage.get(key := key_of(image["variants"]["hero"]))
    await world.run(await world.replace(image, GREEN, withdraw_earlier=True))
    await world.settle_for_good()
    await world.plant(key, data)
    await Patrol(world.runtime, world.renderers).step()
    assert await world.shows(hero(image)) == "green"
    await world.clean()
    assert key not in await world.objects()


async def test_a_withdrawn_url_leads_nowhere_once_the_image_is_hidden(world):
    blocked, private = [await world.processed(PLATE, owner=name) for name in "ab"]
    for image in (blocked, private):
        await cropped(world, image)
    await world.decide(blocked, "block")
    assert await status_of(world, hero(blocked)) == 404
    await world.apply("collections.default.private = true")
    assert await status_of(world, hero(private)) == 404


async def test_withdraw_earlier_ends_all_earlier_versions_files_once_the_replacement_is_live(world):
    first = await world.processed(RED)
    await world.run(await world.replace(first, GREEN))
    second = await world.get(first)
    await world.run(await world.replace(first, CUT_OFF, withdraw_earlier=True))
    assert [await world.shows(hero(each)) for each in (first, second)] == ["red", "green"]

    # The wish outlasts the version that brought it.
    await world.run(await world.replace(first, BLUE))
    world.advance(seconds=1)
    assert [await world.shows(hero(each)) for each in (first, second)] == ["blue", "blue"]
    assert [event["version"] for event in await world.events("image.withdrawn")] == [4]
    await world.clean()
    assert all("/v4/" in key for key in await world.objects() if key.startswith("images/"))
    assert (await world.http.get(f"/v1/images/{first['id']}/original?version=1")).content == RED

    fourth = await world.get(first)
    await world.run(await world.replace(first, GREEN))
    world.advance(seconds=1)
    assert [await world.shows(hero(each)) for each in (first, fourth)] == ["green", "blue"]


async def test_withdraw_earlier_waits_for_a_review(world):
    first = await world.processed(RED)
    await world.run(held := await world.replace(first, BLUE, withdraw_earlier=True, hold=True))
    assert await status_of(world, hero(first)) == 200
    await world.reviewed(held, "approve")
    assert (await status_of(world, hero(first)), await world.shows(hero(first))) == (302, "blue")


@both_stacks
async def test_withdraw_earlier_can_be_sent_afterwards_and_is_part_of_the_request(world):
    first = await world.processed(RED)
    await world.run(await world.replace(first, BLUE, key="k"))
    assert (await world.put(first, BLUE, key="k", withdraw_earlier=True)).status_code == 422
    assert (await world.put(first, BLUE, withdraw_earlier=True)).status_code == 200
    assert (await status_of(world, hero(first)), await world.shows(hero(first))) == (302, "blue")


async def test_withdraw_earlier_ends_signed_urls_and_shows_their_holders_nothing_new(world):
    world.configure("collections.default.private = true")
    first = await world.processed(RED)
    await world.run(await world.replace(first, BLUE, withdraw_earlier=True))
    assert (await status_of(world, hero(first)), await world.colour_of(first)) == (404, "blue")
    assert await world.events("image.withdrawn") == []


def test_a_crop_hides_part_of_another_exactly_when_a_cell_of_the_picture_is_lost():
    rng, side = random.Random(1), 6

    def edits():
        (left, right), (top, bottom) = (sorted(rng.sample(range(side + 1), 2)) for _ in range(2))
        crop = Crop(*(round(cells / side, 5) for cells in (left, top, right - left, bottom - top)))
        rows = [[(x, y) for x in range(side)] for y in range(side)]
        for _ in range((rotate := rng.choice(ROTATIONS)) // 90):
            rows = list(zip(*rows[::-1], strict=True))
        return Edits(rotate, crop), {cell for row in rows[top:bottom] for cell in row[left:right]}

    for _ in range(2000):
        (earlier, shown), (later, kept) = edits(), edits()
        assert later.hides_part_of(earlier) == bool(shown - kept)


async def test_a_crop_that_a_replacement_overtakes_still_withdraws_what_it_hides(world):
    image = await world.processed(PLATE)
    await world.patch(image, crop=LEFT)
    await world.run(await world.replace(image, GREEN))
    world.advance(seconds=1)
    assert {await world.shows(each["url"]) for each in image["variants"].values()} == {"green"}
    await world.drain()
    assert len(await world.events("image.withdrawn")) == 1

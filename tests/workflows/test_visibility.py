"""A picture is public only while someone has decided that it may be."""

from fnmatch import fnmatch

import pytest

from pictures import BLUE, CUT_OFF, GREEN, RED, colour_name
from stillroom.workflows.upkeep import backfill, cleanup
from stillroom.workflows.upkeep.forecast import forecast
from stillroom.workflows.upkeep.repair import Patrol
from world import bearer, key_of

PRIVATE, PUBLIC = (f"collections.default.private = {value}" for value in ("true", "false"))
BEFORE = "presets = { small.width = 100, large.width = 300 }"
AFTER = "presets = { small.width = 100, large.width = 200 }"


async def statuses(world, image):
    """Return how the stable URL and the public URLs that the image once listed are answered."""
    urls = [f"/i/{image['id']}/hero", *(variant["url"] for variant in image["variants"].values())]
    answers = [await world.browser.get(url, follow_redirects=True) for url in urls]
    answers += [
        await world.browser.head(urls[1]),
        await world.browser.get(urls[1], headers={"If-None-Match": "*"}),
    ]
    return {200 if answer.status_code == 304 else answer.status_code for answer in answers}


async def folders(world):
    return {key.partition("/")[0] for key in await world.objects()} - {"originals"}


@pytest.mark.parametrize("config", ["", PRIVATE])
async def test_a_deleted_picture_stops_being_served_with_no_worker(world, config):
    world.configure(config)
    image = await world.processed(RED)
    url = image["variants"]["hero"]["url"]
    assert (await world.browser.get(url)).status_code == 200
    await world.delete(image)
    world.advance(seconds=1)
    assert (await statuses(world, image), len(await world.objects())) == ({404}, 4)


async def test_a_collection_stops_being_served_before_apply_has_reached_its_images(world):
    images = [await world.processed(data) for data in (RED, BLUE)]
    assert await statuses(world, images[1]) == {200}
    async with world.paused(world.apply(PRIVATE), backfill, "_apply_to"):
        world.advance(seconds=1)
        assert [await statuses(world, image) for image in images] == [{404}, {404}]
        assert await world.colour_of(images[1]) == "blue"

    signed = (await world.get(images[0]))["variants"]["hero"]["url"]
    before_its_copy = await world.browser.get(signed)
    assert "/media/private/" in signed and before_its_copy.headers["cache-control"].startswith("private")
    await world.drain()
    await world.clean()
    assert colour_name((await world.browser.get(signed)).content) == "red"
    assert await world.events("image.withdrawn") == [
        {"image_id": image["id"], "version": 1, "url_prefixes": [f"http://test/media/images/{image['id']}/"]}
        for image in images
    ]


async def test_a_withdrawal_goes_ahead_of_all_other_background_work(world, monkeypatch):
    world.configure("[collections.papers]")
    repaired, replaced, paper = [
        await world.processed(RED, collection=name) for name in ("default", "default", "papers")
    ]
    await world.run(await world.replace(replaced, BLUE))
    await world.upload(GREEN, priority="bulk")
    await world.storage.delete([key_of(repaired["variants"]["hero"])])
    await world.browser.get(repaired["variants"]["hero"]["url"])
    world.advance(days=8)  # The replaced version's files are due.

    await world.apply("collections.papers.private = true")
    assert [str(job.version.image_id) for job in await world.due()][:2] == [paper["id"], repaired["id"]]
    await world.run(paper)
    monkeypatch.setattr(cleanup, "BATCH", 3)
    await cleanup.clean_up(world.runtime)
    assert not [key for key in await world.objects() if key.startswith(f"images/{paper['id']}")]


async def test_a_collection_that_becomes_private_loses_its_public_files_at_once(world):
    superseded, overtaken, failing = [await world.processed(RED) for _ in range(3)]
    await world.run(await world.replace(superseded, BLUE))
    head = await world.replace(overtaken, BLUE)
    await world.run(await world.replace(failing, CUT_OFF))
    public = {key for key in await world.objects() if key.startswith("images/")}

    assert set(await world.apply(PRIVATE)) >= public
    await world.run(head)
    await world.clean()
    assert await world.colour_of(superseded) == "blue"
    await world.drain()
    await world.clean()
    assert await folders(world) == {"private"}
    for image, colour in ((superseded, "blue"), (overtaken, "blue"), (failing, "red")):
        assert await world.colour_of(image) == colour


@pytest.mark.parametrize("waited", [False, True], ids=["at once", "after the last look"])
async def test_apply_names_public_files_that_went_before_it_ran(world, waited):
    replaced, refocused, untouched = [await world.processed(RED) for _ in range(3)]
    await world.patch(refocused, focal={"x": 0, "y": 0})
    await world.settle_for_good()
    world.configure(PRIVATE)
    for data in (GREEN, BLUE):
        await world.run(await world.replace(replaced, data))
    await (world.settle_for_good() if waited else world.clean())
    assert [await statuses(world, image) for image in (replaced, untouched)] == [{404}, {200}]

    purged = await world.apply(PRIVATE)
    for image in (replaced, refocused, untouched):
        for variant in image["variants"].values():
            assert any(fnmatch(key_of(variant), line) for line in purged)
    assert f"images/{untouched['id']}/*" not in purged

    await world.settle_for_good()
    assert await world.apply(f"{BEFORE}\n{PRIVATE}") == []


async def test_a_replacement_during_apply_keeps_its_place_in_the_list_and_the_feed(world):
    image = await world.processed(RED)
    async with world.paused(world.apply(PRIVATE), backfill, "_apply_to") as applying:
        world.configure(PUBLIC)  # The process that takes it has not been restarted.
        await world.run(await world.replace(image, BLUE))
        await world.settle_for_good()
        world.configure(PRIVATE)
    assert f"images/{image['id']}/*" in applying.result()
    assert (len(await world.events("image.withdrawn")), await folders(world)) == (1, {"private"})


@pytest.mark.parametrize("was_public", [False, True])
async def test_only_private_false_and_apply_publish(world, was_public):
    if was_public:
        await world.delete(await world.processed(RED))
        await world.clean()
    world.configure(PRIVATE)
    image = await world.processed(RED)

    for silent in ("", "[collections.default]", "presets.hero.width = 99"):
        world.configure(silent)
        await world.processed(GREEN)
        await world.run(await world.replace(image, BLUE))
        expected = await forecast(world.runtime)
        assert (expected.become_public, expected.kept_private) == (
            {},
            {"default": "closing" if was_public else "private"},
        )
        await world.apply(silent)
        await world.drain()
        assert (await world.http.get("/v1/collections")).json()["items"][0]["private"]
    world.configure(PUBLIC)
    await world.processed(GREEN)
    assert (await folders(world), (await forecast(world.runtime)).become_public) == (
        {"private"},
        {"default": 5},
    )

    await world.apply(PUBLIC)
    await world.settle_for_good()
    world.configure("")
    assert (
        await statuses(world, await world.processed(GREEN))
        == await statuses(world, await world.get(image))
        == {200}
    )
    assert (await folders(world), await backfill.any_differs(world.runtime)) == ({"images"}, False)


async def test_a_worker_finishes_the_withdrawal_of_an_interrupted_apply(world):
    image = await world.processed(RED)
    async with world.paused(world.apply(PRIVATE), backfill, "_apply_to") as applying:
        applying.cancel()
    world.configure("")
    await backfill.finish_withdrawals(world.runtime)
    await world.drain()
    await world.clean()
    assert (await folders(world), await world.colour_of(image)) == ({"private"}, "red")
    assert len(await world.events("image.withdrawn")) == 1


async def test_a_stray_public_file_of_a_private_image_gets_no_grace(world):
    world.configure(PRIVATE)
    image = await world.processed(RED)
    await world.plant(key_of(image["variants"]["hero"]).replace("private/", "images/"), b"x")
    await Patrol(world.runtime, world.renderers).step()
    await world.clean()
    assert await folders(world) == {"private"}


async def test_an_upload_that_raced_apply_ends_private(world):
    await world.apply(PUBLIC)
    image = await world.upload(RED)
    await world.sql("UPDATE collection SET visibility = 'private'")  # `apply` looked just before the commit.
    for _ in range(2):
        await world.drain()
    await world.clean()
    assert (await folders(world), await world.colour_of(image)) == ({"private"}, "red")


@pytest.mark.parametrize(("presets", "left"), [(BEFORE, {"small", "large"}), (AFTER, {"small"})])
async def test_nothing_stays_public_for_want_of_an_original(world, presets, left):
    world.configure(BEFORE)
    image = await world.processed(RED)
    await world.storage.delete([key for key in await world.objects() if key.startswith("originals/")])
    await world.apply(f"{presets}\n{PRIVATE}")
    for _ in range(3):
        await world.drain()
        world.advance(seconds=10)
    await world.clean()
    assert (set((await world.get(image))["variants"]), await folders(world)) == (left, {"private"})
    assert await world.colour_of(image, "small") == "red"


async def test_a_failed_version_s_public_files_go_too(world):
    image = await world.upload(RED)
    async with world.paused(world.run(image), world.storage, "put", call=2) as job:
        job.cancel()
    await world.sql("UPDATE version SET status = 'failed', due_at = NULL")
    assert set(await world.apply(PRIVATE)) >= {key for key in world.writes if key.startswith("images/")}
    await world.clean()
    assert await folders(world) == set()


async def test_the_patrol_goes_by_what_is_stored_and_not_by_its_configuration(world):
    image = await world.processed(RED)
    hero = key_of(image["variants"]["hero"])
    for stored_private, left in ((False, {"images"}), (True, {"private"})):
        if stored_private:
            await world.apply(PRIVATE)
        world.configure(PUBLIC if stored_private else PRIVATE)
        await world.storage.delete([hero])
        world.writes.clear()
        await Patrol(world.runtime, world.renderers).step()
        await world.drain()
        await world.clean()
        assert (await world.colour_of(image), await folders(world)) == ("red", left)
        assert (hero in world.writes) != stored_private


async def test_a_token_that_cannot_read_sees_only_the_private_pictures_that_it_sent(world):
    world.configure(PRIVATE)
    theirs = await world.processed(RED, owner="a", source_id="s")
    token, refreshed = [(await world.token(owner="a"))["token"] for _ in range(2)]
    reader = (await world.token(owner="a", can=["read"]))["token"]

    async def sees(image, token):
        answer = (await world.browser.get(f"/v1/images/{image['id']}", headers=bearer(token))).json()
        assert bool(answer["variants"]) == bool(answer["srcset"]) == bool(answer["placeholder"])
        return bool(answer["variants"])

    own = await world.processed(BLUE, key="k", token=token)
    assert [await sees(theirs, reader), await sees(own, token), await sees(own, refreshed)] == [
        True,
        True,
        False,
    ]
    assert (await world.upload(BLUE, key="k", token=refreshed))["variants"] == own["variants"]

    assert not (await world.upload(GREEN, token=token, source_id="s", on_match="keep"))["variants"]
    await world.run(await world.replace(theirs, CUT_OFF, token=token))
    assert not await sees(theirs, token)

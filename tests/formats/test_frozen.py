"""What earlier releases stored, opened by this one."""

import base64
import json
import sqlite3
import uuid
from contextlib import closing
from datetime import UTC, datetime

import pytest

from consuming import consuming, push, until
from freezing import CONFIG, FROZEN, LAZY, RED, RESIZED, RESUMED, REVIEWER, TODAY, storage_keys
from pictures import colour_name
from stillroom.backends.queue.redis import QUEUE
from stillroom.rules.claims import MARKER_KEY
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId, in_private_folder, variant_key, version_of
from stillroom.rules.recipes import RECIPE_FORMAT, Recipe
from stillroom.workflows.upkeep import claim, indexing
from stillroom.workflows.upkeep.audit import audit
from stillroom.workflows.upkeep.backfill import any_differs
from stillroom.workflows.upkeep.forecast import forecast
from stillroom.workflows.upkeep.repair import repair_now
from world import key_of, open_world

FIRST, *LATER = sorted(FROZEN.iterdir())
each_release = pytest.mark.parametrize("release", [FIRST, *LATER], ids=lambda folder: folder.name)
since_0007 = pytest.mark.parametrize("release", LATER, ids=lambda folder: folder.name)
EVERY = ["box", "exact", "hero", "set.16.avif", "set.16.png", "set.32.avif", "set.32.png", "thumb"]
# By the state in which it was frozen: the status, the colour and the variants that it must end with.
SETTLED = {
    "processed": ("processed", "red", ["hero", "thumb"]),
    "private": ("processed", "red", ["hero"]),
    "draft": ("processed", "red", ["hero", "thumb"]),
    "failed": ("failed", None, []),
    "replaced": ("processed", "blue", ["hero", "thumb"]),
    "replacement failed": ("failed", "red", ["hero", "thumb"]),
    "replacement pending": ("processed", "blue", ["hero", "thumb"]),
    "backfill due": ("processed", "red", ["thumb"]),
    "pending": ("processed", "red", EVERY),
    "processing": ("processed", "red", ["hero", "thumb"]),
}
SETTLED_SINCE_0007 = {
    "held": ("processed", None, []),
    "blocked": ("processed", None, []),
    "edit due": ("processed", "red", ["hero", "thumb"]),
    "watermark pending": ("processed", "red", ["marked", "top"]),
    "lazy due": ("processed", "red", ["hero"]),
}


def settled_in(release):
    return SETTLED if release == FIRST else SETTLED | SETTLED_SINCE_0007


def read(release, name):
    return json.loads((release / name).read_text(encoding="utf-8"))


@pytest.fixture
async def thawed(release, settings, shared_renderers, request):
    """The frozen service, migrated, with the clock at the moment of freezing."""
    stack = "main" if settings.database_url else "embedded"
    dump, frozen = (release / f"{stack}.sql").read_text(encoding="utf-8"), read(release, f"{stack}.json")
    if settings.database_url:
        request.getfixturevalue("postgres").sql(dump, settings.database_url)
    else:
        settings.data_dir.mkdir()
        with closing(sqlite3.connect(settings.data_dir / "stillroom.db")) as database:
            database.executescript(dump)
    async with open_world(settings, shared_renderers) as world:
        for key, text in frozen["objects"].items():
            await world.plant(key, base64.b64decode(text))
        world.advance(
            seconds=(datetime.fromisoformat(frozen["frozen_at"]) - datetime.now(UTC)).total_seconds()
        )
        yield world, frozen["images"]


def is_outdated(release):
    return not release.name.endswith(f"recipe-{RECIPE_FORMAT}")


async def take_claim(world):
    # Thawing is a restore, which schema 0001 could not tell. An embedded folder needs no command.
    if world.runtime.settings.database_url and await world.storage.get(MARKER_KEY):
        assert await claim.take(world.runtime)


async def original_of(world, images, alt):
    """Another release of Pillow would write the same picture in other bytes."""
    (image,) = [each for each in images if each["alt"] == alt]
    return (await world.http.get(f"/v1/images/{image['id']}/original")).content


async def state_of(world, image):
    image = await world.get(image)
    names = sorted(image["variants"])
    return image["status"], await world.colour_of(image, names[-1]) if names else None, names


@each_release
async def test_stored_images_open_whole_and_their_work_is_finished(thawed, release):
    world, images = thawed
    world.configure(CONFIG)
    for then, now in zip(images, await world.listed(), strict=True):
        # A private URL's signature follows the clock.
        signed = ("url", "variants", "srcset") if then["alt"] == "private" else ("previews",)
        same = [name for name in then if name not in signed]
        assert {name: now[name] for name in same} == {name: then[name] for name in same}

    red = await original_of(world, images, "processed")
    replay = await world.post(
        red, alt="processed", key="frozen", owner="a", source_id="s", metadata='{"é": 1}'
    )
    assert replay.headers["idempotent-replayed"] == "true"
    assert (await world.post(red, key="deleted")).status_code == 410

    world.configure("")
    await take_claim(world)
    await world.settle_for_good()
    assert {image["alt"]: await state_of(world, image) for image in images} == settled_in(release)
    assert [page.findings async for page in audit(world.runtime, world.renderers, deep=True)] == [[]]


@each_release
@pytest.mark.parametrize("settings", ["main"], indirect=True)
async def test_queued_jobs_are_run_from_their_exact_bytes(thawed, release, redis_server):
    (world, images), redis = thawed, redis_server.client()
    for job_id, data in read(release, "jobs.json").items():
        push(redis, job_id, data)
    async with consuming(world):
        await until(lambda: not redis.zcard(QUEUE))
    for image in images:
        if image["status"] == "pending":
            assert await state_of(world, image) == settled_in(release)[image["alt"]]


@since_0007
async def test_an_unfinished_upload_goes_on_and_a_deleted_source_id_is_known(thawed):
    world, tus, red = thawed[0], thawed[0].tus(), await original_of(*thawed, "processed")
    path = await tus.start(red, **RESUMED)
    assert await tus.offset(path) == 60

    image = await tus.finish(path, red)
    assert (image["owner"], image["position"], image["metadata"]) == ("b", 3, {"é": 1})
    assert (await world.http.get(f"/v1/images/{image['id']}/original")).content == red
    assert (await world.post(red, source_id="deleted", on_deleted="refuse")).status_code == 410


@each_release
def test_a_stored_recipe_keeps_its_storage_key(release):
    for keys in read(release, "keys.json").values():
        for key, text in keys.items():
            name, recipe = key.rpartition("/")[2].rpartition("-")[0], Recipe.loads(text)
            assert recipe.dumps() == text
            assert variant_key(version_of(key), "0" * 64, name, recipe, private=in_private_folder(key)) == key


def test_an_unchanged_preset_keeps_its_storage_key():
    for toml, keys in read(TODAY, "keys.json").items():
        assert storage_keys(toml) == keys


@pytest.mark.parametrize("settings", ["main"], indirect=True)
async def test_what_is_written_today_has_been_frozen(world, redis_server):
    assert TODAY.is_dir(), "a format has changed: run scripts/freeze-formats"
    job_id, frozen = next(iter(read(TODAY, "jobs.json").items()))
    _, image_id, number, lease = job_id.split(":")
    world.runtime.queue.submit(Job(VersionId(uuid.UUID(image_id), int(number)), int(lease)))
    redis = redis_server.client()
    await until(lambda: redis.exists(f"arq:job:{job_id}"))
    assert {**json.loads(redis.get(f"arq:job:{job_id}")), "et": 0} == {**json.loads(frozen), "et": 0}


@each_release
async def test_variants_of_an_older_recipe_format_and_centred_crops_are_rendered_again_only_when_that_is_asked_for(
    thawed, release
):
    (world, images), outdated = thawed, is_outdated(release)
    (image,) = [image for image in images if image["alt"] == "processed"]
    world.configure(RESIZED)
    await take_claim(world)
    await world.drain()
    assert (await world.get(image))["variants"] == image["variants"]
    assert await any_differs(world.runtime)
    offered = (await forecast(world.runtime)).collections
    assert {name: set(each.presets) for name, each in offered.items() if name == "papers"} == (
        {"papers": {"hero"}} if outdated else {}
    )

    await world.apply(RESIZED)
    assert (await world.get(image))["variants"] == image["variants"]
    await world.drain()
    for name, variant in (await world.get(image))["variants"].items():
        centred = name == "thumb" and release == FIRST
        assert (variant["url"] != image["variants"][name]["url"]) is (outdated or centred)
        assert (await world.browser.get(image["variants"][name]["url"])).status_code == 200
        assert await world.colour_of(image, name) == "red"
    assert not await any_differs(world.runtime)


@each_release
async def test_a_lost_variant_comes_back_at_its_url(thawed):
    world, images = thawed
    (image,) = [image for image in images if image["alt"] == "processed"]
    await world.storage.delete([key_of(image["variants"]["hero"])])
    await take_claim(world)
    found = [finding async for page in audit(world.runtime, world.renderers) for finding in page.findings]
    await repair_now(world.runtime, world.renderers, found)
    await world.drain()
    assert (await world.get(image))["variants"]["hero"]["url"] == image["variants"]["hero"]["url"]
    assert await world.colour_of(image, "hero") == "red"


@each_release
async def test_what_was_private_stays_so(thawed, release):
    world, images = thawed
    (private,) = [image for image in images if image["alt"] == "private"]
    assert await world.apply(RESIZED.replace(", private = true", "")) == []
    assert key_of((await world.get(private))["variants"]["hero"]) == key_of(private["variants"]["hero"])
    later = await world.processed(RED, collection="papers")
    assert key_of(later["variants"]["hero"]).startswith("private/")
    key = key_of((await world.get(private))["variants"]["hero"])
    assert key.startswith("private/")
    assert key == key_of(private["variants"]["hero"]) or is_outdated(release)


@since_0007
async def test_reviews_and_named_keys_still_hold(thawed):
    world, by_alt = thawed[0], {image["alt"]: image for image in thawed[1]}
    await take_claim(world)
    assert (await world.upload(await original_of(*thawed, "blocked")))["review"] == "held"
    for alt, colour in (("held", "red"), ("blocked", "green")):
        await world.reviewed(by_alt[alt], "approve", token=REVIEWER, was=alt)
        assert await world.colour_of(by_alt[alt]) == colour


@each_release
async def test_stored_images_can_be_searched_for_and_taken_down(thawed):
    world, by_alt = thawed[0], {image["alt"]: image for image in thawed[1]}
    image = by_alt["processed"]
    await take_claim(world)
    await indexing.add_captions(world.runtime)
    await indexing.add_sketches(world.runtime, world.renderers)
    assert [each["id"] for each in await world.listed(q="Processed")] == [image["id"]]
    similar = (await world.http.get(f"/v1/images/{(await world.processed(RED))['id']}/similar")).json()[
        "items"
    ]
    assert image["id"] in [each["id"] for each in similar] and by_alt["replaced"]["id"] not in str(similar)

    await world.reviewed(image, "block")
    assert (await world.browser.get(image["variants"]["hero"]["url"])).status_code == 404
    await world.clean()
    await world.reviewed(image, "approve", was="blocked")
    assert await world.colour_of(image) == "red"


@since_0007
async def test_edits_and_watermarks_are_still_rendered(thawed):
    world, by_alt = thawed[0], {image["alt"]: image for image in thawed[1]}
    await take_claim(world)
    await world.drain()
    hero = (await world.get(by_alt["edit due"]))["variants"]["hero"]
    assert (hero["width"], hero["height"]) == (48, 32)
    assert await world.colour_of(by_alt["watermark pending"], "marked") == "blue"


@since_0007
async def test_lazy_variants_are_kept_and_one_that_was_asked_for_is_made(thawed):
    world, by_alt = thawed[0], {image["alt"]: image for image in thawed[1]}
    world.configure(LAZY)
    await take_claim(world)
    await world.run(by_alt["lazy due"])
    for width in (16, 32):
        answer = await world.browser.get(
            f"/i/{by_alt['lazy due']['id']}/web?w={width}", follow_redirects=True
        )
        assert f"/web.{width}.webp-" in answer.url.path and colour_name(answer.content) == "red"

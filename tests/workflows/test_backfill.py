from fnmatch import fnmatch

import pytest

from pictures import BLUE, CUT_OFF, GREEN, RED
from stillroom.rules.errors import BadSetting, Undecodable
from stillroom.workflows.rendering import publish
from stillroom.workflows.upkeep import backfill
from world import key_of

BEFORE = "presets = { small.width = 100, large.width = 300 }"
AFTER = "presets = { small.width = 100, large.width = 200 }"


async def apply(world, toml):
    world.configure(toml)
    purged = []
    async for _ in backfill.apply(world.runtime, purged.append):
        pass
    return purged


async def widths(world, image):
    """Return what is listed, having checked that all of it downloads."""
    variants = (await world.get(image))["variants"]
    for variant in variants.values():
        (await world.browser.get(variant["url"])).raise_for_status()
    return {name: variant["width"] for name, variant in variants.items()}


async def test_a_plan_counts_and_changes_nothing(world):
    world.configure("presets = { kept.width = 50, small.width = 100, large.width = 300 }\n[collections.gone]")
    for data in (RED, BLUE):
        await world.processed(data)
    await world.processed(RED, collection="gone")
    assert await backfill.stale_digests(world.runtime) == []

    world.configure("presets = { kept.width = 50, large.width = 200, new.width = 10 }")
    world.writes.clear()
    plan = await backfill.plan(world.runtime)
    default = plan.collections["default"]
    assert default.presets == {"large": {"change": 2}, "new": {"add": 2}, "small": {"retire": 2}}
    assert plan.unconfigured == {"gone": 1}
    estimate = await backfill.estimate(world.runtime, world.renderers, default)
    assert (world.writes, await world.due()) == ([], [])

    await apply(world, "presets = { kept.width = 50, large.width = 200, new.width = 10 }")
    await world.drain()
    assert estimate.new_bytes == sum([await world.storage.size(key) for key in world.writes])
    assert not (await backfill.plan(world.runtime)).collections


async def test_only_the_changed_variant_is_rendered_and_the_old_one_stands_in(world):
    world.configure(BEFORE)
    image = await world.processed(RED)
    world.writes.clear()
    await apply(world, AFTER)
    await apply(world, AFTER)
    assert (await widths(world, image), (await world.get(image))["status"]) == (
        {"small": 100, "large": 300},
        "processed",
    )

    world.configure(BEFORE)  # The worker has not heard of the change.
    await world.drain()
    assert (await widths(world, image), len(world.writes)) == ({"small": 100, "large": 200}, 1)
    world.advance(days=6)
    await world.clean()
    assert (await world.browser.get(image["variants"]["large"]["url"])).status_code == 200
    await world.settle_for_good()
    assert len(await world.objects()) == 3


async def test_renaming_every_preset_leaves_no_gap(world):
    world.configure(BEFORE)
    image = await world.processed(RED)
    await apply(world, "presets.other.width = 20")
    assert await widths(world, image) == {"small": 100, "large": 300}
    await world.drain()
    assert await widths(world, image) == {"other": 20}


async def test_a_variant_that_cannot_be_made_leaves_the_old_one_served(world):
    world.configure(BEFORE)
    image = await world.processed(RED)
    await world.storage.delete([key for key in await world.objects() if key.startswith("originals/")])
    await apply(world, AFTER)
    await world.settle_for_good()
    assert (await widths(world, image), (await world.get(image))["status"]) == (
        {"small": 100, "large": 300},
        "processed",
    )
    assert await world.due() == []
    assert (await backfill.plan(world.runtime)).collections["default"].presets == {"large": {"change": 1}}


async def test_a_change_during_a_job_is_picked_up_before_publishing(world):
    world.configure(BEFORE)
    image = await world.upload(RED)
    async with world.paused(world.run(image), world.storage, "put"):
        await apply(world, AFTER)
    assert await widths(world, image) == {"small": 100, "large": 200}
    await world.settle_for_good()
    assert len(await world.objects()) == 3


@pytest.mark.parametrize(
    "moment", ["unrendered", "in grace", "due", "deleting", "deleted", "second look", "forgotten"]
)
async def test_changing_back_at_any_moment_of_clean_up_loses_nothing(world, moment):
    world.configure(BEFORE)
    image = await world.processed(RED)
    await apply(world, AFTER)

    async def change_back():
        await apply(world, BEFORE)
        await widths(world, image)
        await world.drain()

    if moment != "unrendered":
        await world.drain()
    if moment not in ("unrendered", "in grace"):
        world.advance(days=8)
    if moment in ("second look", "forgotten"):
        await world.clean()
        world.advance(hours=2)
    if moment == "forgotten":
        await world.clean()
    if moment in ("deleting", "second look"):
        async with world.paused(world.clean(), world.storage, "delete"):
            await change_back()
    elif moment == "deleted":
        await world.clean()
        await change_back()
    else:
        await change_back()

    assert await widths(world, image) == {"small": 100, "large": 300}
    await world.settle_for_good()
    assert (await widths(world, image), len(await world.objects())) == ({"small": 100, "large": 300}, 3)
    revived = (await world.get(image))["variants"] == image["variants"]
    assert revived == (moment in ("unrendered", "in grace", "due"))


async def test_a_collection_that_becomes_private_loses_its_public_files_at_once(world):
    superseded, overtaken, failing = [await world.processed(RED) for _ in range(3)]
    await world.run(await world.replace(superseded, BLUE))
    head = await world.replace(overtaken, BLUE)
    await world.run(await world.replace(failing, CUT_OFF))
    public = {key for key in await world.objects() if key.startswith("images/")}

    assert set(await apply(world, "collections.default.private = true")) == public
    await world.run(head)
    await world.clean()
    assert await world.colour_of(superseded) == "blue"
    await world.drain()
    await world.clean()
    assert not public & set(await world.objects())
    for image, colour in ((superseded, "blue"), (overtaken, "blue"), (failing, "red")):
        assert key_of((await world.get(image))["variants"]["hero"]).startswith("private/")
        assert await world.colour_of(image) == colour


@pytest.mark.parametrize("waited", [False, True], ids=["at once", "after the last look"])
async def test_apply_names_public_files_that_went_before_it_ran(world, waited):
    replaced, refocused, untouched = [await world.processed(RED) for _ in range(3)]
    await world.patch(refocused, focal={"x": 0, "y": 0})
    await world.settle_for_good()
    world.configure("collections.default.private = true")
    for data in (GREEN, BLUE):
        await world.run(await world.replace(replaced, data))
    await (world.settle_for_good() if waited else world.clean())

    purged = await apply(world, "collections.default.private = true")
    for image in (replaced, refocused, untouched):
        for variant in image["variants"].values():
            assert any(fnmatch(key_of(variant), line) for line in purged)
    assert f"images/{untouched['id']}/*" not in purged

    await world.settle_for_good()
    assert await apply(world, f"{BEFORE}\ncollections.default.private = true") == []


async def test_only_a_stated_configuration_publishes_private_images(world):
    world.configure("collections.default.private = true")
    image = await world.processed(RED)
    with pytest.raises(BadSetting, match="STILLROOM_CONFIG"):
        await apply(world, "")
    with pytest.raises(BadSetting, match="STILLROOM_CONFIG"):
        await backfill.check_against_stored(world.runtime, takes_uploads=True)
    assert await world.due() == []

    await apply(world, "collections.default.private = false")
    await world.drain()
    assert key_of((await world.get(image))["variants"]["hero"]).startswith("images/")


@pytest.mark.parametrize(
    ("presets", "left"), [(BEFORE, {"small": 100, "large": 300}), (AFTER, {"small": 100})]
)
async def test_nothing_stays_public_for_want_of_an_original(world, presets, left):
    world.configure(BEFORE)
    image = await world.processed(RED)
    await world.storage.delete([key for key in await world.objects() if key.startswith("originals/")])
    await apply(world, f"{presets}\ncollections.default.private = true")
    for _ in range(3):
        await world.drain()
        world.advance(seconds=10)
    await world.clean()
    assert await widths(world, image) == left
    assert {key.partition("/")[0] for key in await world.objects()} == {"private"}


async def test_a_failed_version_s_public_files_go_too(world):
    image = await world.upload(RED)
    async with world.paused(world.run(image), world.storage, "put", call=2) as job:
        job.cancel()
    await world.sql("UPDATE version SET status = 'failed', due_at = NULL")
    assert len(await apply(world, "collections.default.private = true")) == 1
    await world.clean()
    assert [key.partition("/")[0] for key in await world.objects()] == ["originals"]


async def test_a_process_with_an_old_configuration_keeps_a_replacement_private(world):
    world.configure("collections.default.private = true")
    image = await world.processed(RED)
    world.configure("")
    await world.replace(image, GREEN)
    await world.run(await world.replace(image, BLUE))
    assert await world.colour_of(image) == "blue"
    assert not [key for key in await world.objects() if key.startswith("images/")]


async def test_giving_up_spares_a_preset_that_was_corrected_meanwhile(world):
    world.configure(BEFORE)
    image = await world.processed(RED)
    await apply(world, "presets.large.width = 250")

    async def refuse(*_, **__):
        raise Undecodable("Not at this size.")
        yield

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(world.renderers, "render", refuse)
        async with world.paused(world.run(image), publish, "give_up"):
            await apply(world, AFTER)
    await world.drain()
    assert await widths(world, image) == {"small": 100, "large": 200}


async def test_a_repair_goes_before_backfill(world):
    world.configure(BEFORE)
    *_, last = [await world.processed(RED) for _ in range(3)]
    await apply(world, AFTER)
    await world.storage.delete([key_of(last["variants"]["small"])])
    await world.browser.get(last["variants"]["small"]["url"])
    assert str((await world.due())[0].version.image_id) == last["id"]

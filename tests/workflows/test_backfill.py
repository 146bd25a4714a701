import pytest

from pictures import BLUE, RED
from stillroom.rules.errors import Undecodable
from stillroom.workflows.rendering import publish
from stillroom.workflows.upkeep import backfill
from stillroom.workflows.upkeep.forecast import estimate, forecast
from world import key_of

BEFORE = "presets = { small.width = 100, large.width = 300 }"
AFTER = "presets = { small.width = 100, large.width = 200 }"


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
    assert not await backfill.any_differs(world.runtime)

    world.configure("presets = { kept.width = 50, large.width = 200, new.width = 10 }")
    world.writes.clear()
    plan = await forecast(world.runtime)
    default = plan.collections["default"]
    assert default.presets == {"large": {"change": 2}, "new": {"add": 2}, "small": {"retire": 2}}
    assert plan.unconfigured == {"gone": 1}
    cost = await estimate(world.runtime, world.renderers, default)
    assert (world.writes, await world.due()) == ([], [])

    await world.apply("presets = { kept.width = 50, large.width = 200, new.width = 10 }")
    await world.drain()
    assert cost.new_bytes == sum([await world.storage.size(key) for key in world.writes])
    assert not (await forecast(world.runtime)).collections


async def test_only_the_changed_variant_is_rendered_and_the_old_one_stands_in(world):
    world.configure(BEFORE)
    image = await world.processed(RED)
    world.writes.clear()
    await world.apply(AFTER)
    await world.apply(AFTER)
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
    await world.apply("presets.other.width = 20")
    assert await widths(world, image) == {"small": 100, "large": 300}
    await world.drain()
    assert await widths(world, image) == {"other": 20}


async def test_a_variant_that_cannot_be_made_leaves_the_old_one_served(world):
    world.configure(BEFORE)
    image = await world.processed(RED)
    await world.storage.delete([key for key in await world.objects() if key.startswith("originals/")])
    await world.apply(AFTER)
    await world.settle_for_good()
    assert (await widths(world, image), (await world.get(image))["status"]) == (
        {"small": 100, "large": 300},
        "processed",
    )
    assert await world.due() == []
    assert (await forecast(world.runtime)).collections["default"].presets == {"large": {"change": 1}}


async def test_a_change_during_a_job_is_picked_up_before_publishing(world):
    world.configure(BEFORE)
    image = await world.upload(RED)
    async with world.paused(world.run(image), world.storage, "put"):
        await world.apply(AFTER)
    assert await widths(world, image) == {"small": 100, "large": 200}
    await world.settle_for_good()
    assert len(await world.objects()) == 3


@pytest.mark.parametrize(
    "moment", ["unrendered", "in grace", "due", "deleting", "deleted", "second look", "forgotten"]
)
async def test_changing_back_at_any_moment_of_clean_up_loses_nothing(world, moment):
    world.configure(BEFORE)
    image = await world.processed(RED)
    await world.apply(AFTER)

    async def change_back():
        await world.apply(BEFORE)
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


async def test_giving_up_spares_a_preset_that_was_corrected_meanwhile(world):
    world.configure(BEFORE)
    image = await world.processed(RED)
    await world.apply("presets.large.width = 250")

    async def refuse(*_, **__):
        raise Undecodable("Not at this size.")
        yield

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(world.renderers, "render", refuse)
        async with world.paused(world.run(image), publish, "give_up"):
            await world.apply(AFTER)
    await world.drain()
    assert await widths(world, image) == {"small": 100, "large": 200}


async def test_a_repair_goes_before_backfill(world):
    world.configure(BEFORE)
    *_, last = [await world.processed(RED) for _ in range(3)]
    await world.apply(AFTER)
    await world.storage.delete([key_of(last["variants"]["small"])])
    await world.browser.get(last["variants"]["small"]["url"])
    assert str((await world.due())[0].version.image_id) == last["id"]

import errno
import uuid
from pathlib import Path

import pytest
from PIL import Image

from pictures import BLUE, CUT_OFF, GREEN, RED, encoded, picture
from stillroom.backends.storage import NotDeleted
from stillroom.workflows.upkeep.audit import audit
from stillroom.workflows.upkeep.repair import Patrol, repair_now
from world import key_of


async def findings(world, deep=False):
    return [
        finding
        async for page in audit(world.runtime, world.renderers, deep=deep)
        for finding in page.findings
    ]


async def test_grace_starts_only_once_a_newer_version_is_live(world):
    image = await world.processed(RED)
    await world.replace(image, GREEN)
    await world.replace(image, CUT_OFF)
    await world.settle_for_good()
    assert len(await world.objects()) == 6

    await world.run(await world.replace(image, BLUE))
    world.advance(days=6)
    await world.clean()
    assert len(await world.objects()) == 10
    world.advance(days=2)
    await world.clean()
    assert (len(await world.objects()), await world.colour_of(image)) == (4, "blue")


async def test_a_deleted_image_leaves_a_tombstone_and_nothing_else(world):
    image = await world.processed(RED)
    await world.delete(image)
    await world.clean()
    assert await world.objects() == []
    await world.plant(key_of(image["variants"]["hero"]), b"from a frozen writer")
    await world.settle_for_good()
    assert await world.objects() == await world.sql("SELECT * FROM blob") == []


async def test_an_upload_that_outlasts_its_staging_row_is_stored_anew(world):
    async with world.paused(world.post(RED), world.storage, "put") as slow:
        await world.clean()
        assert await world.sql("SELECT state FROM blob") == [("staging",)]
        await world.settle_for_good()
    await world.settle_for_good()
    assert (await world.colour_of(slow.result().json()), len(await world.objects())) == ("red", 4)


async def test_the_audit_names_each_difference_and_repairs_only_what_is_safe(world):
    first, second, third, deleted = [
        await world.processed(data) for data in (RED, BLUE, GREEN, picture("yellow"))
    ]
    await world.delete(deleted)
    await world.settle_for_good()
    assert await findings(world, deep=True) == []

    thumb, card, hero = (key_of(first["variants"][name]) for name in ("thumb", "card", "hero"))
    rewritten = key_of(second["variants"]["hero"])
    lost, rotten = [key for key in await world.objects() if key.startswith("originals/")][1:]
    unknown = hero.replace(first["id"], str(uuid.uuid4()))
    strays = [hero.replace("/v1/", "/v7/"), key_of(deleted["variants"]["hero"])]
    await world.storage.delete([thumb, lost, key_of(second["variants"]["thumb"])])
    await world.plant(card, (await world.storage.get(card))[:-40])
    await world.plant(hero, (await world.storage.get(hero))[:-1] + b"\x7f")
    await world.plant(rotten, b"\0" * third["original"]["bytes"])
    await world.plant(rewritten, encoded(Image.effect_noise((400, 300), 9), "WEBP"))
    for key in (unknown, *strays, f"originals/{first['id']}/x.jpg", "notes.txt"):
        await world.plant(key, b"x")

    beyond_repair = {
        lost: "original_missing",
        rotten: "original_damaged",
        key_of(second["variants"]["thumb"]): "variant_missing",
        rewritten: "variant_rewritten",
        unknown: "unknown_object",
        "notes.txt": "unknown_object",
        f"originals/{first['id']}/x.jpg": "stray_original",
    }
    mendable = {thumb: "variant_missing", card: "variant_damaged", hero: "variant_damaged"}
    mendable |= dict.fromkeys(strays, "stray_variant")
    found = await findings(world, deep=True)
    assert {key: kind for kind, key in found} == beyond_repair | mendable
    assert {key for _, key in await findings(world)} == {*beyond_repair, *mendable} - {hero, rotten}

    for _ in range(3):
        await repair_now(world.runtime, world.renderers, found)
        world.advance(seconds=10)
    await world.clean()
    assert set(strays) & set(await world.objects()) == {strays[0]}  # The deleted image's gets no grace.
    await world.settle_for_good()
    assert not set(strays) & set(await world.objects())
    assert {key: kind for kind, key in await findings(world, deep=True)} == beyond_repair
    assert await world.get(first) == first
    assert (await world.get(second))["status"] == "processed"


async def test_work_in_progress_is_no_finding(world):
    image = await world.upload(RED)
    async with world.paused(world.run(image), world.storage, "put", call=2):
        assert await findings(world, deep=True) == []


async def test_the_patrol_works_through_the_store_a_page_at_a_time(world, monkeypatch):
    monkeypatch.setattr("stillroom.workflows.upkeep.audit.PAGE", 3)
    monkeypatch.setattr("stillroom.workflows.upkeep.repair.PAGE", 3)
    images = [await world.processed(data) for data in (RED, BLUE)]
    await world.storage.delete([key_of(image["variants"]["hero"]) for image in images])
    patrol = Patrol(world.runtime, world.renderers)
    for expected in (1, 2):
        await patrol.step()
        assert len(await world.due()) == expected
    await world.drain()
    assert [await world.colour_of(image) for image in images] == ["red", "blue"]


async def test_the_same_bytes_mend_a_served_image_whose_original_is_lost(world):
    image = await world.processed(RED)
    await world.storage.delete([key for key in await world.objects() if key.startswith("originals/")])
    await Patrol(world.runtime, world.renderers).step()
    assert (await world.replace(image, RED))["version"] == 2
    assert (await world.http.get(f"/v1/images/{image['id']}/original")).content == RED


@pytest.mark.parametrize("settings", ["embedded"], indirect=True)
async def test_one_undeletable_file_does_not_keep_the_rest_of_its_batch(world, monkeypatch):
    for data in (RED, GREEN, BLUE):
        await world.processed(data, owner="a")
    stuck, unlink = (await world.objects())[0], Path.unlink

    def refuse_one(path, **options):
        if str(path).endswith(stuck):
            raise PermissionError(errno.EPERM, "Operation not permitted")
        unlink(path, **options)

    await world.http.delete("/v1/owners/a")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", refuse_one)
        with pytest.raises(NotDeleted, match=stuck):
            await world.clean()
    assert await world.objects() == [stuck]
    assert await world.sql("SELECT key FROM blob WHERE state <> 'purged'") == [(stuck,)]
    await world.settle_for_good()
    assert await world.objects() == []

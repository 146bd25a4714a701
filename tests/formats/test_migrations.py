import asyncio
import uuid
from contextlib import nullcontext

import pytest
from alembic import command
from alembic.script import ScriptDirectory

from pictures import BLUE, GREEN, RED, picture
from stillroom.backends.catalog.revision import NEEDED_REVISION
from stillroom.backends.catalog.schema import alembic_config, migrate
from stillroom.rules.edits import Edits
from stillroom.rules.errors import BadSetting
from stillroom.workflows.library.withdrawals import keys_to_refuse
from stillroom.workflows.runtime import open_catalog
from stillroom.workflows.upkeep import configured
from world import key_of, open_world


async def test_alembic_check_finds_no_drift_from_the_tables(world):
    async with world.runtime.catalog.writer.begin() as connection:
        await connection.run_sync(lambda sync: command.check(alembic_config(sync)))


def test_the_code_needs_the_newest_revision():
    assert ScriptDirectory.from_config(alembic_config(None)).get_heads() == [NEEDED_REVISION]


@pytest.mark.parametrize("settings", ["main"], indirect=True)
async def test_several_migrations_at_once_run_it_once(settings):
    catalogs = [open_catalog(settings) for _ in range(4)]
    results = await asyncio.gather(*map(migrate, catalogs))
    assert sorted(before or "" for before, _ in results) == ["", *[NEEDED_REVISION] * 3]
    for catalog in catalogs:
        await catalog.close()


async def test_a_newer_schema_is_used_and_left_alone_and_an_older_one_is_named(world):
    await world.sql("ALTER TABLE version ADD COLUMN from_the_future TEXT")
    await world.sql("UPDATE alembic_version SET version_num = '9999'")
    assert await migrate(world.runtime.catalog) == ("9999", "9999")
    assert (await world.processed(RED))["status"] == "processed"
    assert (await world.browser.get("/statusz")).status_code == 200

    await world.sql("UPDATE alembic_version SET version_num = '0000'")
    assert "stillroom migrate" in (await world.browser.get("/statusz")).json()["detail"]


async def test_privacy_and_failures_that_schema_0001_only_implied_are_stored(settings):
    catalog, ids = open_catalog(settings), [uuid.UUID(int=number) for number in range(1, 4)]
    # A public image that lacks a variant, one that a replacement made private, and one that always was.
    rows = [("mixed", "images", "abandoned", "incomplete"), ("mixed", "private", "stored", "incomplete")]
    rows.append(("papers", "private", "stored", "current"))
    async with catalog.writer.begin() as connection:
        await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), "0001"))
        for id, (collection, folder, state, digest) in zip(ids, rows, strict=True):
            for statement in (
                "INSERT INTO image (id, collection, position, metadata_json, head, live, created_at) "
                f"VALUES ('{id.hex}', '{collection}', 0, '{{}}', 1, 1, '2027-01-01')",
                "INSERT INTO version (image_id, number, status, original_key, sha256, size, mime_type, width, height, "
                "presets_digest, recipe_format, bulk, lease, lost_leases, attempts, setbacks, created_at) VALUES "
                f"('{id.hex}', 1, 'processed', '', '', 1, '', 1, 1, '{digest}', 1, false, 1, 0, 0, 0, '2027-01-01')",
                "INSERT INTO blob (key, image_id, version, name, recipe, state, damaged) "
                f"VALUES ('{folder}/{id}/v1/hero.webp', '{id.hex}', 1, 'hero', '', '{state}', false)",
            ):
                await connection.exec_driver_sql(statement)
    await catalog.close()

    async with open_world(settings) as world:
        assert await world.sql("SELECT private FROM image ORDER BY id") == [(False,), (True,), (True,)]
        assert await world.sql("SELECT name, visibility FROM collection ORDER BY name") == [
            ("mixed", "closing"),
            ("papers", "private"),
        ]
        assert [bool(image["error"]) for image in await world.listed()] == [False, False, True]
        assert [data["image_id"] for data in await world.events("image.withdrawn")] == [str(ids[1])]


async def at_0007(settings, *statements):
    """Take a database back to the schema of 0.2.0, and change it as an earlier release might have."""
    added = ("image.withdrawn_through", "version.withdraws_earlier", "blob.withdrawn")
    back = ["DROP INDEX ix_blob_exposed", "UPDATE alembic_version SET version_num = '0007'"]
    back += ["ALTER TABLE {} DROP COLUMN {}".format(*column.split(".")) for column in added]
    catalog = open_catalog(settings)
    async with catalog.writer.begin() as connection:
        for statement in (*back, *statements):
            await connection.exec_driver_sql(statement)
    await catalog.close()


async def test_private_images_that_0_1_0_left_unmarked_beside_a_newer_release_stay_private(settings):
    async with open_world(settings) as world:
        public, held = await world.processed(RED), await world.processed(RED, hold=True)
        world.configure("collections.default.private = true")
        await world.run(await world.replace(replaced := await world.processed(RED), BLUE))
        pending = await world.upload(RED)
    await at_0007(settings, "UPDATE image SET private = false", "UPDATE collection SET visibility = 'public'")

    async with open_world(settings) as world:
        await world.drain()
        images = [
            await world.get(image) for image in (public, held, replaced, pending, await world.upload(RED))
        ]
        assert [image["private"] for image in images] == [False, False, True, True, True]
        assert not [key for key in world.writes if key.startswith("images/")]
        assert [data["image_id"] for data in await world.events("image.withdrawn")] == [replaced["id"]]


@pytest.mark.parametrize(("toml", "needs_file"), [("", False), ("presets.small.width = 60", True)])
async def test_the_stored_presets_show_whether_an_earlier_release_had_a_file(settings, toml, needs_file):
    async with open_world(settings) as world:
        world.configure(toml)
        await world.processed(RED)
    await at_0007(settings)

    async with open_world(settings) as world:
        with pytest.raises(BadSetting, match="STILLROOM_CONFIG") if needs_file else nullcontext():
            await configured.require_file_if_ever_used(world.runtime)


async def test_files_that_0_2_0_withdrew_are_listed_for_an_outage(settings):
    async with open_world(settings) as world:
        deleted, blocked, replaced = [await world.processed(data) for data in (RED, BLUE, RED)]
        await world.run(await world.replace(replaced, GREEN))
        await world.delete(deleted)
        await world.decide(blocked, "block")
    await at_0007(settings)

    async with open_world(settings) as world, world.runtime.catalog.reading() as db:
        withdrawn = {key_of(each) for image in (deleted, blocked) for each in image["variants"].values()}
        assert set(await keys_to_refuse(db)) == withdrawn


async def test_apply_gives_a_long_picture_that_0_2_0_held_its_whole_preview(settings, monkeypatch):
    async with open_world(settings) as world:
        with monkeypatch.context() as patch:
            patch.setattr("stillroom.rules.variants.whole_preview", lambda *_: None)
            image = await world.processed(picture("red", (300, 4000)), hold=True)
    await at_0007(settings)

    async with open_world(settings) as world:
        await world.apply("")
        await world.drain()
        assert (await world.get(image))["previews"]["whole.preview"]["width"] == 300


async def test_apply_withdraws_what_a_crop_in_0_2_0_left_public(settings, monkeypatch):
    async with open_world(settings) as world:
        image = await world.processed(RED)
        with monkeypatch.context() as patch:
            patch.setattr(Edits, "hides_part_of", lambda *_: False)
            await world.patch(image, crop={"x": 0, "y": 0, "width": 0.5, "height": 1})
            await world.drain()
    await at_0007(settings)

    async with open_world(settings) as world:
        await world.apply("")
        assert (await world.browser.get(image["url"])).status_code == 302

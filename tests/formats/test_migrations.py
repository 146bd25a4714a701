import asyncio
import uuid

import pytest
from alembic import command
from alembic.script import ScriptDirectory

from pictures import RED
from stillroom.backends.catalog.revision import NEEDED_REVISION
from stillroom.backends.catalog.schema import alembic_config, migrate
from stillroom.workflows.runtime import open_catalog
from world import open_world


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
    assert (await world.browser.get("/readyz")).status_code == 200

    await world.sql("UPDATE alembic_version SET version_num = '0000'")
    assert "stillroom migrate" in (await world.browser.get("/readyz")).json()["detail"]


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

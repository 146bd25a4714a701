import asyncio

import pytest
from alembic import command
from alembic.script import ScriptDirectory

from pictures import RED
from stillroom.backends.catalog.revision import NEEDED_REVISION
from stillroom.backends.catalog.schema import alembic_config, migrate
from stillroom.workflows.runtime import open_catalog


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

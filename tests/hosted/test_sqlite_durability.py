import pytest
from sqlalchemy import text


@pytest.mark.parametrize("settings", ["embedded"], indirect=True)
@pytest.mark.parametrize("pragma", ["fullfsync", "checkpoint_fullfsync"])
async def test_commits_and_checkpoints_flush_the_drive_s_cache_on_a_mac(world, pragma):
    for borrow in (world.runtime.catalog.transaction, world.runtime.catalog.reading):
        async with borrow() as db:
            assert await db.scalar(text(f"PRAGMA {pragma}")) == 1

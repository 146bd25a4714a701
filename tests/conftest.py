import os

import pytest

from stillroom.settings import Settings
from stillroom.workflows.upkeep import claim
from world import open_world

pytest_plugins = ["fixtures_servers"]


@pytest.fixture(params=["main", "embedded"])
def settings(request, tmp_path, monkeypatch):
    """Settings for an empty service, on each stack in turn."""
    for name in [name for name in os.environ if name.startswith(("STILLROOM_", "AWS_"))]:
        monkeypatch.delenv(name)
    if request.param == "embedded":
        yield Settings(data_dir=tmp_path / "data")
        return
    postgres, redis, s3 = map(request.getfixturevalue, ("postgres", "redis_server", "s3"))
    for name, value in s3.env.items():
        monkeypatch.setenv(name, value)
    redis.flush()
    database = postgres.create_database()
    yield Settings(database_url=database, redis_url=redis.url, storage_url=s3.fresh_url(), data_dir=tmp_path)
    postgres.drop_database(database)


@pytest.fixture
async def world(settings):
    async with open_world(settings) as world:
        await claim.check(world.runtime)  # As at start-up.
        yield world

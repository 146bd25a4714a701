import asyncio
import gc
import os
import shutil

import pytest

from reusing import reused_world
from stillroom.backends.renderer import RendererPool
from stillroom.backends.tasks import cancel_all
from stillroom.rules.config import Config
from stillroom.settings import Settings
from stillroom.workflows.runtime import open_runtime
from stillroom.workflows.upkeep import claim
from world import open_world

pytest_plugins = ["fixtures_servers"]


def _is_spared(item):
    """Whether it is an embedded case in a `main_stack_only` file, of a test that names no stack itself."""
    return (
        item.get_closest_marker("main_stack_only")
        and "settings" in item.fixturenames
        and item.callspec.params["settings"] == "embedded"
        and not any(mark.args[0] == "settings" for mark in item.iter_markers("parametrize"))
    )


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if not _is_spared(item)]
    # The longest tests go first, or the run could end with one worker busy and the others idle.
    items.sort(key=lambda item: item.path.parent.name not in ("faults", "hosted"))


def pytest_collection_finish():
    gc.freeze()  # Or every full collection walks through all that has been imported.


@pytest.fixture(params=["main", "embedded"])
def settings(request, tmp_path, monkeypatch):
    """Settings for an empty service, on each stack in turn. Only a `world` finds its database migrated."""
    migrated = "world" in request.fixturenames
    for name in [name for name in os.environ if name.startswith(("STILLROOM_", "AWS_"))]:
        monkeypatch.delenv(name)
    if request.param == "embedded":
        if migrated:
            (tmp_path / "data").mkdir(mode=0o700)
            shutil.copy(request.getfixturevalue("migrated_sqlite"), tmp_path / "data")
        yield Settings(data_dir=tmp_path / "data")
        return
    postgres, redis, s3 = map(request.getfixturevalue, ("postgres", "redis_server", "s3"))
    for name, value in s3.env.items():
        monkeypatch.setenv(name, value)
    redis.flush()
    if migrated and _may_reuse(request):
        kept = request.getfixturevalue("kept_runtime").settings
        yield kept.model_copy(update={"redis_url": redis.url, "data_dir": tmp_path})
        return
    database = postgres.create_database(request.getfixturevalue("migrated_postgres") if migrated else None)
    yield Settings(database_url=database, redis_url=redis.url, storage_url=s3.fresh_url(), data_dir=tmp_path)
    postgres.drop_database(database)


def _may_reuse(request):
    """In other folders, tests alter or break the backends themselves."""
    in_folder = request.path.parent.name in ("api", "workflows")
    return in_folder and not request.node.get_closest_marker("own_backends")


@pytest.fixture(scope="module")
async def kept_runtime(postgres, migrated_postgres, s3):
    """`settings` asks for this, once it has set the variables for S3."""
    database = postgres.create_database(migrated_postgres)
    async with open_runtime(Settings(database_url=database, storage_url=s3.fresh_url()), Config()) as runtime:
        yield runtime
    postgres.drop_database(database)


@pytest.fixture(scope="module")
async def shared_renderers():
    """They end with the module, since the pool's own tests count this process's children."""
    async with RendererPool(2) as pool:
        yield pool


@pytest.fixture
async def world(request, settings, shared_renderers):
    if settings.database_url and _may_reuse(request):
        opening = reused_world(request.getfixturevalue("kept_runtime"), settings, shared_renderers)
    else:
        opening = open_world(settings, shared_renderers)
    earlier = asyncio.all_tasks()
    async with opening as world:
        await claim.check(world.runtime)  # As at start-up.
        yield world
    # The loop goes on, so a task that was left running could write to the next test's database.
    await cancel_all(*asyncio.all_tasks() - earlier - {asyncio.current_task()})

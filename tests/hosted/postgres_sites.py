"""What the tests of hosted PostgreSQL share. Files are kept in a folder, since only the database matters."""

import asyncio
import secrets
import time
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from sqlalchemy import text

from faults.outside import PATIENCE
from pictures import RED
from rig.processes import run
from stillroom.rules.config import Config
from stillroom.rules.errors import BadSetting, Misconfigured
from stillroom.settings import Settings
from stillroom.workflows.runtime import migrate, open_runtime
from stillroom.workflows.upkeep import claim
from world import open_world


@asynccontextmanager
async def started(url, folder):
    async with open_world(Settings(database_url=url, data_dir=folder)) as world:
        await claim.check(world.runtime)
        yield world


async def assert_works(url, folder):
    async with started(url, folder) as world:
        assert await world.colour_of(await world.processed(RED)) == "red"


async def refusal(url, folder, *, migrating=True):
    """Return what stops `migrate`, or else the other commands, at once. An outage, which is waited out, raises."""
    with pytest.raises((Misconfigured, BadSetting)) as stopped:
        async with open_runtime(Settings(database_url=url, data_dir=folder), Config()) as runtime:
            await (migrate(runtime.catalog) if migrating else claim.check(runtime))
    assert "\n" not in str(stopped.value)
    return str(stopped.value)


def last_words(command, url):
    """Return the one line that a real process stops with."""
    result = run(command, {"STILLROOM_DATABASE_URL": url, "STILLROOM_API_KEYS": "a-key-for-tests"}, PATIENCE)
    assert result.returncode == 2 and result.stderr.count("\n") == 1, result.stderr
    return result.stderr


def new_user(postgres, url, password=None):
    """Return the name of a role with no grants, and the URL with that name and no password."""
    name = f"user_{secrets.token_hex(4)}"
    postgres.sql(f"CREATE ROLE {name} LOGIN" + (f" PASSWORD '{password}'" if password else ""))
    return name, url.replace("//stillroom@", f"//{name}@")


async def on_every_connection(borrow, count, query):
    """Return the set of answers from `count` connections, all borrowed at once."""
    async with AsyncExitStack() as held:
        borrowed = [await held.enter_async_context(borrow()) for _ in range(count)]
        return {await db.scalar(text(query)) for db in borrowed}


async def until(holds):
    give_up = time.monotonic() + PATIENCE
    while not await holds():
        assert time.monotonic() < give_up, "the awaited state never came"
        await asyncio.sleep(0.05)


async def until_ready(world):
    async def ready():
        return (await world.browser.get("/statusz")).status_code == 200

    await until(ready)

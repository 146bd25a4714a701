"""What becomes of connections to PostgreSQL."""

import asyncio
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest
from sqlalchemy import text

from hosted.postgres_sites import on_every_connection
from rig.ports import HOST
from stillroom.backends.catalog import bookmarks, engines
from stillroom.backends.catalog.database import Catalog
from stillroom.rules.errors import Unavailable

BACKEND = text("SELECT pg_backend_pid()")
WAITING = text("SELECT count(*) FROM pg_locks WHERE NOT granted")
pytestmark = pytest.mark.parametrize("settings", ["main"], indirect=True)


@asynccontextmanager
async def one_writer(settings):
    catalog = Catalog(settings.database_url, Path(), connections=2)
    try:
        yield catalog
    finally:
        await catalog.close()


async def test_an_error_rolls_back_and_keeps_the_connection(world, settings):
    async with one_writer(settings) as catalog:
        with pytest.raises(ZeroDivisionError):
            async with catalog.transaction() as db:
                before = await db.scalar(BACKEND)
                await bookmarks.put(db, "mark", "undone")
                raise ZeroDivisionError
        async with catalog.transaction() as db:
            assert (await db.scalar(BACKEND), await bookmarks.get(db, "mark")) == (before, None)


async def test_a_transaction_whose_session_has_ended_does_not_pass_for_committed(world, postgres):
    with pytest.raises(Unavailable):
        async with world.runtime.catalog.transaction() as db:
            await bookmarks.put(db, "mark", "lost")
            postgres.sql(f"SELECT pg_terminate_backend({await db.scalar(BACKEND)}, 30000)")
    async with world.runtime.catalog.reading() as db:
        assert await bookmarks.get(db, "mark") is None


async def test_a_transaction_that_is_cancelled_while_it_waits_gives_up_its_locks_and_its_place(
    world, settings
):
    async def wait_holding_another():
        async with catalog.transaction() as db:
            await db.lock("another")
            await db.lock("contested")

    async with one_writer(settings) as catalog, world.runtime.catalog.transaction(60) as holder:
        await holder.lock("contested")
        waiting = asyncio.create_task(wait_holding_another())
        while not await holder.scalar(WAITING):
            await asyncio.sleep(0.01)
        waiting.cancel()
        await asyncio.wait([waiting])
        async with catalog.transaction(3) as db:
            await db.lock("another")
        assert not await holder.scalar(WAITING)


async def test_no_more_connections_are_opened_than_were_allowed(world, settings):
    async def backend():
        async with catalog.transaction() as db:
            return await db.scalar(BACKEND)

    async with one_writer(settings) as catalog:
        assert len(set(await asyncio.gather(*(backend() for _ in range(10))))) == 1


@asynccontextmanager
async def behind_a_gateway(settings, postgres):
    """Yield a catalog with all of its connections open, and what makes the gateway forget them with no word."""
    known, tasks = set(), []

    async def carry(source, target):
        with suppress(OSError):
            while data := await source.read(2**16):
                if target in known:
                    target.write(data)
        if target in known:
            target.close()

    async def relay(from_client, to_client):
        from_server, to_server = await asyncio.open_connection(HOST, postgres.port)
        known.update((to_client, to_server))
        tasks.append(asyncio.current_task())
        try:
            await asyncio.gather(carry(from_client, to_server), carry(from_server, to_client))
        except asyncio.CancelledError:
            to_client.close()
            to_server.close()

    gateway = await asyncio.start_server(relay, HOST)
    url = settings.database_url.replace(f":{postgres.port}/", f":{gateway.sockets[0].getsockname()[1]}/")
    catalog = Catalog(url, Path(), connections=8)
    try:
        for borrow in (catalog.reading, catalog.transaction):
            assert len(await on_every_connection(borrow, 4, "SELECT pg_backend_pid()")) == 4
        yield catalog, known.clear
    finally:
        await catalog.close()
        gateway.close()
        for task in tasks:
            task.cancel()


async def test_one_silent_connection_gives_away_all_the_others(world, settings, postgres):
    async with behind_a_gateway(settings, postgres) as (catalog, forget):
        forget()
        with pytest.raises(Unavailable, match="in time"):
            async with catalog.reading(0.2) as db:
                await db.scalar(BACKEND)
        for borrow in (catalog.reading, catalog.transaction):
            assert len(await on_every_connection(borrow, 4, "SELECT pg_backend_pid()")) == 4


async def test_a_connection_is_replaced_before_a_gateway_would_forget_it(
    world, settings, postgres, monkeypatch
):
    async with behind_a_gateway(settings, postgres) as (catalog, forget):
        forget()
        monkeypatch.setattr(engines, "CONNECTION_SECONDS", 0)
        for borrow in (catalog.reading, catalog.transaction):
            assert len(await on_every_connection(borrow, 4, "SELECT pg_backend_pid()")) == 4


async def test_a_rollback_on_a_silent_connection_ends_and_leaves_the_error_as_it_was(
    world, settings, postgres
):
    async with behind_a_gateway(settings, postgres) as (catalog, forget):
        with pytest.raises(ZeroDivisionError):
            async with catalog.transaction(600) as db:
                await db.scalar(BACKEND)
                forget()
                raise ZeroDivisionError
        assert len(await on_every_connection(catalog.transaction, 4, "SELECT pg_backend_pid()")) == 4

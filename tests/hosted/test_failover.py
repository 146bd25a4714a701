"""PostgreSQL stops taking writes, and later takes them again."""

import asyncio
from contextlib import contextmanager, suppress

import pytest

from faults.outside import eventually, probe
from faults.sites import main_site
from hosted.postgres_sites import on_every_connection, started, until, until_ready
from pictures import BLUE, GREEN, RED
from rig.ports import HOST
from rig.servers import PgBouncer, Postgres
from stillroom.backends.catalog.hosts import Hosts
from stillroom.backends.catalog.url import parse
from stillroom.workflows.upkeep import claim


@contextmanager
def database_read_only(postgres, url):
    postgres.begin_read_only(url)
    yield
    postgres.end_read_only(url)


@contextmanager
def server_read_only(postgres, url):
    set_server_read_only(postgres, "on")
    try:
        yield
    finally:
        set_server_read_only(postgres, "off")


def set_server_read_only(postgres, value):
    postgres.sql(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
    postgres.sql("SELECT pg_reload_conf()")
    eventually(lambda: postgres.sql("SHOW default_transaction_read_only") == [value])


def catch_up(standby, primary):
    [position] = primary.sql("SELECT pg_current_wal_lsn()")
    eventually(lambda: standby.sql(f"SELECT pg_last_wal_replay_lsn() >= '{position}'") == ["t"])


def on_hosts(url, *servers):
    return f"postgresql://stillroom@{','.join(f'{HOST}:{each.port}' for each in servers)}/{url.rpartition('/')[2]}"


async def assert_only_reads(world, image):
    async def says_why():
        return "read-only" in (await world.browser.get("/statusz")).text

    await until(says_why)
    for answer in await asyncio.gather(world.browser.get("/statusz"), *(world.post(BLUE) for _ in range(8))):
        assert answer.status_code == 503 and "read-only" in answer.json()["detail"]
    assert await asyncio.gather(*(world.colour_of(image) for _ in range(8))) == ["red"] * 8


async def assert_writes(world):
    await until_ready(world)
    images = await asyncio.gather(*(world.upload(GREEN) for _ in range(8)))
    await world.drain()
    assert [await world.colour_of(image) for image in images] == ["green"] * 8


async def readers_come_to_say(world, query, answer):
    async def all_agree():
        readers = world.runtime.settings.database_connections // 2
        return await on_every_connection(world.runtime.catalog.reading, readers, query) == {answer}

    await until(all_agree)


@pytest.mark.parametrize("spell", [database_read_only, server_read_only])
async def test_reads_go_on_in_a_read_only_spell_and_writes_come_back_after_it(postgres, tmp_path, spell):
    async with started(url := postgres.create_database(), tmp_path) as world:
        image = await world.processed(RED)
        for _ in range(2):
            with spell(postgres, url):
                await assert_only_reads(world, image)
                assert await claim.check_reading(world.runtime) is None
            await assert_writes(world)
            await readers_come_to_say(world, "SHOW transaction_read_only", "off")
        assert len(await world.listed()) == 17


async def test_a_pooler_s_own_read_only_sessions_are_replaced(postgres, tmp_path):
    url = postgres.create_database()
    with PgBouncer(postgres) as pooler:
        async with started(pooler.in_front_of(url), tmp_path) as world:
            image = await world.processed(RED)
            with database_read_only(postgres, url):
                await assert_only_reads(world, image)

            async def takes_a_burst():
                answers = await asyncio.gather(*(world.post(GREEN) for _ in range(8)))
                return {answer.status_code for answer in answers} == {202}

            await until_ready(world)
            await until(takes_a_burst)


async def test_the_writable_host_is_used_and_a_promoted_standby_takes_over(tmp_path):
    with Postgres() as primary, Postgres(standby_of=primary) as standby:
        url = primary.create_database()
        catch_up(standby, primary)
        async with started(on_hosts(url, standby, primary), tmp_path) as world:
            image = await world.processed(RED)
            await readers_come_to_say(world, "SELECT inet_server_port()", primary.port)
            catch_up(standby, primary)
            primary.stop()
            await assert_only_reads(world, image)

            standby.sql("SELECT pg_promote()")
            await assert_writes(world)
            assert await claim.check(world.runtime) is None


async def test_a_process_that_only_reads_leaves_a_primary_that_was_fenced_off(tmp_path):
    with Postgres() as old, Postgres(standby_of=old) as new:
        url = old.create_database()
        async with started(on_hosts(url, old, new), tmp_path) as world:
            image = await world.processed(RED)
            catch_up(new, old)
            set_server_read_only(old, "on")
            new.sql("SELECT pg_promote()")
            async with started(on_hosts(url, new, old), tmp_path) as other:
                await other.delete(image)

            async def gone():
                return (await world.browser.get(image["variants"]["hero"]["url"])).status_code == 404

            await until(gone)
            await readers_come_to_say(world, "SELECT inet_server_port()", new.port)


async def test_a_host_that_never_answers_is_passed_over(postgres, tmp_path):
    with Postgres() as silent:
        silent.freeze()
        async with started(on_hosts(postgres.create_database(), silent, postgres), tmp_path) as world:
            await assert_writes(world)


async def test_a_host_that_falls_silent_is_left_though_connecting_outlasts_every_deadline(postgres):
    with Postgres() as first:
        url = f"{on_hosts('/postgres', first, postgres)}?connect_timeout=1"
        hosts = Hosts(parse(url))
        (await hosts.connect()).terminate()
        first.freeze()

        async def connects_in_time():
            with suppress(TimeoutError):
                async with asyncio.timeout(0.5):
                    connection = await hosts.connect()
                port = await connection.fetchval("SELECT inet_server_port()")
                connection.terminate()
                return port == postgres.port

        await until(connects_in_time)


def test_processes_that_start_in_a_spell_wait_it_out(postgres, redis_server, s3):
    with main_site(postgres, redis_server, s3) as site:
        first, worker = site.serve(), site.worker()
        api = site.client(first)
        image = api.settled(api.upload(RED))
        worker.kill()
        with database_read_only(postgres, site.env["STILLROOM_DATABASE_URL"]):
            assert probe(first, "/readyz").status_code == 200
            processes = site.serve(), site.worker()
            for process in processes:
                answer = probe(process, "/readyz")
                assert answer.status_code == 503 and "read-only" in answer.json()["detail"]
            api = site.client(processes[0])
            assert api.colour_once_settled(image) == "red"

        eventually(lambda: all(probe(process, "/readyz").status_code == 200 for process in processes))
        assert api.colour_once_settled(api.upload(GREEN)) == "green"

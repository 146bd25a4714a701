"""Through PgBouncer in transaction mode, with no prepared statements and its default start-up parameters."""

import asyncio

import pytest
from sqlalchemy import text

from hosted.postgres_sites import assert_works, new_user, refusal, started, until
from pictures import RED
from rig.servers import PgBouncer
from stillroom.rules.errors import Unavailable


@pytest.fixture
def pooler(postgres):
    # Fewer sessions than the service has connections, and another one for each transaction.
    with PgBouncer(postgres, default_pool_size=3, server_round_robin=1) as pooler:
        yield pooler


@pytest.mark.parametrize(
    "query", ["", "?pgbouncer=true&connection_limit=1&options=-csearch_path%3Dpublic", "?schema=own"]
)
async def test_concurrent_work_goes_through_and_leaves_nothing_in_shared_sessions(
    postgres, pooler, tmp_path, query
):
    url = pooler.in_front_of(postgres.create_database())
    async with started(url + query, tmp_path) as world:

        async def upload_and_read():
            image = await world.upload(RED)
            for _ in range(3):
                assert (await world.get(image))["id"] in {each["id"] for each in await world.listed()}
            assert await world.listed(q="rare text") == []
            return image

        images = await asyncio.gather(*(upload_and_read() for _ in range(12)))
        await asyncio.gather(*map(world.run, images))
        assert await asyncio.gather(*map(world.colour_of, images)) == ["red"] * 12
        for answer in await asyncio.gather(
            *(world.http.get(f"/v1/images/{i['id']}/similar") for i in images)
        ):
            answer.raise_for_status()

    left = (
        "SELECT count(*), current_setting('search_path'), current_setting('idle_in_transaction_session_timeout'), "
        "current_setting('jit') FROM pg_prepared_statements"
    )
    assert [postgres.sql(left, url) for _ in range(3)] == [['0|"$user", public|0|on']] * 3


@pytest.mark.parametrize("pooled", [False, True], ids=["direct", "pooled"])
async def test_a_transaction_that_stands_still_loses_its_locks(postgres, pooler, tmp_path, pooled):
    url = postgres.create_database()

    async def free():
        return postgres.sql("SELECT pg_try_advisory_xact_lock(7)", url) == ["t"]

    async with started(pooler.in_front_of(url) if pooled else url, tmp_path) as world:
        with pytest.raises(Unavailable, match="cannot be reached"):
            async with world.runtime.catalog.transaction(seconds=600) as db:
                await db.run(text("SELECT pg_advisory_xact_lock(7)"))
                await until(free)
                await db.run(text("SELECT 1"))
        assert await world.colour_of(await world.processed(RED)) == "red"


async def test_a_direct_connection_keeps_its_prepared_statements_and_sets_nothing_twice(postgres, tmp_path):
    async with started(postgres.create_database(), tmp_path) as world:
        await world.processed(RED)
        prepared = [row[0] for row in await world.sql("SELECT statement FROM pg_prepared_statements")]
        assert prepared and not any("idle_in_transaction" in each for each in prepared if "60s" not in each)


async def test_a_pooler_s_refusals_are_named(postgres, tmp_path):
    direct = postgres.create_database()
    user, direct = new_user(postgres, direct)
    postgres.sql(f"ALTER DATABASE {direct.rpartition('/')[2]} OWNER TO {user}")
    with PgBouncer(postgres, {user: "hunter2"}, auth_type="scram-sha-256") as pooler:
        url = pooler.in_front_of(direct)
        right = url.replace("@", ":hunter2@")
        assert "user or password" in await refusal(url.replace("@", ":wrong@"), tmp_path)
        assert "user or password" in await refusal(right.replace(user, "nobody"), tmp_path)
        assert "user or password" in await refusal(url, tmp_path)
        assert "does not exist" in await refusal(right + "_absent", tmp_path)
        assert '"colour"' in await refusal(right + "?colour=red", tmp_path)
        assert "startup parameter: options" in await refusal(right + "?options=endpoint%3Dx", tmp_path)
        await assert_works(right, tmp_path)


async def test_statement_pooling_is_named(postgres, tmp_path):
    with PgBouncer(postgres, pool_mode="statement") as pooler:
        assert "statement pooling" in await refusal(pooler.in_front_of(postgres.create_database()), tmp_path)

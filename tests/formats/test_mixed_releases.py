"""Work from a newer release meets this worker, and then one that can read it."""

import json
import uuid

import pytest
from prometheus_client import REGISTRY
from structlog.testing import capture_logs

from consuming import consuming, push, until
from pictures import RED
from stillroom.backends.queue.redis import QUEUE
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId
from stillroom.rules.recipes import RECIPE_FORMAT
from stillroom.workflows.upkeep import sweep
from world import version_id

main_stack = pytest.mark.parametrize("settings", ["main"], indirect=True)


def left(reason):
    return REGISTRY.get_sample_value("stillroom_unreadable_work_total", {"reason": reason}) or 0


def for_deleted_images():
    return REGISTRY.get_sample_value("stillroom_jobs_total", {"outcome": "deleted"}) or 0


def envelope(name, **payload):
    return json.dumps({"t": None, "f": name, "a": [], "k": payload, "et": 0}).encode()


@main_stack
@pytest.mark.parametrize(
    ("data", "reason", "shown"),
    [
        (envelope("reconcile", format=2, target="x"), "newer_payload", "reconcile format 2"),
        (envelope("transcode", format=1), "unknown_job", "transcode format 1"),
        (envelope("reconcile", format=1, image_id=7), "undecodable_payload", "reconcile format 1"),
        (b"\x80\x04 a pickle", "undecodable_payload", "undecodable"),
    ],
)
async def test_an_unreadable_job_waits_for_a_worker_that_can_read_it(
    world, redis_server, monkeypatch, data, reason, shown
):
    image, before, redis = await world.upload(RED, priority="bulk"), left(reason), redis_server.client()
    push(redis, "newer", data)
    with capture_logs() as logs:
        async with consuming(world):
            await until(lambda: redis.zscore(QUEUE, "newer") > 1)
            # A job that comes later has been run, so the worker has had its chance to try the first again.
            deleted = for_deleted_images()
            world.runtime.queue.submit(Job(VersionId(uuid.uuid4(), 1), 0))
            await until(lambda: for_deleted_images() > deleted and redis.zcard(QUEUE) == 1)
    assert left(reason) == before + 1
    assert [line["reason"] for line in logs if line["event"] == "left for a newer worker"] == [reason]
    assert (redis.get("arq:job:newer"), await world.runtime.queue.waiting()) == (data, {shown: 1})
    assert await world.sql("SELECT status, attempts, lease FROM version") == [("pending", 0, 0)]

    monkeypatch.setattr(Job, "read", lambda name, payload: Job(version_id(image), 0))
    redis.zadd(QUEUE, {"newer": 1})
    async with consuming(world):
        await until(lambda: not redis.zcard(QUEUE))
    assert await world.colour_of(image) == "red"


@main_stack
async def test_a_job_for_a_deleted_image_is_a_counted_no_op(world, redis_server):
    before = for_deleted_images()
    await world.delete(await world.upload(RED))
    async with consuming(world):
        await until(lambda: for_deleted_images() == before + 1 and not redis_server.client().zcard(QUEUE))
    assert len(world.writes) == 1


async def test_a_newer_recipe_format_is_not_even_leased(world):
    image, before = await world.upload(RED), left("unreadable_recipe")
    await world.sql(f"UPDATE version SET recipe_format = {RECIPE_FORMAT + 1}")
    assert (await world.due(), await world.run(image)) == ([], "deferred")
    await sweep.report_newer_work(world.runtime)
    assert left("unreadable_recipe") == before + 2
    assert await world.sql("SELECT status, lease FROM version WHERE due_at IS NOT NULL") == [("pending", 0)]


async def test_a_recipe_that_cannot_be_read_costs_no_attempt(world):
    image = await world.upload(RED)
    await world.sql("UPDATE blob SET recipe = replace(recipe, 'cover', 'smart')")
    for _ in range(5):
        assert (await world.drain(), await world.due()) == (["deferred"], [])
        world.advance(seconds=20)
    assert await world.sql("SELECT status, attempts FROM version") == [("pending", 0)]

    await world.sql("UPDATE blob SET recipe = replace(recipe, 'smart', 'cover')")
    await world.drain()
    assert await world.colour_of(image, "thumb") == "red"

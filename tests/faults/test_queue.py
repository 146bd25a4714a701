import asyncio
import uuid
from collections import Counter
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import pytest

from consuming import until
from faults.outside import PATIENCE
from stillroom.backends.queue import Topic, open_queue, redis
from stillroom.backends.queue.redis import JOBS_AT_ONCE, QUEUE, WITHDRAWN
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId


@pytest.fixture
async def queue(redis_server, monkeypatch):
    monkeypatch.setattr(redis, "RECHECK_SECONDS", 3600)  # So that only a message can start a job.
    monkeypatch.setattr(redis, "RECONNECT_SECONDS", 0.05)
    monkeypatch.setattr(redis, "TIMEOUT_SECONDS", 0.5)
    redis_server.flush()
    async with open_queue(redis_server.url) as queue:
        yield queue


@pytest.fixture
def client(redis_server):
    with redis_server.client() as client:
        yield client


@asynccontextmanager
async def consuming(queue, handler):
    task = asyncio.create_task(queue.consume(handler))
    try:
        async with asyncio.timeout(PATIENCE):
            yield
    finally:
        task.cancel()
        await asyncio.wait([task])


def new_job():
    return Job(VersionId(uuid.uuid4(), 1), lease=0)


@pytest.mark.parametrize("loop", ["consume", "listen_for_withdrawn"])
async def test_a_loop_ends_at_whichever_step_it_is_cancelled(queue, loop):
    for steps in range(120):
        queue.submit(new_job())
        heard = asyncio.Queue().put if loop == "consume" else len
        task = asyncio.create_task(getattr(queue, loop)(heard))
        for _ in range(steps):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task], timeout=PATIENCE)
        ended = task.done()
        task.cancel()
        assert ended, f"it went on when cancelled after {steps} steps"


async def test_a_backlog_and_later_jobs_need_no_poll_and_a_repeat_waits_once(queue, client):
    jobs, later, done = {new_job() for _ in range(3 * JOBS_AT_ONCE)}, new_job(), asyncio.Queue()
    for job in (later, later, *jobs):
        queue.submit(job)
    await until(lambda: client.zcard(QUEUE) > len(jobs))
    async with consuming(queue, done.put):
        await until(lambda: not client.zcard(QUEUE))
        assert Counter(done.get_nowait() for _ in range(done.qsize())) == Counter([later, *jobs])
        queue.submit(later)
        assert await done.get() == later


async def test_a_job_from_a_machine_whose_clock_is_ahead_is_due_at_once(queue, client):
    queue.submit(job := new_job())
    await until(lambda: client.zcard(QUEUE))
    assert client.zscore(QUEUE, job.id) / 1000 < (datetime.now(UTC) - timedelta(seconds=30)).timestamp()


async def test_a_job_that_a_dead_worker_has_locked_holds_up_no_other(queue, client):
    locked, free, done = new_job(), new_job(), asyncio.Queue()
    client.set(f"arq:in-progress:{locked.id}", 1)
    async with consuming(queue, done.put):
        queue.submit(locked)
        queue.submit(free)
        assert await done.get() == free


async def test_each_job_goes_to_one_of_several_workers(queue):
    jobs, done = [new_job() for _ in range(60)], asyncio.Queue()
    async with consuming(queue, done.put), consuming(queue, done.put), consuming(queue, done.put):
        for job in jobs:
            queue.submit(job)
        while done.qsize() < len(jobs) or await queue.waiting():
            await asyncio.sleep(0.02)
    assert Counter(done.get_nowait() for _ in range(done.qsize())) == Counter(jobs)


async def test_a_job_that_was_sent_while_the_subscription_was_lost_is_delivered(queue, client, redis_server):
    job, done = new_job(), asyncio.Queue()
    async with consuming(queue, done.put), open_queue(redis_server.url) as other:
        await until(lambda: client.pubsub_numsub(Topic.SUBMITTED)[0][1])
        client.client_kill_filter(_type="pubsub")
        other.submit(job)
        assert await done.get() == job


async def test_an_idle_process_notices_that_redis_has_frozen(queue, redis_server, client, monkeypatch):
    monkeypatch.setattr(redis, "RECHECK_SECONDS", 0)
    with queue.listening(Topic.SETTLED, len):
        await until(lambda: client.pubsub_numsub(Topic.SETTLED)[0][1])
        redis_server.freeze()
        try:
            await until(lambda: not queue.up)
        finally:
            redis_server.thaw()
        await until(lambda: queue.up)


async def test_a_withdrawal_that_could_not_be_sent_is_sent_when_redis_is_back(queue, client):
    client.set(WITHDRAWN, "not a stream")
    with queue.listening(Topic.SETTLED, len):
        queue.announce_withdrawn(["a key"])
        await until(lambda: not queue.up)
        client.delete(WITHDRAWN)
        await until(lambda: client.exists(WITHDRAWN))
    assert [fields for _, fields in client.xrange(WITHDRAWN)] == [{b"key": b"a key"}]

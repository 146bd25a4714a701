"""Running the queue's own consumer, with room for every job, and nothing that takes work from the database."""

import asyncio
from contextlib import asynccontextmanager

from stillroom.backends.queue.redis import QUEUE
from stillroom.workflows.rendering.dispatch import FreshLane


def push(redis, job_id, data):
    redis.set(f"arq:job:{job_id}", data)
    redis.zadd(QUEUE, {job_id: 1})


@asynccontextmanager
async def consuming(world):
    lane = FreshLane(world.runtime, world.renderers, 100)
    task = asyncio.create_task(lane.consume())
    try:
        yield
        await until(lambda: not lane.in_hand)  # A job leaves the queue when it starts.
    finally:
        task.cancel()
        await asyncio.wait([task])


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.02)

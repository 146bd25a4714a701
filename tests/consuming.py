"""Running the queue's own consumer, with no sweeper to make up for it."""

import asyncio
from contextlib import asynccontextmanager

from stillroom.backends.queue.redis import QUEUE
from stillroom.workflows.rendering.dispatch import Lane


def push(redis, job_id, data):
    redis.set(f"arq:job:{job_id}", data)
    redis.zadd(QUEUE, {job_id: 1})


@asynccontextmanager
async def consuming(world):
    lane = Lane(world.runtime, world.renderers, 2)
    task = asyncio.create_task(world.runtime.queue.consume(lane.run, lane.slots))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.02)

import asyncio

import pytest

from consuming import until
from pictures import BLUE, RED
from stillroom.rules.jobs import Job
from stillroom.workflows.rendering import dispatch
from stillroom.workflows.rendering.dispatch import Lane
from world import version_id


@pytest.mark.parametrize(("fresh_uploads", "bulk_at_once"), [(0, 3), (1, 1)])
async def test_bulk_work_narrows_while_a_fresh_upload_is_in_hand(
    world, monkeypatch, fresh_uploads, bulk_at_once
):
    started = []

    async def never_ending(runtime, renderers, id):
        started.append(id)
        await asyncio.Future()

    monkeypatch.setattr(dispatch, "reconcile", never_ending)
    bulk = [version_id(await world.upload(RED, priority="bulk")) for _ in range(5)]
    fresh = [version_id(await world.upload(BLUE)) for _ in range(fresh_uploads)]
    lane = Lane(world.runtime, world.renderers, 3)
    work = [
        *(lane.run(Job(id, 0)) for id in fresh),
        Lane(world.runtime, world.renderers, 3, behind=lane).pull(),
    ]
    tasks = list(map(asyncio.create_task, work))
    await until(lambda: len(started) > fresh_uploads)
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    assert started == fresh + bulk[:bulk_at_once]

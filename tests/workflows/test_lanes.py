import asyncio
import uuid
from collections import Counter
from contextlib import asynccontextmanager
from functools import partial

import pytest

from consuming import until
from pictures import BLUE, RED
from rig.dear import dear_gif
from stillroom.backends.catalog import images, versions
from stillroom.backends.queue import Topic
from stillroom.backends.tasks import cancel_all
from stillroom.rules.shares import Line
from stillroom.workflows.rendering import dispatch
from stillroom.workflows.rendering.dispatch import BulkLane, FreshLane
from stillroom.workflows.upkeep import backfill

GIF = dear_gif(side=100)


class Hands:
    """Jobs take their real leases, and then stay until the test ends one."""

    def __init__(self, world, monkeypatch):
        self.world, self.started, self.ends, self.owners = world, [], {}, {}
        self.looks = Counter()  # how often each lane has looked in the database
        monkeypatch.setattr(dispatch, "LOOK_SECONDS", 3600)  # So that only a wake-up makes it look.
        monkeypatch.setattr(dispatch, "reconcile", self._reconcile)
        monkeypatch.setattr(dispatch, "run_taken", self._run_taken)

    async def upload(self, owner, count=1, data=RED, **options):
        for _ in range(count):
            await self.world.upload(data, owner=owner, dedupe="false", **options)

    def holding(self):
        return Counter(self.owners[id] for id, end in self.ends.items() if not end.is_set())

    async def end_oldest(self):
        begun = len(self.started)
        next(end for end in self.ends.values() if not end.is_set()).set()
        await until(lambda: len(self.started) > begun)

    @asynccontextmanager
    async def running(self, *lanes, consuming=False):
        """The block begins after each lane's first look. It ends after two more, in which a job too many would show."""
        for lane in lanes:
            lane._start_due = partial(self._counted, lane, lane._start_due)
        loops = [lane.pull() for lane in lanes] + [lane.consume() for lane in lanes if consuming]
        tasks = list(map(asyncio.create_task, loops))
        try:
            await until(lambda: all(self.looks[lane] for lane in lanes))
            yield
            for lane in lanes * 2:
                await self.look(lane)
            await until(lambda: all(lane.in_hand <= self.ends.keys() for lane in lanes))
        finally:
            await cancel_all(*tasks)

    async def subscribed(self, lane):
        """A new subscription makes a lane look, and that look must not be the one that finds the work."""
        heard = asyncio.Event()
        with self.world.runtime.queue.listening(Topic.SETTLED, lambda _: heard.set()):
            self.world.runtime.queue.announce(uuid.uuid4())
            await heard.wait()
        for _ in range(2):
            await self.look(lane)

    async def look(self, lane):
        before = self.looks[lane]
        lane._look.set()
        await until(lambda: self.looks[lane] > before)

    async def _counted(self, lane, start_due, start):
        await start_due(start)
        self.looks[lane] += 1

    async def _reconcile(self, runtime, renderers, id, leased):
        async with runtime.catalog.transaction() as db:
            version = await versions.take_lease(db, id, runtime.now(), runtime.after(3600))
        if version:
            leased(version)
            await self._stay(id)

    async def _run_taken(self, runtime, renderers, taken):
        await self._stay(taken.lease.id)

    async def _stay(self, id):
        async with self.world.runtime.catalog.reading() as db:
            # From the row, since a job can start before its upload has been answered.
            self.owners[id] = (await images.get(db, id.image_id)).owner
        self.started.append(self.owners[id])
        await self.ends.setdefault(id, asyncio.Event()).wait()


@pytest.fixture
def hands(world, monkeypatch):
    return Hands(world, monkeypatch)


@pytest.mark.parametrize(
    ("fresh", "bulk_at_once"), [(None, 3), (BLUE, 1), (GIF, 3)], ids=["none", "cheap", "dear"]
)
async def test_bulk_work_narrows_while_a_cheap_fresh_upload_is_in_hand(world, hands, fresh, bulk_at_once):
    await hands.upload("bulk", 5, priority="bulk")
    await hands.upload("fresh", int(bool(fresh)), fresh)
    lane = FreshLane(world.runtime, world.renderers, 3)
    async with hands.running(lane):
        await until(lambda: len(hands.started) == bool(fresh))
        async with hands.running(BulkLane(world.runtime, world.renderers, 3, lane)):
            await until(lambda: hands.holding()["bulk"] >= bulk_at_once)
    assert hands.holding() == Counter(fresh=int(bool(fresh)), bulk=bulk_at_once)


async def test_a_withdrawal_does_not_wait_for_room_in_the_bulk_lane(world, hands):
    for picture in (RED, BLUE):
        await world.processed(picture, owner="withdrawn")
    await hands.upload("bulk", 3, priority="bulk")
    bulk = BulkLane(world.runtime, world.renderers, 1, FreshLane(world.runtime, world.renderers, 1))
    async with hands.running(bulk):
        await until(lambda: hands.started)
        world.configure("collections.default.private = true")
        async for _ in backfill.apply(world.runtime):
            pass
        await hands.look(bulk)
        await until(lambda: "withdrawn" in hands.started)
    assert hands.holding() == Counter(bulk=1, withdrawn=1)


async def test_eight_bulk_workers_never_try_for_the_same_version(world, hands, monkeypatch):
    await hands.upload("bulk", 48, priority="bulk")
    attempts, take_lease = [], versions.take_lease

    async def counted(db, id, *moments):
        attempts.append(id)
        return await take_lease(db, id, *moments)

    monkeypatch.setattr(versions, "take_lease", counted)
    fresh = FreshLane(world.runtime, world.renderers, 2)
    async with hands.running(*(BulkLane(world.runtime, world.renderers, 2, fresh) for _ in range(8))):
        for round in (1, 2, 3):
            await until(lambda round=round: len(hands.started) == 16 * round)
            for end in hands.ends.values():
                end.set()
    assert len(attempts) == len(set(attempts)) == 48


async def test_a_bulk_job_whose_lease_has_run_out_is_not_taken_twice_by_its_own_lane(world, hands):
    await hands.upload("stalled", priority="bulk")
    lane = BulkLane(world.runtime, world.renderers, 2, FreshLane(world.runtime, world.renderers, 1))
    async with hands.running(lane):
        await until(lambda: hands.started)
        world.advance(minutes=5)
        await hands.upload("later", priority="bulk")
        await hands.look(lane)
        await until(lambda: len(hands.started) == 2)
    assert hands.started == ["stalled", "later"]


@pytest.mark.parametrize("cause", ["upload", "apply"])
async def test_bulk_work_wakes_an_idle_lane(world, hands, cause):
    await world.processed(RED)
    lane = BulkLane(world.runtime, world.renderers, 1, FreshLane(world.runtime, world.renderers, 1))
    async with hands.running(lane):
        await hands.subscribed(lane)
        await (
            world.apply("presets.hero.width = 9") if cause == "apply" else hands.upload("a", priority="bulk")
        )
        await until(lambda: hands.started)


async def test_a_share_with_no_dear_job_in_hand_is_taken_past_the_capacity_up_to_a_ceiling(world, hands):
    for owner in "abcdef":
        await hands.upload(owner, 2, GIF)
    async with hands.running(FreshLane(world.runtime, world.renderers, 1)):
        await until(lambda: len(hands.started) == 4)
    assert list(hands.holding().values()) == [1] * 4


async def test_shares_take_turns_whoever_came_first(world, hands):
    for owner, count in (("first", 20), ("second", 6), ("third", 6)):
        await hands.upload(owner, count)
    async with hands.running(FreshLane(world.runtime, world.renderers, 1)):
        await until(lambda: hands.started)
        for _ in range(17):
            await hands.end_oldest()
    assert [set(hands.started[at : at + 3]) for at in range(0, 18, 3)] == [{"first", "second", "third"}] * 6


@pytest.mark.parametrize("way", ["queue", "database"])
@pytest.mark.parametrize("workers", [1, 2])
async def test_full_workers_still_take_a_newcomer_and_no_more_of_the_noisy(world, hands, way, workers):
    lanes = [FreshLane(world.runtime, world.renderers, 2) for _ in range(workers)]
    async with hands.running(*lanes, consuming=way == "queue"):
        for owner, count, held in (("noisy", 10, 2 * workers), ("quiet", 1, 1)):
            await hands.upload(owner, count)
            for lane in lanes if way == "database" else ():
                await hands.look(lane)
            await until(lambda owner=owner, held=held: hands.holding()[owner] >= held)
    assert hands.holding() == Counter(noisy=2 * workers, quiet=1)


async def test_a_cheap_picture_is_taken_past_its_own_shares_dear_ones(world, hands):
    await hands.upload("a", 5, GIF)
    await hands.upload("a")
    async with hands.running(FreshLane(world.runtime, world.renderers, 2)):
        await until(lambda: len(hands.started) == 3)
    assert await world.sql("SELECT dear FROM version WHERE lease = 1 ORDER BY dear") == [
        (False,),
        (True,),
        (True,),
    ]


async def test_a_job_that_a_full_worker_takes_off_the_queue_wakes_an_idle_one(world, hands):
    full, idle = (FreshLane(world.runtime, world.renderers, 1) for _ in range(2))
    async with hands.running(full, consuming=True):
        await hands.upload("a")
        await until(lambda: hands.started)
        async with hands.running(idle):
            await hands.subscribed(idle)
            await hands.upload("a")
            await until(lambda: len(hands.started) == 2)
    assert len(hands.started) == 2


@pytest.mark.parametrize("limit", [1, 2, 5, 100])
async def test_a_round_meets_each_line_once_from_wherever_it_starts(world, limit):
    for owner, count in (("a", 3), ("b", 1), ("c", 6), (None, 2)):
        for _ in range(count):
            await world.upload(RED, dedupe="false", **({"owner": owner} if owner else {}))
    shares = [share for (share,) in await world.sql("SELECT DISTINCT share FROM version ORDER BY share")]
    for at, share in enumerate(shares):
        for first, expected in ((Line(share), at), (Line(share).next, at + 1)):
            async with world.runtime.catalog.reading() as db:
                met = [
                    line.share
                    async for line, _ in versions.due_by_line(db, world.runtime.now(), first, limit)
                ]
            assert met == shares[expected:] + shares[:expected]

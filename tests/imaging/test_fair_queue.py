"""Turns at memory and at slots, with no renderers."""

import asyncio

import pytest

from stillroom.backends.renderer.fair_queue import FairQueue
from stillroom.backends.renderer.pool import SHARE_OF_MEMORY
from stillroom.backends.tasks import cancel_all
from stillroom.rules.shares import BACKGROUND, Line, memory_for_dear

MIB = 2**20


class Stage:
    """Named renders that stay until they are ended, on a clock that the test moves.

    Of the budget of 150 bytes, dear renders may have 100.
    """

    def __init__(self, slots):
        self.now, self.tasks, self.tickets = 0.0, {}, {}
        self.queue = FairQueue(slots, 150, lambda: self.now)

    async def arrive(self, *names, memory=1, dear=False, line=None):
        """A name's first letter is its share."""
        for name in names:
            self.tasks[name] = asyncio.create_task(self._hold(name, line or Line(name[0], dear), memory))
        return await self.running()

    async def end(self, name):
        self.tasks.pop(name).cancel()
        return await self.running()

    async def after(self, seconds):
        self.now += seconds
        self.queue._deal_slots()  # as its timer does
        return self._running()

    async def running(self):
        for _ in range(5):
            await asyncio.sleep(0)
        return self._running()

    def _running(self):
        return {name for name, each in self.tickets.items() if name in self.tasks and each.running.is_set()}

    async def _hold(self, name, line, memory):
        async with self.queue.admit(line, memory) as self.tickets[name]:
            await self.queue.wait_for_slot(self.tickets[name])
            await asyncio.Future()


@pytest.fixture
async def new_stage():
    stages = []
    yield lambda slots=100: stages.append(Stage(slots)) or stages[-1]
    await cancel_all(*(task for stage in stages for task in stage.tasks.values()))


async def test_one_share_has_every_slot_until_another_wants_some(new_stage):
    stage = new_stage(4)
    assert await stage.arrive("a1", "a2", "a3", "a4", "a5") == {"a1", "a2", "a3", "a4"}
    assert await stage.arrive("b1", "b2", "b3") == {"a1", "a2", "b1", "b2"}
    assert await stage.end("b1") == {"a1", "a2", "b2", "b3"}
    assert await stage.end("b2") == {"a1", "a2", "a3", "b3"}


async def test_ordinary_photos_of_different_users_run_in_order_and_unpaused(new_stage):
    stage = new_stage(1)
    await stage.arrive("a")
    await stage.after(0.5)
    assert await stage.arrive("b", "c") == {"a"}
    assert await stage.end("a") == {"b"}


@pytest.mark.parametrize("cheap", ["a-cheap", "b"], ids=["the same share", "another"])
async def test_a_cheap_picture_passes_dear_ones(new_stage, cheap):
    stage = new_stage(1)
    await stage.arrive("a1", "a2", dear=True)
    await stage.after(0.3)
    assert await stage.arrive(cheap) == {cheap}
    assert await stage.end(cheap) == {"a1"}


@pytest.mark.parametrize(
    ("other", "its_part"), [(Line("b", dear=True), 0.5), (BACKGROUND, 0.5), (Line("b"), 0.8)]
)
async def test_long_renders_share_one_slot_over_time(new_stage, other, its_part):
    stage = new_stage(1)
    await stage.arrive("a", dear=True)
    await stage.after(100)
    await stage.arrive("b", line=other)
    ticks = [await stage.after(0.1) for _ in range(3000)]
    assert ticks.count({"b"}) / len(ticks) == pytest.approx(its_part, abs=0.04)


async def test_background_work_gives_way_to_cheap_work_and_keeps_a_tenth_of_a_slot(new_stage):
    stage = new_stage(2)
    await stage.arrive("x", "y", line=BACKGROUND)
    await stage.after(5)
    assert await stage.arrive("a1") == {"a1", "x"}
    assert await stage.arrive("a2") == {"a1", "a2"}
    await stage.after(30)
    ticks = [await stage.after(0.1) for _ in range(3000)]
    assert ticks.count({"a1", "x"}) + ticks.count({"a1", "a2"}) == len(ticks)
    assert ticks.count({"a1", "x"}) / len(ticks) == pytest.approx(0.1, abs=0.02)


async def test_large_renders_take_turns_at_memory_and_small_ones_cannot_overtake(new_stage):
    stage = new_stage()
    await stage.arrive("a", "b", memory=90)
    assert await stage.arrive("c") == {"a"}
    assert await stage.end("a") == {"b", "c"}


async def test_a_render_above_the_budget_runs_by_itself(new_stage):
    stage = new_stage()
    await stage.arrive("a")
    await stage.arrive("b", memory=500)
    assert await stage.arrive("c") == {"a"}
    assert await stage.end("a") == {"b"}
    assert await stage.end("b") == {"c"}


async def test_a_waiter_that_gives_up_frees_those_behind_it(new_stage):
    stage = new_stage()
    await stage.arrive("a", "b", memory=90)
    await stage.arrive("c")
    assert await stage.end("b") == {"a", "c"}


async def test_a_newcomer_gets_memory_ahead_of_another_shares_second(new_stage):
    stage = new_stage()
    assert await stage.arrive("a1", "a2", "a3", "b", memory=75) == {"a1", "a2"}
    assert await stage.end("a1") == {"a2", "b"}


@pytest.mark.parametrize(("memory", "dear"), [(50, {"x", "y"}), (500, {"x"})])
async def test_dear_renders_leave_room_for_cheap_ones_however_many_wait(new_stage, memory, dear):
    stage = new_stage()
    assert await stage.arrive("x", "y", "z", memory=memory, dear=True) == dear
    assert await stage.arrive("a", "b", "c", memory=25) == {*dear, "a", "b"}


async def test_only_cheap_renders_pass_a_photo_that_must_wait_for_a_dear_one_to_end(new_stage):
    stage = new_stage()
    await stage.arrive("x", memory=60, dear=True)
    await stage.arrive("photo", memory=150)
    await stage.arrive("y", dear=True)
    assert await stage.arrive("a") == {"x", "a"}
    await stage.end("x")
    assert await stage.arrive("b") == {"a"}
    assert await stage.end("a") == {"photo"}


async def test_steady_cheap_work_cannot_keep_a_dear_render_from_memory(new_stage):
    stage = new_stage()
    await stage.arrive("a", "b", "c", memory=50)
    await stage.arrive("x", memory=500, dear=True)
    await stage.arrive("d", memory=50)
    assert await stage.end("a") == {"b", "c"}
    assert await stage.end("b") == {"c", "x"}


async def test_a_render_grows_only_into_what_is_free(new_stage):
    stage = new_stage()
    await stage.arrive("a", "b", "c", memory=60)
    resized = [stage.queue.resize(stage.tickets["a"], memory) for memory in (91, 90, 30)]
    assert (resized, await stage.running()) == ([False, True, True], {"a", "b", "c"})


@pytest.mark.parametrize(("limit", "kept"), [(512, 107), (1024, 400), (2048, 409), (4096, 819)])
def test_the_room_that_is_kept_for_cheap_renders_is_as_documented(limit, kept):
    budget = int(SHARE_OF_MEMORY * limit * MIB)
    assert (budget - memory_for_dear(budget)) // MIB == kept

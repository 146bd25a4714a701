import asyncio

import pytest

from stillroom.backends.renderer.slots import Slots
from stillroom.rules.shares import BACKGROUND, Line


class Stage:
    """Named renders that want a slot until they end, on a clock that the test moves."""

    def __init__(self, slots):
        self.now, self.tasks = 0.0, {}
        self.slots, self.turns = Slots(slots, lambda: self.now), {}

    async def arrive(self, *names, dear=False, line=None):
        """A name's first letter is its share."""
        for name in names:
            self.tasks[name] = asyncio.create_task(self._hold(name, line or Line(name[0], dear)))
        return await self.running()

    async def end(self, name):
        self.tasks.pop(name).cancel()
        return await self.running()

    async def after(self, seconds):
        self.now += seconds
        self.slots._deal()  # as its timer does
        return await self.running()

    async def running(self):
        for _ in range(5):
            await asyncio.sleep(0)
        return {name for name, turn in self.turns.items() if name in self.tasks and turn.running.is_set()}

    async def _hold(self, name, line):
        async with self.slots.turn(line) as self.turns[name]:
            await asyncio.Future()


async def test_one_share_has_every_slot_until_another_wants_some():
    stage = Stage(4)
    assert await stage.arrive("a1", "a2", "a3", "a4", "a5") == {"a1", "a2", "a3", "a4"}
    assert await stage.arrive("b1", "b2", "b3") == {"a1", "a2", "b1", "b2"}
    assert await stage.end("b1") == {"a1", "a2", "b2", "b3"}
    assert await stage.end("b2") == {"a1", "a2", "a3", "b3"}


async def test_ordinary_photos_of_different_users_run_in_order_and_unpaused():
    stage = Stage(1)
    await stage.arrive("a")
    await stage.after(0.5)
    assert await stage.arrive("b", "c") == {"a"}
    assert await stage.end("a") == {"b"}


@pytest.mark.parametrize("cheap", ["a-cheap", "b"], ids=["the same share", "another"])
async def test_a_cheap_picture_passes_dear_ones(cheap):
    stage = Stage(1)
    await stage.arrive("a1", "a2", dear=True)
    await stage.after(0.3)
    assert await stage.arrive(cheap) == {cheap}
    assert await stage.end(cheap) == {"a1"}


@pytest.mark.parametrize(
    ("other", "its_part"), [(Line("b", dear=True), 0.5), (BACKGROUND, 0.5), (Line("b"), 0.8)]
)
async def test_long_renders_share_one_slot_over_time(other, its_part):
    stage = Stage(1)
    await stage.arrive("a", dear=True)
    await stage.after(100)
    await stage.arrive("b", line=other)
    ticks = [await stage.after(0.1) for _ in range(3000)]
    assert ticks.count({"b"}) / len(ticks) == pytest.approx(its_part, abs=0.04)


async def test_background_work_gives_way_to_cheap_work_and_keeps_a_tenth_of_a_slot():
    stage = Stage(2)
    await stage.arrive("x", "y", line=BACKGROUND)
    await stage.after(5)
    assert await stage.arrive("a1") == {"a1", "x"}
    assert await stage.arrive("a2") == {"a1", "a2"}
    await stage.after(30)
    ticks = [await stage.after(0.1) for _ in range(3000)]
    assert ticks.count({"a1", "x"}) + ticks.count({"a1", "a2"}) == len(ticks)
    assert ticks.count({"a1", "x"}) / len(ticks) == pytest.approx(0.1, abs=0.02)

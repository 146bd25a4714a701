import asyncio
import time

import pytest

from consuming import until
from stillroom.backends.renderer.admission import YIELD_SECONDS, Admission, Ticket
from stillroom.backends.renderer.slots import Slots
from stillroom.rules.shares import BACKGROUND, Line

DEAR = Line("noisy", dear=True)
LONG_AGO = time.monotonic() - YIELD_SECONDS


class Door:
    """100 bytes, with named holders that stay until they are told to leave."""

    def __init__(self) -> None:
        self.admission = Admission(100, Slots(2).in_order)
        self.tasks: dict[str, asyncio.Task] = {}
        self.tickets: dict[str, Ticket] = {}
        self.inside: set[str] = set()

    async def arrive(self, name: str, memory: int = 1, **options) -> set[str]:
        self.tickets[name] = Ticket(memory, evict=lambda: self.tasks[name].cancel(), **options)
        self.tasks[name] = asyncio.create_task(self._hold(name, self.tickets[name]))
        return await self._settled()

    async def leave(self, name: str) -> set[str]:
        self.tasks[name].cancel()
        return await self._settled()

    async def _hold(self, name: str, ticket: Ticket) -> None:
        async with self.admission.turn(ticket):
            self.inside.add(name)
            try:
                await asyncio.Future()
            finally:
                self.inside.remove(name)

    async def _settled(self) -> set[str]:
        for _ in range(10):
            await asyncio.sleep(0)
        return self.inside


@pytest.fixture
async def door():
    yield (door := Door())
    for name in door.tasks:
        await door.leave(name)


async def test_large_renders_take_turns_and_small_ones_cannot_overtake(door):
    await door.arrive("a", 60)
    await door.arrive("b", 60)
    assert await door.arrive("c") == {"a"}
    assert await door.leave("a") == {"b", "c"}


async def test_a_render_above_the_budget_runs_by_itself(door):
    await door.arrive("a")
    assert await door.arrive("b", 500) == {"a"}
    await door.arrive("c")
    assert await door.leave("a") == {"b"}
    assert await door.leave("b") == {"c"}


async def test_a_waiter_that_gives_up_frees_those_behind_it(door):
    await door.arrive("a", 60)
    await door.arrive("b", 60)
    await door.arrive("c")
    assert await door.leave("b") == {"a", "c"}


async def test_only_as_much_background_work_is_evicted_as_is_in_the_way(door):
    await door.arrive("x", 40, line=BACKGROUND)
    await door.arrive("y", 40, line=BACKGROUND)
    assert await door.arrive("a", 50) == {"a", "x"}
    assert await door.arrive("b", 60) == {"a", "x"}  # Evicting would not let it in.


async def test_a_newcomer_goes_ahead_of_another_shares_second(door):
    for name in "abc":
        await door.arrive(name, 50, line=Line("noisy"))
    await door.arrive("quiet", 50, line=Line("quiet"))
    assert await door.leave("a") == {"b", "quiet"}


async def test_dear_renders_neither_keep_nor_block_what_a_cheap_one_needs(door):
    await door.arrive("a", 500, line=DEAR)
    await door.arrive("b", 500, line=Line("other", dear=True))
    assert await door.arrive("cheap") == {"cheap"}
    assert await door.arrive("another") == {"cheap", "another"}
    await door.leave("cheap")
    assert await door.leave("another") == {"b"}


async def test_a_dear_render_that_has_yielded_for_long_gets_its_turn_and_keeps_it(door):
    await door.arrive("a")
    await door.arrive("patient", 500, line=DEAR, asked_at=LONG_AGO, first_evicted_at=LONG_AGO)
    assert await door.arrive("b") == {"a"}
    assert await door.leave("a") == {"patient"}
    assert await door.arrive("d", line=Line("newcomer")) == {"patient"}


async def test_time_spent_behind_other_dear_renders_gives_no_right_to_hold_up_cheap_ones(door):
    await door.arrive("first", 500, line=DEAR, asked_at=LONG_AGO, unused=lambda: 480)
    await door.arrive("second", 500, line=Line("other", dear=True), asked_at=LONG_AGO)
    assert await door.arrive("cheap") == {"first", "cheap"}
    await door.leave("cheap")
    assert await door.leave("first") == {"second"}
    assert await door.arrive("another") == {"another"}


@pytest.mark.parametrize(
    ("borrower", "first_evicted_at", "stays"),
    [(Line(), None, "borrower"), (Line(), LONG_AGO, "lender"), (Line("other", dear=True), None, "lender")],
    ids=["cheap", "cheap, and the lender has yielded for long", "dear"],
)
async def test_another_line_borrows_what_a_dear_render_is_not_using_until_that_grows(
    door, borrower, first_evicted_at, stays
):
    used = [40]
    await door.arrive(
        "lender", 500, line=DEAR, unused=lambda: 500 - used[0], first_evicted_at=first_evicted_at
    )
    assert await door.arrive("own", 10, line=DEAR) == {"lender"}
    assert await door.arrive("borrower", 60, line=borrower) == {"lender", "borrower"}
    await door.leave("own")

    used[0] += 1
    await until(lambda: len(door.inside) == 1)
    assert door.inside == {stays}


async def test_a_holder_grows_only_into_what_is_free(door):
    await door.arrive("a", 30)
    await door.arrive("b", 30)
    await door.arrive("c", 50)
    assert [door.admission.resize(door.tickets["a"], memory) for memory in (71, 70, 20)] == [
        False,
        True,
        True,
    ]
    assert await door.arrive("d") == {"a", "b", "c"}

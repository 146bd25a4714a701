"""The one queue of renders. Each waits for memory and then for a slot, and lines take turns at both."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from stillroom.rules.shares import BACKGROUND, Line, memory_for_dear

# Lines whose recent use differs by less count as equal, so one ordinary photo is never paused for the next.
QUANTUM_SECONDS = 1.0
HALF_LIFE_SECONDS = 10.0
# The recent use of a line that has had one slot for a long time.
WHOLE_SLOT = HALF_LIFE_SECONDS / math.log(2)
# So a cheap line that competes with a dear one for a single slot gets four fifths of it.
DEAR_WEIGHT = 4
# Background work gives way only once it has had this much, which leaves it a tenth of a slot.
BACKGROUND_FLOOR = 0.1 * DEAR_WEIGHT * WHOLE_SLOT
TICK_SECONDS = 0.1


@dataclass(eq=False)
class Ticket:
    line: Line
    # What is set aside for it. A render whose estimate is above its limit is given the whole limit.
    memory: int
    admitted: asyncio.Event = field(default_factory=asyncio.Event)
    running: asyncio.Event = field(default_factory=asyncio.Event)
    # Told whenever it gains or loses its slot. A render that has lost its slot must pause.
    on_slot: Callable[[bool], object] = lambda _: None


class FairQueue:
    def __init__(self, slots: int, budget: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._slots, self._budget, self._clock = slots, budget, clock
        self._waiting: list[Ticket] = []  # for memory
        self._admitted: list[Ticket] = []
        self._ready: list[Ticket] = []  # those of the admitted that want a slot or have one
        self._used: dict[Line, float] = {}  # weighted seconds in a slot, fading with time
        self._counted_at = clock()
        self._tick: asyncio.TimerHandle | None = None

    @property
    def free(self) -> int:
        return self._budget - sum(each.memory for each in self._admitted)

    @asynccontextmanager
    async def admit(self, line: Line, memory: int) -> AsyncIterator[Ticket]:
        """Wait for memory. It is held until the block ends, and so is any slot."""
        self._waiting.append(ticket := Ticket(line, min(memory, self._limit(line))))
        try:
            self._deal_memory()
            await ticket.admitted.wait()
            yield ticket
        finally:
            self._count_use()
            for stage in (self._waiting, self._admitted, self._ready):
                if ticket in stage:
                    stage.remove(ticket)
            self._deal_slots()
            self._deal_memory()

    def resize(self, ticket: Ticket, memory: int) -> bool:
        """Change what an admitted render has, unless it asks for more than there is."""
        memory = min(memory, self._limit(ticket.line))
        if not self._fits(ticket.line, memory, [each for each in self._admitted if each is not ticket]):
            return False
        ticket.memory = memory
        self._deal_memory()
        return True

    async def wait_for_slot(self, ticket: Ticket) -> None:
        self._ready.append(ticket)
        self._deal_slots()
        await ticket.running.wait()

    def _deal_memory(self) -> None:
        """Nothing overtakes a render that is waiting, so small ones cannot starve a large one.

        But a dear render can take minutes, so cheap ones do pass a render that must wait for one to end.
        """
        only_cheap = False
        for ticket in self._in_order(self._admitted + self._waiting):
            if ticket.admitted.is_set() or (only_cheap and ticket.line.dear):
                continue
            if self._fits(ticket.line, ticket.memory, self._admitted):
                self._waiting.remove(ticket)
                self._admitted.append(ticket)
                ticket.admitted.set()
            elif self._fits(ticket.line, ticket.memory, [each for each in self._admitted if each.line.dear]):
                break
            else:
                only_cheap = True

    def _limit(self, line: Line) -> int:
        return memory_for_dear(self._budget) if line.dear else self._budget

    def _fits(self, line: Line, memory: int, others: list[Ticket]) -> bool:
        in_all = sum(each.memory for each in others)
        of_its_kind = sum(each.memory for each in others if each.line.dear == line.dear)
        return in_all + memory <= self._budget and of_its_kind + memory <= self._limit(line)

    def _deal_slots(self) -> None:
        self._count_use()
        for place, ticket in enumerate(self._in_order(self._ready)):
            if place < self._slots:
                ticket.running.set()
            else:
                ticket.running.clear()
            ticket.on_slot(ticket.running.is_set())
        if self._tick:
            self._tick.cancel()
        if len(self._ready) > self._slots:
            self._tick = asyncio.get_running_loop().call_later(TICK_SECONDS, self._deal_slots)

    def _in_order(self, arrivals: list[Ticket]) -> list[Ticket]:
        """Every line's first comes before any line's second, and among those the line that has had least."""
        cheap_present = any(not each.line.dear for each in arrivals)
        gives_way = cheap_present and self._used.get(BACKGROUND, 0) >= BACKGROUND_FLOOR
        places: Counter[Line] = Counter()
        ranks = {}
        for each in arrivals:
            places[each.line] += 1
            used = int(self._used.get(each.line, 0) / QUANTUM_SECONDS)
            ranks[each] = (gives_way and each.line == BACKGROUND, places[each.line], used)
        return sorted(arrivals, key=lambda each: ranks[each])

    def _count_use(self) -> None:
        before, self._counted_at = self._counted_at, self._clock()
        kept = 0.5 ** ((self._counted_at - before) / HALF_LIFE_SECONDS)
        present = {each.line for each in self._ready}
        self._used = {
            line: used * kept
            for line, used in self._used.items()
            if line in present or used > QUANTUM_SECONDS / 10
        }
        for line in (each.line for each in self._ready if each.running.is_set()):
            weight = DEAR_WEIGHT if line.dear else 1
            self._used[line] = self._used.get(line, 0) + (1 - kept) * WHOLE_SLOT * weight

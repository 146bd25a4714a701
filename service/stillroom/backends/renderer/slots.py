"""Which renders have a CPU now. Lines take turns, and a render that loses its slot is paused."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from stillroom.rules.shares import BACKGROUND, Line

# Lines whose recent use differs by less count as equal, so one ordinary photo is never paused for the next.
QUANTUM_SECONDS = 1.0
HALF_LIFE_SECONDS = 10.0
# So a cheap line that competes with a dear one for a single slot gets four fifths of it.
DEAR_WEIGHT = 4
# Background work gives way only once it has had this much, which leaves it a tenth of a slot.
BACKGROUND_FLOOR = 0.1 * DEAR_WEIGHT * HALF_LIFE_SECONDS / math.log(2)
TICK_SECONDS = 0.1


class InLine(Protocol):
    line: Line


T = TypeVar("T", bound=InLine)


@dataclass(eq=False)
class Turn:
    line: Line
    running: asyncio.Event = field(default_factory=asyncio.Event)
    # Called after `running` has changed.
    changed: Callable[[], object] = lambda: None


class Slots:
    def __init__(self, count: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._count, self._clock = count, clock
        self._turns: list[Turn] = []
        self._used: dict[Line, float] = {}  # weighted seconds in a slot, fading with time
        self._counted_at = clock()
        self._tick: asyncio.TimerHandle | None = None

    @asynccontextmanager
    async def turn(self, line: Line) -> AsyncIterator[Turn]:
        """Wait for a slot. From then on, the holder owes it to follow `running`."""
        self._turns.append(turn := Turn(line))
        try:
            self._deal()
            await turn.running.wait()
            yield turn
        finally:
            self._count_use()
            self._turns.remove(turn)
            self._deal()

    def in_order(self, arrivals: Sequence[T]) -> list[T]:
        """Every line's first comes before any line's second, and among those the line that has had least."""
        cheap_present = any(not each.line.dear for each in arrivals)
        gives_way = cheap_present and self._used.get(BACKGROUND, 0) >= BACKGROUND_FLOOR
        places: Counter[Line] = Counter()

        def rank(each: T) -> tuple[bool, int, int]:
            places[each.line] += 1
            used = int(self._used.get(each.line, 0) / QUANTUM_SECONDS)
            return gives_way and each.line == BACKGROUND, places[each.line], used

        return sorted(arrivals, key=rank)

    def _deal(self) -> None:
        self._count_use()
        for place, turn in enumerate(self.in_order(self._turns)):
            if (place < self._count) != turn.running.is_set():
                turn.running.set() if place < self._count else turn.running.clear()
                turn.changed()
        if self._tick:
            self._tick.cancel()
        if len(self._turns) > self._count:
            self._tick = asyncio.get_running_loop().call_later(TICK_SECONDS, self._deal)

    def _count_use(self) -> None:
        before, self._counted_at = self._counted_at, self._clock()
        seconds = self._counted_at - before
        kept, present = 0.5 ** (seconds / HALF_LIFE_SECONDS), {turn.line for turn in self._turns}
        self._used = {
            line: used * kept
            for line, used in self._used.items()
            if line in present or used > QUANTUM_SECONDS / 10
        }
        # What is added fades too, or a long render with no rival would count against its line for minutes.
        added = (1 - kept) * HALF_LIFE_SECONDS / math.log(2)
        for line in (turn.line for turn in self._turns if turn.running.is_set()):
            self._used[line] = self._used.get(line, 0) + added * (DEAR_WEIGHT if line.dear else 1)

"""Which renders have memory now. A dear one lends what it is not using, and gives way to cheap ones."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from stillroom.rules.shares import Line

# How long a dear render gives way, or steady traffic on a small worker would put it off for ever.
YIELD_SECONDS = 120
# Between two looks at a render that may outgrow its memory.
LOOK_SECONDS = 0.005


@dataclass(eq=False)
class Ticket:
    memory: int
    line: Line = field(default_factory=Line)
    asked_at: float = field(default_factory=time.monotonic)
    first_evicted_at: float | None = None
    # How much of `memory` its holder is not using at this moment.
    unused: Callable[[], int] = lambda: 0
    # Called when it is in the way. Its holder must leave promptly.
    evict: Callable[[], object] = lambda: None
    evicted: bool = False
    admitted: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def lets_pass(self) -> bool:
        """While it waits, cheap renders go first."""
        return self.line.dear and _is_recent(self.asked_at)

    @property
    def yields(self) -> bool:
        """While it runs, a cheap render can have it evicted."""
        return self.line.dear and (self.first_evicted_at is None or _is_recent(self.first_evicted_at))


def _is_recent(moment: float) -> bool:
    return time.monotonic() < moment + YIELD_SECONDS


class Admission:
    """Nothing overtakes the first that waits, so small renders cannot starve a large one.

    A render that needs more than the whole budget is admitted when no other is there. Estimates err high, so
    other lines may borrow what one dear render is not using. It is watched meanwhile.
    """

    def __init__(self, budget: int, in_order: Callable[[list[Ticket]], list[Ticket]]) -> None:
        self._budget, self._in_order = budget, in_order
        self._waiting: list[Ticket] = []
        self._look: asyncio.TimerHandle | None = None
        self.holders: list[Ticket] = []

    @property
    def free(self) -> int:
        """Below zero while one render is above the budget, or lends."""
        return self._budget - sum(each.memory for each in self.holders)

    @asynccontextmanager
    async def turn(self, ticket: Ticket) -> AsyncIterator[None]:
        self._waiting.append(ticket)
        try:
            self._admit()
            await ticket.admitted.wait()
            yield
        finally:
            (self.holders if ticket.admitted.is_set() else self._waiting).remove(ticket)
            self._admit()

    def resize(self, ticket: Ticket, memory: int) -> bool:
        """Change what a holder has, unless it asks for more than there is."""
        others = [each for each in self.holders if each is not ticket]
        if memory > ticket.memory and not self._fits(memory, others, ticket.line):
            return False
        ticket.memory = memory
        self._admit()
        return True

    def _admit(self) -> None:
        waiting = [each for each in self._in_order(self.holders + self._waiting) if each in self._waiting]
        if any(not each.line.dear for each in waiting):
            waiting.sort(key=self._goes_behind_cheap)
        for ticket in waiting:
            if not self._fits(ticket.memory, self.holders, ticket.line):
                if not ticket.line.dear:
                    self._make_room(ticket)
                break
            self._waiting.remove(ticket)
            self.holders.append(ticket)
            ticket.admitted.set()
        self._watch_loans()

    def _goes_behind_cheap(self, ticket: Ticket) -> bool:
        """A dear render that is waiting for another dear one lets cheap ones pass, however long it has waited."""
        dear = [each for each in self.holders if each.line.dear]
        return ticket.lets_pass or (ticket.line.dear and not self._fits(ticket.memory, dear, ticket.line))

    def _fits(self, memory: int, others: list[Ticket], line: Line | None) -> bool:
        if not others or (lacking := memory + sum(each.memory for each in others) - self._budget) <= 0:
            return True
        return any(each.line.dear and each.line != line and each.unused() >= lacking for each in others)

    def _make_room(self, ticket: Ticket) -> None:
        """Evict renders that yield, newest first, if they are all that holds `ticket` up."""
        staying = [each for each in self.holders if not each.evicted]
        yielding = [each for each in staying if each.yields]
        if self._fits(ticket.memory, [each for each in staying if each not in yielding], ticket.line):
            while not self._fits(ticket.memory, staying, ticket.line):
                staying.remove(newest := yielding.pop())
                _evict(newest)

    def _watch_loans(self) -> None:
        """When a lender grows into what it has lent, somebody has to go."""
        if self._look:
            self._look.cancel()
        staying = [each for each in self.holders if not each.evicted]
        while len(staying) > 1 and not self._fits(0, staying, None):
            staying.remove(newest := ([each for each in staying if each.yields] or staying)[-1])
            _evict(newest)
        if len(staying) > 1 and self.free < 0:
            self._look = asyncio.get_running_loop().call_later(LOOK_SECONDS, self._watch_loans)


def _evict(ticket: Ticket) -> None:
    ticket.evicted, ticket.first_evicted_at = True, ticket.first_evicted_at or time.monotonic()
    ticket.evict()

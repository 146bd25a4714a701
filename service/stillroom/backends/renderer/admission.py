"""Which renders have memory now. Dear ones give theirs up to cheap ones that need it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from stillroom.rules.shares import BACKGROUND, Line

# After this a dear render keeps its place, or steady traffic on a small worker would put it off for ever.
YIELD_SECONDS = 120


@dataclass(eq=False)
class Ticket:
    memory: int
    line: Line = field(default_factory=Line)
    asked_at: float = field(default_factory=time.monotonic)
    # Called when it is in the way of a render that it yields to. Its holder must leave promptly.
    evict: Callable[[], object] = lambda: None
    evicted: bool = False
    admitted: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def yields(self) -> bool:
        return self.line == BACKGROUND or (
            self.line.dear and time.monotonic() < self.asked_at + YIELD_SECONDS
        )


class Admission:
    """Nothing overtakes the first that waits, so small renders cannot starve a large one.

    A render that needs more than the whole budget is admitted by itself.
    """

    def __init__(self, budget: int, in_order: Callable[[list[Ticket]], list[Ticket]]) -> None:
        self._budget, self._in_order = budget, in_order
        self._waiting: list[Ticket] = []
        self.holders: list[Ticket] = []

    @property
    def free(self) -> int:
        """Below zero while one render is above the budget."""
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
        if memory > ticket.memory and not self._fits(memory, [t for t in self.holders if t is not ticket]):
            return False
        ticket.memory = memory
        self._admit()
        return True

    def _admit(self) -> None:
        waiting = [each for each in self._in_order(self.holders + self._waiting) if each in self._waiting]
        cheap_waits = any(not each.line.dear for each in waiting)
        for ticket in sorted(waiting, key=lambda ticket: cheap_waits and ticket.yields):
            if not self._fits(ticket.memory, self.holders):
                if not ticket.line.dear:
                    self._make_room(ticket)
                return
            self._waiting.remove(ticket)
            self.holders.append(ticket)
            ticket.admitted.set()

    def _fits(self, memory: int, others: list[Ticket]) -> bool:
        return not others or memory + sum(each.memory for each in others) <= self._budget

    def _make_room(self, ticket: Ticket) -> None:
        """Evict renders that yield, newest first, if they are all that holds `ticket` up."""
        staying = [each for each in self.holders if not each.evicted]
        yielding = [each for each in staying if each.yields]
        if not self._fits(ticket.memory, [each for each in staying if each not in yielding]):
            return
        while not self._fits(ticket.memory, staying):
            staying.remove(newest := yielding.pop())
            newest.evicted = True
            newest.evict()
